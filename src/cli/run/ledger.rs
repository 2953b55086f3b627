//! The student's ledger of opened tests, which `run` shares with the lessons and the lab.
//!
//! A run needs no home, so one that cannot be read or written never stops it.

use crate::cli::{Globals, output};
use crate::course::{MANIFEST, Manifest};
use crate::experiment::{Experiment, Ledger};
use crate::study::store::Store;
use crate::{Result, t};

pub fn read(globals: &Globals) -> Ledger {
    let (progress, damage) = store(globals).map(|store| store.progress()).unwrap_or_default();
    damage.into_iter().for_each(|problem| output::note(problem.one_line()));
    progress.tests
}

/// The ledger with this experiment's test open, which is also saved if it can be.
pub fn open(experiment: &Experiment, globals: &Globals) -> Ledger {
    let mut known = None;
    let saved = store(globals).and_then(|store| {
        store.record(|progress| {
            progress.tests.open(experiment);
            known = Some(progress.tests.clone());
        })
    });
    match saved {
        Ok(damage) => damage.into_iter().for_each(|problem| output::note(problem.one_line())),
        Err(problem) => output::note(t!("run-test-not-noted", problem = problem.one_line())),
    }
    known.unwrap_or_else(|| {
        let mut ledger = store(globals).map(|store| store.progress().0.tests).unwrap_or_default();
        ledger.open(experiment);
        ledger
    })
}

/// Only the course's id is needed, so its lessons are not read.
fn store(globals: &Globals) -> Result<Store> {
    let manifest: Manifest = globals.course_source().read(MANIFEST)?.parse()?;
    Store::open(&globals.home()?, &manifest.id)
}
