//! One row's forward and backward pass through a tiny network, with the numbers on the diagram.

use serde::Deserialize;

use super::network::Selection;
use super::options::{choice, count};
use super::parts::no_such_row;
use crate::chart::{Chart, Diagram, Figure, Note};
use crate::course::expr::{Expr, Scope, format};
use crate::data::{Rows, subscript};
use crate::experiment::{Part, RunView};
use crate::nn::{self, Gradients, Layer, LayerValues};
use crate::{Result, problem, t};

/// In a wider layer, the numbers would cover each other.
const MAX_UNITS: usize = 4;

#[derive(Clone, Copy, PartialEq, PartialOrd, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(super) enum DataStage {
    Weights,
    Forward,
    Loss,
    Backward,
    Update,
}

impl DataStage {
    const ALL: [Self; 5] = [Self::Weights, Self::Forward, Self::Loss, Self::Backward, Self::Update];

    /// The stage that an option names or numbers.
    pub fn chosen(option: &Option<Expr>, scope: &Scope) -> Result<Option<Self>> {
        match count(option, "stage", scope) {
            Ok(number) => Ok(number.map(|number| Self::ALL[number.min(Self::ALL.len() - 1)])),
            Err(_) => choice(option, "stage", scope),
        }
    }

    fn title(self) -> String {
        match self {
            Self::Weights => t!("view-stage-weights"),
            Self::Forward => t!("view-stage-forward"),
            Self::Loss => t!("view-stage-loss"),
            Self::Backward => t!("view-stage-backward"),
            Self::Update => t!("view-stage-update"),
        }
    }
}

pub(super) struct RowTrace {
    /// The one row, as the first layer sees it.
    row: Rows,
    layers: Vec<Layer>,
    values: Vec<LayerValues>,
    /// A neuron has none.
    gradients: Option<Gradients>,
    rate: f32,
    decimals: usize,
}

impl RowTrace {
    pub fn new(run_view: &RunView, row: usize, decimals: usize) -> Result<Self> {
        let model = run_view.model();
        let layers = model.layers();
        if layers.iter().any(|layer| layer.weights.nrows().max(layer.weights.ncols()) > MAX_UNITS) {
            return Err(problem!("view-too-wide", most = MAX_UNITS).at_key("stage"));
        }
        let raw = run_view
            .pick(Part::Train, [row])
            .ok_or_else(|| no_such_row(row, run_view.size(Part::Train)).at_key("row"))?;
        let row = Rows { x: model.inputs(raw.x.view()), y: raw.y };
        let (values, gradients) = match model.network() {
            Some(network) => {
                (network.layer_values(row.x.view()), Some(nn::gradients(network, &row, &run_view.run.objective)))
            }
            None => (vec![LayerValues { z: model.logits(raw.x.view()), a: model.outputs(raw.x.view()) }], None),
        };
        Ok(Self { row, layers, values, gradients, rate: run_view.run.experiment.train.learning_rate as f32, decimals })
    }

    pub fn chart(&self, stage: DataStage, mut diagram: Diagram, selection: Option<Selection>) -> Result<Chart> {
        if stage > DataStage::Forward && self.gradients.is_none() {
            return Err(problem!("view-no-gradient").at_key("stage"));
        }
        let focus = selection.unwrap_or(Selection { layer: self.layers.len() - 1, unit: 0, input: None });
        let weight = (focus.layer, focus.unit, focus.input.unwrap_or(0));
        self.number_units(stage, &mut diagram);
        for edge in &mut diagram.edges {
            let place = (edge.column, edge.to, edge.from);
            edge.weight = match stage {
                DataStage::Backward => self.gradient(place),
                DataStage::Update => edge.weight - self.rate * self.gradient(place),
                _ => edge.weight,
            };
            edge.label = Some(self.number(edge.weight));
            edge.is_selected |= stage >= DataStage::Backward && place == weight;
        }
        let note = self.arithmetic(stage, weight).map(Note::Reading);
        Ok(Chart::new(stage.title(), Figure::Diagram(diagram)).with(note))
    }

    fn number(&self, value: f32) -> String {
        format::fixed(value.into(), self.decimals)
    }

