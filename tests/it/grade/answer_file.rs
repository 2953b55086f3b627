//! Reading the answer file, and writing into it without disturbing the rest.

use neurona::base::{files::Source, i18n::Language, i18n::in_language};
use neurona::grade::AnswerFile;
use neurona::{Problem, Result};
use proptest::prelude::*;

use super::{COURSE, exercise, grader, seeded};

fn read(text: &str) -> Result<AnswerFile> {
    AnswerFile::read(Source::new("answers.yaml", text), exercise("three-seeds"))
}

fn refusal(text: &str) -> Problem {
    read(text).unwrap_err()
}

fn edited(text: &str, path: &str, typed: &str) -> String {
    let mut file = read(text).unwrap();
    file.set(exercise("three-seeds"), path, typed).unwrap();
    file.source.text.to_string()
}

fn blank(id: &str) -> AnswerFile {
    let settings = grader(&COURSE).starting_settings(exercise(id), 1).unwrap();
    AnswerFile::blank("answers.yaml", exercise(id), 1, &settings).unwrap()
}

#[test]
fn a_new_file_tells_the_whole_exercise() {
    insta::assert_snapshot!(blank("three-seeds").source.text);
}

#[test]
fn every_new_file_holds_only_settings_and_is_ordinary_yaml() {
    for (exercise, language) in COURSE.exercises.iter().flat_map(|one| Language::ALL.map(|language| (one, language))) {
        let file = in_language(language, || blank(&exercise.id));
        assert!(file.answers.iter().all(|(path, _)| path.starts_with("experiments.")), "{}", exercise.id);
        let theirs: serde_json::Value = serde_yaml::from_str(&file.source.text).unwrap();
        assert_eq!(file.source.parse::<serde_json::Value>().unwrap(), theirs);
    }
}

#[test]
fn answers_are_read_as_the_text_that_was_typed() {
    let file = read(
        "hypothesis:\n  seeds:\n    - 1\n    - 2\n  reasoning: class #8 is hard\n  rival: no # unsure\n\
         experiments:\n  b: {model: {hidden: [8, 4]}, train.learning_rate: '0,01'}\n\
         results: {test_accuracies: [0,5, 1.00], test_mean: .nan, test_spread: 1.50, chosen: ~}\nconclusion:\n",
    );
    let answers = file.unwrap().answers;
    let expected = [
        ("experiments.b.model.hidden", "[8, 4]"),
        ("experiments.b.train.learning_rate", "0,01"),
        ("hypothesis.reasoning", "class #8 is hard"),
        ("hypothesis.rival", "no"),
        ("hypothesis.seeds", "1; 2"),
        ("results.test_accuracies", "[0,5, 1.00]"),
        ("results.test_mean", ".nan"),
        ("results.test_spread", "1.50"),
    ];
    assert_eq!(answers.iter().collect::<Vec<_>>(), expected);
    assert!(read("").unwrap().answers.is_empty());
}

#[test]
fn a_mistake_is_named_with_its_line_and_a_remedy() {
    let cases = [
        ("results:\n  chosen: a\n  chosen: b\n", 3, "given twice"),
        ("experiments:\n  b:\n    model.hidden: [1]\n    model: {hidden: [2]}\n", 4, "given twice"),
        ("results:\n\tchosen: a\n", 2, "tab"),
        ("results:\n  chosne: a\n", 2, "Did you mean `chosen`?"),
        ("resluts:\n  chosen: a\n", 1, "Did you mean `results`?"),
        ("results:\nchosen: a\n", 2, "belongs under `results`"),
        ("results:\n  chosen:a\n", 2, "a space after the colon"),
        ("experiments:\n  b:\n    data.seed: 0\n", 3, "model.hidden"),
        ("conclusion:\n  notes: one thing: it works\n", 2, "colon"),
        ("exercise: loss-race\n", 1, "answers to `loss-race`"),
        ("version: 2\nnews: 1\n", 1, "newer version"),
    ];
    for (text, line, words) in cases {
        let problem = refusal(text);
        assert_eq!((problem.file.as_deref(), problem.line), (Some("answers.yaml"), Some(line)), "{problem}");
        assert!(problem.to_string().contains(words) && problem.remedy.is_some(), "{problem}");
    }
}

