//! A course's skills. `course.yaml` ties each to its lesson, so its own file is read only when it is wanted.

use std::sync::{Arc, OnceLock};

use super::Skill;
use crate::base::files;
use crate::course::Course;
use crate::{Result, problem};

/// A skill as `course.yaml` lists it.
#[derive(Debug, Clone)]
pub struct ListedSkill {
    pub id: String,
    /// The id of the lesson that teaches it.
    pub lesson: String,
    loaded: OnceLock<Result<Arc<Skill>>>,
}

impl ListedSkill {
    pub(in crate::course) fn new(id: String, lesson: &str) -> Self {
        Self { id, lesson: lesson.to_owned(), loaded: OnceLock::new() }
    }

    /// Its file's path in the course.
    pub fn path(&self) -> String {
        format!("skills/{}.yaml", self.id)
    }
}

impl Course {
    pub fn skills_of(&self, lesson: &str) -> impl Iterator<Item = &ListedSkill> {
        self.skills.iter().filter(move |skill| skill.lesson == lesson)
    }

    /// By its id, in any letter case.
    pub fn listed_skill(&self, id: &str) -> Result<&ListedSkill> {
        let ids = self.skills.iter().map(|skill| &skill.id);
        let unknown = || problem!("skill-unknown", id = id).with_remedy(files::suggestion(id, ids));
        self.skills.iter().find(|skill| skill.id.eq_ignore_ascii_case(id.trim())).ok_or_else(unknown)
    }

    /// Reads the skill's file the first time.
    pub fn skill(&self, id: &str) -> Result<Arc<Skill>> {
        let listed = self.listed_skill(id)?;
        let load = || {
            let skill = Skill::load(&self.course_source.read(&listed.path())?)?;
            let wrong = problem!("course-wrong-id", id = skill.id, expected = listed.id).at_key("id");
            if skill.id == listed.id { Ok(Arc::new(skill)) } else { Err(skill.source.locate(wrong)) }
        };
        listed.loaded.get_or_init(load).clone()
    }

    /// Every skill's file, by its path in the course.
    pub fn skill_files(&self) -> Result<Vec<(String, files::Source)>> {
        self.skills.iter().map(|listed| Ok((listed.path(), self.skill(&listed.id)?.source.clone()))).collect()
    }
}
