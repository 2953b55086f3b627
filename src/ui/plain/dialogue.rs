//! The course taken line by line, for screen readers: nothing is redrawn, and charts are told in words.

use crate::base::i18n::printable;
use crate::chart::{self, Chart, Theme};
use crate::course::Item;
use crate::grade::typed;
use crate::study::lesson::{Completion, LessonFlow, resume_at};
use crate::study::{Session, exercise::report, store::Progress};
use crate::{Problem, Result, t};

/// Paragraphs are left for the terminal to wrap, so that a screen reader does not pause inside them.
const UNWRAPPED: u16 = 4000;

pub struct Dialogue<'a> {
    pub session: Session,
    pub theme: Theme,
    pub say: &'a dyn Fn(&str) -> Result<()>,
    /// The student's next line, or `None` at the end of the input. Given `true`, all the lines of a paste.
    pub listen: &'a dyn Fn(bool) -> Option<String>,
}

/// How the student leaves a lesson or an exercise.
pub(super) enum Exit {
    End,
    Map,
    Quit,
}

impl Dialogue<'_> {
    /// Starts at the item with this id, or else where the student left off, and goes on until they quit.
    pub fn run(&mut self, first: Option<&str>) -> Result<()> {
        let (course, (progress, damage)) = (self.session.course.clone(), self.session.store.progress());
        let first = first.map(|id| course.item(id)).transpose()?;
        damage.iter().try_for_each(|problem| self.complain(problem))?;
        let left_inside = progress.left_inside().and_then(|id| course.item(id).ok());
        let unfinished = || course.items().find(|item| !Completion::of(*item, &progress).is_complete());
        self.run_from(first.or(left_inside).or_else(unfinished).map(Item::id))
    }

    /// Starts at the item with this id, or else at the map.
    pub(super) fn run_from(&mut self, first: Option<&str>) -> Result<()> {
        let course = self.session.course.clone();
        let mut next = first.map(|id| course.item(id)).transpose()?;
        loop {
            let Some(item) = next.map_or_else(|| self.map(&course), |item| Ok(Some(item)))? else { return Ok(()) };
            let exit = match item {
                Item::Lesson(lesson) => {
                    self.lesson(LessonFlow::new(&course, lesson, resume_at(lesson, &self.progress()), false))
                }
                Item::Exercise(exercise) => self.exercise(exercise),
            };
            next = match exit.or_else(|problem| self.complain(&problem).map(|()| Exit::Map))? {
                Exit::End => course.items().skip_while(|other| other.id() != item.id()).nth(1),
                Exit::Map => None,
                Exit::Quit => return Ok(()),
            };
        }
    }

    /// Anything but a yes is a no.
    pub(super) fn is_sure(&self, question: &str) -> Result<bool> {
        let reply = self.ask(&format!("{question} {}", t!("dialogue-yes-or-no")))?;
        let is_sure = reply.is_some_and(|reply| typed::yes_no(&reply) == Ok(true));
        if is_sure { Ok(true) } else { self.tell(&t!("dialogue-not-done")).map(|()| false) }
    }

    pub(super) fn ask(&self, markdown: &str) -> Result<Option<String>> {
        self.tell(markdown).map(|()| (self.listen)(false))
    }

    pub(super) fn tell(&self, markdown: &str) -> Result<()> {
        self.tell_verbatim(&chart::lines_to_text(&chart::prose(markdown, UNWRAPPED, &self.theme), &self.theme))
    }

    /// For text that is no Markdown, as what a student typed is not.
    pub(super) fn tell_verbatim(&self, text: &str) -> Result<()> {
        match text.trim_end() {
            "" => Ok(()),
            text => (self.say)(&format!("{}\n\n", self.theme.spell(&printable(text)))),
        }
    }

    pub(super) fn describe(&self, charts: &[Chart]) -> Result<()> {
        charts
            .iter()
            .try_for_each(|chart| self.tell_verbatim(&format!("{} {}", t!("dialogue-chart"), chart.describe())))
    }

    /// A hosted student is told of no file.
    pub(super) fn complain(&self, problem: &Problem) -> Result<()> {
        self.tell_verbatim(&if self.session.hosted { report::refusal(problem) } else { problem.one_line() })
    }

    pub(super) fn progress(&self) -> Progress {
        self.session.store.progress().0
    }

    pub(super) fn record(&self, change: impl FnOnce(&mut Progress)) -> Result<()> {
        self.session.store.record(change)?.map_or(Ok(()), |problem| self.complain(&problem))
    }
}
