//! Shared by the tests: the real program on a home of its own, in a pipe or in a pseudo-terminal.

mod home;
#[cfg(unix)]
mod terminal;

use proptest::test_runner::{Config, RngSeed};

pub use home::{Home, eventually};
#[cfg(unix)]
pub use terminal::Terminal;

/// Every file in a folder and its subfolders, in order; none if it is not a folder.
pub fn files_under(folder: &std::path::Path) -> Vec<std::path::PathBuf> {
    let entries = std::fs::read_dir(folder).into_iter().flatten().map(|entry| entry.unwrap().path());
    let mut files: Vec<_> =
        entries.flat_map(|path| if path.is_dir() { files_under(&path) } else { vec![path] }).collect();
    files.sort();
    files
}

/// The same cases on every run of a property test.
pub fn seeded(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(7), failure_persistence: None, ..Config::default() }
}
