//! What the first release stored about a table with gaps, quotes, dates, an id and a copy of the label.
//! That release wrote the files in `tests/stored/tables-1`, and gave the figures here.

use std::fs;

use neurona::course::{Course, CourseSource};
use neurona::data::{DataFolder, DataNote, digest};
use neurona::experiment::{Data, Experiment, Ledger, TestStatus};
use neurona::grade::Submission;
use neurona::study::lab::folder;
use neurona::study::store::Store;
use serde_json::Value;

use crate::grade::grader;
use crate::support::Home;

const STORED: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/stored/tables-1");

fn stored(name: &str) -> String {
    format!("{STORED}/{name}")
}

fn experiment() -> Experiment {
    Experiment::read(stored("experiment.yaml").as_ref()).unwrap()
}

#[test]
fn a_saved_experiment_keeps_its_rows_its_bits_and_its_fingerprint() {
    let data = Data::of(&experiment()).unwrap();
    let rows = digest::of_rows(&data.including_test_rows().0.rows);
    assert_eq!(rows, "5a6f4eb117f5899cb22aadc6eaca20f5ce27c70bd609cf2b777256c91bb81ef4");
    assert_eq!(experiment().fingerprint(), "bf6347aec4256457");
    assert!(data.notes().contains(&DataNote::Version1) && data.notes().contains(&DataNote::RowsDropped { rows: 13 }));
    let printed = Home::new().run(&["run", &stored("experiment.yaml"), "--json", "--open-test"]);
    assert_eq!(serde_json::from_str::<Value>(&printed).unwrap()["test"]["loss"], 0.5727480053901672);
    assert!(experiment().with("train.epochs", 9).unwrap().to_yaml().starts_with("version: 1\ndata:"));
}

#[test]
fn version_2_reads_the_same_file_by_the_new_rules() {
    let upgraded = experiment().with("version", 2).unwrap();
    let data = Data::of(&upgraded).unwrap();
    assert_eq!(data.shape().rows, 60);
    let names = ["height", "height (missing)", "soil=clay", "soil=sand", "soil (missing)", "sown"];
    assert_eq!(data.preprocessor.schema.names(), names);
    assert!(upgraded.to_yaml().starts_with("version: 2\n"));
}

#[test]
fn the_lab_resumes_on_the_same_rows_with_its_test_still_open() {
    let home = Home::new();
    let store = Store::open(&home.path(), "plants").unwrap();
    home.write("home/courses/plants/lab.json", fs::read(stored("lab.json")).unwrap());
    let recall = || folder::recall(&store, DataFolder::Anywhere(STORED.into()), false).0.unwrap();
    assert_eq!(recall().experiment, experiment());
    folder::remember(&recall(), &store).unwrap();
    assert_eq!(recall().experiment.to_value(), experiment().to_value());

    let progress: Value = serde_json::from_slice(&fs::read(stored("progress.json")).unwrap()).unwrap();
    let tests: Ledger = serde_json::from_value(progress["tests"].clone()).unwrap();
    assert_eq!(tests.status(&experiment()), TestStatus::Opened);
    assert_eq!(tests.status(&experiment().with("data.ignore", ["sown"]).unwrap()), TestStatus::Spent);
}

/// The budget is exactly the parameters that the submitted network had.
#[test]
fn a_submission_earns_the_same_marks_on_the_same_course() {
    let course = Course::load(CourseSource::Folder(stored("course").into())).unwrap();
    let graded = grader(&course).grade(&Submission::read(stored("submission.json").as_ref()).unwrap()).unwrap();
    assert_eq!((graded.score, graded.max_score, graded.notices), (6.0, 7.0, vec![]));
    assert_eq!(graded.exercises[0].refused, None);
    Home::new().run(&["course", "lint", &stored("course")]);
}

#[test]
fn a_packed_course_keeps_its_rows_and_a_new_copy_is_the_same() {
    let home = Home::new();
    home.run(&["course", "pack", &stored("course"), "copy"]);
    for packed in [stored("packed").into(), home.folder().join("copy")] {
        let shown = home.run(&["--course", packed.to_str().unwrap(), "show", "rows"]);
        assert!(shown.contains("There are 27 training rows."), "{shown}");
        assert_eq!(Course::load(CourseSource::Folder(packed)).unwrap().fingerprint(), "7f49145f1bdab53b");
    }
}

#[test]
fn a_model_gives_the_same_predictions_and_answers_the_rows_that_it_left_blank() {
    let printed = Home::new().run(&["predict", &stored("model.safetensors"), &stored("course/data/plants.csv")]);
    let before = fs::read_to_string(stored("predictions.csv")).unwrap();
    assert_eq!(printed.lines().count(), before.lines().count());
    for (now, before) in printed.lines().zip(before.lines()).skip(1) {
        match before {
            ",," => assert!(!now.starts_with(',') && now.ends_with(" is missing"), "{now}"),
            _ => assert_eq!(now, format!("{before},")),
        }
    }
}
