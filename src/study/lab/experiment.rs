//! The lab's experiment, and what follows when one of its settings changes.

use std::sync::Arc;

use serde_json::{Value, json};

use crate::data::{DataKind, DataShape, Feature};
use crate::experiment::{DataFolder, Experiment, Init, ModelKind, Run, draft};
use crate::{Result, t};

/// The sections that describe rows. They mean little for data of another family.
const ABOUT_ROWS: [&str; 3] = ["data", "split", "scale"];
/// Settings that change how many weights there are.
const CHANGES_SHAPE: [&str; 8] = [
    "data.kind",
    "data.classes",
    "data.positive",
    "data.size",
    "data.colour",
    "data.features",
    "model.kind",
    "model.hidden",
];
/// Settings that change which of a table's columns are inputs, and so what a feature's number stands for.
const CHANGES_INPUTS: [&str; 8] = [
    "data.label",
    "data.task",
    "data.header",
    "data.columns",
    "data.ignore",
    "data.missing",
    "split.group",
    "split.time",
];
/// Settings that were chosen to suit one label.
const ABOUT_THE_LABEL: [&str; 3] = ["data.task", "train.loss", "train.class_weights"];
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
    table: Option<Arc<ColumnNames>>,
}

/// Every column of a table, as an experiment refers to it.
#[derive(Debug)]
pub(super) struct ColumnNames {
    pub all: Vec<String>,
    pub label: Option<usize>,
}

impl LabExperiment {
    pub fn from_draft(draft: Value, folder: DataFolder) -> Result<Self> {
        let experiment = Experiment::from_draft(&draft, &folder)?;
        let own = (!DataKind::BUILT_IN.contains(&experiment.data.kind)).then(|| Arc::new(draft.clone()));
        Ok(Self { settings: experiment.to_value(), experiment, draft, folder, own, read: None, table: None })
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

    pub(super) fn note_table(&mut self, names: Arc<ColumnNames>) {
        self.table = Some(names);
    }

    /// The columns of its table, once that has been read.
    pub(super) fn table_columns(&self) -> &[String] {
        self.table.as_ref().map_or(&[], |table| &table.all)
    }

    /// The label's column by its name, even where the experiment gives its number.
    pub(super) fn label_name(&self) -> Option<&String> {
        let written = self.experiment.data.label.as_ref();
        let read = self.table.as_ref().and_then(|table| table.all.get(table.label?));
        written.filter(|name| self.table_columns().contains(name)).or(read).or(written)
    }

    /// How many folds it is cross-validated in, if it is.
    pub fn folds(&self) -> Option<usize> {
        self.experiment.split.as_ref()?.folds
    }

    pub fn shape(&self) -> Option<DataShape> {
        self.experiment.data.shape().or(self.read.as_ref().map(|read| read.0))
    }

    /// A feature by its column's own name, if it has one, else as a formula.
    pub fn name_of(&self, feature: Feature) -> String {
        let (data, column) = (&self.experiment.data, |place| self.name_of(Feature::Column(place)));
        let name = match feature {
            Feature::Column(place) if data.kind == DataKind::Iris => {
                let with_unit = data.iris_columns().get(place).map(|name| t!("view-iris-measure", measure = name));
                with_unit.map(|name| name.trim_end_matches(" (cm)").to_owned())
            }
            Feature::Column(place) => self.read.as_ref().and_then(|read| read.1.get(place).cloned()),
            _ if data.kind != DataKind::Csv => None,
            Feature::Square(place) => Some(format!("{}²", column(place))),
            Feature::Product(one, other) => Some(format!("{} × {}", column(one), column(other))),
            Feature::Sine(place) => Some(format!("sin({})", column(place))),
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
        // Asking for one way to split gives up those that cannot go with it.
        let given_up: &[&str] = match key {
            "split.folds" => &["split.fold", "split.time"],
            "split.group" => &["split.time"],
            "split.time" => &["split.fold", "split.folds", "split.group"],
            _ => &[],
        };
        given_up.iter().for_each(|key| draft::remove(&mut draft, key));
        if CHANGES_INPUTS.contains(&key) {
            self.leave_inputs(&mut draft, key, &value);
        }
        draft::set(&mut draft, key, value);
        if CHANGES_SHAPE.contains(&key) || CHANGES_INPUTS.contains(&key) {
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
        // An old experiment's version decides how its file is read, and so which rows it has.
        if let Some(version) = self.draft.get("version").filter(|_| kind.reads_files()) {
            draft["version"] = version.clone();
        }
        draft::remove(&mut draft, "data.features");
        self.with_draft(draft)
    }

    fn with_draft(&self, draft: Value) -> Result<Self> {
        let next = Self::from_draft(draft, self.folder.clone())?;
        let read = self.read.clone().filter(|_| next.experiment.data.kind == self.experiment.data.kind);
        let table = self.table.clone().filter(|_| next.experiment.data.kind == self.experiment.data.kind);
        Ok(Self { own: next.own.clone().or_else(|| self.own.clone()), read, table, ..next })
    }

    /// Drops the settings that another label, header or choice of columns would make wrong.
    fn leave_inputs(&self, draft: &mut Value, key: &str, value: &Value) {
        let outdated: &[&str] = match key {
            "data.label" | "data.task" => &ABOUT_THE_LABEL,
            "data.header" => &["data.columns", "data.ignore", "split.group", "split.time"],
            _ => &[],
        };
        outdated.iter().chain(&["data.features"]).for_each(|key| draft::remove(draft, key));
        // With or without a header, a column keeps its number.
        if let Some(label) = self.table.as_ref().and_then(|table| table.label).filter(|_| key == "data.header") {
            draft::set(draft, "data.label", json!((label + 1).to_string()));
        }
        for list in ["columns", "ignore"].into_iter().filter(|_| key == "data.label") {
            let names = draft["data"].get_mut(list).and_then(Value::as_array_mut);
            names.into_iter().for_each(|names| names.retain(|name| name != value));
        }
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
