//! `run` and `export`, as a user calls them.

use std::fs;

use neurona::course::{Course, CourseSource};
use neurona::experiment::TestStatus;
use neurona::study::store::Store;
use serde_json::Value;

use crate::support::Home;

fn home_with(experiment: &str) -> Home {
    let home = Home::new();
    home.write("e.yaml", experiment);
    home
}

fn json(text: impl AsRef<[u8]>) -> Value {
    serde_json::from_slice(text.as_ref()).unwrap()
}

#[test]
fn the_test_appears_only_when_it_is_opened() {
    let home = home_with("data: {kind: iris}");
    assert!(json(home.run(&["run", "--json", "e.yaml"])).get("test").is_none());
    assert!(home.run(&["run", "e.yaml"]).contains("The test is sealed"));
    assert_eq!(json(home.run(&["run", "--json", "--open-test", "e.yaml"]))["test"]["n"], 30);
    assert!(json(home.run(&["run", "--json", "e.yaml"])).get("test").is_none());
    assert!(home.run(&["export", "e.yaml"]).contains("OPEN_TEST = False"));
}

#[test]
fn an_opened_test_goes_into_the_ledger_and_is_spent_for_the_next_model() {
    let home = home_with("data: {kind: iris}");
    home.write("next.yaml", "{data: {kind: iris}, model: {hidden: [3]}}");
    assert_eq!(json(home.run(&["run", "--json", "e.yaml"]))["test_status"], "sealed");
    assert!(!home.path().exists(), "a run that opens nothing writes nothing");
    assert!(!home.run(&["run", "--open-test", "e.yaml"]).contains("spent"));

    let course = Course::load(CourseSource::BuiltIn).unwrap();
    let ledger = Store::open(&home.path(), &course.id).unwrap().progress().0.tests;
    assert_eq!(ledger.status(&super::experiment("data: {kind: iris}")), TestStatus::Opened);
    let again = home.run(&["run", "e.yaml"]);
    assert!(again.contains("opened for this model before") && !again.contains("sealed"), "{again}");
    assert!(home.run(&["run", "next.yaml"]).contains("spent"));
    assert!(home.run(&["run", "--open-test", "next.yaml", "--record", "audit"]).contains("spent"));
    assert_eq!(json(home.run(&["run", "--json", "--open-test", "next.yaml"]))["test_status"], "spent");
    let protocol = json(fs::read(home.folder().join("audit/protocol.json")).unwrap());
    assert!(protocol["test"] == "opened" && protocol["test_spent"] == true);
}

#[test]
fn a_home_that_cannot_be_written_does_not_stop_a_run() {
    let home = home_with("data: {kind: iris}");
    home.write("home", "a file, where a folder should be");
    let output = home.command(&["run", "--json", "--open-test", "e.yaml"]).assert().success().get_output().clone();
    assert_eq!(json(&output.stdout)["test"]["n"], 30);
    assert!(String::from_utf8(output.stderr).unwrap().contains("could not be noted"));
    assert!(home.run(&["run", "e.yaml"]).contains("The test is sealed"));
}

#[test]
fn scores_come_with_baselines_intervals_and_diagnoses() {
    let home = home_with("{data: {kind: circles}, model: {hidden: [], init: zeros}, train: {epochs: 0}}");
    let figures = json(home.run(&["run", "--json", "e.yaml"]));
    let (validation, first) = (&figures["validation"], &figures["diagnoses"][0]);
    assert!(validation["auc"] == 0.5 && validation["baseline"]["recall"] == serde_json::json!([1.0, 0.0]));
    assert!((validation["interval"]["accuracy"][0].as_f64().unwrap() - 0.4038).abs() < 1e-4);
    assert!(first["fault"] == "below_baseline" && first["found"] == true, "{first}");
    let report = home.run(&["run", "e.yaml"]);
    assert!(report.contains("[0.404, 0.596]") && report.contains("! Does not beat the baseline."), "{report}");
}

#[test]
fn a_table_runs_with_only_its_label_named_and_says_what_was_left_out() {
    let home = home_with("data: {kind: or}");
    let row = |row: usize| format!("{row},{},,{}\n", row * 7 % 11, ["no", "yes"][usize::from(row * 7 % 11 > 4)]);
    home.write("t.csv", format!("id,size,blank,sold\n{}", (1..=60).map(row).collect::<String>()));
    let report = home.run(&["run", "t.csv", "--label", "sold"]);
    assert!(["`id`", "`blank`", "ROC curve", "Importance"].iter().all(|said| report.contains(said)), "{report}");
    let figures = json(home.run(&["run", "t.csv", "--label", "4", "--json"]));
    assert!(figures["classes"] == serde_json::json!(["no", "yes"]) && figures["notes"][0]["note"] == "left_out");
    assert!(home.refusal(&["run", "t.csv"]).contains("id, size, blank, sold"));
    assert!(home.refusal(&["run", "t.csv", "--label", "sodl"]).contains("sold"));
    assert!(home.refusal(&["run", "e.yaml", "--label", "sold"]).contains("not a table"));
    home.write("experiment.txt", "data: {kind: or}");
    assert_eq!(json(home.run(&["run", "experiment.txt", "--json"]))["train"]["n"], 4);
}

