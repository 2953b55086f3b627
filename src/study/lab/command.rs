//! What goes into the lab, and what comes out.

use super::{JobResult, LabExperiment, LabJob, LabPrompt, LabRow, Pane};
use crate::Problem;
use crate::course::Turn;
use crate::experiment::Ledger;
use crate::study::playback::PlaybackCommand;

pub enum LabCommand {
    /// Trains the first run, and plays it back.
    Start,
    LanguageChanged,
    /// The student is back from another screen, where a test may have been opened.
    Resumed,
    Move(CursorMove),
    Turn(Turn),
    /// Switches the current knob, or asks for its value.
    Edit,
    OpenPane(Pane),
    /// Its ticks also time a training, and `PlayOrPause` restarts one that has stopped.
    Playback(PlaybackCommand),
    Rewind,
    /// Stops a slow training, or else a sweep.
    Stop,
    NewData,
    Defaults,
    Undo,
    Redo,
    /// Pins the run, or lets it go if it is pinned already.
    Pin,
    /// Trains the same experiment with no hidden layer, and pins that.
    PinLinear,
    ReturnToPinned,
    SweepSeeds,
    SweepKnob,
    /// Trains once for each fold.
    CrossValidate,
    OpenTest {
        confirmed: bool,
    },
    Save,
    SaveModel,
    Export,
    Open,
    /// The text typed at a prompt.
    Answer(String),
    /// The place of one of a prompt's choices.
    Choose(usize),
    Dismiss,
    Finished(JobResult),
}

#[derive(Clone, Copy, Debug)]
pub enum CursorMove {
    Up,
    Down,
    PreviousGroup,
    NextGroup,
    First,
    Last,
    /// To the pane's own knobs, or back from them.
    PaneOptions,
    To(LabRow),
}

/// What a front end does for the lab, in order.
pub enum LabEffect {
    Notice(String),
    Report(Problem),
    /// A warning. The test opens if the student's next command confirms it.
    ConfirmTest(String),
    /// The prompt stays open for as long as [`LabFlow::is_asking`](super::LabFlow::is_asking).
    Ask(LabPrompt),
    /// A pane has come to the front, and is shown from its first chart.
    PaneOpened,
    /// It takes the place of any job in the same [`slot`](LabJob::slot).
    Start(Box<LabJob>),
    /// The job in this slot stops, and its results are dropped.
    Cancel(&'static str),
    /// For [`folder::remember`](super::folder::remember).
    SaveExperiment(Box<LabExperiment>),
    SaveTests(Ledger),
}
