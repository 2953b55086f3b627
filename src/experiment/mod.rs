//! Experiments: their format and limits, running them, and what a run leaves behind.
//!
//! A [`draft`] becomes a checked [`Experiment`]; [`run`] turns that into a [`Run`]; and everything
//! that shows or marks a run sees it through a [`RunView`].

mod baseline;
mod cache;
mod checked;
mod complete;
mod control;
mod defaults;
pub mod draft;
mod export;
mod figures;
mod frames;
mod importance;
mod ledger;
pub mod limits;
mod memo;
mod metric;
mod model;
mod model_file;
mod one_line;
mod origin;
mod prepared;
pub mod record;
mod run;
mod run_view;
mod spec;
mod start;
mod threshold;
mod training;

pub use cache::Cache;
pub use checked::{Difference, Experiment};
pub use control::{Cancel, Control, TrainingProgress};
pub use export::export;
pub use importance::{Importance, Importances, SHUFFLES};
pub use ledger::{Ledger, TestStatus};
pub use memo::Memo;
pub use metric::{Estimate, Metric};
pub use model::{Model, Preprocessor, Weights};
pub use model_file::SavedModel;
pub use prepared::Data;
pub use run::{History, Run, run};
pub use run_view::{PartScores, RunView};
pub use spec::{BatchSize, ClassWeights, GivenLayer, Init, ModelKind, ModelSpec, Override, Spec, TrainSpec};

pub use crate::data::{DataFolder, Part};
pub use crate::nn::Interval;
