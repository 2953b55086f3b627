//! Templates and expressions over runs: the one language of lesson text, claims, charts and checks.
//!
//! The syntax is MiniJinja's. Undefined names are errors, and every evaluation has a budget of work.

mod cache;
mod definitions;
mod engine;
pub mod format;
mod functions;
mod part;
mod replayer;
mod run;
mod run_parts;
mod scope;
mod source;

pub use definitions::Definitions;
pub use functions::{deviation, mean};
pub use minijinja::Value;
pub use replayer::Replayer;
pub use run::{as_run, run_value};
pub use scope::Scope;
pub use source::Expr;
