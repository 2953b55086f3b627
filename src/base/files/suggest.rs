//! "Did you mean …?"

use crate::t;

/// The candidate that a word is most likely a misspelling of, if any is close.
pub fn nearest<S: AsRef<str>>(word: &str, candidates: impl IntoIterator<Item = S>) -> Option<S> {
    const LONGEST_WORD: usize = 64;
    let word: String = word.to_lowercase().chars().take(LONGEST_WORD).collect();
    let likeness = |candidate: &S| strsim::jaro_winkler(&word, &candidate.as_ref().to_lowercase());
    let scored = candidates.into_iter().map(|candidate| (likeness(&candidate), candidate));
    scored.filter(|(score, _)| *score > 0.8).max_by(|a, b| a.0.total_cmp(&b.0)).map(|(_, candidate)| candidate)
}

/// A remedy for an unknown word: the nearest known one, or else all of them.
pub fn suggestion<S: AsRef<str>>(word: &str, known: impl IntoIterator<Item = S>) -> String {
    let known: Vec<String> = known.into_iter().map(|name| name.as_ref().to_owned()).collect();
    match nearest(word, &known) {
        Some(name) => t!("did-you-mean", name = name),
        None if known.is_empty() => t!("nothing-is-known"),
        None => t!("use-one-of", names = known.join(", ")),
    }
}
