//! Packs every exercise into the one file that a student hands in.

use std::path::Path;

use super::ExerciseState;
use crate::course::{Mode, exercise::Exercise};
use crate::experiment::TestStatus;
use crate::study::Session;
use crate::{Problem, Result, problem, t};

impl Session {
    /// In Markdown.
    pub fn question_before_submitting(&self) -> Result<String> {
        self.usual_folder()?;
        Ok(if self.inbox.is_some() { t!("form-sure-hand-in") } else { t!("form-sure-submit") })
    }

    /// The instructor's folder if there is one, or else the current one, which a hosted student does not have.
    fn usual_folder(&self) -> Result<&Path> {
        let current = (!self.hosted).then_some(Path::new("."));
        self.inbox.as_deref().or(current).ok_or_else(|| problem!("submit-no-inbox"))
    }

    /// Writes to a file, into a folder or else to the usual folder, and returns what to tell the student.
    /// An answer file that cannot be read stops this, so that no work is left out unnoticed.
    pub fn submit(&self, destination: Option<&Path>) -> Result<String> {
        let course = &self.course;
        let read = |exercise| Ok((exercise, self.files(exercise).read()?));
        let states: Vec<(&Exercise, ExerciseState)> = course.exercises.iter().map(read).collect::<Result<_>>()?;
        let student =
            self.student.as_deref().or_else(|| states.iter().find_map(|(_, state)| state.work.journal.student()));
        if student.is_none() && course.mode == Mode::Marked {
            return Err(problem!("workshop-needs-student"));
        }
        let started = states.iter().filter(|(_, state)| state.is_started());
        let mut submission =
            self.grader().submission(student, started.map(|(exercise, state)| (*exercise, state.work.clone())));
        let path = match destination {
            Some(file) if !file.is_dir() => file.to_owned(),
            folder => folder.map_or_else(|| self.usual_folder(), Ok)?.join(file_stem(&course.id, student) + ".json"),
        };
        let left_out = submission.write(&path)?;

        let path = std::path::absolute(&path).unwrap_or(path);
        let unfinished: Vec<_> = states.iter().filter_map(|(exercise, state)| unfinished(exercise, state)).collect();
        let mut lines =
            vec![if self.hosted { t!("submit-handed-in") } else { t!("submit-written", path = path.display()) }];
        lines.extend(student.is_none().then(|| t!("submit-anonymous")).into_iter().chain(left_out));
        lines.push(if unfinished.is_empty() { t!("submit-complete") } else { t!("submit-unfinished") });
        lines.extend(unfinished.iter().map(|line| format!("  {line}")));
        Ok(lines.join("\n"))
    }
}

fn unfinished(exercise: &Exercise, state: &ExerciseState) -> Option<String> {
    let status = &state.status;
    let is_sealed = exercise.experiments.open_test.is_some() && status.test == TestStatus::Sealed;
    let unanswered = status.unanswered(exercise);
    let step = match (status.committed, status.has_run) {
        _ if !state.is_started() => return Some(format!("{}: {}", exercise.id, t!("workshop-not-started"))),
        _ if state.has_commitment() && status.design.is_err() => status.design.as_ref().err().map(Problem::one_line),
        (false, _) => Some(t!("submit-not-committed")),
        (true, false) => Some(t!("submit-not-run")),
        (true, true) => is_sealed.then(|| t!("submit-not-opened")),
    };
    let blanks = (!unanswered.is_empty()).then(|| t!("submit-unanswered", paths = unanswered.join(", ")));
    let left: Vec<_> = step.into_iter().chain(blanks).collect();
    (!left.is_empty()).then(|| format!("{}: {}", exercise.id, left.join("; ")))
}

/// Different ids get different names, and no id can name another folder.
pub fn file_stem(course: &str, student: Option<&str>) -> String {
    let escaped = |byte: u8| match byte {
        b'a'..=b'z' | b'A'..=b'Z' | b'0'..=b'9' | b'-' | b'_' | b'.' | b'@' => char::from(byte).to_string(),
        _ => format!("%{byte:02X}"),
    };
    format!("{course}-{}", student.unwrap_or("submission").bytes().map(escaped).collect::<String>())
}
