//! The lab on the student's own table or pictures.

use std::path::Path;

use insta::assert_snapshot;
use neurona::base::i18n::{Language, in_language};
use neurona::course::Turn;
use neurona::experiment::{Experiment, Metric, Part, TestStatus};
use neurona::study::lab::{
    CursorMove, LabCommand, LabExperiment, LabFlow, LabFolder, LabJob, LabRow, Pane, PaneContent, TableOverview,
};
use neurona::ui::tui::{Headless, screens::LabScreen};

use super::{assert_shows, context, driver::Driver, lab_in, trained};
use crate::support::Home;

/// Plants that mostly flower in the sun. `bloomed` copies the label, and `height` has gaps.
fn plants() -> String {
    let row = |plant: usize| {
        let (light, soil) = (["sun", "shade"][plant % 2], ["clay", "sand", "loam"][plant % 3]);
        let flowers = (light == "sun") != plant.is_multiple_of(7);
        let height = if plant % 10 == 3 { String::new() } else { (20 + plant * 37 % 41).to_string() };
        format!(
            "{plant},{},{light},{soil},{height},{},{}\n",
            u8::from(flowers),
            ["no", "yes"][usize::from(flowers)],
            plant * 13 % 17
        )
    };
    (0..200).map(row).fold("id,flowers,light,soil,height,bloomed,leaves\n".to_owned(), |text, row| text + &row)
}

fn driver(text: &str, label: Option<&str>) -> Driver {
    let home = Home::new();
    let experiment = Experiment::of_data(&home.write("plants.csv", text), label).unwrap();
    let design = LabExperiment::of(&experiment.with("train.epochs", 20).unwrap()).unwrap();
    Driver::of(LabFlow::new(design, LabFolder::at(home.folder())).opening_on_data(), home)
}

fn table(lab: &Driver) -> &TableOverview {
    let PaneContent::Table(table, _) = lab.flow.page().content else { panic!("no table is shown") };
    table
}

fn switch(lab: &mut Driver, column: usize) -> &mut Driver {
    lab.send(LabCommand::Move(CursorMove::To(LabRow::Column(column)))).send(LabCommand::Edit)
}

fn inputs(experiment: &Experiment) -> Vec<String> {
    trained(experiment).run.model.schema().columns.iter().map(|column| column.name.clone()).collect()
}

fn screen(home: &Home, path: &Path, label: Option<&str>) -> Headless {
    let screen = LabScreen::on_data(Experiment::of_data(path, label).unwrap(), label.is_none());
    lab_in(context(&home.path()), screen.alone_in(home.folder()))
}

#[test]
fn a_label_is_picked_and_columns_are_switched_and_the_saved_file_repeats_it() {
    let mut lab = driver(&plants(), None);
    assert_eq!(lab.flow.page().current_row().unwrap().value, "leaves");
    lab.choose("flowers");
    assert_eq!(inputs(&lab.flow.design().experiment), ["light", "soil", "height", "leaves"]);
    // Two switches in a row, with no time to read the file between them.
    switch(switch(&mut lab, 3), 6).finish();
    assert_eq!(inputs(&lab.flow.design().experiment), ["light", "height"]);
    switch(&mut lab, 5).finish().send(LabCommand::Save).send(LabCommand::Answer(String::new()));
    let saved = Experiment::read(&lab.home.folder().join("plants.yaml")).unwrap();
    assert_eq!(inputs(&saved), ["light", "height", "bloomed"]);
    let accuracy = trained(&saved).metric(Metric::Accuracy, Part::Validation).unwrap();
    assert!(lab.scores().contains(&format!("valid. {accuracy:.3}")), "{}", lab.scores());
    assert_eq!(table(lab.send(LabCommand::Undo).finish()).inputs(), 2);
}

#[test]
fn neither_the_label_nor_the_last_input_can_be_switched() {
    let mut lab = driver("x,y\n1,a\n5,b\n2,a\n6,b\n1,a\n7,b\n2,a\n5,b\n3,a\n8,b\n", None);
    assert!(switch(&mut lab, 0).last_message.contains("at least one input"));
    assert!(switch(&mut lab, 1).last_message.contains("cannot also be an input"));
    assert!(!lab.flow.page().can_undo);
}

#[test]
fn a_columns_summary_counts_the_training_rows_alone() {
    let lab = driver(&plants(), Some("flowers"));
    let [_, _, light, soil, height, bloomed, _] = &table(&lab).columns[..] else { panic!("not seven columns") };
    assert_eq!((light.counts.iter().sum::<usize>(), height.gaps), (120, 20));
    assert!(soil.relation.unwrap() < 0.1 && bloomed.relation == Some(1.0));
    // For two groups and two classes, the correlation ratio is the size of Pearson's r.
    let rows = trained(&lab.flow.design().experiment).rows(Part::Train).unwrap();
    let centred = |values: ndarray::ArrayView1<f32>| &values - values.mean().unwrap();
    let (x, y) = (centred(rows.x.column(0)), centred(rows.y.to_matrix().column(0)));
    let r_squared = f64::from(x.dot(&y) * x.dot(&y) / (x.dot(&x) * y.dot(&y)));
    assert!((light.relation.unwrap() - (1.0 - (1.0 - r_squared) * 119.0 / 118.0).sqrt()).abs() < 1e-5);
}

#[test]
fn the_file_is_read_by_a_job_and_again_only_when_the_rows_change() {
    let mut lab = driver(&plants(), Some("flowers"));
    let surveys = |lab: &Driver| lab.jobs.values().any(|job| matches!(job, LabJob::Survey(_)));
    assert!(surveys(switch(&mut lab, 3)));
    lab.finish().send(LabCommand::OpenPane(Pane::Output)).pick("train.learning_rate");
    assert!(!surveys(lab.send(LabCommand::Turn(Turn::Up))));
}

