//! What every other part needs: errors, languages and files.

pub mod files;
pub mod i18n;
pub mod problem;
pub mod shorthand;
