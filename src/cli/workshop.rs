//! `neurona workshop`: the steps of an exercise, from a shell.

use std::io::{self, IsTerminal};

use super::input::LineReader;
use super::{ExitStatus, Globals, output};
use crate::chart::{self, Theme};
use crate::course::exercise::Stage;
use crate::experiment::TestStatus;
use crate::grade::typed;
use crate::study::exercise::{
    Action, ExerciseCommand, ExerciseEffect, ExerciseFiles, ExerciseFlow, ExerciseState, Outputs,
};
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
    Run(FinalStepArgs),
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
    Solution(FinalStepArgs),
    /// Start a new attempt, keeping a copy of your answers
    Reset(FinalStepArgs),
}

#[derive(Debug, clap::Args)]
struct ExerciseArg {
    /// The exercise's id, as `neurona list` shows it
    exercise: String,
}

#[derive(Debug, clap::Args)]
struct FinalStepArgs {
    #[command(flatten)]
    target: ExerciseArg,
    /// Go ahead without asking
    #[arg(short, long)]
    yes: bool,
}

pub fn execute(WorkshopArgs { action }: WorkshopArgs, globals: &Globals) -> Result<ExitStatus> {
    use WorkshopCommand::{Commit, Edit, Hint, OpenTest, Reset, Run, Solution};
    let (Edit { target, .. }
    | Commit(target)
    | Run(FinalStepArgs { target, .. })
    | OpenTest(target)
    | Hint { target, .. }
    | Solution(FinalStepArgs { target, .. })
    | Reset(FinalStepArgs { target, .. })) = &action;
    let (session, theme) = (globals.session()?, globals.theme());
    let files = session.files(session.course.exercise(&target.exercise)?);
    // Naming the step is how a shell confirms a commitment or an opening.
    let (action, is_confirmed) = match action {
        Edit { .. } if globals.hosted => return Err(problem!("workshop-hosted-edit", id = files.exercise.id)),
        Edit { path, .. } => return edit(&files, path).map(|()| ExitStatus::Success),
        Commit(_) => (Action::Commit, true),
        OpenTest(_) => (Action::OpenTest, true),
        Hint { stage, .. } => (Action::Hint { stage, another: true }, true),
        Run(args) => (Action::Run, args.yes),
        Solution(args) => (Action::Solution, args.yes),
        Reset(args) => (Action::Reset, args.yes),
    };
    let (mut flow, mut status) = (ExerciseFlow::new(files.exercise), ExitStatus::Success);
    let mut next = Some(if is_confirmed { ExerciseCommand::Confirm(action) } else { ExerciseCommand::Request(action) });
    while let Some(command) = next.take() {
        for effect in flow.update(command, &session) {
            match effect {
                ExerciseEffect::Confirm(action, question) if is_sure(action, &question, &theme)? => {
                    next = Some(ExerciseCommand::Confirm(action));
                }
                ExerciseEffect::Confirm(action, _) => {
                    output::note(t!("dialogue-not-done"));
                    (next, status) = (Some(ExerciseCommand::Decline(action)), ExitStatus::Failed);
                }
                ExerciseEffect::Turned { .. } => {
                    flow.state().map_or(Ok(()), |state| show(action, &files, state, &theme))?
                }
                ExerciseEffect::Hints(hints) => output::print(&prose(&hints.markdown(), &theme))?,
                ExerciseEffect::Solution(markdown) => output::print(&prose(&markdown, &theme))?,
                ExerciseEffect::Restarted(text) | ExerciseEffect::Receipt(text) => output::print(&text)?,
                ExerciseEffect::Notice(text) => output::note(text),
                ExerciseEffect::Refused(problem) => return Err(problem),
                // These are about pages, and a shell opens none.
                ExerciseEffect::Train
                | ExerciseEffect::Mark
                | ExerciseEffect::Marked
                | ExerciseEffect::Save(_)
                | ExerciseEffect::Left => {}
            }
        }
    }
    Ok(status)
}

/// A script that gives no reply goes ahead with what it named. Losing the test's points is more than `run` names.
fn is_sure(action: Action, question: &str, theme: &Theme) -> Result<bool> {
    let ask = || output::note(prose(&format!("{question} {}", t!("dialogue-yes-or-no")), theme).trim_end());
    let is_attended = io::stdin().is_terminal();
    is_attended.then(ask);
    match LineReader::start().reply().and_then(|reply| typed::yes_no(&reply).ok()) {
        None if !is_attended && action == Action::Run => Err(problem!("workshop-run-unconfirmed")),
        reply => Ok(reply.unwrap_or(!is_attended)),
    }
}

fn prose(markdown: &str, theme: &Theme) -> String {
    chart::lines_to_text(&chart::prose(markdown, output::width(), theme), theme)
}

fn edit(files: &ExerciseFiles, only_path: bool) -> Result<()> {
    match files.prepare() {
        Ok(state) => state.notices.iter().for_each(output::note),
        // A file with a mistake in it is the one that most needs opening.
        Err(problem) if files.path().exists() => output::note(problem),
        Err(problem) => return Err(problem),
    }
    output::print(&files.path().display().to_string())?;
    if !only_path && (store::chosen_editor().is_some() || io::stdin().is_terminal()) {
        store::edit(&files.path())?;
        say_what_follows(files, &files.read()?);
    }
    Ok(())
}

/// What a step gave.
fn show(action: Action, files: &ExerciseFiles, state: &ExerciseState, theme: &Theme) -> Result<()> {
    if action == Action::Commit {
        return output::print(&t!("workshop-did-commit", variant = state.status.variant))
            .map(|()| say_what_follows(files, state));
    }
    let Outputs { runs, test, breaches } = files.outputs(state)?;
    let charts = [runs, test].concat();
    if !charts.is_empty() {
        output::print(&chart::to_text(&charts, output::width(), theme))?;
    }
    breaches.iter().for_each(|check| output::note(check.remark()));
    if state.is_unvaried() {
        output::note(t!("workshop-unvaried"));
    } else {
        say_what_follows(files, state);
    }
    Ok(())
}

fn say_what_follows(files: &ExerciseFiles, state: &ExerciseState) {
    let (id, status) = (&files.exercise.id, &state.status);
    let is_sealed = files.exercise.experiments.open_test.is_some() && status.test == TestStatus::Sealed;
    output::note(match status.stage(files.exercise) {
        Stage::Hypothesis => t!("workshop-next-commit", id = id),
        Stage::Experiments => t!("workshop-next-run", id = id),
        _ if is_sealed => t!("workshop-next-open", id = id),
        Stage::Results | Stage::Conclusion => t!("workshop-next-check", id = id),
    });
}
