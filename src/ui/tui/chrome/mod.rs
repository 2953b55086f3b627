//! Everything drawn around a screen: header, notices, footer, help, and the message that the window is too small.

mod footer;
mod header;
mod help;
mod notices;

use ratatui::layout::{Constraint, Layout, Rect, Size};
use ratatui::{buffer::Buffer, style::Style, text::Text, widgets::Widget};

use super::{Context, Event, Screen};
use crate::{Problem, chart, t};
use help::Help;
use notices::Notices;

const SMALLEST: Size = Size::new(60, 18);

/// The area that a screen gets in a window of this size, when there is no notice.
pub fn body(window: Size) -> Rect {
    Rect::new(0, 1, window.width, window.height.saturating_sub(2))
}

#[derive(Default)]
pub(super) struct Chrome {
    pub notices: Notices,
    help: Option<Help>,
    /// The last frame had no room for the screen, so a key would act on something unseen.
    cramped: bool,
}

impl Chrome {
    /// Whether the screen in front can be seen, and so takes the keys.
    pub fn shows_screen(&self) -> bool {
        self.help.is_none() && !self.cramped
    }

    pub fn toggle_help(&mut self) {
        self.help = self.help.is_none().then(Help::default);
    }

    /// Takes an event while the screen is hidden.
    pub fn update(&mut self, event: &Event) {
        self.help.take_if(|help| !help.stays_open_after(event));
    }

    pub fn draw(&mut self, screen: &mut dyn Screen, unsaved: Option<&Problem>, buffer: &mut Buffer, context: &Context) {
        let area = buffer.area;
        self.cramped = area.width < SMALLEST.width || area.height < SMALLEST.height;
        if self.cramped {
            return ask_for_room(buffer);
        }
        let notices = self.notices.lines(unsaved, area.width, context);
        let rows = [1, body(area.as_size()).height - notices.len() as u16, notices.len() as u16, 1];
        let [top, body, above_footer, bottom] = Layout::vertical(rows.map(Constraint::Length)).areas(area);

        // The body goes first: only by drawing does a screen learn, say, that it scrolls.
        screen.draw(body, buffer, context);
        header::draw(&screen.heading(context), top, buffer, &context.theme);
        Text::from(notices).render(above_footer, buffer);
        let (hints, typing) = (screen.keys(context), screen.is_typing());
        match &mut self.help {
            Some(help) => {
                help.draw(&hints, typing, body, buffer, context);
                footer::draw(&help.keys(), false, bottom, buffer, &context.theme);
            }
            None => footer::draw(&hints, typing, bottom, buffer, &context.theme),
        }
    }
}

fn ask_for_room(buffer: &mut Buffer) {
    let area = buffer.area;
    let plea = t!(
        "shell-too-small",
        width = area.width,
        height = area.height,
        least_width = SMALLEST.width,
        least_height = SMALLEST.height,
    );
    let text = Text::from(chart::wrap_text(&plea, Style::new(), area.width));
    let rows = u16::try_from(text.height()).unwrap_or(u16::MAX);
    text.centered().render(area.centered_vertically(Constraint::Length(rows)), buffer);
}
