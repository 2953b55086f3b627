//! The `data` section of an experiment, and the rows that it stands for.

use std::path::PathBuf;

use ndarray::Array2;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::{
    DataFolder, DataNote, DataShape, Dataset, Feature, Random, Rows, Targets, bundled, images, multilabel, shapes,
    surfaces, table,
};
use crate::base::shorthand::Shorthand;
use crate::{Result, problem};

/// Which rows to learn from. Each kind takes only some of the keys.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub struct DataSpec {
    pub kind: DataKind,
    /// How many rows to generate.
    pub samples: usize,
    /// The spread of what is added to each point; for `line`, the chance that a label is flipped.
    pub noise: f64,
    /// For `circles`, the size of the inner ring against the outer.
    pub factor: f64,
    /// How many classes to generate; for `iris`, which species to keep.
    pub classes: Option<Classes>,
    /// Decides the generated rows.
    pub seed: u32,
    /// For `csv` and `images`, the file or folder, relative to the experiment's file.
    pub path: String,
    /// For `csv` and `images`, a second file or folder that holds the test rows.
    pub test_path: Option<String>,
    /// For `csv`, the column to predict: its name, or its number from 1.
    #[schemars(with = "Option<ColumnName>")]
    pub label: Option<String>,
    /// For `iris` and `csv`, the columns to learn from. Left out, they all are.
    #[schemars(with = "Option<Vec<ColumnName>>")]
    pub columns: Option<Vec<String>>,
    /// For `csv`, columns not to learn from.
    #[schemars(with = "Option<Vec<ColumnName>>")]
    pub ignore: Option<Vec<String>>,
    /// For `csv`, whether the first row names the columns. Left out, the rows decide.
    pub header: Option<bool>,
    /// For `csv`, what becomes of a row with a gap. Left out, the gap is filled.
    pub missing: Option<Missing>,
    /// For `iris`, the species to tell from all the others.
    pub positive: Option<String>,
    /// For `images`, the side in pixels that every picture is resized to.
    pub size: usize,
    /// For `images`, whether to keep red, green and blue apart. Left out, pictures are made grey.
    pub colour: Option<bool>,
    /// For `images`, classes with fewer pictures than this are left out.
    pub min_per_class: usize,
    /// For `table`, the features of each row.
    pub x: Vec<Vec<f64>>,
    /// For `table`, each row's class from 0, or its quantity.
    pub y: Vec<f64>,
    /// For `table` and `csv`, whether labels are classes or quantities. Left out, the labels decide.
    pub task: Option<Task>,
    /// What the model is fed, such as `[x1, x2, x1*x2, x1^2, sin(x2)]`. Left out, every column as it is.
    #[schemars(with = "Option<Vec<String>>")]
    pub features: Option<Vec<Feature>>,
    /// It follows from the experiment's `version`.
    #[serde(skip)]
    pub reading: Reading,
}

/// A column's name, or its number from 1.
pub(super) type ColumnName = Shorthand<usize, String>;

/// The rules by which files become rows. Old ones stay, so that stored work keeps its rows and its marks.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Reading {
    /// Of experiments of `version: 1`: a row with a gap is dropped, and no column is left out.
    Version1,
    #[default]
    Current,
}

/// What becomes of a row with a gap.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum Missing {
    /// It is kept. A number is filled from the training rows, and one more input marks the gap.
    Fill,
    /// It is left out, after the split.
    Drop,
}

/// A source of rows.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum DataKind {
    And,
    Or,
    Xor,
    Nand,
    Nor,
    /// Rows written out in `x` and `y`.
    Table,
    Iris,
    Digits,
    Line,
    Spiral,
    #[default]
    Moons,
    Circles,
    Classification,
    Blobs,
    Quantiles,
    Multilabel,
    ScatteredXor,
    /// A ramp, for regression.
    Plane,
    /// Hills and hollows, for regression.
    Bumps,
    /// A file of your own.
    Csv,
    /// A folder of your own, with a folder of pictures for each class.
    Images,
}

/// A number of classes, or their names.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(untagged)]
pub enum Classes {
    Count(usize),
    Named(Vec<String>),
}

/// What kind of thing a label is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum Task {
    Classification,
    Regression,
}

impl DataKind {
    /// The kinds that need neither a file nor rows written out.
    pub const BUILT_IN: [Self; 18] = {
        use DataKind::*;
        [
            And,
            Or,
            Xor,
            Nand,
            Nor,
            Iris,
            Digits,
            Line,
            Spiral,
            Moons,
            Circles,
            Classification,
            Blobs,
            Quantiles,
            Multilabel,
            ScatteredXor,
            Plane,
            Bumps,
        ]
    };

    /// The kind's name in files.
    pub fn key(self) -> String {
        serde_json::json!(self).as_str().unwrap_or_default().to_owned()
    }

    /// A gate's outputs for 00, 01, 10 and 11.
    pub fn truth_table(self) -> Option<[usize; 4]> {
        match self {
            Self::And => Some([0, 0, 0, 1]),
            Self::Or => Some([0, 1, 1, 1]),
            Self::Xor => Some([0, 1, 1, 0]),
            Self::Nand => Some([1, 1, 1, 0]),
            Self::Nor => Some([1, 0, 0, 0]),
            _ => None,
        }
    }

    pub fn reads_files(self) -> bool {
        matches!(self, Self::Csv | Self::Images)
    }

    /// Whether a new `data.seed` gives new rows.
    pub fn is_generated(self) -> bool {
        !(self.reads_files() || self.truth_table().is_some() || matches!(self, Self::Table | Self::Iris | Self::Digits))
    }
}

