//! What holds of the marks whatever a student writes or does.

use neurona::course::exercise::Stage;
use neurona::grade::{CheckStatus, JournalEvent, StudentWork, Submission};
use proptest::prelude::*;
use proptest::sample::Index;

use super::{COURSE, exercise, grader, seeded};

/// The exercises that train in a moment.
const QUICK: [&str; 4] = ["gate-by-hand", "xor-identity", "loss-race", "output-layer"];

fn typed() -> impl Strategy<Value = String> {
    r"|[a-d](, [a-d]){0,3}|-?[0-9]{1,3}([.,][0-9]{1,3})?(; -?[0-9]){0,3}|yes|NaN|1e18|\PC{0,6}"
}

/// The solution, with some answers replaced and some entries of its journal swapped, repeated or followed by a reset.
fn spoilt(id: &str, edits: &[(Index, String)], shuffles: &[(Index, Index, u8)]) -> StudentWork {
    let (mut work, fields) = (grader(&COURSE).solve(exercise(id), None).unwrap(), exercise(id).fields());
    for (field, typed) in edits {
        work.answers.set(&field.get(&fields).path, typed);
    }
    for (one, other, kind) in shuffles {
        let entries = &mut work.journal.entries;
        let (one, other) = (one.index(entries.len()), other.index(entries.len()));
        match kind {
            0 => entries.swap(one, other),
            1 => entries.insert(other, entries[one].clone()),
            2 => work.journal.record(JournalEvent::Ran { answers: work.answers.of(Stage::Experiments) }),
            _ => work.journal.record(JournalEvent::Reset),
        }
    }
    work
}

proptest! {
    #![proptest_config(seeded(96))]

    #[test]
    fn marks_add_up_are_explained_and_survive_handing_in(
        id in prop::sample::select(&QUICK[..]),
        edits in prop::collection::vec((any::<Index>(), typed()), 0..5),
        shuffles in prop::collection::vec((any::<Index>(), any::<Index>(), 0..4_u8), 0..3),
    ) {
        let (grader, work) = (grader(&COURSE), spoilt(id, &edits, &shuffles));
        let marks = grader.mark(exercise(id), None, &work).unwrap();
        let sum = |points: fn(&neurona::grade::Check) -> f64| marks.checks.iter().map(points).sum::<f64>();
        prop_assert!((marks.score - sum(|check| check.score)).abs() < 0.006);
        prop_assert_eq!(marks.max_score, sum(|check| check.max_score));
        for check in &marks.checks {
            prop_assert!((0.0..=check.max_score).contains(&check.score));
            prop_assert!(check.status == CheckStatus::Right || !check.feedback.is_empty(), "{:?}", check);
        }
        prop_assert_eq!(marks.is_complete(), marks.score == marks.max_score && marks.checks.iter().all(|check| check.status.is_judged()));

        let file = grader.submission(None, [(exercise(id), work)]).to_json();
        let graded = grader.grade(&Submission::parse(&neurona::base::files::Source::new("s.json", file)).unwrap()).unwrap();
        prop_assert_eq!(graded.exercises.iter().find(|graded| graded.id == id), Some(&marks));
    }

    #[test]
    fn nothing_is_earned_without_a_commitment(id in prop::sample::select(&QUICK[..]), edits in prop::collection::vec((any::<Index>(), typed()), 0..3)) {
        let mut work = spoilt(id, &edits, &[]);
        work.journal.entries.retain(|entry| !matches!(entry.event, JournalEvent::Committed(_)));
        prop_assert_eq!(grader(&COURSE).mark(exercise(id), None, &work).unwrap().score, 0.0);
    }

    #[test]
    fn free_text_never_changes_a_score(id in prop::sample::select(&QUICK[..]), notes in r"\PC{0,40}") {
        let mut work = spoilt(id, &[], &[]);
        work.answers.set("conclusion.notes", &notes);
        work.answers.set("hypothesis.reasoning", &notes);
        let marks = grader(&COURSE).mark(exercise(id), None, &work).unwrap();
        prop_assert_eq!(marks.score, marks.max_score);
    }
}
