//! Which columns a model is fed, and the survey that tells of them.

use neurona::data::table::{self, ColumnKind, Role, Survey};
use neurona::data::{DataNote, DataSpec, Reason};
use neurona::experiment::Experiment;

use super::data_in;
use crate::support::Home;

const HEADER: &str = "n,shopId,code,remark,blank,passed,when,day,doors,size,y";

fn line(row: usize) -> String {
    let code = if row % 3 == 2 { format!("T/{}", row * 37) } else { (row * 37).to_string() };
    let (passed, doors) = (["no", "yes"][row % 2], ["2", "4", "2", "5+", "4"][row % 5]);
    let (when, day) = (format!("0{}/02/2024", 1 + row % 9), format!("1970-01-{:02}", 1 + row % 7));
    format!("{},{},{code},seen at {row},,{passed},{when},{day},{doors},{}.5,{}\n", row + 1, row / 2, row % 11, row % 2)
}

fn home() -> Home {
    let home = Home::new();
    home.write("rows.csv", format!("{HEADER}\n{}", String::from_iter((0..30).map(line))));
    home
}

fn inputs(home: &Home, keys: &str) -> Vec<String> {
    let data = data_in(home, &format!("data: {{kind: csv, path: rows.csv, label: y, {keys}}}")).unwrap();
    data.preprocessor.schema.columns.iter().map(|column| column.name.clone()).collect()
}

fn labelled() -> DataSpec {
    DataSpec { label: Some("y".into()), ..DataSpec::default() }
}

#[test]
fn columns_with_nothing_to_teach_are_left_out_with_the_reason() {
    let data = data_in(&home(), "data: {kind: csv, path: rows.csv, label: y}").unwrap();
    assert_eq!(data.preprocessor.schema.names(), ["day", "doors=2", "doors=4", "doors=5+", "size"]);
    let left_out = [
        (Reason::RowNumbers, "n"),
        (Reason::Identifier, "shopId code"),
        (Reason::FreeText, "remark"),
        (Reason::Empty, "blank"),
        (Reason::CopyOfLabel, "passed"),
        (Reason::AmbiguousDates, "when"),
    ];
    let note =
        |(reason, names): (_, &str)| DataNote::LeftOut { reason, columns: names.split(' ').map(Into::into).collect() };
    assert_eq!(data.notes(), left_out.map(note));
    assert_eq!(data.notes()[1].sentence(), "The columns `shopId` and `code` were left out because they look like ids.");
}

#[test]
fn columns_overrules_that_and_ignore_adds_to_it() {
    let home = home();
    assert_eq!(inputs(&home, "columns: [passed, n, remark]"), ["passed", "n", "remark"]);
    assert_eq!(inputs(&home, "ignore: [Doors, 8]"), ["size"]);
    let problem = data_in(&home, "data: {kind: csv, path: rows.csv, label: y, ignore: [dors]}").unwrap_err();
    assert!(problem.to_string().contains("Did you mean `doors`"), "{problem}");
}

#[test]
fn a_quantity_in_other_units_is_a_copy_unless_it_is_all_there_is() {
    let home = Home::new();
    let line = |row: u32| format!("{},{},{}.5\n", f64::from(row * row) * 1.8 + 32.9, row % 4, row * row);
    home.write("rows.csv", format!("fahrenheit,wind,y\n{}", String::from_iter((0..30).map(line))));
    assert_eq!(inputs(&home, ""), ["wind"]);
    assert_eq!(inputs(&home, "ignore: [wind]"), ["fahrenheit"]);
}

#[test]
fn a_survey_needs_no_label() {
    let survey = Survey::read(&home().folder().join("rows.csv"), &DataSpec::default()).unwrap();
    let facts = |place: usize| (survey.columns[place].kind, survey.columns[place].gaps, survey.columns[place].distinct);
    assert_eq!(
        [4, 5, 7, 9].map(facts),
        [(ColumnKind::Empty, 30, 0), (ColumnKind::Text, 0, 2), (ColumnKind::Date, 0, 7), (ColumnKind::Number, 0, 11)]
    );
    assert_eq!((&survey.columns[9].values[..3], survey.columns[5].role), (&[0.5, 1.5, 2.5][..], Role::Input));
}

#[test]
fn a_switch_changes_one_column_and_no_other() {
    let home = home();
    let (path, mut spec) = (home.folder().join("rows.csv"), labelled());
    for column in [9, 9, 8, 5, 8, 5, 7] {
        let before = Survey::read(&path, &spec).unwrap();
        (spec.columns, spec.ignore) = before.switched(&spec, column);
        let after = Survey::read(&path, &spec).unwrap();
        let changed = (0..11).filter(|&place| before.columns[place].role != after.columns[place].role);
        assert_eq!(changed.collect::<Vec<_>>(), [column]);
        let fed = after.columns.iter().filter(|column| column.role == Role::Input).map(|column| &column.name);
        let schema = table::read_dataset(std::slice::from_ref(&path), &spec, None).unwrap().schema;
        assert!(fed.eq(schema.columns.iter().map(|column| &column.name)));
    }
}

#[test]
fn a_second_file_gives_further_rows_and_a_column_to_split_by_is_not_fed() {
    let home = Home::new();
    let first = home.write("a.csv", "ward,size,y\n20240001,1.5,yes\n20240002,2.5,no\n");
    let second = home.write("b.csv", "y;ward;size\nno;20240001;3.5\n");
    let dataset = table::read_dataset(&[first, second], &labelled(), Some("ward")).unwrap();
    assert_eq!(dataset.rows.x, ndarray::array![[1.5], [2.5], [3.5]]);
    assert_eq!(dataset.split_column.unwrap().values, [20_240_001.0, 20_240_002.0, 20_240_001.0]);
    assert_eq!(dataset.given_rows, [0, 1]);
}

#[test]
fn a_table_alone_makes_an_experiment() {
    let home = home();
    let path = home.folder().join("rows.csv");
    assert!(Experiment::is_data(&path) && !Experiment::is_data("rows.yaml".as_ref()));
    assert_eq!(Experiment::of_data(&path, None).unwrap().data.label.as_deref(), Some("y"));
    assert!(Experiment::of_data(&path, Some("10")).unwrap().shape().unwrap().is_regression);
}
