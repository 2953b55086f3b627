//! Baselines, intervals, curves, thresholds and importance, as expressions and as views.

use neurona::chart::{Chart, Figure};
use neurona::course::expr::Scope;
use neurona::experiment::{Cancel, Control, Experiment, Interval, Metric, Part, RunView, TestStatus, run};
use neurona::nn::{Ranking, ThresholdGoal};
use serde_json::{Value, from_value, json};

use super::{SCOPE, chart, chart_in, run_view};
use crate::experiment::experiment;
use crate::support::Home;

const RECORDED: &str = include_str!("../../metrics/scikit-learn.json");

fn scope_of(view: RunView) -> Scope {
    let mut scope = Scope::default();
    scope.set_run("net", view);
    scope
}

fn recorded_cases() -> impl Iterator<Item = (Value, RunView)> {
    let cases: Vec<Value> = serde_json::from_str(RECORDED).unwrap();
    assert_eq!(cases.len(), 8);
    cases.into_iter().map(|case| (case.clone(), run_view(&case["experiment"].to_string(), TestStatus::Sealed)))
}

fn is_close(found: &Value, recorded: &Value) -> bool {
    match (found, recorded) {
        (Value::Array(found), Value::Array(recorded)) => {
            found.len() == recorded.len() && found.iter().zip(recorded).all(|(a, b)| is_close(a, b))
        }
        _ => found.as_f64().zip(recorded.as_f64()).is_some_and(|(a, b)| (a - b).abs() < 1e-5),
    }
}

#[test]
fn expressions_give_the_figures_of_scikit_learn() {
    let mut different = Vec::new();
    for (case, view) in recorded_cases() {
        let scope = scope_of(view);
        for (expression, recorded) in case["figures"].as_object().unwrap() {
            let found: Value = scope.get(&expression.as_str().into()).unwrap_or_else(|fault| json!(fault.one_line()));
            if !is_close(&found, recorded) {
                different.push(format!("{}: {expression} is {found}, not {recorded}", case["name"]));
            }
        }
    }
    assert!(different.is_empty(), "{}", different.join("\n"));
}

#[test]
fn the_best_threshold_scores_as_well_as_any_that_scikit_learn_finds() {
    for (case, view) in recorded_cases() {
        for (goal, best) in case["best"].as_object().into_iter().flatten() {
            let predictions = view.predictions(Part::Train).unwrap().unwrap();
            let threshold = predictions.ranking(1).unwrap().best_threshold(from_value(json!(goal)).unwrap());
            let scores = json!(predictions.scores_at(threshold));
            let found = if goal == "f1" { &scores["f1"][1] } else { &scores[goal] };
            assert!(is_close(found, best), "{}: {goal} is {found} at {threshold}, not {best}", case["name"]);
        }
    }
}

#[test]
fn a_threshold_lies_between_two_rows_and_moves_only_for_a_gain() {
    let best = |rows: &[(f32, bool)]| Ranking::new(rows.to_vec()).unwrap().best_threshold(ThresholdGoal::default());
    assert_eq!(best(&[(0.125, false), (0.25, true), (0.375, true)]), 0.1875);
    assert_eq!(best(&[(0.25, false), (0.99, true)]), 0.5);
    assert_eq!(best(&[(0.25, false), (0.25, true)]), 0.5);
    assert_eq!(Ranking::new(vec![(0.2, true), (0.7, true)]), None);
}

#[test]
fn a_threshold_is_chosen_on_validation_whatever_else_is_open() {
    let net = run_view("{data: {kind: moons, noise: 0.4}, train: {epochs: 30}}", TestStatus::Opened);
    let best_on = |part| net.predictions(part).unwrap().unwrap().ranking(1).unwrap().best_threshold(ThresholdGoal::F1);
    assert_eq!(scope_of(net.clone()).number(&"net.threshold('f1')".into()).unwrap(), best_on(Part::Validation));
    assert!(best_on(Part::Validation) != best_on(Part::Test) && best_on(Part::Validation) != best_on(Part::Train));
    assert!(SCOPE.number(&"tiny.threshold()".into()).unwrap_err().one_line().contains("validation rows"));
}

#[test]
fn the_baseline_is_learned_from_the_training_rows_alone() {
    let net = run_view("{data: {kind: plane, samples: 30}, train: {epochs: 0}}", TestStatus::Opened);
    let [train, test] = [Part::Train, Part::Test].map(|part| net.rows(part).unwrap().y.to_matrix());
    let mean = train.mean().unwrap();
    let expected = test.mapv(|y| (y - mean).abs()).mean().unwrap();
    assert!((net.baseline(Metric::Mae, Part::Test).unwrap() - f64::from(expected)).abs() < 1e-5);
    assert!(net.baseline(Metric::R2, Part::Test).unwrap() < 0.0);
}

