//! Labelled one-line fields: the entries of a numeric answer, or the settings of the runs.

use crossterm::event::{KeyCode, KeyEvent, KeyModifiers};
use ratatui::style::Modifier;
use ratatui::text::{Line, Span};
use unicode_width::UnicodeWidthStr;

use super::writer::PaneWriter;
use crate::course::{AnswerKind, Knob, Question, exercise::Exercise};
use crate::grade::{Answer, Answers, KnobInput, typed};
use crate::study::exercise;
use crate::ui::tui::{Event, widgets::TextField, widgets::shortened};

pub(super) struct FormRows {
    rows: Vec<FormRow>,
    cursor: usize,
    /// On arriving at a row its text is selected, so that typing replaces it.
    selected: bool,
}

struct FormRow {
    /// The entries of one answer share its path.
    path: String,
    /// The run whose settings start here.
    heading: Option<String>,
    label: String,
    /// What it takes, shown while the cursor is on it.
    help: Option<String>,
    field: TextField,
    kind: FormRowKind,
}

#[derive(PartialEq)]
enum FormRowKind {
    /// Takes only what numbers are written with, which leaves the letters to be commands.
    Numeric,
    Free,
    /// One of some words, each with its caption.
    Words(Vec<(String, String)>),
}

impl FormRows {
    pub fn entries(path: &str, question: &Question, typed: &str) -> Self {
        let texts = split(question, typed);
        let labels = question.entries.iter().map(|entry| entry.get().to_owned());
        let labels: Vec<_> = if question.entries.is_empty() { vec![String::new()] } else { labels.collect() };
        let row = |(position, label): (usize, String)| FormRow {
            path: path.to_owned(),
            heading: None,
            label,
            help: None,
            field: TextField::line(texts.get(position).map_or("", String::as_str)),
            kind: if question.kind() == AnswerKind::Range { FormRowKind::Free } else { FormRowKind::Numeric },
        };
        Self { rows: labels.into_iter().enumerate().map(row).collect(), cursor: 0, selected: true }
    }

    pub fn settings(exercise: &Exercise, answers: &Answers) -> Self {
        let (mut rows, mut last_run) = (Vec::new(), "");
        for (path, run, knob) in exercise::settings(exercise) {
            let kind = match knob.input() {
                KnobInput::Word => {
                    FormRowKind::Words(knob.values.iter().map(|one| (Knob::write(one), knob.caption(one))).collect())
                }
                KnobInput::Number { .. } | KnobInput::List if knob.words().next().is_none() => FormRowKind::Numeric,
                _ => FormRowKind::Free,
            };
            let is_first = std::mem::replace(&mut last_run, run) != run;
            rows.push(FormRow {
                heading: is_first.then(|| exercise.experiments.title(run).to_owned()),
                label: knob.label.get().to_owned(),
                help: (!matches!(kind, FormRowKind::Words(_))).then(|| knob.expectation()),
                field: TextField::line(answers.get(&path)),
                path,
                kind,
            });
        }
        Self { rows, cursor: 0, selected: true }
    }

    pub fn is_empty(&self) -> bool {
        self.rows.is_empty()
    }

    /// The text of each answer. A missing entry keeps its place among the others.
    pub fn answers(&self) -> Vec<(String, String)> {
        let answer = |rows: &[FormRow]| {
            let texts: Vec<_> = rows.iter().map(|row| row.field.text().trim().to_owned()).collect();
            let text = if texts.iter().all(String::is_empty) { String::new() } else { texts.join("; ") };
            Some((rows.first()?.path.clone(), text))
        };
        self.rows.chunk_by(|one, next| one.path == next.path).filter_map(answer).collect()
    }

    pub fn takes_letters(&self) -> bool {
        self.rows.get(self.cursor).is_some_and(|row| row.kind == FormRowKind::Free)
    }

    pub fn turns(&self) -> bool {
        self.rows.get(self.cursor).is_some_and(|row| matches!(row.kind, FormRowKind::Words(_)))
    }

    pub fn is_on_last(&self) -> bool {
        self.cursor + 1 >= self.rows.len()
    }

    pub fn has_several(&self) -> bool {
        self.rows.len() > 1
    }

    pub fn field(&mut self) -> Option<&mut TextField> {
        self.rows.get_mut(self.cursor).map(|row| &mut row.field)
    }

    pub fn point_at(&mut self, path: &str) -> bool {
        self.rows.iter().position(|row| path.starts_with(&row.path)).map(|position| self.cursor = position).is_some()
    }

