//! Changes one answer in the file's text, and leaves everything else as the student wrote it.

use std::ops::Range;

use super::AnswerFile;
use super::read::{descendants, false_comment};
use crate::base::files::{Outline, Source, YamlNode, YamlNodeKind};
use crate::course::exercise::Exercise;
use crate::{Result, problem};

impl AnswerFile {
    /// Writes an answer in the plainest YAML that reads back as the same text.
    pub fn set(&mut self, exercise: &Exercise, path: &str, typed: &str) -> Result<()> {
        let mut wanted = self.answers.clone();
        wanted.set(path, typed);
        if wanted == self.answers {
            return Ok(());
        }
        let line_end = if self.source.text.contains("\r\n") { "\r\n" } else { "\n" };
        let text = with_key(self.source.text.replace("\r\n", "\n").replace('\r', "\n"), path);
        let edited = candidates(&text, path, wanted.get(path)).into_iter().find_map(|text| {
            let source = Source::new(&self.source.name, text.replace('\n', line_end));
            Self::read(source, exercise).ok().filter(|file| file.answers == wanted)
        });
        *self = edited.ok_or_else(|| self.source.locate(problem!("answers-cannot-edit").at_key(path)))?;
        Ok(())
    }
}

/// The text with the value at a path replaced: plain, as a block, and in quotes.
fn candidates(text: &str, path: &str, typed: &str) -> Vec<String> {
    let nodes = Outline::of(text).nodes;
    let Some(position) = nodes.iter().position(|node| node.path == path) else { return Vec::new() };
    let (node, after) = (&nodes[position], &nodes[position + 1..]);
    let Some(old) = value_with_spacing(text, node) else { return Vec::new() };

    let indent = " ".repeat(node.column.saturating_sub(1));
    let key_line = text[..old.start].rfind('\n').map_or(0, |end| end + 1);
    let moved_comments = comments(text, old.clone(), &nodes[position..=position + descendants(node, after)]);
    let moved_comments: String = moved_comments.iter().map(|comment| format!("{indent}{comment}\n")).collect();
    let before = format!("{}{moved_comments}{}", &text[..key_line], &text[key_line..old.start]);
    let (same_line, later) = text[old.end..].split_at(line_end(text, old.end) - old.end);

    let block: String = typed.lines().map(|line| format!("\n{}", format!("{indent}  {line}").trim_end())).collect();
    let plain = format!("{before}{}{same_line}{later}", format!(" {typed}").trim_end());
    let block = format!("{before} |-{same_line}{block}{later}");
    let quoted = format!("{before} {}{same_line}{later}", serde_json::Value::from(typed));
    if typed.contains(['\n', '#']) { vec![block, quoted] } else { vec![plain, block, quoted] }
}

/// From just after a key's colon to the last character of its value.
fn value_with_spacing(text: &str, node: &YamlNode) -> Option<Range<usize>> {
    let key_end = node.key.as_ref()?.end;
    let start = key_end + text.get(key_end..)?.find(':')? + 1;
    let end = match &node.kind {
        YamlNodeKind::Scalar { text: value, plain: true } if value.is_empty() || node.value.is_empty() => start,
        _ => node.value.end + false_comment(text, node).len(),
    };
    Some(start..start + text.get(start..end.max(start))?.trim_end().len())
}

/// The comments that lie between the scalars of a value.
fn comments<'a>(text: &'a str, value: Range<usize>, nodes: &[YamlNode]) -> Vec<&'a str> {
    let scalars = nodes.iter().filter(|node| matches!(node.kind, YamlNodeKind::Scalar { .. }));
    let (mut gaps, mut start) = (Vec::new(), value.start);
    for node in scalars {
        gaps.extend(text.get(start..node.value.start.min(value.end)));
        start = node.value.end + false_comment(text, node).len();
    }
    gaps.extend(text.get(start..value.end));
    gaps.into_iter().flat_map(str::lines).filter_map(|line| line.get(line.find('#')?..)).collect()
}

/// The text with any keys put back that the student removed on the way to a path.
fn with_key(mut text: String, path: &str) -> String {
    for _ in path.split('.') {
        let outline = Outline::of(&text);
        let parent = outline.closest(path);
        let rest = path.strip_prefix(parent.map_or("", |parent| &parent.path)).unwrap_or_default();
        if rest.is_empty() {
            break;
        }
        let (at, addition) = new_key(&text, &outline, parent.or(outline.get("")), rest.trim_start_matches('.'));
        if text.is_char_boundary(at) {
            text.insert_str(at, &addition);
        }
    }
    text
}

/// Where the next key of a path goes, and its text. Inside braces the whole path is one key.
fn new_key(text: &str, outline: &Outline, parent: Option<&YamlNode>, path: &str) -> (usize, String) {
    let key = path.split('.').next().unwrap_or(path);
    let on_a_line = |after: usize, indent: usize| (line_end(text, after), format!("\n{}{key}:", " ".repeat(indent)));
    match parent {
        Some(YamlNode { kind: YamlNodeKind::Map { flow: true }, value, .. }) => {
            (value.start + 1, format!("{path}: ~, "))
        }
        Some(map @ YamlNode { kind: YamlNodeKind::Map { .. }, value, .. }) => {
            let first = outline.nodes.iter().skip_while(|node| *node != map).nth(1);
            let end = text.get(..value.end).unwrap_or(text).trim_end().len();
            on_a_line(end, first.map_or(0, |first| first.column.saturating_sub(1)))
        }
        Some(YamlNode { key: Some(own_key), column, .. }) => on_a_line(own_key.end, column + 1),
        _ => on_a_line(text.trim_end().len(), 0),
    }
}

fn line_end(text: &str, from: usize) -> usize {
    text.get(from..).and_then(|rest| rest.find('\n')).map_or(text.len(), |length| from + length)
}
