//! The one table of an experiment's settings, knobs.yaml, which lessons, exercises and the lab all read.

use std::sync::LazyLock;

use indexmap::IndexMap;
use serde::Deserialize;
use serde_json::Value;

use super::{Knob, KnobSpec};
use crate::base::{files::yaml, i18n::Text};
use crate::data::{DataKind, DataShape};
use crate::experiment::{Experiment, ModelKind};

impl Knob {
    /// By key, in the lab's order.
    pub fn table() -> &'static IndexMap<String, KnobEntry> {
        static TABLE: LazyLock<IndexMap<String, KnobEntry>> =
            LazyLock::new(|| yaml::from_str(include_str!("knobs.yaml")).unwrap_or_default());
        &TABLE
    }

    /// What students call a setting. One that the table lacks goes by its key.
    pub fn label_of(key: &str) -> &str {
        Self::table().get(key).and_then(|entry| entry.spec.label.as_ref()).map_or(key, Text::get)
    }

    pub fn about(key: &str) -> String {
        Self::table().get(key).map(|entry| entry.about.get().to_owned()).unwrap_or_default()
    }
}

#[derive(Debug, Default, Deserialize)]
#[serde(default)]
pub struct KnobEntry {
    /// Its label, stops and captions, which a course may replace.
    #[serde(flatten)]
    pub spec: KnobSpec,
    /// Whether the lab reads a typed value as a share, such as `20 %`.
    pub percent: bool,
    /// The heading that the lab lists it under, if it does.
    pub group: Option<String>,
    when: KnobCondition,
    /// What it is for, in a line of at most 78 columns.
    about: Text,
}

/// What an experiment must have for a knob to apply.
#[derive(Clone, Copy, Debug, Default, Deserialize)]
#[serde(rename_all = "snake_case")]
enum KnobCondition {
    Always,
    /// The setting, which some kinds of data and of model lack.
    #[default]
    Setting,
    /// A number for the setting.
    Number,
    /// A generator that takes a number of classes.
    GeneratedClasses,
    /// A table in a file.
    FileTable,
    /// Rows that can be split, which a gate's four cannot.
    Splittable,
    /// Those, with no folds to take the validation share's place.
    NoFolds,
    Folds,
    /// A folder of pictures.
    OwnPictures,
    /// Two classes, or a model that is not a network.
    ChoiceOfModel,
    Network,
    HiddenLayer,
    Validation,
    /// A network that predicts classes or labels.
    Classification,
    /// A network that picks one class for each row.
    SingleLabel,
}

impl KnobEntry {
    /// `value` is the setting's, if the experiment has it. A file's `shape` is unknown until it has been read.
    pub fn applies(&self, experiment: &Experiment, shape: Option<DataShape>, value: Option<&Value>) -> bool {
        let (classes, is_network) = (shape.and_then(|shape| shape.classes), experiment.model.kind == ModelKind::Mlp);
        let is_number = value.is_some_and(Value::is_number);
        let has_folds = experiment.split.as_ref().is_some_and(|split| split.folds.is_some());
        match self.when {
            KnobCondition::Always => true,
            KnobCondition::Setting => value.is_some(),
            KnobCondition::Number => is_number,
            KnobCondition::GeneratedClasses => is_number && experiment.data.kind != DataKind::Table,
            KnobCondition::FileTable => experiment.data.kind == DataKind::Csv,
            KnobCondition::Splittable => experiment.data.kind.truth_table().is_none(),
            KnobCondition::NoFolds => experiment.data.kind.truth_table().is_none() && !has_folds,
            KnobCondition::Folds => has_folds,
            KnobCondition::OwnPictures => experiment.data.kind == DataKind::Images,
            KnobCondition::ChoiceOfModel => classes == Some(2) || !is_network,
            KnobCondition::Network => is_network,
            KnobCondition::HiddenLayer => is_network && !experiment.model.hidden.is_empty(),
            KnobCondition::Validation => {
                value.is_some()
                    && experiment.split.as_ref().is_some_and(|split| split.validation > 0.0 || split.folds.is_some())
            }
            KnobCondition::Classification => is_network && shape.is_some_and(|shape| !shape.is_regression),
            KnobCondition::SingleLabel => is_network && classes.is_some(),
        }
    }
}
