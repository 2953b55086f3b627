//! How an expression's value is written in text, and the filters that choose its style.

use minijinja::value::ValueKind;
use minijinja::{Environment, Error, ErrorKind, State, Value};

use super::functions::{charge_for, elementwise};
pub use crate::base::i18n::format::{fixed, natural, scientific, thousands};
use crate::t;

/// Any value as it appears in text. A list's items are separated by commas.
pub fn value(value: &Value) -> String {
    match value.kind() {
        ValueKind::Number if value.is_integer() => value.to_string().replace('-', "−"),
        ValueKind::Number => natural(as_number(value).unwrap_or(f64::NAN)),
        ValueKind::Bool if value.is_true() => t!("value-yes"),
        ValueKind::Bool => t!("value-no"),
        ValueKind::None => "–".to_owned(),
        _ if is_list(value) => {
            const MAX_ITEMS: usize = 1000;
            let inner =
                |item: Value| if is_list(&item) { format!("({})", self::value(&item)) } else { self::value(&item) };
            value.try_iter().into_iter().flatten().take(MAX_ITEMS).map(inner).collect::<Vec<_>>().join(", ")
        }
        _ => value.to_string(),
    }
}

/// A number, or a truth as 0 or 1.
pub fn as_number(value: &Value) -> Option<f64> {
    match value.kind() {
        ValueKind::Bool => Some(f64::from(value.is_true())),
        ValueKind::Number => f64::try_from(value.clone()).ok(),
        _ => None,
    }
}

pub fn as_numbers(value: &Value) -> Option<Vec<f64>> {
    is_list(value).then(|| value.try_iter().ok()?.map(|item| as_number(&item)).collect())?
}

pub(super) fn is_list(value: &Value) -> bool {
    matches!(value.kind(), ValueKind::Seq | ValueKind::Iterable)
}

pub(super) fn register(environment: &mut Environment) {
    environment.set_formatter(|out, state, shown| {
        if shown.is_undefined() {
            return Err(ErrorKind::UndefinedError.into());
        }
        charge_for(state, shown)?;
        out.write_str(&value(shown)).map_err(Error::from)
    });
    type Style = fn(f64, Option<usize>) -> String;
    let styles: [(&str, Style); 6] = [
        ("fixed", |number, decimals| fixed(number, decimals.unwrap_or(2))),
        ("percent", |number, decimals| t!("value-percent", number = fixed(100.0 * number, decimals.unwrap_or(0)))),
        ("scientific", |number, decimals| scientific(number, decimals.unwrap_or(1))),
        ("thousands", |number, _| thousands(number)),
        ("signed", |number, decimals| match fixed_or_natural(number, decimals) {
            negative if negative.starts_with('−') => negative,
            digits => format!("+{digits}"),
        }),
        // For arithmetic written out: 0.1 × (−1).
        ("term", |number, decimals| match fixed_or_natural(number, decimals) {
            negative if negative.starts_with('−') => format!("({negative})"),
            digits => digits,
        }),
    ];
    for (name, style) in styles {
        environment.add_filter(name, move |state: &State, numbers: Value, decimals: Option<usize>| {
            elementwise(state, &[numbers], &|number| style(number[0], decimals).into())
        });
    }
}

fn fixed_or_natural(number: f64, decimals: Option<usize>) -> String {
    decimals.map_or_else(|| natural(number), |decimals| fixed(number, decimals))
}
