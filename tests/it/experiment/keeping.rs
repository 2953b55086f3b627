//! The cache of runs, and the ledger of opened tests.

use std::sync::Arc;

use neurona::experiment::{Cache, Control, Data, Experiment, Ledger, TestStatus};

use super::experiment;
use crate::support::Home;

fn short(seed: u32) -> Experiment {
    experiment(&format!("{{model: {{seed: {seed}}}, train: {{epochs: 200}}}}"))
}

const ROWS: &str = "x,z,y\n1,5,0\n2,6,1\n";

fn own_table(home: &Home, name: &str, rows: &str) -> Experiment {
    home.write(name, rows);
    let text = format!("{{data: {{kind: csv, path: {name}, label: y}}, split: none}}");
    Experiment::read(&home.write("e.yaml", text)).unwrap()
}

#[test]
fn requests_for_one_experiment_share_one_training() {
    let cache = Cache::default();
    let runs = std::thread::scope(|scope| {
        [(); 4]
            .map(|()| scope.spawn(|| cache.run(&short(1), &Control::default()).unwrap()))
            .map(|thread| thread.join().unwrap())
    });
    assert!(runs.iter().all(|run| Arc::ptr_eq(run, &runs[0])));
}

#[test]
fn the_run_least_recently_used_is_forgotten_first() {
    let cache = Cache::new(70_000);
    for seed in [1, 2, 1, 3] {
        cache.run(&short(seed), &Control::default()).unwrap();
    }
    assert_eq!([1, 2, 3].map(|seed| cache.peek(&short(seed)).is_some()), [true, false, true]);
}

#[test]
fn a_cancelled_run_is_not_kept_and_a_cap_holds_for_a_kept_one() {
    let (cache, mut control) = (Cache::default(), Control::default());
    let cancel = control.cancel.clone();
    control.progress = Some(Arc::new(move |_| cancel.cancel()));
    assert!(cache.run(&short(1), &control).is_err() && cache.peek(&short(1)).is_none());
    cache.run(&short(1), &Control::default()).unwrap();
    assert!(cache.run(&short(1), &Control { max_work: Some(1e3), ..Control::default() }).is_err());
}

#[test]
fn an_edited_file_is_read_again() {
    let (home, cache) = (Home::new(), Cache::default());
    for (file, rows) in [("x,y\n1,0\n2,1\n", 2), ("x,y\n1,0\n2,1\n3,1\n", 3)] {
        let own = own_table(&home, "a.csv", file);
        assert_eq!(cache.run(&own, &Control::default()).unwrap().data.shape().rows, rows);
    }
}

#[test]
fn runs_on_one_file_share_its_rows_until_it_changes() {
    let home = Home::new();
    let own = own_table(&home, "a.csv", ROWS);
    let (first, other) = (Data::of(&own).unwrap(), own.with("data.features", ["x1^2"]).unwrap());
    let run = Cache::default().run(&other.with("model.seed", 1).unwrap(), &Control::default()).unwrap();
    assert!(std::ptr::eq(first.including_test_rows().0, run.data.including_test_rows().0));
    assert_eq!(own.with("data.columns", ["z"]).unwrap().shape().unwrap().width, 1);
    home.write("a.csv", format!("{ROWS}3,3,1\n"));
    assert_eq!(own.shape().unwrap().rows, first.shape().rows + 1);
}

#[test]
fn any_change_to_the_model_spends_an_opened_test_and_new_data_seals_it_again() {
    let (moons, mut ledger) = (experiment("data: {kind: moons}"), Ledger::default());
    ledger.open(&moons);
    let changes = ["model: {seed: 1}", "data: {features: [x1]}", "scale: none", "split: {validation: 0.3}"];
    for changed in changes.map(experiment) {
        ledger.open(&changed);
        assert_eq!(ledger.status(&changed), TestStatus::Spent);
    }
    assert_eq!(ledger.status(&moons), TestStatus::Opened);
    let [fresh, resplit] = ["data.seed", "split.seed"].map(|key| moons.with(key, 7).unwrap());
    assert_eq!((ledger.status(&fresh), ledger.rows_seen(&fresh)), (TestStatus::Sealed, false));
    assert_eq!((ledger.status(&resplit), ledger.rows_seen(&resplit)), (TestStatus::Sealed, true));
}

#[test]
fn seeds_open_together_but_two_separate_openings_spend_each_other() {
    let (mut together, mut one, mut other) = (Ledger::default(), Ledger::default(), Ledger::default());
    together.open_together(&[short(1), short(2)]);
    assert_eq!(
        [1, 2, 3].map(|seed| together.status(&short(seed))),
        [TestStatus::Opened, TestStatus::Opened, TestStatus::Spent]
    );
    one.open(&short(1));
    other.open(&short(2));
    one.merge(&other);
    assert_eq!([1, 2].map(|seed| one.status(&short(seed))), [TestStatus::Spent; 2]);
}

#[test]
fn a_file_is_known_by_what_it_holds() {
    let (here, elsewhere, mut ledger) = (Home::new(), Home::new(), Ledger::default());
    ledger.open(&own_table(&here, "a.csv", ROWS));
    let copy = own_table(&elsewhere, "data/b.csv", &ROWS.replace('\n', "\r\n"));
    assert_eq!(ledger.status(&copy), TestStatus::Opened);
    assert_eq!(ledger.status(&copy.with("model.seed", 1).unwrap()), TestStatus::Spent);
    assert!(ledger.rows_seen(&copy.with("split.seed", 1).unwrap()));
    assert_eq!(ledger.status(&own_table(&here, "a.csv", "x,y\n7,0\n8,1\n")), TestStatus::Sealed);
}

#[test]
fn pictures_are_known_by_what_they_hold_and_by_their_classes() {
    let digest = |folder: &str, class: &str, grey: u8| {
        let home = Home::new();
        home.write(&format!("{folder}/{class}/0.pgm"), format!("P2 1 1 255 {grey}\n"));
        let file = home.write("e.yaml", format!("data: {{kind: images, path: {folder}}}"));
        Experiment::read(&file).unwrap().data_digest().unwrap()
    };
    assert_eq!(digest("faces", "a", 1), digest("moved", "a", 1));
    assert_ne!(digest("faces", "a", 1), digest("faces", "a", 2));
    assert_ne!(digest("faces", "a", 1), digest("faces", "b", 1));
}

#[cfg(unix)]
#[test]
fn a_new_picture_makes_other_data() {
    let home = Home::new();
    let add = |name: &str| home.write(&format!("faces/{name}.pgm"), "P2 1 1 255 0\n");
    let class = add("a/0").parent().unwrap().to_owned();
    add("b/0");
    // Otherwise the folder could keep its age, on a clock that ticks slowly.
    std::fs::File::open(class).unwrap().set_modified(std::time::UNIX_EPOCH).unwrap();
    let own = Experiment::read(&home.write("e.yaml", "{data: {kind: images, path: faces}, split: none}")).unwrap();
    let (_held, before) = (Data::of(&own).unwrap(), own.data_digest());
    add("a/1");
    assert_eq!(own.shape().unwrap().rows, 3);
    assert_ne!(own.data_digest(), before);
}
