//! Reading text and YAML as people save and type them.

use neurona::Problem;
use neurona::base::files::{self, Source};
use neurona::base::i18n::Text;
use serde_json::{Value, json};

#[derive(Debug, Default, PartialEq, serde::Deserialize)]
#[serde(default, deny_unknown_fields)]
struct Sample {
    text: Text,
    choices: Vec<String>,
    epochs: usize,
}

fn refusal(text: &str) -> Problem {
    Source::new("sample.yaml", text).parse::<Sample>().unwrap_err()
}

#[test]
fn every_usual_encoding_gives_the_same_text() {
    let text = "text: ¿Cuántas épocas tardó el niño?";
    let utf16: Vec<u8> = [0xfeff].into_iter().chain(text.encode_utf16()).flat_map(u16::to_le_bytes).collect();
    let marked = format!("\u{feff}{text}").into_bytes();
    for bytes in [text.as_bytes(), &marked, &utf16, &encoding_rs::WINDOWS_1252.encode(text).0] {
        assert_eq!(files::decode(bytes), text);
    }
}

#[test]
fn yes_and_no_stay_words() {
    let value: Value = Source::new("", "choices: [Sí, No, yes, off]").parse().unwrap();
    assert_eq!(value, json!({"choices": ["Sí", "No", "yes", "off"]}));
}

#[test]
fn a_problem_shows_file_place_cause_and_remedy() {
    let expected = "sample.yaml:2:1: `epocs` is not a key here.\n  2 | epocs: 3\n    | ^\n  Did you mean `epochs`?";
    assert_eq!(refusal("text: a\nepocs: 3\n").to_string(), expected);
}

#[test]
fn the_traps_of_yaml_are_named() {
    for (text, cause) in [
        ("epochs: 1\ntext: !x", "read as a tag"),
        ("epochs: 1\ntext: note: this", "colon"),
        ("epochs: 1\ntext: {{ net.loss }} is low", "starts with `{`"),
        ("epochs: 1\ntext: {{ net.loss }}", "starts with `{`"),
        ("epochs: 1\ntext: [a]", "starts with a bracket"),
        ("epochs: 1\nepochs: 2", "given twice"),
        ("choices:\n\t- a", "tab"),
        ("text: a\nepochs:3\nchoices: []", "no colon and space"),
        ("text: a\nepochs: 1e18", "whole number"),
        ("text: a\nchoices: a", "a list"),
    ] {
        let problem = refusal(text);
        assert!(problem.cause.contains(cause) && problem.line == Some(2), "{text}\n{problem}");
    }
}

#[test]
fn bombs_and_deep_nesting_are_refused() {
    let levels = (1..30).map(|level| format!("k{level}: &a{level} [*a{0}, *a{0}, *a{0}]\n", level - 1));
    let bomb = format!("k0: &a0 [x]\n{}", levels.collect::<String>());
    let wide = format!("a: &a {}\nb: [{}]", "x".repeat(500_000), "*a,".repeat(40_000));
    for text in [bomb, wide, "[".repeat(100_000), "- ".repeat(100_000)] {
        let problem = Source::new("", text).parse::<Value>().unwrap_err();
        assert!(problem.cause.contains("passes the limit"), "{problem}");
    }
}

#[test]
fn a_key_leads_to_its_line() {
    let source = Source::new("lesson.yaml", "steps:\n  - id: a\n  - id: b\n    claims: [x, y]\n");
    let at = |key| source.locate(Problem::new("").at_key(key));
    assert_eq!((at("steps.1.claims.1").line, at("steps.1.claims.1").column), (Some(4), Some(17)));
    assert_eq!(at("steps.1.not.written").line, Some(3));
    let problem = files::from_value::<Vec<Sample>>(&json!([{}, {"epochs": "many"}])).unwrap_err();
    assert_eq!(problem.key.as_deref(), Some("1.epochs"));
}
