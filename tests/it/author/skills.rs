//! Writing, checking and handing out skills.

use super::Draft;
use crate::support::Home;

const FILE: &str = "skills/mean.yaml";

/// A course with the skill of the reference.
fn draft() -> Draft {
    let skill = include_str!("../../../docs/skills.md").split("```yaml\n").nth(2).unwrap().split("```").next().unwrap();
    let draft = Draft::lesson("en", "steps: [{id: s, text: Means.}]");
    draft.edit("lessons/course.yaml", "lessons: [a]", "lessons: [a]\nskills: {a: [mean]}").write(FILE, skill);
    draft
}

#[test]
fn the_skill_in_the_reference_passes_lint_on_a_thousand_seeds() {
    assert!(draft().home.run(&["course", "lint", "c"]).contains("Skills: 1, seeds: 1000.\nNo problems."));
}

#[test]
fn a_condition_keeps_a_part_from_dividing_by_zero() {
    let draft = draft();
    draft.edit(FILE, "value: sum(x)", "value: '90 / (x[0] - 1)'").finds(&[("90 /", "cannot be worked out")]);
    draft.edit(FILE, "require: [", "require: ['x[0] > 1', ").finds(&[]);
}

#[test]
fn lint_points_at_each_kind_of_fault() {
    let faults = [
        ("÷ 3 ≈", "÷ 3 =", "÷ 3 =", "before a rounded number"),
        ("{{ x[2] }}) ÷ 3", "{{ x[2] }}) ÷ 2", "÷ 2", "comes to"),
        ("value: sum(x)", "value: mean(x)", "value: mean(x)", "too close to the answer"),
        ("max(x) - min(x) > 2", "max(x) > 99", "max(x) > 99", "this condition failed"),
        ("x[0] - centre", "x[0] - center", "center", "centre"),
        ("count: 3", "count: 30", "count: 30", "from 1 to 9 values"),
        ("id: gap", "id: x", "id: x", "in use already"),
    ];
    for (old, new, excerpt, words) in faults {
        draft().edit(FILE, old, new).finds(&[(excerpt, words)]);
    }
    draft().edit("lessons/course.yaml", "{a: [mean]}", "{b: [mean]}").finds(&[("skills:", "no lesson called `b`")]);
    draft().edit("lessons/course.yaml", "[mean]", "[]").finds(&[("", "does not list `mean`")]);
    assert!(draft().edit("lessons/course.yaml", "[mean]", "[../mean]").problems()[0].cause.contains("skill's id"));
}

#[test]
fn lint_finds_choices_that_give_themselves_away() {
    let with = |choices: &str| {
        let draft = draft();
        draft.write(FILE, format!("id: mean\ntitle: M\nparts:\n  - {{id: p, ask: Which?, choices: [{choices}]}}"));
        draft
    };
    let wrong = "{text: This, feedback: No.}";
    with(&format!("{wrong}, {{text: That, right: true}}")).finds(&[("id: p", "the same answer on every seed")]);
    let draft = with(&format!("{wrong}, {{text: Longer, right: true}}, {{text: Longest, right: true}}"));
    draft.edit(FILE, "choices:", "offer: 2, choices:").finds(&[("choices", "right 100% of the time")]);
}

#[test]
fn copies_of_a_course_keep_its_skills() {
    let sheet =
        |home: &Home, course, skill| home.run(&["--course", course, "practice", skill, "--print", "2", "--seed", "1"]);
    let draft = draft();
    draft.home.run(&["course", "pack", "c", "handout"]);
    assert_eq!(sheet(&draft.home, "handout", "mean"), sheet(&draft.home, "c", "mean"));

    draft.home.run(&["course", "new", "copy", "--built-in"]);
    let built_in = draft.home.run(&["practice", "sgd-step", "--print", "2", "--seed", "1"]);
    assert_eq!(sheet(&draft.home, "copy", "sgd-step"), built_in);
}
