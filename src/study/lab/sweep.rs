//! Training one design many times, with other seeds or at each stop of a knob.

use rayon::prelude::*;
use serde_json::{Value, json};

use super::standing::{learning_curve, score_name};
use super::{LabExperiment, LabKnob, PartScores};
use crate::base::i18n;
use crate::chart::Point;
use crate::course::view::usual_part;
use crate::experiment::{self, Control, Part, RunView, TestStatus};
use crate::nn::Stop;
use crate::{Result, problem};

const SEEDS: usize = 20;
/// At each stop of a knob, so that its band shows how much of a difference is luck.
const SEEDS_A_STOP: usize = 5;
const MOST_STOPS: usize = 16;
const MOST_CURVE_POINTS: usize = 400;

/// What is to be trained, and the trials that have come in so far.
#[derive(Clone, Debug)]
pub struct Sweep {
    pub design: LabExperiment,
    pub dial: LabKnob,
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
    pub standing: PartScores,
    pub score_name: String,
    pub curve_name: String,
    pub curve: Vec<Point>,
}

impl Sweep {
    /// Twenty values of a seed from its present one, or the stops of any other dial.
    pub fn of(design: &LabExperiment, dial: LabKnob) -> Result<Self> {
        let knob =
            dial.knob(design).filter(|_| dial != LabKnob::DATA_SET).ok_or_else(|| problem!("lab-cannot-sweep"))?;
        let (stops, repeats) = if dial.is_seed() {
            ((0..SEEDS).map(|ahead| json!(dial.seed_after(design, ahead))).collect(), 1)
        } else {
            let stride = knob.values.len().div_ceil(MOST_STOPS).max(1);
            (knob.values.into_iter().step_by(stride).collect(), LabKnob::seed_of(design).map_or(1, |_| SEEDS_A_STOP))
        };
        Ok(Self { design: design.clone(), dial, stops, repeats, trials: Vec::new() })
    }

    /// How many trials have come in, and how many there are in all.
    pub fn progress(&self) -> (usize, usize) {
        (self.trials.len(), self.stops.len() * self.repeats)
    }

    /// Trains on every core, and tells of each trial as it ends. A cap on work is shared among the trials.
    pub fn run(&self, control: &Control, tell: impl Fn(Trial) + Sync) {
        let (language, (_, total)) = (i18n::language(), self.progress());
        let control = Control { max_work: control.max_work.map(|work| work / total as f64), ..control.clone() };
        // While this is held, the trials share it and do not each read the files again.
        let _dataset = self.design.experiment.dataset();
        // Taken in order, and a round of stops at a time, so that an unfinished sweep spans them all.
        (0..total).take_while(|_| !control.cancel.is_cancelled()).par_bridge().for_each(|number| {
            let (repeat, stop) = (number / self.stops.len(), number % self.stops.len());
            let outcome = i18n::in_language(language, || self.train(stop, repeat, &control));
            if !control.cancel.is_cancelled() {
                tell(Trial { stop, repeat, outcome });
            }
        });
    }

    /// Trials are kept in order, so that no figure depends on which core was quickest.
    pub fn add(&mut self, trial: Trial) {
        let place = self.trials.partition_point(|other| (other.stop, other.repeat) < (trial.stop, trial.repeat));
        self.trials.insert(place, trial);
    }

    fn train(&self, stop: usize, repeat: usize, control: &Control) -> Result<TrialResult> {
        let mut design = self.dial.set(&self.design, self.stops.get(stop).cloned().unwrap_or_default())?;
        if let Some(seed) = LabKnob::seed_of(&design).filter(|_| repeat > 0) {
            design = seed.set(&design, json!(seed.seed_after(&design, repeat)))?;
        }
        let moment = RunView::new(experiment::run(&design.experiment, control)?, TestStatus::Sealed);
        let part = usual_part(&moment);
        let standing = match moment.run.stop {
            Stop::Cancelled => return Err(problem!("experiment-cancelled")),
            Stop::Diverged { .. } => None,
            _ => PartScores::of(&moment, part),
        };
        let (curve_name, whole) = learning_curve(&moment);
        let thinned = whole.iter().step_by(whole.len().div_ceil(MOST_CURVE_POINTS).max(1));
        let curve = thinned.chain(whole.last()).copied().collect();
        let standing = standing.ok_or_else(|| problem!("lab-trial-diverged"))?;
        Ok(TrialResult { part, standing, score_name: score_name(&moment), curve_name, curve })
    }
}
