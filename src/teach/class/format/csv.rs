//! CSV, for a spreadsheet and for the gradebooks of Canvas and Moodle. Importers know the headers in English.

use std::io::{self, Write};

use crate::data::CsvWriter;
use crate::grade::Marks;
use crate::teach::class::Class;

/// Canvas takes any row whose first cell contains this for the row of maximum scores.
const POINTS_POSSIBLE: &str = "Points Possible";

/// A row for every file. One that could not be graded has no score, which is not a zero.
pub(super) fn plain(class: &Class, out: &mut dyn Write) -> io::Result<()> {
    let exercises: Vec<_> = class.course.exercises.iter().map(|exercise| exercise.id.as_str()).collect();
    let totals = ["student", "file", "submitted", "score", "max_score"];
    let header = [&totals[..], &exercises, &["attempts", "hints", "solutions_seen", "notes"]].concat();
    let mut csv = CsvWriter::new(out, &header)?;
    for student in &class.students {
        let graded = class.graded(student)?;
        let submitted = format!("{:.0}", student.submitted);
        let mut cells = vec![student.id.clone().unwrap_or_default(), student.file.clone(), submitted];
        let scores = graded.exercises.iter().map(|marks| marks.score);
        cells.extend([graded.score, graded.max_score].into_iter().chain(scores).map(Marks::points));
        cells.extend(super::help_used(&graded));
        cells.push(student.notes().collect::<Vec<_>>().join(" "));
        row(&mut csv, cells)?;
    }
    for error in &class.errors {
        let blanks = vec![""; header.len() - 3];
        row(&mut csv, [&["", &error.file][..], &blanks, &[&error.message]].concat())?;
    }
    csv.finish()
}

/// Canvas looks a student up by `ID`, which is its own number, then by either SIS id, then by name.
pub(super) fn canvas(class: &Class, assignment: &str, out: &mut dyn Write) -> io::Result<()> {
    let mut csv = CsvWriter::new(out, ["Student", "ID", "SIS User ID", "SIS Login ID", "Section", assignment])?;
    row(&mut csv, [POINTS_POSSIBLE, "", "", "", "", &Marks::points(class.max_score())])?;
    for student in &class.students {
        let name = student.name().replace(POINTS_POSSIBLE, &POINTS_POSSIBLE.to_lowercase());
        let id = student.id.as_deref().unwrap_or_default();
        row(&mut csv, [&name, "", id, id, "", &Marks::points(class.graded(student)?.score)])?;
    }
    csv.finish()
}

pub(super) fn moodle(class: &Class, assignment: &str, out: &mut dyn Write) -> io::Result<()> {
    let mut csv = CsvWriter::new(out, ["Student", assignment, "Feedback"])?;
    for student in &class.students {
        // Moodle gives a row whose id is empty to PHP, as 0 is, to the student above it. A file's name matches nobody.
        let id = student.id.as_deref().filter(|id| *id != "0").unwrap_or(&student.file);
        let graded = class.graded(student)?;
        let points = |marks: &Marks| {
            format!("{}: {}/{}", marks.title, Marks::points(marks.score), Marks::points(marks.max_score))
        };
        let feedback: Vec<_> = graded.exercises.iter().map(points).collect();
        row(&mut csv, [id, &Marks::points(graded.score), &feedback.join("; ")])?;
    }
    csv.finish()
}

fn row(csv: &mut CsvWriter<impl Write>, cells: impl IntoIterator<Item = impl AsRef<str>>) -> io::Result<()> {
    cells.into_iter().try_for_each(|cell| csv.text(cell.as_ref()))?;
    csv.end_row()
}
