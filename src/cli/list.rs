//! `neurona list`: the lessons, exercises and skills, with the student's progress.

use jiff::Timestamp;
use serde::Serialize;
use unicode_width::UnicodeWidthStr;

use super::{ExitStatus, Globals, output};
use crate::course::{Course, Item, skill::ListedSkill};
use crate::study::{lesson::Completion, practice::Mastery, store::Progress};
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
    skills: Vec<SkillRow<'a>>,
}

#[derive(Serialize)]
struct SkillRow<'a> {
    id: &'a str,
    title: String,
    summary: String,
    lesson: &'a str,
    level: usize,
    mastered: bool,
    due: bool,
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
        skills: course.skills.iter().map(|skill| SkillRow::new(&course, skill, &progress)).collect::<Result<_>>()?,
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

impl<'a> SkillRow<'a> {
    fn new(course: &Course, listed: &'a ListedSkill, progress: &Progress) -> Result<Self> {
        let (skill, mastery) = (course.skill(&listed.id)?, Mastery::of(course, listed, progress));
        Ok(Self {
            id: &listed.id,
            title: skill.title.get().to_owned(),
            summary: skill.summary.get().to_owned(),
            lesson: &listed.lesson,
            level: mastery.level,
            mastered: mastery.level == Mastery::TOP,
            due: mastery.is_due(Timestamp::now()),
        })
    }
}

impl Listing<'_> {
    fn table(&self, globals: &Globals) -> String {
        let ids = self.lessons.iter().chain(&self.exercises).map(|row| row.id);
        let widest = ids.chain(self.skills.iter().map(|row| row.id)).map(str::width).max().unwrap_or(0);
        let line = |is_complete: bool, id: &str, fraction: String, title: &str| {
            let (tick, padding) = (if is_complete { "✓" } else { " " }, " ".repeat(widest - id.width()));
            format!("{tick} {id}{padding} {fraction:>8}  {title}")
        };
        let mut lines = vec![format!("{} ({})", self.title, t!("map-percent", percent = self.percent))];
        for (heading, rows) in [(t!("list-lessons"), &self.lessons), (t!("list-exercises"), &self.exercises)] {
            lines.extend((!rows.is_empty()).then(|| format!("\n{heading}")));
            lines.extend(rows.iter().map(|row| line(row.complete, row.id, row.fraction(), row.title)));
        }
        lines.extend((!self.skills.is_empty()).then(|| format!("\n{}", t!("list-skills"))));
        lines.extend(self.skills.iter().map(|row| {
            let title = if row.due { t!("list-skill-due", title = row.title) } else { row.title.clone() };
            line(row.mastered, row.id, format!("{}/{}", row.level, Mastery::TOP), &title)
        }));
        globals.theme().spell(&lines.join("\n")).into_owned()
    }
}
