//! An experiment's data, loaded and split, with a preprocessor fitted to its training rows.

use std::sync::Arc;

use super::{ClassWeights, Experiment, Part, Preprocessor, limits};
use crate::base::files;
use crate::data::{DataShape, Dataset, Feature, Partitions, Rows, Scale, Scaler};
use crate::nn::{Loss, Objective};
use crate::{Result, problem};

/// The rows are private, since they include the test: a [`RunView`](super::RunView) gives those that may be seen.
#[derive(Debug, PartialEq)]
pub struct Data {
    pub(super) dataset: Arc<Dataset>,
    pub(super) partitions: Partitions,
    /// The preprocessor that training used.
    pub preprocessor: Arc<Preprocessor>,
}

impl Data {
    pub fn of(experiment: &Experiment) -> Result<Self> {
        let dataset = experiment.dataset()?;
        limits::check_against(experiment, dataset.shape())?;
        let partitions = Partitions::new(&dataset, experiment.split.as_ref())?;
        let preprocessor = Arc::new(fit_preprocessor(experiment, &dataset, &partitions, experiment.scale));
        Ok(Self { dataset, partitions, preprocessor })
    }

    pub fn shape(&self) -> DataShape {
        self.dataset.shape()
    }

    /// How many rows a part has.
    pub fn size(&self, part: Part) -> usize {
        self.partitions.of(part).len()
    }

    /// How many rows of a file were left out because a value was missing.
    pub fn left_out(&self) -> usize {
        self.dataset.left_out
    }

    /// Whether both have the same rows, split in the same way.
    pub fn has_same_rows(&self, other: &Self) -> bool {
        self.partitions == other.partitions
            && (Arc::ptr_eq(&self.dataset, &other.dataset) || self.dataset == other.dataset)
    }

    /// Every row, sealed or not, and the part that each is in. It is for `neurona data`, whose job is to print them.
    pub fn including_test_rows(&self) -> (&Dataset, &Partitions) {
        (&self.dataset, &self.partitions)
    }

    /// The preprocessor as it would be under another scale.
    pub(super) fn rescaled(&self, experiment: &Experiment, scale: Scale) -> Preprocessor {
        fit_preprocessor(experiment, &self.dataset, &self.partitions, scale)
    }

    /// What the experiment minimises on this data.
    pub(super) fn objective(&self, experiment: &Experiment) -> Result<Objective> {
        let default = if self.dataset.shape().is_regression { Loss::Mse } else { Loss::CrossEntropy };
        let weights = experiment.train.class_weights.as_ref().map(|weights| self.class_weights(weights));
        let class_weights = weights.transpose().map_err(|problem| problem.at_key("train.class_weights"))?;
        Ok(Objective { loss: experiment.train.loss.unwrap_or(default), class_weights })
    }

    fn class_weights(&self, wanted: &ClassWeights) -> Result<Vec<f32>> {
        let classes = &self.dataset.schema.classes;
        let weights: Vec<f64> = match wanted {
            ClassWeights::Listed(weights) => weights.clone(),
            ClassWeights::Named(weights) => {
                if let Some(name) = weights.keys().find(|name| !classes.contains(name)) {
                    let problem = problem!("experiment-unknown-class", class = name);
                    return Err(problem.with_remedy(files::suggestion(name, classes)).at_key(name));
                }
                classes.iter().map(|class| weights.get(class).copied().unwrap_or(1.0)).collect()
            }
            ClassWeights::Balanced => {
                let (train, mut sizes) = (self.partitions.of(Part::Train), vec![0usize; classes.len()]);
                let labels = self.dataset.rows.y.class_labels().unwrap_or_default();
                train.iter().filter_map(|&row| labels.get(row)).for_each(|&label| sizes[label as usize] += 1);
                sizes.iter().map(|&size| train.len() as f64 / (classes.len() * size.max(1)) as f64).collect()
            }
        };
        Ok(weights.into_iter().map(|weight| weight as f32).collect())
    }
}

/// The raw rows that the weights are fitted to, with any shifted copies.
pub(super) fn training_rows(experiment: &Experiment, dataset: &Dataset, partitions: &Partitions) -> Rows {
    let rows = dataset.rows.select(partitions.of(Part::Train));
    match dataset.schema.image {
        Some(image) => experiment.train.augment.apply(rows, image),
        None => rows,
    }
}

/// The scaler sees the shifted copies too: they put ink where the originals have almost no spread.
fn fit_preprocessor(experiment: &Experiment, dataset: &Dataset, partitions: &Partitions, scale: Scale) -> Preprocessor {
    let rows = match scale {
        Scale::Standard => training_rows(experiment, dataset, partitions),
        // These need to know only how wide a row is.
        Scale::None | Scale::Divide(_) => dataset.rows.select(&[]),
    };
    let features = experiment.data.features.clone();
    let scaler = Scaler::fit(scale, Feature::derive(features.as_deref(), rows.x).view());
    Preprocessor { schema: dataset.schema.clone(), features, scaler }
}
