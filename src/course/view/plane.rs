//! The plane that maps are drawn on: two of a run's columns, with any others held at their means.

use ndarray::{Array1, Array2, Array3, ArrayView1, ArrayView2, Axis as Along};

use super::options::required;
use super::parts::{affordable_rows, sample};
use crate::base::{files, i18n::printable};
use crate::chart::{Aspect, Axis, Heatmap, Note, Plot, Point, Shading, Spacing};
use crate::course::expr::{Expr, Scope, format};
use crate::data::{DataKind, Feature, Rows};
use crate::experiment::{Part, RunView};
use crate::{Result, problem, t};

/// The nodes along each side of a full map, where the model is small enough.
pub(super) const FINE: usize = 56;

pub(super) struct Plane {
    pub columns: [usize; 2],
    pub x: Axis,
    pub y: Axis,
    /// Some rows of each part that may be seen.
    pub samples: Vec<(Part, Rows)>,
    /// The training mean of every column.
    means: Array1<f32>,
    names: Vec<String>,
    most_nodes: usize,
}

impl Plane {
    pub fn new(run_view: &RunView, features: &Option<Expr>, scope: &Scope) -> Result<Self> {
        let samples: Vec<_> = Part::ALL.into_iter().filter_map(|part| Some((part, sample(run_view, part)?))).collect();
        let (_, train) = samples.first().ok_or_else(|| problem!("view-no-such-part", part = Part::Train.name()))?;
        let known = run_view.run.model.schema().names();
        let columns = match features {
            Some(features) => chosen_columns(features, &known, scope)?,
            None => informative_columns(train),
        };
        let is_iris = run_view.run.experiment.data.kind == DataKind::Iris;
        let readable = |(column, name): (usize, &String)| match Feature::Column(column) {
            unnamed if *name == unnamed.to_string() => unnamed.formula(),
            _ if is_iris => t!("view-iris-measure", measure = name),
            _ => printable(name).into_owned(),
        };
        let names: Vec<String> = known.iter().enumerate().map(readable).collect();
        // A truth table's four corners need a wider margin.
        let margin = if train.len() <= 8 { 0.3 } else { 0.05 };
        let [x, y] = columns.map(|column| {
            let values = samples.iter().flat_map(|(_, rows)| rows.x.column(column)).map(|value| f64::from(*value));
            let is_whole = values.clone().all(|value| value.fract() == 0.0);
            Axis::spanning(&names[column], values, if is_whole { Spacing::Whole } else { Spacing::Even }).padded(margin)
        });
        let means = train.x.mean_axis(Along(0)).unwrap_or_default();
        Ok(Self { columns, x, y, samples, means, names, most_nodes: affordable_rows(run_view).isqrt().max(6) })
    }

    pub fn rows(&self, part: Part) -> Option<&Rows> {
        self.samples.iter().find(|(own, _)| *own == part).map(|(_, rows)| rows)
    }

    pub fn point(&self, row: ArrayView1<f32>) -> Point {
        self.columns.map(|column| f64::from(row[column]))
    }

    /// A whole row for each point.
    pub fn rows_at(&self, points: &[Point]) -> Array2<f32> {
        let mut rows = Array2::zeros((points.len(), self.means.len()));
        for (mut row, [x, y]) in rows.outer_iter_mut().zip(points) {
            row.assign(&self.means);
            (row[self.columns[1]], row[self.columns[0]]) = (*y as f32, *x as f32);
        }
        rows
    }

    /// The nodes of a square grid, row by row from the bottom.
    pub fn nodes(&self, side: usize) -> Vec<Point> {
        let xs = self.x.samples(side - 1);
        self.y.samples(side - 1).into_iter().flat_map(|y| xs.iter().map(move |x| [*x, y])).collect()
    }

    /// The rows of a grid with up to so many nodes a side: fewer for a large model.
    pub fn grid(&self, side: usize) -> Array2<f32> {
        self.rows_at(&self.nodes(side.min(self.most_nodes)))
    }

    pub fn plot(&self, aspect: Aspect) -> Plot {
        Plot { aspect, ..Plot::new(self.x.clone(), self.y.clone()) }
    }

