//! Watching a folder through every way of saving a file in it.

use std::sync::mpsc::{self, Receiver};
use std::{fs, path::Path};

use neurona::study::store::FileWatcher;

use crate::support::{Home, eventually};

/// Each report carries what the file held at the time, so a test can tell which save it was for.
fn watch(watched: &Path, file: &Path) -> (FileWatcher, Receiver<String>) {
    let (sender, reports) = mpsc::channel();
    let file = file.to_owned();
    let report = move || drop(sender.send(fs::read_to_string(&file).unwrap_or_default()));
    (FileWatcher::new(watched, report).unwrap(), reports)
}

#[track_caller]
fn hears(reports: &Receiver<String>, text: &str) {
    eventually(&format!("the watch reports {text:?}"), || reports.try_iter().any(|report| report == text));
}

#[test]
fn a_file_is_followed_however_the_editor_saves_it() {
    let home = Home::new();
    let file = home.folder().join("gate.yaml");
    let (_watch, reports) = watch(home.folder(), &file);

    fs::write(&file, "created").unwrap();
    hears(&reports, "created");
    fs::rename(home.write(".gate.tmp", "replaced"), &file).unwrap();
    hears(&reports, "replaced");
    fs::rename(&file, file.with_extension("yaml~")).unwrap();
    fs::write(&file, "written after a backup").unwrap();
    hears(&reports, "written after a backup");
    fs::write(&file, "written in place").unwrap();
    hears(&reports, "written in place");
}

#[test]
fn a_folder_is_followed_below_its_top() {
    let home = Home::new();
    let file = home.write("course/lessons/one.yaml", "first");
    let (_watch, reports) = watch(&home.folder().join("course"), &file);
    fs::write(&file, "second").unwrap();
    hears(&reports, "second");
}

/// The system does not report a write through a link that is elsewhere, as it does not one from another NFS client.
#[test]
fn a_change_that_the_system_does_not_report_is_found_beside_a_large_folder() {
    let home = Home::new();
    let (file, link) = (home.write("course/exercises/one/exercise.yaml", "first"), home.folder().join("link"));
    (0..1200).for_each(|number| drop(home.write(&format!("course/data/{number}.png"), "")));
    fs::hard_link(&file, &link).unwrap();
    let (_watch, reports) = watch(&home.folder().join("course"), &file);
    for text in ["the second", "and the third"] {
        fs::write(&link, text).unwrap();
        hears(&reports, text);
    }
}
