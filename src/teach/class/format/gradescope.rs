//! Gradescope's `results.json`, which is about one student.

use std::io::{self, Write};

use serde_json::{Value, json};

use crate::base::{files::json, i18n::printable};
use crate::course::Mode;
use crate::grade::Marks;
use crate::teach::class::{Class, feedback};
use crate::{Result, problem, t};

pub(super) fn check(class: &Class) -> Result<()> {
    let is_one_student = class.students.is_sorted_by(|one, next| one.shares_id(next));
    if is_one_student { Ok(()) } else { Err(problem!("class-gradescope-several", count = class.students.len())) }
}

pub(super) fn write(class: &Class, out: &mut dyn Write) -> io::Result<()> {
    let latest = class.students.last();
    let graded = latest.map(|student| class.graded(student)).transpose()?.unwrap_or_default();
    let outcome = match latest {
        Some(student) => t!("class-gradescope-graded", file = student.file),
        None => t!("class-gradescope-nothing"),
    };
    let output: Vec<_> = [outcome].into_iter().chain(class.warnings().map(|warning| warning.to_string())).collect();
    // Marks that show at once would let a student try each reason in turn.
    let visibility = if class.course.mode == Mode::Marked { "after_published" } else { "visible" };
    let test = |marks: &Marks| {
        json!({
            "name": printable(&marks.title),
            "score": marks.score,
            "max_score": marks.max_score,
            "output": feedback::exercise_text(marks),
            "output_format": "text",
            "visibility": visibility,
        })
    };
    let tests: Value = graded.exercises.iter().map(test).collect();
    let results = json!({"score": graded.score, "output": output.join("\n"), "output_format": "text", "tests": tests});
    json::write(out, &results)
}
