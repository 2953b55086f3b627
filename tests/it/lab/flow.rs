//! The lab's flow, driven by commands with no terminal.

use std::collections::BTreeMap;
use std::sync::Mutex;
use std::time::Duration;

use neurona::chart::{Theme, to_text};
use neurona::course::Turn;
use neurona::experiment::{Experiment, Ledger, Part, SavedModel, TestStatus};
use neurona::study::lab::{
    CursorMove, LabCommand, LabEffect, LabFlow, LabFolder, LabJob, LabKnob, LabPrompt, LabRow, Pane, PaneContent,
    StatusLine,
};
use neurona::study::{lesson::RunSource, playback::PlaybackCommand};

use super::{SMALL, design, experiment, trained};
use crate::support::Home;

/// The least that a front end does. Jobs wait until `finish` runs them.
struct Driver {
    flow: LabFlow,
    home: Home,
    runs: RunSource,
    jobs: BTreeMap<&'static str, LabJob>,
    tests: Ledger,
    saved: Option<Experiment>,
    prompt: Option<LabPrompt>,
    last_message: String,
}

impl Driver {
    /// With its first run finished, and shown at the checkpoint.
    fn new(text: &str) -> Self {
        let home = Home::new();
        let flow = LabFlow::new(design(text), LabFolder::at(home.folder()));
        let (runs, jobs, tests, saved, prompt, last_message) = Default::default();
        let mut lab = Self { flow, home, runs, jobs, tests, saved, prompt, last_message };
        lab.send(LabCommand::Start).finish().send(LabCommand::Playback(PlaybackCommand::Seek(usize::MAX))).finish();
        lab
    }

