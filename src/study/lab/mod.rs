//! The lab, without its screen: one experiment to change, and ways to look at its runs.
//!
//! Start at [`LabFlow::update`]. A [`LabCommand`] goes in, and [`LabEffect`]s come out. Slow work is a
//! [`LabJob`], whose result comes back as a command. [`LabFlow::page`] says what to show.

mod command;
mod compare;
mod data;
mod diagnosis;
mod experiment;
mod flow;
pub mod folder;
mod job;
mod knob;
mod page;
mod pane;
mod pane_charts;
mod prompt;
mod rows;
mod scores;
mod sweep;
mod sweep_charts;
mod training;
mod undo;
mod weight;

pub use command::{CursorMove, LabCommand, LabEffect};
pub use compare::{Pinned, changes};
pub use data::{ColumnSummary, DataOverview, TableOverview};
pub use diagnosis::{Diagnosis, Fault, diagnose};
pub use experiment::LabExperiment;
pub use flow::LabFlow;
pub use folder::LabFolder;
pub use job::{JobResult, LabJob, LabRun};
pub use knob::LabKnob;
pub use page::{KnobGroup, LabPage, PaneContent, StatusLine};
pub use pane::{Pane, PaneOption, PaneState};
pub use pane_charts::{DrawnPane, PaneCharts};
pub use prompt::LabPrompt;
pub use rows::LabRow;
pub use sweep::{Sweep, Trial};
pub use undo::UndoStack;
pub use weight::{Connection, EditableWeights};
