//! What every other part needs: errors, languages, files and numbers.

pub mod files;
pub mod i18n;
pub mod number;
pub mod parallel;
pub mod problem;
pub mod shorthand;
