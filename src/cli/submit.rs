//! `neurona submit`: every answer and journal in one file.

use std::path::PathBuf;

use super::session::Session;
use super::{ExitStatus, Globals, output};
use crate::study::exercise::Destination;
use crate::{Result, problem};

#[derive(Debug, Default, clap::Args)]
pub struct SubmitArgs {
    /// Where to write it [default: COURSE-STUDENT.json]
    #[arg(short, long, value_name = "FILE")]
    output: Option<PathBuf>,
}

pub fn execute(args: SubmitArgs, globals: &Globals) -> Result<ExitStatus> {
    let destination = match args.output.as_deref() {
        Some(_) if globals.hosted => return Err(problem!("submit-hosted-path")),
        Some(folder) if folder.is_dir() => Destination::Folder(folder),
        Some(file) => Destination::File(file),
        None => Destination::usual(globals.hosted, globals.inbox.as_deref())?,
    };
    let receipt = Session::open(globals)?.workshop().submit(destination)?;
    output::print(&receipt.lines(globals.hosted).join("\n"))?;
    Ok(ExitStatus::Success)
}
