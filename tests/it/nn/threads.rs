//! Which runs take more threads, and that those threads change no bit.

use std::collections::HashSet;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::sync::{Arc, Mutex};
use std::thread;

use neurona::base::parallel::{core_count, on_all_cores};
use neurona::data::Rows;
use neurona::experiment::{self, Control};
use neurona::nn::{self, Activation, Callbacks, Hardware, Hyperparameters, Network, Optimizer, Stop};

use super::{Task, adam, assert_same_bits, fit_on, network, rows};
use crate::experiment::experiment;
use crate::support::eventually;

/// Trains on one thread and on several. The second run cannot end until two threads of its own have each done work.
fn assert_threads_change_nothing(start: &Network, train: &Rows, validation: &Rows, settings: &Hyperparameters) -> Stop {
    let hardware = |threads| Hardware { threads, ..Hardware::detect() };
    let alone = fit_on(hardware(1), start, train, Some(validation), settings);
    for threads in [2, 3] {
        let (caller, has_moved, workers) = (thread::current().id(), AtomicBool::new(false), Mutex::new(HashSet::new()));
        let on_epoch = &mut |_: &_, _: &dyn Fn() -> Network| has_moved.store(thread::current().id() != caller, Relaxed);
        // Learning and evaluating both ask. Holding up the first to do so leaves the other task to another thread.
        let is_cancelled = &|| {
            if has_moved.load(Relaxed) {
                workers.lock().unwrap().insert(thread::current().id());
                eventually("a second thread works", || workers.lock().unwrap().len() > 1);
            }
            false
        };
        let callbacks = Callbacks { on_epoch, is_cancelled };
        let found = nn::fit(start.clone(), train, Some(validation), settings, hardware(threads), callbacks);
        let (case, workers) = (format!("{settings:?} on {threads} threads"), workers.into_inner().unwrap().len());
        assert!((2..=threads).contains(&workers), "{case} used {workers}");
        assert_same_bits(&found, &alone, &case);
    }
    alone.stop
}

#[test]
fn threads_that_split_a_layer_change_nothing() {
    let (train, validation) = (rows(Task::FourClasses, 300, 1), rows(Task::FourClasses, 20, 2));
    let start = network(&train, &[150, 141], Activation::Tanh);
    for batch in [Some(37), Some(299), None] {
        assert_threads_change_nothing(&start, &train, &validation, &adam(4, batch));
    }
}

#[test]
fn threads_change_nothing_however_a_run_ends() {
    let (train, validation) = (rows(Task::Quantities, 200, 1), rows(Task::Quantities, 20, 2));
    let start = network(&train, &[32, 16], Activation::Tanh);
    let stop = |settings| assert_threads_change_nothing(&start, &train, &validation, &settings);
    // These end at each place in a round.
    (100..108).for_each(|epochs| assert_eq!(stop(adam(epochs, Some(64))), Stop::Finished));
    assert_eq!(stop(Hyperparameters { patience: Some(25), ..adam(5000, Some(33)) }), Stop::Patience);
    let diverging = Hyperparameters { optimizer: Optimizer::Sgd, l2: 110.0, ..adam(5000, None) };
    assert!(matches!(stop(diverging), Stop::Diverged { .. }));
}

fn starts_threads(epochs: usize, control: Control) -> bool {
    let (caller, has_moved) = (thread::current().id(), Arc::new(AtomicBool::new(false)));
    let noted = has_moved.clone();
    let progress = Arc::new(move |_| noted.store(thread::current().id() != caller, Relaxed));
    let experiment = experiment(&format!("train: {{epochs: {epochs}}}"));
    experiment::run(&experiment, &Control { progress: Some(progress), ..control }).unwrap();
    has_moved.load(Relaxed)
}

#[test]
fn a_run_keeps_to_one_thread_if_it_is_short_or_hosted_or_in_a_pool() {
    assert!(!starts_threads(3, Control::default()));
    assert!(!starts_threads(1000, neurona::ui::tui::control(true)));
    assert_eq!(on_all_cores([1000, 1000], |epochs| starts_threads(epochs, Control::default())), [false, false]);
    assert_eq!(starts_threads(1000, Control::default()), core_count() > 1);
}

#[test]
fn the_parallel_map_uses_every_core_and_keeps_the_order() {
    let (jobs, workers) = (0..3 * core_count(), Mutex::new(HashSet::new()));
    let results = on_all_cores(jobs.clone(), |job| {
        workers.lock().unwrap().insert(thread::current().id());
        eventually("every core has a job", || workers.lock().unwrap().len() == core_count());
        job
    });
    assert_eq!(results, Vec::from_iter(jobs));
}
