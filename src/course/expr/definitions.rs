//! Names and functions that a lesson or an exercise defines for itself.

use indexmap::IndexMap;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::Expr;

/// Named expressions: `gap: a.train.loss - a.validation.loss`, or with parameters, `square(x): x * x`.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize, JsonSchema)]
pub struct Definitions(pub IndexMap<String, Expr>);

#[derive(Debug)]
pub(super) struct Definition {
    /// `None` for a plain name.
    pub parameters: Option<Vec<String>>,
    pub body: Expr,
}

impl Definitions {
    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub(super) fn parsed(&self) -> impl Iterator<Item = (&str, Definition)> {
        self.0.iter().map(|(head, body)| {
            let (name, parameters) = match head.split_once('(') {
                Some((name, list)) => (name, Some(list.split([',', ')', ' ']).filter(|word| !word.is_empty()))),
                None => (head.as_str(), None),
            };
            let parameters = parameters.map(|names| names.map(str::to_owned).collect());
            (name.trim(), Definition { parameters, body: body.clone() })
        })
    }
}
