//! Checks each variant of an exercise: its pages fit, its solution earns everything, and a blank earns nothing.

use indexmap::IndexMap;

use super::languages::view_faults;
use super::question::{choices_without_feedback, no_feedback};
use super::{Linter, SourcePosition, place};
use crate::base::{files::Source, i18n::Text};
use crate::course::exercise::{Exercise, NOTES, Stage};
use crate::course::{expr::Scope, view::View};
use crate::experiment::TestStatus;
use crate::grade::{AttemptStatus, Check, Marks, StudentWork};
use crate::teach::author::SnapshotChange;
use crate::{Problem, Result, problem, t};

impl Linter<'_> {
    pub(super) fn exercise(&self, exercise: &Exercise) -> Vec<Problem> {
        let variants = self.depth.variants(exercise);
        let found = self.depth.check_each(&variants, |&variant| self.variant(exercise, variant));
        let mut problems = by_variant(variants.iter().copied().zip(found), variants.len());
        if !self.course.is_packed() {
            problems.extend(missing_feedback(exercise));
            problems.extend(self.snapshot(exercise, variants.len()).unwrap_or_else(Some));
        }
        problems
    }

    fn variant(&self, exercise: &Exercise, variant: u32) -> Vec<Problem> {
        let givens = exercise.scope(variant);
        let mut problems = self.in_each_language(&exercise.source, |_| {
            let texts =
                texts(exercise).into_iter().filter_map(|(key, text)| Some(givens.render(text).err()?.at_key(key)));
            texts
                .chain(charts(&exercise.show, "show", &givens))
                .map(|problem| exercise.source.locate(problem))
                .collect()
        });
        match &exercise.solution {
            Some((_, source)) => {
                problems.extend(self.solution(exercise, source, variant, &problems).unwrap_or_else(|fault| vec![fault]))
            }
            None if self.course.is_packed() => {
                problems.extend(self.run_source.grader(&self.course).starting_settings(exercise, variant).err())
            }
            None => problems.push(problem!("lint-no-solution").in_file(&exercise.source.name)),
        }
        problems
    }

    fn solution(&self, exercise: &Exercise, source: &Source, variant: u32, known: &[Problem]) -> Result<Vec<Problem>> {
        let grader = self.run_source.grader(&self.course);
        let (student, work) = grader.solve_variant(exercise, variant)?;
        let status = grader.attempt_status(exercise, Some(&student), &work);
        let mut problems = self.outputs(exercise, &status)?;
        // Marking fills in the texts too, and would stop at one that is broken.
        if !known.is_empty() {
            return Ok(problems);
        }
        let marks = grader.mark(exercise, Some(&student), &work)?;
        problems.extend(marks.checks.iter().filter_map(|check| shortfall(check, &marks, exercise, source)));
        let unmarked = marks
            .unanswered
            .iter()
            .filter(|path| marks.check(path).is_none() && **path != Stage::Conclusion.path(NOTES));
        problems.extend(unmarked.map(|path| source.locate(problem!("lint-unanswered", path = path).at_key(path))));
        let blank = grader.mark(exercise, Some(&student), &StudentWork::default())?;
        for check in blank.checks.iter().filter(|check| check.score > 0.0) {
            problems.push(exercise.source.locate(problem!("lint-blank-scores", check = check.id).at_key(&check.id)));
        }
        if problems.is_empty() && variant == 1 {
            problems.extend(self.exercise_overflow(exercise, &student, &work)?);
        }
        Ok(problems)
    }

    /// The runs' views must hold while the test is still sealed.
    fn outputs(&self, exercise: &Exercise, solved: &AttemptStatus) -> Result<Vec<Problem>> {
        let (grader, plan) = (self.run_source.grader(&self.course), &exercise.experiments);
        let sealed = grader.outputs(exercise, &AttemptStatus { test: TestStatus::Sealed, ..solved.clone() })?;
        let opened = grader.outputs(exercise, solved)?;
        Ok(self.in_each_language(&exercise.source, |_| {
            let test = plan.open_test.iter().flat_map(|test| charts(&test.show, "experiments.open_test.show", &opened));
            let all = charts(&plan.show, "experiments.show", &sealed).into_iter().chain(test);
            all.map(|problem| exercise.source.locate(problem)).collect()
        }))
    }

    /// Compares the first `variants` variants with `expected.snap`.
    fn snapshot(&self, exercise: &Exercise, variants: usize) -> Result<Option<Problem>> {
        let mut exercise = exercise.clone();
        if let Some(stored) = exercise.snapshot.as_mut().filter(|_| variants < exercise.variants.count as usize) {
            stored.iter_mut().for_each(|stored| stored.0.retain(|&variant, _| variant as usize <= variants));
        }
        exercise.variants.count = variants as u32;
        exercise.snapshot.clone().transpose()?;
        let Some(SnapshotChange { path, old, new }) = SnapshotChange::due(&self.course, &exercise, self.run_source)?
        else {
            return Ok(None);
        };
        Ok(Some(match self.course.file(&path) {
            None => problem!("lint-no-snapshot").in_file(&exercise.source.name),
            Some(stored) => {
                let same = old.lines().zip(new.lines()).take_while(|(old, new)| old == new).count();
                stored.locate(problem!("lint-stale-snapshot").at_line(same + 1, 1))
            }
        }))
    }
}

