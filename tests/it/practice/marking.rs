//! Following a student's own answers through.

use neurona::grade::{DrawnProblem, PartMark};

use super::{draw, sample};
use crate::support::Home;

fn second_part(first: Option<&str>, reply: &str) -> PartMark {
    draw(&sample(&Home::new()), "thirds", 0).mark(&[first.map(Into::into)], reply).unwrap().unwrap()
}

#[test]
fn a_slip_costs_once() {
    let carried = second_part(Some("21"), "2100; 4200");
    assert!(carried.judgement.right);
    assert_eq!(carried.followed_through.unwrap(), ["a = 100×21 = 2100"]);
    assert!(!second_part(Some("2.33"), "2100; 4200").judgement.right);
    assert!(!second_part(None, "2100; 4200").judgement.right);
}

#[test]
fn a_mended_answer_counts_too_whether_rounded_or_not() {
    for reply in ["233; 466", "233,3; 466,7"] {
        let mark = second_part(Some("21"), reply);
        assert!(mark.judgement.right && mark.followed_through.is_none(), "{reply}");
    }
}

#[test]
fn a_second_slip_is_recognised_on_the_students_own_number() {
    assert_eq!(second_part(Some("21"), "121; 221").judgement.feedback.unwrap(), "Those are sums.");
    assert_eq!(second_part(Some("21"), "2100; 5").judgement.assessment.credit, 0.5);
}

#[test]
fn one_number_that_is_only_too_short_does_not_excuse_a_wrong_one() {
    let home = Home::new();
    let problem = draw(&sample(&home), "thirds", 0);
    let mark = |reply| problem.mark(&[Some("2.334".into())], reply).unwrap();
    assert!(mark("233.4; 467").is_err());
    assert_eq!(mark("5; 467").unwrap().judgement.feedback.unwrap(), "Multiply.");
}

#[test]
fn the_next_part_quotes_the_students_number_and_not_the_answer() {
    let problem = draw(&sample(&Home::new()), "thirds", 0);
    assert_eq!(problem.question_after(&[Some("21".into())]).unwrap().ask, "Multiply 21 by 100 and by 200.");
}

#[test]
fn an_order_is_shuffled_and_the_step_that_comes_too_early_is_named() {
    let home = Home::new();
    let course = sample(&home);
    let reply = |problem: &DrawnProblem, words: [&str; 3]| {
        let steps = problem.question(0).unwrap().choices;
        words.map(|word| (1 + steps.iter().position(|step| step.text == word).unwrap()).to_string()).concat()
    };
    for problem in (0..20).map(|seed| draw(&course, "counting", seed)) {
        let mark = |reply: &str| problem.mark(&[], reply).unwrap().map(|mark| mark.judgement);
        assert!(mark(&reply(&problem, ["one", "two", "three"])).unwrap().right);
        assert_eq!(mark(&reply(&problem, ["one", "three", "two"])).unwrap().feedback.unwrap(), "Three is too early.");
        assert!(!mark("1 2 3").unwrap().right);
        assert!(["1 2", "1 1 2", "1 2 4", ""].iter().all(|unreadable| mark(unreadable).is_err()));
    }
}
