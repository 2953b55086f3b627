//! Recent runs, kept so that nothing is trained twice.

use std::collections::{HashMap, HashSet};
use std::sync::{Arc, Condvar, Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use indexmap::IndexMap;

use super::origin::FileStamps;
use super::{Control, Experiment, Run, limits, run};
use crate::data::DataShape;
use crate::nn::Stop;
use crate::{Result, problem};

const DEFAULT_BYTES: usize = 8 << 20;
/// How often a request that is waiting for another's training checks its own cancel flag.
const POLL_INTERVAL: Duration = Duration::from_millis(10);

/// Forgets the runs least recently used once it passes its budget. Requests for one experiment share one training.
#[derive(Debug)]
pub struct Cache {
    budget: usize,
    state: Mutex<CacheState>,
    finished: Condvar,
}

#[derive(Debug, Default)]
struct CacheState {
    /// Oldest first.
    runs: IndexMap<CacheKey, Arc<Run>>,
    bytes: usize,
    training: HashSet<CacheKey>,
    /// By `data` section.
    shapes: HashMap<CacheKey, DataShape>,
}

/// An experiment's text, and for data in files the place, size and age of each.
type CacheKey = (String, Vec<FileStamps>);

impl Default for Cache {
    fn default() -> Self {
        Self::new(DEFAULT_BYTES)
    }
}

impl Cache {
    /// A cache of about this many bytes. The latest run is kept whatever its size.
    pub fn new(budget: usize) -> Self {
        Self { budget, state: Mutex::default(), finished: Condvar::new() }
    }

    /// The run, trained if need be. A cancelled one is a problem, so that half a run is never shown or marked.
    pub fn run(&self, experiment: &Experiment, control: &Control) -> Result<Arc<Run>> {
        let key = key(experiment);
        let mut state = self.lock();
        loop {
            if let Some(run) = state.touch(&key).filter(|run| run.has_frames() || !control.frames) {
                limits::check_work(experiment, run.data.dataset.shape(), control.max_work.unwrap_or(limits::MAX_WORK))?;
                return Ok(run);
            }
            if control.cancel.is_cancelled() {
                return Err(problem!("experiment-cancelled"));
            }
            if state.training.insert(key.clone()) {
                break;
            }
            state = self.finished.wait_timeout(state, POLL_INTERVAL).unwrap_or_else(PoisonError::into_inner).0;
        }
        drop(state);

        let _guard = TrainingGuard { cache: self, key: &key };
        let run = Arc::new(run(experiment, control)?);
        if run.stop == Stop::Cancelled {
            return Err(problem!("experiment-cancelled"));
        }
        self.lock().keep(key.clone(), run.clone(), self.budget);
        Ok(run)
    }

    /// How many weights and biases an experiment has, reading its data's files only the first time.
    pub fn parameters(&self, experiment: &Experiment) -> Result<usize> {
        let data = (format!("{:?}", experiment.data), experiment.stamps());
        let known = self.lock().shapes.get(&data).copied();
        let read = || experiment.shape().inspect(|&shape| _ = self.lock().shapes.insert(data, shape));
        Ok(experiment.parameters_for(known.map_or_else(read, Ok)?))
    }

    /// The run, if it is here already.
    pub fn peek(&self, experiment: &Experiment) -> Option<Arc<Run>> {
        let key = key(experiment);
        self.lock().touch(&key)
    }

    fn lock(&self) -> MutexGuard<'_, CacheState> {
        self.state.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl CacheState {
    fn touch(&mut self, key: &CacheKey) -> Option<Arc<Run>> {
        self.runs.move_index(self.runs.get_index_of(key)?, self.runs.len() - 1);
        self.runs.get(key).cloned()
    }

    fn keep(&mut self, key: CacheKey, run: Arc<Run>, budget: usize) {
        self.bytes -= self.runs.shift_remove(&key).map_or(0, |replaced| replaced.bytes());
        self.bytes += run.bytes();
        self.runs.insert(key, run);
        while self.bytes > budget && self.runs.len() > 1 {
            self.bytes -= self.runs.shift_remove_index(0).map_or(0, |(_, oldest)| oldest.bytes());
        }
    }
}

/// Wakes the requests that wait for a training, however it ends.
struct TrainingGuard<'a> {
    cache: &'a Cache,
    key: &'a CacheKey,
}

impl Drop for TrainingGuard<'_> {
    fn drop(&mut self) {
        self.cache.lock().training.remove(self.key);
        self.cache.finished.notify_all();
    }
}

fn key(experiment: &Experiment) -> CacheKey {
    (experiment.to_value().to_string(), experiment.stamps())
}
