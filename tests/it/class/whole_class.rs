//! Many submissions at once.

use std::fs;
use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

use neurona::experiment::Control;
use neurona::teach::class::{self, GradingRequest};

use super::{COURSE, FOLDER, submission};
use crate::support::Home;

fn sampled(students: &str) -> Home {
    let home = Home::new();
    home.run(&["--course", FOLDER, "course", "sample", "class", "--students", students]);
    home
}

#[test]
fn a_thousand_submissions_with_damaged_files_among_them_grade_in_one_command() {
    let home = sampled("1000");
    for number in (50..=1000).step_by(50) {
        let path = home.folder().join(format!("class/student-{number}.json"));
        fs::write(&path, &fs::read(&path).unwrap()[..number - 50]).unwrap();
    }
    let printed = home.grade(&["--format", "canvas"]);
    let expected = (1..=1000).filter(|number| number % 50 != 0).map(|number| format!("student-{number}: 8"));
    let scores: Vec<_> = printed.rows()[2..].iter().map(|row| format!("{}: {}", row[0], row[5])).collect();
    assert_eq!(scores, expected.collect::<Vec<_>>());
    assert!(printed.notes.contains("980 submissions graded, and 20 files"), "{}", printed.notes);
}

#[test]
fn a_run_that_students_share_is_trained_once() {
    let (home, trainings, marked) = (sampled("200"), Arc::new(AtomicUsize::new(0)), AtomicUsize::new(0));
    let counter = trainings.clone();
    let count =
        move |now: neurona::experiment::TrainingProgress| _ = counter.fetch_add((now.epoch == 1).into(), Relaxed);
    let control = Control { progress: Some(Arc::new(count)), ..Control::default() };
    let request = GradingRequest { paths: &[home.folder().join("class")], ..GradingRequest::default() };
    class::grade(&COURSE, request, &control, &|done, _| _ = marked.fetch_max(done, Relaxed)).unwrap();
    // Three variants, of two runs each.
    assert_eq!((trainings.load(Relaxed), marked.into_inner()), (6, 200));
}

#[test]
fn shards_cover_the_class_once_and_keep_namesakes_together() {
    let home = sampled("7");
    home.hand_in("again.json", &submission("student-3"));
    home.write("class/empty.json", "");
    let rows = |options: &[&str]| home.grade(&[&["--format", "csv"], options].concat()).rows().split_off(1);
    let shards = ["1/3", "2/3", "3/3"].map(|shard| rows(&["--shard", shard]));
    assert_eq!(shards.each_ref().map(|rows| rows.iter().filter(|row| row[0] == "student-3").count()), [0, 0, 2]);
    let (mut joined, mut whole) = (shards.concat(), rows(&[]));
    joined.sort();
    whole.sort();
    assert_eq!((joined.len(), joined), (9, whole));

    assert_eq!(home.grade(&["--shard", "9/9"]).code, 0, "a shard may be empty");
    assert_eq!(["0/3", "4/3", "2"].map(|shard| home.grade(&["--shard", shard]).code), [2; 3]);
}
