//! What is measured, and how. Times include the terminal emulator that reads the output.

use std::time::{Duration, Instant};

use neurona::course::{Course, CourseSource};
use neurona::study::{Session, lesson::RunSource, store::Place, store::Store};

use crate::support::{Home, Terminal};

/// A name, its target, and what measures it.
type Measure = (&'static str, &'static str, fn() -> String);

pub const ALL: [Measure; 9] = [
    ("start to first frame, resuming in digits", "30 ms", start),
    ("key to frame while digits trains, at 200×60", "16 ms at the 99th percentile", keys),
    ("key to frame when a whole step is worked out again, at 200×60", "16 ms", steps),
    ("knob to the finished moons run and its boundary", "50 ms", knob),
    ("idle screen", "no bytes and no wake-ups", idle),
    ("playback at 80×24, in true colour", "under 30 kB/s", playback),
    ("memory through the whole course", "30 MB resident", memory),
    ("check of every exercise", "500 ms", check),
    ("show of the slowest lesson", "500 ms", show),
];

/// This long without output, a frame is over.
const QUIET: Duration = Duration::from_millis(40);

fn start() -> String {
    let home = Home::new();
    home.terminal(&["learn", "digits"]).wait_for("q quit").press("q").wait();
    let times = (0..21).map(|_| {
        let began = Instant::now();
        let mut terminal = home.terminal(&[]);
        terminal.wait_for("q quit");
        began.elapsed()
    });
    format!("median {}", percentile(times.collect(), 50))
}

fn keys() -> String {
    let (_home, mut terminal) = open_at("training", 200, 60);
    terminal.wait_for("Digits after 50").press("+").wait_for("100000");
    let presses = ["Tab", "Tab", "z", "z", "z"].into_iter().cycle().take(500);
    let times: Vec<_> = presses.map(|key| until_the_footer_changes(&mut terminal, key)).collect();
    assert!(terminal.text().contains("Digits after 50"), "the training ended before the keys did");
    format!("median {}, 99th percentile {}", percentile(times.clone(), 50), percentile(times, 99))
}

/// Changing the language evaluates and draws every text and chart of a step, and changes the footer.
fn steps() -> String {
    let (course, mut times) = (Course::load(CourseSource::BuiltIn).unwrap(), Vec::new());
    for lesson in &course.lessons {
        let home = Home::new();
        let mut terminal = Terminal::open(home.terminal_command(Home::PROGRAM, &["learn", &lesson.id]), 200, 60);
        for (step, number) in lesson.steps.iter().zip(1..) {
            terminal.wait_for(&format!(" {number}/{}", lesson.steps.len()));
            ["", "s"].into_iter().for_each(|key| press_and_wait(&mut terminal, key));
            let twice = [(); 2].map(|()| until_the_footer_changes(&mut terminal, "L"));
            times.push((twice[0].min(twice[1]), format!("{}/{}", lesson.id, step.id)));
            terminal.press("Right");
        }
    }
    times.sort();
    let slowest = times.iter().rev().take(5).map(|(time, step)| format!("{step} {}", milliseconds(*time)));
    let slowest = slowest.collect::<Vec<_>>().join(", ");
    format!("median {}; slowest {slowest}", milliseconds(times[times.len() / 2].0))
}

fn knob() -> String {
    let times = (0..11).map(|_| {
        let (_home, mut terminal) = open_at("knob", 80, 24);
        settle(terminal.wait_for("stops at"), QUIET);
        let began = Instant::now();
        settle(terminal.press("-").wait_for("Noise 0.2 stops at 2133."), QUIET) - began
    });
    format!("median {}", percentile(times.collect(), 50))
}

fn idle() -> String {
    let (_home, mut terminal) = open_at("knob", 80, 24);
    settle(terminal.wait_for("stops at"), Duration::from_secs(1));
    let before = terminal.wake_ups();
    let bytes = terminal.read(Duration::from_secs(5));
    format!("{bytes} bytes and {} wake-ups in 5 s", terminal.wake_ups() - before)
}

fn playback() -> String {
    let (_home, mut terminal) = open_at("playback", 80, 24);
    terminal.wait_for("Space pause");
    let (before, began) = (terminal.received.len(), Instant::now());
    terminal.wait_for("Space play");
    format!("{:.1} kB/s", (terminal.received.len() - before) as f64 / 1000.0 / began.elapsed().as_secs_f64())
}

