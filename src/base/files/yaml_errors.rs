//! Puts the YAML library's errors into the user's words, and names the usual mistakes behind them.

use serde_saphyr::{Error, MessageFormatter, UserMessageFormatter};

use super::suggestion;
use super::yaml::{MAX_DEPTH, MAX_VALUES};
use crate::{Problem, problem, t};

pub(super) fn explain(error: &Error, text: &str) -> Problem {
    let number = error.location().map_or(1, |place| place.line() as usize);
    let line = text.lines().nth(number.saturating_sub(1)).unwrap_or_default();
    if let Some(problem) = pasted(text, number) {
        return problem;
    }
    let is_syntax = matches!(error.original_error(), Error::ExternalMessage { .. });
    if let Some(problem) = missing_space(text, number).filter(|problem| is_syntax || problem.line == Some(number)) {
        return problem;
    }
    let detail = || UserMessageFormatter.format_message(error.original_error()).into_owned();
    let too_much = || problem!("yaml-too-much", depth = MAX_DEPTH, values = MAX_VALUES);
    match error.original_error() {
        Error::SerdeUnknownField { field, .. } if follows_a_comma_alone(field, line) && !starts_with_braces(line) => {
            problem!("yaml-comma", rest = field)
        }
        Error::SerdeUnknownField { field, .. } if key_without_space(field).is_some() => {
            problem!("yaml-space-after-colon")
        }
        Error::SerdeUnknownField { field, expected, .. } if !starts_with_braces(line) => {
            problem!("yaml-unknown-key", key = field).with_remedy(suggestion(field, expected))
        }
        Error::SerdeUnknownVariant { variant, expected, .. } => {
            problem!("yaml-unknown-word", word = variant).with_remedy(suggestion(variant, expected))
        }
        Error::SerdeMissingField { field, .. } => problem!("yaml-missing-key", key = field),
        Error::DuplicateMappingKey { key, .. } => problem!("yaml-repeated-key", key = key.as_deref().unwrap_or("?")),
        Error::UnsupportedTag { tag, .. } => problem!("yaml-tag", tag = tag),
        Error::Eof { .. } if text.lines().all(|line| line.trim().is_empty() || line.trim_start().starts_with('#')) => {
            problem!("yaml-empty")
        }
        Error::MultipleDocuments { .. } => problem!("yaml-several-documents"),
        Error::Budget { .. }
        | Error::AliasReplayLimitExceeded { .. }
        | Error::AliasExpansionLimitExceeded { .. }
        | Error::AliasReplayStackDepthExceeded { .. } => too_much(),
        Error::ExternalMessage { msg, .. } if msg.contains("recursion limit") => too_much(),
        _ if starts_with_braces(line) => problem!("yaml-braces"),
        _ if goes_on_after_a_list(value(line)) => problem!("yaml-bracket"),
        Error::Message { msg, .. } => Problem::new(msg).with_remedy(t!("yaml-correct-it")),
        Error::NonFiniteFloat { value, .. } => problem!("yaml-not-finite", value = value),
        Error::InvalidBooleanStrict { .. } => problem!("yaml-not-a-boolean"),
        Error::InvalidScalar { ty, .. } if ty.contains('f') => problem!("yaml-not-a-number"),
        Error::InvalidScalar { .. } => problem!("yaml-not-a-count"),
        Error::NullIntoString { .. } => problem!("yaml-no-value"),
        Error::Unexpected { expected, .. } => wrong_shape(expected),
        Error::SerdeInvalidType { expected, .. } | Error::SerdeInvalidValue { expected, .. } => wrong_shape(expected),
        Error::ExpectedMappingEndAfterEnumVariantValue { .. } => problem!("yaml-second-key"),
        Error::ExternallyTaggedEnumExpectedScalarOrMapping { .. }
        | Error::ExpectedStringKeyForExternallyTaggedEnum { .. }
        | Error::UnexpectedValueForUnitEnumVariant { .. } => problem!("yaml-not-an-option"),
        Error::SerdeInvalidLength { expected, .. } => problem!("yaml-wrong-shape", expected = expected),
        Error::ExternalMessage { .. } if line.contains('\t') => problem!("yaml-tab"),
        Error::ExternalMessage { msg, .. } if msg.contains("simple key") => problem!("yaml-space-after-colon"),
        _ if value(line).starts_with(['*', '`', '@', '%']) => problem!("yaml-reserved"),
        Error::ExternalMessage { .. }
            if plain_value(line).is_some_and(|value| value.contains(": ") || value.ends_with(':')) =>
        {
            problem!("yaml-colon")
        }
        Error::ExternalMessage { .. } if value(line).starts_with(['{', '[']) && has_bare_expression(line) => {
            problem!("yaml-braces-in-brackets")
        }
        _ => problem!("yaml-syntax", detail = detail()),
    }
}

