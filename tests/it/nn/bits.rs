//! A run has the same bits whatever instructions compute it.

use neurona::nn::{Activation, Hardware, Hyperparameters, Loss, Optimizer, Stop};

use super::{TASKS, Task, adam, assert_same_bits, fit, fit_on, network, optimizers, rows};

fn assert_same_at_every_level(
    task: Task,
    hidden: &[usize],
    activation: Activation,
    settings: &Hyperparameters,
) -> Stop {
    let (train, validation) = (rows(task, 270, 1), rows(task, 33, 2));
    let start = network(&train, hidden, activation);
    let expected = fit(&start, &train, Some(&validation), settings);
    for hardware in Hardware::every_level() {
        let case = format!("{task:?} {hidden:?} {activation:?} {settings:?} on {hardware:?}");
        assert_same_bits(&fit_on(hardware, &start, &train, Some(&validation), settings), &expected, &case);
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
        for optimizer in optimizers() {
            let settings = Hyperparameters { optimizer, ..adam(1, batch) };
            assert_same_at_every_level(Task::FourClasses, &[35, 18, 3], Activation::Relu, &settings);
        }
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

/// A full batch is measured by the next epoch's forward pass, which the last epoch lacks.
#[test]
fn an_epoch_has_the_same_figures_whether_or_not_it_is_the_last() {
    for count in [1, 40, 257, 600] {
        let (train, validation) = (rows(Task::FourClasses, count, 1), rows(Task::FourClasses, 20, 2));
        let start = network(&validation, &[20, 17], Activation::Relu);
        let history = |epochs| fit(&start, &train, Some(&validation), &adam(epochs, None)).history;
        assert_eq!(history(4)[..3], history(3), "{count} rows");
    }
}
