//! The examples of `docs/views.md`, on every terminal and at every size.

use neurona::base::{files::yaml, i18n::Language, i18n::in_language};
use neurona::chart::{Chart, Colours, Glyphs};
use neurona::course::view::View;
use proptest::prelude::*;
use ratatui::{layout::Size, style::Color};

use super::{SCOPE, shown};
use crate::chart::{drawn, text_of, themes};
use crate::support::seeded;

const REFERENCE: &str = include_str!("../../../docs/views.md");

fn examples() -> Vec<Chart> {
    let blocks = REFERENCE.split("```yaml").skip(1).filter_map(|rest| rest.split("```").next());
    let views =
        blocks.flat_map(|block| yaml::from_str::<Vec<View>>(block).unwrap_or_else(|problem| panic!("{problem}")));
    views.map(|view| view.chart(&SCOPE).unwrap_or_else(|problem| panic!("{problem} in {view:?}"))).collect()
}

#[test]
fn the_examples_look_and_read_as_they_did() {
    let pages = examples().into_iter().map(|chart| format!("{}\n\n{}", shown(chart.clone()), chart.describe()));
    insta::assert_snapshot!(pages.collect::<Vec<_>>().join(&format!("\n\n{}\n", "=".repeat(44))));
}

#[test]
fn every_view_and_option_is_in_the_reference() {
    let schema = schemars::schema_for!(View).to_value();
    let kinds = schema["$defs"].as_object().unwrap().values().chain(schema["oneOf"].as_array().unwrap());
    let keys = kinds.filter_map(|kind| kind["properties"].as_object()).flat_map(|properties| properties.keys());
    let missing: Vec<_> =
        keys.filter(|key| !REFERENCE.contains(&format!("`{key}")) && !["en", "es"].contains(&key.as_str())).collect();
    assert!(missing.is_empty(), "{missing:?}");
}

#[test]
fn every_example_fits_a_lesson_in_both_languages() {
    for chart in Language::ALL.into_iter().flat_map(|language| in_language(language, examples)) {
        assert!(chart.fits(Size::new(42, 21)), "{}", shown(chart));
    }
}

#[test]
fn no_terminal_gets_a_glyph_or_a_colour_that_it_lacks() {
    for (chart, theme) in examples().iter().flat_map(|chart| themes().into_iter().map(move |theme| (chart, theme))) {
        let buffer = drawn(std::slice::from_ref(chart), 42, 22, theme);
        let text = text_of(&buffer);
        assert!(theme.glyphs != Glyphs::Ascii || text.is_ascii(), "{text}");
        assert!(theme.glyphs == Glyphs::Unicode || !text.contains(|glyph| ('⠀'..='⣿').contains(&glyph)), "{text}");
        assert!(text.matches('?').count() == shown(chart.clone()).matches('?').count(), "a glyph was lost:\n{text}");
        let has = |colour: Color| match theme.colours {
            Colours::True => true,
            Colours::Indexed => !matches!(colour, Color::Rgb(..)),
            Colours::Sixteen => !matches!(colour, Color::Rgb(..) | Color::Indexed(_)),
            Colours::None => colour == Color::Reset,
        };
        assert!(buffer.content.iter().all(|cell| has(cell.fg) && has(cell.bg)), "{theme:?}\n{text}");
    }
}

#[test]
fn any_examples_share_a_pane_of_any_size_and_one_that_fits_is_whole() {
    let sizes = prop_oneof![(0_u16..14, 0_u16..10), (0_u16..210, 0_u16..64)];
    let (charts, themes) = (prop::sample::subsequence(examples(), 1..6), prop::sample::select(themes()));
    proptest!(seeded(400), |(charts in charts, (width, height) in sizes, theme in themes)| {
        let text = text_of(&drawn(&charts, width, height, theme));
        if neurona::chart::all_fit(&charts, Size::new(width, height)) {
            prop_assert!(!text.contains(" more"), "{text}");
        }
    });
}
