//! Grading a class with the real program, on a small marked course.

mod files;
mod formats;
#[cfg(unix)]
mod gradescope;
mod whole_class;

use std::path::PathBuf;
use std::sync::LazyLock;

use neurona::course::{Course, CourseSource};
use serde_json::{Value, json};

use crate::grade::grader;
use crate::support::Home;

pub const FOLDER: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/stored/course");
static COURSE: LazyLock<Course> = LazyLock::new(|| Course::load(CourseSource::Folder(FOLDER.into())).unwrap());

/// A submission with full marks, which are 8.
fn submission(id: &str) -> Value {
    let (grader, exercise) = (grader(&COURSE), &COURSE.exercises[0]);
    json!(grader.submission(Some(id), [(exercise, grader.solve(exercise, Some(id)).unwrap())]))
}

/// A submission with one value changed.
fn edited(id: &str, pointer: &str, value: impl Into<Value>) -> Value {
    let mut submission = submission(id);
    let (parent, key) = pointer.rsplit_once('/').unwrap();
    submission.pointer_mut(parent).unwrap()[key] = value.into();
    submission
}

/// A submission that loses one point to a misconception.
fn mistaken(id: &str) -> Value {
    edited(id, "/exercises/widths/conclusion/reason", "b")
}

/// What `neurona grade` printed, and how it ended.
struct Printed {
    code: i32,
    out: String,
    notes: String,
}

impl Home {
    fn hand_in(&self, name: &str, submission: &Value) -> PathBuf {
        self.write(&format!("class/{name}"), submission.to_string())
    }

    /// Grades the folder `class`.
    fn grade(&self, options: &[&str]) -> Printed {
        let output = self.command(&[&["grade", "class"], options].concat()).env("NEURONA_COURSE", FOLDER).output();
        let output = output.unwrap();
        let [out, notes] = [output.stdout, output.stderr].map(|bytes| String::from_utf8(bytes).unwrap());
        Printed { code: output.status.code().unwrap(), out, notes }
    }
}

impl Printed {
    fn json(&self) -> Value {
        serde_json::from_str(&self.out).unwrap()
    }

    fn rows(&self) -> Vec<Vec<String>> {
        let mut reader = csv::ReaderBuilder::new().has_headers(false).from_reader(self.out.as_bytes());
        reader.deserialize().map(Result::unwrap).collect()
    }

    /// Each student of a JSON report, with their score.
    fn scores(&self) -> Value {
        self.json()["students"].as_array().unwrap().iter().map(|one| json!([one["student"], one["score"]])).collect()
    }

    #[track_caller]
    fn says(&self, file: &str, words: &str) {
        let is_said = |line: &str| line.contains(&format!("{file}: ")) && line.contains(words);
        assert!(self.notes.lines().any(is_said), "{}", self.notes);
    }
}