/// Takes every step, skipping its question and turning its first knob, then checks every solved exercise.
fn memory() -> String {
    let (home, course) = solved_home(None);
    let mut terminal = home.terminal(&[]);
    for lesson in &course.lessons {
        terminal.wait_for("% done").press("Enter");
        for step in 1..=lesson.steps.len() {
            terminal.wait_for(&format!(" {step}/{}", lesson.steps.len()));
            let onward = if step < lesson.steps.len() { "Right" } else { "m Down" };
            ["", "s", "+", "<", ">", onward].into_iter().for_each(|key| press_and_wait(&mut terminal, key));
        }
    }
    for _ in &course.exercises {
        terminal.wait_for("% done").press("Enter").wait_for("Enter finish");
        press_and_wait(&mut terminal, "m");
    }
    let megabytes = |figure| terminal.thread_figures(figure).max().unwrap_or(0) as f64 / 1024.0;
    format!("{:.1} MB at the peak; {:.1} MB of shared files at the end", megabytes("VmHWM:"), megabytes("RssFile:"))
}

fn check() -> String {
    let best_of_three = |id: String| {
        let (home, _) = solved_home(Some(&id));
        (0..3).map(|_| timed(|| home.run(&["check", "--student", &id]))).min().unwrap()
    };
    let times: Vec<_> = (1..=11).map(|number| best_of_three(format!("student-{number}"))).collect();
    format!("median {} and slowest {} of 11 students", percentile(times.clone(), 50), percentile(times, 99))
}

fn show() -> String {
    let (home, course) = (Home::new(), Course::load(CourseSource::BuiltIn).unwrap());
    let best_of_three = |id: &str| (0..3).map(|_| timed(|| home.run(&["show", id]))).min().unwrap();
    let (time, id) = course.lessons.iter().map(|lesson| (best_of_three(&lesson.id), &lesson.id)).max().unwrap();
    format!("{} for {id}", milliseconds(time))
}

/// The benchmark's own lesson, resumed at a step.
fn open_at(step: &str, columns: u16, rows: u16) -> (Home, Terminal) {
    let home = Home::new();
    home.write("course/lessons/course.yaml", "{format: 1, id: bench, title: Benchmark, lessons: [bench]}");
    home.write("course/lessons/bench.yaml", include_str!("lesson.yaml"));
    let place = Place { id: "bench".into(), step: Some(step.into()) };
    Store::open(&home.path(), "bench").unwrap().record(|progress| progress.place = Some(place)).unwrap();
    let mut command = home.terminal_command(Home::PROGRAM, &["--course", "course"]);
    command.env("COLORTERM", "truecolor");
    (home, Terminal::open(command, columns, rows))
}

/// A home in which every exercise of the built-in course has its solution, not yet checked.
fn solved_home(student: Option<&str>) -> (Home, Course) {
    let (home, course) = (Home::new(), Course::load(CourseSource::BuiltIn).unwrap());
    let store = Store::open(&home.path(), &course.id).unwrap();
    let session = Session::new(&std::sync::Arc::new(course.clone()), store, &RunSource::default(), student);
    for exercise in &course.exercises {
        let files = session.files(exercise);
        files.save(session.grader().solve(exercise, student).unwrap().answers.iter()).unwrap();
        files.commit().and_then(|_| files.run()).unwrap();
        if exercise.experiments.open_test.is_some() {
            files.open_test().unwrap();
        }
    }
    (home, course)
}

/// The footer is the last thing drawn.
fn until_the_footer_changes(terminal: &mut Terminal, key: &str) -> Duration {
    let footer = |screen: &vt100::Screen| screen.contents_between(59, 0, 59, 200);
    settle(terminal, Duration::from_millis(10));
    let before = footer(terminal.screen());
    timed(|| _ = terminal.press(key).wait_until("the footer changes", |screen| footer(screen) != before))
}

fn press_and_wait(terminal: &mut Terminal, key: &str) {
    settle(terminal.press(key), QUIET);
    terminal.wait_until("training ends", |screen| !screen.contents().contains("training…"));
}

/// Reads until the output pauses, or for a second, and returns when the last of it came.
fn settle(terminal: &mut Terminal, pause: Duration) -> Instant {
    let (began, mut last) = (Instant::now(), Instant::now());
    while terminal.read(pause) > 0 && began.elapsed() < Duration::from_secs(1) {
        last = Instant::now();
    }
    last
}

fn timed<T>(work: impl FnOnce() -> T) -> Duration {
    let began = Instant::now();
    work();
    began.elapsed()
}

fn percentile(mut times: Vec<Duration>, percent: usize) -> String {
    times.sort();
    milliseconds(times[times.len() * percent / 100])
}

fn milliseconds(time: Duration) -> String {
    format!("{:.1} ms", time.as_secs_f64() * 1000.0)
}
