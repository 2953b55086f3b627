//! The command line: arguments here, and one file a command.

mod check;
mod course;
mod data;
mod export;
mod globals;
mod grade;
mod help;
mod input;
mod lab;
mod learn;
mod list;
mod manual;
mod output;
mod practice;
mod predict;
mod progress;
mod run;
mod show;
mod submit;
mod values;
mod workshop;

use std::process::ExitCode;

use clap::{CommandFactory, FromArgMatches};
use globals::Globals;

use crate::base::i18n;
use crate::{Result, problem};

/// A neural-network course in the terminal. With no command, it opens where you left off
#[derive(Debug, clap::Parser)]
#[command(name = "neurona", version)]
struct Cli {
    #[command(subcommand)]
    command: Option<Command>,
    #[command(flatten)]
    globals: Globals,
}

#[derive(Debug, clap::Subcommand)]
enum Command {
    /// Open a lesson or an exercise
    Learn(learn::LearnArgs),
    /// Practise on problems with fresh numbers, or print a worksheet
    Practice(practice::PracticeArgs),
    /// Experiment freely
    Lab(lab::LabArgs),
    /// List the lessons, skills and exercises, with your progress
    List(list::ListArgs),
    /// Print a whole lesson as plain text, charts included
    Show(show::ShowArgs),
    /// Train an experiment and print a report
    Run(run::RunArgs),
    /// Print an experiment's rows and partitions as CSV
    Data(data::DataArgs),
    /// Classify the rows of a CSV file with a saved model
    Predict(predict::PredictArgs),
    /// Print a PyTorch script for the same run
    Export(export::ExportArgs),
    /// Work on an exercise from the shell
    Workshop(workshop::WorkshopArgs),
    /// Grade your answers
    Check(check::CheckArgs),
    /// Pack your answers into one file to hand in
    Submit(submit::SubmitArgs),
    /// Grade submissions, given as files or folders
    Grade(grade::GradeArgs),
    /// Write and check a course
    Course(course::CourseArgs),
    /// Print a completion script for your shell
    Completions(manual::CompletionsArgs),
    /// Print the manual page
    Man,
}

impl Command {
    /// A shared server offers only what takes no file from the student, and only to a student it has named.
    fn check_hosted(&self, globals: &Globals) -> Result<()> {
        use Command::{Check, Lab, Learn, List, Practice, Show, Submit, Workshop};
        if !matches!(self, Learn(_) | Practice(_) | Lab(_) | List(_) | Show(_) | Workshop(_) | Check(_) | Submit(_)) {
            return Err(problem!("hosted-refused"));
        }
        if globals.student().is_none() || globals.home.is_none() {
            Err(problem!("hosted-needs-student"))
        } else {
            Ok(())
        }
    }
}

/// How a command that could do its job ended. Bad usage or input is a [`Problem`](crate::Problem) instead.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
enum ExitStatus {
    Success,
    Failed,
}

/// Every command and option, with its help in this thread's language.
pub fn command() -> clap::Command {
    help::localise(Cli::command())
}

pub fn main() -> ExitCode {
    i18n::speak_by_default(early_globals().language());
    let arguments =
        ignoring_empty_variables(command()).try_get_matches().and_then(|matches| Cli::from_arg_matches(&matches));
    match arguments.map_err(help::refuse).and_then(execute) {
        Ok(ExitStatus::Success) => ExitCode::SUCCESS,
        Ok(ExitStatus::Failed) => ExitCode::from(1),
        Err(problem) => {
            output::error(&problem);
            ExitCode::from(2)
        }
    }
}

/// The options that decide the language. Help and usage errors need it, and clap reads no further than either.
fn early_globals() -> Globals {
    let (mut words, mut kept) = (std::env::args_os().take_while(|word| word != "--"), Vec::new());
    while let Some(word) = words.next() {
        match word.to_string_lossy().split_inclusive('=').next() {
            Some("--lang" | "--home") => kept.extend([word].into_iter().chain(words.next())),
            Some("--lang=" | "--home=") => kept.push(word),
            _ => {}
        }
    }
    let command = ignoring_empty_variables(Cli::command()).no_binary_name(true).ignore_errors(true);
    command.try_get_matches_from(kept).and_then(|matches| Globals::from_arg_matches(&matches)).unwrap_or_default()
}

/// `NEURONA_COURSE=` means no course, as an empty variable does to most programs.
fn ignoring_empty_variables(command: clap::Command) -> clap::Command {
    command.mut_args(|option| {
        let is_empty = option.get_env().and_then(std::env::var_os).is_some_and(|value| value.is_empty());
        if is_empty { option.env(None) } else { option }
    })
}

fn execute(Cli { command, globals }: Cli) -> Result<ExitStatus> {
    let command = command.unwrap_or_else(|| Command::Learn(learn::LearnArgs::default()));
    if globals.hosted {
        command.check_hosted(&globals)?;
    }
    match command {
        Command::Learn(args) => learn::execute(args, &globals),
        Command::Practice(args) => practice::execute(args, &globals),
        Command::Lab(args) => lab::execute(args, &globals),
        Command::List(args) => list::execute(args, &globals),
        Command::Show(args) => show::execute(args, &globals),
        Command::Run(args) => run::execute(args, &globals),
        Command::Data(args) => data::execute(args, &globals),
        Command::Predict(args) => predict::execute(args, &globals),
        Command::Export(args) => export::execute(args, &globals),
        Command::Workshop(args) => workshop::execute(args, &globals),
        Command::Check(args) => check::execute(args, &globals),
        Command::Submit(args) => submit::execute(args, &globals),
        Command::Grade(args) => grade::execute(args, &globals),
        Command::Course(args) => course::execute(args, &globals),
        Command::Completions(args) => manual::completions(args),
        Command::Man => manual::man(),
    }
}
