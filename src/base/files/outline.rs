//! Where each value of a YAML text is written.

use std::ops::Range;

use serde_saphyr::granit_parser::{Event, Parser, ScalarStyle, Span, StructureStyle};

/// Every value of a YAML text in reading order, as far as the text parses.
#[derive(Debug, Clone, Default)]
pub struct Outline {
    pub nodes: Vec<YamlNode>,
}

#[derive(Debug, Clone, PartialEq)]
pub struct YamlNode {
    /// The keys and list positions that lead here, joined by dots. The root's is empty.
    pub path: String,
    /// Where its key starts or, in a list, the value itself. Counted from 1.
    pub line: usize,
    pub column: usize,
    /// The bytes of its key, in a map.
    pub key: Option<Range<usize>>,
    /// The bytes of the value, as written.
    pub value: Range<usize>,
    pub kind: YamlNodeKind,
}

#[derive(Debug, Clone, PartialEq)]
pub enum YamlNodeKind {
    /// `plain` text has no quotes and is not a block.
    Scalar {
        text: String,
        plain: bool,
    },
    /// A `flow` collection is written in brackets.
    List {
        flow: bool,
    },
    Map {
        flow: bool,
    },
    Alias,
}

/// A list or map whose end has not been read yet.
struct OpenCollection {
    node: usize,
    items: usize,
    key: Option<(String, Span)>,
}

impl Outline {
    pub fn of(text: &str) -> Self {
        let (mut outline, mut open) = (Self::default(), Vec::new());
        for (event, span) in Parser::new_from_str(text).map_while(Result::ok) {
            let kind = match event {
                Event::Scalar { value, style, .. } => {
                    YamlNodeKind::Scalar { text: value.into_owned(), plain: matches!(style, ScalarStyle::Plain { .. }) }
                }
                Event::SequenceStart { style, .. } => YamlNodeKind::List { flow: style == StructureStyle::Flow },
                Event::MappingStart { style, .. } => YamlNodeKind::Map { flow: style == StructureStyle::Flow },
                Event::Alias { .. } => YamlNodeKind::Alias,
                Event::SequenceEnd { .. } | Event::MappingEnd { .. } => {
                    outline.close(open.pop(), span);
                    continue;
                }
                _ => continue,
            };
            outline.add(kind, span, &mut open);
        }
        outline
    }

    pub fn get(&self, path: &str) -> Option<&YamlNode> {
        self.nodes.iter().find(|node| node.path == path)
    }

    /// The node at a path or, if that is not written, its closest ancestor.
    pub fn closest(&self, path: &str) -> Option<&YamlNode> {
        let ancestors = path.rmatch_indices('.').filter_map(|(dot, _)| path.get(..dot));
        std::iter::once(path).chain(ancestors).find_map(|path| self.get(path))
    }

    /// The innermost node that starts at or before a position.
    pub fn at(&self, line: usize, column: usize) -> Option<&YamlNode> {
        self.nodes.iter().rfind(|node| (node.line, node.column) <= (line, column))
    }

    fn add(&mut self, kind: YamlNodeKind, span: Span, open: &mut Vec<OpenCollection>) {
        let (mut path, mut key) = (String::new(), None);
        if let Some(parent) = open.last_mut() {
            let outer = &self.nodes[parent.node];
            let step = match (parent.key.take(), &outer.kind, &kind) {
                (Some((name, span)), ..) => {
                    key = Some(span);
                    name
                }
                (None, YamlNodeKind::Map { .. }, YamlNodeKind::Scalar { text, .. }) => {
                    parent.key = Some((text.clone(), span));
                    return;
                }
                _ => parent.items.to_string(),
            };
            parent.items += 1;
            path = if outer.path.is_empty() { step } else { format!("{}.{step}", outer.path) };
        }
        if matches!(kind, YamlNodeKind::List { .. } | YamlNodeKind::Map { .. }) {
            open.push(OpenCollection { node: self.nodes.len(), items: 0, key: None });
        }
        let start = key.unwrap_or(span).start;
        self.nodes.push(YamlNode {
            path,
            line: start.line(),
            column: start.col() + 1,
            key: key.and_then(|key| key.byte_range()),
            value: span.byte_range().unwrap_or_default(),
            kind,
        });
    }

    /// A collection in brackets ends at its bracket, and any other with the last value inside it.
    fn close(&mut self, open: Option<OpenCollection>, bracket: Span) {
        let Some(OpenCollection { node, .. }) = open else { return };
        let end = match self.nodes[node].kind {
            YamlNodeKind::List { flow: true } | YamlNodeKind::Map { flow: true } => {
                bracket.byte_range().map(|bytes| bytes.end)
            }
            _ => self.nodes[node..].iter().map(|inner| inner.value.end).max(),
        };
        self.nodes[node].value.end = end.unwrap_or_default();
    }
}
