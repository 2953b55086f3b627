//! The vector instructions and threads that a run may use. They change its speed, never its bits.

use fearless_simd::Level;

use crate::base::parallel;

#[derive(Clone, Copy, Debug)]
pub struct Hardware {
    pub level: Level,
    /// The most threads that the run may use.
    pub threads: usize,
}

impl Hardware {
    /// The best that this machine offers. Inside a pool that is one thread, since each core has a job already.
    pub fn detect() -> Self {
        Self { level: Level::new(), threads: if parallel::is_in_pool() { 1 } else { parallel::core_count() } }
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
}
