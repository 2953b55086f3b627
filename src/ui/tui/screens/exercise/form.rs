//! What the student fills in on one page.

use crossterm::event::KeyCode;
use ratatui::style::Style;
use ratatui::text::Span;

use super::paper::Paper;
use super::rows::{FormRows, is_numeric};
use crate::course::exercise::{Exercise, Form as Kind, Question};
use crate::course::expr::Scope;
use crate::grade::{Answer, Answers};
use crate::study::exercise::{self, report::wrapped};
use crate::ui::tui::Event;
use crate::ui::tui::widgets::{ChoiceList, TextField};

/// Free text gets this many lines to begin with, and scrolls past the most.
const TEXT_LINES: std::ops::RangeInclusive<u16> = 3..=8;

#[derive(Default)]
pub(super) struct Form {
    input: Option<Input>,
    /// Whether keys go to a field. Choices need no focus.
    pub editing: bool,
}

enum Input {
    Choices { path: String, spellings: Vec<String>, list: ChoiceList },
    Rows(FormRows),
    Text { path: String, field: Box<TextField> },
}

impl Form {
    pub fn question(path: &str, question: &Question, typed: &str, givens: &Scope) -> Self {
        let input = match question.form() {
            Kind::Text => Input::Text { path: path.to_owned(), field: Box::new(TextField::lines(typed)) },
            _ if question.choices.is_empty() => Input::Rows(FormRows::entries(path, question, typed)),
            kind => {
                let labels = exercise::labels(question, givens).unwrap_or_else(|problem| vec![problem.one_line()]);
                let mut list =
                    if kind == Kind::Choices { ChoiceList::several(labels) } else { ChoiceList::one(labels) };
                if let Ok(Answer::Chosen(ids)) = Answer::read(question, typed) {
                    let chosen: Vec<_> = ids.iter().filter_map(|id| question.choices.get_index_of(id)).collect();
                    list.choose(&chosen);
                    list.set_cursor(chosen.first().copied().unwrap_or_default());
                }
                let spellings = question.choices.keys().map(|id| question.spelling(id)).collect();
                Input::Choices { path: path.to_owned(), spellings, list }
            }
        };
        Self { input: Some(input), editing: false }
    }

    pub fn settings(exercise: &Exercise, answers: &Answers) -> Self {
        let rows = Some(FormRows::settings(exercise, answers)).filter(|rows| !rows.is_empty());
        Self { input: rows.map(Input::Rows), editing: false }
    }

    pub fn text(path: &str, typed: &str) -> Self {
        let field = Box::new(TextField::line(typed));
        Self { input: Some(Input::Text { path: path.to_owned(), field }), editing: true }
    }

    /// The text of each answer in it, by path.
    pub fn answers(&self) -> Vec<(String, String)> {
        match &self.input {
            None => Vec::new(),
            Some(Input::Rows(rows)) => rows.answers(),
            Some(Input::Text { path, field }) => vec![(path.clone(), field.text())],
            Some(Input::Choices { path, spellings, list }) => {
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
        matches!(self.input, Some(Input::Rows(_) | Input::Text { .. }))
    }

    pub fn has_choices(&self) -> bool {
        matches!(self.input, Some(Input::Choices { .. }))
    }

    /// The rows that have the cursor.
    pub fn rows(&self) -> Option<&FormRows> {
        match &self.input {
            Some(Input::Rows(rows)) if self.editing => Some(rows),
            _ => None,
        }
    }

    /// Whether letters are text now, and not commands.
    pub fn is_typing(&self) -> bool {
        self.editing
            && (matches!(self.input, Some(Input::Text { .. })) || self.rows().is_some_and(FormRows::takes_letters))
    }

    pub fn field(&mut self) -> Option<&mut TextField> {
        match &mut self.input {
            Some(Input::Rows(rows)) => rows.field(),
            Some(Input::Text { field, .. }) => Some(field),
            _ => None,
        }
    }

    /// Puts the cursor on the row of an answer, and says whether there is one.
    pub fn point_at(&mut self, path: &str) -> bool {
        let found = if let Some(Input::Rows(rows)) = &mut self.input { rows.point_at(path) } else { false };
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
            (Some(Input::Choices { list, .. }), _) => list.update(event),
            (Some(_), Some(KeyCode::Esc)) => std::mem::take(&mut self.editing),
            (Some(Input::Rows(rows)), _) => rows.update(event),
            (Some(Input::Text { .. }), Some(KeyCode::Enter)) => false,
            (Some(Input::Text { field, .. }), Some(KeyCode::Left | KeyCode::Right)) if field.text().is_empty() => false,
            (Some(Input::Text { field, .. }), _) => field.update(event),
        }
    }

    pub fn write(&self, paper: &mut Paper) {
        paper.gap();
        match &self.input {
            None => {}
            Some(Input::Rows(rows)) => rows.write(paper, self.editing),
            Some(Input::Choices { list, .. }) => {
                paper.point_ahead(list.cursor_lines(paper.width, &paper.theme));
                paper.lines(list.lines(paper.width, &paper.theme));
            }
            Some(Input::Text { field, .. }) if self.editing => {
                let height = field.height(paper.width.saturating_sub(2)).clamp(*TEXT_LINES.start(), *TEXT_LINES.end());
                paper.field(Span::styled("│ ", paper.theme.accent()), height);
                paper.point_at_last(height.into());
            }
            Some(Input::Text { field, .. }) => {
                let bar = Span::styled("│ ", paper.theme.muted());
                for mut line in wrapped(&field.text(), 0, paper.width.saturating_sub(2), Style::new()) {
                    line.spans.insert(0, bar.clone());
                    paper.line(line);
                }
            }
        }
    }
}
