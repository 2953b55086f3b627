//! `expected.snap`: the fixed outputs of each variant, as they were when the author approved them.

use std::{collections::BTreeMap, fmt};

use indexmap::IndexMap;

use crate::base::files::Source;
use crate::{Result, problem};

const HEADER: &str = "neurona snapshot 1";

/// For each variant, the written values of each question.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct ExpectedValues(pub BTreeMap<u32, IndexMap<String, String>>);

impl ExpectedValues {
    pub fn read(source: &Source) -> Result<Self> {
        let mut lines = source.text.lines().map(str::trim).zip(1..).filter(|(line, _)| !line.is_empty());
        let damaged = |line| source.locate(problem!("exercise-snapshot-damaged").at_line(line, 1));
        if lines.next().is_none_or(|(first, _)| first != HEADER) {
            return Err(damaged(1));
        }
        let (mut snapshot, mut variant) = (Self::default(), None);
        for (line, number) in lines {
            match (line.split_once(" = "), variant) {
                (Some((question, values)), Some(variant)) => {
                    snapshot.0.entry(variant).or_default().insert(question.to_owned(), values.to_owned());
                }
                _ => variant = Some(section(line).ok_or_else(|| damaged(number))?),
            }
        }
        Ok(snapshot)
    }

    pub fn get(&self, variant: u32, question: &str) -> Option<&str> {
        self.0.get(&variant)?.get(question).map(String::as_str)
    }
}

fn section(line: &str) -> Option<u32> {
    line.strip_prefix("[variant ")?.strip_suffix(']')?.parse().ok()
}

impl fmt::Display for ExpectedValues {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        writeln!(formatter, "{HEADER}")?;
        for (variant, questions) in &self.0 {
            writeln!(formatter, "\n[variant {variant}]")?;
            for (question, values) in questions {
                writeln!(formatter, "{question} = {values}")?;
            }
        }
        Ok(())
    }
}
