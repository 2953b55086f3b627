//! Saving, exporting, opening and resuming.

use std::fs;

use neurona::experiment::{DataFolder, Experiment};
use neurona::study::lab::folder::{self, LabFolder, SaveResult};
use neurona::study::store::Store;
use neurona::ui::tui::screens::LabScreen;

use super::{SMALL, assert_shows, context, current_knob, experiment, lab_in, pick, trained};
use crate::support::Home;

fn with_own_rows(home: &Home) -> Experiment {
    let rows: String = (0..40).map(|row| format!("{row},{},{}\n", row % 7, ["low", "high"][row / 20])).collect();
    home.write("work/data/rows.csv", format!("a,b,level\n{rows}"));
    Experiment::read(&home.write("work/own.yaml", "data: {kind: csv, path: data/rows.csv, label: level}")).unwrap()
}

#[test]
fn a_saved_experiment_is_the_one_on_screen_and_the_script_is_the_exported_one() {
    let home = Home::new();
    let mut lab = lab_in(context(&home.path()), LabScreen::new(experiment(SMALL)).alone_in(home.folder()));
    pick(&mut lab, "noise").press("Right s Enter");
    assert_shows(&mut lab, "Saved as");
    let saved = Experiment::read(&home.folder().join("moons.yaml")).unwrap();
    assert_eq!(saved, experiment(SMALL).with("data.noise", 0.25).unwrap());
    lab.press("e mine Enter");
    let script = fs::read_to_string(home.folder().join("mine.py")).unwrap();
    assert_eq!(script.trim_end(), home.run(&["export", "moons.yaml"]).trim_end());
    lab.press("d o Enter");
    assert_eq!(current_knob(&mut lab), "› noise ◂ 0.25 ▸");
}

#[test]
fn a_file_that_the_lab_wrote_is_replaced_only_when_confirmed() {
    let home = Home::new();
    let path = home.write("a.yaml", experiment("{}").to_yaml());
    let mut lab = lab_in(context(&home.path()), LabScreen::new(experiment(SMALL)).alone_in(home.folder()));
    assert_shows(lab.press("s a Enter"), "Enter replaces it");
    lab.press("Esc");
    assert_eq!(Experiment::read(&path).unwrap(), experiment("{}"));
    lab.press("s a Enter Enter");
    assert_eq!(Experiment::read(&path).unwrap(), experiment(SMALL));
}

#[test]
fn nothing_that_a_person_wrote_is_ever_replaced() {
    let home = Home::new();
    let commented = format!("# my best so far\n{}", experiment("{}").to_yaml());
    let (yaml, script) = (home.write("moons.yaml", &commented), home.write("moons.py", "print('mine')"));
    let folder = LabFolder::at(home.folder());
    assert!(folder.save("moons", &experiment(SMALL), true).unwrap_err().cause.contains("leaves it alone"));
    assert!(folder.save_script("moons.py", "print('ours')").is_err());
    assert_eq!([yaml, script].map(|path| fs::read_to_string(path).unwrap()), [&commented, "print('mine')"]);
    assert_eq!(folder.free_name("moons", folder::YAML), "moons-2.yaml");
}

#[test]
fn the_data_is_still_found_wherever_an_experiment_is_saved() {
    let home = Home::new();
    let (own, folder) = (with_own_rows(&home), LabFolder::at(home.folder().join("work")));
    let places = [("beside", Some("data/rows.csv")), ("../above", Some("work/data/rows.csv")), ("new/below", None)];
    for (name, relative) in places {
        let SaveResult::Done(path) = folder.save(name, &own, false).unwrap() else { panic!("{name} was not saved") };
        let saved = Experiment::read(&path).unwrap();
        assert_eq!(trained(&saved).run.history, trained(&own).run.history);
        assert!(relative.is_none_or(|relative| saved.data.path.replace('\\', "/") == relative), "{}", saved.data.path);
    }
}

#[test]
fn a_hosted_student_saves_only_into_their_own_store_and_sees_no_path() {
    let home = Home::new();
    let mut hosted = context(&home.path());
    hosted.hosted = true;
    let folder = hosted.store.path("lab");
    let mut lab = lab_in(hosted, LabScreen::new(experiment(SMALL)).alone_in(home.folder()));
    for name in ["../out", "sub/out", "~/out", &home.folder().join("out").display().to_string()] {
        assert_shows(lab.press("s").type_text(name).press("Enter"), "has no folders");
        lab.press("Esc");
    }
    assert_shows(lab.press("s Enter"), "Saved as moons.yaml");
    assert_shows(lab.press("e Enter"), "Exported as moons.py");
    assert_eq!(fs::read_dir(&folder).unwrap().count(), 2);
    assert_eq!(fs::read_dir(home.folder()).unwrap().count(), 1, "only the home is there");
    assert_eq!(current_knob(pick(lab.press("d o Enter"), "rows")), "› rows ◂ 200 ▸");

    with_own_rows(&home);
    fs::write(folder.join("outside.yaml"), "data: {kind: csv, path: ../../../../work/data/rows.csv, label: level}")
        .unwrap();
    assert!(LabFolder::hosted(&lab.context().store, DataFolder::Nowhere).open("outside").is_err());
}

#[test]
fn the_lab_resumes_its_last_experiment_with_its_own_data() {
    let home = Home::new();
    let mut lab = lab_in(context(&home.path()), LabScreen::new(with_own_rows(&home)));
    pick(&mut lab, "epochs").press("Left");
    let mut resumed = lab_in(context(&home.path()), LabScreen::default());
    assert_shows(&mut resumed, "rows.csv");
    assert_shows(&mut resumed, "accuracy: train");
    assert_eq!(current_knob(pick(resumed.press("1"), "epochs")), "› epochs ◂ 50 ▸");
}

#[test]
fn the_stored_sample_opens_and_a_damaged_or_newer_file_is_kept() {
    let home = Home::new();
    let store = Store::open(&home.path(), "course").unwrap();
    let recalled = |text: &str| {
        home.write("home/courses/course/lab.json", text);
        let (design, problem) = folder::recall(&store, DataFolder::Nowhere, false);
        (design.unwrap(), problem.is_some())
    };
    let (sample, has_trouble) = recalled(include_str!("../../stored/lab-1.json"));
    assert_eq!(
        (sample.experiment, has_trouble),
        (experiment("{data: {kind: spiral}, model: {hidden: [8, 8]}}"), false)
    );

    let (fresh, has_trouble) = recalled("{\"version\": 1, \"exper");
    assert!(has_trouble && fresh.experiment == experiment("{}") && store.path("lab.old-1.json").exists());

    let (fresh, has_trouble) = recalled("{\"version\": 3}");
    assert!(has_trouble && folder::remember(&fresh, &store).is_err());
    assert_eq!(fs::read_to_string(store.path("lab.json")).unwrap(), "{\"version\": 3}");
}
