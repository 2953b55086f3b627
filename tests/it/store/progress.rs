//! Progress and settings: merged, versioned, and never overwritten when damaged.

use std::{fs, thread};

use neurona::base::i18n::Language;
use neurona::data::DataFolder;
use neurona::experiment::{Experiment, TestStatus};
use neurona::study::store::{Place, Progress, Score, Settings, Store};
use serde_json::json;

use super::store_in;
use crate::support::Home;

const STORED: &str = include_str!("../../stored/progress-1.json");

fn place(id: &str) -> Option<Place> {
    Some(Place { id: id.into(), step: None })
}

fn store_holding(home: &Home, bytes: impl AsRef<[u8]>) -> Store {
    let store = store_in(home);
    store.lock().unwrap().write("progress.json", bytes).unwrap();
    store
}

#[test]
fn reading_a_new_home_makes_nothing() {
    let home = Home::new();
    assert_eq!(store_in(&home).progress(), (Progress::default(), None));
    assert_eq!(Settings::load(&home.path()), (Settings::default(), None));
    assert!(!home.path().exists());
}

#[test]
fn the_first_format_still_opens() {
    let home = Home::new();
    let (progress, problem) = store_holding(&home, STORED).progress();
    assert_eq!(problem, None);
    assert_eq!(progress.place, Some(Place { id: "xor".into(), step: Some("crossing".into()) }));
    let step = progress.step("neuron", "threshold").unwrap();
    assert_eq!((step.seen, step.solved, step.missed, step.reviewed), (true, true, true, false));
    assert_eq!(progress.step("xor", "crossing").unwrap().draft, "0,7");
    assert_eq!(progress.exercises["xor-identity"], Score { best: 7.5, maximum: 10.0 });
    let moons = Experiment::from_draft(&json!({"data": {"kind": "moons"}}), &DataFolder::Nowhere).unwrap();
    assert_eq!(progress.tests.status(&moons), TestStatus::Opened);

    home.write("home/settings.json", include_str!("../../stored/settings-1.json"));
    let settings = Settings { language: Some(Language::Es), student: Some("student-17".into()) };
    assert_eq!(Settings::load(&home.path()), (settings, None));
}

#[test]
fn progress_saved_again_by_an_editor_reads_the_same() {
    let home = Home::new();
    let clean = store_holding(&home, STORED).progress();
    let windows = format!("\u{feff}{}", STORED.replace('\n', "\r\n"));
    let utf16: Vec<u8> = windows.encode_utf16().flat_map(u16::to_le_bytes).collect();
    assert_eq!(store_holding(&home, windows).progress(), clean);
    assert_eq!(store_holding(&home, utf16).progress(), clean);
}

#[test]
fn every_damaged_file_is_set_aside_whole_and_named() {
    let home = Home::new();
    let nested = "[".repeat(100_000);
    let damaged = ["", &STORED[..STORED.len() / 2], "\0\0\0\0", "{}", r#"{"version": 1, "lessons": 3}"#, &nested];
    for (index, text) in damaged.into_iter().enumerate() {
        let store = store_holding(&home, text);
        let (progress, problem) = store.progress();
        let name = format!("progress.old-{}.json", index + 1);
        assert_eq!(progress, Progress::default());
        assert!(problem.unwrap().to_string().contains(&name));
        assert_eq!(fs::read_to_string(store.path(name)).unwrap(), text);
    }
}

#[test]
fn damage_found_while_saving_is_set_aside_too() {
    let home = Home::new();
    let store = store_holding(&home, "{\"vers");
    let damage = store.record(|progress| progress.place = place("xor")).unwrap();
    assert!(damage.unwrap().to_string().contains("progress.old-1.json"));
    assert_eq!(store.progress().0.place, place("xor"));
}

#[test]
fn a_file_from_a_newer_version_is_left_untouched() {
    let home = Home::new();
    let newer = r#"{"version": 2, "lessons": ["another shape"]}"#;
    let store = store_holding(&home, newer);
    assert!(store.progress().1.unwrap().cause.contains("newer"));
    assert!(store.record(|progress| progress.place = place("xor")).unwrap_err().cause.contains("newer"));
    assert_eq!(fs::read_to_string(store.path("progress.json")).unwrap(), newer);

    let settings = home.write("home/settings.json", newer);
    assert!(Settings::update(&home.path(), |settings| settings.language = Some(Language::Es)).is_err());
    assert_eq!(fs::read_to_string(settings).unwrap(), newer);
}

#[test]
fn writers_at_once_lose_nothing() {
    let home = Home::new();
    thread::scope(|scope| {
        for writer in 0..4 {
            let store = store_in(&home);
            scope.spawn(move || {
                for step in 0..10 {
                    let solve = |progress: &mut Progress| {
                        progress.step_mut(&format!("lesson-{writer}"), &format!("step-{step}")).solved = true;
                    };
                    store.record(solve).unwrap();
                }
            });
        }
    });
    assert_eq!(store_in(&home).progress().0.lessons.values().map(|steps| steps.len()).sum::<usize>(), 40);
}

#[test]
fn a_merge_keeps_what_either_achieved_and_takes_only_what_changed() {
    let mut before = Progress { place: place("neuron"), ..Progress::default() };
    before.step_mut("neuron", "kept").draft = "old".into();
    before.step_mut("neuron", "erased").draft = "old".into();
    let (mut ours, mut theirs) = (before.clone(), before.clone());
    ours.place = place("xor");
    ours.step_mut("neuron", "kept").draft = "new".into();
    ours.step_mut("neuron", "kept").solved = true;
    ours.score("gate", 8.0, 10.0);
    theirs.step_mut("neuron", "erased").draft.clear();
    theirs.step_mut("neuron", "kept").missed = true;
    theirs.score("gate", 5.0, 10.0);

    ours.merge(&before, &theirs);
    let kept = ours.step("neuron", "kept").unwrap();
    assert_eq!((kept.solved, kept.missed, kept.draft.as_str()), (true, true, "new"));
    assert_eq!(ours.step("neuron", "erased").unwrap().draft, "");
    assert_eq!((ours.place, ours.exercises["gate"].best), (place("xor"), 8.0));
}

#[test]
fn a_score_out_of_an_old_maximum_gives_way() {
    let mut progress = Progress::default();
    progress.score("gate", 12.0, 12.0);
    progress.score("gate", 3.0, 10.0);
    progress.score("gate", f64::NAN, 10.0);
    assert_eq!(progress.exercises["gate"], Score { best: 3.0, maximum: 10.0 });
}

#[test]
fn a_course_id_cannot_lead_out_of_the_home() {
    let home = Home::new();
    for id in ["", ".", "..", "../other", "a/b", "/etc"] {
        assert!(Store::open(&home.path(), id).is_err(), "{id}");
    }
}

#[test]
fn progress_too_large_to_read_is_not_written() {
    let home = Home::new();
    let store = store_holding(&home, STORED);
    let before = store.progress();
    let refusal = store.record(|progress| progress.step_mut("xor", "crossing").draft = "x".repeat(16 << 20));
    assert!(refusal.unwrap_err().cause.contains("would pass the limit"));
    assert_eq!(store.progress(), before);
}
