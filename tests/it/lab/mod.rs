//! The lab: its knobs, diagnoses, sweeps and files, and the screen that joins them.

mod data;
mod diagnosis;
mod driver;
mod files;
mod flow;
mod knobs;
#[cfg(unix)]
mod program;
mod random;
mod screen;
mod sweep;

use std::path::Path;
use std::sync::Arc;

use neurona::chart::Theme;
use neurona::course::{Course, CourseSource};
use neurona::experiment::{Control, Experiment, RunView, TestStatus, run};
use neurona::study::{lab::LabExperiment, store::Store};
use neurona::ui::tui::{Context, Headless, screens::LabScreen};

use crate::experiment::experiment;

/// Quick to train, and learns its moons well.
const SMALL: &str = "{data: {samples: 200}, model: {hidden: [6, 3]}, train: {epochs: 200, learning_rate: 0.03}}";

fn design(text: &str) -> LabExperiment {
    LabExperiment::of(&experiment(text)).unwrap()
}

fn trained(experiment: &Experiment) -> RunView {
    RunView::new(run(experiment, &Control::default()).unwrap(), TestStatus::Sealed)
}

fn context(home: &Path) -> Context {
    let course = Course::load(CourseSource::BuiltIn).unwrap();
    let store = Store::open(home, &course.id).unwrap();
    Context::new(Arc::new(course), store, Theme::plain())
}

/// The lab on an experiment, with its opening playback skipped.
fn lab_in(context: Context, screen: LabScreen) -> Headless {
    let mut lab = Headless::new(context, Box::new(screen));
    lab.press(">");
    lab
}

/// The line with the cursor on it, as far as the knobs go.
fn current_knob(lab: &mut Headless) -> String {
    let text = lab.text();
    let line = text.lines().find(|line| line.starts_with('›')).unwrap_or_else(|| panic!("no cursor in\n{text}"));
    line.chars().take(29).collect::<String>().split_whitespace().collect::<Vec<_>>().join(" ")
}

/// Moves the cursor down to the knob with this label.
fn pick<'a>(lab: &'a mut Headless, label: &str) -> &'a mut Headless {
    for _ in 0..60 {
        if current_knob(lab).starts_with(&format!("› {label} ")) {
            return lab;
        }
        lab.press("Down");
    }
    panic!("no knob called {label}");
}

#[track_caller]
fn assert_shows(lab: &mut Headless, wanted: &str) {
    let text = lab.text();
    assert!(text.contains(wanted), "no {wanted:?} in\n{text}");
}