#[test]
fn writing_an_answer_keeps_every_comment_and_the_line_ends() {
    let text = "# mine\r\nresults:  # here\r\n  chosen: a   # unsure\r\n  test_mean:\r\n# the end\r\n";
    assert_eq!(edited(text, "results.chosen", "b"), text.replace("chosen: a", "chosen: b"));
    assert_eq!(edited(text, "results.test_mean", "0,97"), text.replace("test_mean:", "test_mean: 0,97"));
    assert_eq!(edited(text, "results.chosen", ""), text.replace("chosen: a", "chosen:"));

    let list = "hypothesis:\n  seeds:  # three\n    - 1  # lucky\n    # then\n    - 2\n  rival: same\n";
    let rewritten = "hypothesis:\n  # three\n  # lucky\n  # then\n  seeds: 4; 5; 6\n  rival: same\n";
    assert_eq!(edited(list, "hypothesis.seeds", "4; 5; 6"), rewritten);
}

#[test]
fn text_that_yaml_would_misread_is_written_as_a_block() {
    let text = "conclusion:\n  notes:  # mine\n  reasons: a\n";
    let block = "conclusion:\n  notes: |-  # mine\n    one thing: class #8\n  reasons: a\n";
    assert_eq!(edited(text, "conclusion.notes", "one thing: class #8"), block);
    assert_eq!(edited(block, "conclusion.notes", "plain"), "conclusion:\n  # mine\n  notes: plain\n  reasons: a\n");
}

#[test]
fn a_key_that_was_deleted_is_put_back() {
    assert_eq!(edited("# empty\n", "results.chosen", "a"), "# empty\nresults:\n  chosen: a\n");
    assert_eq!(
        edited("results:\n    test_mean: 1\n", "results.chosen", "a"),
        "results:\n    test_mean: 1\n    chosen: a\n"
    );
    assert_eq!(edited("results: {test_mean: 1}\n", "results.chosen", "a"), "results: {chosen: a, test_mean: 1}\n");
}

const LAYOUTS: [&str; 4] = [
    "# one\nhypothesis: # two\n  reasoning: |\n    Some # text\n\n    More\n  # three\n  seeds:\n  - 1\n  - 2\n",
    "{results: {chosen: a, test_accuracies: [1, 2]}, # one\n conclusion: {}} # two\n# three",
    "# one\nexperiments:\n  b:\n    model:\n      hidden: [4, # two\n        2]\nconclusion:\n  notes: \"a\n   b\" # three\n",
    "---\n# one\nresults:\n  # two\nconclusion:\n  notes: >-\n    folded\n    text\n# three\n",
];

proptest! {
    #![proptest_config(seeded(256))]

    #[test]
    fn whatever_is_typed_reads_back_and_no_comment_is_lost(
        layout in 0..LAYOUTS.len(),
        edits in prop::collection::vec((any::<prop::sample::Index>(), r#"[-a1 ,:#'"\[\]{}|>&*!%~\n\t]{0,8}|\PC{0,8}"#), 1..5),
    ) {
        let exercise = exercise("three-seeds");
        let (fields, mut file) = (exercise.fields(), read(LAYOUTS[layout]).unwrap());
        let mut expected = file.answers.clone();
        for (field, typed) in edits {
            let path = &field.get(&fields).path;
            expected.set(path, &typed);
            file.set(exercise, path, &typed).unwrap();
            prop_assert_eq!(&read(&file.source.text).unwrap().answers, &expected);
            prop_assert!(["# one", "# two", "# three"].iter().all(|comment| file.source.text.contains(comment)));
        }
    }
}
