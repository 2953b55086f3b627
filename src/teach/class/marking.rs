//! Marks a class exercise by exercise and variant by variant, so that each run is trained once and soon freed.

use std::sync::atomic::{AtomicUsize, Ordering};

use super::{Class, OnProgress};
use crate::base::parallel::on_all_cores;
use crate::course::exercise::Exercise;
use crate::grade::{Grader, MarkingCache, Marks};
use crate::{Result, t};

/// Jobs that share runs go to one core, so that no other waits for those runs, in batches of at most this many.
const LARGEST_BATCH: usize = 64;

/// One exercise of one student, each by its position. The order of the fields is the order of marking.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct MarkingJob {
    exercise: usize,
    runs_key: (u32, u64),
    student: usize,
}

pub(super) fn mark(grader: Grader, class: &mut Class, progress: OnProgress) -> Result<()> {
    let (jobs, done) = (jobs(class), AtomicUsize::new(0));
    let alike = jobs.chunk_by(|one, next| (one.exercise, one.runs_key) == (next.exercise, next.runs_key));
    let batches: Vec<_> = alike.flat_map(|alike| alike.chunks(LARGEST_BATCH)).collect();
    let outcomes = on_all_cores(&batches, |batch| {
        let cache = MarkingCache::default();
        let tell = |_: &_| progress(done.fetch_add(1, Ordering::Relaxed) + 1, jobs.len());
        let mark = |job: &MarkingJob| -> Result<_> {
            let (exercise, student) = (&class.course.exercises[job.exercise], &class.students[job.student]);
            let handed_in = class.spool.get(&student.exercises[job.exercise].handed_in)?;
            // A fault of the course is the inner error. The outer one, such as a full disk, stops the grading.
            match grader.mark_handed_in(exercise, student.id.as_deref(), handed_in.as_ref(), &cache) {
                Ok(marks) => Ok(Ok((class.spool.put(&marks)?, faults(exercise, &marks)))),
                Err(problem) => Ok(Err(t!("class-course-fault", problem = problem.one_line()))),
            }
        };
        batch.iter().map(mark).inspect(tell).collect::<Vec<_>>()
    });

    for (job, outcome) in jobs.iter().zip(outcomes.into_iter().flatten()) {
        let student = &mut class.students[job.student];
        match outcome? {
            Ok((marks, faults)) => {
                student.marks.push(marks);
                student.faults.extend(faults);
            }
            Err(message) => class.errors.push(student.warning(&message)),
        }
    }
    class.students.retain(|student| student.marks.len() == student.exercises.len());
    class.errors.sort();
    Ok(())
}

fn jobs(class: &Class) -> Vec<MarkingJob> {
    let mut jobs = Vec::new();
    for (student, submission) in class.students.iter().enumerate() {
        let exercises = submission.exercises.iter().enumerate();
        jobs.extend(exercises.map(|(exercise, work)| MarkingJob { exercise, runs_key: work.runs_key, student }));
    }
    jobs.sort_unstable();
    jobs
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
