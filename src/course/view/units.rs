//! `units`: each hidden unit's output over the plane.

use super::map::dots::Colouring;
use super::options::{options, ordinal, run};
use super::parts::at_epoch;
use super::plane::{FINE, Plane, column, heatmap};
use crate::chart::{Aspect, Chart, Figure, FigureGrid, Heatmap, Note, Plot, Shading, Transfer};
use crate::course::expr::{Expr, Scope, format::fixed};
use crate::data::subscript;
use crate::experiment::{Part, RunView};
use crate::nn::{Activation, LayerValues};
use crate::{Result, t};

const MAX_UNITS: usize = 32;
/// The nodes along each side of a small map.
pub(super) const COARSE: usize = 20;

options! {
    /// A map of each hidden unit's output.
    UnitsView of a run {
        /// The hidden layer: from 1, which is the default, or `all`.
        layer: Option<Expr>,
        /// One unit to enlarge, from 1.
        unit: Option<Expr>,
        /// The two columns on the axes, by name or from 1.
        features: Option<Expr>,
    }
}

/// One unit's map. Its colours are fullest where its own output is furthest from its value at z = 0.
pub(super) fn unit_heatmap(values: &LayerValues, unit: usize, activation: Activation) -> Heatmap {
    let transfer = match activation {
        Activation::Identity => Transfer::Linear,
        Activation::Relu => Transfer::Relu,
        Activation::Tanh => Transfer::Tanh,
        Activation::Sigmoid => Transfer::Sigmoid,
    };
    heatmap(column(&values.z, unit), Shading::Size { transfer, reach: reach(values, unit, activation) })
}

fn reach(values: &LayerValues, unit: usize, activation: Activation) -> f32 {
    let rest = activation.value(0.0) as f32;
    values.a.column(unit).iter().fold(1e-6, |reach: f32, output| reach.max((output - rest).abs()))
}

impl UnitsView {
    pub(super) fn build(&self, scope: &Scope) -> Result<Chart> {
        let run_view = run(&self.run, scope)?;
        let (model, plane) = (run_view.model(), Plane::new(&run_view, &self.features, scope)?);
        let Some(network) = model.network().filter(|network| network.layers.len() > 1) else {
            return Ok(Chart::notice(t!("view-units"), t!("view-no-hidden-units")));
        };
        let hidden = network.layers.len() - 1;
        let layers = match &self.layer {
            Some(word) if word.as_str() == "all" => 0..hidden,
            number => ordinal(number, "layer", hidden, scope)?.map_or(0..1, |layer| layer..layer + 1),
        };
        let width = |layer: usize| network.layers[layer].biases.len();
        let values = |side| network.layer_values(model.inputs(plane.grid(side).view()).view());
        if let Some(unit) = ordinal(&self.unit, "unit", width(layers.start), scope)? {
            let plot = enlarged(&run_view, &plane, &values(FINE)[layers.start], unit, network.activation);
            let title = t!("view-unit", unit = unit + 1, layer = layers.start + 1);
            return Ok(Chart::new(title, plot).with(plane.held_columns_note()));
        }
        let values = values(COARSE);
        let units: Vec<_> = layers.clone().flat_map(|layer| (0..width(layer)).map(move |unit| (layer, unit))).collect();
        let tile = |&(layer, unit): &(usize, usize)| {
            let heatmap = Some(unit_heatmap(&values[layer], unit, network.activation));
            let low = if network.activation == Activation::Relu { "0".to_owned() } else { t!("view-low") };
            let colour_scale = Some([low, t!("view-high")]);
            let name = if layers.len() > 1 {
                format!("{}.{}", layer + 1, unit + 1)
            } else {
                format!("h{}", subscript(unit + 1))
            };
            Chart::new(
                name,
                Plot { heatmap, colour_scale, boundary: Some("z = 0".to_owned()), ..plane.plot(Aspect::Tile) },
            )
        };
        let grid = FigureGrid::new(units.iter().take(MAX_UNITS).map(tile).collect());
        let title =
            if layers.len() > 1 || hidden == 1 { t!("view-units") } else { t!("view-layer", layer = layers.start + 1) };
        let cut = (units.len() > MAX_UNITS).then(|| t!("view-first-units", drawn = MAX_UNITS, all = units.len()));
        let axes = t!("view-tile-axes", across = plane.x.name, up = plane.y.name);
        let notes = [Some(axes), cut].into_iter().flatten().map(Note::Aside);
        Ok(Chart::new(at_epoch(&title, &run_view), Figure::Grid(grid)).with(notes).with(plane.held_columns_note()))
    }
}

fn enlarged(run_view: &RunView, plane: &Plane, values: &LayerValues, unit: usize, activation: Activation) -> Plot {
    let (rest, reach) = (activation.value(0.0), f64::from(reach(values, unit, activation)));
    let colouring = Colouring::of(plane, None);
    Plot {
        heatmap: Some(unit_heatmap(values, unit, activation)),
        boundary: Some("z = 0".to_owned()),
        colour_scale: Some(
            [if activation == Activation::Relu { 0.0 } else { rest - reach }, rest + reach].map(|end| fixed(end, 2)),
        ),
        classes: colouring.names(&run_view.run.model),
        dots: plane.rows(Part::Train).into_iter().flat_map(|rows| colouring.dots(plane, rows, None, false)).collect(),
        ..plane.plot(Aspect::Map)
    }
}
