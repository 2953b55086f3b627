//! What the preview shows in place of a step that cannot be read.

use crossterm::event::KeyCode;
use ratatui::{buffer::Buffer, layout::Rect, text::Line};

use crate::ui::tui::{Context, Event, Heading, KeyHint, Screen, widgets::Scroll};
use crate::{Problem, t};

pub struct ProblemScreen {
    problems: Vec<Problem>,
    scroll: Scroll,
}

impl ProblemScreen {
    pub fn new(problems: Vec<Problem>) -> Self {
        Self { problems, scroll: Scroll::default() }
    }
}

impl Screen for ProblemScreen {
    fn update(&mut self, event: Event, context: &mut Context) {
        if !self.scroll.update(&event) && matches!(event, Event::Key(key) if key.code == KeyCode::Esc) {
            context.back();
        }
    }

    fn draw(&mut self, area: Rect, buffer: &mut Buffer, context: &Context) {
        let (theme, width) = (&context.theme, usize::from(Scroll::width(area)).max(1));
        let mut lines = vec![Line::styled(t!("preview-waiting"), theme.warning())];
        for problem in &self.problems {
            lines.push(Line::default());
            lines.extend(
                textwrap::wrap(&problem.to_string(), width).into_iter().map(|line| Line::raw(line.into_owned())),
            );
        }
        self.scroll.draw(&lines, area, buffer, theme);
    }

    fn heading(&self, _: &Context) -> Heading {
        Heading::new(t!("lint-found", problems = self.problems.len()))
    }

    fn keys(&self, _: &Context) -> Vec<KeyHint> {
        let scroll = self.scroll.overflows().then(|| KeyHint::new("PgUp PgDn", t!("lesson-scroll")));
        scroll.into_iter().chain([KeyHint::new("Esc", t!("key-map"))]).collect()
    }
}
