//! What the smallest window cuts off.

use std::sync::Arc;

use ratatui::layout::Size;

use super::Linter;
use crate::base::i18n::{Language, in_language};
use crate::course::{Course, exercise::Exercise};
use crate::grade::StudentWork;
use crate::study::lesson::{RunSource, Scene, StepKnobs};
use crate::study::store::Store;
use crate::teach::author::solved_store::solved_store;
use crate::{Problem, Result, problem};

/// The smallest window in which everything must show whole.
const WINDOW: Size = Size { width: 80, height: 24 };

/// The worst that does not fit, before the question is answered or after.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct CutOff {
    /// Lines of text that have to be scrolled to.
    pub lines: usize,
    /// Whether that is once the question is settled.
    pub when_settled: bool,
    pub charts: bool,
}

/// Lays pages out as the full screen would, in this thread's language.
pub trait WindowFit: Sync {
    fn step(&self, scene: &Scene, step_knobs: &StepKnobs, window: Size) -> Result<CutOff>;

    /// The key of each page that is cut off for a student whose finished work is in `store`.
    fn exercise(
        &self,
        course: &Arc<Course>,
        exercise: &Exercise,
        student: &str,
        store: &Store,
        runs: &RunSource,
        window: Size,
    ) -> Result<Vec<(String, CutOff)>>;
}

impl Linter<'_> {
    pub(super) fn step_overflow(&self, scene: &Scene, step_knobs: &StepKnobs) -> Vec<Problem> {
        let has_revealed_text = scene.step().reveal.as_ref().is_some_and(|reveal| reveal.text.is_some());
        self.in_each_language(&scene.lesson().source, |language| {
            match laid_out_in(language, || self.fit.step(scene, step_knobs, WINDOW)) {
                Ok(cut) => {
                    let key = if cut.when_settled && has_revealed_text { "reveal.text" } else { "text" };
                    let text = text_cut(cut, language).map(|problem| scene.locate(key, problem));
                    text.into_iter()
                        .chain(charts_cut(cut, language).map(|problem| scene.locate("show", problem)))
                        .collect()
                }
                Err(problem) => vec![problem],
            }
        })
    }

    pub(super) fn exercise_overflow(
        &self,
        exercise: &Exercise,
        student: &str,
        solved: &StudentWork,
    ) -> Result<Vec<Problem>> {
        let store = solved_store(&self.course, self.run_source, exercise, Some(student), solved)?;
        let on_page = |(key, cut): (String, CutOff), language| {
            let problems = text_cut(cut, language).into_iter().chain(charts_cut(cut, language));
            problems.map(move |problem| exercise.source.locate(problem.at_key(&key)))
        };
        Ok(self.in_each_language(&exercise.source, |language| {
            match laid_out_in(language, || {
                self.fit.exercise(&self.course, exercise, student, &store, self.run_source, WINDOW)
            }) {
                Ok(pages) => pages.into_iter().flat_map(|page| on_page(page, language)).collect(),
                Err(problem) => vec![problem],
            }
        }))
    }
}

/// The interface's own words take room too. A fault is met again without them, to be told in the author's.
fn laid_out_in<T>(language: Language, measure: impl Fn() -> Result<T>) -> Result<T> {
    in_language(language, &measure).map_err(|foreign| measure().err().unwrap_or(foreign))
}

fn text_cut(cut: CutOff, language: Language) -> Option<Problem> {
    let language = language.code();
    match cut.lines {
        0 => None,
        lines if cut.when_settled => Some(problem!("lint-text-cut-settled", lines = lines, language = language)),
        lines => Some(problem!("lint-text-cut", lines = lines, language = language)),
    }
}

fn charts_cut(cut: CutOff, language: Language) -> Option<Problem> {
    cut.charts.then(|| problem!("lint-charts-cut", language = language.code()))
}