    fn send(&mut self, command: LabCommand) -> &mut Self {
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

    fn finish(&mut self) -> &mut Self {
        while let Some((_, job)) = self.jobs.pop_first() {
            let results = Mutex::new(Vec::new());
            job.run(&self.runs, |result| results.lock().unwrap().push(result));
            for result in results.into_inner().unwrap() {
                self.send(result);
            }
        }
        self
    }

    fn pick(&mut self, key: &'static str) -> &mut Self {
        self.send(LabCommand::Move(CursorMove::To(LabRow::Knob(LabKnob::Setting(key)))))
    }

    fn label(&self) -> String {
        self.flow.page().current_row().unwrap().label.clone()
    }

    /// With single spaces, so that a table's row can be looked for.
    fn charts(&mut self, pane: Pane) -> String {
        self.send(LabCommand::OpenPane(pane)).finish();
        let PaneContent::Charts(drawn) = self.flow.page().content else { panic!("no run is shown") };
        let text: String = drawn.charts.chunks(1).map(|chart| to_text(chart, 200, &Theme::plain())).collect();
        text.split_whitespace().collect::<Vec<_>>().join(" ")
    }
}

#[test]
fn a_turn_saves_and_trains_and_can_be_undone() {
    let mut lab = Driver::new(SMALL);
    lab.pick("data.noise").send(LabCommand::Turn(Turn::Up));
    assert_eq!(lab.saved, Some(experiment(SMALL).with("data.noise", 0.25).unwrap()));
    assert!(matches!(lab.jobs.values().collect::<Vec<_>>()[..], [LabJob::Train(..)]));
    assert_eq!(lab.send(LabCommand::Pin).last_message, "That needs a finished run.");
    assert_eq!(lab.finish().send(LabCommand::Undo).last_message, "Undone: noise 0.25 → 0.2");
    assert_eq!(lab.saved, Some(experiment(SMALL)));
}

#[test]
fn the_cursor_moves_by_rows_and_by_groups_and_wraps_round() {
    use CursorMove::*;
    let mut lab = Driver::new(SMALL);
    let moves = [
        (Down, "rows"),
        (PaneOptions, "map"),
        (PaneOptions, "rows"),
        (PreviousGroup, "data set"),
        (NextGroup, "x₁"),
        (First, "map"),
        (PreviousGroup, "learning rate"),
        (NextGroup, "map"),
        (Up, "class weights"),
    ];
    for (step, label) in moves {
        assert_eq!(lab.send(LabCommand::Move(step)).label(), label, "{step:?}");
    }
}

#[test]
fn a_slow_training_can_be_stopped_and_started_again() {
    let mut lab = Driver::new(SMALL);
    assert!(!lab.send(LabCommand::NewData).flow.page().can_stop);
    assert!(lab.send(LabCommand::Playback(PlaybackCommand::Tick(Duration::from_secs(1)))).flow.page().can_stop);
    assert!(lab.send(LabCommand::Stop).jobs.is_empty());
    assert!(matches!(lab.flow.page().content, PaneContent::Unfinished(_)));
    lab.send(LabCommand::Playback(PlaybackCommand::PlayOrPause)).finish();
    assert!(matches!(lab.flow.page().content, PaneContent::Charts(_)));
}

#[test]
fn the_test_opens_only_when_confirmed_and_a_change_spends_it() {
    let mut lab = Driver::new(SMALL);
    assert_eq!(lab.send(LabCommand::OpenTest { confirmed: false }).tests, Ledger::default());
    assert_eq!(lab.send(LabCommand::OpenTest { confirmed: true }).tests.status(&experiment(SMALL)), TestStatus::Opened);
    assert_eq!((lab.flow.page().pane, lab.flow.page().test), (Pane::Scores, Some(TestStatus::Opened)));
    lab.pick("model.activation").send(LabCommand::Turn(Turn::Down)).finish();
    assert_eq!(lab.flow.page().test, Some(TestStatus::Spent));
}

#[test]
fn a_prompt_stays_open_until_it_is_answered_well() {
    let mut lab = Driver::new(SMALL);
    let answer = |text: &str| LabCommand::Answer(text.to_owned());
    assert!(lab.pick("split.test").send(LabCommand::Edit).send(answer("most")).flow.is_asking());
    assert!(!lab.send(answer("25 %")).flow.is_asking());
    lab.pick("train.optimizer").send(LabCommand::Edit);
    let choices = vec!["SGD".to_owned(), "Adam".to_owned()];
    assert_eq!(lab.prompt, Some(LabPrompt::List { question: "optimiser".to_owned(), choices, current: Some(1) }));
    assert!(lab.send(LabCommand::Choose(2)).flow.is_asking());
    lab.send(LabCommand::Choose(0)).send(LabCommand::Save).send(answer(""));
    let expected = experiment(SMALL).with("split.test", 0.25).unwrap().with("train.optimizer", "sgd").unwrap();
    assert_eq!(Experiment::read(&lab.home.folder().join("moons.yaml")).unwrap(), expected);
}

#[test]
fn the_checkpoint_is_saved_as_a_model_wherever_the_playback_stands_and_replaces_nothing() {
    let mut lab = Driver::new(SMALL);
    let answer = |text: &str| LabCommand::Answer(text.to_owned());
    lab.send(LabCommand::Rewind).finish().send(LabCommand::SaveModel).send(answer(""));
    let saved = SavedModel::read(&lab.home.folder().join("moons.safetensors")).unwrap();
    assert_eq!(saved, trained(&experiment(SMALL)).saved());
    assert!(lab.send(LabCommand::SaveModel).send(answer("moons")).last_message.contains("leaves it alone"));
}

#[test]
fn a_large_network_is_drawn_as_matrices_and_a_unit_on_pictures_as_an_image() {
    assert!(Driver::new(SMALL).charts(Pane::Network).contains("weak"));
    let mut digits = Driver::new("{data: {kind: digits}, train: {epochs: 2}}");
    let network = digits.charts(Pane::Network);
    assert!(["64→64", "64→32", "32→10"].iter().all(|heading| network.contains(heading)), "{network}");
    assert!(digits.charts(Pane::Units).contains("What each unit looks for"));
}

#[test]
fn a_sweeps_trials_come_back_as_commands() {
    let mut lab = Driver::new("{data: {samples: 50}, train: {epochs: 5}}");
    let status = lab.send(LabCommand::SweepSeeds).flow.page().status;
    assert!(matches!(status, StatusLine::Progress { done: 0, total: 20, .. }));
    assert!(lab.charts(Pane::Sweep).contains("Across 20 seeds") && !lab.flow.page().can_stop);
}

#[test]
fn shifted_copies_leave_one_training_accuracy_everywhere() {
    let text = "{data: {kind: digits}, train: {epochs: 5, augment: {shift: 1}}}";
    let (mut lab, view) = (Driver::new(text), trained(&experiment(text)));
    let accuracy = format!("{:.3}", view.scores(Part::Train).unwrap().accuracy().unwrap());
    let StatusLine::Playback { scores, .. } = lab.flow.page().status else { panic!("no playback") };
    assert!(scores.starts_with(&format!("train {accuracy}")), "{scores}, not {accuracy}");
    lab.send(LabCommand::Pin);
    for (pane, before) in [(Pane::Scores, ""), (Pane::Compare, "accuracy ")] {
        let charts = lab.charts(pane);
        assert!(charts.contains(&format!("{before}{accuracy}")), "no {accuracy} in {charts}");
    }
}
