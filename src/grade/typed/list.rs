//! Several typed numbers, where a comma may separate two of them or mark the decimals of one.

use super::{Number, NumberFormat, Unreadable, unbracketed};
use crate::base::number::normalize;

impl NumberFormat {
    /// Reads `[0.5, 1]`, `0,5; 1` or `0.5 1`. The `length`, when known, tells what `[0,5, 1]` means.
    pub fn read_list(self, typed: &str, length: Option<usize>) -> Result<Vec<Number>, Unreadable> {
        if typed.trim().is_empty() {
            return Err(Unreadable::Blank);
        }
        let text = normalize(unbracketed(typed));
        let read = |entries: &[&str]| {
            let numbers = entries.iter().map(|entry| self.read(entry));
            let numbers = numbers.collect::<Result<Vec<_>, _>>()?;
            match (numbers.len(), length) {
                (found, Some(wanted)) if found != wanted => Err(Unreadable::WrongLength { found, wanted }),
                _ => Ok(numbers),
            }
        };
        if text.contains(';') {
            return read(&entries(&text, &[';']));
        }
        let at_commas = entries(&text, &[',', ' ']);
        let at_spaces = entries(&text, &[' ']);
        match (read(&at_commas), read(&at_spaces)) {
            // Among whole numbers, `64,128` is two of them.
            (Ok(numbers), Ok(_)) if at_commas == at_spaces || self == Self::COUNT => Ok(numbers),
            (Ok(_), Ok(_)) => Err(Unreadable::Ambiguous {
                typed: typed.trim().into(),
                one: at_commas.join("; "),
                other: at_spaces.join("; "),
            }),
            (Ok(numbers), Err(_)) | (Err(_), Ok(numbers)) => Ok(numbers),
            (Err(_), Err(short @ Unreadable::WrongLength { .. })) if at_spaces.len() > 1 => Err(short),
            (Err(cause), Err(_)) => Err(cause),
        }
    }

    /// Reads `10 to 20`, `10 a 20`, `10-20`, `10..20` or `[10, 20]`, lower end first.
    pub fn read_range(self, typed: &str) -> Result<[f64; 2], Unreadable> {
        let mut text = normalize(&unbracketed(typed).to_lowercase());
        for opening in ["from ", "between ", "de ", "entre "] {
            text = text.trim_start_matches(opening).to_owned();
        }
        for link in [" to ", " and ", " a ", " y ", "...", "..", "…"] {
            text = text.replace(link, ";");
        }
        if let Some(dash) = linking_dash(&text) {
            text.replace_range(dash..=dash, ";");
        }
        match self.read_list(&text, Some(2)).as_deref() {
            Ok([one, other]) => Ok([one.value.min(other.value), one.value.max(other.value)]),
            Ok(_) | Err(Unreadable::WrongLength { .. }) => Err(Unreadable::NotARange),
            Err(cause) => Err(cause.clone()),
        }
    }
}

fn entries<'a>(text: &'a str, separators: &[char]) -> Vec<&'a str> {
    text.split(separators).map(|entry| entry.trim().trim_end_matches(',')).filter(|entry| !entry.is_empty()).collect()
}

/// The place of a dash that follows a number, and so is no minus sign.
fn linking_dash(text: &str) -> Option<usize> {
    let follows_number = |at: &usize| {
        let before = text[..*at].trim_end();
        before.ends_with(|c: char| c.is_ascii_digit() || c == '%')
    };
    text.match_indices('-').map(|(at, _)| at).find(follows_number)
}
