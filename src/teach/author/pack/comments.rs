//! Takes the author's notes out of a YAML text, and leaves every value as it is written.

use std::ops::Range;

use crate::base::files::{Source, YamlNodeKind};

pub fn without_comments(source: &Source) -> String {
    let (text, mut values) = (&*source.text, Vec::<Range<usize>>::new());
    for node in source.outline().nodes {
        values.extend(node.key);
        if let YamlNodeKind::Scalar { .. } = node.kind {
            // A comment may follow the `|` that opens a block.
            let written = text.get(node.value.clone()).unwrap_or_default();
            let is_header = written.starts_with(['|', '>']) && text.get(..node.value.start).is_some_and(follows_a_key);
            let header = if is_header { written.find('\n').unwrap_or(written.len()) } else { 0 };
            values.push(node.value.start + header..node.value.end);
        }
    }
    let is_in_a_value = |at: usize| {
        values.get(values.partition_point(|value| value.end <= at)).is_some_and(|value| value.contains(&at))
    };
    let (mut kept, mut start) = (String::new(), 0);
    for line in text.split_inclusive('\n') {
        let comment = line.match_indices('#').map(|(at, _)| at).find(|at| !is_in_a_value(start + at));
        match comment.map(|at| line[..at].trim_end()) {
            None => kept.push_str(line),
            Some("") => {}
            Some(before) => kept.extend([before, "\n"]),
        }
        start += line.len();
    }
    kept
}

fn follows_a_key(before: &str) -> bool {
    before.lines().next_back().is_some_and(|line| !line.trim().is_empty())
}