    /// Enter moves down, and is left to the screen on the last row.
    pub fn update(&mut self, event: &Event) -> bool {
        let key = if let Event::Key(key) = event { Some(key) } else { None };
        let next = match key.map(|key| key.code) {
            Some(KeyCode::Up | KeyCode::BackTab) if self.cursor > 0 => self.cursor - 1,
            Some(KeyCode::Down | KeyCode::Tab | KeyCode::Enter) if !self.is_on_last() => self.cursor + 1,
            Some(KeyCode::Tab) => 0,
            _ => {
                let used = self.rows.get_mut(self.cursor).is_some_and(|row| row.update(event, key, self.selected));
                self.selected &= !used;
                return used;
            }
        };
        (self.cursor, self.selected) = (next, true);
        true
    }

    pub fn write(&self, writer: &mut PaneWriter, focused: bool) {
        let theme = writer.theme;
        let widest = self.rows.iter().map(|row| row.label.width()).max().unwrap_or_default();
        let widest = widest.min(usize::from(writer.width) / 2);
        for (position, row) in self.rows.iter().enumerate() {
            if let Some(heading) = &row.heading {
                writer.text(heading, theme.heading());
            }
            let pointed = focused && position == self.cursor;
            let label = shortened(&row.label, widest);
            let gap = " ".repeat(widest.saturating_sub(label.width()) + if widest > 0 { 2 } else { 0 });
            let lead = format!("{} {label}{gap}", if pointed { '›' } else { ' ' });
            let lead = Span::styled(lead, if pointed { theme.accent() } else { Default::default() });
            let text = row.field.text();
            match &row.kind {
                FormRowKind::Words(words) => {
                    let caption = place_among(words, &text)
                        .and_then(|place| words.get(place))
                        .map_or(&text, |(_, caption)| caption);
                    writer.line(Line::from_iter([lead, format!("◂ {caption} ▸").into()]));
                }
                _ if pointed && self.selected && !text.is_empty() => {
                    writer.line(Line::from_iter([lead, Span::styled(text, Modifier::REVERSED)]));
                }
                _ if pointed => writer.field(lead, 1),
                _ if text.is_empty() => writer.line(Line::from_iter([lead, Span::styled("_____", theme.muted())])),
                _ => writer.line(Line::from_iter([lead, text.into()])),
            }
            if pointed {
                writer.point_at_last(1 + usize::from(row.heading.is_some()));
            }
        }
        if let Some(help) = self.rows.get(self.cursor).and_then(|row| row.help.as_ref()).filter(|_| focused) {
            writer.gap();
            writer.text(help, theme.muted());
        }
    }
}

impl FormRow {
    fn update(&mut self, event: &Event, key: Option<&KeyEvent>, is_selected: bool) -> bool {
        let code = key.filter(|key| !key.modifiers.contains(KeyModifiers::CONTROL)).map(|key| key.code);
        match (code, &self.kind) {
            (Some(turn @ (KeyCode::Left | KeyCode::Right | KeyCode::Char(' '))), FormRowKind::Words(words)) => {
                let step = if turn == KeyCode::Left { words.len().saturating_sub(1) } else { 1 };
                let next = place_among(words, &self.field.text()).and_then(|now| (now + step).checked_rem(words.len()));
                self.field.set_text(words.get(next.unwrap_or(0)).map_or("", |(word, _)| word));
                true
            }
            (_, FormRowKind::Words(_)) => false,
            (Some(KeyCode::Char(character)), FormRowKind::Numeric) if !is_numeric(character) => false,
            (Some(KeyCode::Left | KeyCode::Right), _) if self.field.text().is_empty() => false,
            _ => {
                if is_selected && (matches!(code, Some(KeyCode::Char(_))) || matches!(event, Event::Paste(_))) {
                    self.field.set_text("");
                }
                self.field.update(event)
            }
        }
    }
}

pub(super) fn is_numeric(character: char) -> bool {
    character.is_ascii_digit() || ".,;-−+eE/%[]() ".contains(character)
}

fn place_among(words: &[(String, String)], text: &str) -> Option<usize> {
    words.iter().position(|(word, caption)| [word, caption].iter().any(|name| typed::fold(name) == typed::fold(text)))
}

/// The text of each entry. What cannot be told apart goes in the last field that there is room for, so that none of it is hidden.
fn split(question: &Question, typed: &str) -> Vec<String> {
    match Answer::read(question, typed) {
        _ if question.entries.is_empty() => vec![typed.to_owned()],
        Ok(Answer::Numbers(numbers)) if !typed.contains(';') || typed.starts_with(['[', '(']) => {
            numbers.iter().map(|number| number.to_string()).collect()
        }
        _ => typed.splitn(question.entries.len(), ';').map(|entry| entry.trim().to_owned()).collect(),
    }
}
