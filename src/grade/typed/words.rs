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
    let mut chosen = Vec::new();
    let words = text.split(|c: char| matches!(c, ',' | ';' | '+' | '&') || c.is_whitespace());
    for word in words.filter(|word| !word.is_empty()) {
        match find(word) {
            Some(position) => chosen.push(position),
            None if matches!(fold(word).as_str(), "and" | "y") => {}
            None => return Err(unknown(word, options)),
        }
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

/// Reads `Sí`, `si`, `YES`, `true` or `no`.
pub fn yes_no(typed: &str) -> Result<bool, Unreadable> {
    let options = [["yes", "sí", "true", "verdadero"], ["no", "n", "false", "falso"]];
    let options = options.map(|names| names.map(String::from).to_vec());
    Ok(single(typed, &options)? == 0)
}

fn unknown(word: &str, options: &[Vec<String>]) -> Unreadable {
    let suggested: Vec<_> = options.iter().filter_map(|names| names.first().cloned()).collect();
    Unreadable::UnknownChoice { typed: word.into(), options: suggested.join(", ") }
}
