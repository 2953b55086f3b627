//! Whether a step survives the turning of its knobs.

use super::{Linter, step::faults};
use crate::course::Knob;
use crate::study::lesson::{Scene, StepKnobs};
use crate::{Problem, problem};

impl Linter<'_> {
    /// For each knob, the first stop that breaks the step.
    pub(super) fn knobs(&self, scene: &Scene, step_knobs: &StepKnobs) -> Vec<Problem> {
        let first_break = |(place, (knob, _)): (usize, (&Knob, _))| {
            knob.values.iter().enumerate().find_map(|(stop, value)| {
                let mut turned = step_knobs.clone();
                turned.set(place, value.clone());
                let is_end = stop == 0 || stop + 1 == knob.values.len();
                let fault = self.fault_at(scene, &turned, is_end && !self.depth.quick)?;
                let key = fault.key.clone().unwrap_or_default();
                let broken = problem!("lint-knob-breaks", value = value.to_string(), key = key, cause = fault.cause);
                Some(scene.locate(format!("knobs.{place}"), broken))
            })
        };
        step_knobs.knobs().enumerate().filter_map(first_break).collect()
    }

    /// Where training is needed and not allowed, only the settings are checked.
    fn fault_at(&self, written: &Scene, turned: &StepKnobs, may_train: bool) -> Option<Problem> {
        if !turned.are_turned() {
            return None;
        }
        let setup = turned.setup(written.lesson(), &self.course.folder());
        let mut needs_training = false;
        for (name, run) in written.runs() {
            match setup.experiment(&name) {
                Ok(experiment) => needs_training |= run.epochs_run > 0 && *experiment != run.experiment,
                Err(problem) => return Some(problem),
            }
        }
        if needs_training && !may_train {
            return None;
        }
        match Scene::prepare(&self.course, &written.lesson().id, turned, self.run_source.clone()) {
            // The question is always asked of the step as written.
            Ok(scene) => faults(&scene).into_iter().find(|fault| scene.question().err().as_ref() != Some(fault)),
            Err(problem) => Some(problem),
        }
    }
}
