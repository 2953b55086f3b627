//! The lab's state, and what each command does to it.

use serde_json::json;

use super::data::DataState;
use super::prompt::PromptPurpose;
use super::rows::KnobCursor;
use super::training::{RedrawState, TrainingState};
use super::{DrawnPane, LabCommand, LabEffect, LabExperiment, LabFolder, LabJob, LabKnob, LabRun, Pane, PaneOption};
use super::{PaneState, Pinned, Sweep, UndoStack, changes};
use crate::experiment::{Ledger, RunView};
use crate::study::playback::Playback;
use crate::study::test_set::{TestLook, look_at_test, test_caveat};
use crate::{Result, problem, t};

/// A notice lists at most this many settings.
const MOST_LISTED: usize = 3;

pub struct LabFlow {
    pub(super) edits: UndoStack,
    pub(super) folder: LabFolder,
    pub(super) data: DataState,
    pub(super) training: TrainingState,
    /// The latest run to finish. It is shown until the next one has.
    pub(super) run: Option<LabRun>,
    pub(super) playback: Playback,
    pub(super) panes: PaneState,
    pub(super) drawn: DrawnPane,
    pub(super) redraw: RedrawState,
    pub(super) pinned: Option<Pinned>,
    pub(super) sweep: Option<Sweep>,
    pub(super) is_sweeping: bool,
    pub(super) cursor: KnobCursor,
    pub(super) prompt: Option<PromptPurpose>,
    pub(super) effects: Vec<LabEffect>,
}

impl LabFlow {
    pub fn new(design: LabExperiment, folder: LabFolder) -> Self {
        Self {
            edits: UndoStack::new(design),
            folder,
            data: DataState::default(),
            training: TrainingState::Done,
            run: None,
            playback: Playback::default(),
            panes: PaneState::default(),
            drawn: DrawnPane::default(),
            redraw: RedrawState::Idle,
            pinned: None,
            sweep: None,
            is_sweeping: false,
            cursor: KnobCursor::default(),
            prompt: None,
            effects: Vec::new(),
        }
    }

    /// Starts on the data pane, if the experiment reads the student's own files.
    #[must_use]
    pub fn opening_on_data(mut self) -> Self {
        self.panes.pane = self.panes()[0];
        self
    }

    /// `tests` is the student's record of opened tests, which the lessons share.
    pub fn update(&mut self, command: LabCommand, tests: &Ledger) -> Vec<LabEffect> {
        self.read_ledger(tests);
        self.cursor.place = self.current().0;
        if let Err(problem) = self.apply(command, tests) {
            self.effects.push(LabEffect::Report(problem));
        }
        std::mem::take(&mut self.effects)
    }

    fn apply(&mut self, command: LabCommand, tests: &Ledger) -> Result<()> {
        match command {
            LabCommand::Start => {
                // The data pane has nothing that moves, and wants the final scores.
                if self.panes.pane != Pane::Data {
                    self.playback.play();
                }
                self.train();
            }
            LabCommand::LanguageChanged => self.translate(),
            LabCommand::Resumed => self.redraw(),
            LabCommand::Move(step) => self.move_cursor(step),
            LabCommand::Turn(turn) => self.turn(turn)?,
            LabCommand::Edit => self.edit()?,
            LabCommand::OpenPane(pane) if !self.panes().contains(&pane) => self.notice(t!("lab-no-data-pane")),
            LabCommand::OpenPane(pane) => self.open_pane(pane),
            LabCommand::Playback(command) => self.play(command),
            LabCommand::Rewind => self.rewind(),
            LabCommand::Stop => self.stop(),
            LabCommand::NewData => self.draw_new_data()?,
            LabCommand::Defaults => self.change(self.design().with_defaults()?),
            LabCommand::Undo => self.retrace(UndoStack::undo, "lab-undone", "lab-nothing-to-undo"),
            LabCommand::Redo => self.retrace(UndoStack::redo, "lab-redone", "lab-nothing-to-redo"),
            LabCommand::Pin => self.pin(),
            LabCommand::PinLinear => self.train_linear()?,
            LabCommand::ReturnToPinned => {
                self.change(self.pinned.as_ref().ok_or_else(|| problem!("lab-nothing-pinned"))?.design.clone());
            }
            LabCommand::SweepSeeds => self.sweep_knob(LabKnob::seed_of(self.design()))?,
            LabCommand::SweepKnob => self.sweep_knob(self.current().1.knob())?,
            LabCommand::CrossValidate => self.sweep(Sweep::of_folds(self.design())?),
            LabCommand::OpenTest { confirmed } => self.open_test(confirmed, tests),
            LabCommand::Save => self.ask_where_to_save(),
            LabCommand::SaveModel => self.ask_where_to_save_model()?,
            LabCommand::Export => self.ask_where_to_export(),
            LabCommand::Open => self.ask_what_to_open(),
            LabCommand::Answer(text) => self.answer(&text, tests)?,
            LabCommand::Choose(place) => self.choose(place)?,
            LabCommand::Dismiss => self.prompt = None,
            LabCommand::Finished(result) => self.receive(result, tests)?,
        }
        Ok(())
    }

    /// The experiment that the knobs describe, which may be ahead of the run that is shown.
    pub fn design(&self) -> &LabExperiment {
        &self.edits.design
    }

