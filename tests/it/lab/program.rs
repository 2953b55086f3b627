//! `neurona lab` itself, on a terminal.

use crate::support::Home;

#[test]
fn a_hosted_lab_takes_no_file_and_a_bad_file_is_explained() {
    let home = Home::new();
    home.write("bad.yaml", "data: {kind: mons}");
    assert!(home.refusal(&["--hosted", "--student", "student-17", "lab", "bad.yaml"]).contains("takes no file"));
    assert!(home.refusal(&["lab", "bad.yaml"]).contains("bad.yaml:1"));
}

#[test]
fn a_long_run_shows_progress_takes_keys_and_stops() {
    let home = Home::new();
    home.write("long.yaml", "{data: {samples: 20000}, train: {epochs: 1000000}}");
    let mut terminal = home.terminal(&["lab", "long.yaml"]);
    terminal.wait_for("of 1000000").press("j").wait_for("How many rows to generate");
    terminal.send("\x1b").wait_for("Stopped").press("Space").wait_for("of 1000000").press("q");
    assert!(terminal.wait().success() && terminal.is_restored());
    home.terminal(&["lab"]).wait_for("of 1000000");
}

#[test]
fn a_sweep_shows_progress_and_stops() {
    let home = Home::new();
    home.write("slow.yaml", "{data: {samples: 5000}, train: {epochs: 300, batch: 1}}");
    let mut terminal = home.terminal(&["lab", "slow.yaml"]);
    terminal.wait_for("accuracy: train").press("jW").wait_for("of 45 runs").send("\x1b");
    terminal.wait_until("the sweep has stopped", |screen| !screen.contents().contains("sweep: "));
    terminal.wait_for("of 45 runs are in");
}
