//! The pieces of a run as expressions see them: the history, layers and rows.

use std::sync::Arc;

use minijinja::Value;
use minijinja::value::{Enumerator, Object, ObjectRepr, Serde};
use ndarray::Array2;

use crate::data::Targets;
use crate::experiment::History;
use crate::nn::Layer;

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

pub(super) fn matrix_value(rows: &Array2<f32>) -> Value {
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
