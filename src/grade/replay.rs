//! Trains a design's experiments, side by side, and names the runs for expressions.

use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::{Arc, LazyLock, OnceLock};
use std::thread;

use super::{Design, Grader};
use crate::Result;
use crate::course::exercise::{Exercise, Preview};
use crate::experiment::{Experiment, Moment, Run, Seal};
use crate::expr::{Scope, Value};
use crate::i18n::{in_language, language};

static CORES: LazyLock<usize> = LazyLock::new(|| thread::available_parallelism().map_or(1, usize::from));

impl Grader<'_> {
    /// A scope with each run by its name, and all of them in `runs`.
    pub(super) fn replay(&self, exercise: &Exercise, design: &Design, test: Seal, mut scope: Scope) -> Result<Scope> {
        let experiments: Vec<_> = design.experiments().collect();
        let mut runs = self.train(&experiments)?.into_iter();
        let mut by_name = Vec::new();
        for (name, repeats) in &design.runs {
            let mut moments = runs.by_ref().take(repeats.len()).map(|run| Value::from(Moment::new(run, test)));
            let is_repeated = !exercise.experiments.repeat.is_empty();
            let value = if is_repeated { moments.collect() } else { moments.next().unwrap_or_default() };
            scope.set_value(name, value.clone());
            by_name.push((name.clone(), value));
        }
        scope.set_value("runs", Value::from_pairs(by_name));
        Ok(scope)
    }

    /// The variant's values, and the run that is shown before the hypothesis.
    pub fn preview(&self, exercise: &Exercise, variant: u32, preview: &Preview) -> Result<Scope> {
        let run = self.cache.run(&self.blueprint(exercise, variant).preview(preview)?, self.control)?;
        let mut scope = exercise.scope(variant);
        scope.set_run("preview", Moment::new(run, Seal::Sealed));
        Ok(scope)
    }

    /// On threads of its own, since a pool's worker that waits on the cache could hold up the very run it waits for.
    fn train(&self, experiments: &[&Experiment]) -> Result<Vec<Arc<Run>>> {
        let language = language();
        let train = |experiment: &Experiment| in_language(language, || self.cache.run(experiment, self.control));
        let runs: Vec<_> = experiments.iter().map(|experiment| (*experiment, OnceLock::new())).collect();
        let next = AtomicUsize::new(0);
        let take_turns = || {
            while let Some((experiment, run)) = runs.get(next.fetch_add(1, Ordering::Relaxed)) {
                run.get_or_init(|| train(experiment));
            }
        };
        let untrained = experiments.iter().filter(|experiment| self.cache.peek(experiment).is_none()).count();
        thread::scope(|threads| {
            for _ in 1..untrained.min(*CORES) {
                // Without another thread, this one does it all.
                let _ = thread::Builder::new().spawn_scoped(threads, take_turns);
            }
            take_turns();
        });
        runs.into_iter().filter_map(|(_, run)| run.into_inner()).collect()
    }
}
