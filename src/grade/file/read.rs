//! From an answer file's YAML to the text that was typed.

use std::collections::HashSet;

use serde::de::IgnoredAny;

use super::{AnswerFile, VERSION};
use crate::base::files::{Source, YamlNode, YamlNodeKind, missing_space, suggestion};
use crate::course::{AnswerKind, exercise::AnswerField, exercise::Exercise};
use crate::grade::Answers;
use crate::{Problem, Result, problem};

const HEADER: [&str; 3] = ["version", "exercise", "variant"];

impl AnswerFile {
    /// Reads the file's structure. Whether each answer makes sense is decided when it is marked.
    pub fn read(source: Source, exercise: &Exercise) -> Result<Self> {
        source.parse::<IgnoredAny>()?;
        let nodes = source.outline().nodes;
        let fault = |problem: Problem, node: &YamlNode| source.locate(problem.at_line(node.line, node.column));
        let header = |key: &str| nodes.iter().find(|node| node.path == key).map(|node| (scalar(node).trim(), node));
        if let Some((_, node)) = header("version").filter(|(text, _)| text.parse().is_ok_and(|n: u64| n > VERSION)) {
            return Err(fault(problem!("grade-newer-file"), node));
        }
        if let Some((other, node)) = header("exercise").filter(|(id, _)| !id.eq_ignore_ascii_case(&exercise.id)) {
            return Err(fault(problem!("answers-other-exercise", other = other, exercise = exercise.id), node));
        }

        let fields = exercise.fields();
        let known: Vec<&str> = HEADER.into_iter().chain(fields.iter().map(|field| field.path.as_str())).collect();
        let (mut answers, mut seen, mut rest) = (Answers::default(), HashSet::new(), nodes.as_slice());
        while let Some((node, after)) = rest.split_first() {
            rest = after;
            if known.contains(&node.path.as_str()) {
                if !seen.insert(&node.path) {
                    return Err(fault(problem!("yaml-repeated-key", key = node.path), node));
                }
                let inner;
                (inner, rest) = after.split_at(descendants(node, after));
                if let Some(field) = fields.iter().find(|field| field.path == node.path) {
                    let text = typed(&source.text, field, node, inner).map_err(|problem| fault(problem, node))?;
                    answers.set(&field.path, &text);
                }
            } else {
                // A section whose only key lacks its space reads as text.
                let value_line = || source.text.get(..node.value.start).unwrap_or_default().split('\n').count();
                let explain = |problem| match missing_space(&source.text, value_line()) {
                    Some(cause) if cause.line == Some(value_line()) => source.locate(cause),
                    _ => fault(problem, node),
                };
                check_section(node, &known).map_err(explain)?;
            }
        }
        let variant = header("variant").and_then(|(text, _)| text.parse().ok());
        Ok(Self { source, variant, answers })
    }
}

/// How many of the nodes that follow one lie inside it.
pub(super) fn descendants(node: &YamlNode, after: &[YamlNode]) -> usize {
    let nested = matches!(node.kind, YamlNodeKind::List { .. } | YamlNodeKind::Map { .. });
    after.iter().take_while(|next| nested && below(&next.path, &node.path).is_some()).count()
}

/// The rest of a path, if it lies below another.
fn below<'a>(path: &'a str, ancestor: &str) -> Option<&'a str> {
    if ancestor.is_empty() { Some(path) } else { path.strip_prefix(ancestor)?.strip_prefix('.') }
}

/// A node that is no answer has to be a map that leads to some, or an empty one.
fn check_section(node: &YamlNode, known: &[&str]) -> Result<()> {
    let keys_below = |ancestor: &str| known.iter().filter_map(|path| below(path, ancestor)).collect::<Vec<_>>();
    let is_blank = matches!(node.kind, YamlNodeKind::Scalar { .. }) && scalar(node).is_empty();
    let is_map = matches!(node.kind, YamlNodeKind::Map { .. });
    let expected = keys_below(&node.path);
    if let Some(example) = expected.first() {
        return if is_blank || is_map { Ok(()) } else { Err(problem!("answers-not-a-section", key = example)) };
    }
    // An exercise with nothing to design still allows the heading.
    if node.path == "experiments" && (is_blank || is_map) {
        return Ok(());
    }
    let dots = node.path.rmatch_indices('.').map(|(dot, _)| &node.path[..dot]);
    let parent = dots.chain([""]).find(|ancestor| !keys_below(ancestor).is_empty()).unwrap_or_default();
    let key = below(&node.path, parent).unwrap_or_default();
    let mut siblings = keys_below(parent);
    // A right key at the wrong depth is a matter of indentation.
    if let Some(section) = known.iter().find_map(|path| path.strip_suffix(key)?.strip_suffix('.')) {
        return Err(problem!("answers-misplaced-key", key = key, section = section));
    }
    if parent.is_empty() || parent == "experiments" {
        siblings = siblings.into_iter().filter_map(|path| path.split('.').next()).collect();
        siblings.dedup();
    }
    Err(problem!("yaml-unknown-key", key = key).with_remedy(suggestion(key, siblings)))
}

fn scalar(node: &YamlNode) -> &str {
    match &node.kind {
        YamlNodeKind::Scalar { text, plain: true } if matches!(text.as_str(), "~" | "null") => "",
        YamlNodeKind::Scalar { text, .. } => text,
        _ => "",
    }
}

/// An answer as it would have been typed into a form.
fn typed(text: &str, field: &AnswerField, node: &YamlNode, inner: &[YamlNode]) -> Result<String> {
    let is_prose = field.question().is_some_and(|question| question.kind() == AnswerKind::Text);
    let written = text.get(node.value.clone()).unwrap_or_default();
    let is_flat = inner.iter().all(|item| matches!(item.kind, YamlNodeKind::Scalar { .. }));
    Ok(match node.kind {
        YamlNodeKind::Alias => return Err(problem!("answers-alias")),
        YamlNodeKind::Scalar { .. } if is_prose => format!("{}{}", scalar(node), false_comment(text, node)),
        YamlNodeKind::Scalar { .. } => scalar(node).to_owned(),
        _ if is_prose || !is_flat => written.to_owned(),
        YamlNodeKind::List { flow: true } => {
            let mut items = String::new();
            for (position, item) in inner.iter().enumerate() {
                // YAML splits `0,5` in two. Only the lack of a space shows that it may be one number.
                let touches_next = inner.get(position + 1).map(|next| next.value.start == item.value.end + 1);
                items += scalar(item);
                items += touches_next.map_or("", |touches| if touches { "," } else { ", " });
            }
            format!("[{items}]")
        }
        YamlNodeKind::List { flow: false } => inner.iter().map(scalar).collect::<Vec<_>>().join("; "),
        YamlNodeKind::Map { .. } => {
            let pair =
                |item: &YamlNode| format!("{}: {}", below(&item.path, &node.path).unwrap_or_default(), scalar(item));
            format!("{{{}}}", inner.iter().map(pair).collect::<Vec<_>>().join(", "))
        }
    })
}

/// The end of a line such as `notes: class #8`, which YAML takes for a comment.
pub(super) fn false_comment<'a>(text: &'a str, node: &YamlNode) -> &'a str {
    let rest = text.get(node.value.end..).and_then(|rest| rest.lines().next()).unwrap_or_default();
    let is_number_sign = rest.strip_prefix(" #").is_some_and(|after| after.starts_with(|c: char| c.is_ascii_digit()));
    if is_number_sign && !scalar(node).is_empty() { rest } else { "" }
}
