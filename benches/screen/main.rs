//! Times the real program in a pseudo-terminal: `cargo bench --bench screen`. Memory and wake-ups need Linux.
#![allow(clippy::unwrap_used, clippy::panic, reason = "a benchmark that goes wrong should stop")]

#[cfg(unix)]
mod measures;
#[cfg(unix)]
#[allow(dead_code, unused_imports, reason = "the tests use the rest")]
#[path = "../../tests/it/support/mod.rs"]
mod support;

fn main() {
    #[cfg(unix)]
    for (name, target, measure) in measures::ALL {
        let filter = std::env::args().skip(1).find(|argument| !argument.starts_with('-'));
        if filter.is_none_or(|filter| name.contains(&filter)) {
            println!("{name}\n    {} (target: {target})", measure());
        }
    }
}
