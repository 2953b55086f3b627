//! A run as seen at one epoch: the only way to its rows and scores, and so where a sealed test is withheld.

use std::sync::Arc;

use super::prepared::training_rows;
use super::{Cancel, Model, Part, Run, SavedModel, TestStatus, Weights, baseline, limits};
use crate::data::{Rows, Scale};
use crate::nn::{self, IsCancelled, Predictions, Scores, perceptron};
use crate::{Result, problem};

/// Up to this many multiplications fit in a frame, and are done even by a view that is cancelled.
const QUICK_WORK: usize = 20_000_000;
/// What copying, sorting and scoring a row cost for each output, counted in multiplications.
const WORK_PER_OUTPUT: usize = 400;

/// Cheap to clone.
#[derive(Clone, Debug)]
pub struct RunView {
    pub run: Arc<Run>,
    /// `None` is the kept checkpoint, and 0 the starting weights.
    pub epoch: Option<usize>,
    /// For a perceptron: just after this row of the epoch, counted from 0.
    pub row: Option<usize>,
    pub test: TestStatus,
    /// An epoch that the run did not keep, with its weights, so that looking at it needs no training.
    pub loaded: Option<(usize, Arc<Weights>)>,
    /// Stops any long scoring. A thread that must not wait passes one that is cancelled already.
    pub cancel: Cancel,
}

/// The figures that runs are compared by, on one part of the rows.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct PartScores {
    /// Accuracy or, for a quantity, R².
    pub score: f64,
    /// A neuron has none.
    pub loss: Option<f64>,
}

impl RunView {
    /// A run at its checkpoint.
    pub fn new(run: impl Into<Arc<Run>>, test: TestStatus) -> Self {
        Self { run: run.into(), epoch: None, row: None, test, loaded: None, cancel: Cancel::default() }
    }

    /// The same view, whose long work this flag stops.
    pub fn under(&self, cancel: &Cancel) -> Self {
        Self { cancel: cancel.clone(), ..self.clone() }
    }

    /// The same run at the end of an epoch, or of its last if it stopped sooner.
    pub fn at(&self, epoch: usize) -> Self {
        Self { epoch: Some(epoch.min(self.run.epochs_run)), row: None, ..self.clone() }
    }

    /// A perceptron just after one row, counted from 0, of an epoch, counted from 1.
    pub fn at_row(&self, epoch: usize, row: usize) -> Self {
        Self { row: Some(row), ..self.at(epoch) }
    }

    /// The epoch whose weights these are.
    pub fn epoch_shown(&self) -> usize {
        self.epoch.unwrap_or(self.run.best_epoch).min(self.run.epochs_run)
    }

    /// The epoch whose weights the model is made from. A perceptron's rows are traced from the epoch before.
    pub fn epoch_needed(&self) -> usize {
        let is_traced = self.row.is_some() && !self.run.history.passes().is_empty();
        self.epoch_shown().saturating_sub(is_traced.into())
    }

    fn weights_at(&self, epoch: usize) -> Arc<Weights> {
        match &self.loaded {
            Some((loaded, weights)) if *loaded == epoch => weights.clone(),
            _ => self.run.weights_at(epoch),
        }
    }

    /// A perceptron's arithmetic, row by row, in one epoch counted from 1.
    pub fn trace(&self, epoch: usize) -> Vec<perceptron::PerceptronStep> {
        let Run { experiment, data, history, .. } = &*self.run;
        if !(1..=history.passes().len()).contains(&epoch) {
            return Vec::new();
        }
        let Weights::Neuron(start) = &*self.weights_at(epoch - 1) else { return Vec::new() };
        let Rows { x, y } = training_rows(experiment, &data.dataset, &data.partitions);
        perceptron::trace(start.clone(), &Rows { x: data.preprocessor.prepare(x), y }, experiment.train.learning_rate)
            .collect()
    }

