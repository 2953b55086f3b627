//! A table as rows to predict, held to the columns that a model was trained on.

use std::collections::HashMap;
use std::path::Path;

use indexmap::IndexMap;
use ndarray::Array2;

use super::field::{ColumnReader, Holds};
use super::grid::{CsvText, fold, numbered};
use super::header::HeaderSearch;
use super::records::unquoted;
use super::{category_key, one_hot, with_grids};
use crate::data::limits::check_size;
use crate::data::{Column, Feature, ImageShape, Reading, Schema};
use crate::{Problem, Result, problem};

/// Stands for a category that the model has no place for.
const UNKNOWN: f32 = -1.0;

/// A raw row for each of the file's. Columns are found by name, in any order, and others are ignored.
/// Gaps are still to be filled, and a category that the model never saw has a 0 in every place.
pub fn read_inputs(path: &Path, schema: &Schema) -> Result<Array2<f32>> {
    let own: Vec<&str> = schema.columns.iter().map(|column| column.name.as_str()).collect();
    let features: Vec<String> = (0..=own.len()).map(|place| Feature::Column(place).to_string()).collect();
    let features: Vec<&str> = features.iter().map(String::as_str).collect();
    let has_header = schema.headerless_width.is_none().then_some(true);
    let search = HeaderSearch { wanted: [&own[..], &features].concat(), has_header, reading: Reading::Current };
    let values = with_grids(&[path.to_owned()], &search, |grids| {
        let places = match schema.headerless_width.filter(|_| !grids[0].has_header()) {
            Some(width) => places_without_header(&grids[0], schema, width)?,
            None => places_by_name(&grids[0], &own, &features)?,
        };
        read_values(grids, schema, &places)
    })?;
    one_hot(values, &schema.columns).map_err(|problem| problem.in_file(path))
}

fn read_values(grids: &[CsvText], schema: &Schema, places: &[usize]) -> Result<Vec<f32>> {
    let grid = &grids[0];
    let mut readers = ColumnReader::sample(grid, places, Reading::Current, |_| true)?;
    for (reader, column) in readers.iter_mut().zip(&schema.columns) {
        if !column.categories.is_empty() {
            (reader.holds, reader.most_spellings) = (Holds::Words(IndexMap::new()), usize::MAX);
            reader.keeps_na = column.categories.iter().any(|category| category == "NA");
        } else if let Some(format) = &column.date_format {
            reader.holds = Holds::Dates(format.clone());
        }
    }
    let mut values = Vec::new();
    grid.each_row(|row| {
        let start = values.len();
        values.extend(readers.iter_mut().map(|reader| reader.read(&row) as f32));
        if let Some((index, problem)) = schema.image.and_then(|image| wrong_pixel(image, &values[start..])) {
            return Err(grid.fault(problem, row.offset, places[index]));
        }
        check_size(values.len() / places.len(), places.len()).map(|()| true)
    })?;
    readers.iter().try_for_each(|reader| reader.check(grids))?;
    for (index, (reader, column)) in readers.iter().zip(&schema.columns).enumerate() {
        if let Holds::Words(spellings) = &reader.holds {
            let categories = known_categories(spellings.keys(), column);
            let cells = values.iter_mut().skip(index).step_by(places.len()).filter(|cell| !cell.is_nan());
            cells.for_each(|cell| *cell = categories[*cell as usize]);
        }
    }
    if values.is_empty() { Err(problem!("csv-no-rows")) } else { Ok(values) }
}

/// A file may also call its columns x1, x2…, but then it must have just as many as the model.
fn places_by_name(grid: &CsvText, own: &[&str], features: &[&str]) -> Result<Vec<usize>> {
    let (fitting, one_more) = features.split_at(own.len());
    // A name that is a number must be found as a name, and never as a place.
    let by_name = grid.places(own).and_then(|places| {
        let absent = own.iter().zip(&places).find(|&(name, &place)| fold(name) != fold(&grid.names[place]));
        absent.map(|(name, _)| grid.no_column(name)).map_or(Ok(places), Err)
    });
    match grid.places(fitting) {
        Ok(_) if by_name.is_ok() && own != fitting => by_name,
        Ok(_) if grid.places(one_more).is_ok() => Err(problem!("csv-more-features", width = own.len())),
        Ok(places) => Ok(places),
        Err(_) => by_name,
    }
}

/// The file has the `width` columns of the training file, or all of those but the label.
fn places_without_header(grid: &CsvText, schema: &Schema, width: usize) -> Result<Vec<usize>> {
    let found = grid.names.len();
    let wrong_width = || problem!("csv-headerless-width", found = found, width = width);
    if found != width && found + 1 != width {
        return Err(wrong_width());
    }
    let names = (0..width).map(numbered).filter(|name| found == width || *name != schema.label);
    let places: HashMap<String, usize> = names.zip(0..found).collect();
    schema.columns.iter().map(|column| places.get(&column.name).copied().ok_or_else(wrong_width)).collect()
}

fn wrong_pixel(image: ImageShape, row: &[f32]) -> Option<(usize, Problem)> {
    let index = row.iter().position(|&pixel| pixel < 0.0 || pixel > image.brightest)?;
    Some((index, problem!("csv-pixel-range", pixel = row[index], brightest = image.brightest)))
}

/// The model's category for each spelling in the file. Under `version: 1`, a category kept its single quotes.
fn known_categories<'a>(spellings: impl Iterator<Item = &'a String>, column: &Column) -> Vec<f32> {
    let key = |category: &String| category_key(unquoted(category, '\''));
    let known: HashMap<String, usize> = column.categories.iter().map(key).zip(0..).collect();
    spellings.map(|spelling| known.get(&key(spelling)).map_or(UNKNOWN, |&place| place as f32)).collect()
}
