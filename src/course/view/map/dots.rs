//! Rows as dots: what gives each its shape and colour.

use crate::base::i18n::printable;
use crate::chart::{Aspect, Axis, Dot, Plot, Spacing};
use crate::course::{expr::format::natural, view::plane::Plane, view::scores::class_names};
use crate::data::{Rows, Targets};
use crate::experiment::{Model, Part};
use crate::t;

#[derive(Clone, Copy)]
pub(in crate::course::view) enum Colouring {
    Class,
    /// Whether a row has this label.
    Label(usize),
    /// How many labels a row has, up to this many.
    LabelCount(usize),
    /// Whether a quantity is in the upper half of this range.
    Quantity([f32; 2]),
}

impl Colouring {
    pub fn of(plane: &Plane, label: Option<usize>) -> Self {
        match (plane.rows(Part::Train).map(|rows| &rows.y), label) {
            (Some(Targets::Labels(_)), Some(label)) => Self::Label(label),
            (Some(Targets::Labels(labels)), None) => Self::LabelCount(labels.ncols().min(5)),
            (Some(Targets::Quantities(quantities)), _) => {
                let range = Axis::spanning("", quantities.iter().map(|y| f64::from(*y)), Spacing::Even).rounded();
                // Quantities of both signs change colour at 0.
                let reach = range.to.max(-range.from);
                let ends = if range.from < 0.0 && range.to > 0.0 { [-reach, reach] } else { [range.from, range.to] };
                Self::Quantity(ends.map(|end| end as f32))
            }
            _ => Self::Class,
        }
    }

    pub fn names(self, model: &Model) -> Vec<String> {
        match self {
            Self::Class => class_names(model),
            Self::Label(_) => vec![t!("view-label-absent"), t!("view-label-present")],
            Self::LabelCount(most) => {
                let more = |count: usize| if count == most && most < model.classes().len() { "+" } else { "" };
                (0..=most).map(|count| format!("{count}{}", more(count))).collect()
            }
            Self::Quantity([low, high]) => {
                ["<", "≥"].map(|side| format!("y {side} {}", natural(low.midpoint(high).into()))).into()
            }
        }
    }

    fn class(self, targets: &Targets, row: usize) -> usize {
        match (self, targets) {
            (_, Targets::Classes { labels, .. }) => labels[row] as usize,
            (Self::Label(label), Targets::Labels(labels)) => usize::from(labels.get((row, label)) > Some(&0.5)),
            (Self::LabelCount(most), Targets::Labels(labels)) => (labels.row(row).sum() as usize).min(most),
            (Self::Quantity([low, high]), Targets::Quantities(values)) => {
                usize::from(values[(row, 0)] >= low.midpoint(high))
            }
            _ => 0,
        }
    }

    /// With predictions, the dots that they get wrong are ringed.
    pub fn dots(
        self,
        plane: &Plane,
        rows: &Rows,
        predicted: Option<&Targets>,
        is_hollow: bool,
    ) -> impl Iterator<Item = Dot> {
        let is_wrong = move |row: usize| match (self, &rows.y, predicted) {
            (Self::Quantity(_), ..) | (.., None) => false,
            (Self::LabelCount(_), Targets::Labels(truth), Some(Targets::Labels(prediction))) => {
                truth.row(row) != prediction.row(row)
            }
            (_, truth, Some(prediction)) => self.class(truth, row) != self.class(prediction, row),
        };
        rows.x.outer_iter().enumerate().map(move |(row, x)| Dot {
            at: plane.point(x),
            class: self.class(&rows.y, row),
            is_hollow,
            is_ringed: is_wrong(row),
            region: None,
        })
    }
}

/// With one feature there is no plane, so each dot's height is its row's target.
pub(super) fn plot_against_target<'a>(plot: &mut Plot, model: &Model, rows: impl Iterator<Item = &'a Rows>) {
    let targets = rows.flat_map(|rows| rows.y.to_matrix().column(0).to_vec());
    plot.dots.iter_mut().zip(targets).for_each(|(dot, target)| dot.at[1] = target.into());
    let heights = plot.dots.iter().map(|dot| dot.at[1]);
    plot.y = Axis::spanning(printable(&model.schema().label), heights, Spacing::Even).rounded();
    plot.aspect = Aspect::Wide;
}
