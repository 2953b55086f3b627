//! The journal: what a student did in one exercise, in order.

use jiff::Timestamp;
use serde::{Deserialize, Serialize};

use super::Answers;
use crate::base::files::json::{self, ReadError, Versioned};
use crate::course::exercise::{Exercise, Stage};
use crate::{Result, problem};

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Journal {
    pub entries: Vec<JournalEntry>,
}

/// One line of the journal's file.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct JournalEntry {
    pub version: u64,
    /// For the reader. Marks depend on the order of entries, never on the clock.
    pub at: Timestamp,
    #[serde(flatten)]
    pub event: JournalEvent,
}

/// Submissions hold entries too, so a migration here needs one there.
impl Versioned for JournalEntry {}

impl JournalEntry {
    pub fn to_line(&self) -> String {
        json::escape_controls(&format!("{}\n", serde_json::json!(self)))
    }
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(tag = "event", rename_all = "snake_case")]
pub enum JournalEvent {
    Committed(Commitment),
    /// The experiments ran with these settings.
    Ran {
        answers: Answers,
    },
    /// The test set was opened with these settings and these choices made.
    OpenedTest {
        answers: Answers,
    },
    /// These reasons were marked for the first time.
    Confirmed {
        answers: Answers,
    },
    Hint {
        stage: Stage,
        number: usize,
    },
    /// The solution was shown while the answers stood like this.
    Solution {
        answers: Answers,
    },
    /// The attempt was given up for a new one.
    Reset,
}

impl JournalEvent {
    /// Opening the test set on a design's settings, and on those of the answers that have to come first.
    pub fn opened_test(exercise: &Exercise, settings: &Answers, answers: &Answers) -> Self {
        let mut settled = settings.clone();
        exercise.choices_before_test().for_each(|path| settled.set(&path, answers.get(&path)));
        Self::OpenedTest { answers: settled }
    }
}

/// A hypothesis, and the variant that committing it pinned.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Commitment {
    pub variant: u32,
    pub student: Option<String>,
    pub answers: Answers,
}

/// The entries since the last reset.
#[derive(Debug, Clone, Copy)]
pub struct Attempt<'a> {
    /// How many attempts were committed before this one.
    pub earlier: usize,
    entries: &'a [JournalEntry],
}

impl Journal {
    /// The first release could write up to 4 MB and one more entry, which must fit.
    pub const MAX_BYTES: u64 = 16 << 20;

    /// Reads one JSON entry a line. A damaged line costs that line alone, and its number is returned.
    pub fn read(text: &str) -> Result<(Self, Vec<usize>)> {
        let (mut journal, mut damaged) = (Self::default(), Vec::new());
        for (line, number) in text.lines().zip(1..).filter(|(line, _)| !line.trim().is_empty()) {
            match JournalEntry::from_json(line) {
                Ok(entry) => journal.entries.push(entry),
                Err(ReadError::Newer) => return Err(problem!("grade-newer-file").at_line(number, 1)),
                Err(ReadError::Invalid(_)) => damaged.push(number),
            }
        }
        Ok((journal, damaged))
    }

    /// Forgets the hypotheses and the runs of the attempts that were given up. No mark depends on them, except in
    /// the attempt that saw the solution.
    pub fn compact(&mut self) {
        let (mut given_up, mut saw_solution) = (false, false);
        self.entries.reverse();
        self.entries.retain_mut(|entry| {
            match &mut entry.event {
                JournalEvent::Reset => (given_up, saw_solution) = (true, false),
                JournalEvent::Solution { .. } => saw_solution = true,
                _ if !given_up || saw_solution => {}
                JournalEvent::Committed(commitment) => commitment.answers = Answers::default(),
                JournalEvent::Ran { .. } | JournalEvent::OpenedTest { .. } => return false,
                JournalEvent::Confirmed { .. } | JournalEvent::Hint { .. } => {}
            }
            true
        });
        self.entries.reverse();
    }

