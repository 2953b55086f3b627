//! The real program on every kind of terminal, and on none.

use std::collections::BTreeSet;
use std::time::Duration;

use super::quiz;
use crate::support::{Home, Terminal, eventually};

const CHARTS: &str = "
id: charts
title: Año σ
runs: {net: {data: {kind: moons}, train: {epochs: 50}}}
steps:
  - {id: both, text: 'Is `ŷ = σ(z) ≥ ½`?', show: [{boundary: net}, {curves: net}], knobs: [net.data.noise]}
";

fn charts(variables: &[(&str, &str)], columns: u16, rows: u16) -> (Home, Terminal) {
    let home = Home::new();
    quiz::write_course(&home, &[("charts", CHARTS.into())]);
    let mut command = quiz::command(&home, Home::PROGRAM, &["learn", "charts"]);
    variables.iter().for_each(|(name, value)| command.env(name, value));
    let terminal = Terminal::open(command, columns, rows);
    (home, terminal)
}

/// Everything written from the start, through the charts and the help, to the end.
fn session(variables: &[(&str, &str)]) -> String {
    let (_home, mut terminal) = charts(variables, 100, 30);
    terminal.wait_for("Loss").press("?").wait_for("Ctrl-L").press("q").wait();
    String::from_utf8(terminal.received.clone()).unwrap()
}

/// Which ways of naming a colour the output uses.
fn colour_codes(output: &str) -> BTreeSet<&'static str> {
    let styles = output.split("\x1b[").filter_map(|code| code.split_once('m')).map(|(numbers, _)| numbers);
    let mut kinds = BTreeSet::new();
    for style in styles.filter(|numbers| numbers.chars().all(|c| c.is_ascii_digit() || c == ';')) {
        let mut numbers = style.split(';').filter_map(|number| number.parse::<u8>().ok());
        while let Some(number) = numbers.next() {
            kinds.extend(match number {
                38 | 48 if numbers.next() == Some(2) => numbers.nth(2).map(|_| "true"),
                38 | 48 => numbers.next().map(|_| "256"),
                30..=37 | 40..=47 | 90..=97 | 100..=107 => Some("16"),
                _ => None,
            });
        }
    }
    kinds
}

#[test]
fn no_terminal_is_sent_a_colour_that_it_lacks() {
    let cases: [(&[_], &[&str]); 6] = [
        (&[("COLORTERM", "truecolor")], &["true"]),
        (&[("SSH_CONNECTION", "a session, which drops COLORTERM")], &["256"]),
        (&[("TERM", "xterm")], &["16"]),
        (&[("TERM", "linux")], &["16"]),
        (&[("TERM", "vt100")], &[]),
        (&[("COLORTERM", "truecolor"), ("NO_COLOR", "1")], &[]),
    ];
    for (variables, kinds) in cases {
        assert_eq!(Vec::from_iter(colour_codes(&session(variables))), kinds, "{variables:?}");
    }
}

#[test]
fn no_terminal_is_sent_a_character_that_it_lacks() {
    let has_braille = |output: &str| output.chars().any(|glyph| ('\u{2800}'..='\u{28ff}').contains(&glyph));
    assert!(has_braille(&session(&[])));
    assert!(!has_braille(&session(&[("TERM", "linux")])));
    for variable in [("NEURONA_ASCII", "1"), ("LC_ALL", "C"), ("LANG", "en_GB.ISO-8859-1")] {
        assert!(session(&[variable]).is_ascii(), "{variable:?}");
    }
}

#[test]
fn the_terminal_is_never_asked_a_question() {
    let output = session(&[]);
    let finals = output.split("\x1b[").skip(1).filter_map(|code| code.chars().find(char::is_ascii_alphabetic));
    assert_eq!(finals.collect::<BTreeSet<_>>(), BTreeSet::from(['H', 'J', 'h', 'l', 'm']));
    assert_eq!(output.matches('\x1b').count(), output.matches("\x1b[").count());
}

#[test]
fn any_size_at_any_moment_is_drawn_or_asks_for_room() {
    // A terminal that reports no size is taken to be the usual one.
    let (_home, mut terminal) = charts(&[], 0, 0);
    terminal.wait_for("q quit").press("Tab");
    let mut random = fastrand::Rng::with_seed(8);
    for _ in 0..150 {
        terminal.resize(random.u16(..130), random.u16(..40)).press(["Left", "Right", "z", "?"][random.usize(..4)]);
        terminal.read(Duration::from_millis(5));
    }
    terminal.resize(59, 17).wait_for("This window is 59×17.").wait_for("at least 60×18");
    terminal.resize(60, 18).wait_for("q quit").resize(1, 1);
    assert!(terminal.press("q").wait().success() && terminal.is_restored());
}

#[test]
fn an_idle_screen_writes_nothing_and_never_wakes() {
    let (_home, mut terminal) = charts(&[], 80, 24);
    terminal.wait_for("Loss");
    eventually("a second passes with no output and no wake-up", || terminal.is_idle_for(Duration::from_secs(1)));
}

#[test]
fn without_a_terminal_it_says_what_to_use_instead() {
    let home = quiz::home();
    assert!(home.refusal(&["--course", "quiz"]).contains("neurona show"));
    for script in [r#""$NEURONA" < /dev/null"#, r#""$NEURONA" | cat"#, r#"TERM=dumb "$NEURONA""#] {
        let mut terminal = quiz::script(&home, script);
        terminal.wait();
        assert!(terminal.text().contains("neurona show") && !terminal.received.contains(&0x1b), "{script}");
    }
}

#[test]
fn a_reader_that_leaves_early_ends_the_program_quietly() {
    let home = Home::new();
    let long = format!("id: long\ntitle: Long\nsteps: [{{id: one, text: {}}}]", "Many words. ".repeat(8000));
    quiz::write_course(&home, &[("long", long)]);
    let mut terminal = quiz::script(&home, r#"("$NEURONA" show long; echo "status $?" >&2) | head -1 > first"#);
    terminal.wait();
    assert_eq!(terminal.text().trim(), "status 0");
}
