//! The lab's prompts: a value to type or to choose, and the name of a file.

use std::path::Path;

use serde_json::{Value, json};

use super::folder::{PYTHON, SAFETENSORS, SaveResult, YAML};
use super::{LabEffect, LabExperiment, LabFlow, LabJob, LabKnob, LabRow, PaneOption};
use crate::base::i18n::printable;
use crate::course::same_value;
use crate::data::table::Role;
use crate::experiment::{Ledger, SavedModel, TestStatus};
use crate::grade::typed::NumberFormat;
use crate::{Problem, Result, problem, t};

/// A longer list would be slow to draw, and no way to find a file.
const MOST_FILES_LISTED: usize = 500;

#[derive(Clone, Debug, PartialEq)]
pub enum LabPrompt {
    /// `suggested` is the answer if nothing is typed.
    Text {
        question: String,
        suggested: String,
    },
    List {
        question: String,
        choices: Vec<String>,
        current: Option<usize>,
    },
}

/// What the answer is for. A file's name is the one suggested.
#[derive(Clone)]
pub(super) enum PromptPurpose {
    Number(LabRow, NumberFormat),
    Value(LabKnob, Vec<Value>),
    Stop(PaneOption),
    Save(String),
    /// The student has been warned that this file would be replaced.
    Replace(String),
    SaveModel(String, SavedModel),
    Export(String),
    Open(Vec<String>),
}

impl LabFlow {
    /// A prompt stays open until it is answered well or dismissed.
    pub fn is_asking(&self) -> bool {
        self.prompt.is_some()
    }

    /// Whether the student has been warned that their answer would replace a file.
    pub fn is_about_to_replace(&self) -> bool {
        matches!(self.prompt, Some(PromptPurpose::Replace(_)))
    }

    fn ask(&mut self, prompt: LabPrompt, purpose: PromptPurpose) {
        self.prompt = Some(purpose);
        self.effects.push(LabEffect::Ask(prompt));
    }

    /// A number is typed, a word is chosen from a list, and a switch or a pane's option moves on a stop.
    pub(super) fn edit(&mut self) -> Result<()> {
        let (design, (_, row)) = (self.design(), self.current());
        let number =
            |label: String, suggested| LabPrompt::Text { question: t!("lab-ask-number", knob = label), suggested };
        match row {
            LabRow::Option(option) => match self.view().and_then(|view| self.panes.choices(option, view, design)) {
                Some(choices) => {
                    let current = self.view().map(|view| self.panes.stop(option, view));
                    self.ask(
                        LabPrompt::List { question: option.label(), choices, current },
                        PromptPurpose::Stop(option),
                    );
                }
                None => self.set_option(option, |stop, count| (stop + 1) % count.max(1)),
            },
            LabRow::Column(place) => {
                let is_on = self.data.table().and_then(|table| table.role(place)) == Some(Role::Input);
                self.switch_column(place, !is_on)?;
            }
            LabRow::Weight => {
                if let Some(now) = self.weight() {
                    self.ask(
                        number(t!("lab-group-weight"), now.to_string()),
                        PromptPurpose::Number(row, NumberFormat::real(2)),
                    );
                }
            }
            LabRow::Knob(knob) => match (knob.value(design), knob.wanted(design)) {
                (Value::Bool(is_on), _) => self.change(knob.set(design, json!(!is_on))?),
                (now, Some(wanted)) => {
                    self.ask(
                        number(knob.label(design), knob.caption(design, &now)),
                        PromptPurpose::Number(row, wanted),
                    );
                }
                (now, None) => {
                    let values = knob.definition(design).map(|knob| knob.values).unwrap_or_default();
                    let choices = values.iter().map(|value| knob.caption(design, value)).collect();
                    let current = values.iter().position(|value| same_value(value, &now));
                    let prompt = LabPrompt::List { question: knob.label(design), choices, current };
                    self.ask(prompt, PromptPurpose::Value(knob, values));
                }
            },
        }
        Ok(())
    }

    pub(super) fn ask_where_to_save(&mut self) {
        self.ask_for_name(t!("lab-ask-save"), self.free_name(YAML), PromptPurpose::Save);
    }

