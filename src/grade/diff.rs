//! Shows which entries of a list are off, without giving their values away.

use similar::{ChangeTag, TextDiff};

/// One entry of a numeric answer.
pub(super) struct DiffEntry<'a> {
    pub name: &'a str,
    pub typed: String,
    pub is_right: bool,
}

/// The student's lines against the expected ones, where each value that they missed reads `?`.
pub(super) fn hidden_diff(entries: &[DiffEntry]) -> Vec<String> {
    let lines = |hide: bool| -> String {
        let value = |entry: &DiffEntry| if hide && !entry.is_right { "?".to_owned() } else { entry.typed.clone() };
        entries.iter().map(|entry| format!("{} = {}\n", entry.name, value(entry))).collect()
    };
    let (typed, expected) = (lines(false), lines(true));
    let diff = TextDiff::from_lines(&typed, &expected);
    let sign = |tag| match tag {
        ChangeTag::Equal => ' ',
        ChangeTag::Delete => '-',
        ChangeTag::Insert => '+',
    };
    diff.iter_all_changes().map(|change| format!("{} {}", sign(change.tag()), change.value().trim_end())).collect()
}
