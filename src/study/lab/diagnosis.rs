//! What is wrong with a run, if anything, measured from the run and said in plain words.

use ndarray::Array2;
use serde::{Serialize, Serializer};
use serde_json::json;

use crate::base::i18n;
use crate::course::expr::{format::fixed, format::natural, mean};
use crate::data::DataKind;
use crate::experiment::{Estimate, Metric, ModelKind, Part, RunView};
use crate::nn::{Activation, Epoch, Stop};
use crate::t;

/// Units are examined on at most this many training rows.
const MOST_ROWS: usize = 4096;
/// A few idle units are normal. This share of one layer is not.
const IDLE_SHARE: f64 = 0.5;
/// A unit is flat on a row where its slope is under this share of its steepest…
const FLAT_SLOPE: f64 = 0.05;
/// …and saturated if it is flat on this share of the rows.
const FLAT_ROWS: f64 = 0.9;
/// A rise counts if it is this share of the lowest loss. Noisy batches move the training loss that much…
const TRAINING_RISE: f64 = 0.25;
/// …but a validation loss that ends higher while the training loss falls is the very sign of overfitting.
const VALIDATION_RISE: f64 = 0.05;
/// Any change counts only if it is this share of the first loss.
const NOTICEABLE: f64 = 0.02;
/// Learning goes on while the last quarter of the run brings this share of the whole fall.
const STILL_FALLING: f64 = 0.1;
/// Below this accuracy or R², the training rows themselves are poorly fitted.
const POOR_FIT: f64 = 0.8;
/// From this balanced accuracy or R² up, a score on a user's table is too good to take on trust.
const SUSPICIOUS: f64 = 0.995;

/// What can be wrong, the most serious first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Fault {
    Diverged,
    Unsteady,
    DeadUnits,
    SaturatedUnits,
    TwinUnits,
    Leak,
    BelowBaseline,
    NearBaseline,
    Overfitting,
    NotConverged,
    Underfitting,
}

/// One fault that was looked for.
#[derive(Clone, Debug, PartialEq)]
pub struct Diagnosis {
    pub fault: Fault,
    pub is_found: bool,
    /// The figures that decided it.
    pub evidence: String,
}

impl Diagnosis {
    /// The fault's name, or that the run is free of it.
    pub fn headline(&self) -> String {
        t!(&format!("lab-fault-{}", self.fault.key()), found = usize::from(self.is_found))
    }

    /// What to try.
    pub fn advice(&self) -> Option<String> {
        let key = format!("lab-advice-{}", self.fault.key());
        (self.is_found && i18n::has_message(&key)).then(|| t!(&key))
    }
}

impl Serialize for Diagnosis {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let (fault, headline, advice) = (self.fault.key().replace('-', "_"), self.headline(), self.advice());
        json!({"fault": fault, "found": self.is_found, "headline": headline, "evidence": self.evidence, "advice": advice})
            .serialize(serializer)
    }
}

impl Fault {
    fn key(self) -> &'static str {
        match self {
            Self::Diverged => "diverged",
            Self::Unsteady => "unsteady",
            Self::DeadUnits => "dead",
            Self::SaturatedUnits => "saturated",
            Self::TwinUnits => "twins",
            Self::Leak => "leak",
            Self::BelowBaseline => "below-baseline",
            Self::NearBaseline => "near-baseline",
            Self::Overfitting => "overfitting",
            Self::NotConverged => "not-converged",
            Self::Underfitting => "underfitting",
        }
    }

    fn checked(self, is_found: bool, evidence: String) -> Diagnosis {
        Diagnosis { fault: self, is_found, evidence }
    }
}

/// Every check that applies to a run at its checkpoint, with those that found something first.
pub fn diagnose(view: &RunView) -> Vec<Diagnosis> {
    let run = &view.run;
    if let Some(problem) = run.divergence() {
        return vec![Fault::Diverged.checked(true, problem.one_line())];
    }
    let mut checks = match run.experiment.model.kind {
        ModelKind::Neuron => Vec::new(),
        ModelKind::Perceptron => vec![perceptron_settled(view)],
        ModelKind::Mlp => {
            let epochs = run.history.epochs();
            let units = units(view).unwrap_or_default();
            unsteady(epochs).into_iter().chain(units).chain(overfitting(view)).chain([converged(view)]).collect()
        }
    };
    // A run that is still learning, or that overshoots, has not shown what its network can fit.
    let is_early = |check: &Diagnosis| check.is_found && matches!(check.fault, Fault::NotConverged | Fault::Unsteady);
    if !checks.iter().any(is_early) {
        // More units are no cure for a network that already learns its rows by heart.
        let overfits = checks.iter().any(|check| check.is_found && check.fault == Fault::Overfitting);
        checks.extend(underfitting(view).filter(|check| !(check.is_found && overfits)));
    }
    checks.extend(against_baseline(view).into_iter().chain(leak(view)));
    checks.sort_by_key(|check| (!check.is_found, check.fault));
    checks
}

