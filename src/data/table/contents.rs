//! Reads the values of some columns, for every row that has a label.

use indexmap::IndexMap;

use super::field::{ColumnReader, Holds, distinct};
use super::grid::CsvText;
use super::roles::ColumnChoice;
use crate::data::limits::check_size;
use crate::data::{DataSpec, Reading, Task};
use crate::{Result, t};

/// A value is a number, a date's days or a category's place, and NaN is a gap.
#[derive(Clone, Default)]
pub struct TableContents {
    pub columns: Vec<ColumnReader>,
    /// Row by row.
    pub values: Vec<f32>,
    /// The largest value of each column.
    pub largest: Vec<f32>,
    pub label: Option<ExactColumn>,
    pub split_columns: Vec<ExactColumn>,
    pub rows_per_file: Vec<usize>,
    /// Rows with no label or, under `version: 1`, with any gap.
    pub skipped: usize,
}

/// A column in full precision, in which long whole numbers stay apart.
#[derive(Clone)]
pub struct ExactColumn {
    pub reader: ColumnReader,
    pub values: Vec<f64>,
}

impl TableContents {
    /// Reads the columns at `places` in the first file, and those of the same names in the others.
    pub fn read(grids: &[CsvText], spec: &DataSpec, choice: &ColumnChoice, places: &[usize]) -> Result<Self> {
        let mut empty = Self::empty(&grids[0], spec, choice, places)?;
        let is_version1 = spec.reading == Reading::Version1;
        let required: Vec<usize> = (0..places.len()).filter(|&i| is_version1 && choice.offers(places[i])).collect();
        let mut table = empty.clone().with_rows(grids, &required)?;
        if table.mark_text_columns(&mut empty) {
            drop(table);
            table = empty.with_rows(grids, &required)?;
        }
        table.settle_categories();
        Ok(table)
    }

    fn empty(grid: &CsvText, spec: &DataSpec, choice: &ColumnChoice, places: &[usize]) -> Result<Self> {
        // Any column may show the file's decimal mark.
        let sampled: Vec<usize> = match spec.reading {
            Reading::Version1 => places.iter().chain(&choice.label).chain(&choice.splitting).copied().collect(),
            Reading::Current => (0..grid.names.len()).collect(),
        };
        let is_quantity = |place| Some(place) == choice.label && spec.task == Some(Task::Regression);
        let readers = ColumnReader::sample(grid, &sampled, spec.reading, is_quantity)?;
        let readers: IndexMap<usize, ColumnReader> = sampled.into_iter().zip(readers).collect();
        let exact = |place: &usize| ExactColumn { reader: readers[place].clone(), values: Vec::new() };
        let mut split_columns: Vec<ExactColumn> = choice.splitting.iter().map(exact).collect();
        split_columns.iter_mut().for_each(|column| column.reader.most_spellings = usize::MAX);
        let mut label = choice.label.as_ref().map(exact);
        // A date that is predicted is a class.
        if let Some(holds @ Holds::Dates(_)) = label.as_mut().map(|label| &mut label.reader.holds) {
            *holds = Holds::Words(IndexMap::new());
        }
        Ok(Self {
            columns: places.iter().map(|place| readers[place].clone()).collect(),
            largest: vec![0.0; places.len()],
            label,
            split_columns,
            ..Self::default()
        })
    }

