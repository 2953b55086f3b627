//! Rows together with what their columns and classes are called.

use serde::{Deserialize, Serialize};

use super::{Feature, Rows, Targets};

/// All the rows of a data set, unscaled and in their own order.
#[derive(Clone, Debug, PartialEq)]
pub struct Dataset {
    pub rows: Rows,
    pub schema: Schema,
    /// Rows of a file that were left out because a value was missing.
    pub left_out: usize,
}

/// What a row's numbers mean.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Schema {
    pub columns: Vec<Column>,
    /// The name of what is predicted.
    pub label: String,
    /// The name of each class, or of each label where a row has several. Empty for a quantity.
    pub classes: Vec<String>,
    /// Present when a row is a picture.
    pub image: Option<ImageShape>,
}

/// A column of a table. One of numbers takes one place in a row; one of text, a place a category.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Column {
    pub name: String,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub categories: Vec<String>,
}

/// A grey picture laid out row by row, with intensities from 0 to `brightest`.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct ImageShape {
    pub width: usize,
    pub height: usize,
    pub brightest: f32,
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
        let schema = Schema { columns: columns.collect(), label: "label".into(), classes, image: None };
        Self { rows, schema, left_out: 0 }
    }
}

impl Schema {
    /// How many numbers a row has.
    pub fn width(&self) -> usize {
        self.columns.iter().map(Column::width).sum()
    }

    /// A name for each number of a row: `age`, `colour=red`, `colour=blue`.
    pub fn names(&self) -> Vec<String> {
        let names = |column: &Column| match column.categories.as_slice() {
            [] => vec![column.name.clone()],
            all => all.iter().map(|category| format!("{}={category}", column.name)).collect(),
        };
        self.columns.iter().flat_map(names).collect()
    }
}

impl Column {
    pub fn numeric(name: impl Into<String>) -> Self {
        Self { name: name.into(), categories: Vec::new() }
    }

    pub fn width(&self) -> usize {
        self.categories.len().max(1)
    }
}

impl ImageShape {
    pub fn pixels(&self) -> usize {
        self.width.saturating_mul(self.height)
    }

    /// A column for each pixel: p0, p1…
    pub fn columns(&self) -> Vec<Column> {
        (0..self.pixels()).map(|pixel| Column::numeric(format!("p{pixel}"))).collect()
    }
}
