//! The lab, without its screen: one experiment to change, and ways to look at its runs.
//!
//! A [`UndoStack`] holds the [`LabExperiment`] in hand, which [`LabKnob`]s change. An [`PaneState`] says which pane is
//! in front and how it is set, and an [`PaneCharts`] turns that into charts.

mod bench;
mod compare;
mod design;
pub mod desk;
mod diagnosis;
mod exhibit;
mod knob;
mod outlook;
mod standing;
mod sweep;
mod sweep_charts;
mod weight;

pub use bench::UndoStack;
pub use compare::{Pinned, changes};
pub use design::LabExperiment;
pub use diagnosis::{Diagnosis, Fault, diagnose};
pub use exhibit::{PaneCharts, live_curve};
pub use knob::LabKnob;
pub use outlook::{Pane, PaneOption, PaneState};
pub use standing::{PartScores, reading};
pub use sweep::{Sweep, Trial};
pub use weight::{Connection, Editable};
