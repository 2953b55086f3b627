//! Choosing a theme, and fitting a frame to it.

use std::collections::HashMap;

use neurona::chart::{Colours, Glyphs, Theme};
use ratatui::{buffer::Buffer, style::Color};

use super::text_of;

struct Output {
    is_terminal: bool,
}

impl termprofile::IsTerminal for Output {
    fn is_terminal(&self) -> bool {
        self.is_terminal
    }
}

fn chosen(variables: &str, is_terminal: bool) -> (Colours, Glyphs) {
    let variables: HashMap<&str, &str> = variables.split(' ').filter_map(|pair| pair.split_once('=')).collect();
    let theme = Theme::for_environment(&variables, &Output { is_terminal });
    (theme.colours, theme.glyphs)
}

#[test]
fn the_environment_chooses_the_theme() {
    for (variables, expected) in [
        ("TERM=xterm-256color COLORTERM=truecolor LANG=es_CO.UTF-8", (Colours::True, Glyphs::Unicode)),
        ("TERM=xterm-256color LANG=en_US.utf8 SSH_TTY=1", (Colours::Indexed, Glyphs::Unicode)),
        ("TERM=tmux-256color", (Colours::Indexed, Glyphs::Unicode)),
        ("TERM=linux LANG=C.UTF-8", (Colours::Sixteen, Glyphs::Console)),
        ("TERM=xterm LC_ALL=C LANG=en_US.UTF-8", (Colours::Sixteen, Glyphs::Ascii)),
        ("TERM=xterm-256color LC_ALL= LANG=es_ES.ISO-8859-1", (Colours::Indexed, Glyphs::Ascii)),
        ("TERM=vt100", (Colours::None, Glyphs::Ascii)),
        ("TERM=vt320-w", (Colours::None, Glyphs::Ascii)),
        ("TERM=xterm-mono", (Colours::None, Glyphs::Unicode)),
        ("TERM=linux-m", (Colours::None, Glyphs::Console)),
        ("TERM=vte", (Colours::Sixteen, Glyphs::Unicode)),
        ("TERM=xterm-256color NO_COLOR=please", (Colours::None, Glyphs::Unicode)),
        ("TERM=xterm-256color NO_COLOR=", (Colours::Indexed, Glyphs::Unicode)),
    ] {
        assert_eq!(chosen(variables, true), expected, "{variables}");
    }
}

#[test]
fn a_pipe_gets_no_colour_even_on_a_build_server() {
    assert_eq!(chosen("TERM=xterm-256color CI=true GITHUB_ACTIONS=true", false).0, Colours::None);
}

#[test]
fn finishing_keeps_every_column_in_place() {
    let finished = |glyphs| {
        let mut buffer = Buffer::with_lines(["╭─ σ(x₁) ≥ 0 → año 神 │"]);
        Theme::new(Colours::None, glyphs).finish(&mut buffer);
        text_of(&buffer)
    };
    assert_eq!(finished(Glyphs::Ascii), "+- s(x1) >=0 > ano S  |");
    assert_eq!(finished(Glyphs::Console), "┌─ s(x1) ≥ 0 → año S  │");
}

#[test]
fn text_colours_read_on_black_and_on_white() {
    let theme = Theme::new(Colours::True, Glyphs::Unicode);
    let named = [theme.accent(), theme.muted(), theme.good(), theme.bad(), theme.warning(), theme.formula()];
    for style in named.into_iter().chain((0..6).map(|class| theme.class(class))) {
        let Some(Color::Rgb(red, green, blue)) = style.fg else { panic!("{style:?}") };
        let light = |channel: u8| ((f64::from(channel) / 255.0 + 0.055) / 1.055).powf(2.4);
        let luminance = 0.2126 * light(red) + 0.7152 * light(green) + 0.0722 * light(blue);
        // WCAG's contrast ratio, and its least for graphics and large text.
        assert!((luminance + 0.05) / 0.05 >= 3.0 && 1.05 / (luminance + 0.05) >= 3.0, "{style:?}");
    }
}
