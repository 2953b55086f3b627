//! An exercise's answers and journal, through dropped connections, kills and the editor.

use std::{fs, path::PathBuf, thread, time::Duration};

use rustix::process::Signal;

use super::endings::kills;
use crate::support::{Home, Terminal, eventually};

const EXERCISE: &str = "xor-identity";

fn open(home: &Home, editor: &str) -> Terminal {
    let mut command = home.terminal_command(Home::PROGRAM, &["learn", EXERCISE]);
    command.env("EDITOR", editor);
    Terminal::open(command, 80, 24)
}

/// Makes both predictions, which leads to the note that explains them.
fn to_the_note(terminal: &mut Terminal) -> &mut Terminal {
    terminal.wait_for("1/").press("Enter Enter Enter").wait_for("F1 help")
}

fn at_the_note(home: &Home) -> Terminal {
    let mut terminal = open(home, "sh editor.sh");
    to_the_note(&mut terminal);
    terminal
}

fn file(home: &Home, folder: &str, extension: &str) -> PathBuf {
    home.path().join("courses/neurona").join(folder).join(EXERCISE).with_extension(extension)
}

#[test]
fn a_note_being_typed_survives_a_dropped_connection_with_or_without_a_signal() {
    const NOTE: &str = "¿q? año [学習] 🙂 end";
    for sends_signal in [true, false] {
        let home = Home::new();
        let mut command = home.terminal_command(Home::PROGRAM, &["learn", EXERCISE]);
        command.set_controlling_tty(sends_signal);
        let status = to_the_note(&mut Terminal::open(command, 80, 24)).send(NOTE).wait_for(NOTE).hang_up().wait();
        assert!(status.success() || (sends_signal && status.signal() == Some("Hangup")), "{status}");
        assert!(fs::read_to_string(file(&home, "answers", "yaml")).unwrap().contains(NOTE));
    }
}

