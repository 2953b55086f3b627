//! Views of real runs.

mod metrics;
mod pad;
mod readiness;
mod reference;
mod runs;

use std::sync::LazyLock;

use neurona::Result;
use neurona::base::files::yaml;
use neurona::chart::{Chart, Theme};
use neurona::course::{expr::Scope, view::View};
use neurona::experiment::{Control, RunView, TestStatus, run};

use crate::chart::{drawn, text_of};
use crate::experiment::experiment;

/// The runs that `docs/views.md` speaks of.
static SCOPE: LazyLock<Scope> = LazyLock::new(|| {
    let mut scope = Scope::default();
    scope.set("k", 1);
    for (name, draft) in [
        ("net", "{data: {kind: moons}, model: {hidden: [10, 5]}, train: {epochs: 3000, patience: 100}}"),
        ("wide", "{data: {kind: moons}, model: {hidden: [32]}, train: {epochs: 500}}"),
        ("gate", "{data: {kind: and}, model: {kind: neuron, weights: [0.5, 0.7], bias: -0.6}}"),
        ("rule", "{data: {kind: xor}, model: {kind: perceptron}, train: {epochs: 10}}"),
        (
            "tiny",
            "{data: {kind: xor}, model: {hidden: [2], activation: tanh}, train: {optimizer: sgd, learning_rate: 0.5, epochs: 500}}",
        ),
        ("surface", "{data: {kind: bumps}, train: {epochs: 30}}"),
        ("flowers", "{data: {kind: iris}, model: {hidden: [8]}, train: {epochs: 200, learning_rate: 0.01}}"),
        (
            "digits",
            "{data: {kind: digits}, split: {stratify_test: false}, scale: {divide: 16}, model: {hidden: [64, 32]}, train: {epochs: 159}}",
        ),
    ] {
        scope.set_run(name, run_view(draft, TestStatus::Opened));
    }
    scope
});

fn run_view(draft: &str, test: TestStatus) -> RunView {
    RunView::new(run(&experiment(draft), &Control { frames: true, ..Control::default() }).unwrap(), test)
}

fn chart_in(scope: &Scope, view: &str) -> Result<Chart> {
    yaml::from_str::<View>(view)?.chart(scope)
}

fn chart(view: &str) -> Chart {
    chart_in(&SCOPE, view).unwrap()
}

/// A chart as it shows in a lesson's pane at 80×24, without colours.
fn shown(chart: Chart) -> String {
    text_of(&drawn(&[chart], 42, 22, Theme::plain()))
}
