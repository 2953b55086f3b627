//! Markdown as lines.

use neurona::chart::{Colours, Glyphs, Theme, lines_to_text, prose};
use proptest::prelude::*;
use ratatui::style::Modifier;

fn set(markdown: &str, width: u16) -> String {
    lines_to_text(&prose(markdown, width, &Theme::plain()), &Theme::plain())
}

#[test]
fn every_kind_of_block_is_set_without_its_marks() {
    let markdown = "# Title\n\nA **bold** and *soft* claim that `z ≥ 0` holds.\n\n    ŷ = σ(z)\n\n\
        - one thing that is rather long\n  1. inner\n- two\n\n> quoted\n\n| name | n |\n|---|---|\n| a | 10 |\n| bb | 2 |\n\n\
        See [this](https://example.org).";
    let expected = "Title\n\nA bold and soft claim that\nz ≥ 0 holds.\n\n  ŷ = σ(z)\n\n• one thing that is rather\n  long\n  \
        1. inner\n• two\n\n│ quoted\n\nname    n\n─────────\na      10\nbb      2\n\nSee this\n(https://example.org).\n";
    assert_eq!(set(markdown, 28), expected);
}

#[test]
fn emphasis_survives_a_line_break() {
    let lines = prose("plain **two words**", 10, &Theme::plain());
    assert!(lines[1].spans.iter().all(|span| span.style.add_modifier.contains(Modifier::BOLD)));
}

#[test]
fn a_short_equation_is_not_broken_across_lines() {
    assert_eq!(set("The row whose x = 1 is at place (0, 1).", 18), "The row whose\nx = 1 is at place\n(0, 1).\n");
}

#[test]
fn wide_characters_take_two_columns() {
    assert_eq!(set("神经网络很好", 5), "神经\n网络\n很好\n");
}

#[test]
fn ascii_spells_formulas_out() {
    let theme = Theme::new(Colours::None, Glyphs::Ascii);
    assert_eq!(
        lines_to_text(&prose("`ŷ = σ(w·x₁) ≥ 10⁻³` ¿época?", 60, &theme), &theme),
        "y^ = sigma(w*x1) >= 10^-3 epoca?\n"
    );
}

#[test]
fn escape_codes_stay_text() {
    assert!(!set("a\u{1b}[2Jb &#27; `\u{7}`", 40).contains(['\u{1b}', '\u{7}']));
}

proptest! {
    #![proptest_config(crate::support::seeded(300))]

    #[test]
    fn no_line_outgrows_its_width(markdown in "([a-zñ神 ]{0,12}|[-*>`#]{1,3} ?|\n|\n\n|    |1\\. ){0,40}", width in 12_u16..60) {
        for line in prose(&markdown, width, &Theme::plain()) {
            prop_assert!(line.width() <= usize::from(width), "{line}");
        }
    }
}
