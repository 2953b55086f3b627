//! Neurona: a neural-network course in the terminal. `docs/architecture.md` says what each part may use.

pub mod base;
pub mod chart;
pub mod cli;
pub mod course;
pub mod data;
pub mod experiment;
pub mod grade;
pub mod nn;
pub mod study;
pub mod teach;
pub mod ui;

pub use base::problem::{Problem, Result};
