//! The lab's questions: a value to type or to choose, and the name of a file.

use std::path::Path;

use crossterm::event::KeyCode;
use ratatui::buffer::Buffer;
use ratatui::layout::{Constraint, Layout, Rect};
use ratatui::text::Text;
use ratatui::widgets::Widget;
use serde_json::{Value, json};

use super::Lab;
use super::column::SettingRow;
use crate::base::files::printable;
use crate::chart::{Theme, wrap_text};
use crate::course::same_value;
use crate::experiment::{TestStatus, export};
use crate::grade::typed::Wanted;
use crate::study::lab::desk::{PYTHON, SaveResult, YAML};
use crate::study::lab::{LabExperiment, LabKnob};
use crate::ui::tui::screens::parts::plain_key;
use crate::ui::tui::widgets::{ChoiceList, Scroll, TextField};
use crate::ui::tui::{Context, Event, Hint};
use crate::{Problem, Result, t};

/// A longer list would be slow to draw, and no way to find a file.
const MOST_FILES_LISTED: usize = 500;

pub(super) struct Prompt {
    question: String,
    /// The answer if nothing is typed.
    suggested: String,
    form: PromptInput,
}

enum PromptInput {
    Typed(Box<TextField>, Purpose),
    Values(ChoiceList, LabKnob, Vec<Value>),
    Files(ChoiceList, Vec<String>),
}

enum Purpose {
    Number(SettingRow, Wanted),
    /// With the name of a file that the student has been warned would be replaced.
    Save(Option<String>),
    Export,
}

impl Prompt {
    fn typed(question: String, suggested: String, purpose: Purpose) -> Self {
        let field = TextField::line("").placeholder(&suggested);
        Self { question, suggested, form: PromptInput::Typed(Box::new(field), purpose) }
    }

    fn listed(question: String, form: PromptInput) -> Self {
        Self { question, suggested: String::new(), form }
    }

    pub fn is_typed(&self) -> bool {
        matches!(self.form, PromptInput::Typed(..))
    }

    /// The rows that a typed answer takes under the lab. A list takes the knobs' place instead.
    pub fn height(&self, width: u16) -> Option<u16> {
        let question = wrap_text(&self.question, Default::default(), width.saturating_sub(2));
        self.is_typed().then(|| question.len().min(3) as u16 + 1)
    }

    pub fn keys(&self) -> Vec<Hint> {
        let choose = (!self.is_typed()).then(|| Hint::new("↑↓", t!("key-choose")));
        let ends = [Hint::new("Enter", t!("lab-key-confirm")), Hint::new("Esc", t!("lab-key-cancel"))];
        choose.into_iter().chain(ends).collect()
    }

    pub fn draw(&mut self, area: Rect, buffer: &mut Buffer, theme: &Theme) {
        let question = wrap_text(&theme.spell(&printable(&self.question)), theme.heading(), area.width);
        let rows = [Constraint::Max(question.len() as u16), Constraint::Min(1)];
        let [top, rest] = Layout::vertical(rows).areas(area);
        Text::from(question).render(top, buffer);
        match &mut self.form {
            PromptInput::Typed(field, _) => field.draw(rest, buffer, theme),
            PromptInput::Values(choices, ..) | PromptInput::Files(choices, _) => {
                let (mut scroll, width) = (Scroll::default(), Scroll::width(rest));
                let cursor = choices.cursor_lines(width, theme);
                scroll.reveal(cursor.start..cursor.end + usize::from(rest.height / 2));
                scroll.draw(&choices.lines(width, theme), rest, buffer, theme);
            }
        }
    }
}

/// A list of names that stay as they are, whatever Markdown would make of them.
fn list(names: impl IntoIterator<Item = String>) -> ChoiceList {
    let escaped = |mark: char| mark.is_ascii_punctuation().then_some('\\').into_iter().chain([mark]);
    ChoiceList::one(names.into_iter().map(|name| printable(&name).chars().flat_map(escaped).collect::<String>()))
}

impl Lab {
    /// Enter on a knob: a number is typed, a longer list is chosen from, and anything else moves on a stop.
    pub(super) fn enter(&mut self, row: SettingRow, context: &mut Context) {
        let design = &self.bench.design;
        let number = |label: String, now: String, wanted: Wanted| {
            Some(Prompt::typed(t!("lab-ask-number", knob = label), now, Purpose::Number(row, wanted)))
        };
        match (row, self.moment(context)) {
            (SettingRow::Lens(lens), Some(moment)) => {
                let next = (self.outlook.stop(lens, &moment) + 1) % self.outlook.count(lens, &moment).max(1);
                self.outlook.set(lens, next);
                self.refresh(context);
            }
            (SettingRow::Lens(_), None) => {}
            (SettingRow::Weight, _) => {
                self.prompt = self
                    .weight(context)
                    .and_then(|now| number(t!("lab-group-weight"), now.to_string(), Wanted::real(2)));
            }
            (SettingRow::Dial(dial), _) => {
                let (now, values) = (dial.value(design), dial.knob(design).map(|knob| knob.values).unwrap_or_default());
                if let Some(is_on) = now.as_bool() {
                    self.change(dial.set(design, json!(!is_on)), context);
                } else if let Some(wanted) = dial.wanted(design) {
                    self.prompt = number(dial.label(design), dial.caption(design, &now), wanted);
                } else {
                    let mut choices = list(values.iter().map(|value| dial.caption(design, value)));
                    let place = values.iter().position(|value| same_value(value, &now));
                    choices.choose(place.as_slice());
                    choices.set_cursor(place.unwrap_or(0));
                    self.prompt = Some(Prompt::listed(dial.label(design), PromptInput::Values(choices, dial, values)));
                }
            }
        }
    }