/// What copying from a page or a chat leaves in a file. The parser may fail a line after the cause.
fn pasted(text: &str, failed_at: usize) -> Option<Problem> {
    const NO_BREAK_SPACE: char = '\u{a0}';
    let lines = || text.lines().zip(1_usize..);
    let is_misplaced = |line: &str| {
        let entry = line.trim_start_matches([' ', '-']);
        let after_key = entry.split_once(':').filter(|(key, _)| !key.contains(' ')).map_or("", |(_, after)| after);
        entry.starts_with(NO_BREAK_SPACE) || after_key.starts_with(NO_BREAK_SPACE)
    };
    // A fence inside a text is indented.
    let fence = lines().find(|(line, _)| line.starts_with("```")).map(|(_, line)| problem!("yaml-fence", line = line));
    let space = lines().take(failed_at).skip(failed_at.saturating_sub(2)).find(|(line, _)| is_misplaced(line));
    fence.or(space.map(|(_, line)| problem!("yaml-no-break-space", line = line)))
}

/// `key:value` is plain text, which runs on until the next key. So the parser may fail many lines below it.
pub fn missing_space(text: &str, failed_at: usize) -> Option<Problem> {
    let lines: Vec<_> = text.lines().zip(1..).take(failed_at).collect();
    let mut text_start = None;
    for (line, number) in lines.into_iter().rev() {
        let entry = line.trim_start_matches([' ', '-']).split(" #").next().unwrap_or_default().trim_end();
        let is_key = key_without_space(entry).is_none() && (entry.contains(": ") || entry.ends_with(':'));
        match is_key {
            _ if entry.is_empty() || entry.starts_with('#') => continue,
            true if number == failed_at => continue,
            true if value(entry).starts_with(['|', '>', '"', '\'']) && !value(entry).ends_with(['"', '\'']) => {
                return None;
            }
            true => break,
            false => text_start = Some((line, number, entry)),
        }
        if line.trim_start().starts_with('-') {
            break;
        }
    }
    let (line, number, entry) = text_start?;
    let key = key_without_space(entry)?;
    Some(problem!("yaml-no-space", key = key).at_line(number, line.find(':')? + 2))
}

/// The key in `key:value`.
fn key_without_space(entry: &str) -> Option<&str> {
    let (key, value) = entry.split_once(':')?;
    let is_key =
        key.starts_with(char::is_alphabetic) && key.chars().all(|c| c.is_ascii_alphanumeric() || "_.-".contains(c));
    (is_key && value.starts_with(|c: char| !c.is_whitespace() && c != '/')).then_some(key)
}

/// Serde describes what it wanted in Rust's terms.
fn wrong_shape(expected: &str) -> Problem {
    let mentions = |words: &[&str]| words.iter().any(|word| expected.contains(word));
    let expected = match expected {
        "f32" | "f64" => return problem!("yaml-not-a-number"),
        "u8" | "u16" | "u32" | "u64" | "usize" | "i32" | "i64" => return problem!("yaml-not-a-count"),
        _ if mentions(&["sequence"]) => t!("yaml-a-list"),
        _ if mentions(&["a value"]) => t!("yaml-a-value"),
        _ if mentions(&["map", "struct", "newtype"]) => t!("yaml-a-map"),
        _ if mentions(&["string", "scalar"]) => t!("yaml-a-text"),
        _ => expected.to_owned(),
    };
    problem!("yaml-wrong-shape", expected = expected)
}

/// What follows a line's key or dash.
fn value(line: &str) -> &str {
    let entry = line.trim_start_matches([' ', '-']);
    entry.split_once(": ").map_or(entry, |(_, value)| value).trim()
}

fn plain_value(line: &str) -> Option<&str> {
    Some(value(line)).filter(|value| !value.starts_with(['"', '\'', '{', '[']))
}

/// In `{text: Yes, always}`, YAML takes `always` for a key with no value.
fn follows_a_comma_alone(key: &str, line: &str) -> bool {
    let after = line.split_once(&format!(", {key}")).map(|(_, after)| after.trim_start());
    after.is_some_and(|after| after.is_empty() || after.starts_with([',', '}']))
}

fn goes_on_after_a_list(value: &str) -> bool {
    let after = value.strip_prefix('[').and_then(|rest| rest.rsplit_once(']')).map(|(_, after)| after.trim());
    after.is_some_and(|after| !after.is_empty() && !after.starts_with(['#', ',', '}']))
}

/// Whether a `{{` is outside any quotes.
fn has_bare_expression(line: &str) -> bool {
    line.split('"').step_by(2).any(|unquoted| unquoted.contains("{{"))
}

fn starts_with_braces(line: &str) -> bool {
    ["{{", "{%"].iter().any(|braces| value(line).starts_with(braces))
}
