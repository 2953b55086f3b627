//! Turns a file's label column into classes or quantities.

use ndarray::{Array1, Axis};

use super::contents::ExactColumn;
use super::field::Holds;
use crate::data::{DataSpec, Reading, Targets, Task, limits::MAX_CLASSES};
use crate::{Result, problem};

/// Whole numbers with more distinct values than this are a quantity, unless they could be numbering classes.
const SURELY_CLASSES: usize = 20;

/// The targets, and the names of their classes.
pub fn targets(ExactColumn { reader, values }: &ExactColumn, spec: &DataSpec) -> Result<(Targets, Vec<String>)> {
    let column = reader.name.as_str();
    let (labels, classes): (Vec<usize>, Vec<String>) = match reader.holds {
        Holds::Words(_) | Holds::Dates(_) => {
            (values.iter().map(|&category| category as usize).collect(), reader.categories.clone())
        }
        Holds::Numbers(_) => {
            let Some(distinct) = numeric_classes(values, spec, column)? else {
                let quantities: Array1<f32> = values.iter().map(|&value| value as f32).collect();
                return Ok((Targets::Quantities(quantities.insert_axis(Axis(1))), Vec::new()));
            };
            let labels = values.iter().map(|value| distinct.partition_point(|class| class < value));
            (labels.collect(), distinct.iter().map(f64::to_string).collect())
        }
    };
    if let [only] = &classes[..] {
        return Err(problem!("csv-one-class", column = column, class = only));
    }
    Ok((Targets::classes(labels, classes.len()), classes))
}

/// The classes in order, or `None` for a quantity.
fn numeric_classes(values: &[f64], spec: &DataSpec, column: &str) -> Result<Option<Vec<f64>>> {
    let too_varied = || problem!("csv-too-varied", column = column, limit = MAX_CLASSES);
    match spec.task {
        Some(Task::Regression) => Ok(None),
        Some(Task::Classification) => distinct(values).map(Some).ok_or_else(too_varied),
        None if values.iter().any(|value| value.fract() != 0.0) => Ok(None),
        None => match distinct(values) {
            Some(classes) if spec.reading == Reading::Current && seldom_repeat(&classes, values.len()) => Ok(None),
            Some(classes) if classes.len() <= SURELY_CLASSES => Ok(Some(classes)),
            Some(classes) if counts_from_the_start(&classes) => Err(problem!("csv-which-task", column = column)),
            _ => Ok(None),
        },
    }
}

/// In a short table, a quantity has few values too, but most of them are in one row alone.
fn seldom_repeat(sorted: &[f64], rows: usize) -> bool {
    const FEWEST_ROWS: usize = 8;
    rows >= FEWEST_ROWS && sorted.len() * 2 > rows && !counts_from_the_start(sorted)
}

/// As 0, 1, 2… or 1, 2, 3… with none left out.
fn counts_from_the_start(sorted: &[f64]) -> bool {
    [0.0, 1.0].contains(&sorted[0]) && sorted.windows(2).all(|pair| pair[0] + 1.0 == pair[1])
}

/// The different values in order, unless they are too many to be classes.
fn distinct(values: &[f64]) -> Option<Vec<f64>> {
    let mut found: Vec<f64> = Vec::new();
    for &value in values {
        let place = found.partition_point(|&known| known < value);
        if found.get(place) != Some(&value) {
            found.insert(place, value + 0.0);
        }
        if found.len() > MAX_CLASSES {
            return None;
        }
    }
    Some(found)
}