    /// The arithmetic of the row that a perceptron has just seen.
    pub fn step(&self) -> Option<perceptron::PerceptronStep> {
        let row = self.row?;
        self.trace(self.epoch_shown()).into_iter().nth(row)
    }

    pub fn model(&self) -> Model {
        let weights = match self.step() {
            Some(step) => Arc::new(Weights::Neuron(step.after)),
            None => self.weights_at(self.epoch_shown()),
        };
        Model { preprocessor: self.run.model.preprocessor.clone(), weights }
    }

    /// Whether the split has this part and it may be seen.
    pub fn shows(&self, part: Part) -> bool {
        self.size(part) > 0 && (part != Part::Test || self.test != TestStatus::Sealed)
    }

    /// The parts that may be seen.
    pub fn parts(&self) -> Vec<Part> {
        Part::ALL.into_iter().filter(|&part| self.shows(part)).collect()
    }

    /// How many rows a part has, even if it is sealed.
    pub fn size(&self, part: Part) -> usize {
        self.run.data.size(part)
    }

    /// A part's raw rows.
    pub fn rows(&self, part: Part) -> Option<Rows> {
        self.sample(part, usize::MAX)
    }

    /// At most this many of a part's raw rows, evenly spaced, in a time that does not depend on the rest.
    pub fn sample(&self, part: Part, most: usize) -> Option<Rows> {
        let (size, count) = (self.size(part) as u64, self.size(part).min(most) as u64);
        self.pick(part, (0..count).map(|taken| (taken * size / count) as usize))
    }

    /// A part's raw rows at these places, counted from 0. `None` too if it lacks any of them.
    pub fn pick(&self, part: Part, places: impl IntoIterator<Item = usize>) -> Option<Rows> {
        let all = self.shows(part).then(|| self.run.data.partitions.of(part))?;
        let rows: Option<Vec<usize>> = places.into_iter().map(|place| all.get(place).copied()).collect();
        Some(self.run.data.dataset.rows.select(&rows?))
    }

    /// The scores on a part's own rows, without any shifted copies. Every score that is shown or marked is this one.
    pub fn scores(&self, part: Part) -> Option<Scores> {
        self.try_scores(part).ok()?
    }

    /// As [`Self::scores`], where being cancelled is a problem.
    pub fn try_scores(&self, part: Part) -> Result<Option<Scores>> {
        let (run, measured) = (&self.run, &self.run.measured[part as usize]);
        let score = || self.pass(part, |is_cancelled| run.score(&self.model(), run.rows(part), is_cancelled));
        self.if_shown(part, || match (self.epoch_shown(), self.row) {
            (epoch, None) if epoch == run.best_epoch => measured.checkpoint.try_answer((), score),
            moment => measured.scores.try_answer(moment, score),
        })
    }

    /// A part's scores if every row were given the training rows' majority class, or their mean.
    pub fn baseline_scores(&self, part: Part) -> Result<Option<Scores>> {
        let work = (self.size(part) + self.size(Part::Train)).saturating_mul(self.run.data.shape().outputs * 20);
        let score = || self.cancellable(work, |is_cancelled| baseline::scores(&self.run, part, is_cancelled));
        self.if_shown(part, || self.run.measured[part as usize].baseline.try_answer((), score))
    }

    /// A network's answer to each of a part's rows. A neuron has no probabilities, and so has none.
    pub fn predictions(&self, part: Part) -> Result<Option<Arc<Predictions>>> {
        let predict = |is_cancelled: IsCancelled| {
            nn::predictions(self.model().network()?, self.inputs(part)?, is_cancelled).map(Arc::new)
        };
        let memo = &self.run.measured[part as usize].predictions;
        match self.run.model.network() {
            // What callers do with them is as long as making them, so a cancelled view gets no large ones.
            Some(_) => self.if_shown(part, || {
                self.cancellable(self.work(part, 0), |_| {
                    memo.try_answer(self.epoch_shown(), || self.pass(part, predict))
                })
            }),
            None => Ok(None),
        }
    }

