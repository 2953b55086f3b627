//! The lab's flow: what each command does.

use std::time::Duration;

use neurona::course::Turn;
use neurona::experiment::{Experiment, Ledger, Metric, Part, SavedModel, TestStatus};
use neurona::study::lab::{CursorMove, LabCommand, LabJob, LabPrompt, Pane, PaneContent, StatusLine};
use neurona::study::playback::PlaybackCommand;

use super::{SMALL, driver::Driver, experiment, trained};

#[test]
fn a_turn_saves_and_trains_and_can_be_undone() {
    let mut lab = Driver::new(SMALL);
    lab.pick("data.noise").send(LabCommand::Turn(Turn::Up));
    assert_eq!(lab.saved, Some(experiment(SMALL).with("data.noise", 0.25).unwrap()));
    assert!(matches!(lab.jobs.values().collect::<Vec<_>>()[..], [LabJob::Train(..)]));
    assert_eq!(lab.send(LabCommand::Pin).last_message, "That needs a finished run.");
    assert_eq!(lab.finish().send(LabCommand::Undo).last_message, "Undone: noise 0.25 → 0.2");
    assert_eq!(lab.saved, Some(experiment(SMALL)));
}

#[test]
fn the_cursor_moves_by_rows_and_by_groups_and_wraps_round() {
    use CursorMove::*;
    let mut lab = Driver::new(SMALL);
    let moves = [
        (Down, "rows"),
        (PaneOptions, "map"),
        (PaneOptions, "rows"),
        (PreviousGroup, "data set"),
        (NextGroup, "x₁"),
        (First, "map"),
        (PreviousGroup, "learning rate"),
        (NextGroup, "map"),
        (Up, "class weights"),
    ];
    for (step, label) in moves {
        assert_eq!(lab.send(LabCommand::Move(step)).label(), label, "{step:?}");
    }
}

#[test]
fn a_slow_training_can_be_stopped_and_started_again() {
    let mut lab = Driver::new(SMALL);
    assert!(!lab.send(LabCommand::NewData).flow.page().can_stop);
    assert!(lab.send(LabCommand::Playback(PlaybackCommand::Tick(Duration::from_secs(1)))).flow.page().can_stop);
    assert!(lab.send(LabCommand::Stop).jobs.is_empty());
    assert!(matches!(lab.flow.page().content, PaneContent::Unfinished(_)));
    lab.send(LabCommand::Playback(PlaybackCommand::PlayOrPause)).finish();
    assert!(matches!(lab.flow.page().content, PaneContent::Charts(_)));
}

#[test]
fn the_test_opens_only_when_confirmed_and_a_change_spends_it() {
    let mut lab = Driver::new(SMALL);
    assert_eq!(lab.send(LabCommand::OpenTest { confirmed: false }).tests, Ledger::default());
    assert_eq!(lab.send(LabCommand::OpenTest { confirmed: true }).tests.status(&experiment(SMALL)), TestStatus::Opened);
    assert_eq!((lab.flow.page().pane, lab.flow.page().test), (Pane::Scores, Some(TestStatus::Opened)));
    lab.pick("model.activation").send(LabCommand::Turn(Turn::Down)).finish();
    assert_eq!(lab.flow.page().test, Some(TestStatus::Spent));
}

#[test]
fn a_prompt_stays_open_until_it_is_answered_well() {
    let mut lab = Driver::new(SMALL);
    let answer = |text: &str| LabCommand::Answer(text.to_owned());
    assert!(lab.pick("split.test").send(LabCommand::Edit).send(answer("most")).flow.is_asking());
    assert!(!lab.send(answer("25 %")).flow.is_asking());
    lab.pick("train.optimizer").send(LabCommand::Edit);
    let choices = vec!["SGD".to_owned(), "Adam".to_owned()];
    assert_eq!(lab.prompt, Some(LabPrompt::List { question: "optimiser".to_owned(), choices, current: Some(1) }));
    assert!(lab.send(LabCommand::Choose(2)).flow.is_asking());
    lab.send(LabCommand::Choose(0)).send(LabCommand::Save).send(answer(""));
    let expected = experiment(SMALL).with("split.test", 0.25).unwrap().with("train.optimizer", "sgd").unwrap();
    assert_eq!(Experiment::read(&lab.home.folder().join("moons.yaml")).unwrap(), expected);
}

#[test]
fn the_checkpoint_is_saved_as_a_model_wherever_the_playback_stands_and_replaces_nothing() {
    let mut lab = Driver::new(SMALL);
    let answer = |text: &str| LabCommand::Answer(text.to_owned());
    lab.send(LabCommand::Rewind).finish().send(LabCommand::SaveModel).send(answer(""));
    let saved = SavedModel::read(&lab.home.folder().join("moons.safetensors")).unwrap();
    assert_eq!(saved, trained(&experiment(SMALL)).saved());
    assert!(lab.send(LabCommand::SaveModel).send(answer("moons")).last_message.contains("leaves it alone"));
}

