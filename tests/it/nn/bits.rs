//! A run has the same bits whatever instructions and threads compute it.

use neurona::data::Rows;
use neurona::nn::{self, Activation, Fit, Hardware, Hyperparameters, Loss, Network, Optimizer, Stop};

use super::{TASKS, Task, adam, network, numbers, rows};

fn fit_on(hardware: Hardware, start: &Network, train: &Rows, validation: &Rows, settings: &Hyperparameters) -> Fit {
    nn::fit_on(hardware, start.clone(), train, Some(validation), settings, &mut ())
}

fn assert_same_bits(found: &Fit, expected: &Fit, case: &str) {
    let bits = |fit: &Fit| numbers(&fit.network.layers).into_iter().map(f32::to_bits).collect::<Vec<_>>();
    assert!(found == expected && bits(found) == bits(expected), "{case} differs");
}

fn assert_same_at_every_level(
    task: Task,
    hidden: &[usize],
    activation: Activation,
    settings: &Hyperparameters,
) -> Stop {
    let (train, validation) = (rows(task, 270, 1), rows(task, 33, 2));
    let start = network(&train, hidden, activation);
    let expected = fit_on(Hardware::detect(), &start, &train, &validation, settings);
    for hardware in Hardware::every_level() {
        let case = format!("{task:?} {hidden:?} {activation:?} {settings:?} on {hardware:?}");
        assert_same_bits(&fit_on(hardware, &start, &train, &validation, settings), &expected, &case);
    }
    expected.stop
}

#[test]
fn every_level_agrees_on_every_activation_output_and_loss() {
    for task in TASKS {
        for activation in Activation::ALL {
            for loss in Loss::ALL {
                let settings = Hyperparameters { objective: loss.into(), l1: 1e-4, l2: 1e-3, ..adam(2, Some(50)) };
                assert_same_at_every_level(task, &[7, 5], activation, &settings);
            }
        }
    }
}

#[test]
fn every_level_agrees_on_every_size_of_layer_and_batch() {
    for batch in [Some(1), Some(7), Some(260), None] {
        let settings = Hyperparameters { optimizer: Optimizer::Sgd, ..adam(1, batch) };
        assert_same_at_every_level(Task::FourClasses, &[35, 18, 3], Activation::Relu, &settings);
    }
}

#[test]
fn every_level_diverges_at_the_same_epoch() {
    let settings = Hyperparameters { optimizer: Optimizer::Sgd, learning_rate: 1e3, ..adam(60, None) };
    for activation in Activation::ALL {
        let stop = assert_same_at_every_level(Task::Quantities, &[6], activation, &settings);
        assert!(matches!(stop, Stop::Diverged { .. }), "{activation:?}: {stop:?}");
    }
}

#[test]
fn threads_that_share_a_layer_change_nothing() {
    let (train, validation) = (rows(Task::FourClasses, 300, 1), rows(Task::FourClasses, 20, 2));
    let start = network(&train, &[150, 141], Activation::Tanh);
    for batch in [Some(37), Some(299), None] {
        let on =
            |threads| fit_on(Hardware::detect().with_threads(threads), &start, &train, &validation, &adam(4, batch));
        assert_same_bits(&on(1000), &on(1), &format!("batches of {batch:?}"));
    }
}

/// A full batch is measured by the next epoch's forward pass, which the last epoch lacks.
#[test]
fn an_epoch_has_the_same_figures_whether_or_not_it_is_the_last() {
    for count in [1, 40, 257, 600] {
        let (train, validation) = (rows(Task::FourClasses, count, 1), rows(Task::FourClasses, 20, 2));
        let start = network(&validation, &[20, 17], Activation::Relu);
        let history = |epochs| fit_on(Hardware::detect(), &start, &train, &validation, &adam(epochs, None)).history;
        assert_eq!(history(4)[..3], history(3), "{count} rows");
    }
}

/// Each of these is long enough to take a second thread, and each ends in a different way.
#[test]
fn threads_change_nothing() {
    let (train, validation) = (rows(Task::Quantities, 200, 1), rows(Task::Quantities, 20, 2));
    let start = network(&train, &[32, 16], Activation::Tanh);
    let finishes = (100..108).map(|epochs| adam(epochs, Some(64)));
    let stops = [
        Hyperparameters { patience: Some(25), ..adam(5000, Some(33)) },
        Hyperparameters { optimizer: Optimizer::Sgd, l2: 110.0, ..adam(5000, None) },
    ];
    let mut endings = Vec::new();
    for settings in finishes.chain(stops) {
        let on = |threads| fit_on(Hardware::detect().with_threads(threads), &start, &train, &validation, &settings);
        let alone = on(1);
        // Other tests are training too, so only a large allowance is sure to leave a core spare.
        for threads in [2, 1000] {
            assert_same_bits(&on(threads), &alone, &format!("{settings:?} on {threads} threads"));
        }
        // Until a run has lasted a while, its patience may end it too soon to repay a thread.
        let least = if settings.patience.is_some() { 80 } else { 55 };
        assert!(alone.history.len() > least, "{settings:?} is too short for a second thread");
        endings.push(alone.stop);
    }
    assert!(matches!(endings[..], [Stop::Finished, .., Stop::Patience, Stop::Diverged { .. }]), "{endings:?}");
}
