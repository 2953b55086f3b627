//! The training loop: its steps, its checkpoint, and each way that it stops.

use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

use ndarray::Array2;
use neurona::data::{Rows, Targets};
use neurona::nn::{
    self, Activation, Callbacks, Hardware, Hyperparameters, Layer, Network, Objective, Optimizer, Output, Scores, Stop,
};

use super::{TASKS, Task, adam, fit, network, numbers, rows};

fn assert_close(found: &[f32], expected: &[f32]) {
    assert_eq!(found.len(), expected.len());
    assert!(found.iter().zip(expected).all(|(a, b)| (a - b).abs() < 1e-6), "{found:?} should be {expected:?}");
}

#[test]
fn starting_weights_are_pytorchs() {
    // torch.manual_seed(42); torch.nn.Linear(2, 2)
    let expected = [0.5406104, 0.5869042, -0.16565566, 0.6495563, -0.15492962, 0.14268756];
    assert_eq!(numbers(&Network::seeded(&[2, 2], Activation::Relu, Output::Linear, 42).layers), expected);
}

#[test]
fn sgd_steps_against_the_gradient_and_penalises_only_weights() {
    let rows = rows(Task::FourClasses, 300, 1);
    let start = network(&rows, &[5], Activation::Tanh);
    let settings =
        Hyperparameters { optimizer: Optimizer::Sgd, learning_rate: 0.5, l1: 0.01, l2: 0.1, ..adam(1, None) };
    let gradient = nn::gradients(&start, &rows, &settings.objective).layers;
    let step = |(layer, slope): (&Layer, &Layer)| Layer {
        weights: &layer.weights - 0.5 * (&slope.weights + layer.weights.mapv(|w| 0.01 * w.signum() + 0.2 * w)),
        biases: &layer.biases - 0.5 * &slope.biases,
    };
    let expected: Vec<Layer> = start.layers.iter().zip(&gradient).map(step).collect();
    let fit = fit(&start, &rows, None, &settings);
    assert_close(&numbers(&fit.network.layers), &numbers(&expected));
    assert_eq!(fit.history[0].train_loss, nn::loss(&fit.network, &rows, &settings.objective));
}

/// One row alone has kernels of its own.
#[test]
fn a_step_on_one_row_follows_its_gradient() {
    let settings = Hyperparameters { optimizer: Optimizer::Sgd, learning_rate: 1.0, ..adam(1, None) };
    for (task, activation) in TASKS.into_iter().flat_map(|task| Activation::ALL.map(|activation| (task, activation))) {
        for hidden in [&[][..], &[5, 3], &[16, 117, 17]] {
            let row = rows(task, 1, 1);
            let start = network(&row, hidden, activation);
            let slopes = numbers(&nn::gradients(&start, &row, &settings.objective).layers);
            let expected: Vec<f32> = numbers(&start.layers).iter().zip(slopes).map(|(w, g)| w - g).collect();
            assert_close(&numbers(&fit(&start, &row, None, &settings).network.layers), &expected);
        }
    }
}

#[test]
fn adams_first_step_moves_each_weight_by_the_learning_rate() {
    let rows = rows(Task::TwoClasses, 40, 1);
    let start = network(&rows, &[3], Activation::Tanh);
    let slopes = numbers(&nn::gradients(&start, &rows, &Objective::default()).layers);
    let expected: Vec<f32> = numbers(&start.layers).iter().zip(slopes).map(|(w, g)| w - 0.01 * g.signum()).collect();
    assert_close(&numbers(&fit(&start, &rows, None, &adam(1, None)).network.layers), &expected);
}

#[test]
fn patience_stops_the_run_and_the_best_weights_come_back() {
    for task in TASKS {
        let (train, validation) = (rows(task, 12, 1), rows(task, 50, 2));
        let settings = Hyperparameters { patience: Some(20), ..adam(5000, Some(5)) };
        let mut seen = Vec::new();
        let callbacks = Callbacks { on_epoch: &mut |_, network| seen.push(network()), is_cancelled: &|| false };
        let start = network(&train, &[16], Activation::Relu);
        let fit = nn::fit(start, &train, Some(&validation), &settings, Hardware::detect(), callbacks);

        assert_eq!(
            (fit.stop, fit.history.len(), seen.len()),
            (Stop::Patience, fit.best_epoch + 20, fit.best_epoch + 20)
        );
        assert_eq!(fit.network, seen[fit.best_epoch - 1]);
        let best = fit.history[fit.best_epoch - 1];
        assert!(fit.history.iter().all(|epoch| epoch.validation_loss >= best.validation_loss));
        assert_eq!(best.validation_loss, Some(nn::loss(&fit.network, &validation, &settings.objective)));
        let scores = Scores::of(&validation.y, &fit.network.predict(validation.x.view()));
        assert_eq!(best.validation_accuracy, scores.accuracy());
    }
}

