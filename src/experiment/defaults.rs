//! The value of every key that a draft leaves out. A key with no default here does not apply to that kind.

use serde_json::{Value, json};

use super::ModelKind;
use crate::data::{Augment, DataKind, IRIS_COLUMNS, IRIS_SPECIES, Split};

/// A whole experiment that runs well on this kind of data.
pub(super) fn of(data: DataKind, model: ModelKind) -> Value {
    let is_by_hand = data == DataKind::Table || data.truth_table().is_some();
    let scale = match data {
        _ if is_by_hand || model == ModelKind::Neuron => json!("none"),
        DataKind::Digits => json!({"divide": 16}),
        DataKind::Images => json!({"divide": 255}),
        _ => json!("standard"),
    };
    let (model, train) = match model {
        ModelKind::Neuron => (json!({"kind": model, "weights": [1, 1], "bias": null, "threshold": null}), json!({})),
        ModelKind::Perceptron => (json!({"kind": model}), json!({"learning_rate": 0.1, "epochs": 100})),
        ModelKind::Mlp => network(data),
    };
    let split = (!is_by_hand).then(Split::default);
    json!({"data": data_section(data), "split": split, "scale": scale, "model": model, "train": train})
}

fn data_section(kind: DataKind) -> Value {
    use DataKind::*;
    let mut section = match kind {
        And | Or | Xor | Nand | Nor | Digits => json!({}),
        Table => json!({"x": [], "y": [], "classes": null, "task": null}),
        Iris => json!({"columns": IRIS_COLUMNS, "classes": IRIS_SPECIES, "positive": null}),
        Line => json!({"samples": 100, "noise": 0, "seed": 42}),
        Spiral => json!({"samples": 200, "noise": 0.2, "seed": 42}),
        Moons | ScatteredXor => json!({"samples": 500, "noise": 0.2, "seed": 0}),
        Circles => json!({"samples": 500, "noise": 0.04, "factor": 0.8, "seed": 0}),
        Classification => json!({"samples": 500, "seed": 0}),
        Blobs => json!({"samples": 500, "classes": 3, "noise": 0.6, "seed": 0}),
        Quantiles => json!({"samples": 500, "classes": 2, "seed": 0}),
        Multilabel => json!({"samples": 500, "classes": 3, "seed": 0}),
        Plane | Bumps => json!({"samples": 500, "noise": 0.05, "seed": 0}),
        Csv => {
            json!({"path": "", "test_path": null, "label": null, "columns": null, "ignore": null, "header": null, "missing": null, "task": null})
        }
        Images => json!({"path": "", "test_path": null, "size": 28, "colour": null, "min_per_class": 1}),
    };
    section["kind"] = json!(kind);
    match kind {
        Digits | Images => {}
        Table | Iris | Csv => section["features"] = Value::Null,
        _ => section["features"] = json!(["x1", "x2"]),
    }
    section
}

fn network(data: DataKind) -> (Value, Value) {
    use DataKind::*;
    let (hidden, optimizer, learning_rate, epochs, batch): (&[usize], _, _, _, _) = match data {
        And | Or | Xor | Nand | Nor | Table => (&[8, 4], "adam", 0.02, 2000, json!("full")),
        Line => (&[], "sgd", 0.1, 1000, json!("full")),
        Spiral => (&[16, 8], "adam", 0.01, 3000, json!("full")),
        Moons => (&[10, 5], "adam", 0.001, 3000, json!(200)),
        Digits => (&[64, 32], "adam", 0.001, 200, json!(200)),
        Images => (&[64, 32], "adam", 0.001, 100, json!(32)),
        Csv => (&[32, 16], "adam", 0.003, 100, json!(32)),
        Bumps => (&[32, 16], "adam", 0.01, 300, json!(64)),
        Iris | Circles | Classification | Blobs | Quantiles | Multilabel | ScatteredXor | Plane => {
            (&[8], "adam", 0.01, 300, json!(64))
        }
    };
    let model =
        json!({"kind": "mlp", "hidden": hidden, "activation": "relu", "seed": 42, "init": "seeded", "overrides": []});
    let loss = match data {
        Table | Csv => None,
        Plane | Bumps => Some("mse"),
        _ => Some("cross_entropy"),
    };
    let mut train = json!({
        "optimizer": optimizer, "learning_rate": learning_rate, "epochs": epochs, "batch": batch,
        "patience": null, "loss": loss, "l1": 0, "l2": 0,
    });
    if !matches!(data, Multilabel | Plane | Bumps) {
        train["class_weights"] = Value::Null;
    }
    if matches!(data, Digits | Images) {
        train["augment"] = json!(Augment::default());
    }
    (model, train)
}
