//! What the student is shown of their runs.

use super::{ExerciseFiles, ExerciseState};
use crate::chart::Chart;
use crate::course::{expr::Expr, expr::Scope, view, view::View};
use crate::experiment::TestStatus;
use crate::grade::{Answers, AttemptStatus, Check, CheckStatus};
use crate::{Problem, Result, t};

#[derive(Debug, Clone, Default)]
pub struct Outputs {
    pub runs: Vec<Chart>,
    /// Empty while the test set is sealed.
    pub test: Vec<Chart>,
    /// The rules of method that the runs break, told while there is still time to mend them.
    pub breaches: Vec<Check>,
}

#[derive(Debug, Clone, Default)]
pub struct ExerciseCharts {
    /// Of the variant's values.
    pub givens: Vec<Chart>,
    /// Of the run that sets the question up.
    pub preview: Vec<Chart>,
    /// Once the student's own runs are trained.
    pub outputs: Option<Result<Outputs>>,
}

/// Everything that the charts depend on, but for the language.
#[derive(Clone, PartialEq)]
pub(super) struct ChartKey(u32, Option<Answers>, TestStatus);

impl ChartKey {
    pub fn of(status: &AttemptStatus) -> Self {
        let design = status.design.as_ref().ok().filter(|_| status.has_run);
        Self(status.variant, design.map(|design| design.settings.clone()), status.test)
    }
}

impl ExerciseFiles<'_> {
    pub fn charts(&self, state: &ExerciseState) -> ExerciseCharts {
        ExerciseCharts { outputs: state.status.has_run.then(|| self.outputs(state)), ..self.given_charts(state) }
    }

    /// The charts that do not depend on the student's runs.
    pub fn given_charts(&self, state: &ExerciseState) -> ExerciseCharts {
        let givens = Self::draw(&self.exercise.show, &self.exercise.scope(state.status.variant));
        let preview = self.preview(state.status.variant).unwrap_or_else(|problem| vec![no_chart(problem)]);
        ExerciseCharts { givens, preview, outputs: None }
    }

    /// Trains the experiments that were run, or finds them in the cache.
    pub fn outputs(&self, state: &ExerciseState) -> Result<Outputs> {
        let scope = self.grader.outputs(self.exercise, &state.status).map_err(|problem| state.locate(problem))?;
        let plan = &self.exercise.experiments;
        let mut runs = Self::draw(&plan.show, &scope);
        for name in plan.runs.keys().filter(|_| plan.show.is_empty()) {
            let first = if plan.repeat.is_empty() { name.clone() } else { format!("{name}[0]") };
            runs.extend(view::titled_report(plan.title(name), &scope.run(&Expr::from(first))?));
        }
        let opened = plan.open_test.as_ref().filter(|_| state.status.test != TestStatus::Sealed);
        let test = opened.map_or_else(Vec::new, |test| Self::draw(&test.show, &scope));
        let mut breaches = self.grader.mark_method(self.exercise, &state.work, &state.status)?;
        breaches.retain(|check| check.status == CheckStatus::Wrong && !state.is_unvaried());
        Ok(Outputs { runs, test, breaches })
    }

    /// The charts that set the question up.
    pub fn preview(&self, variant: u32) -> Result<Vec<Chart>> {
        let Some(preview) = &self.exercise.preview else { return Ok(Vec::new()) };
        let scope = self.grader.preview(self.exercise, variant, preview)?;
        let charts: Result<_> = preview.show.iter().map(|view| view.chart(&scope)).collect();
        charts.map_err(|problem| self.exercise.source.locate(problem.at_key("preview.show")))
    }

    /// A run that diverged may have nothing to show in one chart, and the others still explain why.
    fn draw(views: &[View], scope: &Scope) -> Vec<Chart> {
        views.iter().map(|view| view.chart(scope).unwrap_or_else(no_chart)).collect()
    }
}

fn no_chart(problem: Problem) -> Chart {
    Chart::notice(t!("workshop-no-chart"), problem.one_line())
}
