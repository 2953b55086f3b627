//! An expression as a course writes it.

use std::fmt;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use serde_json::Value;

/// An expression, such as `net.validation.accuracy > 0.9`. A number, `true`, `false` or a list stands for itself.
#[derive(Debug, Clone, PartialEq, Eq, Hash, Serialize, Deserialize, JsonSchema)]
#[serde(from = "Value", into = "String")]
pub struct Expr(String);

impl Expr {
    pub fn as_str(&self) -> &str {
        &self.0
    }
}

/// Strings inside a list are expressions too, so `[w1, 2 * w2]` means what it looks like.
impl From<Value> for Expr {
    fn from(written: Value) -> Self {
        Self(match written {
            Value::String(source) => source,
            Value::Null => "none".to_owned(),
            Value::Array(items) => {
                format!("[{}]", items.into_iter().map(|item| Self::from(item).0).collect::<Vec<_>>().join(", "))
            }
            Value::Object(entries) => {
                let entries =
                    entries.into_iter().map(|(key, item)| format!("{}: {}", Value::from(key), Self::from(item)));
                format!("{{{}}}", entries.collect::<Vec<_>>().join(", "))
            }
            constant => constant.to_string(),
        })
    }
}

impl From<&str> for Expr {
    fn from(source: &str) -> Self {
        Self(source.to_owned())
    }
}

impl From<String> for Expr {
    fn from(source: String) -> Self {
        Self(source)
    }
}

impl From<Expr> for String {
    fn from(expr: Expr) -> Self {
        expr.0
    }
}

impl fmt::Display for Expr {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str(&self.0)
    }
}
