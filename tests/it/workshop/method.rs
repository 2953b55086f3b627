//! The marks for honest work, and for each way of slipping.

use neurona::experiment::TestStatus;
use neurona::grade::{CheckStatus, JournalEvent};

use super::Student;
use crate::grade::{COURSE, grader, unsettled};

#[test]
fn a_model_answer_earns_everything() {
    let student = Student::at("three-seeds").named("student-17");
    student.complete().loses(&[]);
    let marks = student.marks();
    assert!(marks.is_complete());
    assert_eq!((marks.attempts, marks.hints, marks.solution_seen), (1, 0, false));
    assert_eq!(student.store.progress().0.exercises["three-seeds"].best, marks.max_score);
}

#[test]
fn an_honest_refutation_loses_nothing_and_a_dishonest_one_loses_the_verdict() {
    let student = Student::at("xor-identity");
    student.complete_but(&[("hypothesis.ending", "a")]).loses(&[("conclusion.verdict", 1.0)]);
    student.write("conclusion.verdict", "Refutada").loses(&[]);
    assert_eq!(student.marks().check("hypothesis.ending").unwrap().status, CheckStatus::Refuted);
}

#[test]
fn how_a_prediction_fared_is_not_told_before_the_verdict() {
    let student = Student::at("xor-identity");
    student.complete_but(&[("hypothesis.ending", "a"), ("conclusion.verdict", "")]);
    assert_eq!(unsettled(&student.marks()), ["hypothesis.remains", "hypothesis.ending", "conclusion.verdict"]);
}

#[test]
fn a_hypothesis_changed_after_the_run_is_judged_as_it_was_committed() {
    let student = Student::at("xor-identity");
    student.complete_but(&[("hypothesis.ending", "a")]).write("hypothesis.ending", "c");
    student.loses(&[("hypothesis.committed", 1.0), ("conclusion.verdict", 1.0)]);
    assert!(student.feedback("hypothesis.committed").contains("which was “a”"));
    assert!(student.files().commit().unwrap_err().cause.contains("already committed"));
    student.write("hypothesis.ending", "A").write("conclusion.verdict", "refuted").loses(&[]);
}

#[test]
fn nothing_runs_or_opens_out_of_order() {
    let student = Student::at("three-seeds");
    let files = student.files();
    assert_eq!(files.commit().unwrap_err().key.as_deref(), Some("hypothesis.seeds"));
    files.save(student.model_answers().iter()).unwrap();
    student.write("results.chosen", "");
    assert!(files.run().unwrap_err().cause.contains("not committed"));
    assert!(student.write("hypothesis.seeds", "1 1 2").files().commit().unwrap_err().cause.contains("must all differ"));
    assert!(student.write("hypothesis.seeds", "-1 1 2").files().commit().is_err());
    student.write("hypothesis.seeds", "1 2 3").files().commit().unwrap();
    assert!(files.open_test().unwrap_err().cause.contains("have not run"));
    files.run().unwrap();
    assert_eq!(files.open_test().unwrap_err().key.as_deref(), Some("results.chosen"));
    assert!(files.outputs(&files.read().unwrap()).unwrap().test.is_empty());
    assert_eq!(student.marks().check("results.test_mean").unwrap().status, CheckStatus::Waiting);
}

#[test]
fn a_peek_at_test_is_not_undone_by_going_back_but_by_a_new_attempt() {
    let student = Student::at("moons-noise");
    student.complete().write("experiments.noisy.data.noise", "0.3");
    assert_eq!(student.files().run().unwrap().status.test, TestStatus::Spent);
    student.write("experiments.noisy.data.noise", "0,35").files().run().unwrap();
    student.loses(&[("method.test", 2.0)]);

    let copy = student.files().reset().unwrap().1.unwrap();
    assert!(std::fs::read_to_string(copy).unwrap().contains("data.noise: 0,35"));
    assert_eq!(student.marks().score, 0.0);
    student.complete().loses(&[]);
    assert_eq!((student.marks().variant, student.marks().attempts), (2, 2));
}

