//! Plays one step of a lesson, in every state that a student can find it in.

use super::languages::view_faults;
use super::{Linter, question};
use crate::course::Lesson;
use crate::study::lesson::{Scene, Setup, ViewState};
use crate::{Problem, t};

impl Linter<'_> {
    pub(super) fn step(&self, lesson: &Lesson, index: usize) -> Vec<Problem> {
        let (scene, step_knobs) = match Scene::as_written(&self.course, &lesson.id, index, self.run_source.clone()) {
            Ok(staged) => staged,
            Err(problem) => return vec![self.blame_set(lesson, index, problem)],
        };
        let mut problems = self.in_each_language(&lesson.source, |_| faults(&scene));
        // What follows would only meet the same faults again.
        if problems.is_empty() {
            problems.extend(self.in_each_language(&lesson.source, |_| question::check(&scene)));
            problems.extend(self.goal(&scene, &step_knobs));
            problems.extend(self.knobs(&scene, &step_knobs));
            problems.extend(self.step_overflow(&scene, &step_knobs));
        }
        let is_asked = scene.step().question.as_ref();
        problems.extend(
            is_asked.into_iter().flat_map(question::missing_feedback).map(|fault| scene.locate("question", fault)),
        );
        problems.extend(scene.broken_claims);
        problems.into_iter().map(how_to_open_the_test).collect()
    }

    /// A run that is sound until a step's `set` changes it is that step's fault.
    fn blame_set(&self, lesson: &Lesson, index: usize, problem: Problem) -> Problem {
        let broken = problem.key.as_deref().and_then(|key| key.split_once("runs.")).map_or("", |(_, setting)| setting);
        let run = broken.split('.').next().unwrap_or_default();
        let mut keys = lesson.steps.get(index).into_iter().flat_map(|step| step.set.keys()).peekable();
        if keys.peek().is_none() || Setup::new(lesson, &[], &self.course.folder()).experiment(run).is_err() {
            return problem;
        }
        let key = keys.find(|key| broken.starts_with(*key)).map_or("set".to_owned(), |key| format!("set.{key}"));
        let unplaced = Problem::new(&problem.cause).with_remedy(problem.remedy.clone().unwrap_or_default());
        lesson.locate(index, unplaced.at_key(key))
    }
}

/// The texts, charts and questions that cannot be worked out, at rest or at either end of the playback.
pub(super) fn faults(scene: &Scene) -> Vec<Problem> {
    let ends = scene.last_position().into_iter().flat_map(|last| [Some(0), Some(last)]);
    let states = if scene.step().question.is_some() { &[false, true][..] } else { &[false] };
    let mut problems: Vec<Problem> = scene.question().err().into_iter().collect();
    for position in std::iter::once(scene.at_rest(false).position).chain(ends) {
        for &settled in states {
            for problem in pieces(scene, &ViewState { position, ..scene.at_rest(settled) }) {
                if problems.iter().all(|known| known.key != problem.key) {
                    problems.push(problem);
                }
            }
        }
    }
    problems
}

/// A frame stops at its first fault, so this tries each of its pieces alone.
fn pieces(scene: &Scene, view_state: &ViewState) -> Vec<Problem> {
    let (step, scope) = (scene.step(), scene.scope(view_state));
    let reveal = step.reveal.as_ref().filter(|_| view_state.settled);
    let text = reveal.and_then(|reveal| Some(("reveal.text", reveal.text.as_ref()?))).unwrap_or(("text", &step.text));
    let (show, views) = step.views(view_state.settled);
    let goal = step.goal.iter().flat_map(|goal| [("goal.ask", &goal.ask), ("goal.done", &goal.done)]);
    let texts = [("title", &step.title), text].into_iter().chain(goal);
    let texts = texts.filter_map(|(key, text)| Some(scene.locate(key, scope.render(text).err()?)));
    let charts = view_faults(views, &scope).into_iter().map(|fault| scene.locate(show, fault));
    let when = step.goal.iter().filter_map(|goal| Some(scene.locate("goal.when", scope.truth(&goal.when).err()?)));
    texts.chain(charts).chain(when).collect()
}

/// A student opens a test with a key, and an author with `open_test`.
fn how_to_open_the_test(problem: Problem) -> Problem {
    if problem.cause == t!("expr-sealed") { problem.with_remedy(t!("lint-sealed-remedy")) } else { problem }
}
