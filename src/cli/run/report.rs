//! The readable report of `neurona run`: a few sentences on what was done, and the run's charts.

use crate::base::files;
use crate::chart::{self, Theme};
use crate::cli::output;
use crate::course::view;
use crate::experiment::{ModelKind, Part, Run, RunView};
use crate::nn::Stop;
use crate::t;

pub fn text(moment: &RunView, theme: &Theme) -> String {
    let (run, width) = (&*moment.run, output::width());
    let left_out = run.data.dataset.left_out;
    let is_sealed = moment.size(Part::Test) > 0 && !moment.shows(Part::Test);
    let sentences = [
        Some(data(moment)),
        (left_out > 0).then(|| t!("data-rows-left-out", rows = left_out)),
        Some(model(run)),
        ending(run),
        (moment.shows(Part::Validation) && run.experiment.model.kind == ModelKind::Mlp && run.best_epoch > 0)
            .then(|| t!("run-checkpoint", epoch = run.best_epoch)),
        is_sealed.then(|| t!("run-test-sealed")),
    ];
    let paragraph = |sentence: String| textwrap::fill(&theme.spell(&files::printable(&sentence)), usize::from(width));
    let opening: Vec<String> = sentences.into_iter().flatten().map(paragraph).collect();
    format!("{}\n\n{}", opening.join("\n"), chart::to_text(&view::report(moment), width, theme))
}

fn data(moment: &RunView) -> String {
    let data = &moment.run.experiment.data;
    let name = if data.kind.reads_files() { data.path.clone() } else { data.kind.key() };
    let present = Part::ALL.into_iter().filter(|&part| moment.size(part) > 0);
    let parts: Vec<String> = present.map(|part| format!("{} {}", part.name(), moment.size(part))).collect();
    t!("run-data", name = name, rows = moment.run.data.dataset.rows.len(), parts = parts.join(", "))
}

fn model(run: &Run) -> String {
    let (experiment, parameters) = (&run.experiment, run.model.parameters());
    let widths: Vec<String> = experiment.widths(run.data.dataset.shape()).iter().map(usize::to_string).collect();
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
