//! Data sets: the generated ones, and those that users bring.

mod columns;
mod csv;
mod gaps;
mod generated;
pub mod images;
pub mod splits;
mod version1;

use neurona::Result;
use neurona::base::files::yaml;
use neurona::experiment::{Data, DataFolder, Experiment};

use crate::support::Home;

/// The data of an experiment written as YAML, with paths relative to a home's folder.
fn data_in(home: &Home, experiment: &str) -> Result<Data> {
    Data::of(&Experiment::from_draft(&yaml::from_str(experiment)?, &DataFolder::Anywhere(home.folder().into()))?)
}
