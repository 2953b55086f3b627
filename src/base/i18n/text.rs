//! Text that a course or a user wrote.

use std::borrow::Cow;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize, de::Error as _};
use serde_json::Value;

use super::language::{Language, language_of_texts};
use crate::base::shorthand::Shorthand;
use crate::t;

/// Text for the student: one string, or `{en: …, es: …}`.
#[derive(Debug, Clone, PartialEq, Serialize, JsonSchema)]
pub struct Text(Shorthand<String, Translations>);

/// The same text in each language.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
struct Translations {
    #[serde(skip_serializing_if = "Option::is_none")]
    en: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    es: Option<String>,
}

impl Text {
    /// The text in this thread's language, or else in the other.
    pub fn get(&self) -> &str {
        let language = language_of_texts();
        self.only_in(language).or_else(|| self.only_in(language.other())).unwrap_or_default()
    }

    /// The text in one language, with no fallback.
    pub fn only_in(&self, language: Language) -> Option<&str> {
        match (&self.0, language) {
            (Shorthand::Short(text), _) => Some(text),
            (Shorthand::Long(texts), Language::En) => texts.en.as_deref(),
            (Shorthand::Long(texts), Language::Es) => texts.es.as_deref(),
        }
    }

    pub fn is_empty(&self) -> bool {
        self.get().is_empty()
    }
}

impl From<&str> for Text {
    fn from(text: &str) -> Self {
        Self(Shorthand::Short(printable(text).into_owned()))
    }
}

impl From<String> for Text {
    fn from(text: String) -> Self {
        text.as_str().into()
    }
}

impl Default for Text {
    fn default() -> Self {
        "".into()
    }
}

impl<'de> Deserialize<'de> for Text {
    fn deserialize<D: serde::Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let clean = |text: Option<String>| text.map(|text| printable(&text).into_owned());
        match Shorthand::<Value, Translations>::deserialize(deserializer)? {
            Shorthand::Short(Value::String(text)) => Ok(text.into()),
            Shorthand::Short(Value::Array(_)) => Err(D::Error::custom(t!("text-is-a-list"))),
            Shorthand::Short(scalar) => Ok(scalar.to_string().into()),
            Shorthand::Long(Translations { en, es }) => {
                Ok(Self(Shorthand::Long(Translations { en: clean(en), es: clean(es) })))
            }
        }
    }
}

/// Text that a terminal can only show: control characters other than line breaks and tabs, and
/// the marks that reverse the reading order, become `�`.
pub fn printable(text: &str) -> Cow<'_, str> {
    let commands = |c: char| {
        (c.is_control() && !matches!(c, '\n' | '\t')) || matches!(c, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
    };
    if text.contains(commands) { text.replace("\r\n", "\n").replace(commands, "\u{fffd}").into() } else { text.into() }
}

/// Text without its capitals, accents and extra spaces, for matching what people type.
pub fn fold(text: &str) -> String {
    deunicode::deunicode(text).to_lowercase().split_whitespace().collect::<Vec<_>>().join(" ")
}
