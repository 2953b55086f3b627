//! Setting one weight by hand.

use serde_json::json;

use super::LabExperiment;
use crate::Result;
use crate::experiment::{Experiment, GivenLayer, Init, Override, RunView};
use crate::nn::Layer;

/// A larger network is not written out in an experiment, so only its starting weights can be set.
const MOST_WRITTEN_OUT: usize = 2000;

/// One weight, or with no `input` a bias. All count from 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Connection {
    pub layer: usize,
    pub unit: usize,
    pub input: Option<usize>,
}

/// The weights that an edit starts from: those on screen, which then become the start of training.
#[derive(Clone, Debug)]
pub struct EditableWeights {
    experiment: Experiment,
    epoch: usize,
    layers: Vec<Layer>,
}

impl Connection {
    fn holding(self, value: f64) -> Override {
        Override { layer: self.layer + 1, unit: self.unit + 1, input: self.input.map(|input| input + 1), value }
    }

    fn is_set_by(self, change: &Override) -> bool {
        self.holding(change.value) == *change
    }
}

impl EditableWeights {
    pub fn of(view: &RunView) -> Self {
        let run = &view.run;
        let epoch = if run.model.parameters() <= MOST_WRITTEN_OUT { view.epoch_shown() } else { 0 };
        Self { experiment: run.experiment.clone(), epoch, layers: run.start_like(epoch) }
    }

    /// The epoch whose weights an edit would carry over, unless they are the starting ones already.
    pub fn carried_epoch(&self, design: &LabExperiment) -> Option<usize> {
        Some(self.epoch).filter(|epoch| *epoch > 0 && self.experiment == design.experiment)
    }

    pub fn value(&self, design: &LabExperiment, connection: Connection) -> Option<f64> {
        // The design may be an edit ahead of the run on screen.
        let edited = design.experiment.model.overrides.iter().rfind(|change| connection.is_set_by(change));
        if let (Some(change), None) = (edited, self.carried_epoch(design)) {
            return Some(change.value);
        }
        let Layer { weights, biases } = self.layers.get(connection.layer)?;
        let unit = connection.unit;
        connection.input.map_or(biases.get(unit), |input| weights.get((unit, input))).map(shortest)
    }

    pub fn set(&self, design: &LabExperiment, connection: Connection, value: f64) -> Result<LabExperiment> {
        let change = connection.holding(value);
        if self.carried_epoch(design).is_some() {
            let start = Init::Given(self.layers.iter().map(written_out).collect());
            return design.with("model.init", json!(start))?.with("model.overrides", json!([change]));
        }
        let others = design.experiment.model.overrides.iter().filter(|other| !connection.is_set_by(other));
        design.with("model.overrides", json!(others.chain([&change]).collect::<Vec<_>>()))
    }
}

fn written_out(layer: &Layer) -> GivenLayer {
    GivenLayer {
        weights: layer.weights.outer_iter().map(|unit| unit.iter().map(shortest).collect()).collect(),
        biases: layer.biases.iter().map(shortest).collect(),
    }
}

/// With no more digits than it takes to get the same weight back.
fn shortest(weight: &f32) -> f64 {
    weight.to_string().parse().unwrap_or_default()
}
