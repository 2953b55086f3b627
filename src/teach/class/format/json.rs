//! For a program: everything that is known of each submission.

use std::io::{self, Write};

use jiff::Timestamp;
use serde::ser::{Error, SerializeSeq};
use serde::{Serialize, Serializer};

use crate::base::files::json;
use crate::grade::Graded;
use crate::teach::class::{Class, FileWarning, summary::ClassSummary};

const VERSION: u64 = 1;

#[derive(Serialize)]
struct ClassJson<'a> {
    version: u64,
    course: &'a str,
    #[serde(serialize_with = "one_at_a_time")]
    students: &'a Class<'a>,
    errors: Vec<FileWarning>,
    summary: ClassSummary,
}

#[derive(Serialize)]
struct StudentJson<'a> {
    file: &'a str,
    submitted: Timestamp,
    repeated_id: bool,
    #[serde(flatten)]
    graded: Graded,
}

pub(super) fn write(class: &Class, out: &mut dyn Write) -> io::Result<()> {
    let faults = class.students.iter().flat_map(|one| one.faults.iter().map(|fault| one.warning(fault)));
    let errors = class.errors.iter().cloned().chain(faults).collect();
    let summary = ClassSummary::of(class)?;
    let report = ClassJson { version: VERSION, course: &class.course.id, students: class, errors, summary };
    json::write(out, &report)
}

fn one_at_a_time<S: Serializer>(class: &Class, serializer: S) -> Result<S::Ok, S::Error> {
    let mut list = serializer.serialize_seq(Some(class.students.len()))?;
    for student in &class.students {
        list.serialize_element(&StudentJson {
            file: &student.file,
            submitted: student.submitted,
            repeated_id: student.is_repeated,
            graded: class.graded(student).map_err(S::Error::custom)?,
        })?;
    }
    list.end()
}
