//! The lab's last experiment, which it opens with next time.

use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::{Store, document};
use crate::base::files::json::Versioned;
use crate::experiment::draft;
use crate::{Problem, Result};

const FILE: &str = "lab.json";

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct LastExperiment {
    /// A draft: only the settings that were chosen.
    pub experiment: Value,
    /// What its `data.path` is relative to, unless that is the course.
    pub folder: Option<String>,
}

impl Versioned for LastExperiment {
    const MIGRATIONS: &[fn(&mut Value)] = &[keep_the_rows_of_files];
}

fn keep_the_rows_of_files(stored: &mut Value) {
    if let Some(experiment) = stored.get_mut("experiment").filter(|draft| !draft["data"]["path"].is_null()) {
        draft::keep_version_1(experiment);
    }
}

impl LastExperiment {
    /// The saved one, or none and the reason. A damaged file is set aside.
    pub fn load(store: &Store) -> (Self, Option<Problem>) {
        document::load(store.folder(), FILE)
    }

    /// The problem in an `Ok` tells of a damaged file that was set aside.
    pub fn save(self, store: &Store) -> Result<Option<Problem>> {
        document::update(store.folder(), FILE, |saved| *saved = self)
    }
}