    /// A row is skipped if it lacks its label, or any of the `required` columns.
    fn with_rows(mut self, grids: &[CsvText], required: &[usize]) -> Result<Self> {
        let (places, mut rows): (Vec<usize>, _) = (self.readers().map(|reader| reader.place).collect(), 0);
        for (index, grid) in grids.iter().enumerate() {
            if index > 0 {
                // A competition's test file has no labels, and is for `predict`.
                let label = Vec::from_iter(self.label.iter().map(|label| &label.reader.name));
                grid.places(&label).map_err(|problem| problem.with_remedy(t!("data-test-needs-label")))?;
                let names: Vec<String> = self.readers().map(|reader| reader.name.clone()).collect();
                self.move_to(&grid.places(&names)?);
            }
            let before = rows;
            grid.each_row(|row| {
                let (label, start) = (self.label.as_mut().map(|label| label.reader.read(&row)), self.values.len());
                let has_label = !label.is_some_and(f64::is_nan);
                if has_label {
                    self.values.extend(self.columns.iter_mut().map(|column| column.read(&row) as f32));
                }
                if !has_label || required.iter().any(|index| self.values[start + index].is_nan()) {
                    self.values.truncate(start);
                    self.skipped += 1;
                    return Ok(true);
                }
                self.largest.iter_mut().zip(&self.values[start..]).for_each(|(most, value)| *most = most.max(*value));
                self.label.iter_mut().for_each(|column| column.values.extend(label));
                self.split_columns.iter_mut().for_each(|column| column.values.push(column.reader.read(&row)));
                rows += 1;
                check_size(rows, self.columns.len()).map(|()| true)
            })?;
            self.rows_per_file.push(rows - before);
        }
        self.move_to(&places);
        Ok(self)
    }

    fn readers(&mut self) -> impl Iterator<Item = &mut ColumnReader> {
        let exact = self.label.iter_mut().chain(&mut self.split_columns);
        self.columns.iter_mut().chain(exact.map(|column| &mut column.reader))
    }

    fn move_to(&mut self, places: &[usize]) {
        self.readers().zip(places).for_each(|(reader, &place)| reader.place = place);
    }

    /// Tells a table that is still to be read which of these numeric columns turned out to be text, if any did.
    fn mark_text_columns(&self, empty: &mut Self) -> bool {
        let inputs =
            self.columns.iter().enumerate().map(|(index, column)| column.is_text_after_all(self.values(index)));
        let exact = self.label.iter().chain(&self.split_columns);
        let are_text = inputs.chain(exact.map(|column| column.reader.is_text_after_all(column.values.iter().copied())));
        let mut has_marked = false;
        for (reader, _) in empty.readers().zip(are_text).filter(|(_, is_text)| *is_text) {
            (reader.holds, has_marked) = (Holds::Words(IndexMap::new()), true);
        }
        has_marked
    }

    /// Replaces each spelling with its category.
    fn settle_categories(&mut self) {
        let width = self.columns.len();
        for (index, column) in self.columns.iter_mut().enumerate() {
            let spellings = self.values.iter().skip(index).step_by(width).map(|&value| value.into());
            let Some(category) = column.settle_categories(spellings) else { continue };
            let values = self.values.iter_mut().skip(index).step_by(width).filter(|value| !value.is_nan());
            values.for_each(|value| *value = category[*value as usize] as f32);
        }
        for ExactColumn { reader, values } in self.label.iter_mut().chain(&mut self.split_columns) {
            let Some(category) = reader.settle_categories(values.iter().copied()) else { continue };
            let values = values.iter_mut().filter(|value| !value.is_nan());
            values.for_each(|value| *value = category[*value as usize] as f64);
        }
    }

    pub fn rows(&self) -> usize {
        self.rows_per_file.iter().sum()
    }

    /// The values of one of the `columns`.
    pub fn values(&self, index: usize) -> impl ExactSizeIterator<Item = f64> + Clone {
        self.values.iter().skip(index).step_by(self.columns.len()).map(|&value| value.into())
    }

    /// How many different values one of the `columns` has. It stops counting at `most`.
    pub fn distinct(&self, index: usize, most: usize) -> usize {
        distinct(self.values(index), most)
    }

    /// Keeps only some of the `columns`, without making a copy.
    pub fn retain(&mut self, is_kept: &[bool]) {
        fn thin<T>(items: &mut Vec<T>, is_kept: &[bool]) {
            let mut is_kept = is_kept.iter().cycle();
            items.retain(|_| is_kept.next() == Some(&true));
        }
        if is_kept.contains(&false) {
            thin(&mut self.values, is_kept);
            thin(&mut self.columns, is_kept);
            thin(&mut self.largest, is_kept);
        }
    }
}
