//! What the student is shown of their runs.

use super::{ExerciseFlow, ExerciseState};
use crate::chart::Chart;
use crate::course::expr::{Expr, Scope};
use crate::course::view::{self, View};
use crate::experiment::TestStatus;
use crate::grade::{Check, Status, StudentExperiments};
use crate::{Problem, Result, t};

#[derive(Debug, Clone, Default)]
pub struct Outputs {
    pub runs: Vec<Chart>,
    /// Empty while the test set is sealed.
    pub test: Vec<Chart>,
    /// The rules of method that the runs break, told while there is still time to mend them.
    pub breaches: Vec<Check>,
    /// The student has yet to make their change. A first look like that is no slip, so it has no breaches.
    pub is_unvaried: bool,
}

impl ExerciseFlow<'_> {
    /// Trains the experiments that were run, or finds them in the cache.
    pub fn outputs(&self, desk: &ExerciseState) -> Result<Outputs> {
        let scope = self.grader.outputs(self.exercise, &desk.standing).map_err(|problem| desk.locate(problem))?;
        let plan = &self.exercise.experiments;
        let mut runs = Self::draw(&plan.show, &scope);
        for name in plan.runs.keys().filter(|_| plan.show.is_empty()) {
            let first = if plan.repeat.is_empty() { name.clone() } else { format!("{name}[0]") };
            runs.extend(view::report(&scope.run(&Expr::from(first))?));
        }
        let opened = plan.open_test.as_ref().filter(|_| desk.standing.test != TestStatus::Sealed);
        let test = opened.map_or_else(Vec::new, |test| Self::draw(&test.show, &scope));
        let mut breaches = self.grader.mark_method(self.exercise, &desk.work, &desk.standing)?;
        let is_unvaried = opened.is_none() && desk.standing.design.as_ref().is_ok_and(StudentExperiments::is_unvaried);
        breaches.retain(|check| check.status == Status::Wrong && !is_unvaried);
        Ok(Outputs { runs, test, breaches, is_unvaried })
    }

    /// The charts that set the question up.
    pub fn preview(&self, variant: u32) -> Result<Vec<Chart>> {
        let Some(preview) = &self.exercise.preview else { return Ok(Vec::new()) };
        let scope = self.grader.preview(self.exercise, variant, preview)?;
        let charts: Result<_> = preview.show.iter().map(|view| view.chart(&scope)).collect();
        charts.map_err(|problem| self.exercise.source.locate(problem.at_key("preview.show")))
    }

    /// A run that diverged may have nothing to show in one chart, and the others still explain why.
    pub fn draw(views: &[View], scope: &Scope) -> Vec<Chart> {
        let or_notice = |problem: Problem| Chart::notice(t!("workshop-no-chart"), problem.one_line());
        views.iter().map(|view| view.chart(scope).unwrap_or_else(or_notice)).collect()
    }
}