    /// A number to multiply or subtract, in brackets if it is negative.
    fn term(&self, value: f32) -> String {
        let number = self.number(value);
        if number.starts_with('−') { format!("({number})") } else { number }
    }

    /// What a unit of a column passes on.
    fn output(&self, column: usize, unit: usize) -> f32 {
        column.checked_sub(1).map_or(&self.row.x, |layer| &self.values[layer].a)[(0, unit)]
    }

    fn delta(&self, layer: usize, unit: usize) -> f32 {
        self.gradients.as_ref().map_or(0.0, |gradients| gradients.deltas[layer][(0, unit)])
    }

    fn gradient(&self, (layer, unit, input): (usize, usize, usize)) -> f32 {
        self.gradients.as_ref().map_or(0.0, |gradients| gradients.layers[layer].weights[(unit, input)])
    }

    /// Every stage gives each unit the same space, so that the diagram holds still from one to the next.
    fn number_units(&self, stage: DataStage, diagram: &mut Diagram) {
        let (width, mut hidden) = (self.decimals.min(15) + 3, 1..);
        let detail = |name: &str, value: f32| format!("{name} {:>width$}", self.number(value));
        for (index, column) in diagram.columns.iter_mut().enumerate() {
            column.heading.clear();
            for (unit, drawn) in column.units.iter_mut().enumerate() {
                drawn.value = Some(self.number(self.output(index, unit)));
                drawn.details = vec![String::new(); 2];
                let Some(layer) = index.checked_sub(1) else { continue };
                if drawn.name.is_empty() {
                    drawn.name = format!("h{}", subscript(hidden.next().unwrap_or_default()));
                }
                let (bias, z) = (self.layers[layer].biases[unit], self.values[layer].z[(0, unit)]);
                drawn.details = match stage {
                    DataStage::Weights => vec![detail("b", bias), String::new()],
                    DataStage::Forward | DataStage::Loss => vec![detail("b", bias), detail("z", z)],
                    DataStage::Backward => vec![detail("δ", self.delta(layer, unit)), String::new()],
                    DataStage::Update => vec![detail("b", bias - self.rate * self.delta(layer, unit)), String::new()],
                };
                if matches!(stage, DataStage::Weights | DataStage::Update) {
                    drawn.value = Some("?".to_owned());
                }
            }
        }
    }

    /// The stage's sum, worked out for one unit or one weight.
    fn arithmetic(&self, stage: DataStage, place @ (layer, unit, input): (usize, usize, usize)) -> Option<String> {
        let (weights, gradient) = (self.layers[layer].weights.row(unit), self.gradient(place));
        Some(match stage {
            DataStage::Weights => return None,
            DataStage::Forward => {
                let products = weights
                    .iter()
                    .zip(0..)
                    .map(|(weight, input)| format!("{}×{}", self.term(*weight), self.term(self.output(layer, input))));
                let terms: Vec<_> = products.chain([self.term(self.layers[layer].biases[unit])]).collect();
                format!("z = {} =\u{a0}{}", terms.join(" + "), self.number(self.values[layer].z[(0, unit)]))
            }
            DataStage::Loss => {
                let outputs: Vec<_> = self.values.last()?.a.iter().map(|output| self.number(*output)).collect();
                let targets: Vec<_> =
                    self.row.y.to_matrix().iter().map(|target| format::natural((*target).into())).collect();
                let loss = format::fixed(self.gradients.as_ref()?.loss, self.decimals.saturating_add(1));
                format!("ŷ = {}   y = {}   L = {loss}", outputs.join(", "), targets.join(", "))
            }
            DataStage::Backward => {
                let (delta, input) = (self.term(self.delta(layer, unit)), self.term(self.output(layer, input)));
                format!("∂L/∂w = δ × {} = {delta}×{input} =\u{a0}{}", t!("view-input"), self.number(gradient))
            }
            DataStage::Update => {
                let (rate, after) =
                    (format::natural(self.rate.into()), self.number(weights[input] - self.rate * gradient));
                format!("w ← {} − {rate}×{} =\u{a0}{after}", self.number(weights[input]), self.term(gradient))
            }
        })
    }
}
