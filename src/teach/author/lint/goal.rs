//! Whether a goal is still to be reached on arrival, and can be with the step's knobs.

use super::Linter;
use crate::study::lesson::{Scene, StepKnobs};
use crate::{Problem, Result, problem};

impl Linter<'_> {
    pub(super) fn goal(&self, scene: &Scene, step_knobs: &StepKnobs) -> Vec<Problem> {
        let Some(goal) = &scene.step().goal else { return Vec::new() };
        let mut problems = Vec::new();
        if is_reached(scene) == Ok(true) {
            problems.push(scene.locate("goal.when", problem!("lint-goal-met")));
        }
        let solved = match step_knobs.solved(goal) {
            Ok(solved) => solved,
            Err(out_of_reach) => {
                problems.extend(out_of_reach.into_iter().map(|problem| scene.locate("goal.solution", problem)));
                return problems;
            }
        };
        let tried = Scene::prepare(&self.course, &scene.lesson().id, &solved, self.run_source.clone());
        match tried.and_then(|tried| Ok((is_reached(&tried)?, tried))) {
            Ok((true, tried)) => problems.extend(self.step_overflow(&tried, &solved)),
            Ok((false, _)) => problems.push(scene.locate("goal.solution", problem!("lint-goal-unsolved"))),
            Err(problem) => problems.push(problem),
        }
        problems
    }
}

fn is_reached(scene: &Scene) -> Result<bool> {
    Ok(scene.page(&scene.at_rest(false))?.goal.is_some_and(|goal| goal.reached))
}
