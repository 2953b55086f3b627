//! `neurona check`: the marks of the student's own answers.

use std::io::{self, IsTerminal};
use std::sync::mpsc;

use serde::Serialize;

use super::{ExitStatus, Globals, output};
use crate::base::parallel::on_all_cores;
use crate::course::exercise::Exercise;
use crate::grade::{Graded, Marks};
use crate::study::{Session, exercise::report, store::FileWatcher};
use crate::{Problem, Result, chart, problem, t};

#[derive(Debug, Default, clap::Args)]
pub struct CheckArgs {
    /// One exercise [default: all of them]
    exercise: Option<String>,
    /// Check again whenever you save an answer file or take a step
    #[arg(long)]
    watch: bool,
    /// Print the marks as JSON
    #[arg(long)]
    json: bool,
}

#[derive(Serialize)]
struct Checked {
    #[serde(flatten)]
    graded: Graded,
    /// The exercises that could not be marked at all.
    errors: Vec<String>,
}

pub fn execute(args: CheckArgs, globals: &Globals) -> Result<ExitStatus> {
    let session = globals.session()?;
    let exercises = match &args.exercise {
        Some(id) => vec![session.course.exercise(id)?],
        None => session.course.exercises.iter().collect(),
    };
    if !exercises.is_empty() && exercises.iter().all(|exercise| session.files(exercise).needs_student()) {
        return Err(problem!("workshop-needs-student"));
    }
    if !args.watch {
        return check(&session, &exercises, &args, globals);
    }
    let (changed, changes) = mpsc::channel();
    let watch = |path: &std::path::Path| {
        let changed = changed.clone();
        FileWatcher::new(path, move || changed.send(()).unwrap_or_default())
    };
    let _watches = session.exercise_folders()?.iter().map(|folder| watch(folder)).collect::<Result<Vec<_>>>()?;
    loop {
        if io::stdout().is_terminal() && !args.json {
            use crossterm::{cursor::MoveTo, terminal::Clear, terminal::ClearType};
            // A terminal that cannot be cleared still shows the marks, below the old ones.
            let _ = crossterm::execute!(io::stdout(), Clear(ClearType::All), MoveTo(0, 0));
        }
        if let Err(problem) = check(&session, &exercises, &args, globals) {
            output::error(&problem);
        }
        output::note(t!("check-watching"));
        let _ = changes.recv();
        changes.try_iter().for_each(drop);
    }
}

/// Prints the marks. An answer file that cannot be read is the error, once the others are printed.
fn check(session: &Session, exercises: &[&Exercise], args: &CheckArgs, globals: &Globals) -> Result<ExitStatus> {
    let (mut marks, mut problems) = (Vec::new(), Vec::new());
    for marked in on_all_cores(exercises, |exercise| session.files(exercise).check()) {
        match marked {
            Ok(one) => marks.push(one),
            Err(problem) => problems.push(problem),
        }
    }
    let is_complete = marks.iter().all(Marks::is_complete);
    let graded = Graded::new(session.student.as_deref(), marks);
    if args.json {
        output::print_json(&Checked { graded, errors: problems.iter().map(Problem::one_line).collect() })?;
    } else if !graded.exercises.is_empty() {
        let (width, theme) = (output::width(), &globals.theme());
        let lines = match graded.exercises.as_slice() {
            [marks] if exercises.len() == 1 => report::marks(marks, width, theme),
            _ => report::course(&graded, width, theme),
        };
        output::print(&chart::lines_to_text(&lines, theme))?;
    }
    let last = problems.pop();
    problems.iter().for_each(output::error);
    last.map_or(Ok(if is_complete { ExitStatus::Success } else { ExitStatus::Failed }), Err)
}
