//! `lessons/course.yaml`: what a course is called and what is in it.

use std::collections::HashSet;

use indexmap::IndexMap;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::base::i18n::{Language, Text};
use crate::t;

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
    /// The skills that each lesson teaches, by its id. Each is in `skills/<id>.yaml`.
    #[serde(default, skip_serializing_if = "SkillsByLesson::is_empty")]
    pub skills: SkillsByLesson,
    /// Written by `course pack` in the students' copy: the fingerprint of the full course.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub packed_from: Option<String>,
}

impl Manifest {
    /// The newest course format that this program reads.
    pub const FORMAT: u32 = 2;
}

/// The ids of skills, under the id of the lesson that teaches them.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(try_from = "IndexMap<String, Vec<String>>")]
pub struct SkillsByLesson(pub IndexMap<String, Vec<String>>);

impl SkillsByLesson {
    const MAX_SKILLS: usize = 200;

    fn is_empty(&self) -> bool {
        self.0.is_empty()
    }
}

impl TryFrom<IndexMap<String, Vec<String>>> for SkillsByLesson {
    type Error = String;

    /// An id names a file, also where letter case is ignored.
    fn try_from(skills: IndexMap<String, Vec<String>>) -> Result<Self, String> {
        let mut seen = HashSet::new();
        for id in skills.values().flatten() {
            let is_plain = id.chars().all(|c| c.is_alphanumeric() || matches!(c, '-' | '_'));
            if !is_plain || !(1..=64).contains(&id.chars().count()) || !seen.insert(id.to_lowercase()) {
                return Err(t!("skill-bad-id", id = id));
            }
        }
        if seen.len() > Self::MAX_SKILLS {
            Err(t!("skill-too-many", most = Self::MAX_SKILLS))
        } else {
            Ok(Self(skills))
        }
    }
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