/// The mean of a figure over the twentieth of the run that ends at an epoch, which evens out noisy batches.
fn around(epochs: &[Epoch], end: usize, figure: impl Fn(&Epoch) -> Option<f64>) -> Option<f64> {
    let window = epochs.get(end.checked_sub((epochs.len() / 20).max(1))?..end)?;
    Some(mean(&window.iter().map(figure).collect::<Option<Vec<_>>>()?))
}

fn loss(value: f64) -> String {
    if (0.01..100.0).contains(&value) { fixed(value, 3) } else { natural(value) }
}

fn training_loss(epoch: &Epoch) -> Option<f64> {
    Some(epoch.train_loss)
}

fn has_risen(share: f64, first: f64, lowest: f64, last: f64) -> bool {
    last - lowest > (share * lowest).max(NOTICEABLE * first)
}

fn unsteady(epochs: &[Epoch]) -> Option<Diagnosis> {
    let lowest = epochs.iter().map(|epoch| epoch.train_loss).reduce(f64::min)?;
    let (first, last) = (epochs.first()?.train_loss, around(epochs, epochs.len(), training_loss)?);
    let evidence = t!("lab-evidence-unsteady", lowest = loss(lowest), last = loss(last));
    Some(Fault::Unsteady.checked(has_risen(TRAINING_RISE, first, lowest, last), evidence))
}

fn overfitting(view: &RunView) -> Option<Diagnosis> {
    let (epochs, epoch) = (view.run.history.epochs(), view.run.best_epoch);
    let (first, best) = (epochs.first()?.validation_loss?, epochs.get(epoch.checked_sub(1)?)?);
    let (lowest, last) = (best.validation_loss?, around(epochs, epochs.len(), |epoch| epoch.validation_loss)?);
    if epoch == epochs.len() {
        return Some(Fault::Overfitting.checked(false, t!("lab-evidence-lowest-last")));
    }
    let training = around(epochs, epochs.len(), training_loss)?;
    let evidence = t!(
        "lab-evidence-overfitting",
        epoch = epoch,
        lowest = loss(lowest),
        last = loss(last),
        before = loss(best.train_loss),
        after = loss(training),
    );
    Some(
        Fault::Overfitting
            .checked(has_risen(VALIDATION_RISE, first, lowest, last) && training < best.train_loss, evidence),
    )
}

fn converged(view: &RunView) -> Diagnosis {
    let (run, epochs) = (&view.run, view.run.history.epochs());
    let late = epochs.len() * 3 / 4;
    let [earlier, last] = [late, epochs.len()].map(|end| around(epochs, end, training_loss));
    let (Some(first), Some(earlier), Some(last)) = (epochs.first().map(|epoch| epoch.train_loss), earlier, last) else {
        return Fault::NotConverged.checked(true, t!("lab-evidence-too-short"));
    };
    if run.stop == Stop::Patience {
        return Fault::NotConverged.checked(false, t!("lab-evidence-patience", epoch = run.epochs_run));
    }
    let fall = earlier - last;
    let is_falling = fall > NOTICEABLE * first || fall > (STILL_FALLING * (first - last)).max(1e-4 * first);
    // More epochs are no help once validation has stopped following.
    if is_falling && run.best_epoch <= late {
        let evidence = t!("lab-evidence-validation-settled", epoch = run.best_epoch, epochs = epochs.len());
        return Fault::NotConverged.checked(false, evidence);
    }
    let evidence = t!("lab-evidence-falling", epoch = late, earlier = loss(earlier), last = loss(last));
    Fault::NotConverged.checked(is_falling, evidence)
}

fn perceptron_settled(view: &RunView) -> Diagnosis {
    let is_settled = view.run.stop == Stop::Converged;
    let evidence = t!("lab-evidence-perceptron", settled = usize::from(is_settled), epochs = view.run.epochs_run);
    Fault::NotConverged.checked(!is_settled, evidence)
}

fn underfitting(view: &RunView) -> Option<Diagnosis> {
    // The checkpoint may be early, and the question is what the network came to fit.
    let last = view.final_training_accuracy();
    let scores = view.scores(Part::Train)?;
    let (fit, evidence) = match last.or(scores.accuracy()) {
        Some(accuracy) => (accuracy, t!("lab-evidence-accuracy", accuracy = fixed(accuracy, 3))),
        None => scores.residuals.map(|fit| (fit.r2, t!("lab-evidence-r2", r2 = fixed(fit.r2, 3))))?,
    };
    let (epoch, epochs) = (view.run.best_epoch, view.run.epochs_run);
    let when = match last.and(scores.accuracy()) {
        _ if epochs == 0 => None,
        Some(kept) if epoch < epochs => {
            Some(t!("lab-evidence-at-last", last = epochs, epoch = epoch, kept = fixed(kept, 3)))
        }
        _ => Some(t!("lab-evidence-at-kept", epoch = epoch)),
    };
    let evidence = [evidence].into_iter().chain(when).collect::<Vec<_>>().join(" ");
    Some(Fault::Underfitting.checked(fit < POOR_FIT, evidence))
}