    /// Says how the other columns are held, if there are any.
    pub fn held_columns_note(&self) -> Option<Note> {
        let others: Vec<_> = (0..self.names.len()).filter(|column| !self.columns.contains(column)).collect();
        let mean = |column: &usize| format!("{} {}", self.names[*column], format::natural(self.means[*column].into()));
        Some(Note::Aside(match others.len() {
            0 => return None,
            1 => t!("view-held-one", mean = mean(&others[0])),
            count => t!("view-held", count = count),
        }))
    }
}

/// A heatmap from a line of values for each node of a square grid.
pub(super) fn heatmap(values: ArrayView2<f32>, shading: Shading) -> Heatmap {
    let side = values.nrows().isqrt();
    let value = |(row, column, class): (usize, usize, usize)| values[(row * side + column, class)];
    Heatmap::new(Array3::from_shape_fn((side, side, values.ncols()), value), shading)
}

/// One column of a matrix, as a matrix.
pub(super) fn column(values: &Array2<f32>, index: usize) -> ArrayView2<'_, f32> {
    values.column(index.min(values.ncols().saturating_sub(1))).insert_axis(Along(1))
}

fn chosen_columns(features: &Expr, known: &[String], scope: &Scope) -> Result<[usize; 2]> {
    let place = |name: &str| known.iter().position(|known| known == name);
    let written: Vec<_> =
        features.as_str().trim_matches(['[', ']']).split(',').map(|name| place(name.trim())).collect();
    if let [Some(across), Some(up)] = written[..] {
        return Ok([across, up]);
    }
    let [across, up] = required::<[serde_json::Value; 2]>(features, "features", scope)?.map(|feature| {
        let name = feature.as_str().map_or_else(|| feature.to_string(), str::to_owned);
        let by_number =
            feature.as_f64().map(|number| (number as usize).wrapping_sub(1)).filter(|column| *column < known.len());
        by_number.or_else(|| place(&name)).ok_or_else(|| {
            problem!("view-unknown-feature", name = name)
                .with_remedy(files::suggestion(&name, known))
                .at_key("features")
        })
    });
    Ok([across?, up?])
}

/// The columns that a run's maps use unless others are chosen.
pub fn default_columns(run_view: &RunView) -> [usize; 2] {
    sample(run_view, Part::Train).map_or([0, 1], |rows| informative_columns(&rows))
}

/// The two columns whose variance the classes explain best, or else that follow the target most closely.
/// Those with only two values come last, since they would pile every row onto a few lines.
fn informative_columns(rows: &Rows) -> [usize; 2] {
    let targets = rows.y.to_matrix();
    let score = |column: ArrayView1<f32>| {
        let mean = column.mean().unwrap_or(0.0);
        let spread: f32 = column.iter().map(|value| (value - mean) * (value - mean)).sum();
        let Some(labels) = rows.y.class_labels() else {
            let shared: f32 = column.iter().zip(targets.column(0)).map(|(value, target)| (value - mean) * target).sum();
            return shared * shared / spread.max(f32::MIN_POSITIVE);
        };
        let mut classes = vec![(0.0_f32, 0.0_f32); labels.iter().max().map_or(0, |last| *last as usize + 1)];
        for (value, label) in column.iter().zip(labels) {
            let (sum, count) = &mut classes[*label as usize];
            (*sum, *count) = (*sum + value - mean, *count + 1.0);
        }
        classes.iter().map(|(sum, count)| sum * sum / count.max(1.0)).sum::<f32>() / spread.max(f32::MIN_POSITIVE)
    };
    let is_varied = |column: ArrayView1<f32>| {
        let mut others = column.iter().filter(|value| Some(*value) != column.first());
        others.next().is_some_and(|second| others.any(|value| value != second))
    };
    let merits = rows.x.columns().into_iter().map(|column| (is_varied(column), score(column)));
    let mut columns: Vec<_> = merits.zip(0..).collect();
    columns.sort_by(|(a, _), (b, _)| b.0.cmp(&a.0).then(b.1.total_cmp(&a.1)));
    match columns[..] {
        [(_, best), (_, next), ..] => [usize::min(best, next), usize::max(best, next)],
        _ => [0, 0],
    }
}
