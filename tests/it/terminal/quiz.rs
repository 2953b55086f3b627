//! A small course for driving the real program, so that these tests outlive any change to the lessons.

use neurona::study::store::{Progress, Store};
use portable_pty::CommandBuilder;

use crate::support::{Home, Terminal};

/// Asks, for each number, what it makes with 1000.
pub fn lesson(id: &str, numbers: impl IntoIterator<Item = usize>) -> String {
    let step = |number: usize| {
        let question = format!("ask: 'Add 1000 to {number}.', explain: 'Sum {number} is settled.'");
        let answer = format!("answer: 1000 + {number}, hint: Try again.");
        format!("  - {{id: sum-{number}, text: A sum., question: {{{question}, number: {{{answer}}}}}}}\n")
    };
    format!("id: {id}\ntitle: Lesson {id}\nsteps:\n{}", numbers.into_iter().map(step).collect::<String>())
}

pub fn write_course(home: &Home, lessons: &[(&str, String)]) {
    let ids: Vec<_> = lessons.iter().map(|(id, _)| *id).collect();
    home.write("quiz/lessons/course.yaml", format!("format: 1\nid: quiz\ntitle: Quiz\nlessons: [{}]", ids.join(", ")));
    for (id, text) in lessons {
        home.write(&format!("quiz/lessons/{id}.yaml"), text);
    }
}

/// A home beside a course of two lessons: `sums` asks about 1 to 3, and `more` about 4 and 5.
pub fn home() -> Home {
    let home = Home::new();
    write_course(&home, &[("sums", lesson("sums", 1..=3)), ("more", lesson("more", 4..=5))]);
    home
}

pub fn command(home: &Home, program: &str, arguments: &[&str]) -> CommandBuilder {
    let mut command = home.terminal_command(program, arguments);
    command.env("NEURONA_COURSE", "quiz");
    command.env("NEURONA", Home::PROGRAM);
    command
}

pub fn open(home: &Home, arguments: &[&str]) -> Terminal {
    Terminal::open(command(home, Home::PROGRAM, arguments), 80, 24)
}

/// A shell script, in which the program is `$NEURONA`.
pub fn script(home: &Home, script: &str) -> Terminal {
    Terminal::open(command(home, "sh", &["-c", script]), 80, 24)
}

#[track_caller]
pub fn asked(terminal: &mut Terminal, number: usize) -> &mut Terminal {
    terminal.wait_for(&format!("Add 1000 to {number}."))
}

/// Answers the question on screen, and waits until that is confirmed.
#[track_caller]
pub fn answer(terminal: &mut Terminal, number: usize) -> &mut Terminal {
    asked(terminal, number).send(format!("{}\r", 1000 + number)).wait_for(&format!("Sum {number} is settled."))
}

pub fn store(home: &Home) -> Store {
    Store::open(&home.path(), "quiz").unwrap()
}

/// The saved progress, which must be whole.
#[track_caller]
pub fn progress(home: &Home) -> Progress {
    let (progress, problem) = store(home).progress();
    assert_eq!(problem, None);
    progress
}

/// The numbers whose sums are saved as solved.
#[track_caller]
pub fn solved(home: &Home) -> Vec<usize> {
    let steps = progress(home).lessons.into_values().flatten().filter(|(_, record)| record.solved);
    let mut numbers: Vec<_> = steps.map(|(id, _)| id.trim_start_matches("sum-").parse().unwrap()).collect();
    numbers.sort_unstable();
    numbers
}