#[test]
fn every_metric_that_applies_has_a_value_inside_its_interval_and_no_other_has_any() {
    for draft in [
        "{data: {kind: moons}, train: {epochs: 20, class_weights: [1, 4]}}",
        "{data: {kind: moons}, train: {epochs: 20, loss: mse}}",
        "{data: {kind: blobs, noise: 2}, train: {epochs: 5, class_weights: [1, 2, 3]}}",
        "{data: {kind: blobs, noise: 2}, train: {epochs: 5, loss: mse}}",
        "{data: {kind: multilabel}, train: {epochs: 5}}",
        "{data: {kind: bumps}, train: {epochs: 5}}",
        "{data: {kind: moons}, model: {kind: perceptron}}",
    ] {
        let net = run_view(draft, TestStatus::Sealed);
        assert_eq!(Metric::all_for(&net.run)[0], Metric::usual(&net.run));
        for metric in Metric::OVERALL.into_iter().chain(Metric::of_class(1)).chain(Metric::of_class(9)) {
            let estimate = net.estimate(metric, Part::Validation).unwrap();
            assert_eq!(estimate.is_some(), metric.applies_to(&net.run), "{draft}: {metric:?}");
            assert_eq!(net.estimate(metric, Part::Test).unwrap(), None);
            let Some((value, Interval { low, high })) = estimate.and_then(|own| Some((own.value, own.interval?)))
            else {
                // The counts of each label are not kept.
                assert!(
                    estimate.is_none() || (draft.contains("multilabel") && metric == Metric::F1Macro),
                    "{metric:?}"
                );
                continue;
            };
            assert!(low <= value && value <= high && low < high, "{draft}: {metric:?} {value} [{low}, {high}]");
            // The loss is summed twice, by the kernels and row by row, and its interval is centred on the second.
            assert!(metric != Metric::Loss || ((low * high).sqrt() / value - 1.0).abs() < 1e-4, "{draft}");
        }
    }
}

#[test]
fn intervals_hold_the_true_score_about_nineteen_times_in_twenty() {
    const SAMPLES: u32 = 200;
    let layer =
        |weights: &str| format!("model: {{hidden: [], init: {{given: [{{weights: [{weights}], biases: [0]}}]}}}}");
    for (kind, weights) in [("moons, noise: 0.4", "[1, -2]"), ("plane, noise: 0.3", "[0.2, 0.1]")] {
        let fixed = run_view(
            &format!(
                "{{data: {{kind: {kind}, samples: 100000}}, split: none, {}, train: {{epochs: 0}}}}",
                layer(weights)
            ),
            TestStatus::Sealed,
        );
        let (all, model) = (fixed.rows(Part::Train).unwrap(), fixed.model());
        let (mut random, mut metrics) = (fastrand::Rng::with_seed(0), Vec::new());
        let truths =
            Metric::all_for(&fixed.run).into_iter().map(|one| (one, fixed.metric(one, Part::Train).unwrap(), 0));
        metrics.extend(truths);
        for _ in 0..SAMPLES {
            let rows = all.select(&Vec::from_iter((0..150).map(|_| random.usize(..all.len()))));
            let x: Vec<_> = model.logits(rows.x.view()).into_iter().map(|z| [z]).collect();
            let sample = passing_through(
                &x,
                &rows.y.to_matrix().into_iter().collect::<Vec<_>>(),
                fixed.run.data.shape().is_regression,
            );
            for (metric, truth, hits) in &mut metrics {
                *hits += u32::from(sample.interval(*metric, Part::Train).unwrap().contains(*truth));
            }
        }
        assert!(metrics.iter().all(|(_, _, hits)| *hits >= SAMPLES * 9 / 10), "{metrics:?}");
        assert!(metrics.iter().any(|(_, _, hits)| *hits <= SAMPLES * 97 / 100), "{metrics:?}");
    }
}

/// A run whose logit for each row is that row's one input.
fn passing_through(x: &[[f32; 1]], y: &[f32], is_regression: bool) -> RunView {
    let data = json!({"kind": "table", "x": x, "y": y, "task": is_regression.then_some("regression")});
    let draft = json!({"data": data, "model": {"hidden": []}, "train": {"epochs": 0}});
    let mut run = run(&experiment(&draft.to_string()), &Control::default()).unwrap();
    let mut network = run.model.network().unwrap().clone();
    network.layers[0].weights.fill(1.0);
    network.layers[0].biases.fill(0.0);
    run.model.weights = neurona::experiment::Weights::Network(network).into();
    RunView::new(run.clone(), TestStatus::Sealed)
}

