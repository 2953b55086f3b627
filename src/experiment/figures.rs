//! A run's figures as JSON: what `neurona run --json` prints and a record keeps.

use std::sync::Arc;

use serde::Serialize;
use serde_json::{Value, json};

use super::{History, Metric, ModelKind, Part, Run, RunView};
use crate::Result;
use crate::nn::Stop;

impl Run {
    /// Why training ended, in one word.
    pub fn stop_key(&self) -> Value {
        if let Stop::Diverged { .. } = self.stop { json!("diverged") } else { json!(self.stop) }
    }
}

impl RunView {
    /// The figures of `neurona run --json`, without the history.
    pub fn figures(&self) -> Value {
        let (run, model) = (&self.run, self.model());
        let mut figures = json!({"parameters": model.parameters(), "epochs_run": run.epochs_run});
        if run.experiment.model.kind == ModelKind::Mlp {
            figures["best_epoch"] = json!(run.best_epoch);
        }
        figures["seconds"] = json!(run.seconds);
        figures["stop"] = run.stop_key();
        if let Stop::Diverged { epoch } = run.stop {
            figures["diverged_at"] = json!(epoch);
        }
        if let Some(neuron) = model.neuron() {
            figures["weights"] = json!(neuron.weights);
            figures["bias"] = json!(neuron.bias);
        }
        figures["classes"] = json!(model.classes());
        if run.experiment.data.kind.reads_files() {
            figures["rows_left_out"] = json!(run.data.left_out());
            figures["notes"] = json!(run.data.notes());
        }
        for part in self.parts() {
            figures[part.key()] = self.part_figures(part).unwrap_or_default();
        }
        figures
    }

    /// The figures and the history. A long history is written out as it goes, never built in memory.
    pub fn summary(&self) -> impl Serialize + use<> {
        #[derive(Serialize)]
        struct RunSummary {
            #[serde(flatten)]
            figures: Value,
            history: Arc<History>,
        }
        RunSummary { figures: self.figures(), history: self.run.history.clone() }
    }

    /// The baseline of every metric on a part, each under its key.
    pub fn baselines(&self, part: Part) -> Result<Value> {
        let scores = self.baseline_scores(part)?;
        self.by_metric(|metric| match metric.class() {
            Some(_) => Ok(scores.as_ref().and_then(|scores| metric.in_scores(scores))),
            None => self.try_baseline(metric, part),
        })
    }

    /// The interval of every metric on a part, each under its key.
    pub fn intervals(&self, part: Part) -> Result<Value> {
        let scores = self.try_scores(part)?;
        self.by_metric(|metric| match metric.class() {
            Some(_) => Ok(scores.as_ref().and_then(|scores| metric.interval_of_counts(scores))),
            None => self.try_interval(metric, part),
        })
    }

    fn part_figures(&self, part: Part) -> Result<Value> {
        let mut figures = json!(self.try_scores(part)?);
        for metric in Metric::BEYOND_SCORES.into_iter().filter(|metric| metric.applies_to(&self.run)) {
            figures[metric.key()] = json!(self.try_metric(metric, part)?);
        }
        figures["baseline"] = self.baselines(part)?;
        figures["interval"] = self.intervals(part)?;
        Ok(figures)
    }

    /// A map with a figure for each metric that applies, and a list for those that go by class.
    fn by_metric<T: Serialize>(&self, figure: impl Fn(Metric) -> Result<Option<T>>) -> Result<Value> {
        let mut map = json!({});
        for metric in Metric::all_for(&self.run) {
            let figure = json!(figure(metric)?);
            match &mut map[metric.key()] {
                Value::Array(by_class) => by_class.push(figure),
                entry => *entry = if metric.class().is_some() { json!([figure]) } else { figure },
            }
        }
        Ok(map)
    }
}
