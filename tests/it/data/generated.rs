//! Generated rows, splits and scaling.

use std::collections::BTreeMap;

use neurona::data::{DataKind, Feature, Part, Scale, Scaler, digest, spreadsheet_text};
use neurona::experiment::Data;
use proptest::prelude::*;

use super::data_in;
use crate::support::{Home, seeded};

fn data(experiment: &str) -> Data {
    data_in(&Home::new(), experiment).unwrap()
}

/// Submissions are graded by replay, so these bits may never change.
#[test]
fn every_kind_has_the_same_bits_everywhere() {
    let hash = |kind: DataKind| {
        let data = data(&format!("data: {{kind: {}}}", kind.key()));
        let (dataset, partitions) = data.including_test_rows();
        let split = dataset.rows.select(&Part::ALL.map(|part| partitions.of(part)).concat());
        (kind.key(), format!("{} {}", &digest::of_rows(&dataset.rows)[..16], &digest::of_rows(&split)[..16]))
    };
    let hashes: BTreeMap<_, _> = DataKind::BUILT_IN.into_iter().map(hash).collect();
    let lines: Vec<_> = hashes.iter().map(|(kind, hashes)| format!("{kind} {hashes}")).collect();
    assert_eq!(lines, include_str!("../../cases/data.sha256").lines().collect::<Vec<_>>());
}

#[test]
fn data_prints_scikit_learns_points_and_parts() {
    let home = Home::new();
    home.write("e.yaml", "data: {kind: moons}");
    let printed = home.run(&["data", "e.yaml"]);
    assert!(
        printed.starts_with("x1,x2,label,partition\n0.30240232,0.89623815,0,train\n-0.38598275,0.48730978,1,train\n")
    );
    home.write("e.yaml", "data: {kind: multilabel}");
    let printed = home.run(&["data", "e.yaml"]);
    assert!(
        printed.starts_with("x1,x2,label1,label2,label3,partition\n28.0,28.0,1,1,1,test\n17.0,34.0,0,0,1,validation\n")
    );
}

#[test]
fn a_shape_is_known_before_the_rows_are_made() {
    for kind in DataKind::BUILT_IN {
        let draft = serde_json::json!({"data": {"kind": kind}});
        let experiment: neurona::experiment::Experiment = serde_json::from_value(draft).unwrap();
        assert_eq!(experiment.data.shape(), Some(Data::of(&experiment).unwrap().shape()), "{kind:?}");
    }
}

#[test]
fn noise_on_the_line_flips_labels_and_moves_no_point() {
    let [clean, noisy] = [0.0, 0.2].map(|noise| data(&format!("data: {{kind: line, samples: 2000, noise: {noise}}}")));
    let [clean, noisy] = [&clean, &noisy].map(|data| &data.including_test_rows().0.rows);
    let flipped = clean.y.class_labels().unwrap().iter().zip(noisy.y.class_labels().unwrap()).filter(|(a, b)| a != b);
    assert_eq!(clean.x, noisy.x);
    assert!((340..460).contains(&flipped.count()));
}

#[test]
fn the_scaler_sees_only_training_rows() {
    let data = data("data: {kind: iris}");
    let (dataset, partitions) = data.including_test_rows();
    let train = dataset.rows.select(partitions.of(Part::Train));
    assert_eq!(data.preprocessor.scaler, Scaler::fit(Scale::Standard, train.x.view()));
    assert_ne!(data.preprocessor.scaler, Scaler::fit(Scale::Standard, dataset.rows.x.view()));
}

#[test]
fn a_constant_column_scales_to_zero() {
    let mut x = ndarray::Array2::from_elem((7, 1), 0.1);
    Scaler::fit(Scale::Standard, x.view()).apply(&mut x);
    assert!(x.iter().all(|&value| value == 0.0));
}

#[test]
fn features_read_as_written_and_as_shown() {
    for feature in [Feature::Column(11), Feature::Square(1), Feature::Product(0, 1), Feature::Sine(0)] {
        assert_eq!(feature.to_string().parse(), Ok(feature));
        assert_eq!(feature.formula().parse(), Ok(feature));
    }
    assert!(["x0", "x1^3", "y", "x1*", "x1*2", "cos(x1)", ""].iter().all(|text| text.parse::<Feature>().is_err()));
}

#[test]
fn text_never_becomes_a_formula() {
    for text in ["=1+1", "+a", "-2+3", "@SUM(A1)", " \t=1"] {
        assert_eq!(spreadsheet_text(text), format!("'{text}"));
    }
    assert_eq!(["-1", "setosa", "a=b"].map(spreadsheet_text), ["-1", "setosa", "a=b"]);
}

proptest! {
    #![proptest_config(seeded(128))]

    #[test]
    fn a_split_uses_each_row_once_or_says_why_not(
        samples in 5..200usize, classes in 2..6usize, validation in 0..5u8, test in 0..5u8, seed: u32,
    ) {
        let experiment = format!(
            "{{data: {{kind: blobs, samples: {samples}, classes: {classes}}}, \
              split: {{seed: {seed}, validation: 0.{validation}, test: 0.{test}}}}}"
        );
        match data_in(&Home::new(), &experiment) {
            Ok(data) => {
                let mut rows = Part::ALL.map(|part| data.including_test_rows().1.of(part)).concat();
                rows.sort_unstable();
                prop_assert_eq!(rows, (0..samples).collect::<Vec<_>>());
            }
            Err(problem) => prop_assert!(samples < 12 * classes && problem.key.as_deref() == Some("split"), "{problem}"),
        }
    }
}
