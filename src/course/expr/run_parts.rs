//! The pieces of a run as expressions see them: a partition, the history, layers and rows.

use std::sync::Arc;

use minijinja::Value;
use minijinja::value::{Enumerator, Object, ObjectRepr, Serde};
use ndarray::Array2;

use super::cache::ValueCache;
use super::engine::to_error;
use crate::data::{Rows, Targets};
use crate::experiment::{History, Part, RunView};
use crate::nn::Layer;
use crate::problem;

/// The training, validation or test rows of a run, with their scores.
#[derive(Debug)]
struct PartValue {
    view: RunView,
    part: Part,
    cache: ValueCache,
}

const ROW_KEYS: [&str; 6] = ["x", "y", "logits", "probabilities", "predicted", "mistakes"];

pub(super) fn part_value(view: &RunView, part: Part) -> Value {
    Value::from_object(PartValue { view: view.clone(), part, cache: ValueCache::default() })
}

impl PartValue {
    fn scores(&self) -> Value {
        self.cache.get_or("scores", || Some(Serde(self.view.scores(self.part)).into())).unwrap_or_default()
    }

    fn by_row(&self, key: &str) -> Option<Value> {
        let (Rows { x, y }, model) = (self.view.rows(self.part)?, self.view.model());
        Some(match key {
            "x" => matrix_value(&x),
            "y" => targets_value(y),
            "logits" => rows_value(model.logits(x.view())),
            "probabilities" => rows_value(model.outputs(x.view())),
            "predicted" => targets_value(model.predict(x.view())),
            _ => {
                let pairs =
                    targets_value(y).try_iter().ok()?.zip(targets_value(model.predict(x.view())).try_iter().ok()?);
                pairs.enumerate().filter(|(_, (truth, predicted))| truth != predicted).map(|(row, _)| row).collect()
            }
        })
    }
}

impl Object for PartValue {
    fn get_value(self: &Arc<Self>, key: &Value) -> Option<Value> {
        let size = self.view.size(self.part);
        match key.as_str()? {
            "n" => Some(size.into()),
            _ if size == 0 => Some(to_error(problem!("expr-no-part", part = self.part.key())).into()),
            _ if !self.view.shows(self.part) => Some(to_error(problem!("expr-sealed")).into()),
            key if ROW_KEYS.contains(&key) => self.cache.get_or(key, || self.by_row(key)),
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
    if rows.ncols() == 1 { rows.into_iter().collect() } else { matrix_value(&rows) }
}

fn matrix_value(rows: &Array2<f32>) -> Value {
    rows.outer_iter().map(|row| Value::from(row.to_vec())).collect()
}

pub(super) fn targets_value(targets: Targets) -> Value {
    match targets {
        Targets::Classes { labels, .. } => labels.into(),
        Targets::Labels(rows) | Targets::Quantities(rows) => rows_value(rows),
    }
}

pub(super) fn layer_value(layer: &Layer) -> Value {
    Value::from_pairs([("weights", matrix_value(&layer.weights)), ("biases", layer.biases.to_vec().into())])
}
