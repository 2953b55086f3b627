//! `neurona lab`: free experiments.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::{ExitStatus, Globals};
use crate::experiment::Experiment;
use crate::ui::tui::{self, screens::LabScreen};
use crate::{Result, problem};

#[derive(Debug, Default, clap::Args)]
pub struct LabArgs {
    /// An experiment's YAML file, a table or a folder of pictures [default: the experiment that you last had in the lab]
    experiment: Option<PathBuf>,
    /// For a table, the column to predict, by its name or its number [default: the last one]
    #[arg(long, value_name = "COLUMN", requires = "experiment")]
    label: Option<String>,
}

pub fn execute(args: LabArgs, globals: &Globals) -> Result<ExitStatus> {
    let screen = match &args.experiment {
        Some(_) if globals.hosted => return Err(problem!("lab-no-files-hosted")),
        Some(path) if Experiment::is_data(path) => {
            LabScreen::on_data(Experiment::of_data(path, args.label.as_deref())?, args.label.is_none())
        }
        Some(path) if args.label.is_some() => return Err(problem!("lab-label-needs-a-table").in_file(path)),
        Some(path) => LabScreen::new(Experiment::read(path)?),
        None => LabScreen::default(),
    };
    tui::require_terminal()?;
    let folder = args.experiment.as_deref().and_then(Path::parent).unwrap_or(Path::new(""));
    tui::run(globals.context(Arc::new(globals.course()?))?, Box::new(screen.alone_in(folder)))?;
    Ok(ExitStatus::Success)
}