#[test]
fn a_choice_changed_after_opening_the_test_spends_it() {
    let student = Student::at("three-seeds");
    let other = if student.model_answers().get("results.chosen") == "a" { "b" } else { "a" };
    student.complete().write("results.chosen", other).loses(&[("method.test", 2.0)]);
}

#[test]
fn a_journal_that_opens_the_test_before_the_run_loses_those_points() {
    let exercise = COURSE.exercise("moons-noise").unwrap();
    let mut work = grader(&COURSE).solve(exercise, None).unwrap();
    work.journal.entries.swap(1, 2);
    assert!(matches!(work.journal.entries[1].event, JournalEvent::OpenedTest { .. }));
    assert_eq!(unsettled(&grader(&COURSE).mark(exercise, None, &work).unwrap()), ["method.test"]);
}

#[test]
fn choosing_against_validation_loses_the_choice() {
    let student = Student::at("three-seeds");
    let other = if student.model_answers().get("results.chosen") == "a" { "b" } else { "a" };
    assert!(
        student.complete_but(&[("results.chosen", other)]).losses().contains(&("method.on_validation".into(), 2.0))
    );
}

#[test]
fn a_dropped_seed_loses_the_method_and_the_list() {
    let student = Student::at("three-seeds");
    let all = student.model_answers().get("results.test_accuracies").to_owned();
    student.complete_but(&[("results.test_accuracies", all.rsplit_once(';').unwrap().0)]);
    student.loses(&[("method.all_seeds", 1.0), ("results.test_accuracies", 1.0)]);
    student.write("results.test_accuracies", &all).write("hypothesis.seeds", "1, 2");
    student.loses(&[("hypothesis.committed", 1.0)]);
}

#[test]
fn two_factors_changed_at_once_are_named() {
    let student = Student::at("moons-noise");
    student.complete_but(&[("experiments.noisy.model.hidden", "8 4")]);
    assert_eq!(student.losses()[0], ("method.one_factor".into(), 2.0));
    assert!(student.feedback("method.one_factor").contains("noise, hidden units"));
    let spanish =
        neurona::base::i18n::in_language(neurona::base::i18n::Language::Es, || student.feedback("method.one_factor"));
    assert!(spanish.contains("ruido, unidades ocultas"), "{spanish}");
}

#[test]
fn a_first_look_with_nothing_changed_earns_no_points_for_the_change() {
    let student = Student::at("weakest-digit");
    let losses = student.complete_but(&[("experiments.changed.train.class_weights", "none")]).losses();
    assert_eq!(losses[..2], [("method.one_factor".into(), 1.0), ("method.takes_effect".into(), 1.0)]);
    assert_eq!(losses[2], ("method.aimed".into(), 1.0));
}

#[test]
fn helping_a_digit_that_is_not_the_weakest_loses_that_rule() {
    let student = Student::at("weakest-digit");
    let losses = student.complete_but(&[("experiments.changed.train.class_weights", "{4: 3}")]).losses();
    assert_eq!(losses[0], ("method.aimed".into(), 1.0));
}

#[test]
fn class_weights_are_read_as_people_type_them() {
    let student = Student::at("weakest-digit");
    let path = "experiments.changed.train.class_weights";
    student.complete();
    let read = |typed| student.write(path, typed).files().read().unwrap().status.design;
    for typed in ["{8:2.5}", "8: 2.5", "{8: 2,5}", "{ '8' : 5/2 }"] {
        assert_eq!(read(typed).unwrap().settings.get(path), "{8: 2.5}", "{typed}");
    }
    assert_eq!(read("1:2,8:2,5").unwrap().settings.get(path), "{1: 2, 8: 2.5}");
    assert!(read("8").is_err() && read("{8: 2, 8: 3}").is_err());
}

#[test]
fn unequal_budgets_lose_that_rule_alone() {
    Student::at("loss-race")
        .complete_but(&[("experiments.crossed.train.epochs", "50")])
        .loses(&[("method.budgets", 1.0)]);
}

