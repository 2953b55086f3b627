//! What is kept of a student's practice at one skill.

use std::collections::BTreeSet;

use jiff::{SignedDuration, Timestamp};
use serde::{Deserialize, Serialize};

/// It holds events and no level, so that two windows' records merge by union.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct SkillRecord {
    /// When a problem was last missed.
    pub missed: Option<Timestamp>,
    /// When each problem since then was solved.
    pub solved: BTreeSet<Timestamp>,
    /// The missed steps of the skill's lesson that a solved problem has made up for.
    #[serde(skip_serializing_if = "BTreeSet::is_empty")]
    pub made_up: BTreeSet<String>,
}

impl SkillRecord {
    /// Notes a problem as the latest, even if the clock has been put back.
    pub fn note(&mut self, is_solved: bool, now: Timestamp) {
        let latest = self.solved.last().copied().or(self.missed);
        let at = latest
            .and_then(|latest| latest.checked_add(SignedDuration::from_nanos(1)).ok())
            .map_or(now, |after| after.max(now));
        if is_solved {
            self.solved.insert(at);
        } else {
            (self.missed, self.solved) = (Some(at), BTreeSet::new());
        }
    }

    pub(super) fn merge(&mut self, other: &Self) {
        self.missed = self.missed.max(other.missed);
        self.solved.extend(&other.solved);
        self.solved.retain(|&at| Some(at) > self.missed);
        self.made_up.extend(other.made_up.iter().cloned());
    }
}
