//! `neurona` and `neurona learn`: the course, on the full screen or line by line.

use std::{io, sync::Arc};

use super::{Globals, Outcome, output};
use crate::chart::{Colours, Theme};
use crate::course::{Course, Item};
use crate::scene::Tally;
use crate::transcript::Dialogue;
use crate::tui::{self, screens::MapScreen};
use crate::{Result, problem, t};

#[derive(Debug, Default, clap::Args)]
pub struct Args {
    /// The id of a lesson or exercise, from `neurona list` [default: where you left off]
    lesson: Option<String>,
    /// Take the lesson line by line, with charts told in words, for screen readers
    #[arg(long)]
    plain: bool,
}

pub fn execute(args: Args, globals: &Globals) -> Result<Outcome> {
    let course = Arc::new(globals.course()?);
    let item = args.lesson.map(|id| course.item(&id)).transpose()?;
    if args.plain {
        line_by_line(&course, item, globals)?;
    } else {
        tui::require_terminal()?;
        let first = MapScreen::opening(item.map(|item| item.id().to_owned()));
        tui::run(globals.context(course.clone())?, Box::new(first))?;
    }
    Ok(Outcome::Success)
}

fn line_by_line(course: &Arc<Course>, item: Option<Item>, globals: &Globals) -> Result<()> {
    let store = globals.store(course)?;
    let (progress, trouble) = store.progress();
    trouble.into_iter().for_each(output::note);
    let left_in =
        progress.place.as_ref().filter(|place| place.step.is_some()).and_then(|place| course.lesson(&place.id).ok());
    let unfinished = || course.lessons.iter().find(|lesson| !Tally::of(Item::Lesson(lesson), &progress).is_complete());
    let first = match item {
        Some(Item::Lesson(lesson)) => Some(lesson),
        Some(Item::Exercise(exercise)) => return Err(problem!("dialogue-exercise", id = exercise.id)),
        None => left_in.or_else(unfinished),
    };
    let dialogue = Dialogue {
        course: course.clone(),
        store,
        trainer: globals.trainer(),
        theme: Theme { colours: Colours::None, ..globals.theme() },
        say: &|text| output::stream(|out| out.write_all(text.as_bytes())),
        listen: &|| io::stdin().lines().next()?.ok(),
    };
    for lesson in course.lessons.iter().skip_while(|lesson| first.is_none_or(|first| first.id != lesson.id)) {
        if !dialogue.take(lesson)? {
            return Ok(());
        }
    }
    output::print(&t!("dialogue-course-end"))
}
