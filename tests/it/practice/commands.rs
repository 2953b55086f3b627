//! Worksheets, `list` and line mode, on the real program.

use serde_json::{Value, json};

use super::sample;
use crate::support::Home;

#[test]
fn a_seed_gives_the_same_sheet_and_the_key_comes_only_on_request() {
    let home = Home::new();
    let sheet = |more: &[&str]| home.run(&[&["practice", "hidden-delta", "--print", "2"], more].concat());
    let (plain, with_key) = (sheet(&["--seed", "7"]), sheet(&["--seed", "7", "--key"]));
    assert!(with_key.starts_with(&plain) && !plain.contains("Key"));
    assert_ne!(plain, sheet(&["--seed", "8"]).replace("seed 8", "seed 7"));
    insta::assert_snapshot!(with_key);

    let fresh = sheet(&[]);
    let seed = fresh.split("seed ").nth(1).unwrap().split('.').next().unwrap();
    assert_eq!(fresh, sheet(&["--seed", seed]));
    assert!(!home.path().exists());
}

#[test]
fn bad_usage_is_refused() {
    let home = Home::new();
    assert!(home.refusal(&["practice", "hiden-delta", "--print", "1"]).contains("hidden-delta"));
    for arguments in [&["--print", "3"][..], &["sgd-step", "--print", "0"], &["sgd-step", "--key"]] {
        home.refusal(&[&["practice"], arguments].concat());
    }
}

#[test]
fn line_mode_goes_from_a_lessons_end_to_practice_and_the_list_shows_it() {
    let home = Home::new();
    sample(&home);
    let mut command = home.command(&["--course", "c", "learn", "taught", "--plain"]);
    let said = command.write_stdin("2\np\n21\n2100; 1\nm\nv\n2.33\n233; 466\n\nq\n").assert().success();
    insta::assert_snapshot!(String::from_utf8_lossy(&said.get_output().stdout));
    let listing: Value = serde_json::from_str(&home.run(&["--course", "c", "list", "--json"])).unwrap();
    let thirds = json!({"id": "thirds", "title": "Thirds", "summary": "", "lesson": "taught", "level": 1, "mastered": false, "due": false});
    assert_eq!(listing["skills"][0], thirds);
}

#[test]
fn a_skill_is_read_only_when_it_is_wanted() {
    let home = Home::new();
    sample(&home);
    home.write("c/skills/counting.yaml", "id: [");
    home.run(&["--course", "c", "practice", "thirds", "--print", "1"]);
    assert!(home.refusal(&["--course", "c", "practice", "counting", "--print", "1"]).contains("counting.yaml:1"));
}
