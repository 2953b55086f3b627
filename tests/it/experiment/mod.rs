//! Experiments: their format, their runs, and the files that come of them.

mod commands;
mod format;
mod keeping;
mod models;
mod runs;

use neurona::Result;
use neurona::base::files::yaml;
use neurona::experiment::{self, Control, DataFolder, Experiment, RunView, TestStatus};

fn checked(text: &str) -> Result<Experiment> {
    Experiment::from_draft(&yaml::from_str(text)?, &DataFolder::Nowhere)
}

pub fn experiment(text: &str) -> Experiment {
    checked(text).unwrap_or_else(|problem| panic!("{text}: {problem}"))
}

fn trained(text: &str) -> RunView {
    RunView::new(experiment::run(&experiment(text), &Control::default()).unwrap(), TestStatus::Sealed)
}