#[test]
fn the_form_shows_what_the_editor_wrote_and_then_sleeps() {
    let home = Home::new();
    home.write("editor.sh", r#"sed s/typed/edited/ "$1" > copy && mv copy "$1""#);
    let mut terminal = at_the_note(&home);
    terminal.press("typed-here Esc").wait_for("q quit").press("e").wait_for("edited-here");
    eventually("a second passes with no output and no wake-up", || terminal.is_idle_for(Duration::from_secs(1)));
    assert!(terminal.press("q").wait().success() && terminal.is_restored());
}

#[test]
fn the_editor_gets_the_terminal_and_every_key_and_gives_them_back() {
    let home = Home::new();
    let script = "trap 'echo interrupted' INT; echo editing; until read line; do :; done; echo \"# $line\" >> \"$2\"";
    home.write("editor.sh", script);
    let mut terminal = open(&home, "exec sh editor.sh --wait");
    assert!(terminal.wait_for("[Hypothesis]").press("e").wait_for("editing").is_restored());
    terminal.press("Ctrl-C").wait_for("interrupted").resize(70, 20).press("quite Enter").wait_for("[Hypothesis]");
    assert!(fs::read_to_string(file(&home, "answers", "yaml")).unwrap().ends_with("# quite\n"));
    assert!(terminal.press("Enter").wait_for(" 2/").press("q").wait().success() && terminal.is_restored());
}

#[test]
fn a_missing_editor_is_named() {
    open(&Home::new(), "no-such-editor")
        .wait_for("1/")
        .press("e")
        .wait_for("The editor `no-such-editor` did not start");
}

#[test]
fn a_paste_is_text_and_never_keys() {
    let home = Home::new();
    let mut terminal = open(&home, "true");
    terminal.wait_for("1/").send("\x1b[200~q\r\x1b[201~").press("Enter Enter Enter").wait_for("F1 help");
    terminal.send("¿\x1b[200~año\t学習\x03\x1b[201~?").wait_for("¿año 学習?");
}

#[test]
fn every_key_of_a_burst_arrives_even_while_resizing_and_saving() {
    let home = Home::new();
    let mut terminal = at_the_note(&home);
    for columns in 70..80 {
        terminal.send("q".repeat(500)).resize(columns, 24).read(Duration::ZERO);
    }
    assert!(terminal.press("Ctrl-C").wait().success());
    assert!(fs::read_to_string(file(&home, "answers", "yaml")).unwrap().contains(&"q".repeat(5000)));
}

#[test]
fn a_paste_that_arrives_as_keys_is_text() {
    let home = Home::new();
    let mut terminal = at_the_note(&home);
    terminal.send("I think it is linear.\rA sum of sums is a sum.\r").wait_for("A sum of sums is a sum.");
    assert!(terminal.press("Ctrl-C").wait().success());
    let answers = fs::read_to_string(file(&home, "answers", "yaml")).unwrap();
    assert!(answers.contains("I think it is linear.\n") && answers.contains("A sum of sums is a sum."), "{answers}");
    assert!(!file(&home, "journal", "jsonl").exists());
}

#[test]
fn the_commit_page_shows_only_what_is_on_disk() {
    for _ in 0..10 {
        let home = Home::new();
        at_the_note(&home).send("typed in one burst\r").wait_for("Commit this").signal(Signal::KILL).wait();
        assert!(fs::read_to_string(file(&home, "answers", "yaml")).unwrap().contains("typed in one burst"));
    }
}

#[test]
fn lines_pasted_into_a_note_in_line_mode_stay_one_answer() {
    let home = Home::new();
    let mut terminal = home.terminal(&["learn", EXERCISE, "--plain"]);
    terminal.send("\rb\rc\r").wait_for("Page 4 of").send("It is linear.\r\ryes\r/s\ryes\r").wait_for("Page 5 of");
    assert!(terminal.send("/q\r").wait().success() && !file(&home, "journal", "jsonl").exists());
    assert!(fs::read_to_string(file(&home, "answers", "yaml")).unwrap().contains("/s\n"));
}

#[test]
fn a_shell_asks_before_it_starts_over() {
    let home = Home::new();
    home.run(&["workshop", "edit", EXERCISE, "--path"]);
    for (reply, starts_over) in [("no\r", false), ("y\r", true)] {
        let status =
            home.terminal(&["workshop", "reset", EXERCISE]).wait_for("Start a new attempt?").send(reply).wait();
        assert_eq!((status.success(), file(&home, "answers", "old-1.yaml").exists()), (starts_over, starts_over));
    }
}

#[test]
fn quitting_does_not_overtake_the_hand_in_before_it() {
    let home = Home::new();
    assert!(open(&home, "true").wait_for("q quit").press("H Enter q").wait().success());
    assert!(home.folder().join("neurona-submission.json").is_file());
}

#[test]
fn kills_at_random_moments_leave_answers_and_journal_whole() {
    let mut random = fastrand::Rng::with_seed(8);
    for _ in 0..kills() / 5 {
        let home = Home::new();
        let mut terminal = at_the_note(&home);
        // The commitment and the run each write, and the kill falls among them.
        terminal.press("because Enter").wait_for("Commit this hypothesis?");
        // Enter confirms nothing while it could be part of a paste.
        thread::sleep(Duration::from_millis(60));
        terminal.press("Enter Enter");
        for _ in 0..random.u8(..4) {
            terminal.read(Duration::from_millis(200));
        }
        thread::sleep(Duration::from_micros(random.u64(..30_000)));
        terminal.signal(Signal::KILL).wait();

        let journal = fs::read_to_string(file(&home, "journal", "jsonl")).unwrap_or_default();
        let steps_shown = ["[Experiments]", "[Results]"].iter().position(|stage| terminal.text().contains(stage));
        assert!(journal.lines().count() >= steps_shown.map_or(0, |index| index + 1), "{journal}");
        // An unfinished exercise fails its check, but an unreadable one would be refused.
        home.command(&["check", EXERCISE]).assert().code(1).stderr("");
        assert!(journal.is_empty() || fs::read_to_string(file(&home, "answers", "yaml")).unwrap().contains("because"));
    }
}
