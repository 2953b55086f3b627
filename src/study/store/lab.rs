//! The experiment that the lab had in hand, so that it opens there again.

use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::Store;
use super::document::{self, Document};
use crate::{Problem, Result};

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct LastExperiment {
    /// A draft: only the settings that were chosen.
    pub experiment: Value,
    /// What its `data.path` is relative to, unless that is the course.
    pub folder: Option<String>,
}

impl Document for LastExperiment {
    const FILE: &'static str = "lab.json";
    const VERSION: u64 = 1;
}

impl LastExperiment {
    /// The saved one, or none and the reason. A damaged file is set aside.
    pub fn load(store: &Store) -> (Self, Option<Problem>) {
        document::load(store.folder())
    }

    /// The problem in an `Ok` tells of a damaged file that was set aside.
    pub fn save(self, store: &Store) -> Result<Option<Problem>> {
        document::update(store.folder(), |saved| *saved = self)
    }
}
