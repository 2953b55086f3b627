//! `network`: the units and their weights.

use schemars::JsonSchema;
use serde::Deserialize;

use super::options::{count, options, ordinal, run, value};
use super::parts::at_epoch;
use super::plane::{Plane, heatmap};
use super::row_trace::{DataStage, RowTrace};
use super::units::{COARSE, unit_heatmap};
use crate::base::i18n::printable;
use crate::chart::{
    Axis, Bar, Bars, Chart, Diagram, DiagramLayer, Edge, Figure, Heatmap, Node, Note, Shading, Spacing, WeightMatrices,
};
use crate::course::expr::{Expr, Scope, format};
use crate::data::subscript;
use crate::experiment::{Model, RunView};
use crate::nn::{Activation, Layer, Output};
use crate::{Result, t};

/// Between larger layers, lines would be a tangle.
const MAX_UNITS: usize = 16;
const MAX_BARS: usize = 12;

options! {
    /// The units and their weights.
    NetworkView of a run {
        /// A unit, or one of its weights, to highlight and write out.
        select: Option<Select>,
        /// `false` draws no maps at the units.
        maps: Option<Expr>,
        /// The maps' two columns, by name or from 1.
        features: Option<Expr>,
        /// Writes the numbers on a tiny network: `weights`, `forward`, `loss`, `backward` or `update`, or 0 to 4.
        stage: Option<Expr>,
        /// The training row that goes through it, from 0.
        row: Option<Expr>,
        /// Of the numbers; 2 by default.
        decimals: Option<usize>,
    }
}

/// A unit, or with `input` one of its weights. All count from 1.
#[derive(Clone, Debug, PartialEq, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Select {
    pub layer: Option<Expr>,
    pub unit: Option<Expr>,
    pub input: Option<Expr>,
}

/// What [`Select`] picks, counted from 0.
#[derive(Clone, Copy, PartialEq)]
pub(super) struct Selection {
    pub layer: usize,
    pub unit: usize,
    pub input: Option<usize>,
}

impl Select {
    fn among(&self, layers: &[Layer], scope: &Scope) -> Result<Option<Selection>> {
        let Some(layer) = ordinal(&self.layer, "layer", layers.len(), scope)? else { return Ok(None) };
        let (units, inputs) = layers[layer].weights.dim();
        let unit = ordinal(&self.unit, "unit", units, scope)?.unwrap_or(0);
        Ok(Some(Selection { layer, unit, input: ordinal(&self.input, "input", inputs, scope)? }))
    }
}

impl NetworkView {
    pub(super) fn build(&self, scope: &Scope) -> Result<Chart> {
        let run_view = run(&self.run, scope)?;
        let (model, layers) = (run_view.model(), run_view.model().layers());
        let selection = self.select.as_ref().map(|select| select.among(&layers, scope));
        let selection = selection.transpose().map_err(|problem| problem.at_key("select"))?.flatten();
        if let Some(stage) = DataStage::chosen(&self.stage, scope)? {
            let row = count(&self.row, "row", scope)?.or(run_view.step().map(|step| step.row)).unwrap_or(0);
            return RowTrace::new(&run_view, row, self.decimals.unwrap_or(2))?.chart(
                stage,
                diagram(&model, &layers, selection),
                selection,
            );
        }
        let mut cut = None;
        let figure = match &layers[..] {
            _ if widths(&layers).all(|width| width <= MAX_UNITS) => {
                let mut diagram = diagram(&model, &layers, selection);
                if value(&self.maps, "maps", scope)?.unwrap_or(model.width() == 2 || self.features.is_some()) {
                    add_maps(&mut diagram, &run_view, &Plane::new(&run_view, &self.features, scope)?);
                }
                Figure::Diagram(diagram)
            }
            [only] if only.biases.len() == 1 && model.schema().image.is_none() => {
                cut = Some(Note::Aside(t!("chart-largest-weights", drawn = MAX_BARS, all = only.weights.len())));
                Figure::Bars(largest_weights(&model, only, selection))
            }
            _ => Figure::Weights(matrices(&model, &layers, selection)),
        };
        let reading = selection.map(|Selection { layer, unit, input }| {
            let written = |value: f32| format::fixed(value.into(), self.decimals.unwrap_or(3));
            let place = t!("view-unit", unit = unit + 1, layer = layer + 1);
            Note::Reading(match input {
                Some(input) => {
                    format!("{place}: w{} = {}", subscript(input + 1), written(layers[layer].weights[(unit, input)]))
                }
                None => format!("{place}: b = {}", written(layers[layer].biases[unit])),
            })
        });
        Ok(Chart::new(at_epoch(&t!("view-network"), &run_view), figure).with(cut).with(reading))
    }
}

