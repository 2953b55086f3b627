//! Help in the language of the user.

pub fn localise(command: clap::Command) -> clap::Command {
    command
}
