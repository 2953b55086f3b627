//! The marks of one exercise.

use serde::{Deserialize, Serialize};

use crate::Problem;
use crate::course::exercise::Stage;

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct Marks {
    /// The exercise's id.
    pub id: String,
    pub title: String,
    pub score: f64,
    pub max_score: f64,
    /// The points that only the full course can award. They are part of `max_score`.
    pub marked_later: f64,
    pub variant: u32,
    /// How many attempts were committed.
    pub attempts: usize,
    pub hints: usize,
    pub solution_seen: bool,
    pub checks: Vec<Check>,
    /// The paths of the answers that are blank or cannot be read.
    pub unanswered: Vec<String>,
    /// Free text, for the instructor. It earns nothing.
    pub writing: Vec<Writing>,
    /// Why the committed experiments were not replayed, such as being over the budget.
    pub refused: Option<String>,
    /// Anything else to know, such as a fault of the course.
    pub notices: Vec<String>,
}

/// One thing that was checked.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Check {
    /// The same for every student: `hypothesis.committed`, `method.<rule>`, `method.test`, or an answer's path.
    pub id: String,
    pub stage: Stage,
    pub title: String,
    pub status: CheckStatus,
    pub score: f64,
    pub max_score: f64,
    /// What went wrong and what to look at next. It never gives a value away.
    pub feedback: Vec<String>,
    /// The entries of a list, as lines of a diff with the right values hidden.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub diff: Vec<String>,
    /// The wrong reasons that were chosen.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub misconceptions: Vec<Misconception>,
    /// Why its key could not be worked out. This may quote the key, so it is for authors alone.
    #[serde(skip)]
    pub fault: Option<Problem>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum CheckStatus {
    Right,
    Partial,
    Wrong,
    /// A prediction that did not hold, and that carries no points.
    Refuted,
    Unanswered,
    Unreadable,
    /// It cannot be marked until an earlier step is done.
    Waiting,
    /// Answered, and to be marked against the full course.
    Later,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Misconception {
    /// The choice's id in its question.
    pub id: String,
    pub text: String,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Writing {
    /// The answer's path.
    pub id: String,
    pub ask: String,
    pub text: String,
}

impl Marks {
    /// Whether nothing is left to do or to correct.
    pub fn is_complete(&self) -> bool {
        self.checks.iter().all(|check| check.status.is_settled())
    }

    pub fn check(&self, id: &str) -> Option<&Check> {
        self.checks.iter().find(|check| check.id == id)
    }

    /// Points as people write them: `7` or `6.5`.
    pub fn points(points: f64) -> String {
        rounded(points).to_string()
    }
}

impl CheckStatus {
    /// Whether the student has nothing more to do about it.
    pub fn is_settled(self) -> bool {
        matches!(self, Self::Right | Self::Refuted | Self::Later)
    }

    /// Whether an answer was compared with its key.
    pub fn is_judged(self) -> bool {
        matches!(self, Self::Right | Self::Partial | Self::Wrong | Self::Refuted)
    }

    /// A sign that needs no colour.
    pub fn sign(self) -> &'static str {
        match self {
            Self::Right => "✓",
            Self::Partial => "±",
            Self::Wrong | Self::Unreadable => "✗",
            Self::Refuted => "≠",
            Self::Unanswered | Self::Waiting => "○",
            Self::Later => "…",
        }
    }
}

impl Check {
    /// The id of the check that the hypothesis came first.
    pub const COMMITTED: &str = "hypothesis.committed";

    /// Its sign and its feedback, on one line.
    pub fn remark(&self) -> String {
        let feedback = if self.feedback.is_empty() { self.title.clone() } else { self.feedback.join(" ") };
        format!("{} {feedback}", self.status.sign())
    }

    pub(super) fn new(id: impl Into<String>, stage: Stage, title: String, max_score: f64) -> Self {
        Self {
            id: id.into(),
            stage,
            title,
            status: CheckStatus::Waiting,
            score: 0.0,
            max_score,
            feedback: Vec::new(),
            diff: Vec::new(),
            misconceptions: Vec::new(),
            fault: None,
        }
    }

    /// Awards a share of the points, from 0 to 1.
    pub(super) fn earning(mut self, share: f64) -> Self {
        self.status = match share {
            1.0.. => CheckStatus::Right,
            ..=0.0 => CheckStatus::Wrong,
            _ => CheckStatus::Partial,
        };
        self.score = if share >= 1.0 { self.max_score } else { rounded(share.max(0.0) * self.max_score) };
        self
    }

    /// Awards nothing, and says why.
    pub(super) fn unearned(mut self, status: CheckStatus, feedback: impl Into<String>) -> Self {
        (self.status, self.score) = (status, 0.0);
        self.feedback.push(feedback.into());
        self
    }
}

/// To hundredths, so that sums of thirds do not trail digits.
pub(super) fn rounded(points: f64) -> f64 {
    (points * 100.0).round() / 100.0 + 0.0
}
