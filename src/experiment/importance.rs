//! Permutation importance: how much a score suffers when one column's values are shuffled among the rows.

use std::ops::Range;
use std::sync::Arc;

use ndarray::{Axis, Slice};
use serde::Serialize;

use super::{Metric, Model, Part, Run, RunView};
use crate::data::{Column, Random, Rows};
use crate::nn::{self, IsCancelled};
use crate::{Result, problem};

pub const SHUFFLES: usize = 5;
const MOST_ROWS: usize = 5000;
/// With fewer rows than this to spend on each column, the answer would be noise.
const FEWEST_ROWS: usize = 200;
/// A few seconds' worth of multiplications.
const MAX_WORK: usize = 20_000_000_000;

#[derive(Clone, Debug, PartialEq)]
pub struct Importances {
    /// In the table's order.
    pub columns: Vec<Importance>,
    /// How many of the part's rows were used.
    pub rows: usize,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Importance {
    pub column: String,
    /// How much worse the score is, on average over the shuffles.
    pub mean: f64,
    pub std: f64,
}

impl RunView {
    /// `None` if the part cannot be seen. A column of categories is shuffled whole, as is a number with its gap's mark.
    pub fn importance(&self, metric: Metric, part: Part) -> Result<Option<Arc<Importances>>> {
        let (run, schema) = (&*self.run, self.run.model.schema());
        metric.check_applies(run)?;
        let rows = self.importance_rows(part)?;
        let measure = |is_cancelled: IsCancelled| {
            let (model, sample) = (self.model(), self.sample(part, rows)?);
            let score = |rows: &Rows| score(run, &model, metric, rows.clone(), is_cancelled);
            let unshuffled = score(&sample)?;
            let of_column = |(column, places): (&Column, Range<usize>)| {
                let falls = shuffled_scores(sample.clone(), places, score)?.map(|after| metric.gain(unshuffled, after));
                let mean = falls.iter().sum::<f64>() / SHUFFLES as f64;
                let variance = falls.iter().map(|fall| (fall - mean) * (fall - mean)).sum::<f64>() / SHUFFLES as f64;
                Some(Importance { column: column.name.clone(), mean, std: variance.sqrt() })
            };
            Some(Arc::new(Importances { columns: schema.places().map(of_column).collect::<Option<_>>()?, rows }))
        };
        let (memo, key) = (&run.measured[part as usize].importance, ((self.epoch_shown(), self.row), metric));
        self.if_shown(part, || memo.try_answer(key, || self.cancellable(rows * self.shuffling_work(), measure)))
    }

    /// How many of a part's rows importance is measured on, or why it cannot be.
    pub fn importance_rows(&self, part: Part) -> Result<usize> {
        let schema = self.run.model.schema();
        let affordable = (MAX_WORK / self.shuffling_work().max(1)).min(MOST_ROWS);
        match self.size(part) {
            _ if schema.image.is_some() => Err(problem!("importance-of-pictures")),
            size if affordable < size.min(FEWEST_ROWS) => {
                Err(problem!("importance-too-long", columns = schema.columns.len()))
            }
            size => Ok(size.min(affordable)),
        }
    }

    /// The multiplications for each row.
    fn shuffling_work(&self) -> usize {
        let model = &self.run.model;
        self.work_per_row(model.parameters() + model.width()).saturating_mul(model.schema().columns.len() * SHUFFLES)
    }
}

/// `None` if it was cancelled. A score that these rows do not define is not a number.
fn score(run: &Run, model: &Model, metric: Metric, rows: Rows, is_cancelled: IsCancelled) -> Option<f64> {
    let value = if metric.needs_ranking() {
        let inputs = Rows { x: model.preprocessor.prepare(rows.x), y: rows.y };
        metric.in_predictions(&nn::predictions(model.network()?, inputs, is_cancelled)?).map(|own| own.value)
    } else {
        metric.in_scores(&run.score(model, rows, is_cancelled)?)
    };
    (!is_cancelled()).then_some(value.unwrap_or(f64::NAN))
}

/// The shuffles are those of scikit-learn's `permutation_importance` with `random_state=0`.
fn shuffled_scores(
    mut rows: Rows,
    places: Range<usize>,
    score: impl Fn(&Rows) -> Option<f64>,
) -> Option<[f64; SHUFFLES]> {
    let mut random = Random::new(Random::new(0).up_to(i32::MAX as usize) as u32);
    let (mut order, mut scores) = (Vec::from_iter(0..rows.len()), [0.0; SHUFFLES]);
    for slot in &mut scores {
        random.shuffle(&mut order);
        let shuffled = rows.x.slice_axis(Axis(1), Slice::from(places.clone())).select(Axis(0), &order);
        rows.x.slice_axis_mut(Axis(1), Slice::from(places.clone())).assign(&shuffled);
        *slot = score(&rows)?;
    }
    Some(scores)
}
