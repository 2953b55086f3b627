//! `neurona course`: the author's commands.

use std::path::PathBuf;

use super::{Globals, Outcome, output};
use crate::author::{self, Scrutiny};
use crate::course::Shelf;
use crate::{Result, t};

#[derive(Debug, clap::Args)]
pub struct Args {
    #[command(subcommand)]
    action: Action,
}

#[derive(Debug, clap::Subcommand)]
enum Action {
    /// Run every step and every variant, and report every problem
    Lint {
        #[command(flatten)]
        folder: Folder,
        /// Check only these lessons or exercises
        #[arg(long, value_name = "ID", value_delimiter = ',')]
        only: Vec<String>,
        /// Skip the knob stops that need training, and all variants but the first
        #[arg(long)]
        quick: bool,
    },
}

#[derive(Debug, clap::Args)]
struct Folder {
    /// The course's folder [default: --course, else the built-in course]
    dir: Option<PathBuf>,
}

impl Folder {
    fn shelf(self, globals: &Globals) -> Shelf {
        self.dir.map_or_else(|| globals.shelf(), Shelf::Folder)
    }
}

pub fn execute(args: Args, globals: &Globals) -> Result<Outcome> {
    match args.action {
        Action::Lint { folder, only, quick } => lint(folder.shelf(globals), &Scrutiny { only, quick }),
    }
}

fn lint(shelf: Shelf, scrutiny: &Scrutiny) -> Result<Outcome> {
    let found = author::lint(shelf, scrutiny)?;
    let problems: String = found.problems.iter().map(|problem| format!("{problem}\n\n")).collect();
    let checked = t!("lint-checked", lessons = found.lessons, steps = found.steps, claims = found.claims);
    output::print(&format!("{problems}{} {checked}", t!("lint-found", problems = found.problems.len())))?;
    Ok(if found.problems.is_empty() { Outcome::Success } else { Outcome::Failed })
}
