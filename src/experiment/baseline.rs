//! The two yardsticks of a network: a model that ignores its inputs, and a linear one.

use ndarray::{Array1, Array2};
use serde_json::json;

use super::{Experiment, Init, ModelKind, Part, Run, draft};
use crate::Result;
use crate::data::{Rows, Targets};
use crate::nn::{self, Activation, IsCancelled, Layer, Network, Output, Scores};

impl Experiment {
    /// The same data, split and training with no hidden layer: logistic or linear regression.
    pub fn linear(&self) -> Result<Self> {
        if self.model.kind != ModelKind::Mlp || self.model.hidden.is_empty() {
            return Ok(self.clone());
        }
        let mut linear = self.to_value();
        draft::set(&mut linear, "model.hidden", json!([]));
        // Weights that were written out belong to layers that are gone.
        draft::set(&mut linear, "model.overrides", json!([]));
        if let Init::Given(_) = self.model.init {
            draft::set(&mut linear, "model.init", json!(Init::Seeded));
        }
        Self::from_draft(&linear, self.folder())
    }
}

/// A part's scores if every row were given the training rows' majority class, or their mean.
pub(super) fn scores(run: &Run, part: Part, is_cancelled: IsCancelled) -> Option<Scores> {
    let targets = |part| run.data.dataset.rows.y.select(run.data.partitions.of(part));
    let (training, rows) =
        (targets(Part::Train), Rows { x: Array2::zeros((run.data.size(part), 1)), y: targets(part) });
    let evaluate = |weights| nn::evaluate(&constant_network(&training, weights), &rows, &run.objective, is_cancelled);
    let scores = evaluate(None)?;
    let loss = match run.objective.class_weights.as_deref() {
        _ if run.model.network().is_none() => None,
        // Under a weighted loss, the best constant is the weighted share of each class.
        Some(weights) => evaluate(Some(weights))?.loss,
        None => scores.loss,
    };
    Some(Scores { loss, ..scores })
}

/// A network with only biases, which outputs each class's share of these rows, or their mean.
fn constant_network(targets: &Targets, class_weights: Option<&[f32]>) -> Network {
    let (output, units) = Output::for_targets(targets);
    let means = match targets {
        Targets::Classes { labels, count } => {
            let mut sizes = vec![0.0; units.max(*count).max(2)];
            for &label in labels {
                sizes[label as usize] += class_weights.map_or(1.0, |weights| f64::from(weights[label as usize]));
            }
            let total: f64 = sizes.iter().sum();
            sizes[sizes.len() - units..].iter().map(|size| size / total).collect::<Vec<_>>()
        }
        Targets::Labels(values) | Targets::Quantities(values) => {
            let sums = values.columns().into_iter().map(|column| column.iter().map(|&y| f64::from(y)).sum::<f64>());
            sums.map(|sum| sum / values.nrows() as f64).collect()
        }
    };
    // A class that training never saw must not make the loss infinite.
    let log = |share: f64| libm::log(share.max(f32::EPSILON.into()));
    let bias = |mean: f64| match output {
        Output::Linear => mean as f32,
        Output::Softmax => log(mean) as f32,
        // A logit of 0 would be a yes, and a tie goes to the first class.
        Output::Sigmoid => (log(mean) - log(1.0 - mean)) as f32 - f32::MIN_POSITIVE,
    };
    let layer =
        Layer { weights: Array2::zeros((units, 1)), biases: means.into_iter().map(bias).collect::<Array1<_>>() };
    Network { layers: vec![layer], activation: Activation::Identity, output }
}
