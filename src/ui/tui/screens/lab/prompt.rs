//! A prompt on screen: a field to type into, or a list to choose from.

use crossterm::event::KeyCode;
use ratatui::buffer::Buffer;
use ratatui::layout::{Constraint, Layout, Rect};
use ratatui::text::Text;
use ratatui::widgets::Widget;

use crate::base::i18n::printable;
use crate::chart::{Theme, wrap_text};
use crate::study::lab::{LabCommand, LabPrompt};
use crate::t;
use crate::ui::tui::widgets::{ChoiceList, Scroll, TextField};
use crate::ui::tui::{Event, KeyHint, screens::parts::plain_key};

/// How many choices PgUp and PgDn pass.
const PAGE: usize = 10;

pub(super) struct PromptWidget {
    question: String,
    input: PromptInput,
}

enum PromptInput {
    Field(Box<TextField>),
    List(ChoiceList),
}

impl PromptWidget {
    pub fn new(prompt: LabPrompt) -> Self {
        match prompt {
            LabPrompt::Text { question, suggested } => {
                Self { question, input: PromptInput::Field(Box::new(TextField::line("").placeholder(&suggested))) }
            }
            LabPrompt::List { question, choices, current } => {
                let mut list = ChoiceList::one(choices.iter().map(|name| markdown_escaped(name)));
                list.choose(current.as_slice());
                list.set_cursor(current.unwrap_or(0));
                Self { question, input: PromptInput::List(list) }
            }
        }
    }

    pub fn update(&mut self, event: &Event) -> Option<LabCommand> {
        match (plain_key(event), &mut self.input) {
            (Some(KeyCode::Esc), _) => return Some(LabCommand::Dismiss),
            (Some(KeyCode::Enter), PromptInput::Field(field)) => return Some(LabCommand::Answer(field.text())),
            (Some(KeyCode::Enter), PromptInput::List(list)) => return Some(LabCommand::Choose(list.cursor())),
            (Some(KeyCode::Home), PromptInput::List(list)) => list.set_cursor(0),
            (Some(KeyCode::End), PromptInput::List(list)) => list.set_cursor(usize::MAX),
            (Some(KeyCode::PageUp), PromptInput::List(list)) => list.set_cursor(list.cursor().saturating_sub(PAGE)),
            (Some(KeyCode::PageDown), PromptInput::List(list)) => list.set_cursor(list.cursor() + PAGE),
            (_, PromptInput::Field(field)) => drop(field.update(event)),
            (_, PromptInput::List(list)) => drop(list.update(event)),
        }
        None
    }

    pub fn is_typed(&self) -> bool {
        matches!(self.input, PromptInput::Field(_))
    }

    /// The rows that a typed answer takes under the lab. A list takes the knobs' place instead.
    pub fn height(&self, width: u16) -> Option<u16> {
        let question = wrap_text(&self.question, Default::default(), width.saturating_sub(2));
        self.is_typed().then(|| question.len().min(3) as u16 + 1)
    }

    pub fn keys(&self) -> Vec<KeyHint> {
        let choose = (!self.is_typed()).then(|| KeyHint::new("↑↓", t!("key-choose")));
        let ends = [KeyHint::new("Enter", t!("lab-key-confirm")), KeyHint::new("Esc", t!("lab-key-cancel"))];
        choose.into_iter().chain(ends).collect()
    }

    pub fn draw(&mut self, area: Rect, buffer: &mut Buffer, theme: &Theme) {
        let question = wrap_text(&theme.spell(&printable(&self.question)), theme.heading(), area.width);
        let rows = [Constraint::Max(question.len() as u16), Constraint::Min(1)];
        let [top, rest] = Layout::vertical(rows).areas(area);
        Text::from(question).render(top, buffer);
        match &mut self.input {
            PromptInput::Field(field) => field.draw(rest, buffer, theme),
            PromptInput::List(list) => {
                let (mut scroll, width) = (Scroll::default(), Scroll::width(rest));
                let cursor = list.cursor_lines(width, theme);
                scroll.reveal(cursor.start..cursor.end + usize::from(rest.height / 2));
                scroll.draw(&list.lines(width, theme), rest, buffer, theme);
            }
        }
    }
}

fn markdown_escaped(name: &str) -> String {
    let escaped = |mark: char| mark.is_ascii_punctuation().then_some('\\').into_iter().chain([mark]);
    printable(name).chars().flat_map(escaped).collect()
}