/// The parts that may be seen and were not trained on.
fn held_out(view: &RunView) -> Vec<Part> {
    view.parts().into_iter().filter(|part| *part != Part::Train).collect()
}

/// The worst verdict among the held-out parts, or else that on the training rows.
fn against_baseline(view: &RunView) -> Option<Diagnosis> {
    // Class weights give up accuracy on purpose.
    let is_weighted = view.run.objective.class_weights.is_some();
    let metric = if is_weighted { Metric::BalancedAccuracy } else { Metric::usual(&view.run) };
    let check = |part: Part| {
        let Estimate { value, interval, baseline } = view.estimate(metric, part).ok()??;
        let interval = interval.filter(|_| part != Part::Train);
        let interval_text = interval.map(|interval| format!(" {}", metric.interval_text(interval)));
        let evidence = t!(
            "lab-evidence-baseline",
            part = part.name(),
            metric = metric.label(&[]),
            score = metric.text(value) + &interval_text.unwrap_or_default(),
            answer = if metric == Metric::R2 { "mean" } else { "majority" },
            baseline = metric.text(baseline),
        );
        let is_better = metric.is_better(value, baseline);
        Some(match is_better && interval.is_some_and(|interval| interval.contains(baseline)) {
            true => Fault::NearBaseline.checked(true, evidence),
            false => Fault::BelowBaseline.checked(!is_better, evidence),
        })
    };
    let checks = held_out(view).into_iter().rev().filter_map(check);
    checks.min_by_key(|check| (!check.is_found, check.fault)).or_else(|| check(Part::Train))
}

/// Listed only when it is found: an ordinary score does not show that nothing leaks.
fn leak(view: &RunView) -> Option<Diagnosis> {
    let metric = if view.run.data.shape().is_regression { Metric::R2 } else { Metric::BalancedAccuracy };
    let is_suspicious = |part: &Part| view.metric(metric, *part).is_some_and(|score| score >= SUSPICIOUS);
    let part =
        held_out(view).into_iter().filter(|_| view.run.experiment.data.kind == DataKind::Csv).find(is_suspicious)?;
    let score = metric.text(view.metric(metric, part)?);
    Some(
        Fault::Leak
            .checked(true, t!("lab-evidence-leak", part = part.name(), metric = metric.label(&[]), score = score)),
    )
}

/// The checks on hidden units, made on their weighted sums.
fn units(view: &RunView) -> Option<Vec<Diagnosis>> {
    let (model, x) = (view.model(), view.sample(Part::Train, MOST_ROWS)?.x);
    let (network, inputs) = (model.network()?, model.inputs(x.view()));
    let mut sums: Vec<Array2<f32>> = network.layer_values(inputs.view()).into_iter().map(|layer| layer.z).collect();
    sums.pop();

    let activation = network.activation;
    let is_flat = |z: &&f32| activation.slope(f64::from(**z)) <= FLAT_SLOPE * activation.slope(f64::MIN_POSITIVE);
    let needed = inputs.nrows() as f64 * if activation == Activation::Relu { 1.0 } else { FLAT_ROWS };
    let idle = |z: &Array2<f32>| {
        z.columns().into_iter().filter(|unit| unit.iter().filter(is_flat).count() as f64 >= needed).count()
    };
    let counts = sums.iter().map(|z| (idle(z), z.ncols())).enumerate().rev();
    let (layer, (idle, units)) = counts.max_by(|(_, a), (_, b)| (a.0 * b.1).cmp(&(b.0 * a.1)))?;
    // Idle units have cost nothing if every row is right without them.
    let is_flawless = view.headline(Part::Train).is_some_and(|headline| headline.score >= 1.0);
    let (is_found, layer, rows) = (idle as f64 >= IDLE_SHARE * units as f64 && !is_flawless, layer + 1, inputs.nrows());
    let idleness = match activation {
        Activation::Identity => None,
        Activation::Relu => {
            Some((Fault::DeadUnits, t!("lab-evidence-dead", idle = idle, units = units, layer = layer, rows = rows)))
        }
        Activation::Tanh | Activation::Sigmoid => {
            Some((Fault::SaturatedUnits, t!("lab-evidence-saturated", idle = idle, units = units, layer = layer)))
        }
    };
    let are_twins = |z: &Array2<f32>| z.ncols() > 1 && z.columns().into_iter().all(|unit| unit == z.column(0));
    let twins = sums.iter().position(are_twins);
    let twins = twins.map(|layer| Fault::TwinUnits.checked(true, t!("lab-evidence-twins", layer = layer + 1)));
    Some(twins.into_iter().chain(idleness.map(|(fault, evidence)| fault.checked(is_found, evidence))).collect())
}