    /// Every set of answers that it records.
    pub(super) fn answers_mut(&mut self) -> impl Iterator<Item = &mut Answers> {
        self.entries.iter_mut().filter_map(|entry| match &mut entry.event {
            JournalEvent::Committed(Commitment { answers, .. })
            | JournalEvent::Ran { answers }
            | JournalEvent::OpenedTest { answers }
            | JournalEvent::Confirmed { answers }
            | JournalEvent::Solution { answers } => Some(answers),
            JournalEvent::Hint { .. } | JournalEvent::Reset => None,
        })
    }

    pub fn record(&mut self, event: JournalEvent) {
        self.entries.push(JournalEntry { version: JournalEntry::VERSION, at: Timestamp::now(), event });
    }

    pub fn events(&self) -> impl DoubleEndedIterator<Item = &JournalEvent> {
        self.entries.iter().map(|entry| &entry.event)
    }

    /// The attempt under way.
    pub fn attempt(&self) -> Attempt<'_> {
        let mut attempts = self.entries.split(|entry| entry.event == JournalEvent::Reset);
        let entries = attempts.next_back().unwrap_or_default();
        let committed = |entries: &&[JournalEntry]| Attempt { earlier: 0, entries }.commitment().is_some();
        Attempt { earlier: attempts.filter(committed).count(), entries }
    }

    /// How many attempts were committed.
    pub fn attempts(&self) -> usize {
        let attempt = self.attempt();
        attempt.earlier + usize::from(attempt.commitment().is_some())
    }

    /// How many hints of a stage were shown, in any attempt.
    pub fn hints(&self, of: Stage) -> usize {
        self.events().filter(|event| matches!(event, JournalEvent::Hint { stage, .. } if *stage == of)).count()
    }

    /// The first answer that was confirmed at a path, in any attempt.
    pub fn confirmed(&self, path: &str) -> Option<&str> {
        self.events().find_map(|event| match event {
            JournalEvent::Confirmed { answers } if answers.has(path) => Some(answers.get(path)),
            _ => None,
        })
    }

    /// The answers and the journal as they stood when the solution was first shown.
    pub fn before_solution(&self) -> Option<(&Answers, Self)> {
        self.events().enumerate().find_map(|(position, event)| match event {
            JournalEvent::Solution { answers } => Some((answers, Self { entries: self.entries[..position].to_vec() })),
            _ => None,
        })
    }

    /// The id under which the latest hypothesis was committed.
    pub fn student(&self) -> Option<&str> {
        self.events().rev().find_map(|event| match event {
            JournalEvent::Committed(commitment) => commitment.student.as_deref(),
            _ => None,
        })
    }
}

impl<'a> Attempt<'a> {
    fn events(self) -> impl Iterator<Item = &'a JournalEvent> {
        self.entries.iter().map(|entry| &entry.event)
    }

    pub fn commitment(self) -> Option<&'a Commitment> {
        self.events().find_map(|event| match event {
            JournalEvent::Committed(commitment) => Some(commitment),
            _ => None,
        })
    }

    /// Whether anything ran or was opened before a hypothesis was committed.
    pub fn began_uncommitted(self) -> bool {
        let mut before = self.events().take_while(|event| !matches!(event, JournalEvent::Committed(_)));
        before.any(|event| matches!(event, JournalEvent::Ran { .. } | JournalEvent::OpenedTest { .. }))
    }

    /// The settings of each time the experiments ran.
    pub fn runs(self) -> impl Iterator<Item = &'a Answers> {
        self.events().filter_map(|event| match event {
            JournalEvent::Ran { answers } => Some(answers),
            _ => None,
        })
    }

    /// The first opening of the test set: what came before, the answers at that moment, and what came after.
    pub fn opening(self) -> Option<(Self, &'a Answers, Self)> {
        self.events().enumerate().find_map(|(position, event)| {
            let JournalEvent::OpenedTest { answers } = event else { return None };
            let (before, after) = self.entries.split_at(position);
            Some((Self { entries: before, ..self }, answers, Self { entries: after, ..self }))
        })
    }
}
