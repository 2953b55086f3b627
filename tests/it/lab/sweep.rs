//! Sweeps: their figures, their failures, and stopping them.

use std::sync::Mutex;

use neurona::chart::{Theme, to_text};
use neurona::experiment::{Control, Metric, Part};
use neurona::study::lab::{LabExperiment, LabKnob, Sweep};
use serde_json::json;

use super::{SMALL, design, trained};

const SEED: LabKnob = LabKnob::Setting("model.seed");

fn swept(design: &LabExperiment, knob: LabKnob, control: &Control) -> Sweep {
    let (mut sweep, trials) = (Sweep::of(design, knob).unwrap(), Mutex::new(Vec::new()));
    sweep.run(control, |trial| trials.lock().unwrap().push(trial));
    trials.into_inner().unwrap().into_iter().for_each(|trial| sweep.add(trial));
    sweep
}

/// With single spaces, so that a table's row can be looked for.
fn told(sweep: &Sweep, now: &LabExperiment) -> String {
    let charts = sweep.charts(now, Metric::Accuracy);
    let texts = charts.chunks(1).map(|chart| to_text(chart, 200, &Theme::plain()));
    texts.collect::<String>().split_whitespace().collect::<Vec<_>>().join(" ")
}

/// The validation accuracies of separate runs with these seeds, then their mean and sample deviation.
fn by_hand(design: &LabExperiment, seeds: std::ops::Range<u32>) -> (Vec<f64>, String) {
    let run = |seed| trained(&design.experiment.with("model.seed", seed).unwrap());
    let scores: Vec<_> = seeds.map(|seed| run(seed).scores(Part::Validation).unwrap().accuracy().unwrap()).collect();
    let (count, mean) = (scores.len() as f64, scores.iter().sum::<f64>() / scores.len() as f64);
    let deviation = (scores.iter().map(|score| (score - mean) * (score - mean)).sum::<f64>() / (count - 1.0)).sqrt();
    (scores, format!("{mean:.3} {deviation:.3}"))
}

#[test]
fn twenty_seeds_give_the_figures_of_twenty_separate_runs() {
    let design = design(SMALL);
    let (sweep, (scores, summary)) = (swept(&design, SEED, &Control::default()), by_hand(&design, 42..62));
    let [least, most] = [f64::min, f64::max].map(|end| scores.iter().copied().reduce(end).unwrap());
    assert!(least < most && sweep.progress() == (20, 20));
    let text = told(&sweep, &design);
    assert!(text.contains(&format!("accuracy {summary} {least:.3} {most:.3}")), "{text}");
}

#[test]
fn a_knob_is_swept_with_five_seeds_at_each_stop() {
    let (design, activation) = (design(SMALL), LabKnob::Setting("model.activation"));
    let sweep = swept(&design, activation, &Control::default());
    let tanh = activation.set(&design, json!("tanh")).unwrap();
    let text = told(&sweep, &tanh);
    assert!(text.contains(&format!("▸ tanh {}", by_hand(&tanh, 42..47).1)), "{text}");
    assert!(!text.contains("Changed since"), "{text}");
    let noisier = design.with("data.noise", json!(0.3)).unwrap();
    assert!(told(&sweep, &noisier).contains("Changed since this sweep: noise."));
}

#[test]
fn runs_that_diverge_are_counted_and_left_out() {
    let design = design("{data: {kind: plane, samples: 100}, train: {optimizer: sgd, epochs: 100}}");
    let text = told(&swept(&design, LabKnob::Setting("train.learning_rate"), &Control::default()), &design);
    assert!(text.contains("Runs left out") && text.contains("Training diverged") && text.contains("10 – –"), "{text}");
}

#[test]
fn a_cancelled_sweep_starts_no_more_runs() {
    let (sweep, control, trials) = (Sweep::of(&design(SMALL), SEED).unwrap(), Control::default(), Mutex::new(0));
    sweep.run(&control, |_| {
        *trials.lock().unwrap() += 1;
        control.cancel.cancel();
    });
    // Each core may finish the one run that it has begun.
    let cores = std::thread::available_parallelism().unwrap().get();
    assert!((1..=cores).contains(&trials.into_inner().unwrap()));
}

#[test]
fn a_cap_on_work_holds_for_the_whole_sweep() {
    let design = design(SMALL);
    let one_run = neurona::experiment::limits::work(&design.experiment, design.shape().unwrap());
    let capped = |runs: f64| {
        told(&swept(&design, SEED, &Control { max_work: Some(runs * one_run), ..Control::default() }), &design)
    };
    assert!(capped(19.0).contains("Runs left out: 20") && !capped(21.0).contains("left out"));
}
