//! For a person: a line for each submission and the class's summary, or a lone submission in full.

use std::io::{self, Write};

use ratatui::text::{Line, Span};
use unicode_width::UnicodeWidthStr;

use super::FormatOptions;
use crate::chart::lines_to_text;
use crate::grade::Marks;
use crate::t;
use crate::teach::class::{Class, feedback, results::on_one_line, summary::ClassSummary};

/// A longer name pushes its own line along, and leaves the others as they are.
const WIDEST_NAME: usize = 36;

pub(super) fn write(class: &Class, options: &FormatOptions, out: &mut dyn Write) -> io::Result<()> {
    let FormatOptions { width, theme, .. } = options;
    match class.students.as_slice() {
        [] => Ok(()),
        [student] => write!(out, "{}", feedback::full_text(student, &class.graded(student)?, *width, theme)),
        _ => {
            student_rows(class, options, out)?;
            write!(out, "\n{}", ClassSummary::of(class)?.to_text(*width, theme))
        }
    }
}

/// Written a line at a time, where a chart's table would hold the whole class.
fn student_rows(class: &Class, FormatOptions { theme, .. }: &FormatOptions, out: &mut dyn Write) -> io::Result<()> {
    let student = t!("class-column-student");
    let names = class.students.iter().map(|one| one.name().width());
    let name_width = names.fold(student.width(), usize::max).min(WIDEST_NAME);
    let header = [
        t!("class-column-points", max = Marks::points(class.max_score())),
        t!("class-column-attempts"),
        t!("class-column-hints"),
        t!("class-column-solutions"),
    ];
    let row = |name: &str, figures: &[String]| {
        let cells = figures.iter().zip(&header).map(|(figure, title)| format!("  {figure:>0$}", title.width()));
        format!("{name}{}{}", " ".repeat(name_width.saturating_sub(name.width())), cells.collect::<String>())
    };
    let titles = row(&student, &header);
    let rule = Line::styled("─".repeat(titles.width()), theme.muted());
    write!(out, "{}", lines_to_text(&[Line::styled(titles, theme.muted().bold()), rule], theme))?;
    for student in &class.students {
        let graded = class.graded(student)?;
        let [attempts, hints, solutions] = super::help_used(&graded);
        let figures = [Marks::points(graded.score), attempts, hints, solutions];
        let mut line = Line::raw(row(&on_one_line(student.name()), &figures));
        if student.notes().next().is_some() {
            line.push_span(Span::styled(format!("  {}", t!("class-see-note")), theme.warning()));
        }
        write!(out, "{}", lines_to_text(&[line], theme))?;
    }
    Ok(())
}
