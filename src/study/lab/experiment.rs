//! The lab's experiment, and what follows when one of its settings changes.

use std::sync::Arc;

use serde_json::{Value, json};

use crate::data::{DataKind, DataShape, Feature};
use crate::experiment::{DataFolder, Experiment, Init, ModelKind, Run, draft};
use crate::{Result, t};

/// The sections that describe rows. They mean little for data of another family.
const ABOUT_ROWS: [&str; 3] = ["data", "split", "scale"];
/// Settings that change how many weights there are.
const CHANGES_SHAPE: [&str; 7] =
    ["data.kind", "data.classes", "data.positive", "data.size", "data.features", "model.kind", "model.hidden"];
/// Settings that change the task, which other settings may then not suit.
const CHANGES_TASK: [&str; 3] = ["data.kind", "data.classes", "data.positive"];

/// An experiment, and the draft of what was chosen in it. The rest follows each data set's defaults.
#[derive(Clone, Debug)]
pub struct LabExperiment {
    pub experiment: Experiment,
    draft: Value,
    settings: Value,
    folder: DataFolder,
    /// The draft as it was on the student's own data, so that the data knob can turn back to it.
    own: Option<Arc<Value>>,
    /// The shape and the column names of files or pictures, once a run has read them.
    read: Option<Arc<(DataShape, Vec<String>)>>,
}

impl LabExperiment {
    pub fn from_draft(draft: Value, folder: DataFolder) -> Result<Self> {
        let experiment = Experiment::from_draft(&draft, &folder)?;
        let own = (!DataKind::BUILT_IN.contains(&experiment.data.kind)).then(|| Arc::new(draft.clone()));
        Ok(Self { settings: experiment.to_value(), experiment, draft, folder, own, read: None })
    }

    /// Takes as chosen only what differs from the defaults.
    pub fn of(experiment: &Experiment) -> Result<Self> {
        let mut chosen = experiment.to_value();
        for key in experiment.settings().keys().filter(|key| !key.ends_with(".kind")) {
            let mut fewer = chosen.clone();
            draft::remove(&mut fewer, key);
            if Experiment::from_draft(&fewer, experiment.folder()).is_ok_and(|same| same == *experiment) {
                chosen = fewer;
            }
        }
        Self::from_draft(chosen, experiment.folder().clone())
    }

    pub fn draft(&self) -> &Value {
        &self.draft
    }

    /// The value under a dotted key, if it applies.
    pub fn get(&self, key: &str) -> Option<&Value> {
        draft::get(&self.settings, key)
    }

    /// The kind of the student's own data, if the lab has had some.
    pub fn own_kind(&self) -> Option<&Value> {
        draft::get(self.own.as_ref()?, "data.kind")
    }

    /// The name of the student's own file or folder, without the folders above it.
    pub fn own_name(&self) -> Option<&str> {
        draft::get(self.own.as_ref()?, "data.path")?.as_str()?.rsplit(['/', '\\']).find(|part| !part.is_empty())
    }

    /// Notes the columns of files or pictures, which are known only once a run has read them.
    pub fn note_columns(&mut self, run: &Run) {
        let schema = run.model.schema();
        if self.experiment.data.kind.reads_files() || schema.image.is_some() {
            self.read = Some(Arc::new((run.data.shape(), schema.names())));
        }
    }

    pub fn shape(&self) -> Option<DataShape> {
        self.experiment.data.shape().or(self.read.as_ref().map(|read| read.0))
    }

    /// A feature by its column's own name, if it has one, else as a formula.
    pub fn name_of(&self, feature: Feature) -> String {
        let data = &self.experiment.data;
        let name = match feature {
            Feature::Column(place) if data.kind == DataKind::Iris => {
                let with_unit = data.iris_columns().get(place).map(|name| t!("view-iris-measure", measure = name));
                with_unit.map(|name| name.trim_end_matches(" (cm)").to_owned())
            }
            Feature::Column(place) => self.read.as_ref().and_then(|read| read.1.get(place).cloned()),
            _ => None,
        };
        name.unwrap_or_else(|| feature.formula())
    }

