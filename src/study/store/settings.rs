//! The choices that hold for every course in a home.

use std::path::Path;

use serde::{Deserialize, Serialize};

use super::document;
use crate::base::{files::json::Versioned, i18n::Language};
use crate::{Problem, Result};

const FILE: &str = "settings.json";

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Settings {
    pub language: Option<Language>,
    pub student: Option<String>,
}

impl Versioned for Settings {}

impl Settings {
    /// The saved settings, or none and the reason. A damaged file is set aside.
    pub fn load(home: &Path) -> (Self, Option<Problem>) {
        document::load(home, FILE)
    }

    /// Changes the saved settings. The problem in an `Ok` tells of a damaged file that was set aside.
    pub fn update(home: &Path, change: impl FnOnce(&mut Self)) -> Result<Option<Problem>> {
        document::update(home, FILE, change)
    }
}
