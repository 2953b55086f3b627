//! The work around each epoch that learning need not wait for: shuffling before, measuring after.
//!
//! The assistant starts on the learner's own thread. Once a run is sure to be long, and if a core is
//! free, it moves to a second one, and from then on its figures come back some epochs late.

use std::ops::ControlFlow::Continue;
use std::thread::Scope;

use super::Hardware;
use super::batches::Shuffler;
use super::examiner::Examiner;
use super::hardware::Core;
use super::history::Onward;
use super::parameters::Parameters;
use super::record::Record;
use super::relay::{Desk, Relay};

/// Rows × parameters. Learning from this much takes about 0.2 ms, beside which a wake-up is cheap.
const WORK_OF_A_ROUND: usize = 3_000_000;
/// A run that may be over sooner would not earn back the start of a thread.
const ROUNDS_THAT_PAY: usize = 3;

pub struct Assistant<'scope, 'env> {
    scope: &'scope Scope<'scope, 'env>,
    hardware: Hardware,
    epochs_a_round: usize,
    epochs_left: usize,
    /// Epochs to let pass before looking for a spare core again.
    pause: usize,
    order: Vec<u32>,
    /// The assistant is in exactly one of these two places.
    here: Option<Desk<'env>>,
    away: Option<Relay<'env>>,
    _own_core: Core,
}

impl<'scope, 'env> Assistant<'scope, 'env> {
    pub fn new(
        scope: &'scope Scope<'scope, 'env>,
        hardware: Hardware,
        (shuffler, examiner): (Shuffler, Examiner<'env>),
        weights: &Parameters,
        epochs: usize,
    ) -> Self {
        let rows = shuffler.rows();
        // A row costs something even in the smallest network, and so does an epoch of few rows.
        let work_of_an_epoch = (rows + 32).saturating_mul(weights.values.len() + 32);
        Self {
            scope,
            hardware,
            epochs_a_round: WORK_OF_A_ROUND.div_ceil(work_of_an_epoch),
            epochs_left: epochs,
            pause: 0,
            order: (0..rows as u32).collect(),
            here: Some(Desk { shuffler, examiner }),
            away: None,
            _own_core: Core::occupy(),
        }
    }

    /// The order of the rows for the coming epoch.
    pub fn shuffle(&mut self) -> &[u32] {
        if let Some(desk) = &mut self.here {
            desk.shuffler.shuffle(&mut self.order);
        }
        self.away.as_ref().and_then(Relay::order).unwrap_or(&self.order)
    }

    /// Takes an epoch's weights to measure, and enters in `record` whatever is measured by now.
    /// After the last epoch that is everything.
    pub fn measure(&mut self, weights: &Parameters, record: &mut Record) -> Onward {
        self.epochs_left -= 1;
        if let Some(relay) = &mut self.away {
            return relay.hand_in(weights, self.epochs_left == 0, record);
        }
        if let Some(desk) = &mut self.here {
            record.enter(desk.examiner.measure(weights, record.watcher)?, weights)?;
        }
        let epochs_that_pay = ROUNDS_THAT_PAY * self.epochs_a_round;
        self.pause = self.pause.saturating_sub(1);
        if self.pause == 0 && self.epochs_left.min(record.patient_until()) >= epochs_that_pay {
            self.pause = epochs_that_pay;
            if let Some(core) = self.hardware.spare_core()
                && let Some(desk) = self.here.take()
            {
                self.away = Some(Relay::start(self.scope, core, desk, weights, self.epochs_a_round));
            }
        }
        Continue(())
    }
}
