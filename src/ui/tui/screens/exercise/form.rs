//! What the student fills in on one page.

use crossterm::event::KeyCode;
use ratatui::style::Style;
use ratatui::text::Span;

use super::rows::{FormRows, is_numeric};
use super::writer::PaneWriter;
use crate::course::{AnswerKind, Question};
use crate::grade::Answer;
use crate::study::exercise::{ExerciseFlow, ExercisePage, FileStatus, report::wrapped};
use crate::ui::tui::{Event, widgets::ChoiceList, widgets::TextField};

/// Free text gets this many lines to begin with, and scrolls past the most.
const TEXT_LINES: std::ops::RangeInclusive<u16> = 3..=8;

#[derive(Default)]
pub(super) struct AnswerForm {
    input: Option<FormInput>,
    /// Whether keys go to a field. Choices need no focus.
    pub editing: bool,
}

enum FormInput {
    Choices { path: String, spellings: Vec<String>, list: ChoiceList },
    Rows(FormRows),
    Text { path: String, field: Box<TextField> },
}

impl AnswerForm {
    /// The form of the page in front, filled in with the answers so far.
    pub fn of(flow: &ExerciseFlow) -> Self {
        let input = match (&flow.status, flow.open_question()) {
            (FileStatus::Anonymous, _) => {
                Some(FormInput::Text { path: String::new(), field: Box::new(TextField::line("")) })
            }
            (_, Some((path, question))) => Some(Self::question(flow, path, question)),
            (FileStatus::Ready(_), _) if *flow.page() == ExercisePage::Design => {
                Some(FormRows::settings(&flow.exercise, &flow.answers))
                    .filter(|rows| !rows.is_empty())
                    .map(FormInput::Rows)
            }
            _ => None,
        };
        Self { input, editing: matches!(flow.status, FileStatus::Anonymous) }
    }

    fn question(flow: &ExerciseFlow, path: &str, question: &Question) -> FormInput {
        let typed = flow.answers.get(path);
        match question.kind() {
            AnswerKind::Text => FormInput::Text { path: path.to_owned(), field: Box::new(TextField::lines(typed)) },
            _ if question.choices.is_empty() => FormInput::Rows(FormRows::entries(path, question, typed)),
            kind => {
                let labels = flow.labels(question);
                let mut list =
                    if kind == AnswerKind::Choices { ChoiceList::several(labels) } else { ChoiceList::one(labels) };
                if let Ok(Answer::Chosen(ids)) = Answer::read(question, typed) {
                    let chosen: Vec<_> = ids.iter().filter_map(|id| question.choices.get_index_of(id)).collect();
                    list.choose(&chosen);
                    list.set_cursor(chosen.first().copied().unwrap_or_default());
                }
                let spellings = question.choices.keys().map(|id| question.spelling(id)).collect();
                FormInput::Choices { path: path.to_owned(), spellings, list }
            }
        }
    }

    /// The text of each answer in it, by path.
    pub fn answers(&self) -> Vec<(String, String)> {
        match &self.input {
            None => Vec::new(),
            Some(FormInput::Rows(rows)) => rows.answers(),
            Some(FormInput::Text { path, field }) => vec![(path.clone(), field.text())],
            Some(FormInput::Choices { path, spellings, list }) => {
                let chosen: Vec<_> =
                    list.chosen().into_iter().filter_map(|index| spellings.get(index).cloned()).collect();
                vec![(path.clone(), chosen.join(", "))]
            }
        }
    }

    pub fn is_blank(&self) -> bool {
        self.answers().iter().all(|(_, text)| text.trim().is_empty())
    }

    pub fn has_fields(&self) -> bool {
        matches!(self.input, Some(FormInput::Rows(_) | FormInput::Text { .. }))
    }

    pub fn has_choices(&self) -> bool {
        matches!(self.input, Some(FormInput::Choices { .. }))
    }

    /// The rows that have the cursor.
    pub fn rows(&self) -> Option<&FormRows> {
        match &self.input {
            Some(FormInput::Rows(rows)) if self.editing => Some(rows),
            _ => None,
        }
    }

    pub fn is_prose(&self) -> bool {
        matches!(self.input, Some(FormInput::Text { .. }))
    }

    /// Whether letters are text now, and not commands.
    pub fn is_typing(&self) -> bool {
        self.editing && (self.is_prose() || self.rows().is_some_and(FormRows::takes_letters))
    }

    pub fn field(&mut self) -> Option<&mut TextField> {
        match &mut self.input {
            Some(FormInput::Rows(rows)) => rows.field(),
            Some(FormInput::Text { field, .. }) => Some(field),
            _ => None,
        }
    }

    /// Puts the cursor on the row of an answer, and says whether there is one.
    pub fn point_at(&mut self, path: &str) -> bool {
        let found = if let Some(FormInput::Rows(rows)) = &mut self.input { rows.point_at(path) } else { false };
        self.editing |= found;
        found
    }

    /// Says whether it used the event. The Enter that finishes a form is left to the screen.
    pub fn update(&mut self, event: &Event) -> bool {
        let code = if let Event::Key(key) = event { Some(key.code) } else { None };
        if self.has_fields() && !self.editing {
            let is_number = matches!(code, Some(KeyCode::Char(c)) if is_numeric(c) && !c.is_alphabetic());
            let is_edit = is_number || matches!(event, Event::Paste(_)) || code == Some(KeyCode::Backspace);
            self.editing = is_edit || matches!(code, Some(KeyCode::Tab | KeyCode::BackTab));
            if !is_edit {
                return self.editing;
            }
        }
        match (&mut self.input, code) {
            (None, _) => false,
            (Some(FormInput::Choices { list, .. }), _) => list.update(event),
            (Some(_), Some(KeyCode::Esc)) => std::mem::take(&mut self.editing),
            (Some(FormInput::Rows(rows)), _) => rows.update(event),
            (Some(FormInput::Text { .. }), Some(KeyCode::Enter)) => false,
            (Some(FormInput::Text { field, .. }), Some(KeyCode::Left | KeyCode::Right)) if field.text().is_empty() => {
                false
            }
            (Some(FormInput::Text { field, .. }), _) => field.update(event),
        }
    }

    pub fn write(&self, writer: &mut PaneWriter) {
        writer.gap();
        match &self.input {
            None => {}
            Some(FormInput::Rows(rows)) => rows.write(writer, self.editing),
            Some(FormInput::Choices { list, .. }) => {
                writer.point_ahead(list.cursor_lines(writer.width, &writer.theme));
                writer.lines(list.lines(writer.width, &writer.theme));
            }
            Some(FormInput::Text { field, .. }) if self.editing => {
                let height = field.height(writer.width.saturating_sub(2)).clamp(*TEXT_LINES.start(), *TEXT_LINES.end());
                writer.field(Span::styled("│ ", writer.theme.accent()), height);
                writer.point_at_last(height.into());
            }
            Some(FormInput::Text { field, .. }) => {
                let bar = Span::styled("│ ", writer.theme.muted());
                for mut line in wrapped(&field.text(), 0, writer.width.saturating_sub(2), Style::new()) {
                    line.spans.insert(0, bar.clone());
                    writer.line(line);
                }
            }
        }
    }
}