    /// The run that is shown, at its checkpoint.
    pub(super) fn view(&self) -> Option<&RunView> {
        self.run.as_ref().map(|run| &run.view)
    }

    pub(super) fn notice(&mut self, text: String) {
        self.effects.push(LabEffect::Notice(text));
    }

    pub(super) fn start(&mut self, job: LabJob) {
        self.effects.push(LabEffect::Start(Box::new(job)));
    }

    pub(super) fn change(&mut self, design: LabExperiment) {
        if self.edits.change(design) {
            self.train();
        }
    }

    pub(super) fn read_ledger(&mut self, tests: &Ledger) {
        if let Some(run) = &mut self.run {
            let experiment = &run.design.experiment;
            (run.view.test, run.test_caveat) = (tests.status(experiment), test_caveat(experiment, tests));
        }
    }

    pub(super) fn open_pane(&mut self, pane: Pane) {
        self.panes.pane = pane;
        if self.shows_columns() {
            // The row that the cursor was on is gone, and its place means nothing among the columns.
            self.cursor.place = 0;
        }
        self.effects.push(LabEffect::PaneOpened);
        self.redraw();
    }

    /// The diagnoses and the data's summaries are kept as text. Asking for them again translates them.
    fn translate(&mut self) {
        self.data.forget();
        match self.training {
            TrainingState::Done | TrainingState::Failed(_) => self.train(),
            TrainingState::Running(_) | TrainingState::Stopped => self.survey(),
        }
    }

    /// Rows that are not generated can only be split anew.
    fn draw_new_data(&mut self) -> Result<()> {
        let design = self.design().clone();
        match ["data.seed", "split.seed"].map(LabKnob::Setting).into_iter().find(|seed| seed.applies(&design)) {
            Some(seed) => {
                if !design.experiment.data.kind.is_generated() {
                    self.notice(t!("lab-split-anew"));
                }
                self.change(seed.set(&design, json!(seed.seed_after(&design, 1)))?);
            }
            None => self.notice(t!("lab-no-new-data")),
        }
        Ok(())
    }

    /// Undoes or redoes a change, and says so with one of two messages.
    fn retrace(&mut self, step: fn(&mut UndoStack) -> bool, done: &str, nothing_to_do: &str) {
        let before = self.design().clone();
        if !step(&mut self.edits) {
            return self.notice(t!(nothing_to_do));
        }
        let changes = changes(&before, self.design());
        let listed = changes.iter().take(MOST_LISTED).map(|[label, from, to]| format!("{label} {from} → {to}"));
        let listed: Vec<_> = listed.chain((changes.len() > MOST_LISTED).then(|| "…".to_owned())).collect();
        self.notice(t!(done, changes = listed.join("; ")));
        self.train();
    }

    /// The run that the knobs describe. If it has not finished, the student is told.
    pub(super) fn finished_run(&mut self) -> Option<RunView> {
        let view = self.view().filter(|_| matches!(self.training, TrainingState::Done)).cloned();
        if view.is_none() {
            self.notice(t!("lab-no-run-yet"));
        }
        view
    }

    fn pin(&mut self) {
        let Some(view) = self.finished_run() else { return };
        if self.pinned.take().is_some_and(|pinned| pinned.design.experiment == view.run.experiment) {
            self.notice(t!("lab-unpinned"));
            return self.redraw();
        }
        self.pinned = Some(Pinned { design: self.design().clone(), view });
        self.open_pane(Pane::Compare);
    }

    fn train_linear(&mut self) -> Result<()> {
        if self.design().experiment.model.hidden.is_empty() {
            self.notice(t!("lab-already-linear"));
        } else {
            self.notice(t!("lab-training-linear"));
            self.start(LabJob::TrainToPin(self.design().linear()?));
        }
        Ok(())
    }

    fn sweep_knob(&mut self, knob: Option<LabKnob>) -> Result<()> {
        self.sweep(Sweep::of(self.design(), knob.ok_or_else(|| problem!("lab-cannot-sweep"))?)?);
        Ok(())
    }

    fn sweep(&mut self, sweep: Sweep) {
        if self.finished_run().is_some() {
            (self.sweep, self.is_sweeping) = (Some(sweep.clone()), true);
            self.start(LabJob::Sweep(sweep));
            self.open_pane(Pane::Sweep);
        }
    }

    fn open_test(&mut self, confirmed: bool, tests: &Ledger) {
        let (Some(view), mut tests) = (self.finished_run(), tests.clone()) else { return };
        match look_at_test(&view.run, confirmed, &mut tests) {
            None => self.notice(t!("lab-no-test")),
            Some(TestLook::NeedsConfirming) => self.effects.push(LabEffect::ConfirmTest(t!("seal-confirm"))),
            Some(TestLook::Figures(figures)) => {
                self.read_ledger(&tests);
                self.effects.extend([LabEffect::SaveTests(tests), LabEffect::Notice(figures)]);
                self.panes.reset(PaneOption::Chart);
                // The test is the last of the parts.
                self.panes.set(PaneOption::Part, self.view().map_or(0, |opened| opened.parts().len() - 1));
                self.playback.seek(usize::MAX);
                self.open_pane(Pane::Scores);
            }
        }
    }
}