#[test]
fn a_large_network_is_drawn_as_matrices_and_a_unit_on_pictures_as_an_image() {
    assert!(Driver::new(SMALL).charts(Pane::Network).contains("weak"));
    let mut digits = Driver::new("{data: {kind: digits}, train: {epochs: 2}}");
    let network = digits.charts(Pane::Network);
    assert!(["64→64", "64→32", "32→10"].iter().all(|heading| network.contains(heading)), "{network}");
    assert!(digits.charts(Pane::Units).contains("Each unit's weights by pixel"));
}

#[test]
fn a_sweeps_trials_come_back_as_commands() {
    let mut lab = Driver::new("{data: {samples: 50}, train: {epochs: 5}}");
    let status = lab.send(LabCommand::SweepSeeds).flow.page().status;
    assert!(matches!(status, StatusLine::Progress { done: 0, total: 20, .. }));
    assert!(lab.charts(Pane::Sweep).contains("Across 20 seeds") && !lab.flow.page().can_stop);
}

#[test]
fn shifted_copies_leave_one_training_accuracy_everywhere() {
    let text = "{data: {kind: digits}, train: {epochs: 5, augment: {shift: 1}}}";
    let (mut lab, view) = (Driver::new(text), trained(&experiment(text)));
    let accuracy = format!("{:.3}", view.scores(Part::Train).unwrap().accuracy().unwrap());
    assert!(lab.scores().contains(&format!("train {accuracy}")), "{}, not {accuracy}", lab.scores());
    lab.send(LabCommand::Pin);
    for (pane, before) in [(Pane::Scores, ""), (Pane::Compare, "accuracy ")] {
        let charts = lab.charts(pane);
        assert!(charts.contains(&format!("{before}{accuracy}")), "no {accuracy} in {charts}");
    }
}

#[test]
fn a_score_stands_with_its_interval_and_its_baseline_in_the_chosen_metric() {
    let (mut lab, view) = (Driver::new(SMALL), trained(&experiment(SMALL)));
    let written = |metric| {
        let estimate = view.estimate(metric, Part::Validation).unwrap().unwrap();
        format!("valid. {:.3} {}  baseline 0.500", estimate.value, estimate.interval.unwrap())
    };
    assert!(lab.scores().ends_with(&written(Metric::Accuracy)), "{}", lab.scores());
    let auc = Metric::Auc.label(&[]);
    lab.send(LabCommand::Pin).send(LabCommand::Move(CursorMove::PaneOptions)).choose(&auc);
    assert!(lab.scores().starts_with(&auc) && lab.scores().ends_with(&written(Metric::Auc)), "{}", lab.scores());
    assert!(lab.send(LabCommand::SweepSeeds).charts(Pane::Sweep).contains(&format!("{auc} 0.9")));
}

#[test]
fn cross_validation_gives_the_mean_of_a_run_on_each_fold_and_changes_nothing() {
    let mut lab = Driver::new(SMALL);
    let on_fold = |fold| trained(&experiment(SMALL).with("split.folds", 5).unwrap().with("split.fold", fold).unwrap());
    let mean = (1..=5).map(|fold| on_fold(fold).metric(Metric::Accuracy, Part::Validation).unwrap()).sum::<f64>() / 5.0;
    let charts = lab.send(LabCommand::CrossValidate).charts(Pane::Sweep);
    assert!(charts.contains("in 5 folds") && charts.contains(&format!("accuracy {mean:.3}")), "{charts}");
    assert!(!charts.contains("Changed since") && !lab.flow.page().can_undo, "{charts}");

    lab.pick("split.folds").send(LabCommand::Edit).send(LabCommand::Answer("5".to_owned())).finish();
    let charts = lab.pick("model.activation").send(LabCommand::SweepKnob).charts(Pane::Sweep);
    assert!(charts.contains("over 5 folds") && charts.contains(&format!("ReLU {mean:.3}")), "{charts}");
}

#[test]
fn a_linear_model_is_pinned_beside_the_network_which_stays_as_it_was() {
    let mut lab = Driver::new(SMALL);
    assert_eq!(lab.send(LabCommand::PinLinear).finish().flow.page().pane, Pane::Compare);
    assert_eq!(lab.flow.design().experiment, experiment(SMALL));
    let [linear, network] = [experiment(SMALL).linear().unwrap(), experiment(SMALL)]
        .map(|one| trained(&one).metric(Metric::Accuracy, Part::Validation).unwrap());
    let charts = lab.charts(Pane::Compare);
    assert!(linear < network && charts.contains("linear now"), "{charts}");
    assert!(charts.contains(&format!("validation accuracy {linear:.3} {network:.3}")), "{charts}");
    assert!(lab.send(LabCommand::ReturnToPinned).send(LabCommand::PinLinear).last_message.contains("linear already"));
}
