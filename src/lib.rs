//! Neurona: a neural-network course in the terminal.
//!
//! Each module uses only those declared before it. `docs/architecture.md` gives the tour.

mod shorthand;

pub mod i18n;

mod problem;

pub mod files;

pub mod data;

pub mod nn;

pub mod experiment;

pub mod expr;

pub mod chart;

pub mod view;

pub mod course;

pub mod grade;

pub mod store;

pub mod scene;

pub mod lab;

pub mod workshop;

pub mod transcript;

pub mod class;

pub mod tui;

pub mod author;

pub mod cli;

pub use problem::{Problem, Result};
