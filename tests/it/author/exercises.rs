//! Each thing that lint finds in an exercise, and change its snapshot.

use std::fs;

use super::Draft;

const EXERCISE: &str = "exercises/e/exercise.yaml";
const SOLUTION: &str = "exercises/e/solution.yaml";
const SNAPSHOT: &str = "exercises/e/expected.snap";

fn doubling() -> Draft {
    let keys = "intro: Double {{ n }}.\nvariants: {count: 3, pick: {n: [1, 2, 3]}}\n\
                hypothesis:\n  big: {ask: Is it above 3?, answer: yes_no, outcome: 2 * n > 3}\n\
                results:\n  twice: {ask: What is it?, answer: integer, worked: 2 * n}\n\
                conclusion:\n  why:\n    ask: Why?\n    choices:\n      a: {text: Sum, right: true}\n      b: {text: Luck, feedback: No.}";
    Draft::exercise(keys, "hypothesis:\n  big: 'yes'\nresults:\n  twice: n + n\n")
}

#[test]
fn a_sound_exercise_has_no_problems() {
    doubling().finds(&[]);
}

#[test]
fn the_variants_on_which_the_solution_fails_are_named() {
    doubling().edit(SOLUTION, "n + n", "n * n").finds(&[("n * n", "variants 1, 3.")]);
    doubling().edit(EXERCISE, "outcome: 2 * n > 3", "outcome: 2 * n > 3, points: 1").finds(&[("big", "earns 0 of 1")]);
    doubling().edit(EXERCISE, "Double {{ n }}", "Double {{ 6 // (n - 2) }}").finds(&[("intro", "variant 2.")]);
}

#[test]
fn a_broken_key_or_text_is_placed_in_the_exercise() {
    doubling().edit(EXERCISE, "worked: 2 * n", "worked: 2 * m").finds(&[("2 * m", "`m` has no value")]);
    doubling().edit(EXERCISE, "feedback: No.", "feedback: '{{ m }}'").finds(&[("Luck", "`m` has no value")]);
    doubling().edit(EXERCISE, ", feedback: No.", "").finds(&[("Luck", "no feedback")]);
    doubling().edit(EXERCISE, "intro:", "after: nowhere\nintro:").finds(&[("after", "no lesson called")]);
    doubling()
        .edit(EXERCISE, "intro:", "intor:")
        .edit(EXERCISE, "count", "cont")
        .finds(&[("intor", "`intro`?"), ("cont", "`count`?")]);
}

#[test]
fn a_solution_must_exist_and_commit_to_a_hypothesis() {
    let draft = doubling();
    draft.write(SOLUTION, "results: {}");
    assert!(draft.problems().iter().any(|problem| problem.one_line().contains("hypothesis.big")));
    fs::remove_file(draft.path(SOLUTION)).unwrap();
    draft.finds(&[("", "no solution.yaml")]);
}

#[test]
fn texts_are_wanted_whole_and_in_every_language() {
    doubling().edit(EXERCISE, "Double", &"word ".repeat(500)).finds(&[("intro", "too long")]);
    let problems = doubling()
        .edit("lessons/course.yaml", "[en]", "[en, es]")
        .edit(EXERCISE, "ask: Why?", "ask: {en: Why?}")
        .problems();
    assert!(problems.iter().any(|problem| problem.cause.contains("missing in `es`")), "{problems:?}");
}

#[test]
fn the_runs_views_may_not_need_the_test() {
    let draft = Draft::template();
    let exercise = "exercises/more-units/exercise.yaml";
    draft.edit(exercise, "count: 32", "count: 1").edit(exercise, "{{ row.validation.loss", "{{ row.test.loss");
    draft.home.run(&["course", "bless", "c"]);
    draft.finds(&[("row.test.loss", "sealed")]);
}

#[test]
fn blessing_shows_the_diff_and_mends_a_missing_stale_or_damaged_snapshot() {
    let draft = doubling();
    let bless = || draft.home.run(&["course", "bless", "c"]);
    draft.edit(EXERCISE, "worked: 2 * n", "worked: 2 * n, snapshot: true").finds(&[("", "no expected.snap")]);
    assert!(bless().contains("+twice = 6"));
    draft.finds(&[]);
    assert_eq!(bless(), "Every snapshot is up to date.\n");

    draft.edit(EXERCISE, "[1, 2, 3]", "[1, 2, 5]").finds(&[("twice = 6", "course bless")]);
    assert!(bless().contains("-twice = 6\n+twice = 10\n"));
    draft.write(SNAPSHOT, "<<<<<<< HEAD").finds(&[("<<<", "")]);
    bless();
    draft.finds(&[]);

    draft.edit(EXERCISE, ", snapshot: true", "");
    bless();
    assert!(!draft.path(SNAPSHOT).exists());
}
