//! The shell around the screens, and the terminal under it.

#[cfg(unix)]
mod answers;
#[cfg(unix)]
mod disks;
#[cfg(unix)]
mod endings;
#[cfg(unix)]
mod kinds;
#[cfg(unix)]
mod link;
mod probe;
#[cfg(unix)]
mod quiz;
mod shell;
mod widgets;
