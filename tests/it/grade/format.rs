//! The exercise format: its reference, its errors, its snapshots and the students' copy.

use neurona::base::files::Source;
use neurona::course::{Course, exercise::Exercise, exercise::strip};
use neurona::grade::CheckStatus;

use super::{COURSE, exercise, grader, unsettled};

fn load(text: &str) -> neurona::Result<Exercise> {
    Exercise::load(&Source::new("exercise.yaml", text), None, None)
}

fn packed(exercise: &Exercise) -> Exercise {
    load(&strip(&exercise.source).unwrap()).unwrap()
}

/// Each example in the reference is an exercise, followed by its solution.
#[test]
fn the_examples_in_the_reference_can_be_solved() {
    let page = include_str!("../../../docs/exercises.md").replace("\r\n", "\n");
    let blocks: Vec<_> = page.split("```yaml\n").skip(1).filter_map(|rest| rest.split("```").next()).collect();
    assert_eq!(blocks.len(), 4);
    for pair in blocks.chunks(2) {
        let (source, solution) = (Source::new("exercise.yaml", pair[0]), Source::new("solution.yaml", pair[1]));
        let exercise = Exercise::load(&source, Some(solution), None).unwrap();
        for variant in exercise.variants.all() {
            let (student, work) = grader(&COURSE).solve_variant(&exercise, variant).unwrap();
            let marks = grader(&COURSE).mark(&exercise, Some(&student), &work).unwrap();
            assert_eq!(marks.score, marks.max_score, "{} {:?}", exercise.id, unsettled(&marks));
        }
    }
}

#[test]
fn the_reference_names_every_key() {
    let page = include_str!("../../../docs/exercises.md");
    let schema = serde_json::json!(schemars::schema_for!(Exercise));
    let parts = ["Question", "ExperimentPlan", "RunPlan", "Budget", "OpenTest", "Rule", "Variants", "Points"];
    for part in parts.map(|name| &schema["$defs"][name]).into_iter().chain([&schema]) {
        for key in part["properties"].as_object().unwrap().keys() {
            assert!(page.contains(&format!("`{key}`")), "{key}");
        }
    }
}

#[test]
fn an_authors_mistake_is_named_at_its_line() {
    let cases = [
        ("results:\n  x: {ask: X, points: 2}", "Points need a key"),
        ("results:\n  x: {ask: X, measured: 1, worked: 1}", "more than one key"),
        ("results:\n  x: {ask: X, outcome: 1}", "Only a prediction"),
        ("results:\n  x: {ask: X, measured: 1, after_test: true}", "`open_test`"),
        ("results:\n  notes: {ask: X}", "already has a meaning"),
        ("method:\n  x: {title: X}", "exactly one of"),
        ("method:\n  x: {title: X, equal: [train.epochs], runs: [a]}", "Nothing called `a`"),
        ("experiments:\n  runs: {a: {like: a}}", "Nothing called `a`"),
        ("variants:\n  vary: [data.seed]", "written in `base`"),
        ("variants:\n  count: 0", "from 1 to"),
    ];
    for (text, words) in cases {
        let problem = load(&format!("id: x\ntitle: X\nintro: X\nhypothesis: {{}}\n{text}\n")).unwrap_err();
        assert!(problem.to_string().contains(words) && problem.line == Some(6), "{problem}");
    }
}

#[test]
fn a_snapshot_that_disagrees_with_the_replay_costs_the_student_nothing() {
    let good = exercise("xor-identity");
    let stale = good.snapshot.clone().unwrap().unwrap().to_string().replace("loss = 0.693", "loss = 0.700");
    let faulty = Exercise::load(&good.source, None, Some(Source::new("expected.snap", stale))).unwrap();
    let mut work = grader(&COURSE).solve(good, None).unwrap();
    for typed in ["0.693", "0.700"] {
        work.answers.set("results.loss", typed);
        let marks = grader(&COURSE).mark(&faulty, None, &work).unwrap();
        assert_eq!(marks.score, marks.max_score);
        assert!(marks.check("results.loss").unwrap().feedback[0].contains("the course's fault"));
    }
}

#[test]
fn the_students_copy_has_no_key_and_no_comment() {
    for exercise in &COURSE.exercises {
        let text = strip(&exercise.source).unwrap();
        for secret in ["outcome:", "worked:", "right:", "snapshot:", "# "] {
            assert!(!text.contains(secret), "{secret} in {}", exercise.id);
        }
        let copy = packed(exercise);
        let mut choices =
            copy.fields().into_iter().filter_map(|field| field.question()).flat_map(|one| one.choices.values());
        assert!(choices.all(|choice| choice.right.is_none() && choice.feedback.is_none()));
        assert_eq!(copy.max_score(), exercise.max_score());
    }
}

#[test]
fn the_students_copy_marks_method_and_runs_and_says_the_same_of_any_reason() {
    let (full, copy) = (exercise("loss-race"), packed(exercise("loss-race")));
    let course = Course { exercises: vec![copy.clone()], ..Course::clone(&COURSE) };
    let mut work = grader(&COURSE).solve(full, None).unwrap();
    let right = grader(&course).mark(&copy, None, &work).unwrap();
    let later: Vec<_> =
        right.checks.iter().filter(|check| check.status == CheckStatus::Later).map(|check| &check.id).collect();
    assert_eq!(later.len(), 6, "{later:?}");
    assert!(right.is_complete());
    assert_eq!((right.score, right.marked_later, right.max_score), (6.0, 7.0, 13.0));

    for (path, typed) in [("conclusion.reason", "b"), ("conclusion.verdict", "refuted"), ("results.slopes", "1; 2")] {
        work.answers.set(path, typed);
    }
    assert_eq!(grader(&course).mark(&copy, None, &work).unwrap(), right);
    work.answers.set("results.steps", "1; 2");
    assert_eq!(unsettled(&grader(&course).mark(&copy, None, &work).unwrap()), ["results.steps"]);
}
