//! One scenario through the forms, line mode and the shell, which must leave the same files.

use std::fs;

use neurona::course::exercise::Stage;
use neurona::grade::{Answers, JournalEvent};
use neurona::study::store::{Progress, Store};

use super::forms::{Walk, open};
use super::{Student, dialogue::typing};
use crate::support::Home;

const EXERCISE: &str = "moons-noise";
const NOISE: &str = "experiments.noisy.data.noise";

fn student_in(home: &Home) -> Student {
    let mut student = Student::at(EXERCISE);
    student.session.store = Store::open(&home.path(), &student.course.id).unwrap();
    student
}

/// Everything but the times, and the place at which the student left.
fn on_disk(home: &Home) -> (String, Vec<JournalEvent>, Progress, usize) {
    let student = student_in(home);
    let events = student.files().read().unwrap().work.journal.events().cloned().collect();
    let answer_files = fs::read_dir(student.store.path("answers")).unwrap().count();
    let progress = Progress { place: None, ..student.store.progress().0 };
    (fs::read_to_string(student.files().path()).unwrap(), events, progress, answer_files)
}

fn by_lines(home: &Home, lines: &str) {
    home.command(&["learn", EXERCISE, "--plain"]).write_stdin(lines).assert().success();
}

fn by_command(home: &Home, command: &str, reply: &str) -> bool {
    home.command(&["workshop", command, EXERCISE]).write_stdin(reply).output().unwrap().status.success()
}

/// As an editor would.
fn edit(home: &Home, answers: &Answers) {
    student_in(home).files().save(answers.iter()).unwrap();
}

#[test]
fn the_three_front_ends_leave_the_same_files() {
    let [forms, lines, shell] = [Home::new(), Home::new(), Home::new()];
    let agree = |after: &str| {
        assert_eq!(on_disk(&forms), on_disk(&lines), "line mode, after {after}");
        assert_eq!(on_disk(&forms), on_disk(&shell), "the shell, after {after}");
        on_disk(&forms)
    };

    let student = student_in(&forms);
    let mut screen = Walk::through(&student).screen;
    let answers = student.files().read().unwrap().work.answers;
    by_lines(&lines, &typing(student.files().exercise, &answers));
    edit(&shell, &answers);
    assert!(["commit", "run", "open-test"].iter().all(|command| by_command(&shell, command, "")));
    shell.run(&["check", EXERCISE]);
    let finished = agree("finishing");
    assert!(finished.2.exercises[EXERCISE].is_full());

    // The noise changes after the test was opened, and the student is asked before that spends it.
    while !screen.text().contains("Your method is marked on") {
        screen.press("Left");
    }
    screen.press("Tab");
    let back_to_the_settings = "/b\n".repeat(student.files().exercise.questions(Stage::Results).count() + 6);
    for (key, reply, header) in [("Esc", "no", "test: opened"), ("Enter", "yes", "test: spent")] {
        let asking = screen.press("Down Down Down 0.45 Enter").text();
        assert!(asking.contains("Run this after opening") && asking.contains("test: opened"), "{asking}");
        assert!(screen.press(key).text().contains(header), "{}", screen.text());
        by_lines(&lines, &format!("{back_to_the_settings}4 0.45\n\n{reply}\n"));
        edit(&shell, &Answers::from_iter([(NOISE, "0.45")]));
        assert!(!by_command(&shell, "run", ""), "nobody was there to agree");
        assert_eq!(by_command(&shell, "run", reply), reply == "yes");
        assert_eq!(agree(reply) == finished, reply == "no");
    }

    let mut screen = open(&student);
    for (key, line, command) in [("s", "/s", "solution"), ("r", "/r", "reset")] {
        for (answer, reply) in [("Esc", "no"), ("Enter", "yes")] {
            let before = on_disk(&forms).1.len();
            screen.press(key).press(answer).press(if key == "s" && reply == "yes" { "Esc" } else { "" });
            by_lines(&lines, &format!("{line}\n{reply}\n"));
            by_command(&shell, command, reply);
            assert_eq!(agree(command).1.len() - before, usize::from(reply == "yes"));
        }
    }
}

#[test]
fn two_connections_that_write_in_one_note_both_keep_their_text() {
    let student = Student::at("xor-identity");
    student.write("hypothesis.reasoning", "Shared start.");
    let [mut first, mut second] = [(); 2].map(|()| {
        let mut context = super::forms::context(&student);
        context.hosted = true;
        let screen = neurona::ui::tui::screens::ExerciseScreen::at(student.files().exercise, "hypothesis.reasoning");
        neurona::ui::tui::Headless::new(context, Box::new(screen))
    });
    for (ours, theirs) in [(" One", " Two"), (" goes on", " does too"), (".", "!")] {
        first.type_text(ours);
        second.type_text(theirs);
    }
    let note = student.files().read().unwrap().work.answers.get("hypothesis.reasoning").to_owned();
    assert_eq!(note, "Shared start. One goes on.\nShared start. Two does too!");
    assert!(first.press("Enter").text().contains("Two does too!"));
}
