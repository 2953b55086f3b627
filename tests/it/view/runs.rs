//! What views say of runs: the seal, playback, divergence and mistakes in the YAML.

use neurona::chart::{Chart, Figure, Plot, Theme};
use neurona::course::{expr::Scope, view};
use neurona::experiment::{RunView, TestStatus};

use super::{SCOPE, chart, chart_in, run_view, shown};
use crate::chart::{drawn, text_of};

fn plot(chart: Chart) -> Plot {
    let Figure::Plot(plot) = chart.figure else { panic!("not a plot: {chart:?}") };
    *plot
}

fn under(test: TestStatus) -> Scope {
    let mut scope = SCOPE.clone();
    for name in ["net", "digits", "surface"] {
        scope.set_run(name, RunView { test, ..SCOPE.run(&name.into()).unwrap() });
    }
    scope
}

const OF_TEST: [&str; 11] = [
    "metrics: {run: net, part: test}",
    "roc: {run: net, part: test}",
    "precision_recall: {run: digits, part: test}",
    "calibration: {run: net, part: test}",
    "predicted: {run: surface, part: test}",
    "residuals: {run: surface, part: test}",
    "importance: {run: net, part: test}",
    "confusion: {run: net, part: test}",
    "report: {run: net, part: test}",
    "images: {run: digits, part: test}",
    "mistakes: {run: digits, part: test}",
];

#[test]
fn a_sealed_test_shows_a_notice_and_nothing_of_its_rows() {
    let scope = under(TestStatus::Sealed);
    for view in OF_TEST {
        let chart = chart_in(&scope, view).unwrap();
        assert_eq!(chart.figure, Figure::Absent);
        assert!(shown(chart).contains("sealed"));
    }
    let map = chart_in(&scope, "boundary: {run: net, parts: test, errors: test}").unwrap();
    assert!(map.describe().contains("sealed") && plot(map).dots.is_empty());
    let threshold = chart_in(&scope, "threshold: {run: net, part: test}").unwrap().describe();
    assert!(threshold.contains("sealed") && !threshold.contains("test:"), "{threshold}");
    assert!(chart_in(&scope, "scores: net").unwrap().describe().contains("validation: 0.980; test: –"));
}

#[test]
fn a_spent_test_is_marked() {
    for view in OF_TEST.into_iter().chain(["scores: net", "boundary: {run: net, errors: test}"]) {
        assert!(shown(chart_in(&under(TestStatus::Spent), view).unwrap()).contains("spent"), "{view}");
        assert!(!shown(chart(view)).contains("spent"), "{view}");
    }
}

#[test]
fn exactly_the_misclassified_rows_are_ringed() {
    let dots = plot(chart("boundary: {run: net, errors: test}")).dots;
    let ringed: Vec<_> = dots.iter().filter(|dot| dot.is_ringed).collect();
    assert_eq!(ringed.len() as f64, SCOPE.number(&"net.test.errors".into()).unwrap());
    assert!(!ringed.is_empty() && ringed.iter().all(|dot| dot.is_hollow));
}

#[test]
fn a_matrix_that_is_cut_says_so() {
    let text = text_of(&drawn(&[chart("confusion: digits")], 44, 8, Theme::plain()));
    assert!(text.ends_with("… and 5 more"), "{text}");
}

#[test]
fn listed_pictures_come_in_their_order() {
    let Figure::Gallery(sheet) = chart("images: {run: digits, rows: [5, 0, 5]}").figure else { panic!("no sheet") };
    let label = |row| vec![SCOPE.number(&format!("digits.train.y[{row}]").into()).unwrap().to_string()];
    assert!(sheet.pictures.into_iter().map(|picture| picture.caption).eq([5, 0, 5].map(label)));
}

#[test]
fn a_cropped_curve_keeps_every_epoch() {
    assert_eq!(plot(chart("curves: {run: net, x: {to: 100}}")).curves[0].points.len(), 100);
    assert!(plot(chart("curves: {run: net, x: {from: 1e30, to: 1e31}}")).curves[0].points.is_empty());
}

#[test]
fn curves_grow_on_axes_that_hold_still() {
    let (early, whole) = (plot(chart("curves: net.at(300)")), plot(chart("curves: net")));
    assert_eq!((&early.x, &early.y), (&whole.x, &whole.y));
    assert_eq!(early.curves[0].points.last().unwrap()[0], 300.0);
    assert!(early.rules.is_empty());
    assert_eq!(whole.rules[0].0, SCOPE.number(&"net.best_epoch".into()).unwrap());
}

#[test]
fn the_update_stage_shows_the_weights_that_training_reaches() {
    let mut scope = Scope::default();
    let draft = "{data: {kind: table, x: [[1, 2], [1, 2]], y: [0.5, 0.5]}, model: {hidden: [2], activation: tanh}, \
        train: {optimizer: sgd, learning_rate: 0.5, epochs: 1}}";
    scope.set_run("one", run_view(draft, TestStatus::Sealed));
    let labels = |view| match chart_in(&scope, view).unwrap().figure {
        Figure::Diagram(diagram) => diagram.edges.into_iter().map(|link| link.label).collect::<Vec<_>>(),
        other => panic!("{other:?}"),
    };
    let updated = labels("network: {run: one.at(0), stage: update, decimals: 4}");
    assert_eq!(updated, labels("network: {run: one.at(1), stage: weights, decimals: 4}"));
    assert_ne!(updated, labels("network: {run: one.at(0), stage: weights, decimals: 4}"));
}

