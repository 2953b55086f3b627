//! `pad`: a drawing prepared as the Digits data were, and the network's prediction for it.

use ndarray::{Array2, Axis as Along};

use super::drawing::{Drawing, SIDE};
use super::images::picture;
use super::options::{options, run};
use super::scores::class_names;
use crate::chart::{Axis, Bar, Bars, Chart, Figure, PadFigure};
use crate::course::expr::{Scope, format};
use crate::data::DIGIT;
use crate::{Result, problem, t};

/// Half the width of the pen on the pad.
const PEN_RADIUS: f32 = 1.2;
const BLOCK: usize = 4;
const MIDDLE: f32 = (SIDE - 1) as f32 / 2.0;
/// A dot or a dash is not blown up into a digit.
const MIN_HEIGHT: f32 = 8.0;
// The data set's digits are about this wide, with about this many pixels inked, whatever the digit:
// a 1 has a much thicker stroke than an 8.
const TYPICAL_WIDTH: f32 = 19.0;
const TYPICAL_INK: usize = 320;
const THINNEST_RADIUS: f32 = 1.8;
const TYPICAL_RADIUS: f32 = 2.2;
const THICKEST_RADIUS: f32 = 6.0;
/// Arrow keys draw right angles, unlike a hand, so corners are rounded over this distance.
const ROUNDING: f32 = 4.0;

type Pixel = [f32; 2];

options! {
    /// A pad to draw a digit on.
    PadView of a run {}
}

impl PadView {
    pub(super) fn build(&self, scope: &Scope) -> Result<Chart> {
        let (run_view, drawing) = (run(&self.run, scope)?, Drawing::in_scope(scope)?);
        let model = run_view.model();
        if model.schema().image != Some(DIGIT) {
            return Err(problem!("view-not-digits").at_key("run"));
        }
        let path: Vec<Pixel> = drawing.pixels().collect();
        let row = block_counts(&with_typical_ink(&upright(&fitted(&rounded(&fitted(&path))))));
        let outputs = model.outputs(row.view());
        let probabilities =
            outputs.iter().map(|probability| if drawing.is_blank() { 0.0 } else { f64::from(*probability) });
        let bar = |(label, value): (String, f64)| {
            let text = if drawing.is_blank() { "   –".to_owned() } else { format::fixed(value, 2) };
            Bar { label, value, text }
        };
        let predicted = model.predict(row.view()).class_labels().and_then(|labels| Some(*labels.first()? as usize));
        let (names, highlight) = (class_names(&model), predicted.filter(|_| !drawing.is_blank()));
        let title = highlight
            .and_then(|class| names.get(class))
            .map_or_else(|| t!("view-pad"), |class| t!("view-pad-read", class = class));
        let pad = PadFigure {
            ink: within(&distances(&path), PEN_RADIUS),
            pen: drawing.pen(),
            is_pen_down: drawing.is_pen_down(),
            seen: picture(row.index_axis(Along(0), 0), DIGIT),
            bars: Bars {
                bars: names.into_iter().zip(probabilities).map(bar).collect(),
                axis: Axis::new("", 0.0, 1.0),
                highlight,
            },
        };
        Ok(Chart::new(title, Figure::Pad(Box::new(pad))))
    }
}

/// A path, centred and as tall as the bitmap. It keeps its proportions unless it would be too wide.
fn fitted(path: &[Pixel]) -> Vec<Pixel> {
    let ((left, right), (top, bottom)) = (extent(path, 0), extent(path, 1));
    let (side, stroke) = (f32::from(SIDE), 2.0 * TYPICAL_RADIUS);
    let up = (side - stroke) / (bottom - top).max(MIN_HEIGHT);
    let across = up.min((TYPICAL_WIDTH - stroke) / (right - left).max(1.0));
    path.iter()
        .map(|[x, y]| [MIDDLE + across * (x - left.midpoint(right)), MIDDLE + up * (y - top.midpoint(bottom))])
        .collect()
}

/// A path sheared until its top and its bottom start equally far left, as the data set's digits do.
fn upright(path: &[Pixel]) -> Vec<Pixel> {
    let (top, bottom) = extent(path, 1);
    let start = |edge: f32| extent(path.iter().filter(|[_, y]| (y - edge).abs() <= TYPICAL_RADIUS), 0).0;
    let slant = (start(bottom) - start(top)) / (bottom - top).max(MIN_HEIGHT);
    path.iter().map(|&[x, y]| [x - slant * (y - MIDDLE), y]).collect()
}

/// The least and the greatest place along an axis.
fn extent<'a>(path: impl IntoIterator<Item = &'a Pixel>, axis: usize) -> (f32, f32) {
    path.into_iter().fold((f32::MAX, f32::MIN), |(low, high), at| (low.min(at[axis]), high.max(at[axis])))
}

/// Each point moved to the middle of those near it.
fn rounded(path: &[Pixel]) -> Vec<Pixel> {
    let middle = |point: &Pixel| {
        let near = || path.iter().filter(|other| distance(**other, *point) <= ROUNDING);
        [0, 1].map(|axis| near().map(|other| other[axis]).sum::<f32>() / near().count() as f32)
    };
    path.iter().map(middle).collect()
}

fn distance([x, y]: Pixel, [other_x, other_y]: Pixel) -> f32 {
    ((x - other_x) * (x - other_x) + (y - other_y) * (y - other_y)).sqrt()
}

/// How far each pixel is from a path, row by row.
fn distances(path: &[Pixel]) -> Vec<f32> {
    let pixels = (0..SIDE).flat_map(|y| (0..SIDE).map(move |x| [x.into(), y.into()]));
    pixels.map(|pixel| path.iter().map(|point| distance(*point, pixel)).fold(f32::INFINITY, f32::min)).collect()
}

/// The bitmap that a round pen leaves.
fn within(distances: &[f32], radius: f32) -> [u32; SIDE as usize] {
    std::array::from_fn(|row| {
        let row = distances.iter().skip(row * usize::from(SIDE)).zip(0..SIDE);
        row.map(|(distance, column)| u32::from(*distance <= radius) << column).sum()
    })
}

/// A path's bitmap under the pen that leaves the usual amount of ink.
fn with_typical_ink(path: &[Pixel]) -> [u32; SIDE as usize] {
    let distances = distances(path);
    let radius = *distances.clone().select_nth_unstable_by(TYPICAL_INK, f32::total_cmp).1;
    within(&distances, radius.clamp(THINNEST_RADIUS, THICKEST_RADIUS))
}

/// One row of 64 numbers: the inked pixels in each block of 4×4.
fn block_counts(bitmap: &[u32; SIDE as usize]) -> Array2<f32> {
    Array2::from_shape_fn((1, DIGIT.pixels()), |(_, block)| {
        let rows = bitmap.iter().skip(block / DIGIT.width * BLOCK).take(BLOCK);
        rows.map(|row| (row >> (block % DIGIT.width * BLOCK) & 0b1111).count_ones() as f32).sum()
    })
}