impl DataSpec {
    /// The file or folder of the rows, then any that holds the test rows.
    pub fn paths(&self, folder: &DataFolder) -> Result<Vec<PathBuf>> {
        let written = [("path", Some(&self.path)), ("test_path", self.test_path.as_ref())];
        let resolve =
            |(key, path): (&str, Option<&String>)| Some(folder.resolve(path?).map_err(|problem| problem.at_key(key)));
        written.into_iter().filter_map(resolve).collect()
    }

    /// Generates or reads the rows, with the column of a table that they are to be split by.
    pub fn load(&self, folder: &DataFolder, split_column: Option<&str>) -> Result<Dataset> {
        self.check()?;
        let (samples, noise, classes) = (self.samples, self.noise, self.class_count());
        let random = &mut Random::new(self.seed);
        let rows = match self.kind {
            DataKind::Csv => return self.with_notes(table::read_dataset(&self.paths(folder)?, self, split_column)?),
            DataKind::Images => return self.with_notes(images::read_dataset(&self.paths(folder)?, self, folder)?),
            DataKind::Iris => {
                return Ok(bundled::iris(&self.iris_columns(), &self.species(), self.positive.as_deref()));
            }
            DataKind::Digits => return Ok(bundled::digits()),
            DataKind::And | DataKind::Or | DataKind::Xor | DataKind::Nand | DataKind::Nor => {
                bundled::gate(self.kind.truth_table().unwrap_or_default())
            }
            DataKind::Table => self.written_rows(),
            DataKind::Line => shapes::line(samples, noise, random),
            DataKind::Spiral => shapes::spiral(samples, noise, random),
            DataKind::Moons => shapes::moons(samples, noise, random),
            DataKind::Circles => shapes::circles(samples, noise, self.factor, random),
            DataKind::Classification => shapes::classification(samples, random),
            DataKind::Blobs => shapes::blobs(samples, classes, noise, random),
            DataKind::Quantiles => shapes::quantiles(samples, classes, random),
            DataKind::ScatteredXor => shapes::scattered_xor(samples, noise, random),
            DataKind::Multilabel => multilabel::multilabel(samples, classes, random),
            DataKind::Plane => surfaces::plane(samples, noise, random),
            DataKind::Bumps => surfaces::bumps(samples, noise, random),
        };
        Ok(Dataset::unnamed(rows))
    }

    /// Adds what any kind of file calls for.
    fn with_notes(&self, mut dataset: Dataset) -> Result<Dataset> {
        if self.test_path.is_some() && dataset.given_rows[1] == 0 {
            return Err(problem!("data-no-test-rows").at_key("test_path"));
        }
        match self.reading {
            // Moving a rare class's rows would break up a group, or put the future in training.
            Reading::Current if dataset.split_column.is_some() => {}
            Reading::Current => dataset.note_rare_classes(),
            Reading::Version1 => dataset.notes.push(DataNote::Version1),
        }
        Ok(dataset)
    }

    /// The shape that the rows will have, unless only their files can tell.
    pub fn shape(&self) -> Option<DataShape> {
        let written_width = self.x.first().map_or(0, Vec::len);
        Some(match self.kind {
            DataKind::Csv | DataKind::Images => return None,
            DataKind::Iris => {
                let species = self.species().len();
                let classes = if self.positive.is_some() { 2 } else { species };
                DataShape::of_classes(species * bundled::IRIS_ROWS_PER_SPECIES, self.iris_columns().len(), classes)
            }
            DataKind::Digits => DataShape::of_classes(bundled::DIGITS_ROWS, bundled::DIGIT.pixels(), 10),
            DataKind::Table if self.writes_quantities() => DataShape::of_quantity(self.x.len(), written_width),
            DataKind::Table => DataShape::of_classes(self.x.len(), written_width, self.class_count()),
            DataKind::Multilabel => DataShape::of_labels(self.samples, 2, self.class_count()),
            DataKind::Plane | DataKind::Bumps => DataShape::of_quantity(self.samples, 2),
            DataKind::Spiral => DataShape::of_classes(self.samples / 2 * 2, 2, 2),
            kind if kind.truth_table().is_some() => DataShape::of_classes(4, 2, 2),
            _ => DataShape::of_classes(self.samples, 2, self.class_count()),
        })
    }

    /// How many classes are generated or written: at least two.
    pub fn class_count(&self) -> usize {
        match self.classes {
            Some(Classes::Count(count)) => count,
            _ => self.y.iter().map(|&label| label as usize).fold(1, usize::max).saturating_add(1),
        }
    }

    pub(super) fn writes_quantities(&self) -> bool {
        let has_fractions = || self.y.iter().any(|label| label.fract() != 0.0);
        self.task.map_or_else(has_fractions, |task| task == Task::Regression)
    }

    pub fn species(&self) -> Vec<String> {
        match &self.classes {
            Some(Classes::Named(species)) => species.clone(),
            _ => bundled::IRIS_SPECIES.map(String::from).to_vec(),
        }
    }

    pub fn iris_columns(&self) -> Vec<String> {
        self.columns.clone().unwrap_or_else(|| bundled::IRIS_COLUMNS.map(String::from).to_vec())
    }

    fn written_rows(&self) -> Rows {
        let (rows, width) = (self.x.len(), self.x.first().map_or(0, Vec::len));
        let y = match self.writes_quantities() {
            true => Targets::Quantities(Array2::from_shape_fn((rows, 1), |(row, _)| self.y[row] as f32)),
            false => Targets::classes(self.y.iter().map(|&label| label as usize), self.class_count()),
        };
        Rows { x: Array2::from_shape_fn((rows, width), |(row, column)| self.x[row][column] as f32), y }
    }
}