#[test]
fn every_kind_of_run_has_a_report_without_gaps() {
    for draft in [
        "{data: {kind: multilabel}, train: {epochs: 3}}",
        "{data: {kind: bumps}, train: {epochs: 3}}",
        "{data: {kind: iris, columns: [petal_width]}, train: {epochs: 3}}",
        "{data: {kind: digits}, train: {epochs: 1}}",
        "{data: {kind: or}, model: {kind: perceptron}}",
        "{data: {kind: and}, model: {kind: neuron, weights: [0, 0], bias: 0}}",
    ] {
        let charts = view::report(&run_view(draft, TestStatus::Opened));
        assert!(charts.len() >= 3 && charts.iter().all(|chart| chart.figure != Figure::Absent), "{draft}");
    }
}

#[test]
fn a_diverged_run_is_explained() {
    let run =
        run_view("{data: {kind: bumps}, train: {optimizer: sgd, learning_rate: 50, epochs: 50}}", TestStatus::Sealed);
    let words: String = view::report(&run).iter().map(Chart::describe).collect();
    assert!(words.contains("diverged") && !words.contains("NaN"), "{words}");
}

#[test]
fn a_large_data_set_is_sampled_and_says_so() {
    let mut scope = Scope::default();
    scope.set_run("large", run_view("{data: {kind: moons, samples: 20000}, train: {epochs: 1}}", TestStatus::Sealed));
    let map = chart_in(&scope, "boundary: large").unwrap();
    assert!(map.describe().contains("2,000 of 12,000 rows"));
    assert_eq!(plot(map).dots.len(), 2000);
}

#[test]
fn a_map_prefers_quantities_to_columns_of_two_values() {
    let rows = "x: [[0, 1, 5, 1], [0, 1, 3, 4], [1, 0, 4, 2], [1, 0, 6, 3]], y: [0, 0, 1, 1]";
    let run = run_view(&format!("{{data: {{kind: table, {rows}}}, train: {{epochs: 0}}}}"), TestStatus::Sealed);
    assert_eq!(view::default_columns(&run), [2, 3]);
}

#[test]
fn a_fault_names_its_key() {
    for (view, key) in [
        ("boundary: nett", "boundary.run"),
        ("boundary: {run: flowers, features: [\"'petal'\", 2]}", "boundary.features"),
        ("confusion: {run: net, part: tests}", "confusion.part"),
        ("units: {run: net, layer: 3}", "units.layer"),
        ("network: {run: net, stage: forward}", "network.stage"),
        ("network: {run: tiny, stage: 1, row: 4}", "network.row"),
        ("images: net", "images.run"),
        ("images: {run: digits, rows: [0, 9999]}", "images.rows"),
        ("roc: {run: net, class: 2}", "roc.class"),
        ("calibration: {run: net, bins: 0}", "calibration.bins"),
        ("importance: {run: net, of: rmse}", "importance.of"),
        ("pad: net", "pad.run"),
        ("plot: {curves: [x, y]}", "plot.curves.1"),
        ("plot: {x: {from: 2, to: 1}}", "plot.x"),
        ("table: {each: 3}", "table.each"),
        ("grid: [{curves: net}, {curves: []}]", "grid.show.1.curves.run"),
    ] {
        assert_eq!(chart_in(&SCOPE, view).unwrap_err().key.as_deref(), Some(key), "{view}");
    }
}

#[test]
fn a_run_has_one_accuracy_and_loss_on_each_part() {
    for train in ["{epochs: 4}", "{epochs: 4, l2: 0.01, batch: 64}", "{epochs: 4, augment: {shift: 1}}"] {
        let run = run_view(&format!("{{data: {{kind: digits}}, train: {train}}}"), TestStatus::Opened);
        for view in [run.clone(), run.at(2), run.rescaled(neurona::data::Scale::Divide(3.0)).unwrap()] {
            for part in view.parts() {
                let (headline, scores) = (view.headline(part).unwrap(), view.scores(part).unwrap());
                assert_eq!((Some(headline.score), headline.loss), (scores.accuracy(), scores.loss), "{train} {part:?}");
                assert_eq!(view.figures()[part.key()]["accuracy"], headline.score);
            }
        }
        assert_eq!(run.final_training_accuracy(), run.at(4).scores(neurona::data::Part::Train).unwrap().accuracy());
    }
}

#[test]
fn a_titled_report_names_its_run_on_every_chart() {
    let run = run_view("{data: {kind: xor}, train: {epochs: 3}}", TestStatus::Sealed);
    let titles = |charts: Vec<Chart>| charts.into_iter().map(|chart| chart.title);
    let expected: Vec<_> = titles(view::report(&run)).map(|title| format!("Baseline: {title}")).collect();
    assert_eq!(titles(view::titled_report("Baseline", &run)).collect::<Vec<_>>(), expected);
}

#[test]
fn a_training_curve_says_when_it_measures_shifted_copies() {
    for (shift, says_so) in [(0, false), (1, true)] {
        let draft = format!("{{data: {{kind: digits}}, train: {{epochs: 2, augment: {{shift: {shift}}}}}}}");
        let words: String = view::report(&run_view(&draft, TestStatus::Sealed)).iter().map(Chart::describe).collect();
        assert_eq!(words.contains("training, with copies"), says_so, "{words}");
    }
}
