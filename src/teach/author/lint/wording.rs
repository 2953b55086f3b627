//! Whether every text is in every language, and free of LaTeX.

use std::collections::HashSet;

use super::texts::{RawText, text_of};
use crate::base::{files::YamlNodeKind, i18n::Language};
use crate::course::replace_tags;
use crate::{Problem, problem};

pub fn check(texts: &[RawText], languages: &[Language]) -> Vec<Problem> {
    let vocabulary = Language::ALL.map(|language| vocabulary(texts, language));
    let mut problems = Vec::new();
    for written in texts {
        for (language, node) in &written.strings {
            let text = text_of(node);
            if let Some(latex) = latex_in(&without_expressions(text)) {
                problems.push(written.locate(node, problem!("lint-latex", latex = latex)));
            }
            if language.is_none() && languages.len() > 1 && is_prose(text, &vocabulary) {
                problems.push(written.locate(node, problem!("lint-one-language")));
            }
        }
        let is_in = |wanted: Language| {
            written.strings.iter().any(|(language, node)| {
                language.is_none_or(|language| {
                    language == wanted && !text_of(node).trim().is_empty() || node.kind == YamlNodeKind::Alias
                })
            })
        };
        for missing in languages.iter().filter(|&&language| !is_in(language)) {
            problems.push(written.locate(&written.node, problem!("lint-untranslated", language = missing.code())));
        }
    }
    problems
}

/// Every word that the course has in one language.
fn vocabulary(texts: &[RawText], language: Language) -> HashSet<String> {
    let strings =
        texts.iter().flat_map(|written| &written.strings).filter(|(written_in, _)| *written_in == Some(language));
    let strings = strings.map(|(_, node)| without_expressions(text_of(node)).to_lowercase());
    strings.flat_map(|text| text.split(|c: char| !c.is_alphabetic()).map(str::to_owned).collect::<Vec<_>>()).collect()
}

/// Names and the words of formulas are the same in both languages, or in neither's texts. Prose has a
/// word that the course uses in one language alone, or else two unknown words in a row.
fn is_prose(text: &str, vocabulary: &[HashSet<String>; 2]) -> bool {
    let text = without_expressions(text).to_lowercase();
    let outside_code = text.split('`').step_by(2).flat_map(str::lines).filter(|line| !line.starts_with("    "));
    // In how many languages each word is known, or `None` for anything that is not a word.
    let known_in = |word: &str| {
        let word = word.trim_matches(|c: char| ".,:;!?¡¿*_\"".contains(c));
        let is_word = word.chars().count() > 2 && word.chars().all(char::is_alphabetic);
        is_word.then(|| vocabulary.iter().filter(|words| words.contains(word)).count())
    };
    let words: Vec<_> = outside_code.flat_map(str::split_whitespace).map(known_in).collect();
    words.contains(&Some(1)) || words.windows(2).any(|pair| pair == [Some(0), Some(0)])
}

fn without_expressions(text: &str) -> String {
    replace_tags(text, "0", "0")
}

fn latex_in(text: &str) -> Option<String> {
    let command = text.split('\\').skip(1).find_map(|after| {
        let name: String = after.chars().take_while(char::is_ascii_alphabetic).collect();
        (name.len() > 1).then(|| format!("\\{name}"))
    });
    let mark = || ["$$", "\\(", "^{", "_{"].into_iter().find(|mark| text.contains(mark)).map(str::to_owned);
    // Unlike two prices, `$x^2$` has no space or digit just inside its first sign, and no space inside its last.
    let inline = || {
        let pieces: Vec<_> = text.split('$').collect();
        let is_formula =
            |piece: &&&str| piece.starts_with(char::is_alphabetic) && !piece.ends_with(char::is_whitespace);
        pieces.get(1..pieces.len() - 1)?.iter().find(is_formula).map(|formula| format!("${formula}$"))
    };
    command.or_else(mark).or_else(inline)
}
