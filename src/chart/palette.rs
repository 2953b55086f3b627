//! The colours, each chosen for every colour depth.
//!
//! Text colours are of middling brightness, so they read on black and on white. Shaded charts
//! paint their own pale background, so they need not know the terminal's background either.

use ratatui::style::Color;

use super::theme::{Colours, Glyphs, Theme};

/// How many strengths of tint there are besides the bare background. Few, so that playback redraws little.
pub(super) const TINTS: u8 = 4;

/// One colour in true colour, in the xterm palette and among the sixteen named ones.
#[derive(Clone, Copy)]
pub(super) struct Swatch(u32, u8, Color);

pub(super) const ACCENT: Swatch = Swatch(0x2b8ae0, 32, Color::Cyan);
pub(super) const MUTED: Swatch = Swatch(0x7f8590, 244, Color::DarkGray);
pub(super) const GOOD: Swatch = Swatch(0x1a9c72, 29, Color::Green);
pub(super) const BAD: Swatch = Swatch(0xe8456b, 197, Color::Red);
pub(super) const WARNING: Swatch = Swatch(0xb5850b, 136, Color::Yellow);
pub(super) const FORMULA: Swatch = Swatch(0x9a70e8, 135, Color::Magenta);

pub(super) const BACKGROUND: Swatch = Swatch(0xeeeeee, 255, Color::Reset);
pub(super) const DARK_TEXT: Swatch = Swatch(0x16181d, 233, Color::Reset);
pub(super) const ERROR_MARK: Swatch = Swatch(0xc2104a, 161, Color::Red);

/// The colours of one class.
struct Hue {
    text: Swatch,
    /// Dark enough to read on any tint.
    on_tint: Swatch,
    full_tint: u32,
    indexed_tints: [u8; TINTS as usize],
}

/// Blue and orange come first: they stay apart in every common kind of colour blindness.
const HUES: [Hue; 6] = [
    Hue {
        text: Swatch(0x2b8ae0, 33, Color::LightBlue),
        on_tint: Swatch(0x0b4a9e, 19, Color::LightBlue),
        full_tint: 0x8dbff0,
        indexed_tints: [189, 153, 153, 111],
    },
    Hue {
        text: Swatch(0xd9730d, 166, Color::Yellow),
        on_tint: Swatch(0x9c3d00, 88, Color::Yellow),
        full_tint: 0xf7b877,
        indexed_tints: [230, 223, 223, 216],
    },
    Hue {
        text: Swatch(0x1a9c72, 29, Color::Green),
        on_tint: Swatch(0x05593e, 22, Color::Green),
        full_tint: 0x86d1b0,
        indexed_tints: [194, 151, 151, 115],
    },
    Hue {
        text: Swatch(0xc45cb8, 170, Color::Magenta),
        on_tint: Swatch(0x7a1c72, 90, Color::Magenta),
        full_tint: 0xe0a6da,
        indexed_tints: [225, 219, 219, 176],
    },
    Hue {
        text: Swatch(0x9c8c10, 100, Color::Cyan),
        on_tint: Swatch(0x574d00, 58, Color::Cyan),
        full_tint: 0xddd26e,
        indexed_tints: [230, 187, 187, 185],
    },
    Hue {
        text: Swatch(0x6b8a99, 66, Color::Red),
        on_tint: Swatch(0x2b414d, 237, Color::Red),
        full_tint: 0xa8b8c2,
        indexed_tints: [253, 251, 251, 249],
    },
];

fn hue(class: usize) -> &'static Hue {
    &HUES[class % HUES.len()]
}

impl Theme {
    pub(super) fn colour(&self, Swatch(rgb, index, named): Swatch) -> Color {
        match self.colours {
            Colours::True => Color::from_u32(rgb),
            Colours::Indexed => Color::Indexed(index),
            Colours::Sixteen => named,
            Colours::None => Color::Reset,
        }
    }

    /// Whether there are colours enough to shade with. Without them, charts shade with glyphs.
    pub(super) fn has_tints(&self) -> bool {
        matches!(self.colours, Colours::True | Colours::Indexed)
    }

    /// Whether a map's regions are coloured in. If not, each class has a hatching of its own.
    pub(super) fn tells_regions_by_colour(&self) -> bool {
        self.has_tints() || (self.colours == Colours::Sixteen && self.glyphs != Glyphs::Ascii)
    }

    pub(super) fn class_colour(&self, class: usize) -> Color {
        self.colour(hue(class).text)
    }

    pub(super) fn class_colour_on_tint(&self, class: usize) -> Color {
        self.colour(hue(class).on_tint)
    }

    /// A class's background, from no tint at level 0 to its fullest at [`TINTS`].
    pub(super) fn tint(&self, class: usize, level: u8) -> Color {
        let (hue, level) = (hue(class), level.min(TINTS));
        match level.checked_sub(1) {
            None => self.colour(BACKGROUND),
            Some(step) => self.colour(Swatch(
                blend(BACKGROUND.0, hue.full_tint, level),
                hue.indexed_tints[usize::from(step)],
                Color::Reset,
            )),
        }
    }

    /// A picture's colour. The xterm palette has six levels of each channel: 0, 95, and then steps of 40.
    pub(super) fn rgb(&self, [red, green, blue]: [u8; 3]) -> Color {
        let level = |value: u8| if value < 48 { 0 } else { (value.saturating_sub(35) / 40).max(1) };
        let index = 16 + 36 * level(red) + 6 * level(green) + level(blue);
        self.colour(Swatch(u32::from_be_bytes([0, red, green, blue]), index, Color::Reset))
    }

    /// A picture's grey, from black at 0 to white at 255, in twelve steps.
    pub(super) fn grey(&self, brightness: u8) -> Color {
        let step = (u16::from(brightness) * 11 + 127) / 255;
        Color::Indexed(233 + 2 * step as u8)
    }
}

fn blend(from: u32, to: u32, level: u8) -> u32 {
    let (from, to) = (from.to_be_bytes(), to.to_be_bytes());
    let (near, far) = (u16::from(TINTS - level), u16::from(level));
    u32::from_be_bytes(std::array::from_fn(|channel| {
        let sum = u16::from(from[channel]) * near + u16::from(to[channel]) * far;
        (sum / u16::from(TINTS)) as u8
    }))
}
