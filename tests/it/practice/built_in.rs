//! The skills that come with the program.

use std::collections::BTreeSet;

use neurona::base::i18n::{Language, in_language};
use neurona::course::{Course, CourseSource};
use neurona::grade::{DrawnProblem, Reply, ResolvedQuestion};

use super::draw;

fn course() -> Course {
    Course::load(CourseSource::BuiltIn).unwrap()
}

fn solutions(problem: &DrawnProblem) -> Vec<Reply> {
    (0..problem.part_count()).map(|part| Some(problem.question(part).unwrap().solution())).collect()
}

/// Each known mistake that can be made on a part: a reply, and the feedback that it should get.
fn mistakes(asked: &ResolvedQuestion) -> Vec<(String, String)> {
    let mut mistakes: Vec<_> = asked.slips().map(|(reply, feedback)| (reply, feedback.to_owned())).collect();
    for (number, choice) in (1_usize..).map(|number| number.to_string()).zip(&asked.choices) {
        let mut reply = vec![number.clone()];
        if asked.is_order() {
            reply.extend(asked.solution().split(' ').filter(|other| *other != number).map(str::to_owned));
        }
        if !choice.right && reply.join(" ") != asked.solution() {
            mistakes.push((reply.join(" "), choice.feedback.clone().unwrap()));
        }
    }
    mistakes
}

#[test]
fn each_known_slip_of_each_skill_gets_its_own_feedback() {
    let course = course();
    assert!(course.skills.len() >= 20);
    for listed in &course.skills {
        let skill = course.skill(&listed.id).unwrap();
        let mut unmet: BTreeSet<_> = (skill.parts.iter().enumerate())
            .flat_map(|(part, written)| (0..written.question().slips.len()).map(move |slip| (part, slip)))
            .collect();
        for seed in 0..if skill.runs.is_empty() { 60 } else { 10 } {
            let problem = draw(&course, &listed.id, seed);
            let right = solutions(&problem);
            for part in 0..problem.part_count() {
                let mark = |reply: &str| problem.mark(&right[..part], reply).unwrap().unwrap().judgement;
                assert!(mark(right[part].as_ref().unwrap()).right, "{} on seed {seed}", listed.id);
                for (reply, feedback) in mistakes(&problem.question(part).unwrap()) {
                    let judgement = mark(&reply);
                    assert_eq!(
                        (judgement.right, judgement.feedback.as_ref()),
                        (false, Some(&feedback)),
                        "{} on seed {seed}",
                        listed.id
                    );
                    let slips = skill.parts[part].question().slips;
                    // A template is known by the text after its last tag.
                    let is_told = |slip: usize| {
                        let written = slips[slip].feedback.get();
                        written.contains(&feedback)
                            || (written.contains("{{") && feedback.ends_with(written.rsplit("}}").next().unwrap()))
                    };
                    unmet.retain(|&(other, slip)| other != part || !is_told(slip));
                }
            }
        }
        assert!(unmet.is_empty(), "{} never meets the slips {unmet:?}", listed.id);
    }
}

#[test]
fn a_seed_gives_the_same_problem_in_both_languages_and_seeds_differ() {
    let course = course();
    for listed in &course.skills {
        let [english, spanish] = Language::ALL.map(|language| in_language(language, || draw(&course, &listed.id, 3)));
        assert!(english.is_same(&spanish), "{}", listed.id);
        assert!((4..8).any(|seed| !english.is_same(&draw(&course, &listed.id, seed))), "{}", listed.id);
    }
}

#[test]
fn a_wrong_diagnosis_costs_once() {
    let problem = draw(&course(), "read-curves", 1);
    let right = solutions(&problem);
    let diagnoses = (1..=4).map(|number| Some(number.to_string()));
    let remedies = diagnoses.map(|diagnosis| {
        let mark =
            |number: &usize| problem.mark(std::slice::from_ref(&diagnosis), &number.to_string()).unwrap().unwrap();
        let followed: Vec<_> = (1..=5).filter(|number| mark(number).followed_through.is_some()).collect();
        assert_eq!(followed.len(), usize::from(diagnosis != right[0]));
        followed
    });
    assert_eq!(BTreeSet::from_iter(remedies.flatten()).len(), 3);
}

#[test]
fn the_right_choices_may_be_in_any_place_and_of_any_number() {
    let course = course();
    let answers =
        |skill| BTreeSet::from_iter((0..200).map(|seed| draw(&course, skill, seed).question(0).unwrap().solution()));
    assert_eq!(answers("choose-output"), BTreeSet::from(["1", "2", "3", "4"].map(String::from)));
    // Every way to tick four boxes but none and all.
    assert_eq!(answers("spot-leak").len(), 14);
}
