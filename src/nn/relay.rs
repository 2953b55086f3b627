//! Passes rounds of epochs between the learner's thread and the assistant's.
//!
//! A round goes out with the weights of some epochs, and comes back with their figures and with
//! the row orders of later ones. Rounds keep their turn, so every result is that of one thread.
//! If the machine turns busy and leaves the assistant no core, the learner serves its own rounds.

use std::collections::VecDeque;
use std::mem;
use std::ops::ControlFlow::{Break, Continue};
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::sync::mpsc::{Receiver, Sender, channel};
use std::sync::{Arc, Mutex, TryLockError};
use std::thread::{self, Builder, Scope, Thread};
use std::time::Duration;

use super::batches::Shuffler;
use super::examiner::Examiner;
use super::hardware::Core;
use super::history::{Onward, unless_cancelled};
use super::parameters::Parameters;
use super::record::Record;
use super::{Epoch, Snapshot, Stop, Watcher};

/// Rounds besides the one being learned. The second absorbs a late wake-up.
const OTHER_ROUNDS: usize = 2;

/// The assistant's tools.
pub struct Desk<'a> {
    pub shuffler: Shuffler,
    pub examiner: Examiner<'a>,
}

#[derive(Default)]
struct Round {
    /// Empty when the rows need no shuffling.
    orders: Vec<Vec<u32>>,
    weights: Vec<Parameters>,
    /// How many of `weights` the learner has filled.
    learned: usize,
    figures: Vec<Onward<Epoch>>,
}

/// Whichever thread holds this serves the next round.
struct Post<'a> {
    desk: Desk<'a>,
    inbox: Receiver<Round>,
    outbox: Sender<Round>,
}

pub struct Relay<'a> {
    /// The one being learned.
    round: Round,
    /// Those that are back, whose figures have been entered.
    ready: VecDeque<Round>,
    out: Sender<Round>,
    back: Receiver<Round>,
    post: Arc<Mutex<Post<'a>>>,
    /// Absent if the system had no thread to give.
    thread: Option<Thread>,
    dismissal: Dismissal,
}

impl<'env> Relay<'env> {
    /// Starts the assistant's thread, with rounds of `epochs` epochs.
    pub fn start<'scope>(
        scope: &'scope Scope<'scope, 'env>,
        core: Core,
        mut desk: Desk<'env>,
        weights: &Parameters,
        epochs: usize,
    ) -> Self {
        let (orders, rows) = (if desk.shuffler.is_needed() { epochs } else { 0 }, desk.shuffler.rows());
        let blank = || Round {
            orders: (0..orders).map(|_| vec![0; rows]).collect(),
            weights: vec![weights.clone(); epochs],
            ..Round::default()
        };
        let round = desk.serve(blank(), &());
        let ((out, inbox), (outbox, back)) = (channel(), channel());
        for _ in 0..OTHER_ROUNDS {
            out.send(blank()).ok();
        }
        let (post, dismissal) = (Arc::new(Mutex::new(Post { desk, inbox, outbox })), Dismissal::default());
        let (shared, dismissed) = (Arc::clone(&post), dismissal.clone());
        let assist = move || {
            let _core = core;
            while !dismissed.is_cancelled() {
                if !shared.lock().is_ok_and(|mut post| post.serve_next(&dismissed)) {
                    thread::park();
                }
            }
        };
        let thread = Builder::new().spawn_scoped(scope, assist).ok().map(|handle| handle.thread().clone());
        Self { round, ready: VecDeque::new(), out, back, post, thread, dismissal }
    }

    pub fn order(&self) -> Option<&[u32]> {
        self.round.orders.get(self.round.learned).map(Vec::as_slice)
    }

    pub fn hand_in(&mut self, weights: &Parameters, is_last: bool, record: &mut Record) -> Onward {
        let round = &mut self.round;
        round.weights[round.learned].values.copy_from_slice(&weights.values);
        round.learned += 1;
        if is_last || round.learned == round.weights.len() {
            self.out.send(mem::take(round)).ok();
            self.thread.iter().for_each(Thread::unpark);
            while self.ready.len() < if is_last { OTHER_ROUNDS + 1 } else { 1 } {
                self.enter(self.collect(record.watcher)?, record)?;
            }
            self.round = self.ready.pop_front().unwrap_or_default();
        }
        // The sooner figures are entered, the fewer epochs are learned in vain past the stop.
        self.back.try_recv().map_or(Continue(()), |round| self.enter(round, record))
    }

    fn enter(&mut self, mut round: Round, record: &mut Record) -> Onward {
        for (figures, weights) in round.figures.drain(..).zip(&round.weights) {
            record.enter(figures?, weights)?;
        }
        self.ready.push_back(round);
        Continue(())
    }

    /// The oldest round that is away.
    fn collect(&self, watcher: &dyn Watcher) -> Onward<Round> {
        let mut wait = Duration::ZERO;
        loop {
            unless_cancelled(watcher)?;
            if let Ok(round) = self.back.recv_timeout(wait) {
                return Continue(round);
            }
            wait = Duration::from_millis(1);
            match self.post.try_lock() {
                Ok(mut post) => _ = post.serve_next(watcher),
                Err(TryLockError::WouldBlock) => {}
                Err(TryLockError::Poisoned(_)) => return Break(Stop::Cancelled),
            }
        }
    }
}

impl Drop for Relay<'_> {
    fn drop(&mut self) {
        self.dismissal.0.store(true, Relaxed);
        self.thread.iter().for_each(Thread::unpark);
    }
}

impl Post<'_> {
    /// Returns whether a round was waiting.
    fn serve_next(&mut self, watcher: &dyn Watcher) -> bool {
        self.inbox.try_recv().is_ok_and(|round| self.outbox.send(self.desk.serve(round, watcher)).is_ok())
    }
}

impl Desk<'_> {
    fn serve(&mut self, mut round: Round, watcher: &dyn Watcher) -> Round {
        let learned = &round.weights[..mem::take(&mut round.learned)];
        round.figures.extend(learned.iter().map(|weights| self.examiner.measure(weights, watcher)));
        round.orders.iter_mut().for_each(|order| self.shuffler.shuffle(order));
        round
    }
}

/// Cancels the assistant's work once the run is over.
#[derive(Clone, Default)]
struct Dismissal(Arc<AtomicBool>);

impl Watcher for Dismissal {
    fn epoch(&mut self, _: &Epoch, _: Snapshot<'_>) {}

    fn is_cancelled(&self) -> bool {
        self.0.load(Relaxed)
    }
}
