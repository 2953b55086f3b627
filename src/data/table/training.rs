//! A CSV file as a data set to learn from.

use std::path::Path;

use super::categories::Categories;
use super::field::{ColumnKind, ColumnReader};
use super::grid::{CsvText, fold};
use super::{labels, one_hot, read_rows, with_grid};
use crate::data::{Column, DataSpec, Dataset, Rows, Schema, Task};
use crate::{Result, problem};

/// With fewer different values than this, a column is not suspected of naming its rows.
const FEWEST_IDS: usize = 10;

pub fn read_dataset(path: &Path, spec: &DataSpec) -> Result<Dataset> {
    with_grid(path, &wanted(spec), |grid, _| {
        let mut fields = choose_fields(grid, spec)?;
        let (mut values, mut labels, mut left_out) = (Vec::new(), Vec::new(), 0);
        read_rows(grid, &mut fields, |_, row| {
            match row.and_then(<[f64]>::split_last) {
                Some((label, features)) => {
                    values.extend(features.iter().map(|&value| value as f32));
                    labels.push(*label);
                }
                None => left_out += 1,
            }
            Ok(())
        })?;
        let Some((label, features)) = fields.split_last().filter(|_| !labels.is_empty()) else {
            return Err(match fields.iter().filter(|field| field.gaps > 0).max_by_key(|field| field.gaps) {
                Some(field) => problem!("csv-no-whole-rows", column = grid.names[field.place], gaps = field.gaps),
                None => problem!("csv-no-rows"),
            });
        };
        let (y, classes) = labels::targets(grid, label, &labels, spec.task)?;
        let mut columns = Vec::new();
        for (index, field) in features.iter().enumerate() {
            let cells = values.iter_mut().skip(index).step_by(features.len());
            columns.push(finish_column(grid, field, cells, spec.columns.is_some())?);
        }
        let rows = Rows { x: one_hot(values, &columns)?, y };
        let schema = Schema { columns, label: grid.names[label.place].clone(), classes, image: None };
        Ok(Dataset { rows, schema, left_out })
    })
}

pub(super) fn wanted(spec: &DataSpec) -> Vec<&str> {
    spec.columns.iter().flatten().chain(&spec.label).map(String::as_str).collect()
}

/// The features' fields, then the label's.
pub(super) fn choose_fields(grid: &CsvText, spec: &DataSpec) -> Result<Vec<ColumnReader>> {
    let mut places = grid.places(&wanted(spec))?;
    let Some(label) = places.pop() else { return Err(problem!("yaml-missing-key", key = "label")) };
    if places.contains(&label) {
        return Err(problem!("csv-label-is-feature", column = grid.names[label]));
    }
    if spec.columns.is_none() {
        // A column with no name is empty, or holds the row numbers that pandas and R write.
        let others = grid.names.iter().enumerate().filter(|&(place, name)| place != label && !name.is_empty());
        places = grid.places(&others.map(|(_, name)| name.as_str()).collect::<Vec<_>>())?;
        check_unnamed_are_empty(grid)?;
    }
    if places.is_empty() {
        return Err(problem!("csv-no-features"));
    }
    places.push(label);
    ColumnReader::survey(grid, &places, |index| index + 1 == places.len() && spec.task == Some(Task::Regression))
}

fn check_unnamed_are_empty(grid: &CsvText) -> Result<()> {
    let last_named = grid.names.iter().rposition(|name| !name.is_empty()).unwrap_or(0);
    let unnamed: Vec<usize> = (1..last_named).filter(|&place| grid.names[place].is_empty()).collect();
    grid.each_row(|row| match unnamed.iter().find(|&&place| !row.cell(place).is_empty()) {
        Some(&place) => Err(grid.fault(problem!("csv-unnamed-column"), row.offset, place)),
        None => Ok(!unnamed.is_empty()),
    })
}

/// Names a feature, turns its spellings into categories, and refuses it if it only tells the rows apart.
fn finish_column<'a>(
    grid: &CsvText,
    field: &ColumnReader,
    cells: impl Iterator<Item = &'a mut f32>,
    was_chosen: bool,
) -> Result<Column> {
    let name = grid.names[field.place].clone();
    let is_an_id = |problem| Err(grid.fault(problem, grid.header(), field.place));
    let ColumnKind::Words(spellings) = &field.holds else {
        let is_called_id = fold(&name).split(' ').any(|word| word == "id") || name.ends_with("Id");
        if is_called_id && !was_chosen && are_serial_numbers(cells.map(|cell| *cell).collect()) {
            return is_an_id(problem!("csv-numeric-id", column = name));
        }
        return Ok(Column::numeric(name));
    };
    let cells: Vec<&mut f32> = cells.collect();
    let categories = Categories::new(grid, field.place, spellings, cells.iter().map(|cell| **cell as usize))?;
    let (count, rows) = (categories.names.len(), cells.len());
    if count >= FEWEST_IDS && count * 2 > rows {
        return is_an_id(problem!("csv-text-id", column = name, values = count, rows = rows));
    }
    cells.into_iter().for_each(|cell| *cell = categories.of(*cell as usize) as f32);
    Ok(Column { name, categories: categories.names })
}

fn are_serial_numbers(mut values: Vec<f32>) -> bool {
    let rows = values.len();
    values.sort_by(f32::total_cmp);
    values.dedup();
    values.len() >= FEWEST_IDS && values.len() * 2 > rows && values.iter().all(|value| value.fract() == 0.0)
}
