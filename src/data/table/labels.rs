//! Turns a file's label column into classes or quantities.

use ndarray::{Array1, Axis};

use super::categories::Categories;
use super::field::{ColumnKind, ColumnReader, too_varied};
use super::grid::CsvText;
use crate::data::{Targets, Task, limits::MAX_CLASSES};
use crate::{Result, problem};

/// Whole numbers with more distinct values than this could as well be a quantity.
const SURELY_CLASSES: usize = 20;

/// The targets, and the names of their classes.
pub fn targets(
    grid: &CsvText,
    field: &ColumnReader,
    values: &[f64],
    task: Option<Task>,
) -> Result<(Targets, Vec<String>)> {
    let column = grid.names[field.place].as_str();
    let (labels, classes): (Vec<usize>, Vec<String>) = match &field.holds {
        ColumnKind::Words(spellings) => {
            let used = || values.iter().map(|&spelling| spelling as usize);
            let categories = Categories::new(grid, field.place, spellings, used())?;
            (used().map(|spelling| categories.of(spelling)).collect(), categories.names)
        }
        ColumnKind::Numbers(_) => {
            let has_fractions = values.iter().any(|value| value.fract() != 0.0);
            if task.map_or(has_fractions, |task| task == Task::Regression) {
                let quantities: Array1<f32> = values.iter().map(|&value| value as f32).collect();
                return Ok((Targets::Quantities(quantities.insert_axis(Axis(1))), Vec::new()));
            }
            let distinct = match task {
                Some(_) => distinct(values, MAX_CLASSES).ok_or_else(|| too_varied(column)),
                None => distinct(values, SURELY_CLASSES).ok_or_else(|| problem!("csv-which-task", column = column)),
            }?;
            let labels = values.iter().map(|value| distinct.partition_point(|class| class < value));
            (labels.collect(), distinct.iter().map(f64::to_string).collect())
        }
    };
    if let [only] = &classes[..] {
        return Err(problem!("csv-one-class", column = column, class = only));
    }
    Ok((Targets::classes(labels, classes.len()), classes))
}

/// The different values in order, unless there are more than `most`.
fn distinct(values: &[f64], most: usize) -> Option<Vec<f64>> {
    let mut found: Vec<f64> = Vec::new();
    for &value in values {
        let place = found.partition_point(|&known| known < value);
        if found.get(place) != Some(&value) {
            found.insert(place, value + 0.0);
        }
        if found.len() > most {
            return None;
        }
    }
    Some(found)
}
