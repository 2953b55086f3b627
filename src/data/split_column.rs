//! Splits that follow a column: whole groups are held out, or the latest rows.

use indexmap::IndexSet;

use super::{Random, folds};

/// The column that decides each row's part.
#[derive(Clone, Debug, PartialEq)]
pub struct SplitColumn {
    /// Every row's number, days since 1970, or category. NaN is a gap.
    pub values: Vec<f64>,
    pub is_text: bool,
}

/// Each row's group, numbered in the order in which groups first appear. Rows with a gap are one group.
pub struct Groups(Vec<usize>);

impl Groups {
    pub fn of(column: &SplitColumn) -> Self {
        let mut seen = IndexSet::new();
        let key = |value: f64| (!value.is_nan()).then(|| (value + 0.0).to_bits());
        Self(column.values.iter().map(|&value| seen.insert_full(key(value)).0).collect())
    }

    /// The groups that some rows belong to, in order.
    pub fn among(&self, rows: &[usize]) -> Vec<usize> {
        let mut groups: Vec<usize> = rows.iter().map(|&row| self.0[row]).collect();
        groups.sort_unstable();
        groups.dedup();
        groups
    }

    /// The rows kept, and those of `count` groups, as scikit-learn's `GroupShuffleSplit` picks them.
    pub fn hold_out(&self, rows: Vec<usize>, count: usize, seed: u32) -> (Vec<usize>, Vec<usize>) {
        let mut groups = self.among(&rows);
        Random::new(seed).shuffle(&mut groups);
        let taken: IndexSet<_> = groups.into_iter().take(count).collect();
        rows.into_iter().partition(|&row| !taken.contains(&self.0[row]))
    }

    /// The fold of each row, as the shuffled `GroupKFold` gives it.
    pub fn folds(&self, rows: &[usize], count: usize, seed: u32) -> Vec<usize> {
        let groups = self.among(rows);
        let fold_of = folds::shuffled(groups.len(), count, seed);
        rows.iter().map(|&row| fold_of[groups.partition_point(|&group| group < self.0[row])]).collect()
    }
}

impl SplitColumn {
    /// The rows kept, and the `count` latest with any that share a time with those. A row with no time is kept.
    pub fn hold_out_latest(&self, rows: Vec<usize>, count: usize) -> (Vec<usize>, Vec<usize>) {
        let mut times: Vec<f64> = rows.iter().map(|&row| self.values[row]).filter(|time| !time.is_nan()).collect();
        times.sort_unstable_by(f64::total_cmp);
        let first_held = times.get(times.len().saturating_sub(count)).copied().unwrap_or(f64::INFINITY);
        let (held, kept) = rows.into_iter().partition(|&row| self.values[row] >= first_held);
        (kept, held)
    }
}
