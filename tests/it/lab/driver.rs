//! Drives the lab's flow by commands, with no terminal.

use std::collections::BTreeMap;
use std::sync::Mutex;

use neurona::chart::{Theme, to_text};
use neurona::experiment::{Experiment, Ledger};
use neurona::study::lab::{
    CursorMove, LabCommand, LabEffect, LabFlow, LabFolder, LabJob, LabKnob, LabPrompt, LabRow, Pane, PaneContent,
    StatusLine,
};
use neurona::study::{lesson::RunSource, playback::PlaybackCommand};

use super::design;
use crate::support::Home;

/// The least that a front end does. Jobs wait until `finish` runs them.
pub struct Driver {
    pub flow: LabFlow,
    pub home: Home,
    runs: RunSource,
    pub jobs: BTreeMap<&'static str, LabJob>,
    pub tests: Ledger,
    pub saved: Option<Experiment>,
    pub prompt: Option<LabPrompt>,
    pub last_message: String,
}

impl Driver {
    /// With its first run finished, and shown at the checkpoint.
    pub fn new(text: &str) -> Self {
        let home = Home::new();
        Self::of(LabFlow::new(design(text), LabFolder::at(home.folder())), home)
    }

    pub fn of(flow: LabFlow, home: Home) -> Self {
        let (runs, jobs, tests, saved, prompt, last_message) = Default::default();
        let mut lab = Self { flow, home, runs, jobs, tests, saved, prompt, last_message };
        lab.send(LabCommand::Start).finish().send(LabCommand::Playback(PlaybackCommand::Seek(usize::MAX))).finish();
        lab
    }

    pub fn send(&mut self, command: LabCommand) -> &mut Self {
        for effect in self.flow.update(command, &self.tests) {
            match effect {
                LabEffect::Notice(text) | LabEffect::ConfirmTest(text) => self.last_message = text,
                LabEffect::Report(problem) => self.last_message = problem.to_string(),
                LabEffect::Ask(prompt) => self.prompt = Some(prompt),
                LabEffect::Start(job) => drop(self.jobs.insert(job.slot(), *job)),
                LabEffect::Cancel(slot) => drop(self.jobs.remove(slot)),
                LabEffect::SaveExperiment(design) => self.saved = Some(design.experiment),
                LabEffect::SaveTests(tests) => self.tests = tests,
                LabEffect::PaneOpened => {}
            }
        }
        self
    }

    pub fn finish(&mut self) -> &mut Self {
        while let Some((_, job)) = self.jobs.pop_first() {
            let results = Mutex::new(Vec::new());
            job.run(&self.runs, |result| results.lock().unwrap().push(result));
            for result in results.into_inner().unwrap() {
                self.send(result);
            }
        }
        self
    }

    pub fn pick(&mut self, key: &'static str) -> &mut Self {
        self.send(LabCommand::Move(CursorMove::To(LabRow::Knob(LabKnob::Setting(key)))))
    }

    /// Picks a choice from the list that the current knob offers.
    pub fn choose(&mut self, wanted: &str) -> &mut Self {
        let Some(LabPrompt::List { choices, .. }) = self.send(LabCommand::Edit).prompt.take() else {
            panic!("no list")
        };
        let place = choices.iter().position(|choice| choice == wanted).unwrap_or_else(|| panic!("{choices:?}"));
        self.send(LabCommand::Choose(place)).finish()
    }

    /// The fullest way of writing the scores under the pane.
    pub fn scores(&self) -> String {
        let StatusLine::Playback { scores, .. } = self.flow.page().status else { panic!("no playback") };
        scores[0].clone()
    }

    pub fn label(&self) -> String {
        self.flow.page().current_row().unwrap().label.clone()
    }

    /// With single spaces, so that a table's row can be looked for.
    pub fn charts(&mut self, pane: Pane) -> String {
        self.send(LabCommand::OpenPane(pane)).finish();
        let PaneContent::Charts(drawn) = self.flow.page().content else { panic!("no run is shown") };
        let text: String = drawn.charts.chunks(1).map(|chart| to_text(chart, 200, &Theme::plain())).collect();
        text.split_whitespace().collect::<Vec<_>>().join(" ")
    }
}
