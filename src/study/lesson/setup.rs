//! A lesson's values and experiments, after a step and its knobs have changed them.

use indexmap::IndexMap;
use serde_json::Value;

use crate::base::files;
use crate::course::{Lesson, experiments, expr::Scope};
use crate::experiment::{DataFolder, Experiment, draft};
use crate::{Problem, Result, problem};

#[derive(Debug, Clone)]
pub struct Setup {
    values: Value,
    /// One that is wrong only matters to a step that uses it.
    pub experiments: IndexMap<String, Result<Experiment>>,
    /// The values and the lesson's definitions.
    pub scope: Scope,
}

impl Setup {
    /// `changes` are keyed as `name` or `run.setting`, and later ones win.
    pub fn new(lesson: &Lesson, changes: &[(&str, &Value)], folder: &DataFolder) -> Self {
        let mut values = Value::Object(lesson.values.clone().into_iter().collect());
        for (key, value) in changes.iter().filter(|(key, _)| lesson.values.contains_key(head(key))) {
            draft::set(&mut values, key, (*value).clone());
        }
        let mut scope = Scope::default();
        scope.define(&lesson.define);
        values.as_object().into_iter().flatten().for_each(|(name, value)| scope.set(name, value));

        let located =
            |(name, experiment): (_, Result<_>)| (name, experiment.map_err(|fault| lesson.source.locate(fault)));
        let experiments = experiments(&lesson.runs, changes, &scope, folder).into_iter().map(located).collect();
        Self { values, experiments, scope }
    }

    /// What a value or a run's setting is now.
    pub fn get(&self, key: &str) -> Result<Value> {
        let unknown = |word: &str, known: Vec<String>| {
            problem!("scene-unknown-setting", name = key).with_remedy(files::suggestion(word, known))
        };
        if let Some(value) = draft::get(&self.values, key) {
            return Ok(value.clone());
        }
        match key.split_once('.').and_then(|(run, setting)| Some((self.experiments.get(run)?, setting))) {
            Some((experiment, setting)) => {
                let experiment = experiment.as_ref().map_err(Problem::clone)?;
                let absent = || draft::applies(&experiment.to_value(), setting).then_some(Value::Null);
                let found = experiment.get(setting).or_else(absent);
                found.ok_or_else(|| unknown(setting, experiment.settings().into_keys().collect()))
            }
            None => {
                let values = self.values.as_object().into_iter().flat_map(|values| values.keys());
                Err(unknown(head(key), values.chain(self.experiments.keys()).cloned().collect()))
            }
        }
    }

    pub fn experiment(&self, name: &str) -> Result<&Experiment> {
        let unknown =
            || problem!("scene-unknown-run", name = name).with_remedy(files::suggestion(name, self.experiments.keys()));
        self.experiments.get(name).ok_or_else(unknown)?.as_ref().map_err(Problem::clone)
    }
}

fn head(key: &str) -> &str {
    key.split('.').next().unwrap_or(key)
}
