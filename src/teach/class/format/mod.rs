//! The forms that a class's marks can be written in.

mod csv;
mod gradescope;
mod json;
mod junit;
mod table;

use std::io::{self, Write};

use super::Class;
use crate::Problem;
use crate::chart::Theme;
use crate::grade::{Graded, Marks};

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub enum Format {
    #[default]
    Table,
    Json,
    Csv,
    Canvas,
    Moodle,
    Gradescope,
    Junit,
}

/// What a format may need besides the marks.
pub struct FormatOptions<'a> {
    /// The name of the gradebook's column.
    pub assignment: &'a str,
    pub width: u16,
    pub theme: Theme,
}

impl Format {
    pub const ALL: [Self; 7] =
        [Self::Table, Self::Json, Self::Csv, Self::Canvas, Self::Moodle, Self::Gradescope, Self::Junit];

    pub fn name(self) -> &'static str {
        ["table", "json", "csv", "canvas", "moodle", "gradescope", "junit"][self as usize]
    }

    /// Whether this class can be written in it.
    pub fn check(self, class: &Class) -> crate::Result<()> {
        if self == Self::Gradescope { gradescope::check(class) } else { Ok(()) }
    }

    pub fn write(self, class: &Class, options: &FormatOptions, out: &mut dyn Write) -> io::Result<()> {
        match self {
            Self::Table => table::write(class, options, out),
            Self::Json => json::write(class, out),
            Self::Csv => csv::plain(class, out),
            Self::Canvas => csv::canvas(class, options.assignment, out),
            Self::Moodle => csv::moodle(class, options.assignment, out),
            Self::Gradescope => gradescope::write(class, out),
            Self::Junit => junit::write(class, options.assignment, out),
        }
    }
}

/// Marks are read back while they are written out, and either can fail.
impl From<Problem> for io::Error {
    fn from(problem: Problem) -> Self {
        Self::other(problem)
    }
}

/// The attempts, the hints and the solutions seen, over all the exercises.
fn help_used(graded: &Graded) -> [String; 3] {
    let total = |count: fn(&Marks) -> usize| graded.exercises.iter().map(count).sum::<usize>().to_string();
    [total(|marks| marks.attempts), total(|marks| marks.hints), total(|marks| marks.solution_seen.into())]
}
