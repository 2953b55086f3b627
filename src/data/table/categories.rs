//! Turns the spellings met in a column of text into its categories.

use std::collections::BTreeMap;

use indexmap::IndexMap;
use unicode_normalization::UnicodeNormalization;

use super::grid::CellPlace;
use crate::{Problem, problem};

/// Up to this many letters, a value is a code, in which case may matter: `Aa` is not `aa`.
const CODE_LETTERS: usize = 2;

/// What all the spellings of one category share: the letters, whatever their case and however accents are encoded.
pub fn category_key(spelling: &str) -> String {
    spelling.nfkc().collect::<String>().to_lowercase()
}

/// The categories of one column, in alphabetical order.
pub struct Categories {
    pub names: Vec<String>,
    /// The category of each spelling.
    pub of_spelling: Vec<usize>,
    /// Two spellings that may or may not be one category.
    pub doubt: Option<(Problem, CellPlace)>,
}

impl Categories {
    /// `used` holds the place of a spelling for each row that was kept.
    /// Words that differ only in case are one category, named by its commonest spelling.
    pub fn new(column: &str, spellings: &IndexMap<String, CellPlace>, used: impl Iterator<Item = usize>) -> Self {
        let mut counts = vec![0usize; spellings.len()];
        used.for_each(|spelling| counts[spelling] += 1);
        let mut groups = BTreeMap::<String, Vec<(usize, &String, CellPlace)>>::new();
        for (index, (spelling, &place)) in spellings.iter().enumerate().filter(|(index, _)| counts[*index] > 0) {
            groups.entry(category_key(spelling)).or_default().push((index, spelling, place));
        }
        let are_codes = groups.keys().all(|name| name.chars().count() <= CODE_LETTERS);
        let mut categories = Self { names: Vec::new(), of_spelling: vec![0; spellings.len()], doubt: None };
        for (key, group) in &groups {
            let first = group[0].1;
            let in_other_case = group.iter().find(|(_, other, _)| are_codes && other.nfkc().ne(first.nfkc()));
            let with_full_stop = groups.get(&format!("{key}.")).and_then(|group| group.first());
            if let Some(&(_, second, place)) = in_other_case.or(with_full_stop).filter(|_| categories.doubt.is_none()) {
                categories.doubt =
                    Some((problem!("csv-look-alike", first = first, second = second, column = column), place));
            }
            group.iter().for_each(|&(index, ..)| categories.of_spelling[index] = categories.names.len());
            let commonest = group.iter().max_by_key(|&&(index, spelling, _)| (counts[index], spelling));
            categories.names.extend(commonest.map(|&(_, spelling, _)| spelling.clone()));
        }
        categories
    }
}
