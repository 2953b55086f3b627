//! The experiments that an exercise, a variant and a student's settings make together.

use indexmap::IndexMap;
use serde_json::Value;

use super::{Answers, MarkingCache};
use crate::course::exercise::{AnswerField, Exercise, Preview, RunPlan, Stage};
use crate::course::{Knob, expr::Scope};
use crate::experiment::{Cache, DataFolder, Experiment, draft};
use crate::{Problem, Result, problem};

pub(super) const MOST_REPEATS: usize = 32;

/// Checked experiments, all within the exercise's budget.
#[derive(Debug, Clone, Default, PartialEq)]
pub struct StudentExperiments {
    /// By run. A repeated run has several.
    pub runs: IndexMap<String, Vec<Experiment>>,
    /// Every setting that the student may change, written in one way whatever was typed.
    pub settings: Answers,
}

/// Builds a student's experiments from an exercise.
pub(super) struct ExperimentBuilder<'a> {
    pub exercise: &'a Exercise,
    pub variant: u32,
    pub folder: DataFolder,
    pub cache: &'a Cache,
}

impl StudentExperiments {
    pub fn experiments(&self) -> impl Iterator<Item = &Experiment> {
        self.runs.values().flatten()
    }

    /// Whether there are runs to compare, and nothing tells them apart yet.
    pub fn is_unvaried(&self) -> bool {
        let first = self.runs.values().next();
        self.runs.len() > 1 && !self.settings.is_empty() && self.runs.values().all(|run| Some(run) == first)
    }
}

