//! Tests of neurons, networks and their training.

mod bits;
mod golden;
mod gradients;
mod limits;
mod perceptron;
mod pytorch;
mod reference;
mod scores;
mod threads;
mod training;

use ndarray::Array2;
use neurona::data::{Rows, Targets};
use neurona::nn::{self, Activation, Callbacks, Fit, Hardware, Hyperparameters, Network, Objective, Optimizer, Output};

#[derive(Clone, Copy, Debug)]
enum Task {
    TwoClasses,
    FourClasses,
    Labels,
    Quantities,
}

const TASKS: [Task; 4] = [Task::TwoClasses, Task::FourClasses, Task::Labels, Task::Quantities];

/// Random points in three dimensions, whose targets follow from their coordinates.
fn rows(task: Task, count: usize, seed: u64) -> Rows {
    let mut random = fastrand::Rng::with_seed(seed);
    let x = Array2::from_shape_simple_fn((count, 3), || 4.0 * random.f32() - 2.0);
    let classes = |count: u32| Targets::Classes {
        labels: x.outer_iter().map(|x| (u32::from(x[0] > x[2]) + 2 * u32::from(x[1] > 0.0)) % count).collect(),
        count: count as usize,
    };
    let y = match task {
        Task::TwoClasses => classes(2),
        Task::FourClasses => classes(4),
        Task::Labels => Targets::Labels(x.mapv(|x| f32::from(x > 0.0))),
        Task::Quantities => Targets::Quantities(x.mapv(|x| x * x - 1.0)),
    };
    Rows { x, y }
}

fn network(rows: &Rows, hidden: &[usize], activation: Activation) -> Network {
    let (output, outputs) = Output::for_targets(&rows.y);
    Network::seeded(&[&[rows.x.ncols()], hidden, &[outputs]].concat(), activation, output, 7)
}

fn adam(epochs: usize, batch: Option<usize>) -> Hyperparameters {
    Hyperparameters {
        optimizer: Optimizer::Adam,
        learning_rate: 0.01,
        epochs,
        batch,
        patience: None,
        seed: 7,
        objective: Objective::default(),
        l1: 0.0,
        l2: 0.0,
    }
}

/// Read from the schema, so that a new one is tested without being listed here.
fn optimizers() -> Vec<Optimizer> {
    let schema = schemars::schema_for!(Optimizer).to_value();
    let variants = schema["oneOf"].as_array().unwrap().iter();
    variants.map(|variant| serde_json::from_value(variant["const"].clone()).unwrap()).collect()
}

fn fit_on(
    hardware: Hardware,
    start: &Network,
    train: &Rows,
    validation: Option<&Rows>,
    settings: &Hyperparameters,
) -> Fit {
    let callbacks = Callbacks { on_epoch: &mut |_, _| {}, is_cancelled: &|| false };
    nn::fit(start.clone(), train, validation, settings, hardware, callbacks)
}

fn fit(start: &Network, train: &Rows, validation: Option<&Rows>, settings: &Hyperparameters) -> Fit {
    fit_on(Hardware::detect(), start, train, validation, settings)
}

fn assert_same_bits(found: &Fit, expected: &Fit, case: &str) {
    let bits = |fit: &Fit| numbers(&fit.network.layers).into_iter().map(f32::to_bits).collect::<Vec<_>>();
    assert!(found == expected && bits(found) == bits(expected), "{case} differs");
}

fn numbers(layers: &[neurona::nn::Layer]) -> Vec<f32> {
    layers.iter().flat_map(|layer| layer.weights.iter().chain(&layer.biases)).copied().collect()
}
