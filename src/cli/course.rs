//! `neurona course`: the author's commands.

use std::path::{Path, PathBuf};

use super::{ExitStatus, Globals, output, progress};
use crate::base::i18n::printable;
use crate::course::{Course, CourseSource};
use crate::study::lesson::RunSource;
use crate::teach::author::{self, CourseTemplate, FileKind, LintDepth};
use crate::ui::{tui, tui::screens::PreviewScreen, tui::screens::ScreenFit};
use crate::{Result, t};

#[derive(Debug, clap::Args)]
pub struct CourseArgs {
    #[command(subcommand)]
    action: CourseCommand,
}

#[derive(Debug, clap::Subcommand)]
enum CourseCommand {
    /// Start a course with one lesson and one exercise
    New {
        /// The folder to put it in
        dir: PathBuf,
        /// Copy the built-in course instead
        #[arg(long)]
        built_in: bool,
    },
    /// Run every step, skill and variant, and report every problem
    Lint {
        #[command(flatten)]
        folder: FolderArg,
        /// Check only these lessons, skills or exercises
        #[arg(long, value_name = "ID", value_delimiter = ',')]
        only: Vec<String>,
        /// Skip the knob stops that need training, all variants but the first, and most seeds
        #[arg(long)]
        quick: bool,
    },
    /// Show the course, and jump to the edited step at each save
    Preview {
        #[command(flatten)]
        folder: FolderArg,
        /// Start at this lesson or exercise
        #[arg(long, value_name = "ID")]
        at: Option<String>,
    },
    /// Show how the exercises' snapshots differ from their outputs, and update them
    Bless {
        #[command(flatten)]
        folder: FolderArg,
        /// Update only these exercises
        #[arg(long, value_name = "ID", value_delimiter = ',')]
        only: Vec<String>,
    },
    /// Print JSON Schemas for editors
    Schema {
        /// The kind of file [default: all of them, in one object]
        #[arg(value_enum)]
        kind: Option<FileKind>,
    },
    /// Write the students' copy, without solutions or answer keys
    #[command(allow_missing_positional = true)]
    Pack {
        #[command(flatten)]
        folder: FolderArg,
        /// An empty or new folder for the copy
        out: PathBuf,
    },
    /// Write submissions with full marks, to try out grading
    Sample {
        /// The folder to put them in
        dir: PathBuf,
        /// How many students
        #[arg(long, value_name = "N", default_value_t = 30, value_parser = clap::value_parser!(u32).range(1..=100_000))]
        students: u32,
    },
}

#[derive(Debug, clap::Args)]
struct FolderArg {
    /// The course's folder [default: --course, else the built-in course]
    dir: Option<PathBuf>,
}

impl FolderArg {
    fn course_source(self, globals: &Globals) -> CourseSource {
        self.dir.map_or_else(|| globals.course_source(), CourseSource::Folder)
    }
}

pub fn execute(args: CourseArgs, globals: &Globals) -> Result<ExitStatus> {
    let run_source = globals.run_source();
    match args.action {
        CourseCommand::Lint { folder, only, quick } => {
            return lint(
                folder.course_source(globals),
                LintDepth { only, quick, progress: Some(progress::bar()) },
                &run_source,
            );
        }
        CourseCommand::New { dir, built_in } => {
            start(&dir, if built_in { CourseTemplate::BuiltIn } else { CourseTemplate::Template })?
        }
        CourseCommand::Preview { folder, at } => {
            tui::require_terminal()?;
            let (screen, context) =
                PreviewScreen::open(folder.course_source(globals), at.as_deref(), globals.student(), globals.theme())?;
            tui::run(context, Box::new(screen))?;
        }
        CourseCommand::Bless { folder, only } => {
            bless(&Course::load(folder.course_source(globals))?, &only, &run_source)?
        }
        CourseCommand::Schema { kind: Some(kind) } => output::print_json(&kind.schema())?,
        CourseCommand::Schema { kind: None } => {
            output::print_json(&indexmap::IndexMap::from(FileKind::ALL.map(|kind| (kind.name(), kind.schema()))))?;
        }
        CourseCommand::Pack { folder, out } => {
            let course = Course::load(folder.course_source(globals))?;
            author::pack(&course, &out)?
                .iter()
                .for_each(|warning| output::note(t!("pack-warning", problem = warning.to_string())));
            print_safely(&t!("pack-done", title = course.title.get(), folder = out.display()))?;
        }
        CourseCommand::Sample { dir, students } => {
            let course = globals.course()?;
            author::sample(&course, &dir, students, &run_source, &progress::bar())?;
            print_safely(&t!("sample-done", students = students, title = course.title.get(), folder = dir.display()))?;
        }
    }
    Ok(ExitStatus::Success)
}

fn start(folder: &Path, origin: CourseTemplate) -> Result<()> {
    let mut written: Vec<_> =
        author::start(folder, origin)?.iter().map(|path| format!("{}\n", folder.join(path).display())).collect();
    written.sort();
    print_safely(&format!("{}\n{}", written.concat(), t!("new-done", folder = folder.display())))
}

fn lint(course_source: CourseSource, depth: LintDepth, run_source: &RunSource) -> Result<ExitStatus> {
    let course =
        course_source.root().map_or_else(|| t!("lint-built-in"), |root| t!("lint-folder", folder = root.display()));
    let found = author::lint(course_source, &depth, run_source, &ScreenFit)?;
    drop(depth);
    let problems: String = found.problems.iter().map(|problem| format!("{problem}\n\n")).collect();
    let shortcuts = author::Shortcuts::report(&found.shortcuts);
    let author::Findings { lessons, steps, claims, exercises, variants, skills, seeds, .. } = found;
    let checked = t!(
        "lint-checked",
        course = course,
        lessons = lessons,
        steps = steps,
        claims = claims,
        exercises = exercises,
        variants = variants
    );
    let drawn = if skills > 0 {
        format!(" {}", t!("lint-checked-skills", skills = skills, seeds = seeds))
    } else {
        String::new()
    };
    print_safely(&format!(
        "{shortcuts}{problems}{checked}{drawn}\n{}.",
        t!("lint-found", problems = found.problems.len())
    ))?;
    Ok(if found.problems.is_empty() { ExitStatus::Success } else { ExitStatus::Failed })
}

fn bless(course: &Course, only: &[String], run_source: &RunSource) -> Result<()> {
    let snapshot_changes = author::snapshot_changes(course, only, run_source)?;
    // Written first, so that a reader who stops early, as `| head` does, leaves none of them stale.
    snapshot_changes.iter().try_for_each(|change| change.write(course))?;
    let diffs: String = snapshot_changes.iter().map(|change| format!("{}\n", change.diff())).collect();
    print_safely(&format!("{diffs}{}", t!("bless-done", count = snapshot_changes.len())))
}

/// A course's text and file names may hold control characters.
fn print_safely(text: &str) -> Result<()> {
    output::print(&printable(text))
}
