//! Stand-ins for the characters that a terminal cannot draw.

use std::borrow::Cow;

use deunicode::deunicode_char;
use ratatui::buffer::Buffer;
use unicode_width::UnicodeWidthStr;

use super::theme::Glyphs;

/// What the console's usual fonts have beyond Latin-1.
const CONSOLE: &str = "─│┌┐└┘├┤┬┴┼▀▄█░▒■▲▼←↑→↓•≤≥";

/// Characters that the console lacks, and the nearest that it has.
const CONSOLE_STAND_INS: [(&str, char); 11] = [
    ("━", '─'),
    ("┃▏▎▍", '│'),
    ("▐▌▋▊▉▓▅▆▇", '█'),
    ("▂▃", '▄'),
    ("●", '•'),
    ("╭", '┌'),
    ("╮", '┐'),
    ("╰", '└'),
    ("╯", '┘'),
    ("▴", '▲'),
    ("▪", '■'),
];

/// One column for one column, where transliteration would be wider or would mislead.
const STAND_INS: [(&str, char); 25] = [
    ("─━╌—–−", '-'),
    ("═≈≡", '='),
    ("│┃║▏▎▍", '|'),
    ("┊┆╎⋮▒÷", ':'),
    ("┌┐└┘├┤┬┴┼╭╮╰╯✓✔±", '+'),
    ("█▓▌▐▋▊▉▇▆▅■▪≠", '#'),
    ("░·…┄┈⋯", '.'),
    ("▁▂▃▄", '_'),
    ("▀▔", '"'),
    ("●•°", 'o'),
    ("○◦", 'O'),
    ("▲▴↑", '^'),
    ("△", 'A'),
    ("□", 'H'),
    ("◆", '%'),
    ("◇", '&'),
    ("▼▾↓", 'v'),
    ("▽", 'V'),
    ("←◂◀‹≤", '<'),
    ("→▸▶►›≥", '>'),
    ("★◐◑◉↗↘↙↖", '*'),
    ("✗✘✕×", 'x'),
    ("ŷ", 'Y'),
    ("η", 'n'),
    ("¿¡", ' '),
];

/// Longer spellings, for text that is not laid out yet.
const SPELLINGS: [(char, &str); 26] = [
    ('ŷ', "y^"),
    ('σ', "sigma"),
    ('η', "eta"),
    ('δ', "delta"),
    ('λ', "lambda"),
    ('μ', "mu"),
    ('ε', "eps"),
    ('Σ', "sum "),
    ('∂', "d"),
    ('√', "sqrt"),
    ('∞', "inf"),
    ('≥', ">="),
    ('≤', "<="),
    ('≠', "!="),
    ('≈', "~"),
    ('±', "+/-"),
    ('←', "<-"),
    ('→', "->"),
    ('·', "*"),
    ('÷', "/"),
    ('½', "1/2"),
    ('…', "..."),
    ('—', "--"),
    ('ñ', "n"),
    ('¿', ""),
    ('¡', ""),
];

const SUPERSCRIPTS: &str = "⁰¹²³⁴⁵⁶⁷⁸⁹⁻⁺ⁿᶻˣᵀ";

fn can_draw(glyph: char, glyphs: Glyphs) -> bool {
    match glyphs {
        Glyphs::Unicode => true,
        Glyphs::Console => glyph <= 'ÿ' || CONSOLE.contains(glyph),
        Glyphs::Ascii => glyph.is_ascii(),
    }
}

fn look_up(table: &[(&str, char)], glyph: char) -> Option<char> {
    let (_, stand_in) = table.iter().find(|(group, _)| group.contains(glyph))?;
    Some(*stand_in)
}

fn spelling(glyph: char) -> Option<&'static str> {
    let (_, spelled) = SPELLINGS.iter().find(|(known, _)| *known == glyph)?;
    Some(spelled)
}

fn stand_in(glyph: char, glyphs: Glyphs) -> char {
    if can_draw(glyph, glyphs) {
        return glyph;
    }
    look_up(&CONSOLE_STAND_INS, glyph)
        .filter(|_| glyphs == Glyphs::Console)
        .or_else(|| look_up(&STAND_INS, glyph))
        .or_else(|| deunicode_char(glyph)?.chars().find(char::is_ascii_graphic))
        .unwrap_or('?')
}

pub(super) fn spell(text: &str, glyphs: Glyphs) -> Cow<'_, str> {
    if text.chars().all(|glyph| can_draw(glyph, glyphs)) {
        return Cow::Borrowed(text);
    }
    let mut spelled = String::new();
    let mut was_superscript = false;
    for glyph in text.chars() {
        let is_superscript = SUPERSCRIPTS.contains(glyph);
        if is_superscript && !was_superscript {
            spelled.push('^');
        }
        was_superscript = is_superscript;
        if can_draw(glyph, glyphs) && !is_superscript {
            spelled.push(glyph);
        } else if let Some(word) = spelling(glyph) {
            spelled.push_str(word);
        } else if look_up(&STAND_INS, glyph).is_some() {
            spelled.push(stand_in(glyph, glyphs));
        } else {
            spelled.push_str(deunicode_char(glyph).unwrap_or("?"));
        }
    }
    Cow::Owned(spelled)
}

pub(super) fn degrade(buffer: &mut Buffer, glyphs: Glyphs) {
    if glyphs == Glyphs::Unicode {
        return;
    }
    let width = usize::from(buffer.area.width).max(1);
    for row in buffer.content.chunks_mut(width) {
        for column in 0..row.len() {
            let symbol = row[column].symbol();
            let Some(glyph) = symbol.chars().next().filter(|_| !symbol.is_ascii()) else {
                continue;
            };
            let is_wide = symbol.width() > 1;
            row[column].set_char(stand_in(glyph, glyphs));
            // `z > 0` would say something else than `z ≥ 0`, so the `=` borrows the next blank.
            let needs_equals = matches!(glyph, '≥' | '≤') && !can_draw(glyph, glyphs);
            match row.get_mut(column + 1) {
                Some(next) if is_wide => next.set_char(' '),
                Some(next) if needs_equals && next.symbol() == " " => next.set_char('='),
                _ => continue,
            };
        }
    }
}
