//! Times training on every file in `benches/experiments`: `cargo bench --bench training`.
//!
//! `race.py` times the same files against PyTorch and JAX.
#![allow(clippy::unwrap_used, reason = "a benchmark that cannot read its input should stop")]

use std::path::Path;

use divan::Bencher;
use ndarray::Array2;
use neurona::base::parallel::on_all_cores;
use neurona::data::{Rows, Targets};
use neurona::experiment::{self, Control, Experiment};
use neurona::nn::{self, Activation, Callbacks, Hardware, Hyperparameters, Network, Objective, Optimizer, Output};

const FOLDER: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/benches/experiments");

fn main() {
    divan::main();
}

fn names() -> Vec<String> {
    let files = std::fs::read_dir(FOLDER).unwrap().map(|entry| entry.unwrap().path());
    files.map(|path| path.file_stem().unwrap().to_string_lossy().into_owned()).collect()
}

fn read(name: &str) -> Experiment {
    Experiment::read(&Path::new(FOLDER).join(name).with_extension("yaml")).unwrap()
}

fn run(experiment: &Experiment) -> usize {
    experiment::run(experiment, &Control::default()).unwrap().epochs_run
}

/// A whole run, from generating its data, as the screen starts it.
#[divan::bench(args = names(), max_time = 1)]
fn alone(bencher: Bencher, name: &str) {
    let experiment = read(name);
    bencher.bench(|| run(&experiment));
}

/// The same on one thread, as on a hosted course or inside a pool.
#[divan::bench(args = names(), max_time = 1)]
fn on_one_thread(bencher: Bencher, name: &str) {
    let experiment = read(name);
    let control = Control { one_thread: true, ..Control::default() };
    bencher.bench(|| experiment::run(&experiment, &control).unwrap().epochs_run);
}

/// Sixteen seeds over all the cores.
#[divan::bench(args = ["spiral", "odd-shapes"], max_time = 1)]
fn sweep(bencher: Bencher, name: &str) {
    let experiment = read(name);
    let seeds: Vec<Experiment> = (0..16).map(|seed| experiment.with("model.seed", seed).unwrap()).collect();
    bencher.bench(|| on_all_cores(&seeds, run));
}

/// One epoch of the digits network at each instruction level.
#[divan::bench(args = Hardware::every_level(), max_time = 1)]
fn level(bencher: Bencher, hardware: Hardware) {
    let x = Array2::from_shape_simple_fn((1077, 64), fastrand::f32);
    let rows = Rows { y: Targets::Classes { labels: (0..1077).map(|row| row % 10).collect(), count: 10 }, x };
    let network = Network::seeded(&[64, 64, 32, 10], Activation::Tanh, Output::Softmax, 0);
    let settings = Hyperparameters {
        optimizer: Optimizer::Adam,
        learning_rate: 0.001,
        epochs: 1,
        batch: Some(200),
        patience: None,
        seed: 0,
        objective: Objective::default(),
        l1: 0.0,
        l2: 0.0,
    };
    bencher.bench(|| {
        let callbacks = Callbacks { on_epoch: &mut |_, _| {}, is_cancelled: &|| false };
        nn::fit(network.clone(), &rows, None, &settings, hardware, callbacks)
    });
}