    pub(super) fn if_shown<T>(&self, part: Part, measure: impl FnOnce() -> Option<T>) -> Result<Option<T>> {
        self.shows(part).then(|| measure().ok_or_else(|| problem!("experiment-cancelled"))).transpose()
    }

    /// Sends a part through the model, unless that is long and the view is cancelled.
    fn pass<T>(&self, part: Part, compute: impl FnOnce(IsCancelled) -> Option<T>) -> Option<T> {
        self.cancellable(self.work(part, self.run.model.parameters()), compute)
    }

    fn work(&self, part: Part, parameters: usize) -> usize {
        self.size(part).saturating_mul(self.work_per_row(parameters))
    }

    pub(super) fn work_per_row(&self, parameters: usize) -> usize {
        parameters + WORK_PER_OUTPUT * self.run.data.shape().outputs
    }

    pub(super) fn cancellable<T>(&self, work: usize, compute: impl FnOnce(IsCancelled) -> Option<T>) -> Option<T> {
        let is_cancelled = || work > QUICK_WORK && self.cancel.is_cancelled();
        if is_cancelled() { None } else { compute(&is_cancelled) }
    }

    /// The main figures of [`Self::scores`].
    pub fn headline(&self, part: Part) -> Option<PartScores> {
        self.recorded(part).or_else(|| {
            let scores = self.scores(part)?;
            Some(PartScores { score: scores.accuracy().or(scores.residuals.map(|fit| fit.r2))?, loss: scores.loss })
        })
    }

    /// A network's accuracy on the training rows when training ended, which may be long after the checkpoint.
    pub fn final_training_accuracy(&self) -> Option<f64> {
        self.run.history.epochs().last()?.train_accuracy?;
        Some(self.at(self.run.epochs_run).headline(Part::Train)?.score)
    }

    /// The history's figures, if it measured these very inputs. That saves a pass over what may be a million rows.
    fn recorded(&self, part: Part) -> Option<PartScores> {
        let run = &self.run;
        let epoch = run.history.epochs().get(self.epoch_shown().checked_sub(1)?)?;
        let (score, loss) = match part {
            _ if !Arc::ptr_eq(&run.model.preprocessor, &run.data.preprocessor) => return None,
            Part::Train if run.experiment.train.augment.shift == 0 => (epoch.train_accuracy?, epoch.train_loss),
            Part::Validation => (epoch.validation_accuracy?, epoch.validation_loss?),
            _ => return None,
        };
        Some(PartScores { score, loss: Some(loss) })
    }

    /// A part's rows as the first layer sees them.
    pub fn inputs(&self, part: Part) -> Option<Rows> {
        self.rows(part).map(|Rows { x, y }| Rows { x: self.run.model.preprocessor.prepare(x), y })
    }

    /// The same weights, fed rows under another scale than they were trained on.
    pub fn rescaled(&self, scale: Scale) -> Result<Self> {
        limits::check_scale(scale)?;
        let mut run = Run::clone(&self.run);
        run.model.preprocessor = Arc::new(run.data.rescaled(&run.experiment, scale));
        Ok(Self { run: Arc::new(run), ..self.clone() })
    }

    /// This epoch's model as a model file would hold it.
    pub fn saved(&self) -> SavedModel {
        SavedModel { model: self.model(), epoch: self.epoch_shown() }
    }

    /// This epoch's model, written as a model file's bytes and read back from them.
    pub fn reloaded(&self) -> Result<Self> {
        let SavedModel { model, epoch } = SavedModel::from_bytes(&self.saved().to_bytes()?)?;
        let mut run = Run::clone(&self.run);
        (run.model, run.best_epoch) = (model, epoch);
        Ok(Self::new(run, self.test).under(&self.cancel))
    }
}
