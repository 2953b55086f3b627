//! Data sets, random streams, splits and scaling.

mod rows;

pub use rows::{Rows, Targets};
