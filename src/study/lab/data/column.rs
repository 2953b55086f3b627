//! One column of a table, summed up for its line in the list and for its charts.

use super::groups::{TrainingLabels, ValueGroups, short_name};
use crate::base::i18n::printable;
use crate::chart::{Chart, Figure, Histogram};
use crate::data::table::{ColumnKind, Role, SurveyedColumn};
use crate::t;

/// How many bars a chart has in a small window, and in a large one.
const BARS: [usize; 2] = [6, 12];
/// A title and an axis.
const LINES_BESIDE_BARS: usize = 2;
const DAYS_A_YEAR: f64 = 365.2425;

pub struct ColumnSummary {
    pub name: String,
    /// In words, such as "3 categories".
    pub kind: String,
    /// In the whole file.
    pub gaps: usize,
    /// The bars of its histogram, or the sizes of its commonest categories.
    pub counts: Vec<usize>,
    /// From 0, if it says nothing of the label, to 1.
    pub relation: Option<f64>,
    /// For each of [`BARS`].
    charts: [Vec<Chart>; 2],
}

impl ColumnSummary {
    /// `values` are those of the rows that `labels` has.
    pub(super) fn new(column: &SurveyedColumn, values: &[f64], labels: Option<&TrainingLabels>) -> Self {
        let kind = match column.categories.len() {
            count @ 1.. if column.kind == ColumnKind::Text => t!("lab-categories", count = count),
            _ => column.kind.name(),
        };
        let (name, gaps) = (printable(&column.name).into_owned(), column.gaps);
        if values.iter().all(|value| value.is_nan()) {
            let nothing = vec![Chart::notice(&name, t!("lab-nothing-to-chart"))];
            return Self { name, kind, gaps, counts: Vec::new(), relation: None, charts: [nothing.clone(), nothing] };
        }
        let (is_label, short) = (column.role == Role::Label, short_name(&column.name));
        let histogram = match column.kind {
            ColumnKind::Text => None,
            _ if is_label && labels.is_some_and(TrainingLabels::has_classes) => None,
            ColumnKind::Date => {
                Some(Histogram::of(&Vec::from_iter(values.iter().map(|days| 1970.0 + days / DAYS_A_YEAR))))
            }
            _ => Some(Histogram::of(values)),
        };
        let (groups, labels) = (BARS.map(|most| ValueGroups::of(column, values, most)), labels.filter(|_| !is_label));
        let charts = groups.each_ref().map(|groups| {
            let figure = histogram.clone().map_or_else(|| groups.size_bars(), Figure::Histogram);
            let spread = Chart::new(t!("lab-rows-by", column = short), figure);
            [spread].into_iter().chain(labels.map(|labels| labels.by_group(&short, groups))).collect()
        });
        let [_, finest] = &groups;
        let counts = histogram.map_or_else(|| finest.sizes(), |histogram| histogram.counts);
        Self { name, kind, gaps, counts, relation: labels.and_then(|labels| labels.relation(finest)), charts }
    }

    pub(super) fn charts(&self, lines: u16) -> Vec<Chart> {
        self.charts[usize::from(usize::from(lines) >= BARS[1] + LINES_BESIDE_BARS)].clone()
    }
}
