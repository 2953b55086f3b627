//! Metrics, with scikit-learn's conventions: a ratio with nothing to divide by is 0.

use ndarray::{Array2, Axis};
use serde::Serialize;

use crate::data::Targets;

/// How predictions compare with the truth. It serialises as one flat map.
#[derive(Clone, Debug, Default, PartialEq, Serialize)]
pub struct Scores {
    /// Only a model that has a loss fills this in.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub loss: Option<f64>,
    pub n: usize,
    /// For classes and labels.
    #[serde(flatten)]
    pub hits: Option<Hits>,
    /// For one class a row.
    #[serde(flatten)]
    pub classes: Option<ClassScores>,
    /// For quantities.
    #[serde(flatten)]
    pub residuals: Option<Residuals>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub struct Hits {
    /// Rows with anything wrong.
    pub errors: usize,
    pub accuracy: f64,
    /// The mean F1 of the labels, or of the classes that occur or are predicted.
    pub f1_macro: f64,
}

/// Each list has an entry for every class, even one that these rows lack.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct ClassScores {
    /// The mean recall of the classes that occur.
    pub balanced_accuracy: f64,
    /// A row for each true class, a column for each predicted one.
    pub confusion: Vec<Vec<usize>>,
    pub precision: Vec<f64>,
    pub recall: Vec<f64>,
    pub f1: Vec<f64>,
    pub support: Vec<usize>,
}

/// Each figure is averaged over the outputs.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub struct Residuals {
    pub mse: f64,
    pub mae: f64,
    /// The share of the truth's variance that the estimates explain.
    pub r2: f64,
}

impl Scores {
    /// Targets of different kinds cannot be compared, and score nothing.
    pub fn of(truth: &Targets, predicted: &Targets) -> Self {
        match (truth, predicted) {
            (Targets::Classes { labels, count }, Targets::Classes { labels: predicted, .. }) => {
                Self::of_classes(labels, predicted, *count)
            }
            (Targets::Labels(truth), Targets::Labels(predicted)) => Self::of_labels(truth, predicted),
            // One label alone has one logit, which predicts as two classes do.
            (Targets::Labels(truth), Targets::Classes { labels, .. }) => {
                Self::of_labels(truth, &Array2::from_shape_fn((labels.len(), 1), |(row, _)| labels[row] as f32))
            }
            (Targets::Quantities(truth), Targets::Quantities(estimates)) => Self::of_quantities(truth, estimates),
            _ => Self::default(),
        }
    }

    pub fn with_loss(self, loss: f64) -> Self {
        Self { loss: Some(loss), ..self }
    }

    pub fn accuracy(&self) -> Option<f64> {
        self.hits.map(|hits| hits.accuracy)
    }

    fn of_classes(truth: &[u32], predicted: &[u32], count: usize) -> Self {
        let count = truth.iter().chain(predicted).map(|&class| class as usize + 1).fold(count, usize::max);
        let mut confusion = vec![vec![0; count]; count];
        for (&truth, &predicted) in truth.iter().zip(predicted) {
            confusion[truth as usize][predicted as usize] += 1;
        }
        let count_class = |class: usize| Counts {
            right: confusion[class][class],
            present: confusion[class].iter().sum(),
            predicted: confusion.iter().map(|row| row[class]).sum(),
        };
        let classes: Vec<Counts> = (0..count).map(count_class).collect();
        let (n, right) = (truth.len(), classes.iter().map(|class| class.right).sum());
        let f1_macro = mean(classes.iter().filter(|class| class.present + class.predicted > 0).map(Counts::f1));
        let by_class = ClassScores {
            balanced_accuracy: mean(classes.iter().filter(|class| class.present > 0).map(Counts::recall)),
            precision: classes.iter().map(Counts::precision).collect(),
            recall: classes.iter().map(Counts::recall).collect(),
            f1: classes.iter().map(Counts::f1).collect(),
            support: classes.iter().map(|class| class.present).collect(),
            confusion,
        };
        Self { n, hits: Some(Hits::new(n, right, f1_macro)), classes: Some(by_class), ..Self::default() }
    }

    fn of_labels(truth: &Array2<f32>, predicted: &Array2<f32>) -> Self {
        let right = truth.outer_iter().zip(predicted.outer_iter()).filter(|(a, b)| a == b).count();
        let f1 = truth.axis_iter(Axis(1)).zip(predicted.axis_iter(Axis(1))).map(|(truth, predicted)| {
            let is_on = |label: &&f32| **label > 0.5;
            let counts = Counts {
                right: truth.iter().zip(predicted).filter(|(a, b)| is_on(a) && is_on(b)).count(),
                present: truth.iter().filter(is_on).count(),
                predicted: predicted.iter().filter(is_on).count(),
            };
            counts.f1()
        });
        let n = truth.nrows();
        Self { n, hits: Some(Hits::new(n, right, mean(f1))), ..Self::default() }
    }

    fn of_quantities(truth: &Array2<f32>, estimates: &Array2<f32>) -> Self {
        let by_output = truth.axis_iter(Axis(1)).zip(estimates.axis_iter(Axis(1))).map(|(truth, estimates)| {
            let truth = || truth.iter().map(|&y| f64::from(y));
            let misses = || truth().zip(estimates).map(|(y, &estimate)| y - f64::from(estimate));
            let (mse, centre) = (mean(misses().map(|miss| miss * miss)), mean(truth()));
            let variance = mean(truth().map(|y| (y - centre) * (y - centre)));
            let r2 = if variance > 0.0 { 1.0 - mse / variance } else { f64::from(mse == 0.0) };
            Residuals { mse, mae: mean(misses().map(f64::abs)), r2 }
        });
        let by_output: Vec<Residuals> = by_output.collect();
        let average = |figure: fn(&Residuals) -> f64| mean(by_output.iter().map(figure));
        let residuals = Residuals { mse: average(|r| r.mse), mae: average(|r| r.mae), r2: average(|r| r.r2) };
        Self { n: truth.nrows(), residuals: Some(residuals), ..Self::default() }
    }
}

impl Hits {
    fn new(n: usize, right: usize, f1_macro: f64) -> Self {
        Self { errors: n - right, accuracy: ratio(right, n), f1_macro }
    }
}

/// For one class or label: the rows that have it, those said to have it, and those in both sets.
struct Counts {
    present: usize,
    predicted: usize,
    right: usize,
}

impl Counts {
    fn precision(&self) -> f64 {
        ratio(self.right, self.predicted)
    }

    fn recall(&self) -> f64 {
        ratio(self.right, self.present)
    }

    /// The harmonic mean of precision and recall.
    fn f1(&self) -> f64 {
        ratio(2 * self.right, self.present + self.predicted)
    }
}

fn ratio(part: usize, whole: usize) -> f64 {
    part as f64 / whole.max(1) as f64
}

fn mean(values: impl Iterator<Item = f64>) -> f64 {
    let (sum, count) = values.fold((0.0, 0_usize), |(sum, count), value| (sum + value, count + 1));
    sum / count.max(1) as f64
}
