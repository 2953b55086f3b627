//! The cache of runs, and the ledger of opened tests.

use std::sync::Arc;

use neurona::experiment::{Cache, Control, Experiment, Ledger, Seal};

use super::experiment;
use crate::support::Home;

fn short(seed: u32) -> Experiment {
    experiment(&format!("{{model: {{seed: {seed}}}, train: {{epochs: 200}}}}"))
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
    let own =
        Experiment::read(&home.write("e.yaml", "{data: {kind: csv, path: a.csv, label: y}, split: none}")).unwrap();
    for (file, rows) in [("x,y\n1,0\n2,1\n", 2), ("x,y\n1,0\n2,1\n3,1\n", 3)] {
        home.write("a.csv", file);
        assert_eq!(cache.run(&own, &Control::default()).unwrap().data.dataset.rows.len(), rows);
    }
}

#[test]
fn any_change_to_the_model_spends_an_opened_test_and_new_data_seals_it_again() {
    let (moons, mut ledger) = (experiment("data: {kind: moons}"), Ledger::default());
    ledger.open(&moons);
    let changes = ["model: {seed: 1}", "data: {features: [x1]}", "scale: none", "split: {validation: 0.3}"];
    for changed in changes.map(experiment) {
        ledger.open(&changed);
        assert_eq!(ledger.seal(&changed), Seal::Spent);
    }
    assert_eq!(ledger.seal(&moons), Seal::Opened);
    let [fresh, resplit] = ["data.seed", "split.seed"].map(|key| moons.with(key, 7).unwrap());
    assert_eq!((ledger.seal(&fresh), ledger.rows_seen(&fresh)), (Seal::Sealed, false));
    assert_eq!((ledger.seal(&resplit), ledger.rows_seen(&resplit)), (Seal::Sealed, true));
}

#[test]
fn seeds_open_together_but_two_separate_openings_spend_each_other() {
    let (mut together, mut one, mut other) = (Ledger::default(), Ledger::default(), Ledger::default());
    together.open_together(&[short(1), short(2)]);
    assert_eq!([1, 2, 3].map(|seed| together.seal(&short(seed))), [Seal::Opened, Seal::Opened, Seal::Spent]);
    one.open(&short(1));
    other.open(&short(2));
    one.merge(&other);
    assert_eq!([1, 2].map(|seed| one.seal(&short(seed))), [Seal::Spent; 2]);
}
