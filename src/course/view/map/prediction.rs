//! What a model predicts over a plane.

use super::dots::Colouring;
use crate::chart::{Curve, CurveDecoration, Marker, MarkerSymbol, Plot, Point, Shading, Transfer};
use crate::course::expr::format::natural;
use crate::course::view::plane::{FINE, Plane, column, heatmap};
use crate::data::Feature;
use crate::experiment::Model;
use crate::nn::{Layer, Output};
use crate::t;

/// Shades the plot, and names the line where the prediction changes.
pub(super) fn add(plot: &mut Plot, model: &Model, plane: &Plane, colouring: Colouring, is_smooth: bool) {
    if model.width() == 1 {
        return add_curve(plot, model, plane);
    }
    let logits = model.logits(plane.grid(FINE).view());
    let or_flat = |shading| if is_smooth && model.network().is_some() { shading } else { Shading::Flat };
    plot.heatmap = Some(match colouring {
        Colouring::Quantity([low, high]) => {
            plot.colour_scale = Some([low, high].map(|end| natural(end.into())));
            let shading = Shading::Size { transfer: Transfer::Linear, reach: (high - low) / 2.0 };
            heatmap((&column(&logits, 0) - low.midpoint(high)).view(), or_flat(shading))
        }
        Colouring::Label(label) => heatmap(column(&logits, label), or_flat(Shading::Probability)),
        Colouring::Class | Colouring::LabelCount(_) => heatmap(logits.view(), or_flat(Shading::Probability)),
    });
    // A perceptron often ends with rows right on its line, where z = 0 fires.
    if model.neuron().is_some() {
        let predicted = model.predict(plane.rows_at(&plot.dots.iter().map(|dot| dot.at).collect::<Vec<_>>()).view());
        for (dot, class) in plot.dots.iter_mut().zip(predicted.class_labels().unwrap_or_default()) {
            dot.region = Some(*class as usize);
        }
    }
    plot.boundary = match model.output() {
        Output::Linear => None,
        Output::Softmax => Some(String::new()),
        Output::Sigmoid if model.neuron().is_some() => Some("z = 0".to_owned()),
        Output::Sigmoid => Some("p=0.5".to_owned()),
    };
}

fn add_curve(plot: &mut Plot, model: &Model, plane: &Plane) {
    let points: Vec<Point> = plane.x.samples(160).into_iter().map(|x| [x; 2]).collect();
    let rows = plane.rows_at(&points);
    let predictions = if model.output() == Output::Softmax {
        model.predict(rows.view()).to_matrix()
    } else {
        model.outputs(rows.view())
    };
    let points = points.iter().zip(predictions.column(0)).map(|([x, _], y)| [*x, f64::from(*y)]).collect();
    plot.curves.push(Curve { name: t!("view-model"), ..Curve::solid(points) });
}

/// An arrow along the weights, from the point of the line that is nearest the middle of the plot.
pub(super) fn add_weight_vector(plot: &mut Plot, model: &Model, plane: &Plane) {
    let is_column = |(place, feature): (usize, &Feature)| *feature == Feature::Column(place);
    let takes_columns = model.preprocessor.features.iter().flatten().enumerate().all(is_column);
    let is_whole = |layer: &Layer| takes_columns && layer.weights.ncols() == model.width();
    let Some(layer) = model.affine_unscaled().filter(is_whole) else { return };
    let weights = plane.point(layer.weights.row(0));
    let size = libm::hypot(weights[0], weights[1]);
    if size == 0.0 {
        return;
    }
    let middle = [plane.x.at(0.5), plane.y.at(0.5)];
    let offset = -f64::from(model.logits(plane.rows_at(&[middle]).view())[(0, 0)]) / size;
    // True to scale, as long as that is neither lost in a cell nor runs off the plot.
    let span = (plane.x.to - plane.x.from).min(plane.y.to - plane.y.from);
    let length = size.max(0.2 * span).min(0.35 * span);
    let along = |distance: f64| [0, 1].map(|axis| middle[axis] + distance * weights[axis] / size);
    let points = vec![along(offset), along(offset + length)];
    plot.curves.push(Curve { class: Some(1), decoration: CurveDecoration::Arrow, ..Curve::solid(points) });
    plot.marks.push(Marker { at: along(offset + length), label: "w".to_owned(), symbol: MarkerSymbol::None });
}
