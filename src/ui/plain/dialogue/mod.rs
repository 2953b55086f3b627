//! The course taken line by line, for screen readers: nothing is redrawn, and charts are told in words.

mod exercise;
mod lesson;
mod map;
mod pages;

use std::{path::Path, sync::Arc};

use crate::base::files;
use crate::chart::{self, Chart, Theme};
use crate::course::{Course, Item};
use crate::study::exercise::{Workshop, report};
use crate::study::lesson::RunSource;
use crate::study::store::Progress;
use crate::{Problem, Result, t};

/// Paragraphs are left for the terminal to wrap, so that a screen reader does not pause inside them.
const UNWRAPPED: u16 = 4000;

pub struct Dialogue<'a> {
    pub course: &'a Arc<Course>,
    pub workshop: Workshop<'a>,
    pub trainer: &'a RunSource,
    pub theme: Theme,
    pub hosted: bool,
    /// The instructor's folder, where a hosted student hands work in.
    pub inbox: Option<&'a Path>,
    pub say: &'a dyn Fn(&str) -> Result<()>,
    /// The student's next line, or `None` at the end of the input.
    pub listen: &'a dyn Fn() -> Option<String>,
}

/// How the student leaves a lesson or an exercise.
enum Exit {
    End,
    Map,
    Quit,
}

impl<'a> Dialogue<'a> {
    /// Starts at an item, or else where the student left off, and goes on until they quit.
    pub fn run(&self, first: Option<Item<'a>>) -> Result<()> {
        let (progress, trouble) = self.workshop.store.progress();
        trouble.iter().try_for_each(|trouble| self.complain(trouble))?;
        let left_inside = progress.left_inside().and_then(|id| self.course.item(id).ok());
        let mut next = first.or(left_inside).or_else(|| self.first_unfinished());
        loop {
            let Some(item) = next.map_or_else(|| self.map(), |item| Ok(Some(item)))? else { return Ok(()) };
            let exit = match item {
                Item::Lesson(lesson) => self.lesson(lesson),
                Item::Exercise(exercise) => self.exercise(exercise),
            };
            next = match exit.or_else(|problem| self.complain(&problem).map(|()| Exit::Map))? {
                Exit::End => self.course.items().skip_while(|other| other.id() != item.id()).nth(1),
                Exit::Map => None,
                Exit::Quit => return Ok(()),
            };
        }
    }

    fn ask(&self, markdown: &str) -> Result<Option<String>> {
        self.tell(markdown).map(|()| (self.listen)())
    }

    fn tell(&self, markdown: &str) -> Result<()> {
        self.tell_verbatim(&chart::lines_to_text(&chart::prose(markdown, UNWRAPPED, &self.theme), &self.theme))
    }

    /// For text that is no Markdown, as what a student typed is not.
    fn tell_verbatim(&self, text: &str) -> Result<()> {
        match text.trim_end() {
            "" => Ok(()),
            text => (self.say)(&format!("{}\n\n", self.theme.spell(&files::printable(text)))),
        }
    }

    fn describe(&self, charts: &[Chart]) -> Result<()> {
        charts
            .iter()
            .try_for_each(|chart| self.tell_verbatim(&format!("{} {}", t!("dialogue-chart"), chart.describe())))
    }

    /// A hosted student is told of no file.
    fn complain(&self, problem: &Problem) -> Result<()> {
        self.tell_verbatim(&if self.hosted { report::refusal(problem) } else { problem.one_line() })
    }

    fn progress(&self) -> Progress {
        self.workshop.store.progress().0
    }

    fn record(&self, change: impl FnOnce(&mut Progress)) -> Result<()> {
        self.workshop.store.record(change)?.map_or(Ok(()), |trouble| self.complain(&trouble))
    }
}
