//! The readable report of `neurona run`: a few sentences on what was done, and the run's charts.

use crate::base::i18n::printable;
use crate::chart::{self, Theme};
use crate::cli::output;
use crate::course::view;
use crate::experiment::{ModelKind, Part, Run, RunView};
use crate::nn::Stop;
use crate::t;

pub fn text(run_view: &RunView, theme: &Theme) -> String {
    let (run, width) = (&*run_view.run, output::width());
    let left_out = run.data.left_out();
    let is_sealed = run_view.size(Part::Test) > 0 && !run_view.shows(Part::Test);
    let sentences = [
        Some(data(run_view)),
        (left_out > 0).then(|| t!("data-rows-left-out", rows = left_out)),
        Some(model(run)),
        ending(run),
        (run_view.shows(Part::Validation) && run.experiment.model.kind == ModelKind::Mlp && run.best_epoch > 0)
            .then(|| t!("run-checkpoint", epoch = run.best_epoch)),
        is_sealed.then(|| t!("run-test-sealed")),
    ];
    let paragraph = |sentence: String| textwrap::fill(&theme.spell(&printable(&sentence)), usize::from(width));
    let opening: Vec<String> = sentences.into_iter().flatten().map(paragraph).collect();
    format!("{}\n\n{}", opening.join("\n"), chart::to_text(&view::report(run_view), width, theme))
}

fn data(run_view: &RunView) -> String {
    let data = &run_view.run.experiment.data;
    let name = if data.kind.reads_files() { data.path.clone() } else { data.kind.key() };
    let present = Part::ALL.into_iter().filter(|&part| run_view.size(part) > 0);
    let parts: Vec<String> = present.map(|part| format!("{} {}", part.name(), run_view.size(part))).collect();
    t!("run-data", name = name, rows = run_view.run.data.shape().rows, parts = parts.join(", "))
}

fn model(run: &Run) -> String {
    let (experiment, parameters) = (&run.experiment, run.model.parameters());
    let widths: Vec<String> = experiment.widths(run.data.shape()).iter().map(usize::to_string).collect();
    t!("run-model", kind = experiment.model.kind.key(), layers = widths.join("→"), parameters = parameters)
}

fn ending(run: &Run) -> Option<String> {
    let (epochs, seconds) = (run.epochs_run, format!("{:.3}", run.seconds));
    Some(match run.stop {
        _ if run.experiment.model.kind == ModelKind::Neuron => return None,
        Stop::Diverged { .. } => run.divergence()?.cause.clone(),
        Stop::Converged => t!("run-converged", epochs = epochs),
        Stop::Patience => t!("run-out-of-patience", epochs = epochs, seconds = seconds),
        Stop::Finished | Stop::Cancelled => t!("run-finished", epochs = epochs, seconds = seconds),
    })
}
