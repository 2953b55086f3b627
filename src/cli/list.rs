//! `neurona list`: the lessons and exercises, with the student's progress.

use serde::Serialize;
use unicode_width::UnicodeWidthStr;

use super::{ExitStatus, Globals, output};
use crate::course::Item;
use crate::study::{lesson::Completion, store::Progress};
use crate::{Result, t};

#[derive(Debug, clap::Args)]
pub struct ListArgs {
    /// Print JSON instead of a table
    #[arg(long)]
    json: bool,
}

#[derive(Serialize)]
struct Listing<'a> {
    course: &'a str,
    title: &'a str,
    percent: usize,
    lessons: Vec<ListedItem<'a>>,
    exercises: Vec<ListedItem<'a>>,
}

#[derive(Serialize)]
struct ListedItem<'a> {
    id: &'a str,
    title: &'a str,
    summary: &'a str,
    complete: bool,
    #[serde(flatten)]
    progress: ListedProgress,
}

#[derive(Serialize)]
#[serde(untagged)]
enum ListedProgress {
    Lesson {
        steps_done: usize,
        steps: usize,
    },
    /// No score until the exercise has been checked.
    Exercise {
        score: Option<f64>,
        max_score: f64,
    },
}

pub fn execute(args: ListArgs, globals: &Globals) -> Result<ExitStatus> {
    let course = globals.course()?;
    let (progress, problem) = globals.store(&course)?.progress();
    problem.into_iter().for_each(output::note);
    let listing = Listing {
        course: &course.id,
        title: course.title.get(),
        percent: Completion::course_percent(&course, &progress),
        lessons: course.lessons.iter().map(|lesson| ListedItem::new(Item::Lesson(lesson), &progress)).collect(),
        exercises: course
            .exercises
            .iter()
            .map(|exercise| ListedItem::new(Item::Exercise(exercise), &progress))
            .collect(),
    };
    if args.json {
        output::print_json(&listing)?;
    } else {
        output::print(&listing.table(globals))?;
    }
    Ok(ExitStatus::Success)
}

impl<'a> ListedItem<'a> {
    fn new(item: Item<'a>, progress: &Progress) -> Self {
        let completion = Completion::of(item, progress);
        let progress = match item {
            Item::Lesson(_) => ListedProgress::Lesson { steps_done: completion.done, steps: completion.total },
            Item::Exercise(exercise) => {
                let score = progress.exercises.get(&exercise.id).map(|score| score.best);
                ListedProgress::Exercise { score, max_score: exercise.max_score() }
            }
        };
        Self {
            id: item.id(),
            title: item.title(),
            summary: item.summary(),
            complete: completion.is_complete(),
            progress,
        }
    }

    fn fraction(&self) -> String {
        match self.progress {
            ListedProgress::Lesson { steps_done, steps } => format!("{steps_done}/{steps}"),
            ListedProgress::Exercise { score: Some(score), max_score } => {
                format!("{}/{max_score}", crate::course::expr::format::natural(score))
            }
            ListedProgress::Exercise { score: None, max_score } => format!("-/{max_score}"),
        }
    }
}

impl Listing<'_> {
    fn table(&self, globals: &Globals) -> String {
        let widest = self.lessons.iter().chain(&self.exercises).map(|row| row.id.width()).max().unwrap_or(0);
        let mut lines = vec![format!("{} ({})", self.title, t!("map-percent", percent = self.percent))];
        for (heading, rows) in [(t!("list-lessons"), &self.lessons), (t!("list-exercises"), &self.exercises)] {
            lines.extend((!rows.is_empty()).then(|| format!("\n{heading}")));
            lines.extend(rows.iter().map(|row| {
                let (tick, padding) = (if row.complete { "✓" } else { " " }, " ".repeat(widest - row.id.width()));
                format!("{tick} {}{padding} {:>8}  {}", row.id, row.fraction(), row.title)
            }));
        }
        globals.theme().spell(&lines.join("\n")).into_owned()
    }
}