/// The number of inputs, then of units in each layer.
fn widths(layers: &[Layer]) -> impl Iterator<Item = usize> {
    layers.iter().take(1).map(|layer| layer.weights.ncols()).chain(layers.iter().map(|layer| layer.biases.len()))
}

fn input_names(model: &Model) -> Vec<String> {
    model.preprocessor.input_names().iter().map(|name| printable(name).into_owned()).collect()
}

fn matrices(model: &Model, layers: &[Layer], selection: Option<Selection>) -> WeightMatrices {
    WeightMatrices {
        layers: layers.iter().map(|layer| layer.weights.t().to_owned()).collect(),
        inputs: if model.schema().image.is_some() { Vec::new() } else { input_names(model) },
        selected: selection.and_then(|Selection { layer, unit, input }| Some([layer, input?, unit])),
    }
}

/// A lone unit's largest weights by name, and the selected one.
fn largest_weights(model: &Model, layer: &Layer, selection: Option<Selection>) -> Bars {
    let (names, selected) = (input_names(model), chosen_unit(selection, 0));
    let mut weights: Vec<_> = layer.weights.iter().map(|weight| f64::from(*weight)).enumerate().collect();
    weights.sort_by(|a, b| b.1.abs().total_cmp(&a.1.abs()));
    let smaller = weights.split_off(MAX_BARS.min(weights.len()));
    weights.extend(smaller.into_iter().find(|(input, _)| Some(*input) == selected));
    let bar =
        |&(input, value): &(usize, f64)| Bar { label: names[input].clone(), value, text: format::fixed(value, 2) };
    Bars {
        bars: weights.iter().map(bar).collect(),
        axis: Axis::spanning("", weights.iter().flat_map(|&(_, weight)| [weight, -weight]), Spacing::Even),
        highlight: weights.iter().position(|(input, _)| Some(*input) == selected),
    }
}

fn chosen_unit(selection: Option<Selection>, column: usize) -> Option<usize> {
    let Selection { layer, unit, input } = selection?;
    if column == layer + 1 { Some(unit) } else { input.filter(|_| column == layer) }
}

fn diagram(model: &Model, layers: &[Layer], selection: Option<Selection>) -> Diagram {
    let inputs = input_names(model);
    let column = |(column, count): (usize, usize)| {
        let name = |unit: usize| match column {
            0 => inputs[unit].clone(),
            _ if column < layers.len() => String::new(),
            _ if count == 1 => "ŷ".to_owned(),
            _ => printable(model.classes().get(unit).map_or("ŷ", String::as_str)).into_owned(),
        };
        let unit = |unit: usize| Node {
            name: name(unit),
            is_selected: chosen_unit(selection, column) == Some(unit),
            ..Node::default()
        };
        DiagramLayer { heading: count.to_string(), units: (0..count).map(unit).collect() }
    };
    let mut edges = Vec::new();
    for (column, layer) in layers.iter().enumerate() {
        for ((to, from), &weight) in layer.weights.indexed_iter() {
            let is_selected = selection == Some(Selection { layer: column, unit: to, input: Some(from) });
            edges.push(Edge { column, from, to, weight, label: None, is_selected });
        }
    }
    Diagram { columns: widths(layers).enumerate().map(column).collect(), edges }
}

fn add_maps(diagram: &mut Diagram, run_view: &RunView, plane: &Plane) {
    let model = run_view.model();
    let Some(network) = model.network() else { return };
    let values = network.layer_values(model.inputs(plane.grid(COARSE).view()).view());
    for (layer, (column, values)) in diagram.columns.iter_mut().skip(1).zip(&values).enumerate() {
        let map = |unit: usize| -> Option<Heatmap> {
            match network.output {
                _ if layer + 1 < network.layers.len() => Some(unit_heatmap(values, unit, network.activation)),
                Output::Linear => Some(unit_heatmap(values, unit, Activation::Identity)),
                _ => (values.z.ncols() == 1).then(|| heatmap(values.z.view(), Shading::Probability)),
            }
        };
        column.units.iter_mut().enumerate().for_each(|(unit, node)| node.map = map(unit));
    }
}
