//! How the class did as a whole: its scores, the checks that it failed, and the misconceptions that it chose.

use std::cmp::Reverse;

use indexmap::IndexMap;
use serde::Serialize;

use super::Class;
use crate::chart::{self, Axis, Bar, Bars, Chart, Figure, Note, Spacing, Table, Theme};
use crate::grade::{CheckStatus, Marks};
use crate::{Result, t};

const BANDS: usize = 10;
/// How many checks and misconceptions are printed.
const SHOWN: usize = 8;

#[derive(Debug, Default, Serialize)]
pub(super) struct ClassSummary {
    submissions: usize,
    mean: f64,
    median: f64,
    max_score: f64,
    /// How many scores fall in each tenth of the maximum.
    distribution: [usize; BANDS],
    failed_checks: Vec<Count>,
    misconceptions: Vec<Count>,
}

/// How many submissions something happened in.
#[derive(Debug, Serialize)]
struct Count {
    exercise: String,
    id: String,
    /// As the first of them was shown it, since variants may word it differently.
    text: String,
    count: usize,
}

/// By exercise and id.
#[derive(Default)]
struct ExerciseCounts(IndexMap<(String, String), Count>);

impl ClassSummary {
    pub fn of(class: &Class) -> Result<Self> {
        let (mut scores, mut failed, mut chosen) = (Vec::new(), ExerciseCounts::default(), ExerciseCounts::default());
        for student in &class.students {
            let graded = class.graded(student)?;
            scores.push(graded.score);
            // An exercise that was never started says nothing of which checks are hard.
            for marks in graded.exercises.iter().filter(|marks| marks.attempts > 0) {
                for check in marks.checks.iter().filter(|check| !check.status.is_settled()) {
                    if check.status != CheckStatus::Waiting {
                        failed.add(marks, check.id.clone(), &check.title);
                    }
                    for choice in &check.misconceptions {
                        chosen.add(marks, format!("{}.{}", check.id, choice.id), &choice.text);
                    }
                }
            }
        }
        scores.sort_by(f64::total_cmp);
        let (submissions, max_score) = (scores.len(), class.max_score());
        let mut distribution = [0; BANDS];
        for score in &scores {
            distribution[((score * BANDS as f64 / max_score) as usize).min(BANDS - 1)] += 1;
        }
        let middle = scores.get(submissions.saturating_sub(1) / 2..=submissions / 2).unwrap_or_default();
        let (failed_checks, misconceptions) = (failed.ranked(), chosen.ranked());
        let (mean, median) = (mean(&scores), mean(middle));
        Ok(Self { submissions, mean, median, max_score, distribution, failed_checks, misconceptions })
    }

    pub fn to_text(&self, width: u16, theme: &Theme) -> String {
        let charts = [
            Some(self.histogram()),
            ranking(t!("class-failed-checks"), t!("class-column-check"), &self.failed_checks),
            ranking(t!("class-misconceptions"), t!("class-column-reason"), &self.misconceptions),
        ];
        let texts: Vec<_> = charts.into_iter().flatten().map(|one| chart::to_text(&[one], width, theme)).collect();
        texts.join("\n")
    }

    fn histogram(&self) -> Chart {
        let bar = |(band, count): (usize, &usize)| Bar {
            label: format!("≥ {} %", band * 100 / BANDS),
            value: *count as f64,
            text: count.to_string(),
        };
        let bars: Vec<_> = self.distribution.iter().enumerate().rev().map(bar).collect();
        let axis = Axis::spanning("", bars.iter().map(|bar| bar.value).chain([0.0]), Spacing::Whole);
        let [mean, median, max] = [self.mean, self.median, self.max_score].map(Marks::points);
        Chart::new(t!("class-scores", count = self.submissions), Figure::Bars(Bars { bars, axis, highlight: None }))
            .with([Note::Reading(t!("class-averages", mean = mean, median = median, max = max))])
    }
}

impl ExerciseCounts {
    fn add(&mut self, marks: &Marks, id: String, text: &str) {
        let first = Count { exercise: marks.id.clone(), id: id.clone(), text: text.to_owned(), count: 0 };
        self.0.entry((marks.id.clone(), id)).or_insert(first).count += 1;
    }

    /// The most common first.
    fn ranked(self) -> Vec<Count> {
        let mut counts: Vec<_> = self.0.into_values().collect();
        counts.sort_by_key(|one| Reverse(one.count));
        counts
    }
}

fn ranking(title: String, subject: String, counts: &[Count]) -> Option<Chart> {
    let header = vec![t!("class-column-count"), t!("class-column-exercise"), subject];
    let row = |one: &Count| vec![one.count.to_string(), one.exercise.clone(), one.text.clone()];
    let table = Table::new(header, counts.iter().take(SHOWN).map(row).collect());
    (!counts.is_empty()).then(|| Chart::new(title, Figure::Table(table)))
}

fn mean(scores: &[f64]) -> f64 {
    scores.iter().sum::<f64>() / scores.len().max(1) as f64
}
