//! The questions that the student missed, to be asked again.

use crossterm::event::KeyCode;
use ratatui::{buffer::Buffer, layout::Rect};

use super::LessonScreen;
use super::parts::{Browser, BrowserEntry, plain_key};
use crate::chart::prose;
use crate::course::{Lesson, Step};
use crate::study::lesson;
use crate::t;
use crate::ui::tui::{Context, Event, Heading, KeyHint, Screen};

#[derive(Default)]
pub struct ReviewScreen {
    browser: Browser,
}

impl Screen for ReviewScreen {
    fn update(&mut self, event: Event, context: &mut Context) {
        let course = context.course.clone();
        let missed = lesson::to_review(&course, context.progress());
        self.browser.update(&event, missed.len());
        self.browser.cursor = self.browser.cursor.min(missed.len().saturating_sub(1));
        match (plain_key(&event), missed.get(self.browser.cursor)) {
            (Some(KeyCode::Esc | KeyCode::Left | KeyCode::Char('m' | 'h')), _) => context.back(),
            (Some(KeyCode::Enter | KeyCode::Right | KeyCode::Char('l')), Some((lesson, step))) => {
                context.open(Box::new(LessonScreen::reviewing(&course, lesson, *step)));
            }
            _ => {}
        }
    }

    fn draw(&mut self, area: Rect, buffer: &mut Buffer, context: &Context) {
        let missed = lesson::to_review(&context.course, context.progress());
        let entry = |(place, &(lesson, step)): (usize, &(&Lesson, usize))| {
            let starts_lesson = place == 0 || missed[place - 1].0.id != lesson.id;
            let label = lesson.steps.get(step).map(Step::name).unwrap_or_default();
            BrowserEntry {
                heading: starts_lesson.then(|| lesson.title.get().to_owned()),
                label,
                ..BrowserEntry::default()
            }
        };
        let entries: Vec<_> = missed.iter().enumerate().map(entry).collect();
        let about = if missed.is_empty() { t!("review-nothing") } else { t!("review-about", count = missed.len()) };
        self.browser.draw(&entries, |width| prose(&about, width, &context.theme), area, buffer, &context.theme);
    }

    fn heading(&self, _: &Context) -> Heading {
        Heading::new(t!("review-title"))
    }

    fn keys(&self, _: &Context) -> Vec<KeyHint> {
        vec![
            KeyHint::new("Enter", t!("review-ask-again")),
            KeyHint::new("↑↓", t!("key-choose")),
            KeyHint::new("Esc", t!("key-back")),
        ]
    }
}
