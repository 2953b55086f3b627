//! Rows together with what their columns and classes are called.

use std::ops::Range;

use serde::{Deserialize, Serialize};

use super::{DataNote, Feature, Rows, SplitColumn, Targets};

/// A class with fewer rows than this cannot have one in each part.
const FEWEST_TO_SPLIT: usize = 3;

/// All the rows of a data set, unscaled and in their own order. As a file is read, a gap is NaN.
#[derive(Clone, Debug, PartialEq)]
pub struct Dataset {
    pub rows: Rows,
    pub schema: Schema,
    /// Rows of a file that were left out because a value was missing.
    pub left_out: usize,
    pub notes: Vec<DataNote>,
    /// The rows of classes too small to split. They always train.
    pub rare_rows: Vec<usize>,
    /// How many rows came from a folder for validation, and from a file or folder for test. They are the last ones.
    pub given_rows: [usize; 2],
    pub split_column: Option<SplitColumn>,
}

/// What a row's numbers mean.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Schema {
    pub columns: Vec<Column>,
    /// The name of what is predicted.
    pub label: String,
    /// The name of each class, or of each label where a row has several. Empty for a quantity.
    pub classes: Vec<String>,
    /// Present when a row is a picture.
    pub image: Option<ImageShape>,
    /// For a file with no header, how many columns it had.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub headerless_width: Option<usize>,
}

/// A column of a table. One of numbers takes one place in a row; one of text, a place a category.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Column {
    pub name: String,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub categories: Vec<String>,
    /// Whether it takes one more place, which is 1 where the value was missing.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub has_gaps: bool,
    /// For dates, which are numbers of days since 1970, how the file wrote them.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub date_format: Option<String>,
}

/// A picture laid out row by row, with intensities from 0 to `brightest`.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct ImageShape {
    pub width: usize,
    pub height: usize,
    pub brightest: f32,
    /// 1 for grey. With 3, all the red comes first, then the green and the blue.
    #[serde(default = "grey", skip_serializing_if = "is_grey")]
    pub channels: usize,
}

fn grey() -> usize {
    1
}

fn is_grey(channels: &usize) -> bool {
    *channels == 1
}

/// How large a data set is, and what it asks of a model.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct DataShape {
    pub rows: usize,
    /// Numbers in a row.
    pub width: usize,
    /// Present when each row has exactly one of this many classes.
    pub classes: Option<usize>,
    /// Units in the output layer.
    pub outputs: usize,
    pub is_regression: bool,
}

impl DataShape {
    /// Two classes share one output, and more have one each.
    pub(super) fn of_classes(rows: usize, width: usize, count: usize) -> Self {
        Self { rows, width, classes: Some(count), outputs: if count > 2 { count } else { 1 }, is_regression: false }
    }

    pub(super) fn of_labels(rows: usize, width: usize, outputs: usize) -> Self {
        Self { rows, width, classes: None, outputs, is_regression: false }
    }

    pub(super) fn of_quantity(rows: usize, width: usize) -> Self {
        Self { rows, width, classes: None, outputs: 1, is_regression: true }
    }
}

impl Dataset {
    pub fn new(rows: Rows, schema: Schema) -> Self {
        let (notes, rare_rows, given_rows, split_column) = Default::default();
        Self { rows, schema, left_out: 0, notes, rare_rows, given_rows, split_column }
    }

    pub fn shape(&self) -> DataShape {
        let (rows, width) = self.rows.x.dim();
        match &self.rows.y {
            Targets::Classes { count, .. } => DataShape::of_classes(rows, width, *count),
            Targets::Labels(labels) => DataShape::of_labels(rows, width, labels.ncols()),
            Targets::Quantities(_) => DataShape::of_quantity(rows, width),
        }
    }

    /// Names the columns x1, x2… and the classes 0, 1…
    pub fn unnamed(rows: Rows) -> Self {
        let classes = match &rows.y {
            Targets::Classes { count, .. } => (0..*count).map(|class| class.to_string()).collect(),
            Targets::Labels(labels) => (1..=labels.ncols()).map(|i| format!("label{i}")).collect(),
            Targets::Quantities(_) => Vec::new(),
        };
        let columns = (0..rows.x.ncols()).map(|i| Column::numeric(Feature::Column(i).to_string()));
        let schema = Schema { columns: columns.collect(), label: "label".into(), classes, ..Schema::default() };
        Self::new(rows, schema)
    }

    /// How many rows there are to split: all but those that were given for validation and test.
    pub fn own_rows(&self) -> usize {
        self.rows.len() - self.given_rows.iter().sum::<usize>()
    }

    /// Finds the classes of one or two rows, unless every class is one.
    pub(super) fn note_rare_classes(&mut self) {
        let labels = self.rows.y.class_labels().map_or(&[][..], |labels| &labels[..self.own_rows()]);
        let mut sizes = vec![0; self.schema.classes.len()];
        labels.iter().for_each(|&label| sizes[label as usize] += 1);
        let rare = self.schema.classes.iter().zip(&sizes).filter(|(_, size)| (1..FEWEST_TO_SPLIT).contains(*size));
        let classes: Vec<String> = rare.map(|(class, _)| class.clone()).collect();
        if (1..sizes.len()).contains(&classes.len()) {
            self.rare_rows = (0..labels.len()).filter(|&row| sizes[labels[row] as usize] < FEWEST_TO_SPLIT).collect();
            self.notes.push(DataNote::RareClasses { classes });
        }
    }

    /// Whether a table's cells are still to be filled, or their rows dropped.
    pub fn has_gaps(&self) -> bool {
        self.notes.iter().any(|note| matches!(note, DataNote::Gaps { .. }))
    }
}

impl Schema {
    /// How many numbers a row has.
    pub fn width(&self) -> usize {
        self.columns.iter().map(Column::width).sum()
    }

    /// Each column, with its places in a row.
    pub fn places(&self) -> impl Iterator<Item = (&Column, Range<usize>)> {
        self.columns.iter().scan(0, |end, column| {
            *end += column.width();
            Some((column, *end - column.width()..*end))
        })
    }

    /// A name for each number of a row: `age`, `age (missing)`, `colour=red`, `colour=blue`.
    pub fn names(&self) -> Vec<String> {
        let names = |column: &Column| match column.categories.as_slice() {
            [] => vec![column.name.clone()],
            all => all.iter().map(|category| format!("{}={category}", column.name)).collect(),
        };
        let indicator = |column: &Column| column.has_gaps.then(|| format!("{} (missing)", column.name));
        self.columns.iter().flat_map(|column| names(column).into_iter().chain(indicator(column))).collect()
    }
}

impl Column {
    pub fn numeric(name: impl Into<String>) -> Self {
        Self { name: name.into(), ..Self::default() }
    }

    pub fn width(&self) -> usize {
        self.categories.len().max(1) + usize::from(self.has_gaps)
    }
}

impl ImageShape {
    pub fn pixels(&self) -> usize {
        self.width.saturating_mul(self.height)
    }

    /// How many numbers a picture is.
    pub fn values(&self) -> usize {
        self.pixels().saturating_mul(self.channels)
    }

    /// A column for each of those: p0, p1… or r0, r1… g0… b0…
    pub fn columns(&self) -> Vec<Column> {
        let plane = |letter| (0..self.pixels()).map(move |pixel| Column::numeric(format!("{letter}{pixel}")));
        if self.channels == 1 { "p" } else { "rgb" }.chars().flat_map(plane).collect()
    }
}
