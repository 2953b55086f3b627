//! What the script needs to know to split the rows as we did.

use std::collections::BTreeSet;

use serde_json::{Value, json};

use crate::data::{Dataset, Groups, Split};

/// `test` and `validation` are 0 for no such part. Each is a share where scikit-learn would round it as we did, else a count.
pub(super) fn facts(split: Option<&Split>, dataset: &Dataset) -> Value {
    let split = split.cloned().unwrap_or(Split { validation: 0.0, test: 0.0, ..Split::default() }).beside(dataset);
    let own: Vec<usize> = (0..dataset.own_rows() - dataset.rare_rows.len()).collect();
    let groups = dataset.split_column.as_ref().filter(|_| split.group.is_some()).map(Groups::of);
    let [train, validation, test] = split.sizes(groups.map_or(own.len(), |groups| groups.among(&own).len()));
    let share = (split.validation / (1.0 - split.test) * 1e4).round() / 1e4;
    let is_exact = share < 1.0 && (share * (train + validation) as f64).ceil() as usize == validation;
    let by = split.group.as_ref().map(|_| "group").or(split.time.as_ref().map(|_| "time"));
    let size = |given: usize, count: usize, share: Option<f64>| match share.filter(|_| by.is_none()) {
        _ if given > 0 => json!(given),
        share => share.map_or(json!(count), |share| json!(share)),
    };
    let labels = dataset.rows.y.class_labels();
    let splitter = match (by, labels) {
        (Some(_), _) => "GroupKFold",
        (None, Some(_)) => "StratifiedKFold",
        (None, None) => "KFold",
    };
    let holds_out = test > 0 || (validation > 0 && split.folds.is_none());
    let holder = if by.is_some() { "GroupShuffleSplit" } else { "train_test_split" };
    let imports = [split.folds.map(|_| splitter), (holds_out && split.time.is_none()).then_some(holder)];
    json!({
        "seed": split.seed,
        "given": dataset.given_rows,
        "test": size(dataset.given_rows[1], test, Some(split.test)),
        "validation": size(dataset.given_rows[0], validation, (is_exact && split.folds.is_none()).then_some(share)),
        "stratify": labels.is_some(),
        "stratify_test": split.stratify_test,
        "rare": dataset.rare_rows.iter().filter_map(|&row| labels?.get(row)).collect::<BTreeSet<_>>(),
        "by": by,
        "folds": split.folds,
        "fold": split.fold.unwrap_or(1),
        "splitter": splitter,
        "imports": imports.into_iter().flatten().collect::<Vec<_>>(),
    })
}
