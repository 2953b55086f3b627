//! `course preview`: the course as a student sees it, following the author's edits.

use std::sync::Arc;

use ratatui::{buffer::Buffer, layout::Rect};

use super::{ScreenFit, problems::ProblemScreen};
use crate::chart::Theme;
use crate::course::{Course, CourseSource, Mode};
use crate::study::store::Store;
use crate::teach::author::{CourseStamp, EditedItem, Findings, LintDepth, Reload, lint};
use crate::ui::tui::screens::{ExerciseScreen, LessonScreen, MapScreen};
use crate::ui::tui::{Context, Done, Event, Heading, KeyHint, Screen};
use crate::{Result, t};

const RELOADING: &str = "reloading";
const LINTING: &str = "linting";

/// The course map, which stays under every other screen and puts the edited step on top at each save.
pub struct PreviewScreen {
    map: MapScreen,
    /// `None` until the files have been looked at once.
    stamp: Option<CourseStamp>,
}

impl PreviewScreen {
    /// A preview that starts at a lesson or an exercise, or else at the map, and a context that is no student's.
    pub fn open(
        course_source: CourseSource,
        id: Option<&str>,
        student: Option<String>,
        theme: Theme,
    ) -> Result<(Self, Context)> {
        let (course, problems) = Course::load_what_can_be(course_source)?;
        // The item may be among those that do not load, and then its problems are what to show.
        let first = id.map(|id| course.item(id)).filter(|item| item.is_ok() || problems.is_empty()).transpose()?;
        let map = MapScreen::opening(first.map(|item| item.id().to_owned()));
        let store = Store::temporary(&course.id)?;
        let student = student.or_else(|| (course.mode == Mode::Marked).then(|| "student-1".to_owned()));
        let mut context = Context::new(Arc::new(course), store, theme);
        context.student = student;
        Ok((Self { map, stamp: None }, context))
    }

    fn reload(&self, context: &mut Context) {
        let (before, stamp) = (context.course.clone(), self.stamp.clone());
        let (place, student) = (context.progress().place.clone(), context.student.clone());
        context.work(RELOADING, move |job| Reload::of(&before, stamp, place, student.as_deref(), &job.run_source()));
    }

    fn receive(&mut self, mut done: Done, context: &mut Context) {
        if let Some(Reload { course, stamp, destination }) = done.take() {
            (context.course, self.stamp) = (course, Some(stamp));
            destination.into_iter().for_each(|destination| self.go(destination, context));
        } else if let Some(Ok(Findings { problems, .. })) = done.take::<Result<Findings>>()
            && let Some(first) = problems.first()
        {
            let line = first.line.unwrap_or(1);
            context.notice(t!("preview-lint", problems = problems.len(), line = line, cause = first.cause));
        }
    }

    fn go(&mut self, destination: EditedItem, context: &mut Context) {
        context.cancel(LINTING);
        context.back_to_first();
        self.map.update(Event::Resumed, context);
        let (id, screen): (_, Box<dyn Screen>) = match destination {
            EditedItem::Map => return,
            EditedItem::Faults(problems) => return context.open(Box::new(ProblemScreen::new(problems))),
            EditedItem::Step { lesson, index } => {
                let Ok(lesson) = context.course.lesson(&lesson) else { return };
                (lesson.id.clone(), Box::new(LessonScreen::new(&context.course, lesson, index)))
            }
            EditedItem::Page { exercise, key, store } => {
                context.store = store;
                (exercise.id.clone(), Box::new(ExerciseScreen::at(&exercise, &key)))
            }
        };
        context.open(screen);
        let (course_source, depth) =
            (context.course.course_source.clone(), LintDepth { only: vec![id], quick: true, progress: None });
        context.work(LINTING, move |job| lint(course_source, &depth, &job.run_source(), &ScreenFit));
    }
}

impl Screen for PreviewScreen {
    fn update(&mut self, event: Event, context: &mut Context) {
        match event {
            Event::Opened => {
                self.map.update(event, context);
                context.course.clone().course_source.root().into_iter().for_each(|root| context.watch(root));
                self.reload(context);
            }
            Event::Changed => self.reload(context),
            Event::Done(done) if [RELOADING, LINTING].contains(&done.slot) => self.receive(done, context),
            other => self.map.update(other, context),
        }
    }

    fn draw(&mut self, area: Rect, buffer: &mut Buffer, context: &Context) {
        self.map.draw(area, buffer, context);
    }

    fn heading(&self, context: &Context) -> Heading {
        self.map.heading(context).status(ratatui::text::Line::styled(t!("preview-status"), context.theme.accent()))
    }

    fn keys(&self, context: &Context) -> Vec<KeyHint> {
        self.map.keys(context)
    }
}
