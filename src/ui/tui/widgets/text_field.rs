//! A field to type in, of one line or several.

use crossterm::event::{KeyCode, KeyEvent, KeyModifiers};
use ratatui::style::Style;
use ratatui::{buffer::Buffer, layout::Rect, widgets::Widget};
use ratatui_textarea::{CursorMove, TextArea, WrapMode};

use crate::chart::Theme;
use crate::grade::typed::MAX_ANSWER_CHARS;
use crate::ui::tui::{Event, keys};

#[derive(Clone, Debug)]
pub struct TextField {
    editor: TextArea<'static>,
    several_lines: bool,
    has_overflowed: bool,
}

impl TextField {
    /// One line, which slides sideways. It leaves Enter and ↑↓ to the screen.
    pub fn line(text: &str) -> Self {
        Self::new(text, false)
    }

    /// Several lines, which wrap. It takes Enter, and leaves ↑↓ to the screen only at its edges.
    pub fn lines(text: &str) -> Self {
        Self::new(text, true)
    }

    fn new(text: &str, several_lines: bool) -> Self {
        let mut field = Self { editor: TextArea::default(), several_lines, has_overflowed: false };
        field.editor.set_cursor_line_style(Style::new());
        field.editor.set_wrap_mode(if several_lines { WrapMode::WordOrGlyph } else { WrapMode::None });
        field.set_text(text);
        field
    }

    /// Gives the field a hint to show while it is empty.
    #[must_use]
    pub fn placeholder(mut self, text: impl Into<String>) -> Self {
        self.editor.set_placeholder_text(text);
        self
    }

    pub fn text(&self) -> String {
        self.editor.lines().join("\n")
    }

    /// Whether anything was left out for want of room, since the last call.
    pub fn take_overflow(&mut self) -> bool {
        std::mem::take(&mut self.has_overflowed)
    }

    /// Replaces the text, and puts the cursor at its end.
    pub fn set_text(&mut self, text: &str) {
        self.editor.clear();
        self.editor.insert_str(self.fitted(&keys::pasted(text)));
    }

    /// The rows that show all the text at this width.
    pub fn height(&self, width: u16) -> u16 {
        if !self.several_lines {
            return 1;
        }
        let width = usize::from(width.saturating_sub(1).max(1));
        let options = textwrap::Options::new(width).wrap_algorithm(textwrap::WrapAlgorithm::FirstFit);
        u16::try_from(textwrap::wrap(&self.text(), options).len()).unwrap_or(u16::MAX)
    }

    /// Takes typing, editing keys and pastes. Tab and Esc are always left to the screen.
    pub fn update(&mut self, event: &Event) -> bool {
        match event {
            Event::Paste(text) => {
                let text = self.fitted(if self.several_lines { text } else { text.trim() });
                self.has_overflowed |= text.chars().count() > self.room();
                self.editor.insert_str(text.chars().take(self.room()).collect::<String>());
                true
            }
            Event::Key(key) => self.key(*key),
            _ => false,
        }
    }

    fn key(&mut self, key: KeyEvent) -> bool {
        let control = key.modifiers.contains(KeyModifiers::CONTROL);
        match key.code {
            KeyCode::Up | KeyCode::Down if self.several_lines => {
                let before = self.editor.cursor();
                self.editor.move_cursor(if key.code == KeyCode::Up { CursorMove::Up } else { CursorMove::Down });
                return self.editor.cursor() != before;
            }
            KeyCode::Enter if !self.several_lines => return false,
            KeyCode::Char('u') if control => drop(self.editor.delete_line_by_head()),
            KeyCode::Char('a' | 'e' | 'k' | 'w') if control => drop(self.editor.input(key)),
            KeyCode::Char(_) if control => return false,
            KeyCode::Char(_) | KeyCode::Enter if self.room() == 0 => self.has_overflowed = true,
            // Where Option or AltGr types a symbol, some terminals report Alt as well.
            KeyCode::Char(character) => self.editor.insert_char(character),
            KeyCode::Enter | KeyCode::Backspace | KeyCode::Delete => drop(self.editor.input(key)),
            KeyCode::Left | KeyCode::Right | KeyCode::Home | KeyCode::End => drop(self.editor.input(key)),
            _ => return false,
        }
        true
    }

    pub fn draw(&mut self, area: Rect, buffer: &mut Buffer, theme: &Theme) {
        let area = area.intersection(buffer.area);
        if area.is_empty() {
            return;
        }
        self.editor.set_placeholder_style(theme.muted());
        self.editor.render(area, buffer);
    }

    fn fitted(&self, text: &str) -> String {
        if self.several_lines { text.to_owned() } else { text.replace('\n', " ") }
    }

    fn room(&self) -> usize {
        MAX_ANSWER_CHARS.saturating_sub(self.text().chars().count())
    }
}