#[test]
fn a_design_past_the_exercises_limits_never_runs() {
    let student = Student::at("moons-noise");
    student.complete();
    for (key, typed, words) in [("model.hidden", "[100, 100]", "budget of 3000"), ("data.noise", "7", "from 0 to 1")] {
        let path = format!("experiments.clean.{key}");
        let problem = student.write(&path, typed).files().run().unwrap_err();
        assert!(problem.to_string().contains(words) && problem.excerpt.as_ref().unwrap().contains(typed), "{problem}");
        assert!(student.marks().refused.unwrap().contains(words));
        student.write(&path, "");
    }
}

#[test]
fn invented_numbers_lose_their_own_entries_and_the_diff_keeps_the_secret() {
    let student = Student::at("xor-identity");
    student.complete_but(&[("results.probabilities", "[0,5, 0,98, 1/2, 50 %]"), ("results.loss", "0.7")]);
    student.loses(&[("results.probabilities", 0.5), ("results.loss", 1.0)]);
    let diff = ["  p(0, 0) = 0.5", "- p(0, 1) = 0.98", "+ p(0, 1) = ?", "  p(1, 0) = 0.5", "  p(1, 1) = 0.50"];
    assert_eq!(student.marks().check("results.probabilities").unwrap().diff, diff);
    assert!(student.feedback("results.loss").contains("Give 3 decimals"));
    assert!(!serde_json::json!(student.marks()).to_string().contains("0.693"));
}

#[test]
fn another_variants_numbers_fail_and_so_does_its_journal() {
    let (source, copier) =
        (Student::at("xor-identity").named("student-1"), Student::at("xor-identity").named("student-2"));
    let theirs = source.complete().files().read().unwrap().work;
    copier.complete_but(&[("results.before", theirs.answers.get("results.before"))]).loses(&[("results.before", 2.0)]);

    let marks = grader(&COURSE).mark(copier.files().exercise, copier.id(), &theirs).unwrap();
    assert_eq!(marks.score, 0.0);
    assert!(marks.refused.unwrap().contains("was committed on variant"));
}

#[test]
fn what_is_no_answer_is_unreadable_and_earns_nothing() {
    let student = Student::at("xor-identity");
    student.complete();
    for typed in ["NaN", ".inf", &"0".repeat(3000)] {
        student.write("results.loss", typed).loses(&[("results.loss", 1.0)]);
        assert_eq!(student.marks().unanswered, ["results.loss"]);
    }
}

#[test]
fn giving_an_id_after_practising_loses_nothing() {
    let student = Student::at("xor-identity");
    student.complete();
    student.named("student-17").loses(&[]);
}

#[test]
fn any_weights_that_give_the_table_pass() {
    let student = Student::at("gate-by-hand");
    let neuron = [("model.weights.0", "−0,3"), ("model.weights.1", "-7"), ("model.bias", "7.1")];
    let neuron = neuron.map(|(key, typed)| (format!("experiments.mine.{key}"), typed));
    let mut changes: Vec<_> = neuron.iter().map(|(path, typed)| (path.as_str(), *typed)).collect();
    changes.push(("results.scaled_z", "14.2 0.2 13.6 -0.4"));
    student.complete_but(&changes).loses(&[]);
}

#[test]
fn the_zeros_of_an_untouched_neuron_earn_nothing() {
    let student = Student::at("gate-by-hand");
    let paths = ["model.weights.0", "model.weights.1", "model.bias"].map(|key| format!("experiments.mine.{key}"));
    let mut changes: Vec<_> = paths.iter().map(|path| (path.as_str(), "0")).collect();
    changes.push(("results.scaled_z", "0 0 0 0"));
    student.complete_but(&changes).loses(&[("method.table", 3.0), ("results.scaled_z", 2.0)]);
}

#[test]
fn ticking_everything_earns_nothing_and_names_the_misconceptions() {
    let student = Student::at("output-layer");
    student.complete().write("conclusion.reasons", "C y B").loses(&[]);
    student.write("conclusion.reasons", "b").loses(&[("conclusion.reasons", 1.0)]);
    student.write("conclusion.reasons", "[a, b, c, d]").loses(&[("conclusion.reasons", 2.0)]);
    let marks = student.marks();
    let chosen = marks.check("conclusion.reasons").unwrap().misconceptions.iter().map(|wrong| wrong.id.as_str());
    assert_eq!(chosen.collect::<Vec<_>>(), ["a", "d"]);
}
