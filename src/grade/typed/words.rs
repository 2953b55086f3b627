//! Typed choices, whatever their letter case, accents or order.

use super::{Unreadable, unbracketed};

/// Text without case, accents, extra spaces or the punctuation around it.
pub fn fold(text: &str) -> String {
    crate::base::i18n::fold(text).trim_matches(|c: char| ".!?\"'() ".contains(c)).to_owned()
}

/// The positions of the options named, in order and once each.
///
/// Each option lists its spellings, starting with the one to suggest.
pub fn several(typed: &str, options: &[Vec<String>]) -> Result<Vec<usize>, Unreadable> {
    let text = unbracketed(typed);
    let find = |word: &str| {
        let word = fold(word);
        // A suggested spelling wins over another option's longer name.
        let suggested = |names: &Vec<String>| names.first().is_some_and(|name| fold(name) == word);
        let named = |names: &Vec<String>| names.iter().any(|name| fold(name) == word);
        let position = options.iter().position(suggested);
        position.or_else(|| options.iter().position(named))
    };
    if let Some(position) = find(text).filter(|_| !text.is_empty()) {
        return Ok(vec![position]);
    }
    let words = text.split(|c: char| matches!(c, ',' | ';' | '+' | '&') || c.is_whitespace());
    let words: Vec<_> = words.filter(|word| !word.is_empty()).collect();
    let mut chosen: Vec<_> = words.iter().filter_map(|word| find(word)).collect();
    // A conjunction is skipped only if it names no option, and there is something for it to join.
    let is_conjunction = |word: &str| !chosen.is_empty() && matches!(fold(word).as_str(), "and" | "y");
    if let Some(&word) = words.iter().find(|word| find(word).is_none() && !is_conjunction(word)) {
        let suggested: Vec<_> = options.iter().filter_map(|names| names.first().cloned()).collect();
        return Err(Unreadable::UnknownChoice { typed: word.into(), options: suggested.join(", ") });
    }
    chosen.sort_unstable();
    chosen.dedup();
    if chosen.is_empty() { Err(Unreadable::Blank) } else { Ok(chosen) }
}

/// The position of the one option named.
pub fn single(typed: &str, options: &[Vec<String>]) -> Result<usize, Unreadable> {
    match several(typed, options)?.as_slice() {
        [position] => Ok(*position),
        _ => Err(Unreadable::OnlyOne),
    }
}

/// Reads `y`, `YES`, `s`, `Sí`, `true` or `no`.
pub fn yes_no(typed: &str) -> Result<bool, Unreadable> {
    let options = ["yes y sí s true verdadero", "no n false falso"];
    Ok(single(typed, &options.map(|names| names.split(' ').map(String::from).collect()))? == 0)
}
