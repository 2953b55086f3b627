//! The engine's bits are a stored format: grading replays runs that students made with earlier
//! releases. A change to these hashes breaks their submissions.

use std::path::Path;

use neurona::experiment::{self, Control, Experiment, Weights};

use super::numbers;

const HASHES: [(&str, &str); 18] = [
    ("cases/blobs", "a732aea85c5260eb"),
    ("cases/circles", "483734fa11e140dd"),
    ("cases/classification", "7d37a09805e7bafa"),
    ("cases/digits", "18d8e6f7d4d55697"),
    ("cases/line", "2ef4c37971ab29f6"),
    ("cases/moons-mse", "41caa0ce24d45587"),
    ("cases/moons", "f767ac5a5ace80e2"),
    ("cases/multilabel", "c5db8c4000af08f4"),
    ("cases/perceptron-iris", "a3ab9674b8e50a36"),
    ("cases/perceptron-or", "0d232bedce6ae7a0"),
    ("cases/perceptron-xor", "3b785a79afa08123"),
    ("cases/quantiles", "96aef1234a1eed3d"),
    ("cases/spiral", "f75b5563f6634daf"),
    ("cases/xor", "97a184e59bcea94e"),
    ("bits/diverging", "968d2cb60a89c8c8"),
    ("bits/regression", "991390c2591a08bf"),
    ("bits/single-rows", "53223dcfa4891ac5"),
    ("bits/weighted", "a59dedc934507a08"),
];

/// A hash of the kept weights and the whole history.
fn hash(name: &str) -> String {
    let path = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests").join(name).with_extension("yaml");
    let run = experiment::run(&Experiment::read(&path).unwrap(), &Control::default()).unwrap();
    let mut figures: Vec<f64> = match &*run.model.weights {
        Weights::Network(network) => numbers(&network.layers).into_iter().map(f64::from).collect(),
        Weights::Neuron(neuron) => [&neuron.weights[..], &[neuron.bias]].concat(),
    };
    for epoch in run.history.epochs() {
        let measured = [Some(epoch.train_loss), epoch.train_accuracy, epoch.validation_loss, epoch.validation_accuracy];
        figures.extend(measured.into_iter().flatten());
    }
    let bytes: Vec<u8> = figures.into_iter().flat_map(f64::to_le_bytes).collect();
    neurona::data::digest::short(bytes)
}

#[test]
fn every_reference_run_keeps_its_bits() {
    let found = HASHES.map(|(name, expected)| (name, hash(name), expected));
    let changed: Vec<_> = found.iter().filter(|(_, found, expected)| found != expected).collect();
    assert!(changed.is_empty(), "(run, found, expected): {changed:?}");
}
