//! Templates and expressions over runs: the one language of lesson text, claims, charts and checks.
//!
//! The syntax is MiniJinja's. Undefined names are errors, and every evaluation has a budget of work.

mod definitions;
mod engine;
pub mod format;
mod functions;
mod scope;
mod source;

pub use definitions::Definitions;
pub use minijinja::Value;
pub use scope::Scope;
pub use source::Expr;
