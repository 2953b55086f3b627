//! A column's rows in a few groups, and how the label differs among them.

use crate::base::i18n::{format::fixed, format::natural, printable};
use crate::chart::{Axis, Bar, Bars, Chart, Figure, Spacing};
use crate::data::table::{ColumnKind, SurveyedColumn};
use crate::experiment::Data;
use crate::t;

/// Enough values to find where a column's ranges end.
const SAMPLED: usize = 2000;
const LONGEST_NAME: usize = 18;

pub(super) struct ValueGroups {
    names: Vec<String>,
    /// The places of each group's rows. None is empty.
    rows: Vec<Vec<usize>>,
}

pub(super) struct TrainingLabels {
    name: String,
    /// Empty for a quantity.
    classes: Vec<String>,
    /// For each row, the one place of its target that is not 0, and the value there.
    targets: Vec<(usize, f64)>,
}

impl ValueGroups {
    /// At most so many: the commonest categories, or ranges with about as many rows each. Gaps are one group.
    pub fn of(column: &SurveyedColumn, values: &[f64], most: usize) -> Self {
        let (gaps, filled): (Vec<_>, Vec<_>) = (0..values.len()).partition(|&row| values[row].is_nan());
        let most = most - usize::from(!gaps.is_empty());
        let mut groups = match column.kind {
            ColumnKind::Text => categories(&column.categories, values, filled, most),
            kind => ranges(kind, values, filled, most),
        };
        groups.extend((!gaps.is_empty()).then(|| (t!("lab-group-of-gaps"), gaps)));
        let (names, rows) = groups.into_iter().unzip();
        Self { names, rows }
    }

    pub fn sizes(&self) -> Vec<usize> {
        self.rows.iter().map(Vec::len).collect()
    }

    pub fn size_bars(&self) -> Figure {
        count_bars(self.names.iter().cloned().zip(self.sizes()).collect())
    }
}

/// A bar for each count, with its share of them all.
pub(super) fn count_bars(counts: Vec<(String, usize)>) -> Figure {
    let total: usize = counts.iter().map(|(_, count)| count).sum();
    let bar = |(label, count): (String, usize)| {
        let text = format!("{count} {:>5}", percent(count as f64 / total.max(1) as f64));
        Bar { label, value: count as f64, text }
    };
    bars(counts.into_iter().map(bar).collect(), 0.0)
}

/// The axis takes in 0 and `end`.
fn bars(bars: Vec<Bar>, end: f64) -> Figure {
    let axis = Axis::spanning("", bars.iter().map(|bar| bar.value).chain([0.0, end]), Spacing::Even);
    Figure::Bars(Bars { bars, axis, highlight: None })
}

fn percent(share: f64) -> String {
    format!("{} %", fixed(100.0 * share, 0))
}

/// A name from the user's file, safe to print and short enough to leave its bar some room.
pub(super) fn short_name(name: &str) -> String {
    let name = printable(name);
    match name.chars().count() {
        ..=LONGEST_NAME => name.into_owned(),
        _ => name.chars().take(LONGEST_NAME - 1).chain(['…']).collect(),
    }
}

fn categories(names: &[String], values: &[f64], filled: Vec<usize>, most: usize) -> Vec<(String, Vec<usize>)> {
    let mut groups: Vec<_> = names.iter().map(|name| (short_name(name), Vec::new())).collect();
    for row in filled {
        groups.get_mut(values[row] as usize).into_iter().for_each(|(_, rows)| rows.push(row));
    }
    groups.retain(|(_, rows)| !rows.is_empty());
    groups.sort_by_key(|(_, rows)| std::cmp::Reverse(rows.len()));
    if groups.len() > most {
        let rare = groups.split_off(most - 1);
        groups.push((
            t!("lab-group-of-others", count = rare.len()),
            rare.into_iter().flat_map(|(_, rows)| rows).collect(),
        ));
    }
    groups
}

