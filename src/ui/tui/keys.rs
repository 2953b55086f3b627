//! Keys: what the terminal sends made uniform, and the hints that describe them.

use crossterm::event::{KeyCode, KeyEvent, KeyEventKind, KeyModifiers};

use crate::chart::{Glyphs, Theme};
use crate::t;

/// A key and what it does, for the footer and the help.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct KeyHint {
    keys: &'static str,
    pub(super) label: String,
    pub(super) explanation: Option<String>,
    pub(super) in_footer: bool,
}

impl KeyHint {
    /// `keys` is written in English (`"←→"`, `"Enter"`, `"[ ]"`); `label` is a word or two.
    pub fn new(keys: &'static str, label: impl Into<String>) -> Self {
        Self { keys, label: label.into(), explanation: None, in_footer: true }
    }

    /// Gives the help a sentence to show in place of the label.
    #[must_use]
    pub fn explained(mut self, explanation: impl Into<String>) -> Self {
        self.explanation = Some(explanation.into());
        self
    }

    /// Keeps the hint out of the footer.
    #[must_use]
    pub fn help_only(mut self) -> Self {
        self.in_footer = false;
        self
    }

    /// The keys as the reader's keyboard names them.
    pub(super) fn keys(&self, theme: &Theme) -> String {
        let ascii = theme.glyphs == Glyphs::Ascii;
        let names = self.keys.split(' ').map(|key| match key {
            "Enter" => t!("key-enter"),
            "Space" => t!("key-space"),
            "Backspace" => t!("key-backspace"),
            "PgUp" => t!("key-page-up"),
            "PgDn" => t!("key-page-down"),
            "Home" => t!("key-home"),
            "End" => t!("key-end"),
            // Drawn as `<>` and `^v`, the arrows would pass for other keys.
            "←→" if ascii => "<-/->".to_owned(),
            "↑↓" if ascii => t!("key-up-down"),
            other => other.to_owned(),
        });
        theme.spell(&names.collect::<Vec<_>>().join(" ")).into_owned()
    }
}

/// The press that a key event stands for, the same on every platform. A release is none.
pub(super) fn press(key: KeyEvent) -> Option<KeyEvent> {
    if key.kind == KeyEventKind::Release {
        return None;
    }
    let modifiers = key.modifiers - KeyModifiers::SHIFT;
    let (code, modifiers) = match key.code {
        // Windows reports AltGr as Ctrl with Alt.
        KeyCode::Char(_) if modifiers == KeyModifiers::CONTROL | KeyModifiers::ALT => (key.code, KeyModifiers::NONE),
        // Some terminals send these bytes for Backspace and Enter.
        KeyCode::Char('h') if modifiers == KeyModifiers::CONTROL => (KeyCode::Backspace, KeyModifiers::NONE),
        KeyCode::Char('j') if modifiers == KeyModifiers::CONTROL => (KeyCode::Enter, KeyModifiers::NONE),
        KeyCode::Char(_) => (key.code, modifiers),
        _ => (key.code, key.modifiers),
    };
    // `KeyEvent::new` leaves the case alone, and comparing events ignores Shift on a capital.
    Some(KeyEvent::new(code, modifiers))
}

/// Pasted text with one kind of line end and no other control character.
pub(super) fn pasted(text: &str) -> String {
    text.replace("\r\n", "\n")
        .chars()
        .filter_map(|character| match character {
            '\r' | '\n' => Some('\n'),
            '\t' => Some(' '),
            _ => (!character.is_control()).then_some(character),
        })
        .collect()
}
