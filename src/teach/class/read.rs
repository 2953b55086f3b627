//! Reads each submission once, and spools its exercises to be marked later.

use std::hash::{DefaultHasher, Hash, Hasher};
use std::path::{Path, PathBuf};

use super::results::{on_one_line, printable_path};
use super::spool::{Spool, SpoolEntry};
use super::{FileWarning, Student};
use crate::base::parallel::on_all_cores;
use crate::grade::{Grader, HandedIn, Submission};
use crate::{Result, problem, t};

/// One exercise of one submission.
#[derive(Debug, Clone)]
pub(super) struct SubmittedExercise {
    /// The variant, and a hash of the settings that last ran. Equal keys are likely to share their runs.
    pub runs_key: (u32, u64),
    pub handed_in: SpoolEntry<Option<HandedIn>>,
}

/// The submissions in the class's order, and the files that are none.
pub(super) fn submissions(
    grader: Grader,
    files: &[PathBuf],
    senders: &[String],
    spool: &Spool,
) -> Result<(Vec<Student>, Vec<FileWarning>)> {
    // A bad file is the inner error. The outer one, such as a full disk, stops the grading.
    let read_one = |path: &PathBuf| match read(grader, path, senders) {
        Ok((submission, notices)) => spool_exercises(grader, path, submission, notices, spool).map(Ok),
        Err(problem) => Ok(Err(FileWarning::new(path, &problem))),
    };
    let (mut students, mut errors) = (Vec::new(), Vec::new());
    for outcome in on_all_cores(files, read_one) {
        match outcome? {
            Ok(student) => students.push(student),
            Err(error) => errors.push(error),
        }
    }
    students.sort_by_cached_key(|one| (one.id.is_none(), natural_order(one.name()), one.submitted, one.file.clone()));
    students.chunk_by_mut(Student::shares_id).filter(|same_id| same_id.len() > 1).for_each(flag_repeated);
    Ok((students, errors))
}

/// A submission that belongs to this course, with its notices.
fn read(grader: Grader, path: &Path, senders: &[String]) -> Result<(Submission, Vec<String>)> {
    let is_archive = path.extension().is_some_and(|ending| ending.eq_ignore_ascii_case("zip"));
    let mut submission =
        Submission::read(path).map_err(|problem| if is_archive { problem!("class-archive") } else { problem })?;
    let identity = identify(&mut submission, senders);
    let notices = identity.into_iter().chain(grader.admit(&submission)?).map(|notice| on_one_line(&notice)).collect();
    Ok((submission, notices))
}

/// Gives the submission its sender's id. Returns a notice if its own id is missing or different.
fn identify(submission: &mut Submission, senders: &[String]) -> Option<String> {
    let mut senders = senders.iter().map(|id| on_one_line(id.trim())).filter(|id| !id.is_empty()).peekable();
    let Some(first) = senders.peek().cloned() else {
        return submission.student.is_none().then(|| t!("class-no-id"));
    };
    let claimed = submission.student.replace(first.clone())?;
    let Some(sender) = senders.find(|id| id.to_lowercase() == claimed.to_lowercase()) else {
        return Some(t!("class-other-id", claimed = claimed, sender = first));
    };
    submission.student = Some(sender);
    None
}

fn spool_exercises(
    grader: Grader,
    path: &Path,
    mut submission: Submission,
    notices: Vec<String>,
    spool: &Spool,
) -> Result<Student> {
    let exercises = grader.course.exercises.iter().map(|exercise| {
        let handed_in = submission.exercises.swap_remove(&exercise.id);
        Ok(SubmittedExercise {
            runs_key: handed_in.as_ref().map(runs_key).unwrap_or_default(),
            handed_in: spool.put(&handed_in)?,
        })
    });
    Ok(Student {
        exercises: exercises.collect::<Result<_>>()?,
        id: submission.student,
        file: printable_path(path),
        submitted: submission.submitted,
        is_repeated: false,
        notices,
        faults: Vec::new(),
        marks: Vec::new(),
    })
}

fn runs_key(handed_in: &HandedIn) -> (u32, u64) {
    let (attempt, mut settings) = (handed_in.journal.attempt(), DefaultHasher::new());
    attempt.runs().last().iter().flat_map(|answers| answers.iter()).for_each(|setting| setting.hash(&mut settings));
    (attempt.commitment().map_or(0, |commitment| commitment.variant), settings.finish())
}

/// Sorts `student-2` before `student-10`, whatever the letter case.
fn natural_order(name: &str) -> Vec<(usize, Vec<u8>)> {
    let name = name.to_lowercase();
    let pieces = name.as_bytes().chunk_by(|one, next| one.is_ascii_digit() == next.is_ascii_digit());
    pieces.map(|piece| (piece.iter().filter(|byte| byte.is_ascii_digit()).count(), piece.to_vec())).collect()
}

fn flag_repeated(same_id: &mut [Student]) {
    let count = same_id.len();
    for (student, place) in same_id.iter_mut().zip(1_usize..) {
        student.is_repeated = true;
        let id = on_one_line(student.name());
        student.notices.insert(0, t!("class-repeated-id", id = id, count = count, place = place));
    }
}
