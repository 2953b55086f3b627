//! The journal's file: a crash costs its last line at most.

use neurona::grade::{Journal, JournalEvent};

use super::store_in;
use crate::support::Home;

const NAME: &str = "journal/gate.jsonl";

fn ran(note: &str) -> JournalEvent {
    JournalEvent::Ran { answers: [("note", note)].into_iter().collect() }
}

#[test]
fn a_line_torn_at_any_byte_is_the_only_loss() {
    let home = Home::new();
    let store = store_in(&home);
    let events = || {
        let (journal, notices) = store.journal(NAME).unwrap();
        assert_eq!(notices, [""; 0]);
        journal.events().cloned().collect::<Vec<_>>()
    };
    assert_eq!(events(), []);
    let (locked, mut journal) = (store.lock().unwrap(), Journal::default());
    for note in ["señal", "学習"] {
        locked.record(NAME, &mut journal, ran(note)).unwrap();
    }
    let whole = std::fs::read(store.path(NAME)).unwrap();
    for length in journal.entries[0].to_line().len()..=whole.len() {
        locked.write(NAME, &whole[..length]).unwrap();
        // A line that lacks only its line end is whole.
        let mut expected =
            if length + 1 >= whole.len() { vec![ran("señal"), ran("学習")] } else { vec![ran("señal")] };
        assert_eq!(events(), expected);
        locked.record(NAME, &mut store.journal(NAME).unwrap().0, ran("next")).unwrap();
        expected.push(ran("next"));
        assert_eq!(events(), expected);
    }
}

#[test]
fn an_entry_that_cannot_fit_is_refused_and_the_journal_still_opens() {
    let home = Home::new();
    let store = store_in(&home);
    let (locked, half) = (store.lock().unwrap(), "x".repeat(Journal::MAX_BYTES as usize / 2));
    let record = || locked.record(NAME, &mut store.journal(NAME).unwrap().0, ran(&half));
    record().unwrap();
    assert!(record().unwrap_err().cause.contains("would pass the limit"));
    assert_eq!(store.journal(NAME).unwrap().0.entries.len(), 1);
}
