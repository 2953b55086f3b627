//! Data sets, random streams, splits and scaling.

mod augment;
mod bundled;
mod check;
mod csv_writer;
mod dataset;
pub mod digest;
mod features;
mod folder;
pub mod images;
mod impute;
pub mod limits;
mod multilabel;
mod notes;
mod random;
mod rows;
mod scale;
mod shapes;
mod spec;
mod split;
mod surfaces;
pub mod table;

pub use augment::Augment;
pub use bundled::{DIGIT, IRIS_COLUMNS, IRIS_SPECIES};
pub use csv_writer::{CsvWriter, spreadsheet_text};
pub use dataset::{Column, DataShape, Dataset, ImageShape, Schema};
pub use features::{Feature, subscript};
pub use folder::DataFolder;
pub use impute::{Flag, Imputer};
pub use notes::{DataNote, Reason};
pub use random::Random;
pub use rows::{Rows, Targets};
pub use scale::{Scale, Scaler};
pub use spec::{Classes, DataKind, DataSpec, Missing, Reading, Task};
pub use split::{Part, Partitions, Split};
