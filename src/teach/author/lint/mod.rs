//! `course lint`: everything that is wrong with a course, in one pass.

mod arithmetic;
mod exercise;
mod goal;
mod knobs;
mod languages;
mod listing;
mod overflow;
mod question;
mod repair;
mod shortcuts;
mod skill;
mod step;
mod texts;
mod wording;
mod yaml_pitfalls;

use std::{collections::HashSet, path::Path, sync::Arc};

use indicatif::ProgressBar;

use crate::base::parallel::on_all_cores;
use crate::course::{Course, CourseSource, exercise::Exercise, skill::Skill};
use crate::study::lesson::RunSource;
use crate::{Problem, Result};

pub use overflow::{CutOff, WindowFit};
pub use shortcuts::{Guess, Shortcuts};

/// How much of a course to check.
#[derive(Debug, Clone, Default)]
pub struct LintDepth {
    /// The ids of lessons, skills and exercises. None means the whole course.
    pub only: Vec<String>,
    /// Leaves out the knob stops that need training, all but the first variant of each exercise, and most seeds.
    pub quick: bool,
    /// Counts the steps, the variants and the seeds as they are checked.
    pub progress: Option<ProgressBar>,
}

#[derive(Debug, Clone, Default)]
pub struct Findings {
    /// By file and line.
    pub problems: Vec<Problem>,
    pub lessons: usize,
    pub steps: usize,
    pub claims: usize,
    pub exercises: usize,
    pub variants: usize,
    pub skills: usize,
    /// Over all the skills.
    pub seeds: usize,
    /// For each exercise whose solution works. They are for the author to weigh, and are no problems.
    pub shortcuts: Vec<Shortcuts>,
}

/// What every check works from.
struct Linter<'a> {
    course: Arc<Course>,
    depth: &'a LintDepth,
    run_source: &'a RunSource,
    fit: &'a dyn WindowFit,
}

/// Fails only if there is no course to check, or `depth` names something that it does not have.
pub fn lint(
    course_source: CourseSource,
    depth: &LintDepth,
    run_source: &RunSource,
    fit: &dyn WindowFit,
) -> Result<Findings> {
    course_source.read(crate::course::MANIFEST)?;
    let (course, mut problems, originals) = repair::load(&course_source);
    let Some(course) = course else {
        return Ok(Findings { problems: for_report(problems, &originals), ..Findings::default() });
    };
    for id in &depth.only {
        let is_broken = problems.iter().filter_map(|problem| problem.file.as_deref()).any(|file| belongs_to(file, id));
        if !is_broken && course.listed_skill(id).is_err() {
            course.item(id)?;
        }
    }
    let linter = Linter { course: Arc::new(course), depth, run_source, fit };
    let mut skills = Vec::new();
    for listed in linter.course.skills.iter().filter(|listed| depth.covers(&listed.path())) {
        problems.extend(linter.course.skill(&listed.id).map(|skill| skills.push(skill)).err());
    }
    problems.extend(listing::check(&linter.course));
    problems.extend(texts::check(&linter.course));
    problems.retain(|problem| problem.file.as_deref().is_none_or(|file| depth.covers(file)));

    let lessons: Vec<_> = linter.course.lessons.iter().filter(|lesson| depth.covers(&lesson.source.name)).collect();
    let steps: Vec<_> =
        lessons.iter().flat_map(|&lesson| (0..lesson.steps.len()).map(move |index| (lesson, index))).collect();
    let exercises: Vec<_> =
        linter.course.exercises.iter().filter(|exercise| depth.covers(&exercise.source.name)).collect();
    let claims = steps.iter().map(|&(lesson, index)| lesson.steps[index].claims.len()).sum();
    let variants: usize = exercises.iter().map(|exercise| depth.variants(exercise).len()).sum();
    let seeds: usize = skills.iter().map(|skill| depth.seeds(skill) as usize).sum();
    depth.progress.iter().for_each(|bar| bar.set_length((steps.len() + variants + seeds) as u64));

    problems.extend(depth.check_each(&steps, |&(lesson, index)| linter.step(lesson, index)).concat());
    let mut shortcuts = Vec::new();
    for exercise in &exercises {
        let found = linter.exercise(exercise);
        if found.is_empty() && !depth.quick && exercise.solution.is_some() {
            problems.extend(linter.shortcuts(exercise).map(|one| shortcuts.push(one)).err());
        }
        problems.extend(found);
    }
    problems.extend(skills.iter().flat_map(|skill| linter.skill(skill)));
    let (lessons, steps, exercises, skills) = (lessons.len(), steps.len(), exercises.len(), skills.len());
    Ok(Findings {
        problems: for_report(problems, &originals),
        lessons,
        steps,
        claims,
        exercises,
        variants,
        skills,
        seeds,
        shortcuts,
    })
}

