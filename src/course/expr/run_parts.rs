//! The pieces of a run as expressions see them: a partition, the history, layers and rows.

use std::sync::{Arc, OnceLock};

use minijinja::Value;
use minijinja::value::{Enumerator, Object, ObjectRepr, Serde};
use ndarray::Array2;

use super::engine::carry;
use super::memo::ValueCache;
use crate::data::{Rows, Targets};
use crate::experiment::{History, Part, RunView};
use crate::nn::{Layer, Neuron, perceptron};
use crate::problem;

/// The training, validation or test rows of a run, with their scores.
#[derive(Debug)]
pub(super) struct PartValue {
    moment: RunView,
    part: Part,
    scores: OnceLock<Value>,
    rows: ValueCache,
}

const ROW_KEYS: [&str; 6] = ["x", "y", "logits", "probabilities", "predicted", "mistakes"];

impl PartValue {
    pub fn new(moment: RunView, part: Part) -> Self {
        Self { moment, part, scores: OnceLock::new(), rows: ValueCache::default() }
    }

    fn scores(&self) -> &Value {
        self.scores.get_or_init(|| Serde(self.moment.scores(self.part)).into())
    }

    fn by_row(&self, key: &str) -> Option<Value> {
        let (Rows { x, y }, model) = (self.moment.rows(self.part)?, self.moment.model());
        Some(match key {
            "x" => x.outer_iter().map(|row| Value::from(row.to_vec())).collect(),
            "y" => targets_value(y),
            "logits" => rows_value(model.logits(x.view())),
            "probabilities" => rows_value(model.outputs(x.view())),
            "predicted" => targets_value(model.predict(x.view())),
            _ => {
                let pairs =
                    targets_value(y).try_iter().ok()?.zip(targets_value(model.predict(x.view())).try_iter().ok()?);
                pairs.enumerate().filter(|(_, (truth, said))| truth != said).map(|(row, _)| row).collect()
            }
        })
    }
}

impl Object for PartValue {
    fn get_value(self: &Arc<Self>, key: &Value) -> Option<Value> {
        let size = self.moment.size(self.part);
        match key.as_str()? {
            "n" => Some(size.into()),
            _ if size == 0 => Some(carry(problem!("expr-no-part", part = self.part.key())).into()),
            _ if !self.moment.shows(self.part) => Some(carry(problem!("expr-sealed")).into()),
            key if ROW_KEYS.contains(&key) => self.rows.get_or(key, || self.by_row(key)),
            key => self.scores().get_attr(key).ok().filter(|score| !score.is_undefined()),
        }
    }

    fn enumerate(self: &Arc<Self>) -> Enumerator {
        Enumerator::Values(self.scores().try_iter().into_iter().flatten().chain(ROW_KEYS.map(Value::from)).collect())
    }
}

/// The history, converted an epoch at a time since it can be long.
#[derive(Debug)]
pub(super) struct HistoryValue(pub Arc<History>);

impl Object for HistoryValue {
    fn repr(self: &Arc<Self>) -> ObjectRepr {
        ObjectRepr::Seq
    }

    fn get_value(self: &Arc<Self>, key: &Value) -> Option<Value> {
        match &*self.0 {
            History::Network(epochs) => epochs.get(key.as_usize()?).map(|epoch| Serde(epoch).into()),
            History::Perceptron(passes) => passes.get(key.as_usize()?).map(|pass| Serde(pass).into()),
        }
    }

    fn enumerate(self: &Arc<Self>) -> Enumerator {
        Enumerator::Seq(self.0.len())
    }
}

/// A list for each row or, where rows have one column, just its number.
pub(super) fn rows_value(rows: Array2<f32>) -> Value {
    if rows.ncols() == 1 {
        rows.into_iter().collect()
    } else {
        rows.outer_iter().map(|row| Value::from(row.to_vec())).collect()
    }
}

pub(super) fn targets_value(targets: Targets) -> Value {
    match targets {
        Targets::Classes { labels, .. } => labels.into(),
        Targets::Labels(rows) | Targets::Quantities(rows) => rows_value(rows),
    }
}

pub(super) fn layer_value(layer: &Layer) -> Value {
    let weights: Value = layer.weights.outer_iter().map(|unit| Value::from(unit.to_vec())).collect();
    Value::from_pairs([("weights", weights), ("biases", layer.biases.to_vec().into())])
}

pub(super) fn step_value(step: &perceptron::PerceptronStep) -> Value {
    let neuron = |neuron: &Neuron| {
        Value::from_pairs([("weights", Value::from(neuron.weights.clone())), ("bias", neuron.bias.into())])
    };
    Value::from_pairs([
        ("row", Value::from(step.row)),
        ("x", step.x.clone().into()),
        ("y", step.y.into()),
        ("z", step.z.into()),
        ("predicted", step.predicted.into()),
        ("error", step.error.into()),
        ("before", neuron(&step.before)),
        ("after", neuron(&step.after)),
    ])
}
