//! Trains a design's experiments, side by side, and names the runs for expressions.

use std::sync::Arc;

use super::{Grader, StudentExperiments};
use crate::Result;
use crate::base::parallel::on_all_cores;
use crate::course::{exercise::Exercise, exercise::Preview, expr::Scope, expr::Value};
use crate::experiment::{Experiment, Run, RunView, TestStatus};

impl Grader<'_> {
    /// A scope with each run by its name, and all of them in `runs`.
    pub(super) fn replay(
        &self,
        exercise: &Exercise,
        design: &StudentExperiments,
        test: TestStatus,
        mut scope: Scope,
    ) -> Result<Scope> {
        let experiments: Vec<_> = design.experiments().collect();
        let mut runs = self.train(&experiments)?.into_iter();
        let mut by_name = Vec::new();
        for (name, repeats) in &design.runs {
            let mut views = runs.by_ref().take(repeats.len()).map(|run| Value::from(RunView::new(run, test)));
            let is_repeated = !exercise.experiments.repeat.is_empty();
            let value = if is_repeated { views.collect() } else { views.next().unwrap_or_default() };
            scope.set_value(name, value.clone());
            by_name.push((name.clone(), value));
        }
        scope.set_value("runs", Value::from_pairs(by_name));
        Ok(scope)
    }

    /// The variant's values, and the run that is shown before the hypothesis.
    pub fn preview(&self, exercise: &Exercise, variant: u32, preview: &Preview) -> Result<Scope> {
        let run = self.cache.run(&self.experiment_builder(exercise, variant).preview(preview)?, self.control)?;
        let mut scope = exercise.scope(variant);
        scope.set_run("preview", RunView::new(run, TestStatus::Sealed));
        Ok(scope)
    }

    fn train(&self, experiments: &[&Experiment]) -> Result<Vec<Arc<Run>>> {
        let train = |experiment: &&Experiment| self.cache.run(experiment, self.control);
        // Most of a class finds its runs in the cache, and starting threads would take longer than that.
        match experiments.iter().filter(|experiment| self.cache.peek(experiment).is_none()).count() {
            0 | 1 => experiments.iter().map(train).collect(),
            _ => on_all_cores(experiments, train).into_iter().collect(),
        }
    }
}
