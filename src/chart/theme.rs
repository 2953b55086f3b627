//! What a terminal can show, and the named styles of the whole interface.

use std::borrow::Cow;

use ratatui::buffer::Buffer;
use ratatui::style::{Color, Style};
use termprofile::TermProfile;

use super::glyphs;
use super::palette::{self, Swatch};

/// How many colours a terminal has.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Colours {
    None,
    Sixteen,
    /// The 256 of the xterm palette.
    Indexed,
    True,
}

/// Which characters a terminal can draw.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Glyphs {
    Ascii,
    /// The Linux console's font: accents, box lines and half blocks, but no braille.
    Console,
    Unicode,
}

/// The look of everything on screen. The same colours serve dark and light terminals.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Theme {
    pub colours: Colours,
    pub glyphs: Glyphs,
}

impl Default for Theme {
    fn default() -> Self {
        Self::new(Colours::Indexed, Glyphs::Unicode)
    }
}

impl Theme {
    pub const fn new(colours: Colours, glyphs: Glyphs) -> Self {
        Self { colours, glyphs }
    }

    /// For pipes and files: every glyph, and no escape codes.
    pub const fn plain() -> Self {
        Self::new(Colours::None, Glyphs::Unicode)
    }

    /// What has the focus, and keys to press.
    pub fn accent(&self) -> Style {
        self.ink(palette::ACCENT)
    }

    /// Rules, axes and asides.
    pub fn muted(&self) -> Style {
        self.ink(palette::MUTED)
    }

    pub fn good(&self) -> Style {
        self.ink(palette::GOOD)
    }

    pub fn bad(&self) -> Style {
        self.ink(palette::BAD)
    }

    pub fn warning(&self) -> Style {
        self.ink(palette::WARNING)
    }

    /// The terminal's own colour for text, also over something coloured.
    pub fn plain_text(&self) -> Style {
        Style::new().fg(Color::Reset)
    }

    pub fn heading(&self) -> Style {
        Style::new().bold()
    }

    /// Formulas and code.
    pub fn formula(&self) -> Style {
        self.ink(palette::FORMULA)
    }

    /// The chosen row or button. It shows without colour too.
    pub fn selected(&self) -> Style {
        self.accent().reversed().bold()
    }

    /// The colour of a class or of a series.
    pub fn class(&self, class: usize) -> Style {
        Style::new().fg(self.class_colour(class))
    }

    fn ink(&self, swatch: Swatch) -> Style {
        Style::new().fg(self.colour(swatch))
    }

    /// Text with what this terminal cannot draw spelled out: `σ(z) ≥ ½` becomes
    /// `sigma(z) >= 1/2`. It reads better than [`Theme::finish`] can make it, but changes
    /// widths, so call it before laying text out.
    pub fn spell<'a>(&self, text: &'a str) -> Cow<'a, str> {
        glyphs::spell(text, self.glyphs)
    }

    /// The last pass over a frame: replaces the colours and glyphs that this terminal lacks,
    /// leaving every column where it is.
    pub fn finish(&self, buffer: &mut Buffer) {
        glyphs::degrade(buffer, self.glyphs);
        let profile = match self.colours {
            Colours::True => return,
            Colours::Indexed => TermProfile::Ansi256,
            Colours::Sixteen => TermProfile::Ansi16,
            Colours::None => TermProfile::NoColor,
        };
        for cell in &mut buffer.content {
            cell.fg = profile.adapt_color(cell.fg).unwrap_or(Color::Reset);
            cell.bg = profile.adapt_color(cell.bg).unwrap_or(Color::Reset);
        }
    }
}
