//! `neurona show`: a whole lesson as plain text.

use std::sync::Arc;

use super::{ExitStatus, Globals, output};
use crate::ui::plain;
use crate::{Result, problem};

#[derive(Debug, clap::Args)]
pub struct ShowArgs {
    /// The id of a lesson, from `neurona list`
    lesson: String,
    /// Columns to fill [default: the terminal's width, or 80]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u16).range(20..=1000))]
    width: Option<u16>,
}

pub fn execute(args: ShowArgs, globals: &Globals) -> Result<ExitStatus> {
    let (course, width) = (Arc::new(globals.course()?), args.width.unwrap_or_else(output::width));
    if let Ok(exercise) = course.exercise(&args.lesson) {
        return Err(problem!("show-is-an-exercise", id = exercise.id));
    }
    output::print(&plain::printout(
        &course,
        course.lesson(&args.lesson)?,
        &globals.run_source(),
        width,
        &globals.theme(),
    )?)?;
    Ok(ExitStatus::Success)
}
