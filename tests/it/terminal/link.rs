//! The probe in a pseudo-terminal: panics, the editor, idling, animation, slow links and slow disks.

use std::time::{Duration, Instant};
use std::{fs, thread};

use neurona::store::Store;
use rustix::process::Signal;

use super::probe;
use crate::support::{Home, Terminal, eventually};

fn open(home: &Home, editor: &str) -> Terminal {
    let mut command = probe::command(home);
    command.env("EDITOR", editor);
    let mut terminal = Terminal::open(command, 80, 24);
    terminal.wait_for("q quit");
    terminal
}

fn store(home: &Home) -> Store {
    Store::open(&home.path(), "course").unwrap()
}

fn is_solved(home: &Home, step: &str) -> bool {
    store(home).progress().0.step("lesson", step).is_some_and(|step| step.solved)
}

#[test]
fn a_panic_on_any_thread_saves_restores_and_is_readable() {
    for (key, message) in [("p", "on the screen's thread"), ("w", "on a worker")] {
        let home = Home::new();
        let mut terminal = open(&home, "true");
        assert_eq!(terminal.press("1").press(key).wait().exit_code(), 2);
        assert!(terminal.is_restored() && is_solved(&home, "1"));
        assert!(terminal.text().contains(message), "{}", terminal.text());
    }
}

#[test]
fn the_editor_gets_the_terminal_and_every_key_and_gives_them_back() {
    let home = Home::new();
    let script = "trap 'echo interrupted' INT; echo editing; until read line; do :; done; echo \"$line\" > \"$2\"";
    home.write("editor.sh", script);
    let mut terminal = open(&home, "exec sh editor.sh --wait");
    assert!(terminal.press("e").wait_for("editing").is_restored());
    terminal.press("Ctrl-C").wait_for("interrupted").resize(70, 20).press("quite Enter").wait_for("e Resumed.");
    assert_eq!(fs::read_to_string(store(&home).path("my answers.yaml")).unwrap(), "quite\n");
    assert!(terminal.press("x").wait_for("Resumed x.").press("q").wait().success() && terminal.is_restored());
}

#[test]
fn a_missing_editor_is_named() {
    let home = Home::new();
    open(&home, "no-such-editor").press("e").wait_for("The editor `no-such-editor` did not start");
}

#[test]
fn every_key_of_a_burst_arrives_even_while_resizing_and_working() {
    let home = Home::new();
    let mut terminal = open(&home, "true");
    terminal.press("b");
    for columns in 70..80 {
        terminal.send("x".repeat(1500)).resize(columns, 24);
    }
    assert!(terminal.wait_for("heard 15002:").press("q").wait().success());
}

#[test]
fn a_paste_is_text_and_never_keys() {
    let home = Home::new();
    let mut terminal = open(&home, "true");
    terminal.send("\x1b[200~q\r\x1b[201~").wait_for("Paste(\"q\\n\")");
    terminal.press("t").send("¿\x1b[200~año\r\n学習\x03\x1b[201~?").wait_for("¿año 学習?");
}

#[test]
fn an_answer_is_not_shown_as_confirmed_before_the_disk_has_it() {
    let home = Home::new();
    let mut terminal = open(&home, "true");
    let slow_disk = store(&home).lock().unwrap();
    // Anything else is drawn without waiting for the disk.
    terminal.press("L x").wait_for("q salir").press("1");
    while terminal.read(Duration::from_millis(300)) > 0 {}
    assert!(terminal.text().contains("0 solved"));
    drop(slow_disk);
    terminal.wait_for("1 solved").signal(Signal::KILL).wait();
    assert!(is_solved(&home, "1"));
}

#[test]
fn an_animation_keeps_to_its_budget_of_bytes() {
    let home = Home::new();
    let mut terminal = open(&home, "true");
    let began = Instant::now();
    terminal.press("a").wait_for("tick 2");
    let bytes = terminal.received.len();
    terminal.wait_for("tick 6");
    // A loaded machine can only lower the rate.
    assert!(((terminal.received.len() - bytes) as f64) < 30_000.0 * began.elapsed().as_secs_f64());
}

#[test]
fn a_stalled_link_holds_up_neither_keys_nor_signals() {
    let home = Home::new();
    let mut terminal = open(&home, "true");
    terminal.resize(400, 200).press("a");
    // Nothing reads the terminal from here on, and one frame is more than it can hold.
    thread::sleep(Duration::from_millis(300));
    terminal.press("1");
    eventually("the answer is saved", || is_solved(&home, "1"));
    terminal.signal(Signal::TERM);
    eventually("the program ends", || terminal.has_ended());
}
