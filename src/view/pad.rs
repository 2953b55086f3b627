//! `pad`: a drawing prepared as the Digits data were, and the network's answer to it.

use ndarray::{Array2, Axis as Along};

use super::drawing::{Drawing, SIDE};
use super::images::picture;
use super::options::{options, run};
use super::scores::class_names;
use crate::chart::{Axis, Bar, Bars, Chart, Figure, Pad};
use crate::data::DIGIT;
use crate::expr::{Scope, format};
use crate::{Result, problem, t};

/// Half the width of the pen on the pad, and of the strokes in the data set's bitmaps.
const PEN_RADIUS: f32 = 1.2;
const STROKE_RADIUS: f32 = 2.6;
/// The data set's digits fill the height of their bitmap, and about this much of its width.
const USUAL_WIDTH: f32 = 21.0;
const BLOCK: usize = 4;

options! {
    /// A pad to draw a digit on.
    PadView of a run {}
}

impl PadView {
    pub(super) fn build(&self, scope: &Scope) -> Result<Chart> {
        let (moment, drawing) = (run(&self.run, scope)?, Drawing::in_scope(scope)?);
        let model = moment.model();
        if model.contract.schema.image != Some(DIGIT) {
            return Err(problem!("view-not-digits").at_key("run"));
        }
        let row = counted(&inked(&normalised(&drawing), STROKE_RADIUS));
        let outputs = model.outputs(row.view());
        let chances = outputs.iter().map(|chance| if drawing.is_blank() { 0.0 } else { f64::from(*chance) });
        let bar = |(label, value): (String, f64)| {
            let text = if drawing.is_blank() { "   –".to_owned() } else { format::fixed(value, 2) };
            Bar { label, value, text }
        };
        let said = model.predict(row.view()).class_labels().and_then(|labels| Some(*labels.first()? as usize));
        let (names, highlight) = (class_names(&moment), said.filter(|_| !drawing.is_blank()));
        let title = highlight
            .and_then(|class| names.get(class))
            .map_or_else(|| t!("view-pad"), |class| t!("view-pad-read", class = class));
        let pad = Pad {
            ink: inked(&drawing.pixels().collect::<Vec<_>>(), PEN_RADIUS),
            pen: drawing.pen(),
            is_pen_down: drawing.is_pen_down(),
            seen: picture(row.index_axis(Along(0), 0), DIGIT),
            bars: Bars {
                bars: names.into_iter().zip(chances).map(bar).collect(),
                axis: Axis::new("", 0.0, 1.0),
                highlight,
            },
        };
        Ok(Chart::new(title, Figure::Pad(Box::new(pad))))
    }
}

/// The pen's path, centred and as tall as the bitmap. It keeps its proportions unless it would be too wide.
fn normalised(drawing: &Drawing) -> Vec<[f32; 2]> {
    let extent = |axis: usize| {
        drawing.pixels().fold((f32::MAX, f32::MIN), |(low, high), at| (low.min(at[axis]), high.max(at[axis])))
    };
    let ((left, right), (top, bottom)) = (extent(0), extent(1));
    let (side, stroke) = (f32::from(SIDE), 2.0 * STROKE_RADIUS);
    // A dot or a dash is not blown up into a digit.
    let up = (side - stroke) / (bottom - top).max(side / 4.0);
    let across = up.min((USUAL_WIDTH - stroke) / (right - left).max(1.0));
    let middle = (side - 1.0) / 2.0;
    drawing
        .pixels()
        .map(|[x, y]| [middle + across * (x - left.midpoint(right)), middle + up * (y - top.midpoint(bottom))])
        .collect()
}

/// The bitmap of a round pen of some radius at each point of a path.
fn inked(path: &[[f32; 2]], radius: f32) -> [u32; SIDE as usize] {
    let mut bitmap = [0; SIDE as usize];
    for [x, y] in path {
        let near = |centre: f32| (centre - radius).ceil() as u8..=((centre + radius) as u8).min(SIDE - 1);
        for (column, row) in near(*y).flat_map(|row| near(*x).map(move |column| (column, row))) {
            if libm::hypotf(f32::from(column) - x, f32::from(row) - y) <= radius {
                bitmap[usize::from(row)] |= 1 << column;
            }
        }
    }
    bitmap
}

/// One row of 64 numbers: the inked pixels in each block of 4×4.
fn counted(bitmap: &[u32; SIDE as usize]) -> Array2<f32> {
    Array2::from_shape_fn((1, DIGIT.pixels()), |(_, block)| {
        let rows = bitmap.iter().skip(block / DIGIT.width * BLOCK).take(BLOCK);
        rows.map(|row| (row >> (block % DIGIT.width * BLOCK) & 0b1111).count_ones() as f32).sum()
    })
}
