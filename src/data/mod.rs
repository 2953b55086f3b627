//! Data sets, random streams, splits and scaling.

mod augment;
mod bundled;
mod check;
mod dataset;
pub mod digest;
mod features;
mod folder;
pub mod images;
pub mod limits;
mod random;
mod rows;
mod scale;
mod shapes;
mod sheet;
mod spec;
mod split;
mod surfaces;
pub mod table;
mod topics;

pub use augment::Augment;
pub use bundled::{DIGIT, IRIS_COLUMNS, IRIS_SPECIES};
pub use dataset::{Column, DataShape, Dataset, ImageShape, Schema};
pub use features::{Feature, subscript};
pub use folder::DataFolder;
pub use random::Random;
pub use rows::{Rows, Targets};
pub use scale::{Scale, Scaler};
pub use sheet::{CsvWriter, spreadsheet_text};
pub use spec::{Classes, DataKind, DataSpec, Task};
pub use split::{Part, Partitions, Split};
