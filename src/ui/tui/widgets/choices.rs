//! A list to choose one or several from.

use std::ops::Range;

use crossterm::event::KeyCode;
use ratatui::style::Style;
use ratatui::text::{Line, Span};

use crate::chart::{self, Theme};
use crate::ui::tui::Event;

/// The columns before a label: the cursor, the box and the mark.
const INDENT: u16 = 6;

#[derive(Clone, Debug)]
struct ChoiceItem {
    label: String,
    chosen: bool,
    is_wrong: bool,
}

/// Labels are Markdown. Nothing is chosen at first.
#[derive(Clone, Debug)]
pub struct ChoiceList {
    choices: Vec<ChoiceItem>,
    several: bool,
    cursor: usize,
}

impl ChoiceList {
    pub fn one(labels: impl IntoIterator<Item = impl Into<String>>) -> Self {
        let choices =
            labels.into_iter().map(|label| ChoiceItem { label: label.into(), chosen: false, is_wrong: false });
        Self { choices: choices.collect(), several: false, cursor: 0 }
    }

    pub fn several(labels: impl IntoIterator<Item = impl Into<String>>) -> Self {
        Self { several: true, ..Self::one(labels) }
    }

    /// Changes the words, as for another language, and keeps the state.
    pub fn relabel(&mut self, labels: impl IntoIterator<Item = impl Into<String>>) {
        for (choice, label) in self.choices.iter_mut().zip(labels) {
            choice.label = label.into();
        }
    }

    pub fn cursor(&self) -> usize {
        self.cursor
    }

    pub fn set_cursor(&mut self, index: usize) {
        self.cursor = index.min(self.choices.len().saturating_sub(1));
    }

    pub fn chosen(&self) -> Vec<usize> {
        self.choices.iter().enumerate().filter(|(_, choice)| choice.chosen).map(|(index, _)| index).collect()
    }

    /// Chooses exactly these.
    pub fn choose(&mut self, indices: &[usize]) {
        for (index, choice) in self.choices.iter_mut().enumerate() {
            choice.chosen = indices.contains(&index);
        }
    }

    pub fn mark_wrong(&mut self, index: usize) {
        if let Some(choice) = self.choices.get_mut(index) {
            choice.is_wrong = true;
        }
    }

    /// ↑↓ move, and are left to the screen at the ends. Space or a digit picks. In a list of one
    /// choice Enter picks too, but it is always left to the screen, which confirms.
    pub fn update(&mut self, event: &Event) -> bool {
        let Event::Key(key) = event else { return false };
        match key.code {
            KeyCode::Up | KeyCode::Char('k') if self.cursor > 0 => self.cursor -= 1,
            KeyCode::Down | KeyCode::Char('j') if self.cursor + 1 < self.choices.len() => self.cursor += 1,
            KeyCode::Char(' ') => self.pick(self.cursor),
            KeyCode::Char(digit @ '1'..='9') => self.pick(digit as usize - '1' as usize),
            KeyCode::Enter if !self.several => {
                self.pick(self.cursor);
                return false;
            }
            _ => return false,
        }
        true
    }

    fn pick(&mut self, index: usize) {
        let Some(choice) = self.choices.get_mut(index) else { return };
        self.cursor = index;
        if self.several { choice.chosen ^= true } else { self.choose(&[index]) }
    }

    /// The list as lines, to go in a [`Scroll`](super::Scroll) with other text.
    pub fn lines(&self, width: u16, theme: &Theme) -> Vec<Line<'static>> {
        self.blocks(width, theme).flatten().collect()
    }

    /// Which of those lines belong to the choice under the cursor.
    pub fn cursor_lines(&self, width: u16, theme: &Theme) -> Range<usize> {
        let blocks = self.blocks(width, theme).take(self.cursor + 1);
        blocks.fold(0..0, |above, block| above.end..above.end + block.len())
    }

    fn blocks(&self, width: u16, theme: &Theme) -> impl Iterator<Item = Vec<Line<'static>>> {
        self.choices.iter().enumerate().map(move |(index, choice)| {
            let pointed = index == self.cursor;
            let (sign, style) = match choice.is_wrong {
                true => ('✗', theme.bad()),
                false => (self.tick(choice), if pointed { theme.accent() } else { Style::new() }),
            };
            let (open, close) = if self.several { ('[', ']') } else { ('(', ')') };
            let mut lead = format!("{} {open}{sign}{close} ", if pointed { '›' } else { ' ' });
            let mut lines = chart::prose(&choice.label, width.saturating_sub(INDENT), theme);
            lines.resize(lines.len().max(1), Line::default());
            for line in &mut lines {
                line.spans.insert(0, Span::raw(std::mem::replace(&mut lead, " ".repeat(INDENT.into()))));
                line.style = line.style.patch(style);
            }
            lines
        })
    }

    fn tick(&self, choice: &ChoiceItem) -> char {
        match (choice.chosen, self.several) {
            (false, _) => ' ',
            (true, false) => '•',
            (true, true) => '■',
        }
    }
}
