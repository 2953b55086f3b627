//! Hands an experiment's rows and settings to the trainer for its kind of model.

use std::ops::ControlFlow;
use std::time::Instant;

use super::frames::Frames;
use super::prepared::training_rows;
use super::{BatchSize, Control, Data, Experiment, History, ModelKind, Part, TrainingProgress, Weights, start};
use crate::data::{DataKind, Rows, Scale, Scaler, Targets};
use crate::nn::{
    self, Callbacks, Epoch, Fit, Hardware, Hyperparameters, Layer, Network, Neuron, Objective, Output, Stop, perceptron,
};

/// What training leaves behind.
pub(super) struct TrainingResult {
    /// The weights of `best_epoch`.
    pub weights: Weights,
    /// The weights of the last epoch asked for, if it was reached.
    pub last: Option<Weights>,
    pub history: History,
    pub best_epoch: usize,
    pub stop: Stop,
    pub frames: Frames,
    pub seconds: f64,
}

/// One training, for at most `epochs`: fewer than the experiment's replays its beginning.
pub(super) struct TrainingJob<'a> {
    pub experiment: &'a Experiment,
    pub data: &'a Data,
    pub objective: &'a Objective,
    pub epochs: usize,
    pub control: &'a Control,
}

impl TrainingJob<'_> {
    pub fn run(&self) -> TrainingResult {
        match self.experiment.model.kind {
            ModelKind::Neuron => self.perceptron(start::neuron(&self.experiment.model)),
            ModelKind::Perceptron => self.perceptron(Neuron::zeros(self.data.preprocessor.scaler.centre.len())),
            ModelKind::Mlp => self.network(),
        }
    }

    /// A fixed neuron is a perceptron that is given no epochs.
    fn perceptron(&self, start: Neuron) -> TrainingResult {
        let rows = self.inputs(Part::Train);
        let mut frames = Frames::starting_at(Weights::Neuron(start.clone()), self.control.frames);
        let clock = Instant::now();
        let fit = perceptron::fit(start, &rows, self.experiment.train.learning_rate, self.epochs, |pass, neuron| {
            frames.offer(pass.epoch, || Weights::Neuron(neuron.clone()));
            self.control.report(TrainingProgress { epoch: pass.epoch, epochs: self.epochs, loss: None });
            if self.control.cancel.is_cancelled() { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
        });
        let (seconds, weights) = (clock.elapsed().as_secs_f64(), Weights::Neuron(fit.neuron));
        let (last, best_epoch) = (Some(weights.clone()), fit.history.len());
        let history = History::Perceptron(fit.history);
        TrainingResult { weights, last, history, best_epoch, stop: fit.stop, frames, seconds }
    }

    fn network(&self) -> TrainingResult {
        let (model, spec) = (&self.experiment.model, &self.experiment.train);
        let (mut train, mut validation) = (self.inputs(Part::Train), self.inputs(Part::Validation));
        let scaler = TargetScaler::of(self.experiment, self.data);
        scaler.standardise(&mut train.y);
        scaler.standardise(&mut validation.y);
        let settings = Hyperparameters {
            optimizer: spec.optimizer,
            learning_rate: spec.learning_rate,
            epochs: self.epochs,
            batch: if let BatchSize::Rows(size) = spec.batch { Some(size) } else { None },
            patience: spec.patience,
            seed: model.seed,
            objective: self.objective.clone(),
            l1: spec.l1,
            l2: spec.l2,
        };
        let widths = self.experiment.widths(self.data.dataset.shape());
        let start = start::network(model, &widths, Output::for_targets(&train.y).0);
        let (mut frames, mut last) = (Frames::starting_at(scaler.restore(start.clone()), self.control.frames), None);
        let on_epoch = &mut |measured: &Epoch, network: &dyn Fn() -> Network| {
            let Epoch { epoch, train_loss, validation_loss, .. } = scaler.restore_losses(*measured);
            frames.offer(epoch, || scaler.restore(network()));
            if epoch == self.epochs {
                last = Some(scaler.restore(network()));
            }
            let loss = validation_loss.or(Some(train_loss));
            self.control.report(TrainingProgress { epoch, epochs: self.epochs, loss });
        };
        let callbacks = Callbacks { on_epoch, is_cancelled: &|| self.control.cancel.is_cancelled() };
        let best = Hardware::detect();
        let hardware = if self.control.one_thread { Hardware { threads: 1, ..best } } else { best };

        let clock = Instant::now();
        let Fit { network, history, best_epoch, stop } =
            nn::fit(start, train, Some(&validation), &settings, hardware, callbacks);
        let seconds = clock.elapsed().as_secs_f64();
        let history = History::Network(history.into_iter().map(|epoch| scaler.restore_losses(epoch)).collect());
        TrainingResult { weights: scaler.restore(network), last, history, best_epoch, stop, frames, seconds }
    }

    /// A part's rows as the trainer sees them. A part that the split lacks has none.
    pub fn inputs(&self, part: Part) -> Rows {
        let Data { dataset, partitions, .. } = self.data;
        let rows = match part {
            Part::Train => training_rows(self.experiment, dataset, partitions),
            _ => dataset.rows.select(partitions.of(part)),
        };
        Rows { x: self.data.preprocessor.prepare(rows.x), y: rows.y }
    }
}

/// A file's quantity may be a price in the millions, which small steps would never reach. Under the standard
/// scale it is standardised for training, and the last layer and the losses are then put back in its own units.
pub(super) struct TargetScaler(pub Option<Scaler>);

impl TargetScaler {
    pub fn of(experiment: &Experiment, data: &Data) -> Self {
        let applies = experiment.data.kind == DataKind::Csv && experiment.scale == Scale::Standard;
        let quantities = || data.dataset.rows.y.select(data.partitions.of(Part::Train)).to_matrix();
        Self((applies && data.dataset.shape().is_regression).then(|| Scaler::fit(Scale::Standard, quantities().view())))
    }

    fn standardise(&self, targets: &mut Targets) {
        if let (Some(scaler), Targets::Quantities(quantities)) = (&self.0, targets) {
            scaler.apply(quantities);
        }
    }

    fn restore(&self, mut network: Network) -> Weights {
        if let (Some(Scaler { centre, spread, .. }), Some(last)) = (&self.0, network.layers.last_mut()) {
            last.weights *= spread[0];
            last.biases.mapv_inplace(|bias| bias * spread[0] + centre[0]);
        }
        Weights::Network(network)
    }

    /// The opposite of [`Self::restore`].
    pub fn standardise_layers(&self, mut layers: Vec<Layer>) -> Vec<Layer> {
        if let (Some(Scaler { centre, spread, .. }), Some(last)) = (&self.0, layers.last_mut()) {
            last.weights /= spread[0];
            last.biases.mapv_inplace(|bias| (bias - centre[0]) / spread[0]);
        }
        layers
    }

    fn restore_losses(&self, epoch: Epoch) -> Epoch {
        let variance = self.0.as_ref().map_or(1.0, |scaler| f64::from(scaler.spread[0]) * f64::from(scaler.spread[0]));
        let validation_loss = epoch.validation_loss.map(|loss| loss * variance);
        Epoch { train_loss: epoch.train_loss * variance, validation_loss, ..epoch }
    }
}
