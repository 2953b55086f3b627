//! `neurona` and `neurona learn`: the course, on the full screen or line by line.

use std::sync::Arc;

use super::session::Session;
use super::{ExitStatus, Globals, output};
use crate::Result;
use crate::chart::{Colours, Theme};
use crate::ui::plain::Dialogue;
use crate::ui::tui::{self, screens::MapScreen};

#[derive(Debug, Default, clap::Args)]
pub struct LearnArgs {
    /// The id of a lesson or exercise, from `neurona list` [default: where you left off]
    lesson: Option<String>,
    /// Take the course line by line, with charts told in words, for screen readers
    #[arg(long)]
    plain: bool,
}

pub fn execute(args: LearnArgs, globals: &Globals) -> Result<ExitStatus> {
    let id = args.lesson.as_deref();
    if args.plain { line_by_line(id, globals) } else { full_screen(id, globals) }.map(|()| ExitStatus::Success)
}

fn full_screen(id: Option<&str>, globals: &Globals) -> Result<()> {
    let course = Arc::new(globals.course()?);
    let first = id.map(|id| course.item(id)).transpose()?.map(|item| item.id().to_owned());
    tui::require_terminal()?;
    tui::run(globals.context(course)?, Box::new(MapScreen::opening(first)))
}

fn line_by_line(id: Option<&str>, globals: &Globals) -> Result<()> {
    let session = Session::open(globals)?;
    let dialogue = Dialogue {
        course: &session.course,
        workshop: session.workshop(),
        trainer: &session.trainer,
        theme: Theme { colours: Colours::None, ..session.theme },
        hosted: globals.hosted,
        inbox: globals.inbox.as_deref(),
        say: &|text| output::stream(|out| out.write_all(text.as_bytes())),
        listen: &output::read_line,
    };
    dialogue.run(id.map(|id| session.course.item(id)).transpose()?)
}
