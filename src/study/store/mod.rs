//! The student's files: kept whole through crashes, full disks and two programs at once.
//!
//! ```text
//! HOME/settings.json
//! HOME/courses/ID/progress.json, beside the answers and the journal
//! ```

mod document;
mod editor;
mod folder;
mod journal;
mod lab;
mod locked;
mod progress;
mod settings;
mod skill;
mod watch;

pub use editor::{chosen_editor, edit};
pub use folder::Store;
use folder::read_if_present;
pub use lab::LastExperiment;
pub use locked::Locked;
pub use progress::{Place, Progress, Score, StepRecord};
pub use settings::Settings;
pub use skill::SkillRecord;
pub use watch::FileWatcher;
