//! `units`: each hidden unit's output over the plane or, for pictures, its weights as a picture.

use ndarray::ArrayView1;

use super::map::dots::Colouring;
use super::options::{options, ordinal, run};
use super::parts::at_epoch;
use super::plane::{FINE, Plane, column, heatmap};
use super::scores::class_names;
use crate::chart::{
    Aspect, Chart, Figure, FigureGrid, Gallery, Heatmap, Note, Picture, Plot, Shading, Transfer, full_shade,
};
use crate::course::expr::{Expr, Scope, format::fixed};
use crate::data::{ImageShape, subscript};
use crate::experiment::{Part, RunView};
use crate::nn::{Activation, LayerValues};
use crate::{Result, t};

const MAX_UNITS: usize = 32;
const MAX_IMAGES: usize = 128;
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
        if let Some(shape) = run_view.run.model.schema().image.filter(|_| self.features.is_none()) {
            return self.weight_images(&run_view, shape, scope);
        }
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

    /// The first layer's units, which are the outputs if none is hidden.
    fn weight_images(&self, run_view: &RunView, shape: ImageShape, scope: &Scope) -> Result<Chart> {
        let (model, title) = (run_view.model(), at_epoch(&t!("chart-weight-images"), run_view));
        let (layers, classes) = (model.layers(), class_names(&model));
        let one_layer = self.layer.clone().filter(|layer| layer.as_str() != "all");
        let is_first = ordinal(&one_layer, "layer", layers.len(), scope)?.unwrap_or(0) == 0;
        let Some(first) = layers.first().filter(|_| is_first) else {
            return Ok(Chart::notice(title, t!("chart-weight-images-deeper")));
        };
        let all = first.biases.len();
        // A lone output speaks for the second class.
        let class = |unit: usize| classes.get(unit + usize::from(all == 1)).filter(|_| layers.len() == 1).cloned();
        let picture = |unit: usize| Picture {
            caption: vec![class(unit).unwrap_or_else(|| format!("h{}", subscript(unit + 1)))],
            ..weight_image(first.weights.row(unit), shape)
        };
        let chosen = ordinal(&self.unit, "unit", all, scope)?;
        let pictures = chosen.map_or(0..all.min(MAX_IMAGES), |unit| unit..unit + 1).map(picture).collect();
        let cut = (chosen.is_none() && all > MAX_IMAGES).then(|| t!("view-first-units", drawn = MAX_IMAGES, all = all));
        Ok(Chart::new(title, Figure::Gallery(Gallery { pictures })).with(cut.map(Note::Aside)))
    }
}

/// A pixel's weights in the planes of a colour picture are added up, which gives its weight for brightness.
fn weight_image(weights: ArrayView1<f32>, shape: ImageShape) -> Picture {
    let area = (shape.width * shape.height).max(1);
    let sums: Vec<f32> = (0..area).map(|pixel| weights.iter().skip(pixel).step_by(area).sum()).collect();
    let full = full_shade(&sums);
    let pixels = sums.iter().map(|weight| (127.5 * (1.0 + weight / full)).round() as u8).collect();
    Picture { width: shape.width, pixels, is_signed: true, ..Picture::default() }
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
