//! Changed cells as escape sequences.
//!
//! crossterm names even the basic colours by a code that needs 256, and repeats both of a cell's
//! colours when one changes, which a slow link pays for.

use std::io::{self, Write};

use ratatui::buffer::Cell;
use ratatui::style::{Color, Modifier};

const FOREGROUND: u8 = 30;
const BACKGROUND: u8 = 40;
const EFFECTS: [(Modifier, u8); 6] = [
    (Modifier::BOLD, 1),
    (Modifier::DIM, 2),
    (Modifier::ITALIC, 3),
    (Modifier::UNDERLINED, 4),
    (Modifier::REVERSED, 7),
    (Modifier::CROSSED_OUT, 9),
];

/// Starts from the terminal's plain style, and ends in it.
pub(super) fn write<'a>(out: &mut Vec<u8>, changes: impl Iterator<Item = (u16, u16, &'a Cell)>) -> io::Result<()> {
    let plain = Cell::EMPTY;
    let (mut pen, mut cursor) = (&plain, None);
    for (x, y, cell) in changes {
        if cursor != Some((x, y)) {
            write!(out, "\x1b[{};{}H", y + 1, x + 1)?;
        }
        restyle(out, pen, cell)?;
        // Whatever a course or a student put in a cell, it stays text.
        out.extend(if cell.symbol().contains(char::is_control) { "?" } else { cell.symbol() }.as_bytes());
        // After a wide character this is never the next change, so the terminal's idea of its width does not matter.
        (pen, cursor) = (cell, Some((x + 1, y)));
    }
    restyle(out, pen, &plain)
}

fn restyle(out: &mut Vec<u8>, from: &Cell, to: &Cell) -> io::Result<()> {
    let start = out.len();
    let (mut foreground, mut background) = (from.fg, from.bg);
    if from.modifier != to.modifier {
        write!(out, ";0")?;
        for (_, code) in EFFECTS.iter().filter(|(effect, _)| to.modifier.contains(*effect)) {
            write!(out, ";{code}")?;
        }
        (foreground, background) = (Color::Reset, Color::Reset);
    }
    if foreground != to.fg {
        colour(out, FOREGROUND, to.fg)?;
    }
    if background != to.bg {
        colour(out, BACKGROUND, to.bg)?;
    }
    if out.len() > start {
        out.splice(start..=start, *b"\x1b[");
        out.push(b'm');
    }
    Ok(())
}

fn colour(out: &mut Vec<u8>, layer: u8, colour: Color) -> io::Result<()> {
    let offset = match colour {
        Color::Rgb(red, green, blue) => return write!(out, ";{};2;{red};{green};{blue}", layer + 8),
        Color::Indexed(index) => return write!(out, ";{};5;{index}", layer + 8),
        Color::Black => 0,
        Color::Red => 1,
        Color::Green => 2,
        Color::Yellow => 3,
        Color::Blue => 4,
        Color::Magenta => 5,
        Color::Cyan => 6,
        Color::Gray => 7,
        Color::Reset => 9,
        Color::DarkGray => 60,
        Color::LightRed => 61,
        Color::LightGreen => 62,
        Color::LightYellow => 63,
        Color::LightBlue => 64,
        Color::LightMagenta => 65,
        Color::LightCyan => 66,
        Color::White => 67,
    };
    write!(out, ";{}", layer + offset)
}
