//! The vector instructions and threads that a run may use. They change its speed, never its bits.

use std::fs::read_to_string;
use std::sync::LazyLock;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::thread::available_parallelism;

use fearless_simd::Level;

#[derive(Clone, Copy, Debug)]
pub struct Hardware {
    pub(super) level: Level,
    /// The most threads that all the runs of this process should keep busy together.
    threads: usize,
    /// Whether to leave a core alone when other programs want it.
    is_shared: bool,
}

impl Hardware {
    /// The best that this machine offers.
    pub fn detect() -> Self {
        static THREADS: LazyLock<usize> = LazyLock::new(|| available_parallelism().map_or(1, usize::from));
        Self { level: Level::new(), threads: *THREADS, is_shared: true }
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
        Self { threads, is_shared: false, ..self }
    }

    /// A core for a second thread, if nothing else needs it. A thread pool already has a run for each.
    pub(super) fn spare_core(self) -> Option<Core> {
        if rayon::current_thread_index().is_some() {
            return None;
        }
        BUSY.fetch_update(Relaxed, Relaxed, |busy| (busy < self.threads).then_some(busy + 1)).ok()?;
        Some(Core(())).filter(|_| !self.is_shared || has_idle_core().unwrap_or(true))
    }
}

/// Two threads that queue for cores keep each other waiting. Only Linux says whether they would.
fn has_idle_core() -> Option<bool> {
    // "0.52 0.58 0.59 3/254 27737" has three threads that want to run, this one among them.
    let load = read_to_string("/proc/loadavg").ok()?;
    let runnable: usize = load.split([' ', '/']).nth(3)?.parse().ok()?;
    // "0-7" is eight cores. Both files describe the whole machine, even inside a container.
    let cores = read_to_string("/sys/devices/system/cpu/online").ok()?;
    let last_core: usize = cores.trim().rsplit(['-', ',']).next()?.parse().ok()?;
    Some(runnable <= last_core)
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
