//! `neurona export`: a PyTorch script for the same run.

use std::path::PathBuf;

use super::{ExitStatus, Globals, output};
use crate::Result;
use crate::experiment::{Experiment, export};

#[derive(Debug, Default, clap::Args)]
pub struct ExportArgs {
    /// The experiment's YAML file
    pub experiment: PathBuf,
    /// Make the script report on the test rows too
    #[arg(long)]
    pub open_test: bool,
}

pub fn execute(args: ExportArgs, _: &Globals) -> Result<ExitStatus> {
    let (experiment, source) = Experiment::read_with_source(&args.experiment)?;
    output::print(&export(&experiment, args.open_test).map_err(|problem| source.locate(problem))?)?;
    Ok(ExitStatus::Success)
}
