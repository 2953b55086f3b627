//! Shows which entries of a list are wrong, without giving their values away.

use similar::TextDiff;

use super::typed::{Number, NumberMatch};
use crate::base::i18n::Text;

/// The student's lines against the expected ones, where each value that they missed reads `?`.
pub(super) fn hidden_diff(names: &[Text], typed: &[Number], matches: &[NumberMatch]) -> Vec<String> {
    let (mut given, mut expected) = (String::new(), String::new());
    for ((name, number), entry) in names.iter().zip(typed).zip(matches) {
        let line = format!("{} = {number}\n", name.get());
        given += &line;
        expected += &if *entry == NumberMatch::Right { line } else { format!("{} = ?\n", name.get()) };
    }
    let diff = TextDiff::from_lines(&given, &expected);
    diff.iter_all_changes().map(|change| format!("{} {}", change.tag(), change.value().trim_end())).collect()
}
