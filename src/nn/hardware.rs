//! The vector instructions and threads that a run may use. They change its speed, never its bits.

use std::sync::LazyLock;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::thread::available_parallelism;

use fearless_simd::Level;

#[derive(Clone, Copy, Debug)]
pub struct Hardware {
    pub(super) level: Level,
    /// The most threads that all the runs of this process should keep busy together.
    pub threads: usize,
}

impl Hardware {
    /// The best that this machine offers.
    pub fn detect() -> Self {
        static THREADS: LazyLock<usize> = LazyLock::new(|| available_parallelism().map_or(1, usize::from));
        Self { level: Level::new(), threads: *THREADS }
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

    pub fn with_threads(self, threads: usize) -> Self {
        Self { threads, ..self }
    }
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

    /// A core, if fewer than `threads` are busy.
    pub fn spare(threads: usize) -> Option<Self> {
        BUSY.fetch_update(Relaxed, Relaxed, |busy| (busy < threads).then_some(busy + 1)).ok().map(|_| Self(()))
    }
}

impl Drop for Core {
    fn drop(&mut self) {
        BUSY.fetch_sub(1, Relaxed);
    }
}
