//! Packs every exercise into the one file that a student hands in.

use std::path::{Path, PathBuf};

use super::{ExerciseState, Workshop};
use crate::course::Mode;
use crate::course::exercise::Exercise;
use crate::experiment::TestStatus;
use crate::{Problem, Result, problem, t};

#[derive(Debug, Clone, Copy)]
pub enum Destination<'a> {
    File(&'a Path),
    /// A folder, where the file is named after the course and the student.
    Folder(&'a Path),
}

#[derive(Debug, Clone, PartialEq)]
pub struct Receipt {
    pub path: PathBuf,
    pub student: Option<String>,
    /// What had to be left out for the file to fit.
    pub notice: Option<String>,
    /// A line for each exercise that has something left to do.
    pub unfinished: Vec<String>,
}

impl<'a> Destination<'a> {
    /// The instructor's folder if there is one, or else the current one, which a hosted student does not have.
    pub fn usual(hosted: bool, inbox: Option<&'a Path>) -> Result<Self> {
        match inbox {
            Some(inbox) => Ok(Self::Folder(inbox)),
            None if hosted => Err(problem!("submit-no-inbox")),
            None => Ok(Self::Folder(Path::new("."))),
        }
    }
}

impl Receipt {
    /// What to tell the student. A hosted one is shown no path.
    pub fn lines(&self, hosted: bool) -> Vec<String> {
        let path = std::path::absolute(&self.path).unwrap_or_else(|_| self.path.clone());
        let mut lines = vec![if hosted { t!("submit-handed-in") } else { t!("submit-written", path = path.display()) }];
        lines.extend(self.student.is_none().then(|| t!("submit-anonymous")));
        lines.extend(self.notice.clone());
        lines.push(if self.unfinished.is_empty() { t!("submit-complete") } else { t!("submit-unfinished") });
        lines.extend(self.unfinished.iter().map(|line| format!("  {line}")));
        lines
    }
}

impl Workshop<'_> {
    /// An answer file that cannot be read stops this, so that no work is left out unnoticed.
    pub fn submit(&self, destination: Destination) -> Result<Receipt> {
        let course = self.grader.course;
        let read = |exercise| Ok((exercise, self.bench(exercise).read()?));
        let desks: Vec<(&Exercise, ExerciseState)> = course.exercises.iter().map(read).collect::<Result<_>>()?;
        let student = self.student_id().or_else(|| desks.iter().find_map(|(_, desk)| desk.work.journal.student()));
        if student.is_none() && course.mode == Mode::Marked {
            return Err(problem!("workshop-needs-student"));
        }
        let started = desks.iter().filter(|(_, desk)| desk.is_started());
        let mut submission =
            self.grader.submission(student, started.map(|(exercise, desk)| (*exercise, desk.work.clone())));
        let path = match destination {
            Destination::File(path) => path.to_owned(),
            Destination::Folder(folder) => folder.join(file_stem(&course.id, student) + ".json"),
        };
        let notice = submission.write(&path)?;
        let unfinished = desks.iter().filter_map(|(exercise, desk)| unfinished(exercise, desk)).collect();
        Ok(Receipt { path, student: submission.student, notice, unfinished })
    }
}

fn unfinished(exercise: &Exercise, desk: &ExerciseState) -> Option<String> {
    let standing = &desk.standing;
    let is_sealed = exercise.experiments.open_test.is_some() && standing.test == TestStatus::Sealed;
    let unanswered = standing.unanswered(exercise);
    let step = match (standing.committed, standing.has_run) {
        _ if !desk.is_started() => return Some(format!("{}: {}", exercise.id, t!("workshop-not-started"))),
        _ if desk.has_commitment() && standing.design.is_err() => standing.design.as_ref().err().map(Problem::one_line),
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
