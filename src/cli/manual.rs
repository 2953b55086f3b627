//! `neurona completions` and `neurona man`.

use super::{Outcome, command, output};
use crate::Result;

#[derive(Debug, clap::Args)]
pub struct CompletionsArgs {
    /// The shell to complete for
    shell: clap_complete::Shell,
}

pub fn completions(args: CompletionsArgs) -> Result<Outcome> {
    let mut script = Vec::new();
    clap_complete::generate(args.shell, &mut command(), "neurona", &mut script);
    output::stream(|out| out.write_all(&script)).map(|()| Outcome::Success)
}

pub fn man() -> Result<Outcome> {
    output::stream(|out| clap_mangen::Man::new(command()).render(out)).map(|()| Outcome::Success)
}