impl ExperimentBuilder<'_> {
    /// The student's design. A problem with one of their settings has its path as its key.
    pub fn design(&self, answers: &Answers, scope: &Scope, marking: &MarkingCache) -> Result<StudentExperiments> {
        let repeats = self.exercise.experiments.repeat.first().map(|(_, values)| scope.get(values));
        let settings = answers.of(Stage::Experiments);
        marking.design.answer((self.variant, settings.clone(), repeats.clone()), || self.repeated(&settings, repeats))
    }

    fn repeated(&self, settings: &Answers, repeats: Option<Result<Vec<Value>>>) -> Result<StudentExperiments> {
        let mut design = self.unrepeated(settings, |_| true)?;
        if let Some((key, values)) = self.exercise.experiments.repeat.keys().zip(repeats).next() {
            let values = values.map_err(|problem| self.in_exercise_file(problem, "experiments.repeat"))?;
            if !(1..=MOST_REPEATS).contains(&values.len()) {
                return Err(
                    self.in_exercise_file(problem!("design-repeats", most = MOST_REPEATS), "experiments.repeat")
                );
            }
            for (name, experiments) in &mut design.runs {
                let repeats = experiments.iter().flat_map(|one| values.iter().map(|value| one.with(key, value)));
                *experiments = repeats.collect::<Result<_>>().map_err(|problem| in_answer_file(problem, name))?;
            }
        }
        for (name, experiments) in &design.runs {
            experiments
                .iter()
                .try_for_each(|one| self.within_budget(one))
                .map_err(|problem| in_answer_file(problem, name))?;
        }
        Ok(design)
    }

    /// Only the runs that are the same whatever the student answers.
    pub fn fixed(&self) -> Result<StudentExperiments> {
        self.unrepeated(&Answers::default(), |name| self.exercise.experiments.is_fixed(name))
    }

    pub fn preview(&self, preview: &Preview) -> Result<Experiment> {
        let plan = RunPlan { set: preview.set.clone(), ..RunPlan::default() };
        let experiment = self.start(&plan, None).and_then(|one| self.within_budget(&one).map(|()| one));
        experiment.map_err(|problem| self.in_exercise_file(problem, "preview.set"))
    }

    /// The settings as they are before the student changes any.
    pub fn starting_settings(&self) -> Result<Answers> {
        Ok(self.unrepeated(&Answers::default(), |_| true)?.settings)
    }

    pub fn within_budget(&self, experiment: &Experiment) -> Result<()> {
        let budget = self.exercise.experiments.budget;
        let (epochs, parameters) = (experiment.train.epochs as u64, self.cache.parameters(experiment)? as u64);
        if epochs > budget.epochs {
            return Err(problem!("design-over-epochs", asked = epochs, most = budget.epochs).at_key("train.epochs"));
        }
        if parameters > budget.parameters {
            let problem = problem!("design-over-parameters", asked = parameters, most = budget.parameters);
            return Err(problem.at_key("model.hidden"));
        }
        Ok(())
    }

    fn unrepeated(&self, answers: &Answers, wanted: impl Fn(&str) -> bool) -> Result<StudentExperiments> {
        let mut design = StudentExperiments::default();
        for (name, plan) in self.exercise.experiments.runs.iter().filter(|(name, _)| wanted(name)) {
            let like = plan.like.as_ref().and_then(|like| design.runs.get(like)?.first());
            let start = self.start(plan, like);
            let start = start.map_err(|problem| self.in_exercise_file(problem, &format!("experiments.runs.{name}")))?;
            let experiment =
                self.with_answers(name, plan, start, answers).map_err(|problem| in_answer_file(problem, name))?;
            for knob in &plan.may_set {
                let value = experiment.get(&knob.set).unwrap_or_default();
                design.settings.set(AnswerField::setting_path(name, &knob.set), &Knob::write(&value));
            }
            design.runs.insert(name.clone(), vec![experiment]);
        }
        Ok(design)
    }

    /// A run as the author set it.
    fn start(&self, plan: &RunPlan, like: Option<&Experiment>) -> Result<Experiment> {
        let mut scope = self.exercise.scope(self.variant);
        let mut draft = like.map_or_else(|| self.base(), Experiment::to_value);
        scope.set("like", like);
        for (key, value) in &plan.set {
            draft::set(&mut draft, key, value.clone());
        }
        for (key, value) in &plan.compute {
            draft::set(&mut draft, key, scope.get(value).map_err(|problem| problem.at_key(key).at_key("compute"))?);
        }
        self.checked(draft)
    }

    /// Every experiment of an exercise has the `version` of its base, and so reads files by the same rules.
    pub fn checked(&self, mut draft: Value) -> Result<Experiment> {
        if self.exercise.base.get("version").is_some_and(|version| version == 1) {
            draft::keep_version_1(&mut draft);
        }
        Experiment::from_draft(&draft, &self.folder)
    }

    fn base(&self) -> Value {
        let mut base = Value::from(self.exercise.base.clone());
        for key in &self.exercise.variants.vary {
            let first = draft::get(&base, key).and_then(Value::as_u64).unwrap_or_default();
            draft::set(&mut base, key, first.saturating_add(self.variant.saturating_sub(1).into()).into());
        }
        base
    }

    fn with_answers(&self, name: &str, plan: &RunPlan, start: Experiment, answers: &Answers) -> Result<Experiment> {
        let mut draft = start.to_value();
        for knob in &plan.may_set {
            let typed = answers.get(&AnswerField::setting_path(name, &knob.set));
            if !typed.is_empty() {
                let value = knob.read(typed, &start.get(&knob.set).unwrap_or_default());
                let value = value.map_err(|problem| problem.at_key(&knob.set))?;
                knob.targets().for_each(|key| draft::set(&mut draft, key, value.clone()));
            }
        }
        self.checked(draft)
    }

    /// A fault of the exercise, placed in its file.
    fn in_exercise_file(&self, problem: Problem, key: &str) -> Problem {
        self.exercise.source.locate(problem.at_key(key))
    }
}

/// A fault of the student's settings, which their answer file can place.
fn in_answer_file(problem: Problem, run: &str) -> Problem {
    problem.at_key(Stage::Experiments.path(run))
}
