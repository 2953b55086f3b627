//! The journal's file: a crash costs its last line at most.

use super::store_in;
use crate::support::Home;

const FIRST: &str = "{\"note\":\"señal\"}\n";
const SECOND: &str = "{\"note\":\"学習\"}";
const THIRD: &str = "{\"note\":3}\n";

#[test]
fn a_line_torn_at_any_byte_is_the_only_loss() {
    let home = Home::new();
    let store = store_in(&home);
    let locked = store.lock().unwrap();
    let read = || store.read_log("journal.jsonl", 1 << 20).unwrap().unwrap().text.to_string();
    for length in 0..SECOND.len() {
        locked.write("journal.jsonl", [FIRST.as_bytes(), &SECOND.as_bytes()[..length]].concat()).unwrap();
        assert_eq!(read(), FIRST);
        locked.append_line("journal.jsonl", THIRD).unwrap();
        assert_eq!(read(), [FIRST, THIRD].concat());
    }
}

#[test]
fn a_whole_line_without_its_line_end_is_kept() {
    let home = Home::new();
    let store = store_in(&home);
    let locked = store.lock().unwrap();
    locked.write("journal.jsonl", [FIRST, SECOND].concat()).unwrap();
    locked.append_line("journal.jsonl", THIRD).unwrap();
    let text = store.read_log("journal.jsonl", 1 << 20).unwrap().unwrap().text;
    assert_eq!(*text, [FIRST, SECOND, "\n", THIRD].concat());
}

#[test]
fn a_log_begins_with_its_first_line() {
    let home = Home::new();
    let store = store_in(&home);
    assert_eq!(store.read_log("logs/gate.jsonl", 1 << 20).unwrap(), None);
    store.lock().unwrap().append_line("logs/gate.jsonl", FIRST).unwrap();
    assert_eq!(&*store.read_log("logs/gate.jsonl", 1 << 20).unwrap().unwrap().text, FIRST);
}
