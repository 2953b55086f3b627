//! However the real program ends or pauses, the work is saved and the shell is usable.

use std::env;
use std::time::Duration;

use rustix::process::Signal;

use super::probe;
use super::quiz::{self, answer, asked};
use crate::support::{Home, Terminal, eventually};

/// Leaves one answer confirmed and the next half typed.
fn work(terminal: &mut Terminal) -> &mut Terminal {
    asked(answer(terminal, 1).press("Right"), 2).press("10").wait_for("10_")
}

#[track_caller]
fn work_is_kept(home: &Home) {
    assert_eq!(quiz::solved(home), [1]);
    asked(&mut quiz::open(home, &[]), 2).wait_for("10_");
}

#[test]
fn quitting_restores_the_terminal() {
    for key in ["q", "Ctrl-C"] {
        let home = quiz::home();
        let mut terminal = quiz::open(&home, &["learn", "sums"]);
        assert!(!work(&mut terminal).is_restored());
        assert!(terminal.press(key).wait().success() && terminal.is_restored());
        assert_eq!(terminal.text().trim(), "");
        work_is_kept(&home);
    }
}

#[test]
fn a_signal_restores_the_terminal_and_then_takes_effect() {
    for signal in [Signal::TERM, Signal::INT, Signal::HUP] {
        let home = quiz::home();
        let mut terminal = quiz::open(&home, &["learn", "sums"]);
        assert!(work(&mut terminal).signal(signal).wait().signal().is_some() && terminal.is_restored());
        work_is_kept(&home);
    }
}

#[test]
fn a_terminal_that_goes_away_ends_the_program_with_or_without_a_signal() {
    // The hang-up may also cut an arrow key or a paste in two.
    for (sends_signal, last_bytes) in [(true, ""), (false, ""), (false, "\x1b["), (false, "\x1b[200~half")] {
        let home = quiz::home();
        let mut command = quiz::command(&home, Home::PROGRAM, &["learn", "sums"]);
        command.set_controlling_tty(sends_signal);
        let mut terminal = Terminal::open(command, 80, 24);
        let status = work(&mut terminal).send(last_bytes).hang_up().wait();
        assert!(status.success() || (sends_signal && status.signal() == Some("Hangup")), "{status}");
        work_is_kept(&home);
    }
}

/// The real program has no way to panic on demand, so here the probe runs on the real shell and terminal code.
#[test]
fn a_panic_on_any_thread_saves_restores_and_is_readable() {
    for (key, message) in [("p", "on the screen's thread"), ("w", "on a worker")] {
        let home = Home::new();
        let mut terminal = Terminal::open(probe::command(&home), 80, 24);
        assert_eq!(terminal.wait_for("q quit").press("1").press(key).wait().exit_code(), 2);
        assert!(terminal.is_restored() && terminal.text().contains(message), "{}", terminal.text());
        assert!(probe::context(&home.path()).progress().step("lesson", "1").unwrap().solved);
    }
}

#[test]
fn ctrl_z_gives_the_shell_its_terminal_and_fg_takes_it_back() {
    let home = quiz::home();
    let script = r#"set -m; "$NEURONA" learn sums; echo "in the shell"; read line; echo "read $line"; fg"#;
    let mut terminal = quiz::script(&home, script);
    assert!(work(&mut terminal).press("Ctrl-Z").wait_for("in the shell").is_restored());
    assert_eq!(quiz::progress(&home).step("sums", "sum-2").unwrap().draft, "10");
    terminal.resize(100, 30).press("query Enter").wait_for("10_");
    terminal.wait_until("the footer is on the new last row", |screen| {
        screen.contents_between(29, 0, 29, 100).contains("q quit")
    });
    assert!(terminal.press("02 Enter").wait_for("Sum 2 is settled.").press("q").wait().success());
    assert!(terminal.is_restored() && terminal.text().contains("read query"));
}

#[test]
fn ctrl_z_with_no_shell_to_resume_it_does_not_hang() {
    let home = quiz::home();
    let mut terminal = quiz::open(&home, &["learn", "sums"]);
    work(&mut terminal).press("Ctrl-Z 02 Enter").wait_for("Sum 2 is settled.");
}

#[test]
fn a_stop_from_outside_is_followed_by_a_fresh_screen() {
    let home = quiz::home();
    let mut terminal = quiz::open(&home, &["learn", "sums"]);
    work(&mut terminal).signal(Signal::STOP).received.clear();
    terminal.signal(Signal::CONT);
    eventually("the screen is drawn again", || {
        terminal.read(Duration::from_millis(20));
        String::from_utf8_lossy(&terminal.received).contains("Neurona")
    });
}

/// `NEURONA_TEST_KILLS=500` gives the long version.
pub fn kills() -> usize {
    env::var("NEURONA_TEST_KILLS").map_or(25, |kills| kills.parse().unwrap())
}

#[test]
fn kills_at_random_moments_lose_no_confirmed_answer() {
    const QUESTIONS: usize = 40;
    let mut random = fastrand::Rng::with_seed(8);
    let new_home = || {
        let home = Home::new();
        quiz::write_course(&home, &[("sums", quiz::lesson("sums", 1..=QUESTIONS))]);
        home
    };
    let (mut home, mut confirmed) = (new_home(), 0);
    for _ in 0..kills() {
        if confirmed + 3 >= QUESTIONS {
            (home, confirmed) = (new_home(), 0);
        }
        let next = quiz::solved(&home).len() + 1;
        let resume = |progress: &mut neurona::study::store::Progress| {
            progress.place = None;
            progress.step_mut("sums", &format!("sum-{next}")).draft.clear();
        };
        quiz::store(&home).record(resume).unwrap();

        let mut terminal = quiz::open(&home, &["learn", "sums"]);
        // Most kills fall around the save of an answer, and the rest while the program starts.
        if random.u8(..5) > 0 {
            asked(&mut terminal, next).send(format!("{}\r", 1000 + next));
        }
        let scale = 10_u64.pow(random.u32(3..=4));
        std::thread::sleep(Duration::from_micros(random.u64(..3 * scale)));
        terminal.signal(Signal::KILL).wait();

        if terminal.text().contains(&format!("Sum {next} is settled.")) {
            confirmed = next;
        }
        let solved = quiz::solved(&home);
        assert!(solved.iter().copied().eq(1..=solved.len()) && solved.len() >= confirmed, "{solved:?}, {confirmed}");
        confirmed = solved.len();
    }
    quiz::open(&home, &[]).wait_for("q quit").press("q").wait();
    let files = std::fs::read_dir(quiz::store(&home).folder()).unwrap().map(|file| file.unwrap().file_name());
    assert_eq!(files.filter(|name| name != ".lock").collect::<Vec<_>>(), ["progress.json"]);
}
