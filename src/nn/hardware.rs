//! The vector instructions and threads that a run may use. They change its speed, never its bits.

use std::sync::LazyLock;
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
