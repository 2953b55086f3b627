//! `neurona run`: trains an experiment and reports on it.

use std::path::PathBuf;

use super::{Globals, Outcome, output};
use crate::Result;
use crate::experiment::{self, Control, Experiment, Moment, Seal};

#[derive(Debug, Default, clap::Args)]
pub struct Args {
    /// The experiment's YAML file
    pub experiment: PathBuf,
    /// Print the figures and the whole history as JSON
    #[arg(long)]
    pub json: bool,
    /// Also report on the test rows. Do it once, after every choice is made
    #[arg(long)]
    pub open_test: bool,
    /// Save the model as a safetensors file
    #[arg(long, value_name = "MODEL")]
    pub save: Option<PathBuf>,
}

pub fn execute(args: Args, _: &Globals) -> Result<Outcome> {
    let (experiment, source) = Experiment::read_with_source(&args.experiment)?;
    let run = experiment::run(&experiment, &Control::default()).map_err(|problem| source.locate(problem))?;
    let moment = Moment::new(run, if args.open_test { Seal::Opened } else { Seal::Sealed });
    output::print_json(&if args.json { moment.summary() } else { moment.figures() })?;
    if let Some(divergence) = moment.run.divergence() {
        output::note(divergence);
        return Ok(Outcome::Failed);
    }
    args.save.iter().try_for_each(|path| moment.saved().write(path))?;
    Ok(Outcome::Success)
}