#[test]
fn the_linear_model_differs_only_in_its_layers() {
    let deep = experiment("{data: {kind: iris}, split: {seed: 3}, train: {l2: 0.01}}");
    let changed: Vec<_> =
        deep.differences(&deep.linear().unwrap()).into_iter().map(|one| (one.key, one.theirs)).collect();
    assert_eq!(changed, [("model.hidden".to_owned(), json!([]))]);
    let layers = "[{weights: [[1, 1]], biases: [0]}, {weights: [[1]], biases: [0]}]";
    let given =
        format!("model: {{hidden: [1], init: {{given: {layers}}}, overrides: [{{layer: 2, unit: 1, value: 1}}]}}");
    assert_eq!(experiment(&given).linear().unwrap(), experiment("model: {hidden: []}"));
    let perceptron = experiment("model: {kind: perceptron}");
    assert_eq!(perceptron.linear().unwrap(), perceptron);
}

#[test]
fn a_sealed_test_gives_none_of_these_values() {
    let scope = scope_of(RunView { test: TestStatus::Sealed, ..SCOPE.run(&"net".into()).unwrap() });
    for value in [
        "auc",
        "baseline",
        "interval",
        "roc()",
        "precision_recall()",
        "calibration()",
        "at_threshold(0.5)",
        "importance()",
    ] {
        let expression = format!("net.test.{value}").into();
        assert!(SCOPE.eval(&expression).is_ok(), "{value}");
        assert!(scope.eval(&expression).unwrap_err().one_line().contains("sealed"), "{value}");
    }
}

#[test]
fn a_column_of_categories_is_shuffled_whole() {
    let home = Home::new();
    let row = |row: usize| {
        format!("{},{},{}\n", row * 7 % 11, ["red", "green", "blue"][row % 3], u8::from(row.is_multiple_of(3)))
    };
    home.write("t.csv", format!("size,colour,y\n{}", (0..90).map(row).collect::<String>()));
    let file = home.write("e.yaml", "data: {kind: csv, path: t.csv, label: y, columns: [size, colour]}");
    let net = RunView::new(run(&Experiment::read(&file).unwrap(), &Control::default()).unwrap(), TestStatus::Sealed);
    let Figure::Bars(bars) = chart_in(&scope_of(net), "importance: net").unwrap().figure else { panic!("no bars") };
    let [first, second] = &bars.bars[..] else { panic!("{bars:?}") };
    assert!(first.label == "colour" && first.value > 0.2 && second.label == "size" && second.value == 0.0, "{bars:?}");
}

#[test]
fn a_view_that_does_not_suit_its_run_says_why() {
    for (view, reason) in [
        ("roc: gate", "probabilities"),
        ("calibration: surface", "probabilities"),
        ("threshold: flowers", "two classes"),
        ("threshold: tiny", "validation rows"),
        ("residuals: net", "quantity"),
        ("importance: digits", "pictures"),
    ] {
        assert!(chart(view).figure == Figure::Absent && chart(view).describe().contains(reason), "{view}");
    }
    let draft = "{data: {kind: table, x: [[0], [1]], y: [1, 1], classes: 2}, train: {epochs: 1}}";
    let one_sided = scope_of(run_view(draft, TestStatus::Sealed));
    assert!(chart_in(&one_sided, "roc: net").unwrap().describe().contains("nothing to rank"));
    assert_eq!(one_sided.get::<Value>(&"net.train.auc".into()).unwrap(), Value::Null);
}

#[test]
fn long_work_stops_when_it_is_cancelled_and_leaves_nothing_behind() {
    let large = run_view(
        "{data: {kind: moons, samples: 4000}, model: {hidden: [200, 200]}, train: {epochs: 2}}",
        TestStatus::Sealed,
    );
    let cancelled = Cancel::default();
    cancelled.cancel();
    let look =
        |view: &RunView, shown: &str| chart_in(&scope_of(view.clone()), shown).as_ref().map(Chart::describe).ok();
    assert!(look(&large.under(&cancelled), "scores: net").is_some(), "the checkpoint was scored by the run");
    for shown in ["confusion: net.at(0)", "bars: {values: net.at(1).train.recall}", "roc: net", "importance: net"] {
        assert_eq!(look(&large.under(&cancelled), shown), None, "{shown}");
        let whole = look(&large, shown);
        assert!(whole.is_some() && look(&large.under(&cancelled), shown) == whole, "{shown}");
    }
    let small = SCOPE.run(&"net".into()).unwrap().at(0).under(&cancelled);
    assert!(look(&small, "metrics: net").is_some(), "quick work is done at once");
}
