//! Works out which part of a course a save has changed.

use crate::base::files::Source;
use crate::course::{Course, Item};

/// The first place where a file differs from what it was.
#[derive(Debug, Clone, PartialEq)]
pub struct FirstChange {
    pub file: String,
    /// The path of keys that leads there.
    pub key: String,
}

impl FirstChange {
    pub fn between(before: &Course, after: &Course) -> Option<Self> {
        let (path, source) = after.files.iter().find(|(path, source)| before.file(path) != Some(source))?;
        let old = before.file(path).map_or("", |source| &source.text);
        Some(Self { file: source.name.clone(), key: first_changed_key(old, source) })
    }

    /// The lesson or exercise that was edited, if it loads.
    pub fn item<'a>(&self, course: &'a Course) -> Option<Item<'a>> {
        course.items().find(|item| match item {
            Item::Lesson(lesson) => lesson.source.name == self.file,
            Item::Exercise(exercise) => {
                exercise.source.name == self.file
                    || exercise.solution.iter().any(|(_, source)| source.name == self.file)
            }
        })
    }

    pub fn step(&self) -> Option<usize> {
        self.key.strip_prefix("steps.")?.split('.').next()?.parse().ok()
    }
}

fn first_changed_key(old: &str, new: &Source) -> String {
    let same = old.lines().zip(new.text.lines()).take_while(|(old, new)| old == new).count();
    // Blank lines and comments belong to what follows them.
    let is_empty = |line: &&str| line.trim().is_empty() || line.trim_start().starts_with('#');
    let skipped = new.text.lines().skip(same).take_while(is_empty).count();
    let is_only_shorter = old.lines().rev().zip(new.text.lines().rev()).take_while(|(old, new)| old == new).count()
        + same
        >= new.text.lines().count();
    // Where lines were only taken out, the edit is in what comes before the gap.
    let line = if is_only_shorter { same } else { same + skipped + 1 };
    new.outline().at(line, usize::MAX).map(|node| node.path.clone()).unwrap_or_default()
}
