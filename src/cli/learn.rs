//! `neurona` and `neurona learn`: the course, on the full screen or line by line.

use std::sync::Arc;

use super::input::LineReader;
use super::{ExitStatus, Globals, output};
use crate::Result;
use crate::chart::{Colours, Theme};
use crate::ui::{plain::Dialogue, tui, tui::screens::MapScreen};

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
    if args.plain { in_dialogue(globals, |dialogue| dialogue.run(id)) } else { full_screen(id, globals) }
        .map(|()| ExitStatus::Success)
}

fn full_screen(id: Option<&str>, globals: &Globals) -> Result<()> {
    let course = Arc::new(globals.course()?);
    let first = id.map(|id| course.item(id)).transpose()?.map(|item| item.id().to_owned());
    tui::require_terminal()?;
    tui::run(globals.context(course)?, Box::new(MapScreen::opening(first)))
}

/// Does something line by line, on the standard streams.
pub(super) fn in_dialogue(globals: &Globals, run: impl FnOnce(&mut Dialogue) -> Result<()>) -> Result<()> {
    let (session, input) = (globals.session()?, LineReader::start());
    let mut dialogue = Dialogue {
        session,
        theme: Theme { colours: Colours::None, ..globals.theme() },
        say: &|text| output::stream(|out| out.write_all(text.as_bytes())),
        listen: &|whole_paste| input.next(whole_paste),
    };
    run(&mut dialogue)
}
