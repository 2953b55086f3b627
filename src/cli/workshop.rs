//! `neurona workshop`: the steps of an exercise, from a shell.

use std::io::{self, IsTerminal};

use super::session::Session;
use super::{ExitStatus, Globals, output};
use crate::chart::{self, Theme};
use crate::course::Mode;
use crate::course::exercise::Stage;
use crate::experiment::TestStatus;
use crate::grade::typed;
use crate::study::exercise::{ExerciseFlow, ExerciseState, Outputs};
use crate::study::store;
use crate::{Result, problem, t};

#[derive(Debug, clap::Args)]
pub struct WorkshopArgs {
    #[command(subcommand)]
    action: WorkshopCommand,
}

#[derive(Debug, clap::Subcommand)]
enum WorkshopCommand {
    /// Open the answer file in your editor, and print where it is
    Edit {
        #[command(flatten)]
        target: ExerciseArg,
        /// Only print where it is
        #[arg(long)]
        path: bool,
    },
    /// Commit your hypothesis. Nothing runs before this
    Commit(ExerciseArg),
    /// Run the experiments and show their charts
    Run(ExerciseArg),
    /// Open the test set, once your choices are made
    OpenTest(ExerciseArg),
    /// Show the next hint
    Hint {
        #[command(flatten)]
        target: ExerciseArg,
        /// The stage to ask about [default: the one you have reached]
        #[arg(long, value_enum)]
        stage: Option<Stage>,
    },
    /// Show the solution. In a marked course, nothing entered afterwards earns points
    Solution(ExerciseArg),
    /// Start a new attempt, keeping a copy of your answers
    Reset(ExerciseArg),
}

#[derive(Debug, clap::Args)]
struct ExerciseArg {
    /// The exercise's id, as `neurona list` shows it
    exercise: String,
}

pub fn execute(WorkshopArgs { action }: WorkshopArgs, globals: &Globals) -> Result<ExitStatus> {
    use WorkshopCommand::{Commit, Edit, Hint, OpenTest, Reset, Run, Solution};
    let (Edit { target, .. }
    | Commit(target)
    | Run(target)
    | OpenTest(target)
    | Hint { target, .. }
    | Solution(target)
    | Reset(target)) = &action;
    let session = Session::open(globals)?;
    let bench = session.workshop().bench(session.course.exercise(&target.exercise)?);
    let id = &bench.exercise.id;
    match action {
        Edit { .. } if globals.hosted => return Err(problem!("workshop-hosted-edit", id = id)),
        Edit { path, .. } => edit(&bench, path)?,
        Commit(_) => {
            let desk = bench.commit()?;
            output::print(&t!("workshop-did-commit", variant = desk.standing.variant))?;
            say_what_follows(&bench, &desk);
        }
        Run(_) => show(&session, &bench, &bench.run()?)?,
        OpenTest(_) => show(&session, &bench, &bench.open_test()?)?,
        Hint { stage, .. } => print_prose(&bench.hint(stage)?.markdown(), &session.theme)?,
        Solution(_) if !is_sure(&session, &bench) => return Ok(ExitStatus::Failed),
        Solution(_) => print_prose(&bench.solution()?, &session.theme)?,
        Reset(_) => {
            let (desk, copy) = bench.reset()?;
            output::print(&t!("workshop-did-reset", variant = desk.standing.variant))?;
            if let Some(copy) = copy.filter(|_| !globals.hosted) {
                output::print(&t!("workshop-kept-copy", copy = copy.display()))?;
            }
        }
    }
    Ok(ExitStatus::Success)
}

fn print_prose(markdown: &str, theme: &Theme) -> Result<()> {
    output::print(&chart::lines_to_text(&chart::prose(markdown, output::width(), theme), theme))
}

fn edit(bench: &ExerciseFlow, only_path: bool) -> Result<()> {
    match bench.prepare() {
        Ok(desk) => desk.notices.iter().for_each(output::note),
        // A file with a mistake in it is the one that most needs opening.
        Err(problem) if bench.path().exists() => output::note(problem),
        Err(problem) => return Err(problem),
    }
    output::print(&bench.path().display().to_string())?;
    if !only_path && (store::chosen_editor().is_some() || io::stdin().is_terminal()) {
        store::edit(&bench.path())?;
        say_what_follows(bench, &bench.read()?);
    }
    Ok(())
}

fn show(session: &Session, bench: &ExerciseFlow, desk: &ExerciseState) -> Result<()> {
    let Outputs { runs, test, breaches, is_unvaried } = bench.outputs(desk)?;
    let charts = [runs, test].concat();
    if !charts.is_empty() {
        output::print(&chart::to_text(&charts, output::width(), &session.theme))?;
    }
    breaches.iter().for_each(|check| output::note(check.remark()));
    if is_unvaried {
        output::note(t!("workshop-unvaried"));
    } else {
        say_what_follows(bench, desk);
    }
    Ok(())
}

fn say_what_follows(bench: &ExerciseFlow, desk: &ExerciseState) {
    let (id, standing) = (&bench.exercise.id, &desk.standing);
    let is_sealed = bench.exercise.experiments.open_test.is_some() && standing.test == TestStatus::Sealed;
    desk.notices.iter().for_each(output::note);
    output::note(match standing.stage(bench.exercise) {
        Stage::Hypothesis => t!("workshop-next-commit", id = id),
        Stage::Experiments => t!("workshop-next-run", id = id),
        _ if is_sealed => t!("workshop-next-open", id = id),
        Stage::Results | Stage::Conclusion => t!("workshop-next-check", id = id),
    });
}

/// Asks a person at a terminal before the solution ends their scoring.
fn is_sure(session: &Session, bench: &ExerciseFlow) -> bool {
    let is_at_stake = session.course.mode == Mode::Marked
        && bench.exercise.solution.is_some()
        && bench.read().is_ok_and(|desk| desk.work.journal.before_solution().is_none());
    if !is_at_stake || !io::stdin().is_terminal() {
        return true;
    }
    output::note(t!("workshop-solution-sure"));
    output::read_line().is_some_and(|reply| typed::yes_no(&reply) == Ok(true))
}
