//! Choosing a theme from the environment, without ever waiting on the terminal.

use std::io;

use termprofile::{DetectorSettings, Env, EnvVarSource, IsTerminal, TermProfile, TermVars};

use super::theme::{Colours, Glyphs, Theme};

impl Theme {
    /// The theme for standard output. `ascii` is the `--ascii` option.
    pub fn detect(ascii: bool) -> Self {
        let mut theme = Self::for_environment(&Env, &io::stdout());
        if ascii {
            theme.glyphs = Glyphs::Ascii;
        }
        theme
    }

    /// The theme that these variables call for on this output.
    pub fn for_environment(variables: &impl EnvVarSource, output: &impl IsTerminal) -> Self {
        Self::new(colours(variables, output), glyphs(variables, output))
    }
}

fn colours(variables: &impl EnvVarSource, output: &impl IsTerminal) -> Colours {
    // no-color.org counts any value, where termprofile counts only "1" and "true".
    if variable(variables, "NO_COLOR").is_some() {
        return Colours::None;
    }
    // Without this, detection would start `tmux info` and wait for it.
    let settings = DetectorSettings::new().enable_tmux_info(false);
    let mut found = TermVars::from_source(variables, output, settings);
    // A build server's variables would otherwise colour a pipe.
    found.special = Default::default();
    match TermProfile::detect_with_vars(found) {
        TermProfile::TrueColor => Colours::True,
        TermProfile::Ansi256 => Colours::Indexed,
        // termprofile takes any terminal that it does not know for one with sixteen colours.
        TermProfile::Ansi16 if variable(variables, "TERM").is_some_and(|name| is_monochrome(&name)) => Colours::None,
        TermProfile::Ansi16 => Colours::Sixteen,
        // Windows consoles set no TERM, and have had these colours since Windows 10.
        TermProfile::NoColor if cfg!(windows) => Colours::Indexed,
        TermProfile::NoColor | TermProfile::NoTty => Colours::None,
    }
}

fn glyphs(variables: &impl EnvVarSource, output: &impl IsTerminal) -> Glyphs {
    let locale = ["LC_ALL", "LC_CTYPE", "LANG"].into_iter().find_map(|name| variable(variables, name));
    // Windows and most containers name no locale, and their terminals speak UTF-8.
    let utf8 = locale.is_none_or(|name| name.to_lowercase().replace('-', "").contains("utf8"));
    let terminal = variable(variables, "TERM").filter(|_| output.is_terminal());
    match terminal.as_deref() {
        _ if !utf8 => Glyphs::Ascii,
        Some(name) if is_dec_terminal(name) => Glyphs::Ascii,
        Some(name) if name.starts_with("linux") || name.ends_with(".linux") => Glyphs::Console,
        _ => Glyphs::Unicode,
    }
}

/// By terminfo's conventions for names.
fn is_monochrome(terminal: &str) -> bool {
    is_dec_terminal(terminal) || terminal.split('-').skip(1).any(|suffix| matches!(suffix, "m" | "mono"))
}

/// `vt100`, `vt220` and their kin, but not `vte`.
fn is_dec_terminal(terminal: &str) -> bool {
    terminal.strip_prefix("vt").is_some_and(|model| model.starts_with(|first: char| first.is_ascii_digit()))
}

fn variable(variables: &impl EnvVarSource, name: &str) -> Option<String> {
    variables.var(name).filter(|value| !value.is_empty())
}
