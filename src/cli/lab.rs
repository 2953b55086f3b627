//! `neurona lab`.

use super::{Globals, Outcome};
use crate::{Problem, Result};

#[derive(Debug, Default, clap::Args)]
pub struct Args {}

pub fn execute(_: Args, _: &Globals) -> Result<Outcome> {
    Err(Problem::new("not built yet"))
}
