//! Model files, and predicting with them.

use std::path::Path;

use neurona::experiment::SavedModel;

use super::trained;
use crate::support::Home;

const STORED: &str = "tests/stored/model-1.safetensors";

/// The stored model, with some text in its header replaced.
fn tampered(old: &str, new: &str) -> Vec<u8> {
    let bytes = std::fs::read(STORED).unwrap();
    let (header, tensors) = bytes[8..].split_at(u64::from_le_bytes(bytes[..8].try_into().unwrap()) as usize);
    let (header, escape) = (str::from_utf8(header).unwrap(), |text: &str| text.replace('\'', "\\\""));
    assert!(header.contains(&escape(old)), "{old} is not in {header}");
    let header = header.replacen(&escape(old), &escape(new), 1);
    [&(header.len() as u64).to_le_bytes(), header.as_bytes(), tensors].concat()
}

fn home_with_model() -> Home {
    let home = Home::new();
    home.write("iris", std::fs::read(STORED).unwrap());
    home
}

#[test]
fn the_first_format_still_opens_and_gives_pytorchs_logits() {
    let SavedModel { model, epoch } = SavedModel::read(Path::new(STORED)).unwrap();
    assert_eq!((epoch, model.classes().join(" ")), (100, "setosa versicolor virginica".into()));
    let logits = model.logits(ndarray::array![[4.5, 1.5]].view());
    assert!(
        logits.iter().zip([-1.913_323_5, 2.321_719_4, 0.475_087_85]).all(|(ours, theirs)| (ours - theirs).abs() < 1e-5),
        "{logits}"
    );
}

#[test]
fn every_kind_of_model_comes_back_as_it_was_saved() {
    for text in
        ["model: {kind: perceptron}", "model: {kind: neuron}", "data: {kind: multilabel}", "data: {kind: plane}"]
    {
        let saved = trained(text).at(3).saved();
        assert_eq!(SavedModel::from_bytes(&saved.to_bytes().unwrap()).unwrap(), saved, "{text}");
    }
}

#[test]
fn a_header_that_lies_is_refused() {
    let whole = std::fs::read(STORED).unwrap();
    let lies = [
        (tampered("'version':1", "'version':3"), "newer"),
        (tampered("[3,4,3]", "[3,4000000000,3]"), "do not agree"),
        (tampered("[3,4,3]", "[3,5,3]"), "`0.weight`"),
        (tampered("[3,4,3]", "[]"), "do not agree"),
        (tampered(",'virginica'", ""), "do not agree"),
        (tampered("x1*x2", "x1*x9"), "do not agree"),
        (tampered("[4,3]", "[4000000,3000000]"), "damaged"),
        (tampered("neurona", "format"), "no input contract"),
        ([&whole[..whole.len() - 4], &f32::NAN.to_le_bytes()].concat(), "finite"),
        ([&u64::MAX.to_le_bytes(), &whole[8..]].concat(), "damaged"),
    ];
    for (bytes, cause) in lies {
        let problem = SavedModel::from_bytes(&bytes).unwrap_err();
        assert!(problem.cause.contains(cause), "{cause}: {problem}");
    }
    assert!((0..whole.len()).all(|length| SavedModel::from_bytes(&whole[..length]).is_err()));
}

#[test]
fn predict_finds_columns_by_name_and_keeps_a_line_for_every_row() {
    let home = home_with_model();
    home.write("new.csv", "note;Petal Width;petal_length\na;0,2;1,4\nb;;1,4\nc;2,3;6\nd;NA;NA\n");
    let printed = home.run(&["predict", "iris", "new.csv"]);
    let first_cells: Vec<_> = printed.lines().map(|line| line.split(',').next().unwrap()).collect();
    assert!(printed.starts_with("prediction,p(setosa),p(versicolor),p(virginica),flags\n"));
    assert_eq!(first_cells, ["prediction", "setosa", "", "virginica", ""]);
}

#[test]
fn predict_refuses_rows_that_do_not_fit_the_contract() {
    let home = home_with_model();
    let misfits = [
        ("petal_length\n1\n", "no column `petal_width`"),
        ("petal_length,petal_width\nlong,1\n", "new.csv:2:1: `long` is not a number"),
        ("x1,x2,x3\n1,2,3\n", "more numbered columns"),
        ("petal_length,petal_width\n1e60,1\n", "past the limit"),
    ];
    for (file, message) in misfits {
        home.write("new.csv", file);
        let refusal = home.refusal(&["predict", "iris", "new.csv"]);
        assert!(refusal.contains(message), "{refusal}");
    }
}

#[test]
fn a_price_is_learned_and_predicted_in_its_own_units() {
    let home = Home::new();
    let line = |row: u32| {
        format!("{},{},{}.5\n", row % 17, ["town", "city"][row as usize % 2], 20_000 * (row % 17) + 90_000 * (row % 2))
    };
    home.write("homes.csv", format!("rooms,place,price\n{}", (0..200).map(line).collect::<String>()));
    home.write("e.yaml", "data: {kind: csv, path: homes.csv, label: price}");
    home.run(&["run", "e.yaml", "--save", "m"]);
    home.write("new.csv", "rooms,place\n10,City\n");
    let price: f64 = home.run(&["predict", "m", "new.csv"]).lines().last().unwrap().parse().unwrap();
    assert!((price - 290_000.0).abs() < 5_000.0, "{price}");
    home.write("new.csv", "rooms,place\n10,farm\n");
    assert!(home.run(&["predict", "m", "new.csv"]).contains(",place has a category unseen in training"));
}