    pub(super) fn ask_where_to_save(&mut self) {
        self.prompt = Some(Prompt::typed(t!("lab-ask-save"), self.free_name(YAML), Purpose::Save(None)));
    }

    pub(super) fn ask_where_to_export(&mut self) {
        self.prompt = Some(Prompt::typed(t!("lab-ask-export"), self.free_name(PYTHON), Purpose::Export));
    }

    pub(super) fn ask_what_to_open(&mut self, context: &mut Context) {
        let mut names = self.desk.experiments();
        if names.is_empty() {
            return context.notice(t!("lab-nothing-to-open"));
        }
        names.truncate(MOST_FILES_LISTED);
        self.prompt = Some(Prompt::listed(t!("lab-ask-open"), PromptInput::Files(list(names.clone()), names)));
    }

    fn free_name(&self, extension: &str) -> String {
        let (design, data) = (&self.bench.design, &self.bench.design.experiment.data);
        let own = design.own_name().filter(|_| data.kind.reads_files()).and_then(|name| Path::new(name).file_stem());
        let stem = own.map_or_else(|| data.kind.key(), |stem| printable(&stem.to_string_lossy()).into_owned());
        self.desk.free_name(&stem, extension)
    }

    /// A prompt stays open until it is answered well or left.
    pub(super) fn answer(&mut self, event: &Event, context: &mut Context) {
        let Some(mut prompt) = self.prompt.take() else { return };
        match (plain_key(event), &mut prompt.form) {
            (Some(KeyCode::Esc), _) => return,
            (Some(KeyCode::Enter), _) => match self.settle(&prompt, context) {
                Ok(next) => return self.prompt = next,
                Err(problem) => context.report(problem),
            },
            (_, PromptInput::Typed(field, _)) => drop(field.update(event)),
            (_, PromptInput::Values(choices, ..) | PromptInput::Files(choices, _)) => drop(choices.update(event)),
        }
        self.prompt = Some(prompt);
    }

    /// Acts on an answer, and gives the question that follows from it, if any.
    fn settle(&mut self, prompt: &Prompt, context: &mut Context) -> Result<Option<Prompt>> {
        let design = self.bench.design.clone();
        let name = |field: &TextField| {
            Some(field.text()).filter(|name| !name.trim().is_empty()).unwrap_or_else(|| prompt.suggested.clone())
        };
        match &prompt.form {
            PromptInput::Values(choices, dial, values) => {
                let chosen = dial.set(&design, values.get(choices.cursor()).cloned().unwrap_or_default())?;
                self.change(Ok(chosen), context);
            }
            PromptInput::Files(choices, names) => {
                let opened =
                    LabExperiment::of(&self.desk.open(names.get(choices.cursor()).map_or("", String::as_str))?);
                self.change(opened, context);
            }
            PromptInput::Typed(field, Purpose::Number(..)) if field.text().trim().is_empty() => {}
            PromptInput::Typed(field, Purpose::Number(row, wanted)) => {
                let number = wanted.read(&field.text()).map_err(|why| Problem::new(why.message()))?.value;
                match row {
                    SettingRow::Dial(dial) => self.change(Ok(dial.set(&design, json!(number))?), context),
                    SettingRow::Weight | SettingRow::Lens(_) => self.set_weight(number, context),
                }
            }
            PromptInput::Typed(field, Purpose::Save(warned)) => {
                let name = name(field);
                match self.desk.save(&name, &design.experiment, warned.as_ref() == Some(&name))? {
                    SaveResult::Done(path) => context.notice(t!("lab-saved", file = context.file_name(path))),
                    SaveResult::WouldReplace => {
                        return Ok(Some(Prompt::typed(t!("lab-ask-replace"), name.clone(), Purpose::Save(Some(name)))));
                    }
                }
            }
            PromptInput::Typed(field, Purpose::Export) => {
                let (desk, name) = (self.desk.clone(), name(field));
                let opens_test = context.progress().tests.seal(&design.experiment) != TestStatus::Sealed;
                // The script is written from the data, which may take seconds to read.
                context.work("exporting", move |_| desk.save_script(&name, &export(&design.experiment, opens_test)?));
            }
        }
        Ok(None)
    }
}
