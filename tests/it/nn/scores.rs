//! Metrics on cases small enough to work by hand. scikit-learn gives the same figures.

use ndarray::array;
use neurona::data::Targets;
use neurona::nn::Scores;
use serde_json::{json, to_value};

#[test]
fn means_skip_the_classes_that_do_not_take_part() {
    // Class 2 is only predicted, and class 3 appears nowhere.
    let classes = |labels: [u32; 6]| Targets::Classes { labels: labels.to_vec(), count: 4 };
    let scores = Scores::of(&classes([0, 0, 0, 0, 1, 1]), &classes([0, 0, 0, 2, 1, 0])).with_loss(0.5);
    let expected = json!({
        "loss": 0.5, "n": 6, "errors": 2, "accuracy": 4.0 / 6.0,
        "f1_macro": (0.75 + 2.0 / 3.0) / 3.0, "balanced_accuracy": 0.625,
        "confusion": [[3, 0, 1, 0], [1, 1, 0, 0], [0, 0, 0, 0], [0, 0, 0, 0]],
        "precision": [0.75, 1.0, 0.0, 0.0], "recall": [0.75, 0.5, 0.0, 0.0],
        "f1": [0.75, 2.0 / 3.0, 0.0, 0.0], "support": [4, 2, 0, 0],
    });
    assert_eq!(to_value(scores).unwrap(), expected);
}

#[test]
fn a_row_of_labels_is_right_only_if_all_are() {
    let truth = Targets::Labels(array![[1.0, 0.0, 0.0], [1.0, 1.0, 0.0]]);
    let predicted = Targets::Labels(array![[1.0, 0.0, 0.0], [1.0, 0.0, 0.0]]);
    let expected = json!({"n": 2, "errors": 1, "accuracy": 0.5, "f1_macro": 1.0 / 3.0});
    assert_eq!(to_value(Scores::of(&truth, &predicted)).unwrap(), expected);
}

#[test]
fn a_constant_quantity_is_explained_only_by_itself() {
    let truth = Targets::Quantities(array![[0.0, 1.0], [4.0, 1.0]]);
    let estimates = Targets::Quantities(array![[1.0, 1.0], [3.0, 3.0]]);
    let expected = json!({"n": 2, "mse": 1.5, "mae": 1.0, "r2": 0.375});
    assert_eq!(to_value(Scores::of(&truth, &estimates)).unwrap(), expected);
    assert_eq!(Scores::of(&truth, &truth).residuals.unwrap().r2, 1.0);
}
