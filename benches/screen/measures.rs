//! What is measured, and how. Times include the terminal emulator that reads the output.

use std::time::{Duration, Instant};

use neurona::course::{Course, Shelf};
use neurona::experiment::{Cache, Control};
use neurona::grade::Grader;
use neurona::store::{Place, Store};
use neurona::workshop::Workshop;

use crate::support::{Home, Terminal};

/// A name, its target, and what measures it.
type Measure = (&'static str, &'static str, fn() -> String);

pub const ALL: [Measure; 8] = [
    ("start to first frame, resuming in digits", "30 ms", start),
    ("key to frame while digits trains, at 200×60", "16 ms at the 99th percentile", keys),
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
    let footer = |screen: &vt100::Screen| screen.contents_between(59, 0, 59, 200);
    // Each of these changes the footer, which is the last thing drawn.
    let presses = ["Tab", "Tab", "z", "z", "z"].into_iter().cycle().take(500).map(|key| {
        settle(&mut terminal, Duration::from_millis(10));
        let (before, began) = (footer(terminal.screen()), Instant::now());
        terminal.press(key).wait_until("the footer changes", |screen| footer(screen) != before);
        began.elapsed()
    });
    let times: Vec<_> = presses.collect();
    assert!(terminal.text().contains("Digits after 50"), "the training ended before the keys did");
    format!("median {}, 99th percentile {}", percentile(times.clone(), 50), percentile(times, 99))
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
    let (home, course) = solved_home();
    let mut terminal = home.terminal(&[]);
    let press = |terminal: &mut Terminal, key: &str| {
        settle(terminal.press(key), QUIET);
        terminal.wait_until("training ends", |screen| !screen.contents().contains("training…"));
    };
    for lesson in &course.lessons {
        terminal.wait_for("% done").press("Enter");
        for step in 1..=lesson.steps.len() {
            terminal.wait_for(&format!(" {step}/{}", lesson.steps.len()));
            let onward = if step < lesson.steps.len() { "Right" } else { "m Down" };
            ["", "s", "+", "<", ">", onward].into_iter().for_each(|key| press(&mut terminal, key));
        }
    }
    for _ in &course.exercises {
        terminal.wait_for("% done").press("Enter").wait_for("Enter finish");
        press(&mut terminal, "m");
    }
    format!("{:.1} MB at the peak", terminal.thread_figures("VmHWM:").max().unwrap_or(0) as f64 / 1024.0)
}

fn check() -> String {
    let (home, course) = solved_home();
    let times = (0..5).map(|_| timed(|| home.run(&["check"])));
    format!("median {} for {}", percentile(times.collect(), 50), course.exercises.len())
}

fn show() -> String {
    let (home, course) = (Home::new(), Course::load(Shelf::BuiltIn).unwrap());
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
fn solved_home() -> (Home, Course) {
    let (home, course) = (Home::new(), Course::load(Shelf::BuiltIn).unwrap());
    let store = Store::open(&home.path(), &course.id).unwrap();
    let grader = Grader { course: &course, cache: &Cache::default(), control: &Control::default() };
    for exercise in &course.exercises {
        let bench = Workshop { grader, store: &store, student: None }.bench(exercise);
        bench.save(grader.solve(exercise, None).unwrap().answers.iter()).unwrap();
        bench.commit().and_then(|_| bench.run()).unwrap();
        if exercise.experiments.open_test.is_some() {
            bench.open_test().unwrap();
        }
    }
    (home, course)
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
