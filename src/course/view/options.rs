//! What the options of all views have in common.

use serde::de::DeserializeOwned;
use serde::de::value::{Error, StrDeserializer};

use crate::base::{files, i18n::Text, i18n::printable, shorthand::Shorthand};
use crate::chart::{Chart, Note};
use crate::course::expr::{Expr, Scope, Value, format};
use crate::experiment::RunView;
use crate::{Result, problem};

/// Declares a view's options, adding the `title` and `note` that every view takes. `of a run`
/// adds `run` too, which is all that the short form gives.
// `#[serde(flatten)]` would do the same, but it turns off the check for unknown keys.
macro_rules! options {
    ($(#[$about:meta])* $name:ident of a run { $($(#[$field_about:meta])* $field:ident: $kind:ty,)* }) => {
        super::options::options! {
            $(#[$about])*
            $name {
                /// The run to show.
                run: crate::course::expr::Expr,
                $($(#[$field_about])* $field: $kind,)*
            }
        }

        impl From<crate::course::expr::Expr> for $name {
            fn from(run: crate::course::expr::Expr) -> Self {
                Self { run, $($field: Default::default(),)* title: None, note: None }
            }
        }
    };
    ($(#[$about:meta])* $name:ident { $($(#[$field_about:meta])* $field:ident: $kind:ty,)* }) => {
        $(#[$about])*
        #[derive(Clone, Debug, PartialEq, serde::Deserialize, schemars::JsonSchema)]
        #[serde(deny_unknown_fields)]
        pub struct $name {
            $($(#[$field_about])* pub $field: $kind,)*
            /// Replaces the usual title.
            pub title: Option<crate::base::i18n::Text>,
            /// A remark under the chart.
            pub note: Option<crate::base::i18n::Text>,
        }

        impl super::options::Captioned for $name {
            fn caption(&self) -> [&Option<crate::base::i18n::Text>; 2] {
                [&self.title, &self.note]
            }
        }
    };
}
pub(super) use options;

pub(super) trait Captioned: Clone {
    /// The title and the note.
    fn caption(&self) -> [&Option<Text>; 2];

    /// The chart that `build` makes, with this view's own title and note.
    fn chart(&self, scope: &Scope, build: fn(&Self, &Scope) -> Result<Chart>) -> Result<Chart> {
        let ([title, note], mut chart) = (self.caption(), build(self, scope)?);
        if let Some(title) = words(title, "title", scope)? {
            chart.title = title;
        }
        Ok(chart.with(words(note, "note", scope)?.filter(|note| !note.is_empty()).map(Note::Reading)))
    }
}

/// The long form of something that may have been written short.
pub(super) fn long<Short: Clone, Long: Clone + From<Short>>(written: &Shorthand<Short, Long>) -> Long {
    match written {
        Shorthand::Short(short) => short.clone().into(),
        Shorthand::Long(long) => long.clone(),
    }
}

pub(super) fn run(expr: &Expr, scope: &Scope) -> Result<RunView> {
    scope.run(expr).map_err(|problem| problem.at_key("run"))
}

pub(super) fn required<T: DeserializeOwned>(expr: &Expr, key: &str, scope: &Scope) -> Result<T> {
    scope.get(expr).map_err(|problem| problem.at_key(key))
}

/// The value of the option under `key`, unless it is absent or evaluates to `none`.
pub(super) fn value<T: DeserializeOwned>(option: &Option<Expr>, key: &str, scope: &Scope) -> Result<Option<T>> {
    option.as_ref().map_or(Ok(None), |expr| required(expr, key, scope))
}

pub(super) fn is_on(option: &Option<Expr>, key: &str, scope: &Scope) -> Result<bool> {
    Ok(value(option, key, scope)?.unwrap_or(false))
}

/// An option that counts something. A knob may hold its whole number as `2.0`.
pub(super) fn count(option: &Option<Expr>, key: &str, scope: &Scope) -> Result<Option<usize>> {
    Ok(value::<f64>(option, key, scope)?.filter(|number| *number >= 0.0).map(|number| number.round() as usize))
}

/// An option that picks one of `total` things, counted from 1. Returns its index.
pub(super) fn ordinal(option: &Option<Expr>, key: &str, total: usize, scope: &Scope) -> Result<Option<usize>> {
    match count(option, key, scope)? {
        Some(number) if !(1..=total).contains(&number) => {
            Err(problem!("view-out-of-range", number = number, least = 1, most = total).at_key(key))
        }
        number => Ok(number.map(|number| number - 1)),
    }
}

/// An option that takes some of a few words: one, a list of them, or an expression that gives either.
pub(super) fn choices<T: DeserializeOwned>(option: &Option<Expr>, key: &str, scope: &Scope) -> Result<Option<Vec<T>>> {
    let Some(expr) = option else { return Ok(None) };
    let written = expr.as_str().trim_matches(['[', ']']).split(',').map(str::trim);
    let as_written = written.map(|word| T::deserialize(StrDeserializer::<Error>::new(word)));
    if let Ok(words) = as_written.collect() {
        return Ok(Some(words));
    }
    let words = match required(expr, key, scope)? {
        serde_json::Value::Null => return Ok(None),
        list @ serde_json::Value::Array(_) => files::from_value(&list),
        word => files::from_value(&word).map(|word| vec![word]),
    };
    words.map(Some).map_err(|problem| problem.at_key(key))
}

/// [`choices`], for an option that takes one word.
pub(super) fn choice<T: DeserializeOwned>(option: &Option<Expr>, key: &str, scope: &Scope) -> Result<Option<T>> {
    Ok(choices(option, key, scope)?.and_then(|words| words.into_iter().next()))
}

pub(super) fn words(option: &Option<Text>, key: &str, scope: &Scope) -> Result<Option<String>> {
    option.as_ref().map(|text| scope.render(text).map_err(|problem| problem.at_key(key))).transpose()
}

/// Names for some things: a list of templates, or an expression that gives a list.
#[derive(Clone, Debug, PartialEq, serde::Deserialize, schemars::JsonSchema)]
#[serde(untagged)]
pub enum Labels {
    Written(Vec<Text>),
    Computed(Expr),
}

pub(super) fn labels(option: &Option<Labels>, scope: &Scope) -> Result<Vec<String>> {
    match option {
        None => Ok(Vec::new()),
        Some(Labels::Written(texts)) => each(texts, "labels", |text| scope.render(text)),
        Some(Labels::Computed(expr)) => Ok(items(expr, "labels", scope)?.iter().map(written).collect()),
    }
}

/// A value as text that is safe to print.
pub(super) fn written(value: &Value) -> String {
    printable(&format::value(value)).into_owned()
}

/// The items of a list that is short enough to show.
pub(super) fn items(list: &Expr, key: &str, scope: &Scope) -> Result<Vec<Value>> {
    const MAX: usize = 1000;
    let value = scope.eval(list).map_err(|problem| problem.at_key(key))?;
    let items = value.try_iter().map_err(|_| problem!("view-not-a-list", source = list.as_str()).at_key(key))?;
    let items: Vec<_> = items.take(MAX + 1).collect();
    at_most(MAX, items.len(), key)?;
    Ok(items)
}

pub(super) fn at_most(most: usize, count: usize, key: &str) -> Result<()> {
    if count > most { Err(problem!("view-too-many", most = most).at_key(key)) } else { Ok(()) }
}

/// Works on each entry of the list under `key`, and places a fault at its entry.
pub(super) fn each<T, U>(entries: &[T], key: &str, mut work: impl FnMut(&T) -> Result<U>) -> Result<Vec<U>> {
    let entries = entries.iter().enumerate();
    entries.map(|(index, entry)| work(entry).map_err(|problem| problem.at_key(index).at_key(key))).collect()
}
