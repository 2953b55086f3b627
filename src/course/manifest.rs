//! `lessons/course.yaml`: what a course is called and what is in it.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::base::i18n::{Language, Text};

/// A course's name and order.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Manifest {
    /// The version of the course format.
    #[serde(default = "first_format")]
    pub format: u32,
    /// Names the folder of each student's work, so keep it once the course is in use.
    pub id: String,
    pub title: Text,
    /// The languages that every text must be written in.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub languages: Vec<Language>,
    #[serde(default)]
    pub mode: Mode,
    /// The lessons in order, each in `lessons/<id>.yaml`.
    #[serde(default)]
    pub lessons: Vec<String>,
    /// The exercises in order, each in `exercises/<id>/`.
    #[serde(default)]
    pub exercises: Vec<String>,
    /// Written by `course pack` in the students' copy: the fingerprint of the full course.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub packed_from: Option<String>,
}

impl Manifest {
    /// The newest course format that this program reads.
    pub const FORMAT: u32 = 1;
}

fn first_format() -> u32 {
    1
}

/// What the marks are for.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "lowercase")]
pub enum Mode {
    /// Students retry freely.
    #[default]
    Practice,
    /// The first confirmed reason is scored, and nothing entered after seeing the solution earns points.
    Marked,
}