#[test]
fn a_folder_of_pictures_runs_as_it_is() {
    let home = Home::new();
    for (class, grey) in [("dark", 20), ("light", 200)] {
        (0..10)
            .for_each(|n| drop(home.write(&format!("pictures/{class}/{n}.pgm"), format!("P2 1 1 255 {}\n", grey + n))));
    }
    assert_eq!(json(home.run(&["run", "pictures", "--json"]))["classes"], serde_json::json!(["dark", "light"]));
}

#[test]
fn a_record_escapes_the_controls_in_a_name() {
    let home = home_with("{data: {kind: csv, path: a.csv, label: y}, split: none, train: {epochs: 1}}");
    home.write("a.csv", "x,y\n1,a\u{9b}2J\n5,b\n3,a\u{9b}2J\n1,b\n");
    home.run(&["run", "e.yaml", "--record", "audit"]);
    for name in ["protocol.json", "report.json"] {
        let text = fs::read_to_string(home.folder().join("audit").join(name)).unwrap();
        assert!(text.contains("a\\u009b2J") && !text.contains('\u{9b}'), "{text}");
    }
}

#[test]
fn a_diverged_run_fails_but_still_prints_its_json_and_saves_nothing() {
    let home =
        home_with("{data: {kind: plane}, model: {activation: identity}, train: {optimizer: sgd, learning_rate: 50}}");
    let output = home.command(&["run", "--json", "e.yaml", "--save", "m"]).assert().code(1).get_output().clone();
    assert_eq!(json(&output.stdout)["stop"], "diverged");
    assert!(String::from_utf8(output.stderr).unwrap().contains("diverged at epoch"));
    assert!(!home.folder().join("m").exists());
}

#[test]
fn a_fault_points_into_the_file() {
    let refusal = home_with("data: {kind: moons}\ntrain:\n  epochs: 1e18\n").refusal(&["run", "e.yaml"]);
    assert!(refusal.contains("e.yaml:3:") && refusal.contains("epochs: 1e18"), "{refusal}");
}

#[test]
fn the_record_is_enough_to_repeat_the_run() {
    let home = home_with("{data: {kind: line}, train: {epochs: 7}}");
    home.run(&["run", "e.yaml", "--record", "audit"]);
    let read = |name: &str| fs::read_to_string(home.folder().join("audit").join(name)).unwrap();
    assert_eq!([read("history.csv").lines().count(), read("partitions.csv").lines().count()], [8, 101]);
    let (protocol, report) = (json(read("protocol.json")), json(read("report.json")));
    assert!(protocol["test"] == "sealed" && report.get("test").is_none());
    home.write("again.yaml", protocol["experiment"].to_string());
    assert_eq!(
        json(home.run(&["run", "--json", "again.yaml", "--record", "audit"]))["validation"],
        report["validation"]
    );
}

#[test]
fn saving_replaces_an_earlier_model_and_nothing_else() {
    let home = home_with("data: {kind: or}");
    home.run(&["run", "e.yaml", "--save", "models/m"]);
    home.run(&["run", "e.yaml", "--save", "models/m"]);
    home.write("history.csv", "mine");
    assert!(home.refusal(&["run", "e.yaml", "--save", "e.yaml"]).contains("would be lost"));
    assert!(home.refusal(&["run", "e.yaml", "--record", "."]).contains("would be lost"));
}

#[cfg(unix)]
#[test]
fn a_long_run_shows_progress_and_stops_on_ctrl_c() {
    let home = home_with("{data: {kind: digits}, train: {epochs: 1000000}}");
    let mut terminal = home.terminal(&["run", "e.yaml"]);
    terminal.wait_for("of 1000000").send("\u{3}").wait_for("Stopped after epoch");
    assert_eq!(terminal.wait().exit_code(), 130);
}

/// Each of these scripts was run under PyTorch, and printed the figures of `neurona run`.
#[test]
fn exported_scripts_read_as_reviewed() {
    for name in ["moons", "perceptron-iris"] {
        let home = home_with(&fs::read_to_string(format!("tests/cases/{name}.yaml")).unwrap());
        insta::assert_snapshot!(name, home.run(&["export", "e.yaml"]));
    }
}

#[test]
fn every_kind_exports() {
    for kind in neurona::data::DataKind::BUILT_IN {
        let script = neurona::experiment::export(&super::experiment(&format!("data: {{kind: {}}}", kind.key())), false);
        assert!(
            script.unwrap().lines().any(|line| line.starts_with("y = ") || line.starts_with("X, y = ")),
            "{kind:?}"
        );
    }
}

#[test]
fn names_from_a_file_stay_text_in_a_script_and_in_a_spreadsheet() {
    let home = home_with("{data: {kind: csv, path: a.csv, label: y}, split: none}");
    home.write("a.csv", "=x,y\n1,\"a\"\"+exit()\n\u{1b}b\"\n2,=1+1\n");
    assert!(home.run(&["export", "e.yaml"]).contains(r#"["=1+1", "a\"+exit()\U0000000a\U0000001bb"]"#));
    let printed = home.run(&["data", "e.yaml"]);
    assert!(printed.starts_with("'=x,y,") && printed.contains(",'=1+1,") && !printed.contains('\u{1b}'), "{printed}");
}
