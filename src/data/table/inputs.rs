//! A CSV file as rows to predict, held to the columns that a model was trained on.

use std::path::Path;

use ndarray::Array2;

use super::field::{ColumnKind, ColumnReader, shortened};
use super::grid::CsvText;
use super::{category_key, one_hot, read_rows, with_grid};
use crate::base::files;
use crate::data::{Column, Feature, ImageShape, Schema};
use crate::{Result, problem};

/// The rows of a file that a model can be given.
pub struct Inputs {
    /// The rows that have every value.
    pub x: Array2<f32>,
    /// For each of the file's rows, whether it is one of those.
    pub is_whole: Vec<bool>,
}

/// Columns are found by name, in any order; others are ignored.
pub fn read_inputs(path: &Path, schema: &Schema) -> Result<Inputs> {
    let own: Vec<&str> = schema.columns.iter().map(|column| column.name.as_str()).collect();
    let numbered: Vec<String> = (0..=own.len()).map(|place| Feature::Column(place).to_string()).collect();
    let numbered: Vec<&str> = numbered.iter().map(String::as_str).collect();
    with_grid(path, &[&own[..], &numbered].concat(), |grid, _| {
        let places = find_columns(grid, &own, &numbered)?;
        let mut fields = ColumnReader::survey(grid, &places, |_| true)?;
        for (field, _) in fields.iter_mut().zip(&schema.columns).filter(|(_, column)| !column.categories.is_empty()) {
            *field = ColumnReader::of_words(field.place);
        }
        let (mut values, mut is_whole) = (Vec::new(), Vec::new());
        read_rows(grid, &mut fields, |offset, row| {
            is_whole.push(row.is_some());
            values.extend(row.into_iter().flatten().map(|&value| value as f32));
            let Some((image, row)) = schema.image.zip(row) else { return Ok(()) };
            check_pixels(image, row).map_err(|(index, problem)| grid.fault(problem, offset, places[index]))
        })?;
        if is_whole.is_empty() {
            return Err(problem!("csv-no-rows"));
        }
        for (index, (field, column)) in fields.iter().zip(&schema.columns).enumerate() {
            if let Some(categories) = known_categories(grid, field, column)? {
                let cells = values.iter_mut().skip(index).step_by(fields.len());
                cells.for_each(|cell| *cell = categories[*cell as usize]);
            }
        }
        Ok(Inputs { x: one_hot(values, &schema.columns)?, is_whole })
    })
}

/// A file may also call its columns x1, x2…, but then it must have just as many as the model.
fn find_columns(grid: &CsvText, own: &[&str], numbered: &[&str]) -> Result<Vec<usize>> {
    let (fitting, one_more) = numbered.split_at(own.len());
    let by_name = grid.places(own);
    match grid.places(fitting) {
        Ok(_) if by_name.is_ok() && own != fitting => by_name,
        Ok(_) if grid.places(one_more).is_ok() => Err(problem!("csv-more-features", width = own.len())),
        Ok(places) => Ok(places),
        Err(_) => by_name,
    }
}

fn check_pixels(image: ImageShape, row: &[f64]) -> Result<(), (usize, crate::Problem)> {
    match row.iter().position(|pixel| !(0.0..=f64::from(image.brightest)).contains(pixel)) {
        Some(index) => Err((index, problem!("csv-pixel-range", pixel = row[index], brightest = image.brightest))),
        None => Ok(()),
    }
}

/// For a column of text, the model's category for each spelling in the file.
fn known_categories(grid: &CsvText, field: &ColumnReader, column: &Column) -> Result<Option<Vec<f32>>> {
    let ColumnKind::Words(spellings) = &field.holds else { return Ok(None) };
    let known: Vec<String> = column.categories.iter().map(|category| category_key(category)).collect();
    let category = |(spelling, &offset): (&String, &usize)| {
        let key = category_key(spelling);
        known.iter().position(|category| *category == key).map(|place| place as f32).ok_or_else(|| {
            let problem = problem!("csv-unknown-category", cell = shortened(spelling), column = column.name);
            grid.fault(problem.with_remedy(files::suggestion(spelling, &column.categories)), offset, field.place)
        })
    };
    spellings.iter().map(category).collect::<Result<_>>().map(Some)
}
