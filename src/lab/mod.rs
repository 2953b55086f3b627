//! The lab, without its screen: one experiment to change, and ways to look at its runs.
//!
//! A [`Bench`] holds the [`Design`] in hand, which [`Dial`]s change. An [`Outlook`] says which pane is
//! in front and how it is set, and an [`Exhibit`] turns that into charts.

mod bench;
mod compare;
mod design;
pub mod desk;
mod diagnosis;
mod dial;
mod exhibit;
mod outlook;
mod standing;
mod sweep;
mod sweep_charts;
mod weight;

pub use bench::Bench;
pub use compare::{Pinned, changes};
pub use design::Design;
pub use diagnosis::{Check, Fault, diagnose};
pub use dial::Dial;
pub use exhibit::{Exhibit, live_curve};
pub use outlook::{Lens, Outlook, Pane};
pub use standing::{Standing, reading};
pub use sweep::{Sweep, Trial};
pub use weight::{Connection, Editable};