/// What lint finds without training or drawing anything.
pub(super) fn faults_of_loading(course_source: &CourseSource) -> Vec<Problem> {
    let (_, problems, originals) = repair::load(course_source);
    for_report(problems, &originals)
}

impl LintDepth {
    /// The problems of each job, worked out on all cores.
    fn check_each<T: Sync>(&self, jobs: &[T], check: impl Fn(&T) -> Vec<Problem> + Sync) -> Vec<Vec<Problem>> {
        on_all_cores(jobs, |job| {
            let problems = check(job);
            self.progress.iter().for_each(|bar| bar.inc(1));
            problems
        })
    }

    fn variants(&self, exercise: &Exercise) -> Vec<u32> {
        exercise.variants.all().take(if self.quick { 1 } else { usize::MAX }).collect()
    }

    /// How many seeds a skill is tried on. One that trains costs a run or more for each.
    fn seeds(&self, skill: &Skill) -> u32 {
        match (skill.runs.is_empty(), self.quick) {
            (true, false) => 1000,
            (false, false) => 200,
            (true, true) => 25,
            (false, true) => 5,
        }
    }

    fn covers(&self, file: &str) -> bool {
        self.only.is_empty() || self.only.iter().any(|id| belongs_to(file, id))
    }
}

/// A lesson's or a skill's file is named for it, and so is an exercise's folder.
fn belongs_to(file: &str, id: &str) -> bool {
    let file = Path::new(file);
    let folder = file.parent().and_then(Path::file_name).filter(|&folder| folder != "lessons" && folder != "skills");
    folder.or(file.file_stem()).is_some_and(|name| name.eq_ignore_ascii_case(id.trim()))
}

/// File, line and column.
type SourcePosition = (Option<String>, Option<usize>, Option<usize>);

fn place(problem: &Problem) -> SourcePosition {
    (problem.file.clone(), problem.line, problem.column)
}

/// In order, at their lines as written, and each once: a broken run also breaks its steps and the runs `like` it.
fn for_report(problems: Vec<Problem>, originals: &repair::Originals) -> Vec<Problem> {
    let mut problems: Vec<_> =
        problems.into_iter().map(|problem| originals.relocate(&problem).unwrap_or(problem)).collect();
    let (mut seen, mut in_runs) = (HashSet::new(), HashSet::new());
    problems.sort_by_cached_key(place);
    problems.retain(|problem| seen.insert((place(problem), problem.cause.clone())));
    problems.retain(|problem| {
        let setting = problem.key.as_deref().and_then(|key| key.strip_prefix("runs.")?.split_once('.'));
        let is_written = |key: &str| {
            problem.excerpt.as_ref().is_some_and(|line| key.rsplit('.').take(1).any(|last| line.contains(last)))
        };
        let is_inherited =
            setting.is_some_and(|(_, key)| !in_runs.insert((problem.file.clone(), key.to_owned())) && !is_written(key));
        !is_inherited
    });
    problems
}
