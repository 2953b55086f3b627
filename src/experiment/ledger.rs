//! Which test sets have been opened, and for which models.

use std::collections::{BTreeMap, BTreeSet};

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use serde_json::json;

use super::Experiment;
use super::one_line::fingerprint;
use crate::data::{DataKind, Split};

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
    /// The experiments that it was opened for.
    experiments: BTreeSet<String>,
}

impl Ledger {
    /// Opens an experiment's test. Only the first opening counts: for any later model it is spent.
    pub fn open(&mut self, experiment: &Experiment) {
        self.open_together([experiment]);
    }

    /// Opens the tests of several experiments that were all fixed beforehand, such as one for each seed.
    pub fn open_together<'a>(&mut self, experiments: impl IntoIterator<Item = &'a Experiment>) {
        let sealed: Vec<_> = experiments.into_iter().filter(|one| self.status(one) == TestStatus::Sealed).collect();
        for experiment in sealed {
            let Identity { experiment, rows, test } = Identity::of(experiment);
            self.0.entry(test).or_insert(Opening { rows, experiments: BTreeSet::new() }).experiments.insert(experiment);
        }
    }

    pub fn status(&self, experiment: &Experiment) -> TestStatus {
        let known = Identity::of(experiment);
        match self.0.get(&known.test) {
            None => TestStatus::Sealed,
            Some(opening) if opening.experiments.contains(&known.experiment) => TestStatus::Opened,
            Some(_) => TestStatus::Spent,
        }
    }

    /// Whether a test was opened on these same rows under another split, so that this one is not fresh.
    pub fn rows_seen(&self, experiment: &Experiment) -> bool {
        let Identity { rows, test, .. } = Identity::of(experiment);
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

/// The fingerprints that the ledger knows an experiment by.
struct Identity {
    experiment: String,
    /// The rows that the test is drawn from.
    rows: String,
    /// Those rows, and the settings that choose the test among them.
    test: String,
}

impl Identity {
    /// Files are known by what they hold, so that they can be moved, renamed or copied to another machine.
    fn of(experiment: &Experiment) -> Self {
        let mut settings = experiment.to_value();
        let digest = experiment.digest_of(&experiment.data.path);
        let test_digest = experiment.data.test_path.as_ref().and_then(|path| experiment.digest_of(path));
        for (key, digest) in [("path", &digest), ("test_path", &test_digest)] {
            digest.iter().for_each(|digest| settings["data"][key] = json!(digest.text));
        }
        let mut data = settings["data"].clone();
        // These keys only choose how a model sees the rows. None of them seals a test again.
        if let Some(keys) = data.as_object_mut() {
            keys.retain(|key, _| {
                !["features", "columns", "ignore", "header", "missing", "size", "colour"].contains(&key.as_str())
            });
        }
        let rows = match experiment.data.kind {
            DataKind::Iris | DataKind::Csv => fingerprint(&json!([data["kind"], data["path"]])),
            _ => fingerprint(&data),
        };
        let test = match (test_digest, &experiment.split) {
            // Rows that were given for test are the same under any split, and beside any training rows.
            (Some(given), _) => json!([given.text, data["label"]]),
            _ if digest.is_some_and(|digest| digest.has_test) => data,
            (_, Some(Split { time: Some(time), test, .. })) => json!([data, "time", time, test]),
            (_, Some(Split { group: Some(group), seed, test, .. })) => json!([data, "group", group, seed, test]),
            // The validation share and the folds are left out: they are cut after test, and do not move it.
            (_, split) => json!([data, split.as_ref().map(|split| (split.seed, split.test, split.stratify_test))]),
        };
        Self { experiment: fingerprint(&settings), rows, test: fingerprint(&test) }
    }
}
