//! Finds every text that a course shows, by following its files through their schemas.

use std::collections::HashMap;

use schemars::{JsonSchema, Schema};
use serde_json::Value;

use super::{wording, yaml_pitfalls};
use crate::Problem;
use crate::base::files::{Source, YamlNode, YamlNodeKind};
use crate::base::i18n::{Language, Text};
use crate::course::{Course, exercise::NOTES, exercise::REASONING};
use crate::teach::author::FileKind;

/// A text as it is written: one string, or one for each of some languages.
pub struct RawText<'a> {
    pub source: &'a Source,
    pub node: YamlNode,
    /// Each with its language, unless it is the only one.
    pub strings: Vec<(Option<Language>, YamlNode)>,
}

impl RawText<'_> {
    pub fn locate(&self, node: &YamlNode, problem: Problem) -> Problem {
        self.source.locate(problem.at_line(node.line, node.column))
    }
}

pub fn text_of(node: &YamlNode) -> &str {
    if let YamlNodeKind::Scalar { text, .. } = &node.kind { text } else { "" }
}

pub fn check(course: &Course) -> Vec<Problem> {
    let schemas = HashMap::from(FileKind::ALL.map(|kind| (kind, kind.schema())));
    let skills =
        course.skills.iter().filter_map(|listed| Some((listed.path(), course.skill(&listed.id).ok()?.source.clone())));
    let (files, mut texts) = (Vec::from_iter(course.files.iter().cloned().chain(skills)), Vec::new());
    for (kind, source) in files.iter().filter_map(|(path, source)| Some((FileKind::of(path)?, source))) {
        // A solution's other texts are answers, which are understood in any language.
        let is_read = |text: &RawText| {
            kind != FileKind::Solution || [REASONING, NOTES].iter().any(|id| text.node.path.ends_with(id))
        };
        texts.extend(texts_in(source, &schemas[&kind]).into_iter().filter(is_read));
    }
    texts.iter().flat_map(yaml_pitfalls::check).chain(wording::check(&texts, &course.languages)).collect()
}

fn texts_in<'a>(source: &'a Source, schema: &Schema) -> Vec<RawText<'a>> {
    let (nodes, root) = (source.outline().nodes, schema.as_value());
    let mut texts: Vec<RawText> = Vec::new();
    // The nodes that the present one is inside, each with the schemas that may describe it.
    let mut within: Vec<(&YamlNode, Vec<&Value>)> = Vec::new();
    for (index, node) in nodes.iter().enumerate() {
        let key_in = |outer: &YamlNode| match outer.path.as_str() {
            "" => Some(node.path.as_str()),
            path => node.path.strip_prefix(path)?.strip_prefix('.'),
        };
        while within.last().is_some_and(|(outer, _)| key_in(outer).is_none() || !is_collection(outer)) {
            within.pop();
        }
        let mut schemas = Vec::new();
        match within.last().and_then(|(outer, schemas)| Some((key_in(outer)?, schemas))) {
            None => expand(root, root, &mut schemas),
            Some((key, outer)) if outer.iter().any(|schema| is_text(schema)) => {
                let language = Language::ALL.into_iter().find(|language| language.code() == key);
                texts.last_mut().into_iter().for_each(|text| text.strings.push((language, node.clone())));
            }
            Some((key, outer)) => {
                outer
                    .iter()
                    .filter_map(|schema| inner(schema, key))
                    .for_each(|inner| expand(inner, root, &mut schemas));
            }
        }
        if schemas.iter().any(|schema| is_text(schema)) {
            let strings = if is_collection(node) { Vec::new() } else { vec![(None, node.clone())] };
            // Where a text is one of several forms, a map of other keys is another form.
            if !is_collection(node) || has_a_language(node, nodes.get(index + 1)) {
                texts.push(RawText { source, node: node.clone(), strings });
            } else {
                schemas.retain(|schema| !is_text(schema));
            }
        }
        within.push((node, schemas));
    }
    texts
}

fn is_collection(node: &YamlNode) -> bool {
    matches!(node.kind, YamlNodeKind::List { .. } | YamlNodeKind::Map { .. })
}

/// Whether the first key of a map is a language.
fn has_a_language(map: &YamlNode, next: Option<&YamlNode>) -> bool {
    next.is_some_and(|next| {
        Language::ALL.iter().any(|language| next.path == format!("{}.{}", map.path, language.code()))
    })
}

fn is_text(schema: &Value) -> bool {
    schema["$ref"].as_str().and_then(|name| name.strip_prefix("#/definitions/")) == Some(&Text::schema_name())
}

/// A schema and all those that it refers to or chooses among.
fn expand<'a>(schema: &'a Value, root: &'a Value, all: &mut Vec<&'a Value>) {
    all.push(schema);
    let referred =
        schema["$ref"].as_str().filter(|_| !is_text(schema)).and_then(|name| root.pointer(name.strip_prefix('#')?));
    let choices = ["anyOf", "oneOf", "allOf"].into_iter().filter_map(|key| schema[key].as_array()).flatten();
    referred.into_iter().chain(choices).for_each(|other| expand(other, root, all));
}

/// The schema of what is under a key or at a position.
fn inner<'a>(schema: &'a Value, key: &str) -> Option<&'a Value> {
    let item = || schema.get("items").filter(|_| key.parse::<usize>().is_ok());
    schema["properties"].get(key).or_else(item).or_else(|| schema.get("additionalProperties"))
}
