//! Text that YAML reads without complaint, and not as its author meant it.

use super::texts::RawText;
use crate::base::files::{YamlNode, YamlNodeKind, yaml};
use crate::{Problem, problem};

pub fn check(written: &RawText) -> Vec<Problem> {
    let pitfall = |node: &YamlNode| {
        let YamlNodeKind::Scalar { text, plain: true } = &node.kind else { return None };
        let after = written.source.text.get(node.value.end..)?.lines().next().unwrap_or_default();
        lost_to_a_comment(after).or_else(|| rewritten_as_a_number(text)).map(|problem| written.locate(node, problem))
    };
    written.strings.iter().filter_map(|(_, node)| pitfall(node)).collect()
}

/// People put a space after the `#` of a comment, and none in `#8`.
fn lost_to_a_comment(rest_of_line: &str) -> Option<Problem> {
    let lost = rest_of_line.trim();
    let is_text = lost.strip_prefix('#')?.starts_with(|next: char| !next.is_whitespace() && next != '#');
    is_text.then(|| problem!("lint-hash", lost = lost))
}

fn rewritten_as_a_number(text: &str) -> Option<Problem> {
    let shown = yaml::from_str::<serde_json::Value>(text).ok().filter(|value| value.is_number())?.to_string();
    (shown != text).then(|| problem!("lint-number", written = text, shown = shown))
}
