//! The built-in exercises, on every variant.

use std::collections::HashSet;

use neurona::grade::{CheckStatus, StudentWork};

use super::{COURSE, exercise, grader, unsettled};

/// On each variant the solution earns everything and a blank nothing. Returns how many sets of results differ.
fn prove(id: &str) -> usize {
    let (grader, exercise) = (grader(&COURSE), exercise(id));
    let mut results = HashSet::new();
    assert!(exercise.variants.count >= 32);
    for variant in exercise.variants.all() {
        let (student, work) =
            grader.solve_variant(exercise, variant).unwrap_or_else(|problem| panic!("{variant}: {problem}"));
        let marks = grader.mark(exercise, Some(&student), &work).unwrap();
        assert_eq!(
            (marks.variant, marks.score),
            (variant, marks.max_score),
            "{:?} in {:#?}",
            unsettled(&marks),
            work.answers
        );
        assert!(marks.unanswered.is_empty() && marks.notices.is_empty(), "{marks:#?}");
        assert_eq!(grader.mark(exercise, Some(&student), &StudentWork::default()).unwrap().score, 0.0);
        results.insert(work.answers.under("results").map(|(_, text)| text.to_owned()).collect::<Vec<_>>());
    }
    let stored = exercise.snapshot.clone().map(Result::unwrap);
    assert_eq!(grader.snapshot(exercise).unwrap(), stored, "the snapshot is stale");
    results.len()
}

macro_rules! proofs {
    ($($test:ident: $id:literal),*) => {$(
        #[test]
        fn $test() {
            let different = prove($id);
            assert!(different >= 28, "copied numbers would often pass: only {different} sets of results");
        }
    )*};
}

proofs!(
    gate_by_hand: "gate-by-hand",
    xor_identity: "xor-identity",
    loss_race: "loss-race",
    output_layer: "output-layer",
    moons_noise: "moons-noise",
    three_seeds: "three-seeds",
    weakest_digit: "weakest-digit",
    input_contract: "input-contract"
);

/// These come from PyTorch, with the lessons' seeds.
#[test]
fn the_first_variants_give_the_published_figures() {
    let solved = |id| grader(&COURSE).solve(exercise(id), None).unwrap().answers;
    assert_eq!(solved("loss-race").get("results.steps"), "426; 14");
    let digit = solved("weakest-digit");
    assert_eq!(digit.get("results.weakest"), "8");
    assert!(digit.get("results.recall").starts_with("0.861;"));
    let contract = solved("input-contract");
    assert_eq!(contract.get("results.accuracy"), "0.956; 0.956");
    assert_eq!((contract.get("results.changed"), contract.get("results.moved")), ("12", "0.00; 3.38"));
}

#[test]
fn any_of_the_tied_weakest_digits_is_right() {
    let (grader, exercise) = (grader(&COURSE), exercise("weakest-digit"));
    let accepted = |variant| {
        let (student, mut work) = grader.solve_variant(exercise, variant).unwrap();
        let is_right = |digit: &i32| {
            work.answers.set("results.weakest", &digit.to_string());
            grader.mark(exercise, Some(&student), &work).unwrap().check("results.weakest").unwrap().status
                == CheckStatus::Right
        };
        (-2..12).filter(is_right).count()
    };
    assert_eq!(accepted(1), 1);
    assert!(exercise.variants.all().any(|variant| accepted(variant) > 1));
}

#[test]
fn every_wrong_reason_has_feedback_of_its_own() {
    for exercise in &COURSE.exercises {
        let reasons: Vec<_> = exercise.conclusion.values().filter(|question| question.is_reason()).collect();
        assert!(!reasons.is_empty(), "{}", exercise.id);
        let mut choices = reasons.iter().flat_map(|question| question.choices.values());
        assert!(choices.all(|choice| choice.right.is_some() || choice.feedback.is_some()), "{}", exercise.id);
    }
}

/// Journals are checked against the assignment, so a release that changed it would void them.
#[test]
fn students_are_spread_over_the_variants_in_a_way_that_never_changes() {
    let exercise = exercise("three-seeds");
    let variant = |student| exercise.variant_for(student, 0);
    assert_eq!([variant(None), variant(Some("student-17")), variant(Some(" STUDENT-17 "))], [1, 25, 25]);
    let class: HashSet<_> = (0..200).map(|number| exercise.variant_for(Some(&format!("s{number}")), 0)).collect();
    assert_eq!(class.len(), 32);
}
