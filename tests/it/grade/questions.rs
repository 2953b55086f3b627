//! One model and one judge behind the questions of lessons and of exercises.

use neurona::base::files::{Source, yaml};
use neurona::course::{Question, Step, exercise, exercise::Exercise, expr::Scope};
use neurona::grade::{Answer, AnswerKey, Finding, judge};

fn in_a_lesson(question: &str) -> Question {
    yaml::from_str::<Step>(&format!("{{id: s, question: {question}}}")).unwrap().question.unwrap()
}

fn exercise_with(question: &str) -> Source {
    Source::new("exercise.yaml", format!("id: x\ntitle: X\nintro: X\nhypothesis: {{}}\nresults:\n  q: {question}\n"))
}

fn in_an_exercise(question: &str) -> Question {
    Exercise::load(&exercise_with(question), None, None).unwrap().results["q"].clone()
}

/// The credit and the findings, or `None` if the reply cannot be read.
fn judged(question: &Question, typed: &str) -> Option<(f64, Vec<Finding>)> {
    let scope = Scope::default();
    let slips = question.slips.iter().map(|slip| AnswerKey::evaluate(&slip.value, question, &scope).unwrap());
    let (answer, key) = (Answer::read(question, typed).ok()?, AnswerKey::of(question, &scope).unwrap());
    let assessment = judge(question, &answer, &key, &slips.collect::<Vec<_>>());
    Some((assessment.credit, assessment.findings))
}

#[test]
fn both_spellings_of_a_question_are_judged_alike() {
    let [right, also_right, wrong] = ["{text: A, right: true}", "{text: B, right: true}", "{text: C}"];
    let lesson = in_a_lesson(&format!("{{ask: Q, several: true, choices: [{right}, {also_right}, {wrong}]}}"));
    let choices = format!("{{'1': {right}, '2': {also_right}, '3': {wrong}}}");
    for question in [lesson, in_an_exercise(&format!("{{ask: Q, answer: choices, choices: {choices}}}"))] {
        assert_eq!(judged(&question, "2, 1"), Some((1.0, vec![Finding::RightChoice(0), Finding::RightChoice(1)])));
        assert_eq!(judged(&question, "1"), Some((0.5, vec![Finding::MissingChoice])));
        assert_eq!(judged(&question, "1 2 3"), Some((0.0, vec![Finding::WrongChoice(2)])));
        assert_eq!(judged(&question, "4"), None);
    }
    let lesson = in_a_lesson("{ask: Q, number: {answer: 0.256, decimals: 2, hint: H}}");
    for question in [lesson, in_an_exercise("{ask: Q, worked: 0.256}")] {
        assert_eq!(judged(&question, "0,26"), Some((1.0, vec![])));
        assert_eq!(judged(&question, "0.3"), Some((0.0, vec![Finding::TooFewDecimals])));
        assert_eq!(judged(&question, "0.25"), Some((0.0, vec![Finding::WrongNumber])));
    }
}

#[test]
fn a_slip_is_the_first_finding_and_never_spoils_a_right_answer() {
    let slips = "[{value: 0.26, feedback: A}, {value: 0.3, feedback: B}]";
    let question = in_a_lesson(&format!("{{ask: Q, number: {{answer: 0.256, decimals: 2, slips: {slips}, hint: H}}}}"));
    assert_eq!(judged(&question, "26 %"), Some((1.0, vec![])));
    assert_eq!(judged(&question, "0.3"), Some((0.0, vec![Finding::Slip(1), Finding::TooFewDecimals])));
}

#[test]
fn a_lessons_choices_go_by_their_digits_alone() {
    let question = in_a_lesson("{ask: Q, several: true, choices: [{text: 2, right: true}, {text: 8, right: true}]}");
    for typed in ["12", "1 2", "2,1", "1-2"] {
        assert_eq!(judged(&question, typed).unwrap().0, 1.0, "{typed}");
    }
    assert_eq!(judged(&question, "8"), None);
}

#[test]
fn y_is_yes_and_also_names_a_choice_in_a_packed_course() {
    assert_eq!(judged(&in_an_exercise("{ask: Q, answer: yes_no, worked: true}"), "y").unwrap().0, 1.0);
    let written = "{ask: Q, choices: {e: {text: A}, y: {text: B, right: true}, o: {text: C}, n: {text: D}}}";
    assert_eq!(judged(&in_an_exercise(written), "y").unwrap().0, 1.0);
    let packed = Source::new("exercise.yaml", exercise::strip(&exercise_with(written)).unwrap());
    let packed = Exercise::load(&packed, None, None).unwrap();
    for id in ["e", "y", "o", "n"] {
        assert_eq!(Answer::read(&packed.results["q"], id), Ok(Answer::Chosen(vec![id.to_owned()])));
    }
}
