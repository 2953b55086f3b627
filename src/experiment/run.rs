//! Running an experiment, and what it leaves.

use std::sync::{Arc, OnceLock};

use serde::Serialize;

use super::frames::Frames;
use super::memo::Memo;
use super::training::{TargetScaler, TrainingJob};
use super::{Control, Data, Experiment, Importances, Metric, Model, Part, Weights, limits};
use crate::data::{Rows, Scale};
use crate::nn::{self, Epoch, IsCancelled, Layer, Objective, Optimizer, Predictions, Scores, Stop, perceptron};
use crate::{Problem, Result, problem};

/// A finished run, the same on every machine but for its `seconds`. Cheap to clone.
#[derive(Clone, Debug)]
pub struct Run {
    pub experiment: Experiment,
    pub data: Arc<Data>,
    /// The checkpoint that was kept.
    pub model: Model,
    pub objective: Objective,
    pub history: Arc<History>,
    /// The checkpoint's epoch; 0 is the starting weights.
    pub best_epoch: usize,
    pub epochs_run: usize,
    pub stop: Stop,
    /// The wall time of the training alone.
    pub seconds: f64,
    frames: Arc<Frames>,
    /// The weights of an epoch that has no frame.
    replayed: Memo<usize, Arc<Weights>>,
    /// Looked for only once, since a screen asks why a run diverged on every frame.
    largest_input: OnceLock<f32>,
    /// One for each part.
    pub(super) measured: [Measurements; 3],
    one_thread: bool,
}

/// What was last worked out on one part of the rows.
#[derive(Clone, Debug, Default)]
pub(super) struct Measurements {
    /// Apart from other epochs' scores, so that looking at those never loses it.
    pub checkpoint: Memo<(), Scores>,
    pub scores: Memo<EpochAndRow, Scores>,
    pub predictions: Memo<usize, Arc<Predictions>>,
    pub baseline: Memo<(), Scores>,
    pub importance: Memo<(EpochAndRow, Metric), Arc<Importances>>,
}

type EpochAndRow = (usize, Option<usize>);

/// What was measured at the end of each epoch. A fixed neuron's is a perceptron's, and empty.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[serde(untagged)]
pub enum History {
    Network(Vec<Epoch>),
    Perceptron(Vec<perceptron::PerceptronEpoch>),
}

/// Trains an experiment and scores its checkpoint. A run that diverged or was cancelled is still a run, whose `stop` says so.
pub fn run(experiment: &Experiment, control: &Control) -> Result<Run> {
    if let (Some(limit), Some(shape)) = (control.max_work, experiment.data.shape()) {
        limits::check_work(experiment, shape, limit)?;
    }
    let data = Data::of(experiment)?;
    limits::check_work(experiment, data.dataset.shape(), control.max_work.unwrap_or(limits::MAX_WORK))?;
    let objective = data.objective(experiment)?;
    let trained =
        TrainingJob { experiment, data: &data, objective: &objective, epochs: experiment.train.epochs, control }.run();
    let epochs_run = trained.history.len();
    let run = Run {
        experiment: experiment.clone(),
        model: Model { preprocessor: data.preprocessor.clone(), weights: Arc::new(trained.weights) },
        data: Arc::new(data),
        objective,
        history: Arc::new(trained.history),
        best_epoch: trained.best_epoch,
        epochs_run,
        stop: trained.stop,
        seconds: trained.seconds,
        frames: Arc::new(trained.frames),
        replayed: Memo::holding(trained.last.map(|weights| (epochs_run, Arc::new(weights)))),
        largest_input: OnceLock::new(),
        measured: Default::default(),
        one_thread: control.one_thread,
    };
    // Scoring may take longer than training did, so it is done here, where it can be cancelled.
    for part in Part::ALL.into_iter().filter(|&part| !run.data.partitions.of(part).is_empty()) {
        let score = || run.score(&run.model, run.rows(part), &|| control.cancel.is_cancelled());
        if control.cancel.is_cancelled() || run.measured[part as usize].checkpoint.try_answer((), score).is_none() {
            return Ok(Run { stop: Stop::Cancelled, ..run });
        }
    }
    Ok(run)
}

impl History {
    pub fn len(&self) -> usize {
        self.epochs().len() + self.passes().len()
    }

    pub fn is_empty(&self) -> bool {
        self.len() == 0
    }

    /// A network's losses and accuracies; empty for a perceptron.
    pub fn epochs(&self) -> &[Epoch] {
        if let Self::Network(epochs) = self { epochs } else { &[] }
    }

