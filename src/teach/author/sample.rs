//! `course sample`: a made-up class with full marks, for trying out a grading set-up.

use std::collections::{BTreeSet, HashMap};
use std::path::{Path, PathBuf};

use indicatif::ProgressBar;

use super::check_not_packed;
use super::writing::{check_none_exists, write_new};
use crate::base::parallel::on_all_cores;
use crate::course::{Course, exercise::Exercise};
use crate::grade::{Grader, JournalEvent, StudentWork};
use crate::study::lesson::RunSource;
use crate::{Result, problem};

/// Writes `student-1.json` and so on, each on its student's variants.
pub fn sample(
    course: &Course,
    folder: &Path,
    students: u32,
    run_source: &RunSource,
    progress: &ProgressBar,
) -> Result<()> {
    check_not_packed(course)?;
    let grader = run_source.grader(course);
    let ids = (1..=students).map(|number| format!("student-{number}"));
    let class: Vec<_> = ids.map(|id| (PathBuf::from(format!("{id}.json")), id)).collect();
    // Refuse now, if at all, and not after the training.
    check_none_exists(folder, &class)?;

    let variants =
        |student| course.exercises.iter().map(move |exercise| exercise.variant_for(Some(student), 0)).enumerate();
    let needed = Vec::from_iter(class.iter().flat_map(|(_, id)| variants(id)).collect::<BTreeSet<_>>());
    progress.set_length((needed.len() + class.len()) as u64);
    let works = on_all_cores(&needed, |&(index, variant)| {
        full_marks(grader, &course.exercises[index], variant).inspect(|_| progress.inc(1))
    });
    let works: HashMap<_, _> = needed.into_iter().zip(works.into_iter().collect::<Result<Vec<_>>>()?).collect();

    write_new(folder, &class, |path, id| {
        let own = course.exercises.iter().enumerate().filter_map(|(index, exercise)| {
            Some((exercise, with_student(works.get(&(index, exercise.variant_for(Some(id), 0)))?, id)))
        });
        grader.submission(Some(id), own).write(path).map(|_| progress.inc(1))
    })
}

fn full_marks(grader: Grader, exercise: &Exercise, variant: u32) -> Result<StudentWork> {
    let (student, work) = grader.solve_variant(exercise, variant)?;
    let marks = grader.mark(exercise, Some(&student), &work)?;
    let short = || problem!("sample-short", variant = variant).in_file(&exercise.source.name);
    if marks.score < marks.max_score { Err(short()) } else { Ok(work) }
}

/// Students who share a variant differ only in the id that they committed under.
fn with_student(work: &StudentWork, student: &str) -> StudentWork {
    let mut work = work.clone();
    for entry in &mut work.journal.entries {
        if let JournalEvent::Committed(commitment) = &mut entry.event {
            commitment.student = Some(student.to_owned());
        }
    }
    work
}
