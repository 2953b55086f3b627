//! Folds, groups, time and a test file. The expected rows are scikit-learn 1.8.0's.

use neurona::base::files::yaml;
use neurona::data::{DataFolder, Part};
use neurona::experiment::{Experiment, Ledger, TestStatus};

use super::data_in;
use crate::support::Home;

const VISITS: &str = "kind: csv, path: visits.csv, label: weight";

/// Ten patients, seen three times each, with two visits a day and the latest first. `later.csv` has other columns.
pub fn visits(home: &Home) {
    let visit =
        |row: usize| format!("p{},2024-03-{:02},{},{}.5\n", row % 10, 20 - row / 2, row * 7 % 11, 60 + row * 5 % 13);
    home.write("visits.csv", format!("patient,day,dose,weight\n{}", String::from_iter((0..30).map(visit))));
    home.write("later.csv", "weight;dose;patient;day\n61.5;3;p1;2024-04-01\n70.5;;p12;2024-04-02\n");
}

fn parts(data: &str, split: &str) -> [Vec<usize>; 3] {
    let home = Home::new();
    visits(&home);
    let data = data_in(&home, &format!("{{data: {{{data}}}, split: {split}}}")).unwrap();
    Part::ALL.map(|part| data.including_test_rows().1.of(part).to_vec())
}

#[test]
fn folds_are_scikit_learns_and_leave_the_test_alone() {
    let [train, validation, test] = parts("kind: iris", "{folds: 7, fold: 7}");
    assert_eq!(validation, [94, 60, 25, 40, 59, 100, 149, 99, 136, 113, 83, 80, 43, 30, 118, 102, 3]);
    assert_eq!((&train[..4], test), (&[8, 106, 76, 9][..], parts("kind: iris", "{}")[2].clone()));
    assert_eq!(parts(VISITS, "{folds: 5}")[1], [28, 11, 2, 18, 20]);
    assert_eq!(parts(VISITS, "{folds: 5, fold: 5}")[1], [5, 1, 21, 7]);
}

#[test]
fn a_group_stays_in_one_part() {
    let [_, validation, test] = parts(VISITS, "{group: patient}");
    assert_eq!((validation, test), (vec![2, 6, 12, 16, 22, 26], vec![1, 8, 11, 18, 21, 28]));
    assert_eq!(parts(VISITS, "{group: 1, folds: 3, fold: 3}")[1], [4, 7, 14, 17, 24, 27]);
}

#[test]
fn the_latest_rows_are_held_out_and_a_day_is_not_parted() {
    let [train, validation, test] = parts(VISITS, "{time: day, test: 0.1}");
    assert_eq!((test, validation, train), ((0..4).collect(), (4..10).collect(), (10..30).collect()));
}

#[test]
fn the_column_that_splits_is_no_input() {
    let home = Home::new();
    visits(&home);
    let data = data_in(&home, &format!("{{data: {{{VISITS}}}, split: {{time: day}}}}")).unwrap();
    assert!(!data.preprocessor.schema.names().contains(&"day".to_owned()));
}

#[test]
fn a_test_file_is_the_whole_test_whatever_the_split() {
    let data = format!("{VISITS}, test_path: later.csv");
    assert_eq!(parts(&data, "{}").map(|rows| rows.len()), [24, 6, 2]);
    assert_eq!(parts(&data, "none"), [(0..30).collect(), vec![], vec![30, 31]]);
}

#[test]
fn a_new_seed_does_not_seal_a_test_that_it_cannot_move() {
    let home = Home::new();
    visits(&home);
    super::images::coloured(&home);
    let with_file = format!("{VISITS}, test_path: later.csv");
    for (data, split, reseeded) in [
        (VISITS, "group: patient", TestStatus::Sealed),
        (VISITS, "time: day", TestStatus::Spent),
        (&with_file, "folds: 3", TestStatus::Spent),
        ("kind: images, path: things", "", TestStatus::Spent),
    ] {
        let draft = yaml::from_str(&format!("{{data: {{{data}}}, split: {{{split}}}}}")).unwrap();
        let experiment = Experiment::from_draft(&draft, &DataFolder::Anywhere(home.folder().into())).unwrap();
        let mut ledger = Ledger::default();
        ledger.open(&experiment);
        assert_eq!(ledger.status(&experiment.with("split.seed", 1).unwrap()), reseeded, "{data} {split}");
    }
}

#[test]
fn a_split_that_cannot_be_made_says_why() {
    let home = Home::new();
    visits(&home);
    home.write("unlabelled.csv", "patient,day,dose,weight\np1,2024-04-01,3,\n");
    for (data, split, cause) in [
        (VISITS, "time: patient", "holds words"),
        (VISITS, "group: pacient", "pacient"),
        (VISITS, "group: patient, folds: 9", "only 8"),
        (VISITS, "time: day, folds: 3", "come after"),
        (VISITS, "fold: 2", "there are none"),
        ("kind: moons", "group: x1", "rows of a table"),
        (&format!("{VISITS}, test_path: unlabelled.csv"), "", "no labelled rows"),
    ] {
        let problem = data_in(&home, &format!("{{data: {{{data}}}, split: {{{split}}}}}")).unwrap_err();
        assert!(problem.cause.contains(cause), "{split}: {problem}");
    }
}

#[test]
fn run_reports_the_mean_of_every_fold() {
    let home = Home::new();
    let run = |split: &str| {
        home.write("e.yaml", format!("{{data: {{kind: iris}}, split: {{{split}}}, train: {{epochs: 5}}}}"));
        serde_json::from_str::<serde_json::Value>(&home.run(&["run", "e.yaml", "--json"])).unwrap()
    };
    let each =
        [1, 2, 3].map(|fold| run(&format!("folds: 3, fold: {fold}"))["validation"]["accuracy"].as_f64().unwrap());
    let all = &run("folds: 3")["cross_validation"]["accuracy"];
    assert_eq!((&all["folds"], &all["mean"]), (&each.into(), &(each.iter().sum::<f64>() / 3.0).into()));
    assert!(home.run(&["run", "e.yaml"]).contains("Cross-validation, 3 folds"));
}
