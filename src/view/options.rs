//! What the options of all views have in common.

use serde::de::DeserializeOwned;

use crate::Result;
use crate::chart::{Chart, Note};
use crate::expr::{Expr, Scope};
use crate::i18n::Text;

/// Declares a view's options, adding the `title` and `note` that every view takes.
// `#[serde(flatten)]` would do the same, but it turns off the check for unknown keys.
macro_rules! options {
    ($(#[$about:meta])* $name:ident { $($(#[$field_about:meta])* $field:ident: $kind:ty,)* }) => {
        $(#[$about])*
        #[derive(Clone, Debug, Default, PartialEq, serde::Deserialize, schemars::JsonSchema)]
        #[serde(deny_unknown_fields)]
        pub struct $name {
            $($(#[$field_about])* pub $field: $kind,)*
            /// Replaces the usual title.
            pub title: Option<crate::i18n::Text>,
            /// A remark under the chart.
            pub note: Option<crate::i18n::Text>,
        }

        impl $name {
            pub fn chart(&self, scope: &crate::expr::Scope) -> crate::Result<crate::chart::Chart> {
                super::options::caption(self.build(scope)?, &self.title, &self.note, scope)
            }
        }
    };
}
pub(super) use options;

pub(super) fn caption(mut chart: Chart, title: &Option<Text>, note: &Option<Text>, scope: &Scope) -> Result<Chart> {
    if let Some(title) = words(title, "title", scope)? {
        chart.title = title;
    }
    Ok(chart.with(words(note, "note", scope)?.filter(|note| !note.is_empty()).map(Note::Reading)))
}

/// The value of the option under `key`, unless it is absent or evaluates to `none`.
pub(super) fn value<T: DeserializeOwned>(option: &Option<Expr>, key: &str, scope: &Scope) -> Result<Option<T>> {
    option.as_ref().map_or(Ok(None), |expr| scope.get(expr).map_err(|problem| problem.at_key(key)))
}

/// An option that counts something. A knob may hold its whole number as `2.0`.
pub(super) fn count(option: &Option<Expr>, key: &str, scope: &Scope) -> Result<Option<usize>> {
    Ok(value::<f64>(option, key, scope)?.filter(|number| *number >= 0.0).map(|number| number.round() as usize))
}

pub(super) fn words(option: &Option<Text>, key: &str, scope: &Scope) -> Result<Option<String>> {
    option.as_ref().map(|text| scope.render(text).map_err(|problem| problem.at_key(key))).transpose()
}

/// Works on each entry of the list under `key`, and places a fault at its entry.
pub(super) fn each<T, U>(entries: &[T], key: &str, mut work: impl FnMut(&T) -> Result<U>) -> Result<Vec<U>> {
    let entries = entries.iter().enumerate();
    entries.map(|(index, entry)| work(entry).map_err(|problem| problem.at_key(index).at_key(key))).collect()
}
