//! What a marked course does that a practice course does not.

use neurona::course::exercise::Stage;

use super::Student;
use crate::grade::grader;

fn marked() -> Student {
    Student::at("xor-identity").in_a_marked_course().named("student-17")
}

#[test]
fn it_asks_for_the_id_first_and_then_remembers_it() {
    let stranger = marked().named("");
    assert!(stranger.files().prepare().unwrap_err().to_string().contains("--student"));
    let student = stranger.named("student-17");
    student.complete();
    student.named("").loses(&[]);
}

#[test]
fn it_does_not_accept_the_first_variant_from_everyone() {
    let student = marked();
    let (grader, exercise) = (grader(&student.course), student.files().exercise);
    let anonymous = grader.solve(exercise, None).unwrap();
    assert_eq!(grader.mark(exercise, student.id(), &anonymous).unwrap().score, 0.0);
}

#[test]
fn the_first_confirmed_reason_is_the_one_scored_even_in_a_new_attempt() {
    let (student, practising) = (marked(), Student::at("xor-identity"));
    for student in [&student, &practising] {
        student.complete_but(&[("conclusion.reason", "a")]).loses(&[("conclusion.reason", 2.0)]);
        student.write("conclusion.reason", "c");
    }
    practising.loses(&[]);
    student.loses(&[("conclusion.reason", 2.0)]);
    student.files().reset().unwrap();
    student.complete().loses(&[("conclusion.reason", 2.0)]);
    assert!(student.feedback("conclusion.reason").contains("first confirmed"));
}

#[test]
fn a_reason_that_was_never_marked_is_not_confirmed() {
    let student = marked();
    student.write("conclusion.reason", "a").marks();
    student.complete_but(&[("conclusion.reason", "a, c")]).marks();
    student.write("conclusion.reason", "c").loses(&[]);
}

#[test]
fn nothing_entered_after_the_solution_earns_points() {
    let (student, practising) = (marked(), Student::at("xor-identity"));
    for student in [&student, &practising] {
        student.complete_but(&[("results.loss", "")]);
        assert!(student.files().solution().unwrap().contains("**0.693**"));
        assert!(student.write("results.loss", "0.693").marks().solution_seen);
    }
    practising.loses(&[]);
    student.loses(&[("results.loss", 1.0)]);
    student.files().reset().unwrap();
    student.complete().loses(&[("results.loss", 1.0)]);
}

#[test]
fn hints_come_in_stages_are_counted_and_cost_nothing() {
    let student = marked();
    let ask = || student.files().hint(None).unwrap();
    assert_eq!(
        [ask(), ask(), ask()].map(|hints| (hints.stage, hints.shown.len())),
        [1, 2, 2].map(|n| (Stage::Hypothesis, n))
    );
    student.complete().loses(&[]);
    assert_eq!(ask().stage, Stage::Conclusion);
    assert_eq!(student.marks().hints, 3);
}