#[test]
fn a_diverged_run_keeps_its_last_finite_weights() {
    let rows = rows(Task::Quantities, 40, 1);
    let start = network(&rows, &[], Activation::Relu);
    let diverge = |learning_rate| {
        let settings = Hyperparameters { optimizer: Optimizer::Sgd, learning_rate, ..adam(1000, None) };
        fit(&start, &rows, None, &settings)
    };
    let slowly = diverge(10.0);
    assert_eq!(slowly.stop, Stop::Diverged { epoch: slowly.history.len() + 1 });
    assert!(slowly.best_epoch > 1 && slowly.best_epoch == slowly.history.len());
    assert!(slowly.history.iter().all(|epoch| epoch.train_loss.is_finite()));
    assert!(numbers(&slowly.network.layers).iter().all(|weight| weight.is_finite()));

    let at_once = diverge(1e300);
    assert_eq!((at_once.stop, at_once.best_epoch, &at_once.network), (Stop::Diverged { epoch: 1 }, 0, &start));
}

/// Says that the work is cancelled once it has been asked so many times.
fn cancelled_after(questions: usize) -> impl Fn() -> bool {
    let asked = AtomicUsize::new(0);
    move || asked.fetch_add(1, Relaxed) >= questions
}

#[test]
fn scoring_can_be_cancelled_part_way() {
    let (rows, objective) = (rows(Task::FourClasses, 2000, 1), Objective::default());
    let network = network(&rows, &[8], Activation::Relu);
    let scores = Scores::of(&rows.y, &network.predict(rows.x.view())).with_loss(nn::loss(&network, &rows, &objective));
    // It asks once for every 256 rows.
    assert_eq!(nn::evaluate(&network, &rows, &objective, &cancelled_after(8)), Some(scores));
    assert_eq!(nn::evaluate(&network, &rows, &objective, &cancelled_after(7)), None);
}

#[test]
fn a_run_can_be_cancelled_inside_an_epoch_or_on_two_threads() {
    let rows = rows(Task::TwoClasses, 2000, 1);
    let start = network(&rows, &[8], Activation::Relu);
    let cancel_after = |questions, threads| {
        let callbacks = Callbacks { on_epoch: &mut |_, _| {}, is_cancelled: &cancelled_after(questions) };
        let hardware = Hardware { threads, ..Hardware::detect() };
        nn::fit(start.clone(), &rows, None, &adam(usize::MAX, None), hardware, callbacks)
    };
    // An epoch asks eight times as it learns, and eight more as it is measured.
    for (questions, threads) in [(3, 1), (12, 1), (3, 2), (12, 2)] {
        let fit = cancel_after(questions, threads);
        assert_eq!((fit.stop, fit.history.len(), &fit.network), (Stop::Cancelled, 0, &start));
    }
    let late = cancel_after(2000, 2);
    assert!(late.stop == Stop::Cancelled && late.best_epoch == late.history.len() && late.best_epoch > 0);
}

#[test]
fn no_weight_turns_subnormal_under_a_penalty() {
    let rows = rows(Task::TwoClasses, 16, 1);
    let mut start = network(&rows, &[4], Activation::Relu);
    start.layers[0].biases.fill(-100.0);
    let settings = Hyperparameters { optimizer: Optimizer::Sgd, learning_rate: 0.1, l2: 0.5, ..adam(2000, None) };
    let fit = fit(&start, &rows, None, &settings);
    assert!(fit.network.layers[0].weights.iter().all(|weight| weight.abs() < 1e-12 && !weight.is_subnormal()));
}

#[test]
fn empty_and_mismatched_sizes_do_not_panic() {
    let no_rows = Rows { x: Array2::zeros((0, 3)), y: Targets::Classes { labels: vec![], count: 2 } };
    for rows in [no_rows, rows(Task::FourClasses, 1, 1), rows(Task::Labels, 20, 1)] {
        for widths in [&[][..], &[3], &[0, 1], &[3, 0], &[3, 0, 2], &[9, 17, 1], &[1, 40]] {
            for output in [Output::Sigmoid, Output::Softmax, Output::Linear] {
                let network = Network::seeded(widths, Activation::Tanh, output, 1);
                assert_eq!(network.outputs(rows.x.view()).nrows(), rows.x.nrows());
                assert_eq!(nn::gradients(&network, &rows, &Objective::default()).layers.len(), network.layers.len());
                assert_eq!(fit(&network, &rows, Some(&rows), &adam(0, None)).stop, Stop::Finished);
                let network = Network::seeded(widths, Activation::Relu, output, 1);
                assert!(fit(&network, &rows, Some(&rows), &adam(2, Some(0))).history.len() <= 2);
            }
        }
    }
}