    /// What the model is fed.
    pub fn features(&self) -> Vec<Feature> {
        self.experiment.data.features.clone().unwrap_or_else(|| self.columns())
    }

    /// Every column as it is, which is what a model is fed unless features are chosen.
    pub fn columns(&self) -> Vec<Feature> {
        (0..self.shape().map_or(0, |shape| shape.width)).map(Feature::Column).collect()
    }

    /// The same design with one setting changed, without the settings that then no longer apply.
    pub fn with(&self, key: &str, value: Value) -> Result<Self> {
        let mut draft = self.draft.clone();
        if key == "data.kind" {
            self.leave_data(&mut draft, &value);
        } else if key.starts_with("split.") && self.experiment.split.is_none() {
            draft["split"] = json!({"validation": 0, "test": 0});
        }
        draft::set(&mut draft, key, value);
        if CHANGES_SHAPE.contains(&key) {
            self.forget_weights(&mut draft);
        }
        loop {
            let problem = match self.with_draft(draft.clone()) {
                Err(problem) if CHANGES_TASK.contains(&key) => problem,
                outcome => return outcome,
            };
            match problem.key.as_deref().filter(|faulty| *faulty != key && draft::get(&draft, faulty).is_some()) {
                Some("model.kind") => draft::set(&mut draft, "model.kind", json!(ModelKind::Mlp)),
                Some(faulty) => draft::remove(&mut draft, faulty),
                None => return Err(problem),
            }
        }
    }

    /// The same rows and training, with no hidden layer.
    pub fn linear(&self) -> Result<Self> {
        self.with_draft(Self::of(&self.experiment.linear()?)?.draft)
    }

    /// The same rows, with every other setting back at its default.
    pub fn with_defaults(&self) -> Result<Self> {
        let kind = self.experiment.data.kind;
        let data = if DataKind::BUILT_IN.contains(&kind) { json!({"kind": kind}) } else { self.draft["data"].clone() };
        let mut draft = json!({"data": data});
        draft::remove(&mut draft, "data.features");
        self.with_draft(draft)
    }

    fn with_draft(&self, draft: Value) -> Result<Self> {
        let next = Self::from_draft(draft, self.folder.clone())?;
        let read = self.read.clone().filter(|_| next.experiment.data.kind == self.experiment.data.kind);
        Ok(Self { own: next.own.clone().or_else(|| self.own.clone()), read, ..next })
    }

    /// Features, split and scale carry over only among generated data sets, or among gates.
    fn leave_data(&self, draft: &mut Value, kind: &Value) {
        let (from, to) = (self.experiment.data.kind, serde_json::from_value::<DataKind>(kind.clone()).ok());
        let both = |is: fn(DataKind) -> bool| is(from) && to.is_some_and(is);
        if both(DataKind::is_generated) || both(|kind| kind.truth_table().is_some()) {
            return;
        }
        let own = self.own.as_ref().filter(|_| self.own_kind() == Some(kind));
        // Setting the kind first drops the keys of other sections that do not apply to it.
        draft::set(draft, "data.kind", kind.clone());
        for section in ABOUT_ROWS {
            draft::remove(draft, section);
            if let Some(kept) = own.and_then(|own| own.get(section)) {
                draft[section] = kept.clone();
            }
        }
        draft["data"]["kind"] = kind.clone();
    }

    /// Weights set by hand belong to one shape of network. A neuron keeps those of the features that stay.
    fn forget_weights(&self, draft: &mut Value) {
        draft::remove(draft, "model.overrides");
        if matches!(self.experiment.model.init, Init::Given(_)) {
            draft::remove(draft, "model.init");
        }
        if draft["model"]["kind"] == json!(ModelKind::Neuron) {
            let before = self.features();
            let after = serde_json::from_value(draft["data"]["features"].clone()).unwrap_or_else(|_| self.columns());
            let place = |feature: &Feature| before.iter().position(|known| known == feature);
            let weight = |feature| self.experiment.model.weights.get(place(feature)?).copied();
            draft["model"]["weights"] = after.iter().map(|feature| weight(feature).unwrap_or(1.0)).collect();
        }
    }
}
