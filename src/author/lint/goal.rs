//! Whether a goal is still to be reached on arrival, and can be with the step's knobs.

use super::Linter;
use crate::course::{Goal, same_value};
use crate::scene::{Dials, Scene};
use crate::{Problem, Result, files, problem};

impl Linter<'_> {
    pub(super) fn goal(&self, scene: &Scene, dials: &Dials) -> Vec<Problem> {
        let Some(goal) = &scene.step().goal else { return Vec::new() };
        let mut problems = Vec::new();
        if is_reached(scene) == Ok(true) {
            problems.push(scene.locate("goal.when", problem!("lint-goal-met")));
        }
        let (solved, out_of_reach) = turn_to_solution(goal, dials);
        if !out_of_reach.is_empty() {
            problems.extend(out_of_reach.into_iter().map(|problem| scene.locate("goal.solution", problem)));
            return problems;
        }
        let tried = Scene::prepare(&self.course, &scene.lesson().id, &solved, self.trainer.clone());
        match tried.and_then(|tried| Ok((is_reached(&tried)?, tried))) {
            Ok((true, tried)) => problems.extend(self.step_overflow(&tried, &solved)),
            Ok((false, _)) => problems.push(scene.locate("goal.solution", problem!("lint-goal-unsolved"))),
            Err(problem) => problems.push(problem),
        }
        problems
    }
}

fn is_reached(scene: &Scene) -> Result<bool> {
    Ok(scene.frame(&scene.at_rest(false))?.goal.is_some_and(|goal| goal.reached))
}

/// The knobs where the solution puts them, and the settings that no knob can reach.
fn turn_to_solution(goal: &Goal, dials: &Dials) -> (Dials, Vec<Problem>) {
    let (mut solved, mut problems) = (dials.clone(), Vec::new());
    for (key, value) in &goal.solution {
        let Some(place) = dials.knobs().position(|(knob, _)| knob.targets().any(|target| target == key)) else {
            let known = dials.knobs().flat_map(|(knob, _)| knob.targets());
            problems
                .push(problem!("lint-goal-no-knob", name = key).with_remedy(files::suggestion(key, known)).at_key(key));
            continue;
        };
        // The student gets the knob's own stop, which may be `1` where the solution says `1.0`.
        let stop =
            dials.knobs().nth(place).and_then(|(knob, _)| knob.values.iter().find(|stop| same_value(stop, value)));
        if !solved.set(place, stop.unwrap_or(value).clone()) {
            problems.push(problem!("lint-goal-no-stop", name = key, value = value.to_string()).at_key(key));
        }
    }
    (solved, problems)
}