fn ranges(kind: ColumnKind, values: &[f64], filled: Vec<usize>, most: usize) -> Vec<(String, Vec<usize>)> {
    let mut sample: Vec<_> = filled.iter().step_by(filled.len() / SAMPLED + 1).map(|&row| values[row]).collect();
    sample.sort_by(f64::total_cmp);
    let mut ends = sample.clone();
    ends.dedup();
    if ends.len() > most {
        ends = (1..=most).map(|part| sample[part * sample.len() / most - 1]).collect();
    }
    // The last range takes in whatever the sample missed.
    ends.pop();
    let mut groups = vec![Vec::new(); ends.len() + 1];
    filled.into_iter().for_each(|row| groups[ends.partition_point(|end| *end < values[row])].push(row));
    let named = |rows: Vec<usize>| {
        let [low, high] = [f64::min, f64::max].map(|end| rows.iter().map(|&row| values[row]).reduce(end));
        let [low, high] = [written(kind, low?), written(kind, high?)];
        Some((if low == high { low } else { t!("lab-range", low = low, high = high) }, rows))
    };
    groups.into_iter().filter_map(named).collect()
}

/// A date is held as days since 1970, and written as its year and month.
fn written(kind: ColumnKind, value: f64) -> String {
    let moment = (kind == ColumnKind::Date).then(|| jiff::Timestamp::from_second((value * 86_400.0) as i64).ok());
    moment.flatten().map_or_else(|| natural(value), |moment| moment.strftime("%Y-%m").to_string())
}

impl TrainingLabels {
    pub fn of(data: &Data) -> Self {
        let (targets, schema) = (data.training_targets(), &data.preprocessor.schema);
        let targets = match targets.class_labels() {
            Some(labels) => labels.iter().map(|&class| (class as usize, 1.0)).collect(),
            None => targets.to_matrix().iter().map(|&quantity| (0, quantity.into())).collect(),
        };
        Self {
            name: short_name(&schema.label),
            classes: schema.classes.iter().map(|name| short_name(name)).collect(),
            targets,
        }
    }

    pub fn has_classes(&self) -> bool {
        !self.classes.is_empty()
    }

    /// Each class's share of some rows, or their mean quantity.
    fn means(&self, rows: &[usize]) -> Vec<f64> {
        let mut sums = vec![0.0; self.classes.len().max(1)];
        rows.iter().map(|&row| self.targets[row]).for_each(|(place, value)| sums[place] += value);
        sums.into_iter().map(|sum| sum / rows.len() as f64).collect()
    }

    /// The correlation ratio: 0 if the groups say nothing of the label, and 1 if they settle it. It is adjusted
    /// for their number, as R² is, since enough groups would explain anything.
    pub fn relation(&self, groups: &ValueGroups) -> Option<f64> {
        let explained =
            |rows: &Vec<usize>| rows.len() as f64 * self.means(rows).iter().map(|mean| mean * mean).sum::<f64>();
        let (rows, squares) = (self.targets.len(), self.targets.iter().map(|(_, value)| value * value).sum::<f64>());
        let total = (squares - explained(&(0..rows).collect())) / (rows as f64 - 1.0);
        let within = (squares - groups.rows.iter().map(explained).sum::<f64>()) / (rows - groups.rows.len()) as f64;
        Some(1.0 - within / total).filter(|share| share.is_finite()).map(|share| share.clamp(0.0, 1.0).sqrt())
    }

    /// For each group: the label's mean, the share of the second of two classes, or else the commonest class.
    pub fn by_group(&self, column: &str, groups: &ValueGroups) -> Chart {
        let bar = |(label, rows): (&String, &Vec<usize>)| {
            let means = self.means(rows);
            let (value, text) = match means[..] {
                [mean] => (mean, natural(mean)),
                [_, share] => (100.0 * share, percent(share)),
                _ => {
                    let (class, share) = self.classes.iter().zip(means).max_by(|a, b| a.1.total_cmp(&b.1))?;
                    (100.0 * share, format!("{class} {:>5}", percent(share)))
                }
            };
            Some(Bar { label: label.clone(), value, text })
        };
        let (title, end) = match &self.classes[..] {
            [] | [_] => (t!("lab-mean-by", label = self.name, column = column), 0.0),
            [_, second] => (t!("lab-share-by", label = self.name, class = second, column = column), 100.0),
            _ => (t!("lab-commonest-by", label = self.name, column = column), 100.0),
        };
        Chart::new(title, bars(groups.names.iter().zip(&groups.rows).filter_map(bar).collect(), end))
    }
}
