//! Training one design many times, with other seeds, on each fold, or at each stop of a knob.

use serde_json::{Value, json};

use super::scores::{learning_curve, metrics, score};
use super::{LabExperiment, LabKnob};
use crate::base::parallel::on_all_cores;
use crate::chart::Point;
use crate::course::view::default_part;
use crate::experiment::{self, Control, Data, Metric, Part, RunView, TestStatus};
use crate::nn::Stop;
use crate::{Result, problem};

const SEEDS: usize = 20;
/// At each stop of a knob, so that its band shows how much of a difference is luck.
const SEEDS_A_STOP: usize = 5;
const USUAL_FOLDS: usize = 5;
const MOST_STOPS: usize = 16;
const MOST_CURVE_POINTS: usize = 400;

/// What is to be trained, and the trials that have come in so far.
#[derive(Clone, Debug)]
pub struct Sweep {
    pub design: LabExperiment,
    pub knob: LabKnob,
    pub(super) stops: Vec<Value>,
    pub(super) repeats: usize,
    pub(super) trials: Vec<Trial>,
}

/// One run of a sweep, reduced to what its charts need.
#[derive(Clone, Debug, PartialEq)]
pub struct Trial {
    pub(super) stop: usize,
    repeat: usize,
    pub(super) outcome: Result<TrialResult>,
}

#[derive(Clone, Debug, PartialEq)]
pub(super) struct TrialResult {
    pub part: Part,
    /// Every metric's, so that the student can choose among them afterwards.
    pub scores: Vec<TrialScore>,
    pub curve_name: String,
    pub curve: Vec<Point>,
}

#[derive(Clone, Debug, PartialEq)]
pub(super) struct TrialScore {
    pub metric: Metric,
    pub name: String,
    pub value: f64,
    pub baseline: f64,
}

impl TrialResult {
    pub fn score(&self, metric: Metric) -> Option<&TrialScore> {
        self.scores.iter().find(|score| score.metric == metric)
    }
}

impl Sweep {
    /// Twenty values of a seed from its present one, or the stops of any other knob.
    pub fn of(design: &LabExperiment, knob: LabKnob) -> Result<Self> {
        let definition = knob
            .definition(design)
            .filter(|_| knob != LabKnob::DATA_SET && !knob.picks_a_column())
            .ok_or_else(|| problem!("lab-cannot-sweep"))?;
        let (stops, repeats) = if knob.is_seed() {
            ((0..SEEDS).map(|ahead| json!(knob.seed_after(design, ahead))).collect(), 1)
        } else if knob == LabKnob::FOLD {
            (definition.values, 1)
        } else {
            let stride = definition.values.len().div_ceil(MOST_STOPS).max(1);
            (
                definition.values.into_iter().step_by(stride).collect(),
                folds_a_stop(design, knob).unwrap_or(LabKnob::seed_of(design).map_or(1, |_| SEEDS_A_STOP)),
            )
        };
        Ok(Self { design: design.clone(), knob, stops, repeats, trials: Vec::new() })
    }

    /// Cross-validation, in five folds unless the design has its own number.
    pub fn of_folds(design: &LabExperiment) -> Result<Self> {
        Self::of(&design.with("split.folds", json!(design.folds().unwrap_or(USUAL_FOLDS)))?, LabKnob::FOLD)
    }

    /// Whether the runs at each stop differ in their fold, and not in their seed.
    pub(super) fn repeats_folds(&self) -> bool {
        self.repeats > 1 && folds_a_stop(&self.design, self.knob).is_some()
    }

    /// How many trials have come in, and how many there are in all.
    pub fn progress(&self) -> (usize, usize) {
        (self.trials.len(), self.stops.len() * self.repeats)
    }

    /// Trains on every core, and reports each trial as it ends. A cap on work is shared among the trials.
    pub fn run(&self, control: &Control, report: impl Fn(Trial) + Sync) {
        let (_, total) = self.progress();
        let control = Control { max_work: control.max_work.map(|work| work / total as f64), ..control.clone() };
        // While this is held, the trials share it and do not each read the files again.
        let _data = Data::of(&self.design.experiment);
        let is_wanted = || !control.cancel.is_cancelled();
        // A round of stops at a time, so that an unfinished sweep spans them all.
        let trials: Vec<_> = (0..total).map(|number| (number / self.stops.len(), number % self.stops.len())).collect();
        on_all_cores(&trials, |&(repeat, stop)| {
            let outcome = is_wanted().then(|| self.train(stop, repeat, &control));
            if let Some(outcome) = outcome.filter(|_| is_wanted()) {
                report(Trial { stop, repeat, outcome });
            }
        });
    }

    /// Trials are kept in order, so that no figure depends on which core was quickest.
    pub fn add(&mut self, trial: Trial) {
        let place = self.trials.partition_point(|other| (other.stop, other.repeat) < (trial.stop, trial.repeat));
        self.trials.insert(place, trial);
    }

    fn train(&self, stop: usize, repeat: usize, control: &Control) -> Result<TrialResult> {
        let mut design = self.knob.set(&self.design, self.stops.get(stop).cloned().unwrap_or_default())?;
        if self.repeats_folds() {
            design = LabKnob::FOLD.set(&design, json!(repeat + 1))?;
        } else if let Some(seed) = LabKnob::seed_of(&design).filter(|_| repeat > 0) {
            design = seed.set(&design, json!(seed.seed_after(&design, repeat)))?;
        }
        let view = RunView::new(experiment::run(&design.experiment, control)?, TestStatus::Sealed);
        let part = default_part(&view);
        match view.run.stop {
            Stop::Cancelled => return Err(problem!("experiment-cancelled")),
            Stop::Diverged { .. } => return Err(problem!("lab-trial-diverged")),
            _ => {}
        }
        let scored = |metric: Metric| {
            let (value, baseline) = (score(&view, metric, part)?, view.baseline(metric, part)?);
            Some(TrialScore { metric, name: metric.label(view.run.model.classes()), value, baseline })
        };
        let (curve_name, whole) = learning_curve(&view);
        let thinned = whole.iter().step_by(whole.len().div_ceil(MOST_CURVE_POINTS).max(1));
        let curve = thinned.chain(whole.last()).copied().collect();
        Ok(TrialResult { part, scores: metrics(&view.run).into_iter().filter_map(scored).collect(), curve_name, curve })
    }
}

/// A design with folds is cross-validated at each stop, unless it is their number that is swept.
fn folds_a_stop(design: &LabExperiment, knob: LabKnob) -> Option<usize> {
    design.folds().filter(|_| knob != LabKnob::Setting("split.folds"))
}
