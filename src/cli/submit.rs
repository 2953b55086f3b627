//! `neurona submit`: every answer and journal in one file.

use std::path::PathBuf;

use super::session::Session;
use super::{Globals, Outcome, output};
use crate::workshop::Destination;
use crate::{Result, problem};

#[derive(Debug, Default, clap::Args)]
pub struct Args {
    /// Where to write it [default: COURSE-STUDENT.json]
    #[arg(short, long, value_name = "FILE")]
    output: Option<PathBuf>,
}

pub fn execute(args: Args, globals: &Globals) -> Result<Outcome> {
    let destination = match args.output.as_deref() {
        Some(_) if globals.hosted => return Err(problem!("submit-hosted-path")),
        Some(folder) if folder.is_dir() => Destination::Folder(folder),
        Some(file) => Destination::File(file),
        None => Destination::usual(globals.hosted, globals.inbox.as_deref())?,
    };
    let receipt = Session::open(globals)?.workshop().submit(destination)?;
    output::print(&receipt.lines(globals.hosted).join("\n"))?;
    Ok(Outcome::Success)
}
