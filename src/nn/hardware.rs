//! The vector instructions and threads that a run may use. They change its speed, never its bits.

use std::fs::read_to_string;
use std::num::NonZero;
use std::sync::LazyLock;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::{env, iter, thread};

use fearless_simd::Level;
use rayon::{ThreadPool, ThreadPoolBuilder};

#[derive(Clone, Copy, Debug)]
pub struct Hardware {
    pub(super) level: Level,
    /// The most threads that all the runs of this process should keep busy together.
    /// `None` is as many as there are cores that no other program wants.
    threads: Option<usize>,
}

impl Hardware {
    /// The best that this machine offers.
    pub fn detect() -> Self {
        Self { level: Level::new(), threads: None }
    }

    /// This machine at each instruction level that it can run, best first.
    pub fn every_level() -> Vec<Self> {
        let best = Self::detect();
        #[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
        let levels = [
            best.level.as_avx512().map(Level::Avx512),
            best.level.as_avx2().map(Level::Avx2),
            best.level.as_sse4_2().map(Level::Sse4_2),
            best.level.as_sse2().map(Level::Sse2),
        ];
        #[cfg(not(any(target_arch = "x86", target_arch = "x86_64")))]
        let levels = [Some(best.level)];
        levels.into_iter().flatten().map(|level| Self { level, ..best }).collect()
    }

    /// Allows this many threads, however busy the machine is.
    pub fn with_threads(self, threads: usize) -> Self {
        Self { threads: Some(threads), ..self }
    }

    /// A thread for the run and for up to `helpers` more, if any core is spare.
    /// Inside a thread pool none is: the pool already has a run for each.
    pub(super) fn pool(self, helpers: usize) -> Option<Pool> {
        if rayon::current_thread_index().is_some() {
            return None;
        }
        let limit = self.threads.unwrap_or_else(core_count);
        let spare =
            || BUSY.fetch_update(Relaxed, Relaxed, |busy| (busy < limit).then_some(busy + 1)).ok().map(|_| Core(()));
        let mut cores: Vec<Core> = iter::from_fn(spare).take(helpers).collect();
        if self.threads.is_none() && !cores.is_empty() {
            cores.truncate(idle_cores().unwrap_or(helpers));
        }
        let count = Some(cores.len() + 1).filter(|&count| count > 1)?;
        let threads = ThreadPoolBuilder::new().num_threads(count).build().ok()?;
        Some(Pool { threads, _cores: cores })
    }
}

/// Threads that belong to one run, so that none of them waits for anything else.
pub struct Pool {
    threads: ThreadPool,
    _cores: Vec<Core>,
}

impl Pool {
    pub fn install<R: Send>(&self, work: impl FnOnce() -> R + Send) -> R {
        self.threads.install(work)
    }
}

/// As many as rayon would use. Asking rayon would start its threads, and each would hold memory for good.
pub fn core_count() -> usize {
    static COUNT: LazyLock<usize> = LazyLock::new(|| {
        let asked = env::var("RAYON_NUM_THREADS").ok().and_then(|count| count.parse().ok());
        asked.or(thread::available_parallelism().ok()).map_or(1, NonZero::get)
    });
    *COUNT
}

/// Threads that queue for cores keep each other waiting. Only Linux says whether they would.
fn idle_cores() -> Option<usize> {
    // "0.52 0.58 0.59 3/254 27737" has three threads that want to run, this one among them.
    let load = read_to_string("/proc/loadavg").ok()?;
    let runnable: usize = load.split([' ', '/']).nth(3)?.parse().ok()?;
    // "0-7" is eight cores. Both files describe the whole machine, even inside a container.
    let cores = read_to_string("/sys/devices/system/cpu/online").ok()?;
    let last_core: usize = cores.trim().rsplit(['-', ',']).next()?.parse().ok()?;
    Some((last_core + 1).saturating_sub(runnable))
}

/// The threads of this process that are training.
static BUSY: AtomicUsize = AtomicUsize::new(0);

/// Counts a thread as busy for as long as it lives.
pub struct Core(());

impl Core {
    pub fn occupy() -> Self {
        BUSY.fetch_add(1, Relaxed);
        Self(())
    }
}

impl Drop for Core {
    fn drop(&mut self) {
        BUSY.fetch_sub(1, Relaxed);
    }
}
