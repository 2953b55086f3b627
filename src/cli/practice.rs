//! `neurona practice`: problems with fresh numbers, on the full screen, line by line or as a worksheet.

use std::sync::Arc;

use super::{ExitStatus, Globals, learn, output};
use crate::Result;
use crate::course::Course;
use crate::study::practice::{PracticePlan, ProblemSeeds};
use crate::ui::plain::{Printer, Worksheet};
use crate::ui::tui::{self, screens::MapScreen};

#[derive(Debug, clap::Args)]
pub struct PracticeArgs {
    /// The id of a skill, from `neurona list` [default: choose from a list]
    skill: Option<String>,
    /// Practise line by line, with charts told in words, for screen readers
    #[arg(long, conflicts_with = "print")]
    plain: bool,
    /// Print a worksheet of so many problems
    #[arg(long, value_name = "N", requires = "skill", value_parser = clap::value_parser!(u8).range(1..=200))]
    print: Option<u8>,
    /// Add the worked solutions after the worksheet
    #[arg(long, requires = "print")]
    key: bool,
    /// The same seed gives the same problems [default: a fresh one]
    #[arg(long, value_name = "S", requires = "skill")]
    seed: Option<u32>,
}

pub fn execute(args: PracticeArgs, globals: &Globals) -> Result<ExitStatus> {
    let course = Arc::new(globals.course()?);
    let skill = args.skill.as_deref().map(|id| course.skill(id)).transpose()?;
    let plan = skill.as_ref().map(|skill| PracticePlan::Skill(skill.id.clone()));
    if let Some((skill, count)) = skill.zip(args.print) {
        let (runs, theme) = (globals.run_source(), globals.theme());
        let sheet = Worksheet::draw(&runs.grader(&course), skill, count.into(), ProblemSeeds::new(args.seed))?;
        output::print(&sheet.text(args.key, &Printer { width: output::width(), theme: &theme })?)?;
    } else if args.plain {
        learn::in_dialogue(globals, |dialogue| dialogue.run_practice(plan, args.seed))?;
    } else {
        full_screen(course, plan, args.seed, globals)?;
    }
    Ok(ExitStatus::Success)
}

fn full_screen(course: Arc<Course>, plan: Option<PracticePlan>, seed: Option<u32>, globals: &Globals) -> Result<()> {
    tui::require_terminal()?;
    tui::run(globals.context(course)?, Box::new(MapScreen::practising(plan, seed)))
}
