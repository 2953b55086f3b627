//! Pasted text stays text, however it arrives and however long it is.

use crossterm::event::{Event as Input, KeyCode};
use neurona::ui::tui::{Event, Headless};
use proptest::prelude::*;

use super::{Student, forms::open};
use crate::support::Home;

const NOTE: &str = "hypothesis.reasoning";

fn at_the_note(student: &Student) -> Headless {
    let mut screen = open(student);
    screen.press("Enter 2 Enter 3 Enter");
    screen
}

fn paste_as_keys<'a>(screen: &'a mut Headless, text: &str) -> &'a mut Headless {
    let key = |character| match character {
        '\n' => KeyCode::Enter,
        '\t' => KeyCode::Tab,
        _ => KeyCode::Char(character),
    };
    screen.burst(text.chars().map(|character| Input::Key(key(character).into())))
}

fn note(student: &Student) -> String {
    student.files().read().unwrap().work.answers.get(NOTE).to_owned()
}

#[test]
fn lines_that_arrive_as_keys_are_one_note() {
    let student = Student::at("xor-identity");
    let mut screen = at_the_note(&student);
    paste_as_keys(&mut screen, "I think it is linear.\n\nA sum\tof sums is a sum.\n");
    assert_eq!(note(&student), "I think it is linear.\n\nA sum of sums is a sum.");
    assert!(screen.press("Enter").text().contains("Commit this hypothesis?"));
}

#[test]
fn a_note_and_its_enter_in_one_burst_go_on_but_do_not_commit() {
    let student = Student::at("xor-identity");
    let mut screen = at_the_note(&student);
    assert!(paste_as_keys(&mut screen, "Linear.\n\n").text().contains("nothing was confirmed"));
    assert!(screen.press("Enter").text().contains("[Experiments]"));
}

proptest! {
    #![proptest_config(ProptestConfig::with_cases(24))]
    #[test]
    fn no_prose_confirms_anything_on_any_page(prose in "\n?([srH]\n|[a-z]{1,6} |\n){1,12}sums\n", pages_back in 0..5_usize) {
        let student = Student::at("xor-identity");
        let mut screen = at_the_note(&student);
        screen.press("Because Enter").press(&"Left ".repeat(pages_back));
        paste_as_keys(&mut screen, &prose);
        let journal = student.files().read().unwrap().work.journal;
        prop_assert!(journal.attempts() == 0 && journal.before_solution().is_none());
        prop_assert!(!student.store.path("answers/xor-identity.old-1.yaml").exists());
    }
}

#[test]
fn every_front_end_says_when_a_note_passes_the_limit() {
    let (student, long) = (Student::at("xor-identity"), "word ".repeat(2400));
    let mut screen = at_the_note(&student);
    assert!(screen.send(Event::Paste(long.clone())).text().contains("at most 10000 characters"), "{}", screen.text());
    assert_eq!(note(&student), long[..9999]);

    let refusal = student.write(NOTE, &long).files().commit().unwrap_err().to_string();
    assert!(refusal.contains("at most 10000 characters") && note(&student) == long.trim(), "{refusal}");

    let home = Home::new();
    let heard = home.command(&["learn", "xor-identity", "--plain"]).write_stdin(format!("\nb\nc\n{long}\n")).output();
    assert!(String::from_utf8(heard.unwrap().stdout).unwrap().contains("at most 10000 characters"));
}