/// Why the solution does not earn a check's points, if it does not.
fn shortfall(check: &Check, marks: &Marks, exercise: &Exercise, solution: &Source) -> Option<Problem> {
    if let Some(fault) = &check.fault {
        return Some(exercise.source.locate(fault.clone().at_key(&check.id)));
    }
    if check.score >= check.max_score && check.status.is_settled() {
        return None;
    }
    let why = marks.refused.clone().unwrap_or_else(|| check.feedback.join(" "));
    let problem =
        problem!("lint-solution-short", check = check.id, score = check.score, most = check.max_score, why = why);
    let source = if solution.outline().get(&check.id).is_some() { solution } else { &exercise.source };
    Some(source.locate(problem.at_key(&check.id)))
}

/// Each problem once, with the variants that have it unless all do.
fn by_variant(found: impl Iterator<Item = (u32, Vec<Problem>)>, all: usize) -> Vec<Problem> {
    let mut places: IndexMap<(SourcePosition, Option<String>), (Problem, Vec<String>)> = IndexMap::new();
    for (variant, problems) in found {
        for problem in problems {
            let variants = &mut places.entry((place(&problem), problem.key.clone())).or_insert((problem, Vec::new())).1;
            variants.push(variant.to_string());
            variants.dedup();
        }
    }
    let named = |(problem, variants): (Problem, Vec<String>)| {
        let which = t!("lint-variants", count = variants.len(), variants = variants.join(", "));
        let remedy = [Some(which).filter(|_| variants.len() < all), problem.remedy.clone()];
        problem.with_remedy(remedy.into_iter().flatten().collect::<Vec<_>>().join(" "))
    };
    places.into_values().map(named).collect()
}

fn missing_feedback(exercise: &Exercise) -> impl Iterator<Item = Problem> {
    exercise.all_questions().filter(|(_, question)| question.is_reason()).flat_map(move |(path, question)| {
        choices_without_feedback(question).map(move |(_, id)| exercise.source.locate(no_feedback(id).at_key(&path)))
    })
}

fn charts(views: &[View], key: &str, scope: &Scope) -> Vec<Problem> {
    view_faults(views, scope).into_iter().map(|fault| fault.at_key(key)).collect()
}

/// Every text that may quote the variant, by its key.
fn texts(exercise: &Exercise) -> Vec<(String, &Text)> {
    let mut texts =
        vec![("intro".to_owned(), &exercise.intro), ("experiments.text".to_owned(), &exercise.experiments.text)];
    for (id, rule) in &exercise.method {
        texts.push((format!("method.{id}.title"), &rule.title));
        texts.extend(rule.feedback.iter().map(|text| (format!("method.{id}.feedback"), text)));
    }
    for (stage, hints) in &exercise.hints {
        texts.extend(hints.iter().enumerate().map(|(index, hint)| (format!("hints.{}.{index}", stage.name()), hint)));
    }
    for (path, question) in exercise.all_questions() {
        texts.push((format!("{path}.ask"), &question.ask));
        texts.extend(question.feedback.iter().map(|text| (format!("{path}.feedback"), text)));
        for (id, choice) in &question.choices {
            texts.push((format!("{path}.choices.{id}.text"), &choice.text));
            texts.extend(choice.feedback.iter().map(|text| (format!("{path}.choices.{id}.feedback"), text)));
        }
    }
    texts
}
