//! Marks a class exercise by exercise and variant by variant, so that each run is trained once and soon let go.

use std::sync::atomic::{AtomicUsize, Ordering};

use super::spool::SpoolEntry;
use super::{Class, FileWarning, OnProgress};
use crate::course::exercise::Exercise;
use crate::experiment::on_all_cores;
use crate::grade::{Grader, MarkingCache, Marks};
use crate::{Result, t};

/// Work that is alike goes to one core, so that no other waits for its runs, but only this much at a time.
const LARGEST_BATCH: usize = 64;

/// One exercise of one student, each by its position. The order of the fields is the order of marking.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct MarkingJob {
    exercise: usize,
    likeness: (u32, u64),
    student: usize,
}

enum MarkedExercise {
    Marked {
        marks: SpoolEntry<Marks>,
        faults: Vec<String>,
    },
    /// The course is at fault, and no score would be fair.
    Failed(String),
}

pub(super) fn mark(grader: Grader, class: &mut Class, progress: OnProgress) -> Result<()> {
    let (jobs, done) = (jobs(class), AtomicUsize::new(0));
    let alike = jobs.chunk_by(|one, next| (one.exercise, one.likeness) == (next.exercise, next.likeness));
    let batches: Vec<_> = alike.flat_map(|alike| alike.chunks(LARGEST_BATCH)).collect();
    let outcomes = on_all_cores(&batches, |batch| {
        let recall = MarkingCache::default();
        let tell = |_: &_| progress(done.fetch_add(1, Ordering::Relaxed) + 1, jobs.len());
        batch.iter().map(|job| mark_one(grader, class, *job, &recall)).inspect(tell).collect::<Vec<_>>()
    });

    for (job, outcome) in jobs.iter().zip(outcomes.into_iter().flatten()) {
        let student = &mut class.students[job.student];
        match outcome? {
            MarkedExercise::Marked { marks, faults } => {
                student.marks.push(marks);
                student.refusals.extend(faults);
            }
            MarkedExercise::Failed(message) => class.errors.push(FileWarning { file: student.file.clone(), message }),
        }
    }
    class.students.retain(|student| student.marks.len() == student.parts.len());
    class.errors.sort();
    Ok(())
}

fn jobs(class: &Class) -> Vec<MarkingJob> {
    let mut jobs = Vec::new();
    for (student, submission) in class.students.iter().enumerate() {
        let parts = submission.parts.iter().enumerate();
        jobs.extend(parts.map(|(exercise, part)| MarkingJob { exercise, likeness: part.likeness, student }));
    }
    jobs.sort_unstable();
    jobs
}

fn mark_one(grader: Grader, class: &Class, job: MarkingJob, recall: &MarkingCache) -> Result<MarkedExercise> {
    let (exercise, student) = (&class.course.exercises[job.exercise], &class.students[job.student]);
    let handed_in = class.spool.get(&student.parts[job.exercise].handed_in)?;
    Ok(match grader.mark_handed_in(exercise, student.id.as_deref(), handed_in.as_ref(), recall) {
        Ok(marks) => MarkedExercise::Marked { marks: class.spool.put(&marks)?, faults: faults(exercise, &marks) },
        Err(problem) => MarkedExercise::Failed(t!("class-course-fault", problem = problem.one_line())),
    })
}

/// Why these marks may not be the right ones.
fn faults(exercise: &Exercise, marks: &Marks) -> Vec<String> {
    let damaged_snapshot = exercise.snapshot.iter().filter_map(|read| Some(read.as_ref().err()?.one_line()));
    let disagreement = t!("marks-snapshot-disagrees");
    let unchecked = marks.checks.iter().filter(|check| check.feedback.contains(&disagreement));
    let unchecked = unchecked.map(|check| t!("class-snapshot-disagrees", check = check.id, variant = marks.variant));
    let causes = marks.refused.iter().cloned().chain(damaged_snapshot).chain(unchecked);
    causes.map(|cause| format!("{}: {cause}", exercise.id)).collect()
}
