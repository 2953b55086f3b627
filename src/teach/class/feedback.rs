//! Each student's marks in full, with what they wrote.

use std::collections::HashMap;
use std::path::Path;

use ratatui::style::Style;
use ratatui::text::Line;

use super::summary::ClassSummary;
use super::{Class, Student};
use crate::base::files;
use crate::chart::{self, Theme};
use crate::grade::{Graded, Marks};
use crate::study::exercise::{file_stem, report, report::wrapped};
use crate::{Result, t};

const WIDTH: u16 = 80;
/// Leaves room for a number and an ending within the 255 bytes that file systems allow.
const LONGEST_STEM: usize = 200;

impl Class<'_> {
    /// Writes a text file for each submission, named after its student.
    pub fn write_feedback(&self, folder: &Path) -> Result<()> {
        let (theme, mut taken) = (Theme::plain(), HashMap::new());
        for student in &self.students {
            let stem: String = file_stem(&self.course.id, student.id.as_deref()).chars().take(LONGEST_STEM).collect();
            // Some file systems ignore letter case. No stem has a tilde of its own.
            let name = match taken.entry(stem.to_lowercase()).and_modify(|count| *count += 1).or_insert(1_usize) {
                1 => format!("{stem}.txt"),
                count => format!("{stem}~{count}.txt"),
            };
            files::write(&folder.join(name), full_text(student, &self.graded(student)?, WIDTH, &theme))?;
        }
        Ok(())
    }

    pub fn write_summary(&self, folder: &Path) -> Result<()> {
        files::write(&folder.join("summary.txt"), ClassSummary::of(self)?.to_text(WIDTH, &Theme::plain()))
    }
}

/// The whole of one submission's feedback.
pub(super) fn full_text(student: &Student, graded: &Graded, width: u16, theme: &Theme) -> String {
    let score = report::score(graded.score, graded.max_score, graded.marked_later);
    let mut lines = wrapped(&format!("{}: {score}", student.name()), 0, width, theme.heading());
    let submitted = student.submitted.strftime("%Y-%m-%d %H:%M UTC").to_string();
    lines.extend(wrapped(&t!("class-submitted", time = submitted), 0, width, theme.muted()));
    lines.extend(student.notes().flat_map(|note| wrapped(note, 0, width, theme.warning())));
    for marks in &graded.exercises {
        lines.extend([Line::default(), Line::styled("─".repeat(width.into()), theme.muted())]);
        lines.extend(exercise(marks, width, theme));
    }
    chart::lines_to_text(&lines, theme)
}

/// One exercise's feedback, for a format that holds plain text.
pub(super) fn exercise_text(marks: &Marks) -> String {
    let theme = Theme::plain();
    chart::lines_to_text(&exercise(marks, WIDTH, &theme), &theme)
}

fn exercise(marks: &Marks, width: u16, theme: &Theme) -> Vec<Line<'static>> {
    let mut lines = match marks.attempts {
        0 => wrapped(&format!("{}: {}", marks.title, t!("submit-not-committed")), 0, width, theme.heading()),
        _ => report::marks(marks, width, theme),
    };
    if !marks.writing.is_empty() {
        lines.extend([Line::default(), Line::styled(t!("class-writing"), theme.heading())]);
    }
    for writing in &marks.writing {
        lines.extend(wrapped(&writing.ask, 0, width, theme.muted()));
        lines.extend(wrapped(&writing.text.replace('\t', "    "), 4, width, Style::new()));
    }
    lines
}
