//! The kinds of figure, and what each must be able to do.

use ratatui::layout::Size;
use ratatui::text::Line;

use super::Table;
use super::surface::Surface;
use super::theme::Theme;

/// What a chart shows between its title and its notes.
#[derive(Clone, Debug, PartialEq)]
pub enum Figure {
    Table(Table),
    /// Nothing: the chart's notes say why.
    Absent,
}

impl Figure {
    pub(super) fn as_draw(&self) -> &dyn Draw {
        match self {
            Self::Table(table) => table,
            Self::Absent => &Nothing,
        }
    }
}

pub(super) trait Draw {
    /// The room it needs. Heights are those for this width.
    fn room(&self, width: u16) -> Room;

    fn draw(&self, surface: &mut Surface);

    /// Sentences that say what it shows.
    fn describe(&self) -> Vec<String>;

    /// The legend's entries, whose widths must not depend on the theme.
    fn legend(&self, _theme: &Theme) -> Vec<Line<'static>> {
        Vec::new()
    }

    /// How many of these rows it will draw on, so that notes can follow at once.
    fn rows_used(&self, size: Size) -> u16 {
        self.room(size.width).tallest.min(size.height)
    }
}

/// The room that a chart needs at some width.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Room {
    /// With less, something is cut off.
    pub least: Size,
    /// With this, it looks as it should.
    pub preferred: Size,
    /// Further rows would stay empty.
    pub tallest: u16,
    /// For a chart that grows with its room, the columns it likes to have for each row.
    pub aspect: Option<f32>,
}

impl Room {
    /// For a figure that has no use for more than it prefers.
    pub(super) fn fixed(least: Size, preferred: Size) -> Self {
        Self { least, preferred, tallest: preferred.height, aspect: None }
    }

    pub(super) fn holds(&self, size: Size) -> bool {
        size.width >= self.least.width && size.height >= self.least.height
    }
}

struct Nothing;

impl Draw for Nothing {
    fn room(&self, _width: u16) -> Room {
        Room::fixed(Size::new(16, 0), Size::new(40, 0))
    }

    fn draw(&self, _surface: &mut Surface) {}

    fn describe(&self) -> Vec<String> {
        Vec::new()
    }
}
