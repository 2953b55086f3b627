//! The student's files: nothing is lost, whatever happens to them.

mod journal;
#[cfg(target_os = "linux")]
mod mounts;
mod progress;
mod watch;

use neurona::study::store::Store;

use crate::support::Home;

fn store_in(home: &Home) -> Store {
    Store::open(&home.path(), "course").unwrap()
}
