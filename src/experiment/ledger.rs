//! Which test sets have been opened, and for which models.

use std::collections::{BTreeMap, BTreeSet};

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use super::Experiment;
use super::flow::fingerprint;
use crate::data::DataKind;

/// What a test set can still tell about a model.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum TestStatus {
    /// Nobody has looked, and its figures are not shown.
    #[default]
    Sealed,
    /// It was opened for this very model.
    Opened,
    /// The model changed after it was opened, so its figures are no longer independent.
    Spent,
}

/// The record of every opening, by data and split.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Ledger(BTreeMap<String, Opening>);

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
struct Opening {
    /// The rows that the test was drawn from.
    rows: String,
    /// The experiments that had been settled by then.
    experiments: BTreeSet<String>,
}

impl Ledger {
    /// Opens an experiment's test. Only the first opening counts: for any later model it is spent.
    pub fn open(&mut self, experiment: &Experiment) {
        self.open_together([experiment]);
    }

    /// Opens the tests of several experiments that were all settled beforehand, such as one for each seed.
    pub fn open_together<'a>(&mut self, experiments: impl IntoIterator<Item = &'a Experiment>) {
        let sealed: Vec<_> = experiments.into_iter().filter(|one| self.seal(one) == TestStatus::Sealed).collect();
        for experiment in sealed {
            let known = Identity::of(experiment);
            let new = || Opening { rows: known.rows(), experiments: BTreeSet::new() };
            self.0.entry(known.test()).or_insert_with(new).experiments.insert(known.experiment());
        }
    }

    pub fn seal(&self, experiment: &Experiment) -> TestStatus {
        let known = Identity::of(experiment);
        match self.0.get(&known.test()) {
            None => TestStatus::Sealed,
            Some(opening) if opening.experiments.contains(&known.experiment()) => TestStatus::Opened,
            Some(_) => TestStatus::Spent,
        }
    }

    /// Whether a test was opened on these same rows under another split, so that this one is not fresh.
    pub fn rows_seen(&self, experiment: &Experiment) -> bool {
        let known = Identity::of(experiment);
        let (rows, test) = (known.rows(), known.test());
        self.0.iter().any(|(key, opening)| opening.rows == rows && *key != test)
    }

    /// Adds another ledger's openings. A test that each opened for a different model is spent for both.
    pub fn merge(&mut self, other: &Self) {
        for (key, theirs) in &other.0 {
            let ours = self.0.entry(key.clone()).or_insert_with(|| theirs.clone());
            ours.experiments.retain(|experiment| theirs.experiments.contains(experiment));
        }
    }
}

/// What the ledger knows an experiment by.
struct Identity<'a> {
    of: &'a Experiment,
    settings: Value,
    /// The `data` section, less the keys that only choose how a model sees the rows.
    data: Value,
}

impl<'a> Identity<'a> {
    /// Files are known by what they hold, so that they can be moved, renamed or copied to another machine.
    fn of(experiment: &'a Experiment) -> Self {
        let mut settings = experiment.to_value();
        if let Some(digest) = experiment.data_digest() {
            settings["data"]["path"] = json!(digest);
        }
        let mut data = settings["data"].clone();
        if let Some(keys) = data.as_object_mut() {
            keys.retain(|key, _| !["features", "columns", "size"].contains(&key.as_str()));
        }
        Self { of: experiment, settings, data }
    }

    fn experiment(&self) -> String {
        fingerprint(&self.settings)
    }

    fn rows(&self) -> String {
        match self.of.data.kind {
            DataKind::Iris | DataKind::Csv => fingerprint(&json!([self.data["kind"], self.data["path"]])),
            _ => fingerprint(&self.data),
        }
    }

    /// The validation share is left out: it is cut after test, and does not move it.
    fn test(&self) -> String {
        let split = self.of.split.map(|split| (split.seed, split.test, split.stratify_test));
        fingerprint(&json!([self.data, split]))
    }
}
