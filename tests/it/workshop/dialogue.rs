//! Exercises line by line, as a hosted student with a screen reader and no shell takes them.

use neurona::course::exercise::Exercise;
use neurona::grade::{Answers, Submission};
use neurona::study::exercise::{self, ExercisePage, Pages};

use crate::grade::{COURSE, exercise, grader};
use crate::support::Home;

const STUDENT: &str = "student-17";

/// What the program says to some lines, on one connection.
fn session(home: &Home, options: &[&str], lines: impl AsRef<[u8]>) -> String {
    let forced = ["--hosted", "--student", STUDENT, "--inbox", "inbox", "learn", "--plain"];
    let mut command = home.command(&[&forced, options].concat());
    let output = command.write_stdin(lines.as_ref()).assert().success().stderr("").get_output().stdout.clone();
    String::from_utf8(output).unwrap()
}

/// The lines that take an exercise from its first page to its marks, with the model answers but for some changes.
fn solving(exercise: &Exercise, changes: &[(&str, &str)]) -> String {
    let mut answers = grader(&COURSE).solve(exercise, Some(STUDENT)).unwrap().answers;
    changes.iter().for_each(|(path, typed)| answers.set(*path, typed));
    typing(exercise, &answers)
}

/// The lines that take an exercise from its first page to its marks with these answers.
pub(super) fn typing(exercise: &Exercise, answers: &Answers) -> String {
    let lines = |page: &ExercisePage| match page {
        ExercisePage::Question(_, path) => answers.get(path).replace('\n', " ") + "\n",
        ExercisePage::Commit | ExercisePage::OpenTest => "\nyes\n".to_owned(),
        ExercisePage::Design => {
            let settings = exercise::settings(exercise).zip(1..).filter(|((path, ..), _)| answers.has(path));
            settings.map(|((path, ..), number)| format!("{number} {}\n", answers.get(&path))).collect::<String>() + "\n"
        }
        ExercisePage::Intro | ExercisePage::Outputs => "\n".to_owned(),
        ExercisePage::Marks => String::new(),
    };
    Pages::of(exercise).iter().map(lines).collect()
}

#[track_caller]
fn says(heard: &str, phrases: &[&str]) {
    phrases
        .iter()
        .fold(heard, |rest, phrase| rest.split_once(phrase).unwrap_or_else(|| panic!("no {phrase:?} in:\n{rest}")).1);
}

#[test]
fn every_exercise_is_reached_from_the_map_solved_and_handed_in() {
    let home = Home::new();
    let numbered = COURSE.exercises.iter().zip(COURSE.lessons.len() + 1..);
    let lines: String = numbered.map(|(exercise, number)| format!("{number}\n{}\n", solving(exercise, &[]))).collect();
    let heard = session(&home, &[], format!("m\n{lines}h\nyes\nq\n"));
    says(&heard, &["Your work is handed in", "Everything is answered"]);
    assert!(!heard.contains(['\x1b', '─']) && !heard.contains(home.folder().to_str().unwrap()));

    let submission = Submission::read(&home.folder().join("inbox/neurona-student-17.json")).unwrap();
    let graded = grader(&COURSE).grade(&submission).unwrap();
    assert_eq!(graded.score, graded.max_score);
}

#[test]
fn an_exercise_in_spanish() {
    let lines =
        solving(exercise("moons-noise"), &[("hypothesis.reasoning", "Se solapan."), ("conclusion.notes", "Nada.")]);
    insta::assert_snapshot!(session(&Home::new(), &["moons-noise", "--lang", "es"], lines.replace("yes\n", "sí\n")));
}

#[test]
fn a_dropped_connection_resumes_at_the_first_blank_and_a_note_keeps_its_accents() {
    let home = Home::new();
    session(&home, &["xor-identity"], "\nb\n");
    says(
        &session(&home, &[], b"c\n*a\xf1o* de pr\xe1ctica\n/b\nq\n"),
        &["Page 3 of", "Your answer: *año* de práctica"],
    );
    says(&session(&home, &[], ""), &["Page 5 of", "Your answer: *año* de práctica", "Enter to commit"]);
}

#[test]
fn nothing_is_committed_without_a_yes_and_a_refusal_leads_to_its_question() {
    let heard = session(&Home::new(), &["xor-identity"], "\nzz\n\n\n\n\n\n\nyes\n");
    says(&heard, &["not one of the choices", "Page 5 of", "Nothing was done.", "Page 2 of", "Answer this before you"]);
}

#[test]
fn the_marks_lead_to_what_needs_mending_and_back() {
    let lines = solving(exercise("xor-identity"), &[("results.probabilities", "0.5; 0.99; 0.5; 0.5")]);
    let heard = session(&Home::new(), &["xor-identity"], lines + "\n/c\n0,5; 0,5; 0,5; 0,5\n");
    says(
        &heard,
        &["8.5 of 9", "Partly right, 1.5 of 2", "Results.", "Look again at p(0, 1) = 0.99.", "Chart:", ": 9 of 9"],
    );
}

#[test]
fn hints_the_solution_a_new_attempt_and_the_language_are_a_line_away() {
    let home = Home::new();
    let heard = session(&home, &["xor-identity"], "/i\n/i\n/s\nyes\n/r\nyes\n/m\nl\n");
    says(&heard, &["hint 1 of 2", "hint 2 of 2", "0.693", "new answer file", "Exercise: XOR", "Ejercicio: XOR"]);
    says(&session(&home, &[], ""), &["Lección"]);
}

#[test]
fn a_marked_course_waits_for_a_line_before_it_confirms_the_reasons() {
    let home = Home::new();
    home.run(&["course", "new", "marked", "--built-in"]);
    let manifest = std::fs::read_to_string(home.folder().join("marked/lessons/course.yaml")).unwrap();
    home.write("marked/lessons/course.yaml", manifest.replace("mode: practice", "") + "\nmode: marked\n");
    let lines = solving(exercise("xor-identity"), &[("conclusion.reason", "a")]) + "/b\n/b\nc\n\n\n";
    let heard = session(&home, &["xor-identity", "--course", "marked"], lines);
    says(&heard, &["confirms the reasons", "confirms the reasons", ": 9 of 9"]);
}

#[test]
fn answers_that_cannot_be_read_leave_a_way_out() {
    let home = Home::new();
    home.write("home/courses/neurona/answers/xor-identity.yaml", "results:\n  renamed: 1\n");
    let heard = session(&home, &["xor-identity"], "\n/r\nyes\n");
    says(&heard, &["`renamed`", "cannot be read", "new answer file", "Page 1 of"]);
    assert!(!heard.contains(".yaml"), "{heard}");
}
