//! Answers that were typed and have not reached the disk, and how they join what another window wrote.

use std::collections::{BTreeMap, HashSet};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use super::ExerciseFiles;
use crate::Result;
use crate::course::AnswerKind;
use crate::grade::Answers;

/// Clones share the answers, so any thread can save them.
#[derive(Clone, Default)]
pub struct UnsavedAnswers {
    edits: Arc<Mutex<BTreeMap<String, AnswerEdit>>>,
    /// What saving had to tell the student, such as that a copy was kept.
    notices: Arc<Mutex<Vec<String>>>,
}

#[derive(Clone, PartialEq)]
struct AnswerEdit {
    /// The text that the student started from.
    base: String,
    text: String,
}

impl UnsavedAnswers {
    pub(super) fn insert(&self, path: &str, base: &str, text: &str) {
        let mut edits = lock(&self.edits);
        let base = edits.remove(path).map_or_else(|| base.to_owned(), |earlier| earlier.base);
        edits.insert(path.to_owned(), AnswerEdit { base, text: text.to_owned() });
    }

    /// What could not be written stays, for the next try.
    pub fn save(&self, files: &ExerciseFiles) -> Result<()> {
        let written = lock(&self.edits).clone();
        if written.is_empty() {
            return Ok(());
        }
        let saved = files.change(|state| {
            state.notices.clear();
            let merged = |(path, edit): (&String, &AnswerEdit)| {
                let is_prose =
                    files.exercise.question(path).is_some_and(|question| question.kind() == AnswerKind::Text);
                let theirs = state.work.answers.get(path);
                (path.clone(), if is_prose { merge(&edit.base, &edit.text, theirs) } else { edit.text.clone() })
            };
            let answers: Vec<_> = written.iter().map(merged).collect();
            state.file.set_all(files.exercise, answers.iter().map(|(path, text)| (path.as_str(), text.as_str())))?;
            Ok(None)
        })?;
        lock(&self.notices).extend(saved.notices);
        lock(&self.edits).retain(|path, edit| {
            written.get(path).inspect(|written| edit.base.clone_from(&written.text));
            edit.base != edit.text
        });
        Ok(())
    }

    pub(super) fn lay_over(&self, answers: &mut Answers) {
        lock(&self.edits).iter().for_each(|(path, edit)| answers.set(path, &edit.text));
    }

    pub(super) fn clear(&self) {
        lock(&self.edits).clear();
    }

    pub(super) fn notices(&self, forget: bool) -> Vec<String> {
        if forget { std::mem::take(&mut lock(&self.notices)) } else { lock(&self.notices).clone() }
    }
}

fn lock<T>(shared: &Mutex<T>) -> MutexGuard<'_, T> {
    shared.lock().unwrap_or_else(PoisonError::into_inner)
}

/// Our text, with each line that they added or removed since `base`. Where both changed a line, both versions stay.
fn merge(base: &str, ours: &str, theirs: &str) -> String {
    fn lines_of(text: &str) -> HashSet<&str> {
        text.lines().map(str::trim).chain([""]).collect()
    }
    let (in_base, in_ours, in_theirs) = (lines_of(base), lines_of(ours), lines_of(theirs));
    let is_new = |line: &&str| !in_base.contains(line.trim());
    let mut merged: Vec<_> = ours.lines().filter(|line| is_new(line) || in_theirs.contains(line.trim())).collect();
    // Theirs go first, so that a cursor at the end of the text stays in our own line.
    let at = merged.iter().position(is_new).unwrap_or(merged.len());
    merged.splice(at..at, theirs.lines().filter(|line| is_new(line) && !in_ours.contains(line.trim())));
    merged.join("\n")
}
