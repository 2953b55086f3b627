//! Sharing rows among training, validation and test, as scikit-learn's `train_test_split` does.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::limits::within;
use super::spec::ColumnName;
use super::{DataKind, Dataset, Groups, Random, folds};
use crate::{Result, problem, t};

const MAX_FOLDS: usize = 20;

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
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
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
    /// Cross-validates: the rows outside the test are cut into this many folds, and each validates in turn.
    pub folds: Option<usize>,
    /// The fold that validates this run, from 1. Left out, it is the first.
    pub fold: Option<usize>,
    /// For `csv`, a column such as a patient's id. Rows that agree on it stay in one part.
    #[schemars(with = "Option<ColumnName>")]
    pub group: Option<String>,
    /// For `csv`, a column of dates or numbers. The latest rows are the test, and those before them validate.
    #[schemars(with = "Option<ColumnName>")]
    pub time: Option<String>,
}

impl Default for Split {
    fn default() -> Self {
        Self {
            seed: 42,
            validation: 0.2,
            test: 0.2,
            stratify_test: true,
            folds: None,
            fold: None,
            group: None,
            time: None,
        }
    }
}

impl Split {
    /// How many of `rows` go to training, validation and test.
    pub fn sizes(&self, rows: usize) -> [usize; 3] {
        let test = ((self.test * rows as f64).ceil() as usize).min(rows);
        let rest = rows - test;
        // The division leaves a rounding error, which must not round up to a whole row.
        let wanted = self.validation / (1.0 - self.test) * rest as f64 - 1e-7;
        let validation = self.folds.map_or(wanted.ceil() as usize, |folds| rest.div_ceil(folds.max(1))).min(rest);
        [rest - validation, validation, test]
    }

    /// The column of a table that decides each row's part, if one does.
    pub fn column(&self) -> Option<&str> {
        self.group.as_deref().or(self.time.as_deref())
    }

    /// What is left to hold out of a data set that came with rows for validation or test.
    pub fn beside(mut self, dataset: &Dataset) -> Self {
        if dataset.given_rows[0] > 0 {
            (self.validation, self.folds) = (0.0, None);
        }
        if dataset.given_rows[1] > 0 {
            self.test = 0.0;
        }
        self
    }

    /// Problems name a key of this section.
    pub fn check(&self, data: DataKind) -> Result<()> {
        within("validation", self.validation, 0.0..=0.95)?;
        within("test", self.test, 0.0..=0.95)?;
        self.folds.map_or(Ok(()), |folds| within("folds", folds, 2..=MAX_FOLDS))?;
        match self {
            Self { folds: None, .. } if self.validation + self.test >= 1.0 => {
                Err(problem!("experiment-split-leaves-nothing"))
            }
            Self { group: Some(_), time: Some(_), .. } => Err(problem!("data-group-and-time").at_key("time")),
            Self { folds: Some(_), time: Some(_), .. } => Err(problem!("data-folds-and-time").at_key("folds")),
            _ if self.column().is_some() && data != DataKind::Csv => {
                Err(problem!("data-split-needs-table").at_key(if self.group.is_some() { "group" } else { "time" }))
            }
            Self { fold: Some(fold), folds: Some(folds), .. } => within("fold", *fold, 1..=*folds),
            Self { fold: Some(_), .. } => Err(problem!("data-fold-without-folds").at_key("fold")),
            _ => Ok(()),
        }
    }
}

/// The numbers of each part's rows, in the order in which a model meets them.
#[derive(Clone, Debug, PartialEq)]
pub struct Partitions([Vec<usize>; 3]);

impl Partitions {
    /// Splits a data set. With no split, every row trains but those that were given for validation and test.
    pub fn new(dataset: &Dataset, split: Option<&Split>) -> Result<Self> {
        let own = dataset.own_rows();
        let [mut train, mut validation, mut test] = match split {
            Some(split) if split.folds.is_some() && dataset.given_rows[0] > 0 => Err(problem!("data-folds-and-folder")),
            Some(split) => split_own_rows(dataset, &split.clone().beside(dataset)),
            None => Ok([(0..own).collect(), Vec::new(), Vec::new()]),
        }
        .map_err(|problem| problem.at_key("split"))?;
        train.extend(dataset.rare_rows.iter().filter(|_| split.is_some()));
        validation.extend(own..own + dataset.given_rows[0]);
        test.extend(own + dataset.given_rows[0]..dataset.rows.len());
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

fn split_own_rows(dataset: &Dataset, split: &Split) -> Result<[Vec<usize>; 3]> {
    let all: Vec<usize> = (0..dataset.own_rows()).filter(|row| dataset.rare_rows.binary_search(row).is_err()).collect();
    let column = dataset.split_column.as_ref();
    let (groups, times) =
        (column.filter(|_| split.group.is_some()).map(Groups::of), column.filter(|_| split.time.is_some()));
    if times.is_some_and(|column| column.is_text) {
        return Err(problem!("data-time-is-text", column = split.column().unwrap_or_default()).at_key("time"));
    }
    // Shares are of the groups, where there are groups.
    let (rows, units) = (all.len(), groups.as_ref().map_or(all.len(), |groups| groups.among(&all).len()));
    let too_few = || match split.column() {
        Some(column) => problem!("data-too-few-values", column = column),
        None => problem!("data-no-training-rows", rows = rows),
    };
    let [train, validation, test] = split.sizes(units);
    if train == 0 {
        return Err(too_few());
    }
    let take = |rows, count, stratify| match (&groups, times) {
        (Some(groups), _) => Ok(groups.hold_out(rows, count, split.seed)),
        (None, Some(times)) => Ok(times.hold_out_latest(rows, count)),
        (None, None) => hold_out(dataset, rows, count, stratify, split.seed),
    };
    let (rest, test) = take(all, test, split.stratify_test)?;
    let (train, validation) = match split.folds {
        Some(count) if count > train + validation => {
            return Err(problem!("data-too-many-folds", folds = count, most = train + validation).at_key("folds"));
        }
        Some(count) => {
            let fold_of = match (&groups, dataset.rows.y.class_labels()) {
                (Some(groups), _) => groups.folds(&rest, count, split.seed),
                (None, Some(labels)) => folds::stratified(rest.iter().map(|&row| labels[row]), count, split.seed),
                (None, None) => folds::shuffled(rest.len(), count, split.seed),
            };
            let mut fold_of = fold_of.into_iter();
            rest.into_iter().partition(|_| fold_of.next().map(|fold| fold + 1) != Some(split.fold.unwrap_or(1)))
        }
        None => take(rest, validation, true)?,
    };
    if train.is_empty() { Err(too_few()) } else { Ok([train, validation, test]) }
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
        return Err(problem!("data-class-too-small", class = class, rows = size));
    }
    classes.retain(|members| !members.is_empty());
    let smaller_side = count.min(rows.len() - count);
    if smaller_side < classes.len() {
        return Err(problem!("data-part-too-small", rows = smaller_side, classes = classes.len()));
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
