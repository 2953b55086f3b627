//! An experiment's data, loaded and split, with a preprocessor fitted to its training rows.

use std::sync::Arc;

use super::{ClassWeights, Experiment, Part, Preprocessor, limits};
use crate::base::files;
use crate::data::{DataNote, DataShape, Dataset, Feature, Imputer, Missing, Partitions, Rows, Scale, Scaler, Targets};
use crate::nn::{Loss, Objective};
use crate::{Result, problem};

/// The rows are private, since they include the test: a [`RunView`](super::RunView) gives those that may be seen.
#[derive(Debug)]
pub struct Data {
    /// It has no gaps.
    pub(super) dataset: Arc<Dataset>,
    pub(super) partitions: Partitions,
    /// The data set as it was read, gaps and all. Holding it saves reading it again.
    pub(super) loaded: Arc<Dataset>,
    /// The preprocessor that training used.
    pub preprocessor: Arc<Preprocessor>,
    notes: Vec<DataNote>,
}

impl Data {
    /// The split comes before anything is done about gaps, so that no row's part depends on the columns chosen.
    pub fn of(experiment: &Experiment) -> Result<Self> {
        let loaded = experiment.dataset()?;
        limits::check_against(experiment, loaded.shape())?;
        let (mut dataset, mut partitions) = (loaded.clone(), Partitions::new(&loaded, experiment.split.as_ref())?);
        let mut notes = loaded.notes.clone();
        notes.retain(|note| experiment.split.is_some() || !matches!(note, DataNote::RareClasses { .. }));
        let drops_rows = experiment.data.missing == Some(Missing::Drop);
        if loaded.has_gaps() && drops_rows {
            (dataset, partitions) = without_gaps(&loaded, &partitions)?;
            notes.push(DataNote::RowsDropped { rows: loaded.rows.len() - dataset.rows.len() });
        }
        let imputer = Imputer::fit(&dataset.schema, dataset.rows.x.view(), partitions.of(Part::Train));
        if loaded.has_gaps() && !drops_rows {
            imputer.apply(&mut Arc::make_mut(&mut dataset).rows.x);
        }
        let scaler = fit_scaler(experiment, &dataset, &partitions, experiment.scale);
        let (schema, features) = (dataset.schema.clone(), experiment.data.features.clone());
        let preprocessor = Arc::new(Preprocessor { schema, imputer, features, scaler });
        Ok(Self { dataset, partitions, loaded, preprocessor, notes })
    }

    /// What the user should know about how their files were read.
    pub fn notes(&self) -> &[DataNote] {
        &self.notes
    }

    /// The training rows, numbered as a [`Survey`](crate::data::table::Survey) under the same label numbers them.
    pub fn surveyed_training_rows(&self) -> Vec<usize> {
        let train = self.partitions.of(Part::Train);
        if self.dataset.rows.len() == self.loaded.rows.len() {
            return train.to_vec();
        }
        let kept = whole_rows(&self.loaded);
        train.iter().map(|&row| kept[row]).collect()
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

    /// What the training rows should predict.
    pub fn training_targets(&self) -> Targets {
        self.dataset.rows.y.select(self.partitions.of(Part::Train))
    }

    /// The raw numbers of the training row at a place among those.
    pub fn training_row(&self, place: usize) -> Option<ndarray::ArrayView1<'_, f32>> {
        self.partitions.of(Part::Train).get(place).map(|&row| self.dataset.rows.x.row(row))
    }

    /// Every row, sealed or not, and the part that each is in. It is for `neurona data`, whose job is to print them.
    pub fn including_test_rows(&self) -> (&Dataset, &Partitions) {
        (&self.dataset, &self.partitions)
    }

    /// The preprocessor as it would be under another scale.
    pub(super) fn rescaled(&self, experiment: &Experiment, scale: Scale) -> Preprocessor {
        let scaler = fit_scaler(experiment, &self.dataset, &self.partitions, scale);
        Preprocessor { scaler, ..Preprocessor::clone(&self.preprocessor) }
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

impl PartialEq for Data {
    fn eq(&self, other: &Self) -> bool {
        self.has_same_rows(other) && self.preprocessor == other.preprocessor
    }
}

fn whole_rows(dataset: &Dataset) -> Vec<usize> {
    (0..dataset.rows.len()).filter(|&row| !dataset.rows.x.row(row).iter().any(|value| value.is_nan())).collect()
}

/// For `missing: drop`. It refuses to empty a part.
fn without_gaps(dataset: &Dataset, partitions: &Partitions) -> Result<(Arc<Dataset>, Partitions)> {
    let kept = whole_rows(dataset);
    let thinned = partitions.among(&kept);
    let is_emptied = |&part: &Part| thinned.of(part).is_empty() && !partitions.of(part).is_empty();
    if let Some(part) = Part::ALL.into_iter().find(is_emptied) {
        let gaps = dataset.notes.iter().filter(|note| matches!(note, DataNote::Gaps { .. }));
        let (gaps, rows): (String, _) = (gaps.map(DataNote::sentence).collect(), dataset.rows.len());
        let problem = problem!("data-all-dropped", kept = kept.len(), rows = rows, part = part.name(), gaps = gaps);
        return Err(problem.at_key("data.missing"));
    }
    let left_out = dataset.left_out + dataset.rows.len() - kept.len();
    Ok((Dataset { left_out, ..Dataset::new(dataset.rows.select(&kept), dataset.schema.clone()) }.into(), thinned))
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
fn fit_scaler(experiment: &Experiment, dataset: &Dataset, partitions: &Partitions, scale: Scale) -> Scaler {
    let rows = match scale {
        Scale::Standard => training_rows(experiment, dataset, partitions),
        // These need to know only how wide a row is.
        Scale::None | Scale::Divide(_) => dataset.rows.select(&[]),
    };
    Scaler::fit(scale, Feature::derive(experiment.data.features.as_deref(), rows.x).view())
}