#[test]
fn a_column_that_splits_the_rows_is_no_input_and_time_takes_the_place_of_a_group() {
    let mut lab = driver(&plants(), Some("flowers"));
    lab.send(LabCommand::OpenPane(Pane::Output)).pick("split.group").choose("leaves");
    assert_eq!(inputs(&lab.flow.design().experiment), ["light", "soil", "height"]);
    assert_eq!(table(lab.send(LabCommand::OpenPane(Pane::Data))).inputs(), 3);
    lab.send(LabCommand::OpenPane(Pane::Output)).pick("split.time").choose("id");
    let split = lab.flow.design().experiment.split.clone().unwrap();
    assert_eq!((split.group, split.time.as_deref()), (None, Some("id")));
}

#[test]
fn switching_a_column_spends_an_open_test() {
    let mut lab = driver(&plants(), Some("flowers"));
    lab.send(LabCommand::OpenTest { confirmed: true }).send(LabCommand::OpenPane(Pane::Data));
    assert_eq!(switch(&mut lab, 3).finish().flow.page().test, Some(TestStatus::Spent));
}

#[test]
fn balancing_is_seen_to_raise_the_rare_classs_recall() {
    let mut random = fastrand::Rng::with_seed(1);
    let mut row = |row: usize| {
        let is_rare = row.is_multiple_of(12);
        format!(
            "{},{},{}\n",
            random.f64() + 0.4 * f64::from(is_rare),
            random.f64(),
            if is_rare { "rare" } else { "usual" }
        )
    };
    let mut lab = driver(&(0..600).fold("a,b,y\n".to_owned(), |text, number| text + &row(number)), None);
    let before = lab.flow.design().experiment.clone();
    lab.send(LabCommand::Pin).pick("train.class_weights").send(LabCommand::Turn(Turn::Up)).finish();
    let [before, after] = [&before, &lab.flow.design().experiment]
        .map(|one| trained(one).metric(Metric::Recall(0), Part::Validation).unwrap());
    let (name, charts) = (Metric::Recall(0).label(&["rare".to_owned()]), lab.charts(Pane::Compare));
    assert!(after > before && charts.contains(&format!("{name} {before:.3} {after:.3}")), "{charts}");
}

#[test]
fn every_way_to_judge_a_run_can_be_drawn() {
    let of_classes = ["all metrics", "ROC curve", "precision–recall", "threshold", "calibration", "importance"];
    for (label, views) in [("flowers", &of_classes[..]), ("height", &["predictions", "residuals", "importance"])] {
        let mut lab = driver(&plants(), Some(label));
        lab.send(LabCommand::OpenPane(Pane::Scores)).send(LabCommand::Move(CursorMove::First));
        for view in views {
            let charts = lab.choose(view).charts(Pane::Scores);
            assert!(
                charts.contains("validation") && !charts.contains(&neurona::t!("lesson-cannot-show")),
                "{view}: {charts}"
            );
        }
    }
}

#[test]
fn a_table_on_screen() {
    let home = Home::new();
    let path = home.write("plants.csv", plants());
    let mut lab = screen(&home, &path, Some("flowers"));
    assert_snapshot!("label", lab.text());
    assert_snapshot!("column", lab.press("PageDown Down Down Down Space Down").text());
    assert_snapshot!("large", lab.resize(140, 40).text());
    assert_snapshot!("output", lab.resize(80, 24).press("1").text());
    in_language(Language::Es, || {
        assert_snapshot!("smallest_spanish", screen(&home, &path, Some("flowers")).resize(60, 18).text());
    });
}

#[test]
fn the_same_file_resumes_its_experiment_unless_a_label_is_given() {
    let home = Home::new();
    let path = home.write("plants.csv", plants());
    screen(&home, &path, Some("flowers")).press("PageDown Down Down Down Space");
    assert_shows(&mut screen(&home, &path, None), "[ ] soil");
    assert_shows(&mut lab_in(context(&home.path()), LabScreen::default()), "[ ] soil");
    assert_shows(&mut screen(&home, &path, Some("flowers")), "[✓] soil");
}

#[test]
fn hundreds_of_columns_scroll() {
    let home = Home::new();
    let line = |cell: &dyn Fn(usize) -> String| Vec::from_iter((0..300).map(cell)).join(",") + "\n";
    let rows = (0..20)
        .map(|row| line(&|column| ((row * row + column * row / 3) % if column == 299 { 2 } else { 9 }).to_string()));
    let text = rows.fold(line(&|column| format!("p{column}")), |text, row| text + &row);
    let mut lab = screen(&home, &home.write("wide.csv", text), None);
    assert_shows(lab.press("PageDown PageDown PageDown"), "› [✓] p20 ");
    assert_shows(lab.press("End Up Space"), "› [ ] p298");
}

#[test]
fn a_folder_of_pictures_shows_its_classes_and_what_was_skipped() {
    let home = Home::new();
    for (class, count, pixels) in [("left", 12, "255 0 255 0"), ("top", 8, "255 255 0 0")] {
        for number in 0..count {
            home.write(&format!("shapes/{class}/{number}.pgm"), format!("P2 2 2 255 {pixels}\n"));
        }
    }
    home.write("shapes/top/phone.heic", "not read");
    assert_snapshot!("pictures", screen(&home, &home.folder().join("shapes"), None).text());
}
