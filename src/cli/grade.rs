//! `neurona grade`: the marks of a class's submissions.

use std::path::PathBuf;

use super::progress::ProgressMeter;
use super::{ExitStatus, Globals, output};
use crate::base::files;
use crate::course::Course;
use crate::experiment::Control;
use crate::teach::class::{self, Class, Format, FormatOptions, GradingRequest, Shard};
use crate::{Result, problem, t};

#[derive(Debug, Default, clap::Args)]
pub struct GradeArgs {
    /// Submissions, or folders to search for them
    #[arg(required = true, value_name = "PATH")]
    paths: Vec<PathBuf>,
    /// How to write the marks
    #[arg(long, value_enum, ignore_case = true, default_value_t, value_name = "FORMAT")]
    format: Format,
    /// Also write each student's feedback, and the class's summary, in this folder
    #[arg(long, value_name = "DIR")]
    feedback: Option<PathBuf>,
    /// The name of the gradebook's column [default: the course's title]
    #[arg(long, value_name = "NAME")]
    assignment: Option<String>,
    /// Grade under this id, whatever the files say. Repeat it for a group
    #[arg(long = "as", value_name = "ID")]
    senders: Vec<String>,
    /// Grade only the Kth of N shares of the class
    #[arg(long, value_name = "K/N")]
    shard: Option<Shard>,
}

pub fn execute(args: GradeArgs, globals: &Globals) -> Result<ExitStatus> {
    let (course, feedback) = (globals.course()?, args.feedback.as_deref());
    if let Some(folder) = feedback {
        // Refuse now, if at all, and not after the training.
        std::fs::create_dir_all(folder).map_err(|error| files::io_problem(&error, folder))?;
    }
    let shard = args.shard.unwrap_or_default();
    let class = grade(&course, GradingRequest { paths: &args.paths, except: feedback, senders: &args.senders, shard })?;
    args.format.check(&class)?;

    // Files first, so that a reader who stops early, as `| head` does, loses none of them.
    if let Some(folder) = feedback {
        class.write_feedback(folder)?;
        if args.shard.is_none() {
            class.write_summary(folder)?;
        }
    }
    let assignment = args.assignment.as_deref().unwrap_or(course.title.get());
    let options = FormatOptions { assignment, width: output::width(), theme: globals.theme() };
    output::stream(|out| args.format.write(&class, &options, out))?;

    class.warnings().for_each(output::note);
    if class.students.is_empty() && args.shard.is_none() {
        return Err(problem!("class-nothing-graded"));
    }
    output::note(t!("class-graded", graded = class.students.len(), errors = class.errors.len()));
    Ok(if class.needs_no_attention() { ExitStatus::Success } else { ExitStatus::Failed })
}

fn grade<'a>(course: &'a Course, request: GradingRequest) -> Result<Class<'a>> {
    let meter = ProgressMeter::start();
    let show = |done, total| meter.show(done, total, || t!("class-progress", done = done, total = total));
    class::grade(course, request, &Control::default(), &show)
}
