//! Reading text and YAML as people save and type them, and writing files and JSON.

use neurona::Problem;
use neurona::base::files::json::{self, ReadError, Versioned};
use neurona::base::{files, files::Source, i18n::Text};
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
        assert_eq!([files::decode(bytes), files::decode_edited(bytes)], [text; 2]);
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
        ("text: a\nepochs:3\nchoices: []", "space after `epochs:`"),
        ("text: a\nepochs 3\nchoices: []", "no colon and space"),
        ("text:\n  en:a\n\n  # Both.\n  # Languages.\n  es: b", "space after `en:`"),
        ("text:\n  en:a\n  es:b\n  fr: c", "space after `en:`"),
        ("text:\n  en:|\n    a\n  es: b", "space after `en:`"),
        ("# Alone.\nepochs:3", "space after `epochs:`"),
        ("choices:\n  - id:a\n    text: b", "space after `id:`"),
        ("text:\n  {en:a, es: b}", "no colon and space"),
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

#[test]
fn text_that_only_looks_like_a_key_without_its_space_is_not_blamed() {
    for text in ["text: |\n  ratio:3\n\tepochs: 1", "text:\n  ratio:3\nepocs: 1"] {
        assert_eq!(refusal(text).line, Some(3), "{text}");
    }
}

#[test]
fn json_has_no_raw_control_characters_and_reads_back_the_same() {
    let value = json!({"a\u{9b}": ["\u{1b}[0m", "\u{7f}\u{85}\u{202e}", "más ℓ"]});
    let mut streamed = Vec::new();
    json::write(&mut streamed, &value).unwrap();
    let text = json::pretty(&value);
    assert_eq!(streamed, text.as_bytes());
    assert!(text.contains("más ℓ") && neurona::base::i18n::printable(&text) == text, "{text}");
    assert_eq!(serde_json::from_str::<Value>(&text).unwrap(), value);
}

#[test]
fn an_old_version_goes_through_the_migrations_after_it() {
    #[derive(Debug, PartialEq, serde::Serialize, serde::Deserialize)]
    struct Delay {
        milliseconds: u64,
    }
    impl Versioned for Delay {
        const MIGRATIONS: &[fn(&mut Value)] = &[
            |old| old["seconds"] = old["time"].take(),
            |old| old["milliseconds"] = old["seconds"].as_u64().map(|seconds| seconds * 1000).into(),
        ];
    }
    let delay = Delay { milliseconds: 2000 };
    let current = json::pretty(&delay.with_version());
    for text in [r#"{"version": 1, "time": 2}"#, r#"{"version": 2, "seconds": 2}"#, &current] {
        assert_eq!(Delay::from_json(text).unwrap(), delay);
    }
    assert!(matches!(Delay::from_json(r#"{"version": 4}"#), Err(ReadError::Newer)));
}

#[test]
fn writers_of_one_file_never_mix_their_bytes() {
    let home = crate::support::Home::new();
    let path = &home.folder().join("shared");
    std::thread::scope(|threads| {
        for byte in 0..4 {
            threads.spawn(move || {
                for _ in 0..10 {
                    files::write(path, vec![byte; 100_000]).unwrap();
                    let read = std::fs::read(path).unwrap();
                    assert!(read == vec![read[0]; 100_000]);
                }
            });
        }
    });
}

#[test]
fn a_control_character_in_a_class_name_is_escaped_in_the_json_and_the_model_of_a_run() {
    let home = crate::support::Home::new();
    let rows: String = (0..40).map(|row| format!("{row},{}\n", ["a\u{9b}31m", "b"][row % 2])).collect();
    home.write("rows.csv", format!("x,kind\n{rows}"));
    home.write("e.yaml", "{data: {kind: csv, path: rows.csv, label: kind}, train: {epochs: 1}}");
    let printed = home.run(&["run", "e.yaml", "--json", "--save", "model"]);
    let model = String::from_utf8_lossy(&std::fs::read(home.folder().join("model")).unwrap()).into_owned();
    for text in [printed, model] {
        assert!(text.contains("a\\u009b31m") || text.contains("a\\\\u009b31m"), "{text}");
    }
}

#[test]
fn a_model_that_could_not_be_read_is_not_written() {
    use neurona::experiment::{SavedModel, Weights};
    let mut saved = SavedModel::read("tests/stored/model-1.safetensors".as_ref()).unwrap();
    let mut network = saved.model.network().unwrap().clone();
    network.layers[0].biases.fill(f32::INFINITY);
    saved.model.weights = Weights::Network(network).into();
    let home = crate::support::Home::new();
    let path = home.folder().join("model");
    assert!(saved.write(&path).unwrap_err().cause.contains("not saved") && !path.exists());
}
