//! The real program on a slow link, a stalled link and a slow disk.

use std::time::{Duration, Instant};

use rustix::process::Signal;

use super::quiz::{self, asked};
use crate::support::{Home, Terminal, eventually};

/// A map that changes in every frame, beside a question.
const FILM: &str = "
id: film
title: Film
runs: {net: {data: {kind: spiral}, model: {hidden: [16, 16]}, train: {learning_rate: 0.1, epochs: 300}}}
steps:
  - id: sum-1
    show: [{boundary: net}]
    play: {runs: [net], seconds: 5}
    question: {ask: Add 1000 to 1., number: {answer: 1001, hint: Try again.}}
";

fn film(columns: u16, rows: u16) -> (Home, Terminal) {
    let home = Home::new();
    quiz::write_course(&home, &[("film", FILM.into())]);
    let mut command = quiz::command(&home, Home::PROGRAM, &["learn", "film"]);
    command.env("SSH_CONNECTION", "a link");
    command.env("COLORTERM", "truecolor");
    let terminal = Terminal::open(command, columns, rows);
    (home, terminal)
}

#[test]
fn keys_typed_ahead_of_the_screen_act_in_their_order() {
    let home = quiz::home();
    let mut terminal = quiz::open(&home, &["learn", "sums"]);
    assert!(asked(&mut terminal, 1).press("1001 Enter Right 1002 Enter Right 1003 Enter q").wait().success());
    assert_eq!(quiz::solved(&home), [1, 2, 3]);
}

#[test]
fn an_answer_is_not_shown_as_confirmed_before_the_disk_has_it() {
    let home = quiz::home();
    let mut terminal = quiz::open(&home, &["learn", "sums"]);
    asked(&mut terminal, 1);
    let slow_disk = quiz::store(&home).lock().unwrap();
    // Anything else is drawn without waiting for the disk.
    terminal.press("1001").wait_for("1001_").press("Enter");
    while terminal.read(Duration::from_millis(300)) > 0 {}
    assert!(!terminal.text().contains("settled"));
    drop(slow_disk);
    terminal.wait_for("Sum 1 is settled.").signal(Signal::KILL).wait();
    assert_eq!(quiz::solved(&home), [1]);
}

#[test]
fn an_animation_keeps_to_its_budget_of_bytes() {
    let began = Instant::now();
    let (_home, mut terminal) = film(160, 48);
    terminal.wait_for("kept epoch");
    // A frame is paid for after it is sent, so the last is free. A loaded machine can only lower the rate.
    let (sent, one_frame) = (terminal.received.len(), terminal.screen().contents_formatted().len());
    assert!((sent as f64) < 30_000.0 * began.elapsed().as_secs_f64() + 2.0 * one_frame as f64, "{sent} bytes");
}

#[test]
fn a_stalled_link_holds_up_neither_keys_nor_signals() {
    let (home, mut terminal) = film(80, 24);
    // One frame of this size is more than the link can hold, and nothing reads past its start.
    asked(&mut terminal, 1)
        .resize(1000, 500)
        .wait_until("a large frame begins", |screen| screen.cursor_position().1 > 80);
    terminal.press("1001 Enter");
    eventually("the answer is saved", || quiz::solved(&home) == [1]);
    terminal.signal(Signal::TERM);
    eventually("the program ends", || terminal.has_ended());
    terminal.wait();
    assert!(!terminal.text().contains("q quit") && terminal.screen().alternate_screen(), "the link never stalled");
}
