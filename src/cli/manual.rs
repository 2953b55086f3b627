//! `neurona completions` and `neurona man`.

use clap::{Arg, Command};
use roff::{Roff, bold, italic, roman};

use super::{ExitStatus, command, help, output};
use crate::{Result, t};

#[derive(Debug, clap::Args)]
pub struct CompletionsArgs {
    /// The shell to complete for
    shell: clap_complete::Shell,
}

pub fn completions(args: CompletionsArgs) -> Result<ExitStatus> {
    let mut script = Vec::new();
    clap_complete::generate(args.shell, &mut command(), "neurona", &mut script);
    output::stream(|out| out.write_all(&script)).map(|()| ExitStatus::Success)
}

/// One page for every command, so that one file installs the whole manual.
pub fn man() -> Result<ExitStatus> {
    let mut program = command();
    program.build();
    let mut page = Roff::new();
    let release = format!("neurona {}", env!("CARGO_PKG_VERSION"));
    page.control("TH", ["NEURONA", "1", "\"\"", &release]);
    // A hyphen added to an option or a variable would be taken for part of it.
    page.control("nh", []).control("ad", ["l"]);
    page.control("SH", [t!("man-name").as_str()]).text([roman(format!("neurona - {}", t!("man-summary")))]);
    page.control("SH", [t!("man-synopsis").as_str()]).text([roman(help::usage(&mut program))]);
    page.control("SH", [t!("man-description").as_str()]).text([roman(t!("man-description-text"))]);
    examples(&mut page, "neurona");
    page.control("SH", [t!("clap-options").to_uppercase().as_str()]);
    program.get_arguments().for_each(|argument| describe_argument(&mut page, argument));
    page.control("SH", [t!("clap-commands").to_uppercase().as_str()]);
    describe_commands(&mut page, &mut program, "neurona");
    page.control("SH", [t!("man-files").as_str()]).text([roman(t!("man-files-text"))]);
    page.control("SH", [t!("man-environment").as_str()]).text([roman(t!("man-environment-text"))]);
    page.control("SH", [t!("man-exit").as_str()]).text([roman(t!("man-exit-text"))]);
    output::stream(|out| page.to_writer(out)).map(|()| ExitStatus::Success)
}

fn describe_commands(page: &mut Roff, parent: &mut Command, path: &str) {
    for command in parent.get_subcommands_mut().filter(|command| command.get_name() != "help") {
        let path = format!("{path}-{}", command.get_name());
        let about = command.get_long_about().or(command.get_about()).map(ToString::to_string);
        page.control("SS", [help::usage(command).as_str()]).text([roman(about.unwrap_or_default())]);
        let own = command.get_arguments().filter(|argument| !argument.is_global_set() && argument.get_id() != "help");
        own.for_each(|argument| describe_argument(page, argument));
        examples(page, &path);
        describe_commands(page, command, &path);
    }
}

fn describe_argument(page: &mut Roff, argument: &Arg) {
    let flags =
        [argument.get_short().map(|short| format!("-{short}")), argument.get_long().map(|long| format!("--{long}"))];
    let flags = flags.into_iter().flatten().collect::<Vec<_>>().join(", ");
    let space = if flags.is_empty() { "" } else { " " };
    let value = help::value_name(argument).map(|name| format!("{space}{name}")).unwrap_or_default();
    page.control("TP", []).text([bold(flags), italic(value)]).text([roman(help::explanation(argument))]);
}

fn examples(page: &mut Roff, path: &str) {
    if let Some(examples) = help::examples(path) {
        page.control("PP", []).control("RS", []).control("nf", []);
        for line in examples.lines() {
            page.text([roman(line)]);
        }
        page.control("fi", []).control("RE", []);
    }
}
