//! What the user should know about how their files became a data set.

use indexmap::IndexMap;
use serde::Serialize;

use crate::t;

/// How many names a sentence lists before it counts the rest.
const LISTED: usize = 8;

#[derive(Clone, Debug, PartialEq, Serialize)]
#[serde(tag = "note", rename_all = "snake_case")]
pub enum DataNote {
    /// The files were read by the rules of `version: 1`.
    Version1,
    /// The first row was taken for data.
    NoHeader,
    /// The first row was taken for names, although it looks partly like data.
    DoubtfulHeader,
    LeftOut {
        reason: Reason,
        columns: Vec<String>,
    },
    /// How many gaps each column has.
    Gaps {
        columns: IndexMap<String, usize>,
        are_filled: bool,
    },
    Unlabelled {
        rows: usize,
    },
    /// Rows that were left out for their gaps.
    RowsDropped {
        rows: usize,
    },
    /// Classes too small to split, whose rows all train.
    RareClasses {
        classes: Vec<String>,
    },
    SkippedFiles {
        count: usize,
        endings: Vec<String>,
    },
}

/// Why a column is not fed to the model.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Reason {
    /// It is in `ignore`.
    Ignored,
    /// It is not in `columns`.
    NotChosen,
    Identifier,
    RowNumbers,
    FreeText,
    Empty,
    CopyOfLabel,
    /// No cell shows whether the day or the month comes first.
    AmbiguousDates,
    /// It decides which part a row is in.
    SplitsRows,
}

impl DataNote {
    /// The note in the reader's language.
    pub fn sentence(&self) -> String {
        let quoted = |names: &[String]| list(names.iter().map(|name| format!("`{name}`")));
        match self {
            Self::Version1 => t!("data-note-version-1"),
            Self::NoHeader => t!("data-note-no-header"),
            Self::DoubtfulHeader => t!("data-note-doubtful-header"),
            Self::LeftOut { reason, columns } => {
                t!("data-note-left-out", names = quoted(columns), count = columns.len(), reason = reason.key())
            }
            Self::Gaps { columns, are_filled } => {
                let names = list(columns.iter().map(|(name, gaps)| format!("`{name}` ({gaps})")));
                if *are_filled {
                    t!("data-note-gaps-filled", names = names)
                } else {
                    t!("data-note-gaps", names = names)
                }
            }
            Self::Unlabelled { rows } => t!("data-note-unlabelled", rows = *rows),
            Self::RowsDropped { rows } => t!("data-rows-left-out", rows = *rows),
            Self::RareClasses { classes } => t!("data-note-rare", names = quoted(classes), count = classes.len()),
            Self::SkippedFiles { count, endings } => t!("data-note-skipped", count = *count, endings = quoted(endings)),
        }
    }
}

impl Reason {
    fn key(self) -> String {
        serde_json::json!(self).as_str().unwrap_or_default().to_owned()
    }

    /// A few words in the reader's language, to stand beside the column's name.
    pub fn phrase(self) -> String {
        t!("data-reason", reason = self.key())
    }
}

fn list(items: impl ExactSizeIterator<Item = String>) -> String {
    let (count, mut items): (_, Vec<String>) = (items.len(), items.take(LISTED).collect());
    items.extend((count > LISTED).then(|| t!("data-list-more", count = count - LISTED)));
    match items.split_last() {
        Some((last, others)) if count > 1 => t!("data-list", others = others.join(", "), last = last),
        _ => items.concat(),
    }
}
