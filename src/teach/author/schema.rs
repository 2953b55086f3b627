//! `course schema`: the kinds of file that an author writes, and their JSON Schemas.

use schemars::{Schema, generate::SchemaSettings};
use serde_json::json;

use crate::course::exercise::{Exercise, Solution};
use crate::course::{GLOSSARY, Lesson, MANIFEST, Manifest, Term, skill::Skill};
use crate::experiment::Spec;

#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub enum FileKind {
    Course,
    Lesson,
    Glossary,
    Exercise,
    Solution,
    Experiment,
    Skill,
}

impl FileKind {
    pub const ALL: [Self; 7] =
        [Self::Course, Self::Lesson, Self::Glossary, Self::Exercise, Self::Solution, Self::Experiment, Self::Skill];

    /// The kind of a YAML file, by its path in a course.
    pub fn of(path: &str) -> Option<Self> {
        match path {
            MANIFEST => Some(Self::Course),
            GLOSSARY => Some(Self::Glossary),
            _ if path.starts_with("lessons/") => Some(Self::Lesson),
            _ if path.starts_with("skills/") => Some(Self::Skill),
            _ if path.ends_with("/exercise.yaml") => Some(Self::Exercise),
            _ => path.ends_with("/solution.yaml").then_some(Self::Solution),
        }
    }

    pub fn name(self) -> &'static str {
        ["course", "lesson", "glossary", "exercise", "solution", "experiment", "skill"][self as usize]
    }

    /// In draft 7, which is the one that every editor knows.
    pub fn schema(self) -> Schema {
        let generator = SchemaSettings::draft07().into_generator();
        let mut schema = match self {
            Self::Course => generator.into_root_schema_for::<Manifest>(),
            Self::Lesson => generator.into_root_schema_for::<Lesson>(),
            Self::Glossary => generator.into_root_schema_for::<Vec<Term>>(),
            Self::Exercise => generator.into_root_schema_for::<Exercise>(),
            Self::Solution => generator.into_root_schema_for::<Solution>(),
            Self::Experiment => generator.into_root_schema_for::<Spec>(),
            Self::Skill => generator.into_root_schema_for::<Skill>(),
        };
        // Where text is wanted, `2` or `true` is read as text too.
        for path in ["/Translations/properties/en", "/Translations/properties/es", "/Text"] {
            if let Some(text) = schema.pointer_mut(&format!("/definitions{path}")) {
                *text = json!({"description": text["description"].as_str().unwrap_or_default(), "anyOf": [text.take(), {"type": ["number", "boolean"]}]});
            }
        }
        schema
    }
}
