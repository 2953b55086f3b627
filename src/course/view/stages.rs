//! One row's way through a tiny network and back, with the numbers on the diagram.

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
const MOST_UNITS: usize = 4;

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
    pub fn new(moment: &RunView, row: usize, decimals: usize) -> Result<Self> {
        let model = moment.model();
        let layers = model.layers();
        if layers.iter().any(|layer| layer.weights.nrows().max(layer.weights.ncols()) > MOST_UNITS) {
            return Err(problem!("view-too-wide", most = MOST_UNITS).at_key("stage"));
        }
        let raw =
            moment.pick(Part::Train, [row]).ok_or_else(|| no_such_row(row, moment.size(Part::Train)).at_key("row"))?;
        let row = Rows { x: model.inputs(raw.x.view()), y: raw.y };
        let (values, gradients) = match model.network() {
            Some(network) => {
                (network.layer_values(row.x.view()), Some(nn::gradients(network, &row, &moment.run.objective)))
            }
            None => (vec![LayerValues { z: model.logits(raw.x.view()), a: model.outputs(raw.x.view()) }], None),
        };
        Ok(Self { row, layers, values, gradients, rate: moment.run.experiment.train.learning_rate as f32, decimals })
    }

    pub fn chart(&self, stage: DataStage, mut diagram: Diagram, selection: Option<Selection>) -> Result<Chart> {
        if stage > DataStage::Forward && self.gradients.is_none() {
            return Err(problem!("view-no-gradient").at_key("stage"));
        }
        let focus = selection.unwrap_or(Selection { layer: self.layers.len() - 1, unit: 0, input: None });
        let weight = (focus.layer, focus.unit, focus.input.unwrap_or(0));
        self.number_units(stage, &mut diagram);
        for link in &mut diagram.links {
            let place = (link.column, link.to, link.from);
            link.weight = match stage {
                DataStage::Backward => self.slope(place),
                DataStage::Update => link.weight - self.rate * self.slope(place),
                _ => link.weight,
            };
            link.label = Some(self.figure(link.weight));
            link.is_chosen |= stage >= DataStage::Backward && place == weight;
        }
        let note = self.arithmetic(stage, weight).map(Note::Reading);
        Ok(Chart::new(stage.title(), Figure::Diagram(diagram)).with(note))
    }

    fn figure(&self, value: f32) -> String {
        format::fixed(value.into(), self.decimals)
    }

    /// A figure to multiply or subtract, in brackets if it is negative.
    fn term(&self, value: f32) -> String {
        let figure = self.figure(value);
        if figure.starts_with('−') { format!("({figure})") } else { figure }
    }

    /// What a unit of a column passes on.
    fn output(&self, column: usize, unit: usize) -> f32 {
        column.checked_sub(1).map_or(&self.row.x, |layer| &self.values[layer].a)[(0, unit)]
    }

    fn delta(&self, layer: usize, unit: usize) -> f32 {
        self.gradients.as_ref().map_or(0.0, |gradients| gradients.deltas[layer][(0, unit)])
    }

    fn slope(&self, (layer, unit, input): (usize, usize, usize)) -> f32 {
        self.gradients.as_ref().map_or(0.0, |gradients| gradients.layers[layer].weights[(unit, input)])
    }

    /// Every stage gives each unit the same room, so that the diagram holds still from one to the next.
    fn number_units(&self, stage: DataStage, diagram: &mut Diagram) {
        let (width, mut hidden) = (self.decimals.min(15) + 3, 1..);
        let detail = |name: &str, value: f32| format!("{name} {:>width$}", self.figure(value));
        for (index, column) in diagram.columns.iter_mut().enumerate() {
            column.heading.clear();
            for (unit, drawn) in column.units.iter_mut().enumerate() {
                drawn.value = Some(self.figure(self.output(index, unit)));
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
        let (weights, slope) = (self.layers[layer].weights.row(unit), self.slope(place));
        Some(match stage {
            DataStage::Weights => return None,
            DataStage::Forward => {
                let products = weights
                    .iter()
                    .zip(0..)
                    .map(|(weight, input)| format!("{}×{}", self.term(*weight), self.term(self.output(layer, input))));
                let terms: Vec<_> = products.chain([self.term(self.layers[layer].biases[unit])]).collect();
                format!("z = {} =\u{a0}{}", terms.join(" + "), self.figure(self.values[layer].z[(0, unit)]))
            }
            DataStage::Loss => {
                let outputs: Vec<_> = self.values.last()?.a.iter().map(|output| self.figure(*output)).collect();
                let targets: Vec<_> =
                    self.row.y.to_matrix().iter().map(|target| format::natural((*target).into())).collect();
                let loss = format::fixed(self.gradients.as_ref()?.loss, self.decimals.saturating_add(1));
                format!("ŷ = {}   y = {}   L = {loss}", outputs.join(", "), targets.join(", "))
            }
            DataStage::Backward => {
                let (delta, input) = (self.term(self.delta(layer, unit)), self.term(self.output(layer, input)));
                format!("∂L/∂w = δ × {} = {delta}×{input} =\u{a0}{}", t!("view-input"), self.figure(slope))
            }
            DataStage::Update => {
                let (rate, after) =
                    (format::natural(self.rate.into()), self.figure(weights[input] - self.rate * slope));
                format!("w ← {} − {rate}×{} =\u{a0}{after}", self.figure(weights[input]), self.term(slope))
            }
        })
    }
}