    /// A perceptron's updates and errors; empty for a network.
    pub fn passes(&self) -> &[perceptron::PerceptronEpoch] {
        if let Self::Perceptron(passes) = self { passes } else { &[] }
    }
}

impl Run {
    /// The exact weights at the end of an epoch. Unless that epoch was kept, this trains up to it again.
    pub fn weights_at(&self, epoch: usize) -> Arc<Weights> {
        // Nothing can cancel a control that nobody else holds.
        let control = Control { one_thread: self.one_thread, ..Control::default() };
        self.reach(epoch, &control).unwrap_or_else(|| self.model.weights.clone())
    }

    /// As [`Self::weights_at`], which is then quick for this epoch. `None` if it was cancelled.
    pub fn reach(&self, epoch: usize, control: &Control) -> Option<Arc<Weights>> {
        let epoch = epoch.min(self.epochs_run);
        if epoch == self.best_epoch {
            return Some(self.model.weights.clone());
        }
        self.frames.at(epoch).or_else(|| self.replayed.recall(&epoch)).or_else(|| {
            let trained = self.training(epoch, control).run();
            let weights = (trained.stop != Stop::Cancelled).then(|| trained.last.unwrap_or(trained.weights))?;
            Some(self.replayed.remember(epoch, Arc::new(weights)))
        })
    }

    /// A part's raw rows, sealed or not.
    pub(super) fn rows(&self, part: Part) -> Rows {
        self.data.dataset.rows.select(self.data.partitions.of(part))
    }

    /// A model's scores on some raw rows. `None` if it was cancelled.
    pub(super) fn score(&self, model: &Model, Rows { x, y }: Rows, is_cancelled: IsCancelled) -> Option<Scores> {
        let Some(network) = model.network() else { return Some(Scores::of(&y, &model.predict(x.view()))) };
        nn::evaluate(network, &Rows { x: model.preprocessor.prepare(x), y }, &self.objective, is_cancelled)
    }

    /// The starting weights that would give a run this epoch's model.
    pub fn start_like(&self, epoch: usize) -> Vec<Layer> {
        let layers = Model { weights: self.weights_at(epoch), ..self.model.clone() }.layers();
        TargetScaler::of(&self.experiment, &self.data).standardise_layers(layers)
    }

    /// The latest epoch, up to this one, whose weights need no training. Playback should show these.
    pub fn kept_epoch(&self, epoch: usize) -> usize {
        let frame = self.frames.floor(epoch);
        if self.best_epoch <= epoch { frame.max(self.best_epoch) } else { frame }
    }

    /// For a run that diverged: when, the likely cause, and what to try.
    pub fn divergence(&self) -> Option<Problem> {
        const LARGE_INPUT: f32 = 100.0;
        let Stop::Diverged { epoch } = self.stop else { return None };
        let largest = *self.largest_input.get_or_init(|| {
            let inputs = self.training(epoch, &Control::default()).inputs(Part::Train).x;
            inputs.iter().fold(0.0, |largest, x| x.abs().max(largest))
        });
        let train = &self.experiment.train;
        // Whether one step of the L2 penalty carries a weight further past zero than it began.
        let penalty_overshoots = match train.optimizer {
            Optimizer::Sgd => train.learning_rate * train.l2 > 1.0,
            Optimizer::Adam => false,
        };
        Some(if largest > LARGE_INPUT && self.experiment.scale != Scale::Standard {
            problem!("experiment-diverged-inputs", epoch = epoch, largest = format!("{largest:.0}"))
        } else if penalty_overshoots {
            problem!("experiment-diverged-penalty", epoch = epoch)
        } else {
            problem!("experiment-diverged-rate", epoch = epoch, rate = train.learning_rate)
        })
    }

    pub(super) fn has_frames(&self) -> bool {
        self.frames.were_kept()
    }

    /// About how much memory the run holds.
    pub(super) fn bytes(&self) -> usize {
        let rows = &self.data.dataset.rows;
        let data = rows.x.len() * size_of::<f32>() + rows.len() * (size_of::<usize>() + size_of::<u32>());
        let weights = 2 * self.model.parameters() * size_of::<f32>();
        data + weights + self.frames.bytes() + self.epochs_run * size_of::<Epoch>()
    }

    fn training<'a>(&'a self, epochs: usize, control: &'a Control) -> TrainingJob<'a> {
        TrainingJob { experiment: &self.experiment, data: &self.data, objective: &self.objective, epochs, control }
    }
}