    /// The kept checkpoint, wherever the playback stands, as `neurona run --save` writes it.
    pub(super) fn ask_where_to_save_model(&mut self) -> Result<()> {
        if self.folder.is_hosted() {
            return Err(problem!("lab-no-models-hosted"));
        }
        let Some(view) = self.finished_run() else { return Ok(()) };
        if view.run.divergence().is_some() {
            return Err(problem!("lab-model-diverged"));
        }
        let purpose = |name| PromptPurpose::SaveModel(name, view.saved());
        self.ask_for_name(t!("lab-ask-save-model"), self.free_name(SAFETENSORS), purpose);
        Ok(())
    }

    pub(super) fn ask_where_to_export(&mut self) {
        self.ask_for_name(t!("lab-ask-export"), self.free_name(PYTHON), PromptPurpose::Export);
    }

    pub(super) fn ask_what_to_open(&mut self) {
        let mut names = self.folder.experiments();
        if names.is_empty() {
            return self.notice(t!("lab-nothing-to-open"));
        }
        names.truncate(MOST_FILES_LISTED);
        let prompt = LabPrompt::List { question: t!("lab-ask-open"), choices: names.clone(), current: None };
        self.ask(prompt, PromptPurpose::Open(names));
    }

    fn ask_for_name(&mut self, question: String, suggested: String, purpose: impl Fn(String) -> PromptPurpose) {
        self.ask(LabPrompt::Text { question, suggested: suggested.clone() }, purpose(suggested));
    }

    fn free_name(&self, extension: &str) -> String {
        let (design, kind) = (self.design(), self.design().experiment.data.kind);
        let own = design.own_name().filter(|_| kind.reads_files()).and_then(|name| Path::new(name).file_stem());
        let stem = own.map_or_else(|| kind.key(), |stem| printable(&stem.to_string_lossy()).into_owned());
        self.folder.free_name(&stem, extension)
    }

    pub(super) fn choose(&mut self, place: usize) -> Result<()> {
        let chosen = match &self.prompt {
            Some(PromptPurpose::Value(knob, values)) if place < values.len() => {
                knob.set(self.design(), values[place].clone())?
            }
            Some(PromptPurpose::Open(names)) if place < names.len() => {
                LabExperiment::of(&self.folder.open(&names[place])?)?
            }
            &Some(PromptPurpose::Stop(option)) => {
                self.prompt = None;
                self.set_option(option, |_, _| place);
                return Ok(());
            }
            _ => return Ok(()),
        };
        self.prompt = None;
        self.change(chosen);
        Ok(())
    }

    pub(super) fn answer(&mut self, text: &str, tests: &Ledger) -> Result<()> {
        let (is_blank, experiment) = (text.trim().is_empty(), self.design().experiment.clone());
        let or = |suggested: &str| if is_blank { suggested } else { text }.to_owned();
        match self.prompt.clone() {
            Some(PromptPurpose::Number(..)) if is_blank => {}
            Some(PromptPurpose::Number(row, wanted)) => {
                let number = wanted.read(text).map_err(|why| Problem::new(why.message()))?.value;
                match row.knob() {
                    Some(knob) => self.change(knob.set(self.design(), json!(number))?),
                    None => self.set_weight(number)?,
                }
            }
            Some(ref purpose @ (PromptPurpose::Save(ref suggested) | PromptPurpose::Replace(ref suggested))) => {
                let name = or(suggested);
                let may_replace = matches!(purpose, PromptPurpose::Replace(warned) if *warned == name);
                match self.folder.save(&name, &experiment, may_replace)? {
                    SaveResult::Done(path) => self.notice(t!("lab-saved", file = self.folder.display(&path))),
                    SaveResult::WouldReplace => {
                        self.ask_for_name(t!("lab-ask-replace"), name, PromptPurpose::Replace);
                        return Ok(());
                    }
                }
            }
            Some(PromptPurpose::SaveModel(suggested, model)) => {
                let path = self.folder.save_model(&or(&suggested), &model)?;
                self.notice(t!("lab-model-saved", file = self.folder.display(&path)));
            }
            Some(PromptPurpose::Export(suggested)) => {
                let opens_test = tests.status(&experiment) != TestStatus::Sealed;
                self.start(LabJob::Export {
                    experiment,
                    opens_test,
                    folder: self.folder.clone(),
                    name: or(&suggested),
                });
            }
            Some(PromptPurpose::Value(..) | PromptPurpose::Stop(_) | PromptPurpose::Open(_)) | None => return Ok(()),
        }
        self.prompt = None;
        Ok(())
    }
}
