//! `neurona submit`: every answer and journal in one file.

use std::path::PathBuf;

use super::{ExitStatus, Globals, output};
use crate::{Result, problem};

#[derive(Debug, Default, clap::Args)]
pub struct SubmitArgs {
    /// Where to write it [default: COURSE-STUDENT.json]
    #[arg(short, long, value_name = "FILE")]
    output: Option<PathBuf>,
}

pub fn execute(args: SubmitArgs, globals: &Globals) -> Result<ExitStatus> {
    if globals.hosted && args.output.is_some() {
        return Err(problem!("submit-hosted-path"));
    }
    output::print(&globals.session()?.submit(args.output.as_deref())?)?;
    Ok(ExitStatus::Success)
}
