//! Sharing rows among training, validation and test, as scikit-learn's `train_test_split` does.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::{Dataset, Random};
use crate::{Result, problem, t};

/// One of the three uses of a row.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum Part {
    /// Rows that the weights are fitted to.
    Train,
    /// Rows that choose among models and epochs.
    Validation,
    /// Rows that are read once, after every choice.
    Test,
}

impl Part {
    pub const ALL: [Self; 3] = [Self::Train, Self::Validation, Self::Test];

    /// The part's name in files.
    pub fn key(self) -> &'static str {
        match self {
            Self::Train => "train",
            Self::Validation => "validation",
            Self::Test => "test",
        }
    }

    /// The part's name in the reader's language.
    pub fn name(self) -> String {
        t!("data-part", part = self.key())
    }
}

/// How rows are held out from training.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub struct Split {
    /// Decides which rows go where.
    pub seed: u32,
    /// The share of all rows kept for validation; 0 for none.
    pub validation: f64,
    /// The share of all rows kept for test; 0 for none.
    pub test: f64,
    /// Whether test keeps each class's share of the rows. Validation always does.
    pub stratify_test: bool,
}

impl Default for Split {
    fn default() -> Self {
        Self { seed: 42, validation: 0.2, test: 0.2, stratify_test: true }
    }
}

impl Split {
    /// How many of `rows` go to training, validation and test.
    pub fn sizes(&self, rows: usize) -> [usize; 3] {
        let test = ((self.test * rows as f64).ceil() as usize).min(rows);
        let rest = rows - test;
        // The division leaves a rounding error, which must not round up to a whole row.
        let wanted = self.validation / (1.0 - self.test) * rest as f64 - 1e-7;
        let validation = (wanted.ceil() as usize).min(rest);
        [rest - validation, validation, test]
    }
}

/// The numbers of each part's rows, in the order in which a model meets them.
#[derive(Clone, Debug, PartialEq)]
pub struct Partitions([Vec<usize>; 3]);

impl Partitions {
    /// Splits a data set. With no split, every row trains.
    pub fn new(dataset: &Dataset, split: Option<&Split>) -> Result<Self> {
        let mut all: Vec<usize> = (0..dataset.rows.len()).collect();
        let Some(split) = split else {
            return Ok(Self([all, Vec::new(), Vec::new()]));
        };
        all.retain(|row| dataset.rare_rows.binary_search(row).is_err());
        let [train, validation, test] = split.sizes(all.len());
        if train == 0 {
            return Err(problem!("data-no-training-rows", rows = all.len()).at_key("split"));
        }
        let (rest, test) = hold_out(dataset, all, test, split.stratify_test, split.seed)?;
        let (mut train, validation) = hold_out(dataset, rest, validation, true, split.seed)?;
        train.extend(&dataset.rare_rows);
        Ok(Self([train, validation, test]))
    }

    /// The same parts with only the `kept` rows, which are in order, numbered anew by their places among those.
    pub fn among(&self, kept: &[usize]) -> Self {
        Self(self.0.each_ref().map(|rows| rows.iter().filter_map(|row| kept.binary_search(row).ok()).collect()))
    }

    /// A part's rows: none, when the split has no such part.
    pub fn of(&self, part: Part) -> &[usize] {
        &self.0[part as usize]
    }

    /// The part of each row, in the data set's order.
    pub fn by_row(&self) -> Vec<Part> {
        let mut parts = vec![Part::Train; self.0.iter().map(Vec::len).sum()];
        for part in Part::ALL {
            self.of(part).iter().for_each(|&row| parts[row] = part);
        }
        parts
    }
}

/// Takes `count` of the rows aside, and returns those kept and those taken.
fn hold_out(
    dataset: &Dataset,
    mut rows: Vec<usize>,
    count: usize,
    stratify: bool,
    seed: u32,
) -> Result<(Vec<usize>, Vec<usize>)> {
    if count == 0 {
        return Ok((rows, Vec::new()));
    }
    let mut random = Random::new(seed);
    let Some(labels) = dataset.rows.y.class_labels().filter(|_| stratify) else {
        random.shuffle(&mut rows);
        return Ok((rows.split_off(count), rows));
    };

    let mut classes = vec![Vec::new(); dataset.schema.classes.len()];
    rows.iter().for_each(|&row| classes[labels[row] as usize].push(row));
    if let Some(lone) = classes.iter().position(|members| members.len() == 1) {
        let class = dataset.schema.classes[lone].as_str();
        let size = labels.iter().filter(|&&label| label as usize == lone).count();
        return Err(problem!("data-class-too-small", class = class, rows = size).at_key("split"));
    }
    classes.retain(|members| !members.is_empty());
    let smaller_side = count.min(rows.len() - count);
    if smaller_side < classes.len() {
        let problem = problem!("data-part-too-small", rows = smaller_side, classes = classes.len());
        return Err(problem.at_key("split"));
    }

    let sizes: Vec<usize> = classes.iter().map(Vec::len).collect();
    let quotas = apportion(rows.len() - count, &sizes, &mut random);
    // The result is just `left`, but scikit-learn draws random numbers here, and the stream must keep in step.
    let left: Vec<usize> = sizes.iter().zip(&quotas).map(|(size, quota)| size - quota).collect();
    apportion(count, &left, &mut random);
    let (mut kept, mut taken) = (Vec::new(), Vec::new());
    for (mut members, quota) in classes.into_iter().zip(quotas) {
        random.shuffle(&mut members);
        taken.extend(members.drain(quota..));
        kept.extend(members);
    }
    random.shuffle(&mut kept);
    random.shuffle(&mut taken);
    Ok((kept, taken))
}

/// Shares `total` in proportion to `sizes`, by largest remainders, breaking ties at random.
fn apportion(total: usize, sizes: &[usize], random: &mut Random) -> Vec<usize> {
    let sum = sizes.iter().sum::<usize>() as f64;
    let exact: Vec<f64> = sizes.iter().map(|&size| size as f64 / sum * total as f64).collect();
    let mut shares: Vec<usize> = exact.iter().map(|&share| share as usize).collect();
    let mut missing = total.saturating_sub(shares.iter().sum());
    let mut queue: Vec<usize> = (0..sizes.len()).collect();
    queue.sort_by(|&a, &b| exact[b].fract().total_cmp(&exact[a].fract()));
    for equals in queue.chunk_by_mut(|&a, &b| exact[a].fract() == exact[b].fract()) {
        if missing == 0 {
            break;
        }
        random.shuffle(equals);
        for &winner in equals.iter().take(missing) {
            shares[winner] += 1;
        }
        missing = missing.saturating_sub(equals.len());
    }
    shares
}
