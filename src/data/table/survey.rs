//! Every column of a table, with what it holds and what an experiment does with it.

use std::path::Path;

use super::contents::TableContents;
use super::field::{ColumnReader, Holds, distinct};
use super::grid::CsvText;
use super::header::HeaderSearch;
use super::roles::ColumnChoice;
use super::with_grids;
use crate::data::{DataSpec, Reason};
use crate::{Result, t};

/// It can be made of a table that cannot be trained on, so that the choice of columns can be mended.
#[derive(Clone, Debug, PartialEq)]
pub struct Survey {
    /// In the file's order.
    pub columns: Vec<SurveyedColumn>,
    /// With a label, only the rows that have one.
    pub rows: usize,
    pub has_header: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub struct SurveyedColumn {
    pub name: String,
    pub kind: ColumnKind,
    pub gaps: usize,
    /// Text stops counting at the limit of categories.
    pub distinct: usize,
    pub categories: Vec<String>,
    /// For each row: its number, its days since 1970, or its place in `categories`. NaN where it has none of those.
    pub values: Vec<f32>,
    pub role: Role,
    /// Why it is left out unless `columns` names it.
    pub unfit: Option<Reason>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ColumnKind {
    Number,
    Date,
    Text,
    Empty,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    Label,
    Input,
    LeftOut(Reason),
}

impl ColumnKind {
    /// The kind's name in the reader's language.
    pub fn name(self) -> String {
        t!("data-column-kind", kind = format!("{self:?}").to_lowercase())
    }
}

impl Survey {
    /// `spec` need have no label.
    pub fn read(path: &Path, spec: &DataSpec) -> Result<Self> {
        with_grids(&[path.to_owned()], &HeaderSearch::of(spec), |grids| Self::of(grids, spec))
    }

    fn of(grids: &[CsvText], spec: &DataSpec) -> Result<Self> {
        let (grid, choice) = (&grids[0], ColumnChoice::of(&grids[0], spec, &[])?);
        let table = TableContents::read(grids, spec, &choice, &(0..grid.names.len()).collect::<Vec<_>>())?;
        let column = |(place, unfit): (usize, Option<Reason>)| {
            let role = match (choice.excluded[place], unfit) {
                _ if Some(place) == choice.label => Role::Label,
                (None, _) if choice.named.is_some() => Role::Input,
                (None, None) => Role::Input,
                (None | Some(Reason::NotChosen), Some(reason)) | (Some(reason), _) => Role::LeftOut(reason),
            };
            let unfit = unfit.filter(|_| role != Role::Label);
            SurveyedColumn::new(&table.columns[place], table.values(place), role, unfit)
        };
        let columns = choice.unfit(grid, &table, spec.reading).into_iter().enumerate().map(column).collect();
        Ok(Self { columns, rows: table.rows(), has_header: grid.has_header() })
    }

    /// The `columns` and the `ignore` that turn one column on if it is off, or off if it is on.
    pub fn switched(&self, spec: &DataSpec, column: usize) -> (Option<Vec<String>>, Option<Vec<String>>) {
        let turns_on = self.columns[column].role != Role::Input;
        let having = |role: Role, includes_switched: bool| -> Vec<String> {
            let has_role =
                |&place: &usize| if place == column { includes_switched } else { self.columns[place].role == role };
            (0..self.columns.len()).filter(has_role).map(|place| self.reference(place)).collect()
        };
        let must_name = spec.columns.is_some() || (turns_on && self.columns[column].unfit.is_some());
        let ignored = having(Role::LeftOut(Reason::Ignored), !turns_on && !must_name);
        (must_name.then(|| having(Role::Input, turns_on)), Some(ignored).filter(|ignored| !ignored.is_empty()))
    }

    /// How an experiment refers to a column: by its name, or by its number if another has that name too.
    pub fn reference(&self, place: usize) -> String {
        let name = &self.columns[place].name;
        let is_unique = self.columns.iter().filter(|other| other.name == *name).count() == 1;
        if is_unique { name.clone() } else { (place + 1).to_string() }
    }
}

impl SurveyedColumn {
    fn new(reader: &ColumnReader, values: impl Iterator<Item = f64>, role: Role, unfit: Option<Reason>) -> Self {
        let mut values: Vec<f32> = values.map(|value| value as f32).collect();
        let distinct = distinct(values.iter().map(|&value| value.into()), usize::MAX);
        let kind = match reader.holds {
            _ if distinct == 0 => ColumnKind::Empty,
            Holds::Numbers(_) => ColumnKind::Number,
            Holds::Dates(_) => ColumnKind::Date,
            Holds::Words(_) => ColumnKind::Text,
        };
        let mut categories = reader.categories.clone();
        if reader.is_too_varied {
            values.fill(f32::NAN);
            categories.clear();
        }
        Self { name: reader.name.clone(), kind, gaps: reader.gaps, distinct, categories, values, role, unfit }
    }
}
