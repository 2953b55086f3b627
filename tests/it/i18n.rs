//! The interface's words: whole in both languages, and each of them used.

use std::collections::{BTreeMap, BTreeSet};
use std::{fs, path::Path};

use fluent_bundle::FluentResource;
use neurona::base::i18n::{Language, Text, in_language};

fn texts_under(folder: &Path) -> Vec<String> {
    crate::support::files_under(folder).iter().map(|file| fs::read_to_string(file).unwrap()).collect()
}

fn is_key(word: &str) -> bool {
    word.starts_with(|c: char| c.is_ascii_lowercase())
        && word.chars().all(|c| c.is_ascii_alphanumeric() || "-_".contains(c))
}

/// Each key of a language, with the arguments and attributes that its message has.
fn catalog(language: Language) -> BTreeMap<String, BTreeSet<String>> {
    let mut catalog: BTreeMap<String, BTreeSet<String>> = BTreeMap::new();
    for text in texts_under(&Path::new("locales").join(language.code())) {
        FluentResource::try_new(text.clone()).unwrap_or_else(|(_, errors)| panic!("{errors:?} in\n{text}"));
        let mut current = String::new();
        for line in text.lines().filter(|line| !line.starts_with('#')) {
            if let Some((key, _)) = line.split_once(" =").filter(|(key, _)| is_key(key)) {
                current = key.to_owned();
                assert!(catalog.insert(current.clone(), BTreeSet::new()).is_none(), "{key} is defined twice");
            }
            let words = line.split(|c: char| c.is_whitespace() || "{}(),".contains(c));
            let parts = words.filter(|word| *word == ".remedy" || word.strip_prefix('$').is_some_and(is_key));
            catalog.entry(current.clone()).or_default().extend(parts.map(str::to_owned));
        }
    }
    catalog.remove("");
    catalog
}

#[test]
fn both_languages_have_the_same_messages_with_the_same_arguments() {
    let (english, spanish) = (catalog(Language::En), catalog(Language::Es));
    let keys: BTreeSet<_> = english.keys().chain(spanish.keys()).collect();
    // The English of the command line's help is in its doc comments.
    let keys = keys.into_iter().filter(|key| !key.starts_with("help-"));
    let different: Vec<_> = keys.filter(|key| english.get(*key) != spanish.get(*key)).collect();
    assert!(different.is_empty(), "{different:?}");
}

#[test]
fn every_key_in_the_code_has_a_message_and_every_message_is_used() {
    let (catalog, code) = (catalog(Language::En), texts_under(Path::new("src")).concat());
    let calls = ["t!(", "problem!("].into_iter().flat_map(|call| code.match_indices(call));
    let calls = calls.filter(|(at, _)| !code[..*at].ends_with(|c: char| c.is_alphanumeric() || "_`".contains(c)));
    let asked =
        calls.filter_map(|(at, call)| code[at + call.len()..].trim_start().strip_prefix('"')?.split('"').next());
    let missing: BTreeSet<_> = asked.filter(|key| !catalog.contains_key(*key)).collect();
    assert!(missing.is_empty(), "no message for {missing:?}");

    // A key may also be built from a prefix, as in `format!("part-{name}")`.
    let built = |key: &str| key.match_indices('-').any(|(dash, _)| code.contains(&format!("\"{}-{{", &key[..dash])));
    let unused: Vec<_> = catalog.keys().filter(|key| !code.contains(&format!("\"{key}\"")) && !built(key)).collect();
    assert!(unused.is_empty(), "never used: {unused:?}");
}

#[test]
fn course_text_falls_back_on_the_other_language() {
    let text: Text = neurona::base::files::yaml::from_str("{es: Hola}").unwrap();
    assert_eq!(in_language(Language::En, || text.get()), "Hola");
    assert_eq!(text.only_in(Language::En), None);
}

#[test]
fn locales_are_recognised_however_they_are_spelt() {
    assert_eq!(
        ["es_CO.UTF-8", "ES", "en-GB", "C"].map(Language::from_tag),
        [Some(Language::Es), Some(Language::Es), Some(Language::En), None]
    );
}
