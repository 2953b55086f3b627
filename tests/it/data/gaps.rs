//! Gaps and rare classes: in training, and in `predict`.

use neurona::data::{DataNote, Part};
use neurona::experiment::Data;

use super::data_in;
use crate::support::Home;

/// Every fourth size is missing, and every fifth colour. Sizes are squares, so their median is not their mean.
fn home() -> Home {
    let line = |row: usize| {
        let size = if row % 4 == 1 { String::new() } else { (row * row).to_string() };
        format!("{size},{},{},{}\n", ["red", "blue", "red", "green", "?"][row % 5], row % 7, ["yes", "no"][row / 3 % 2])
    };
    let home = Home::new();
    home.write("rows.csv", format!("size,colour,day,y\n{}7,red,1,\n", String::from_iter((0..40).map(line))));
    home
}

fn data(home: &Home, keys: &str) -> Data {
    data_in(home, &format!("data: {{kind: csv, path: rows.csv, label: y, {keys}}}")).unwrap()
}

#[test]
fn a_gap_is_marked_and_takes_the_median_of_the_training_rows_alone() {
    let data = data(&home(), "");
    let (dataset, partitions) = data.including_test_rows();
    let names = ["size", "size (missing)", "colour=blue", "colour=green", "colour=red", "colour (missing)", "day"];
    assert_eq!((dataset.schema.names(), dataset.rows.len()), (names.map(String::from).into(), 40));
    let mut sizes: Vec<_> =
        partitions.of(Part::Train).iter().filter(|&row| row % 4 != 1).map(|row| row * row).collect();
    sizes.sort();
    let median = (sizes[(sizes.len() - 1) / 2] + sizes[sizes.len() / 2]) as f32 / 2.0;
    assert_eq!(dataset.rows.x.row(9).to_vec(), [median, 1.0, 0.0, 0.0, 0.0, 1.0, 2.0]);
    assert_eq!(dataset.rows.x.row(3).to_vec(), [9.0, 0.0, 0.0, 1.0, 0.0, 0.0, 3.0]);
    let places: Vec<_> = dataset.schema.places().map(|(_, places)| places).collect();
    assert_eq!(places, [0..2, 2..6, 6..7]);
    let said: Vec<_> = data.notes().iter().map(DataNote::sentence).collect();
    assert!(said[0].starts_with("There are gaps in `size` (10) and `colour` (8).") && said[1].contains("no label"));
}

#[test]
fn no_choice_of_columns_moves_a_row_to_another_part() {
    let home = home();
    let all = data(&home, "");
    for keys in ["columns: [day]", "ignore: [size]", "columns: [2, 1]"] {
        assert_eq!(data(&home, keys).including_test_rows().1, all.including_test_rows().1, "{keys}");
    }
    let (parts, dropped) = (all.including_test_rows().1.by_row(), data(&home, "missing: drop"));
    let whole = || (0..40).filter(|row| row % 4 != 1 && row % 5 != 4);
    assert_eq!(dropped.including_test_rows().1.by_row(), whole().map(|row| parts[row]).collect::<Vec<_>>());
    assert_eq!((dropped.left_out(), dropped.shape().width), (17, 5));
    let mut train = dropped.surveyed_training_rows();
    train.sort();
    assert_eq!(train, whole().filter(|&row| parts[row] == Part::Train).collect::<Vec<_>>());
}

#[test]
fn dropping_every_row_is_refused_with_the_figures_of_the_file() {
    let home = Home::new();
    home.write("rows.csv", format!("a,b,y\n{}", "1,,x\n,2,z\n".repeat(5)));
    let problem = data_in(&home, "data: {kind: csv, path: rows.csv, label: y, missing: drop}").unwrap_err();
    assert!(problem.cause.contains("0 of the 10 rows") && problem.cause.contains("`a` (5) and `b` (5)"), "{problem}");
}

#[test]
fn a_class_of_one_or_two_rows_trains_and_is_named() {
    let home = Home::new();
    home.write("rows.csv", format!("a,y\n3,mabye\n4,never\n5,never\n{}", "1,yes\n2,no\n".repeat(10)));
    let data = data(&home, "");
    assert_eq!(data.including_test_rows().1.by_row()[..3], [Part::Train; 3]);
    assert_eq!(Part::ALL.map(|part| data.size(part)), [15, 4, 4]);
    assert_eq!(data.notes(), [DataNote::RareClasses { classes: vec!["mabye".into(), "never".into()] }]);
}

#[test]
fn predict_answers_every_row_and_flags_the_unusual_ones() {
    let home = home();
    home.write("e.yaml", "{data: {kind: csv, path: rows.csv, label: y}, train: {epochs: 3}, split: none}");
    home.run(&["run", "e.yaml", "--save", "m"]);
    home.write("new.csv", "day,colour,size\n3,red,100\n,red,100\n2,pink,\n3,,90000\n");
    let printed = home.run(&["predict", "m", "new.csv"]);
    let rows: Vec<_> = printed.lines().skip(1).map(|line| line.rsplit_once(',').unwrap()).collect();
    assert_eq!(
        rows.iter().map(|row| row.1).collect::<Vec<_>>(),
        [
            "",
            "day is missing",
            "size is missing; colour has a category unseen in training",
            "size is far outside the training range; colour is missing"
        ]
    );
    assert_eq!(rows[0].0, rows[1].0, "the median day is 3");
    assert!(rows.iter().all(|row| row.0.starts_with("yes,") || row.0.starts_with("no,")), "{printed}");
}

#[test]
fn predict_takes_a_file_with_no_header_with_or_without_its_label() {
    let home = Home::new();
    home.write("rows.csv", "yes,1.5,7\nno,2.5,3\nyes,0.5,6\nno,3.5,4\n");
    home.write("e.yaml", "{data: {kind: csv, path: rows.csv, label: 1}, split: none}");
    home.run(&["run", "e.yaml", "--save", "m"]);
    home.write("new.csv", "1.5,7\n2.5,3\n0.5,6\n3.5,4\n");
    assert_eq!(home.run(&["predict", "m", "new.csv"]), home.run(&["predict", "m", "rows.csv"]));
    home.write("new.csv", "1,9,3,4\n5,2,7,8\n");
    assert!(home.refusal(&["predict", "m", "new.csv"]).contains("has 4 columns"));
}
