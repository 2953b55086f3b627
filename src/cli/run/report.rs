//! The readable report of `neurona run`: a few sentences on what was done, the run's charts, and its diagnoses.

use crate::base::i18n::printable;
use crate::chart::{self, Theme};
use crate::cli::output;
use crate::course::view;
use crate::data::DataNote;
use crate::experiment::{Ledger, ModelKind, Part, Run, RunView, TestStatus};
use crate::nn::Stop;
use crate::study::{lab::Diagnosis, test_set::test_caveat};
use crate::t;

pub fn text(run_view: &RunView, tests: &Ledger, diagnoses: &[Diagnosis], theme: &Theme) -> String {
    let (run, width) = (&*run_view.run, output::width());
    let notes = run.data.notes().iter().map(DataNote::sentence);
    let training = [
        Some(model(run)),
        ending(run),
        (run_view.shows(Part::Validation) && run.experiment.model.kind == ModelKind::Mlp && run.best_epoch > 0)
            .then(|| t!("run-checkpoint", epoch = run.best_epoch)),
        test(run_view, tests),
    ];
    let paragraphs = |sentences: Vec<String>| {
        let filled = sentences.iter().map(|one| textwrap::fill(&theme.spell(&printable(one)), usize::from(width)));
        filled.collect::<Vec<_>>().join("\n")
    };
    let mut charts = view::report(run_view);
    // The opening has said how the test stands, and figures that were not asked for need not be sealed.
    charts.iter_mut().for_each(|chart| chart.notes.retain(|note| note.text() != t!("view-sealed")));
    let blocks = [
        paragraphs([data(run_view)].into_iter().chain(notes).chain(training.into_iter().flatten()).collect()),
        chart::to_text(&charts, width, theme).trim_end().to_owned(),
        paragraphs(vec![t!("run-intervals")]),
    ];
    // A run that diverged has been explained already.
    let findings = findings(diagnoses).into_iter().filter(|_| run.divergence().is_none()).map(paragraphs);
    blocks.into_iter().chain(findings).collect::<Vec<_>>().join("\n\n")
}

/// The sentences of each fault that was found, and then those of the checks that passed.
fn findings(diagnoses: &[Diagnosis]) -> Vec<Vec<String>> {
    let (found, clear): (Vec<_>, Vec<_>) = diagnoses.iter().partition(|check| check.is_found);
    let line = |mark: char, check: &Diagnosis| format!("{mark} {}. {}", check.headline(), check.evidence);
    let title = if found.is_empty() { t!("lab-nothing-found") } else { t!("lab-also-checked") };
    let passed = [format!("{title}:")].into_iter().chain(clear.iter().map(|check| line('✓', check))).collect();
    let faults = found.iter().map(|check| [line('!', check)].into_iter().chain(check.advice()).collect());
    faults.chain((!clear.is_empty()).then_some(passed)).collect()
}

fn test(run_view: &RunView, tests: &Ledger) -> Option<String> {
    let experiment = &run_view.run.experiment;
    match tests.status(experiment) {
        _ if run_view.size(Part::Test) == 0 => None,
        _ if run_view.shows(Part::Test) => test_caveat(experiment, tests),
        TestStatus::Sealed => Some(t!("run-test-sealed")),
        TestStatus::Opened => Some(t!("run-test-opened-before")),
        TestStatus::Spent => Some(t!("run-test-spent")),
    }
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
