//! An experiment that has passed its checks and has every default written out.

use std::borrow::Cow;
use std::ops::Deref;
use std::path::Path;

use indexmap::IndexMap;
use schemars::JsonSchema;
use serde::{Deserialize, Deserializer, Serialize, Serializer};
use serde_json::{Value, json};

use super::complete::{VERSION, complete};
use super::draft::{self, INDIVISIBLE, SECTIONS};
use super::one_line::{fingerprint, one_line};
use super::{DataFolder, ModelKind, Spec, defaults, limits};
use crate::base::files::{self, Source};
use crate::data::{DataKind, DataShape, Reading, table};
use crate::{Result, problem};

/// A checked [`Spec`], whose keys read as fields: `experiment.model.hidden`.
#[derive(Clone, Debug, PartialEq)]
pub struct Experiment {
    spec: Spec,
    folder: DataFolder,
}

/// A key on which two experiments disagree. A side where it does not apply is null.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Difference {
    pub key: String,
    pub ours: Value,
    pub theirs: Value,
}

impl Experiment {
    /// Completes and checks a draft. Problems name their key.
    pub fn from_draft(draft: &Value, folder: &DataFolder) -> Result<Self> {
        let spec = complete(draft)?;
        limits::check_settings(&spec)?;
        if let Some(shape) = spec.data.shape() {
            limits::check_against(&spec, shape)?;
            return Ok(Self { spec, folder: DataFolder::Nowhere });
        }
        spec.data.paths(folder).map_err(|problem| problem.at_key("data"))?;
        Ok(Self { spec, folder: folder.clone() })
    }

    pub fn read(path: &Path) -> Result<Self> {
        Self::read_with_source(path).map(|(experiment, _)| experiment)
    }

    /// Whether a path names data itself, a table or a folder of pictures, and not an experiment's file.
    pub fn is_data(path: &Path) -> bool {
        path.is_dir() || table::is_table(path)
    }

    /// The default experiment on a table or a folder of pictures. With no `label`, a table's last column is taken.
    pub fn of_data(path: &Path, label: Option<&str>) -> Result<Self> {
        let (kind, label) = match label {
            Some(_) if path.is_dir() => return Err(problem!("data-label-for-pictures").in_file(path)),
            None if path.is_dir() => (DataKind::Images, None),
            Some(label) => (DataKind::Csv, Some(label.to_owned())),
            None => (DataKind::Csv, Some(table::last_column(path)?)),
        };
        let mut draft = json!({"data": {"kind": kind, "path": path.to_string_lossy()}});
        label.into_iter().for_each(|label| draft["data"]["label"] = label.into());
        Self::from_draft(&draft, &DataFolder::Anywhere("".into()))
    }

    /// Also gives the file's text, so that problems met later can point into it.
    pub fn read_with_source(path: &Path) -> Result<(Self, Source)> {
        let source = Source::read(path, files::yaml::MAX_BYTES)?;
        Ok((Self::from_source(&source, &DataFolder::beside(path))?, source))
    }

    /// The experiment in a file's text. Problems point into it.
    pub fn from_source(source: &Source, folder: &DataFolder) -> Result<Self> {
        let experiment = match source.parse()? {
            Value::Null => Err(problem!("experiment-not-a-map")),
            draft => Self::from_draft(&draft, folder),
        };
        experiment.map_err(|problem| source.locate(problem))
    }

    /// The same experiment with one key changed.
    pub fn with(&self, key: &str, value: impl Serialize) -> Result<Self> {
        let mut draft = self.to_value();
        draft::set(&mut draft, key, json!(value));
        Self::from_draft(&draft, &self.folder)
    }

    /// The run of each fold of a cross-validation. There are none without `split.folds`.
    pub fn folds(&self) -> Vec<Self> {
        let with_fold = |fold| {
            let mut experiment = self.clone();
            experiment.spec.split.iter_mut().for_each(|split| split.fold = Some(fold));
            experiment
        };
        (1..=self.split.as_ref().and_then(|split| split.folds).unwrap_or(0)).map(with_fold).collect()
    }

    pub fn folder(&self) -> &DataFolder {
        &self.folder
    }

    /// Every key that applies, with its value.
    pub fn to_value(&self) -> Value {
        let (mut value, defaults) = (json!(self.spec), defaults::of(self.data.kind, self.model.kind));
        for section in SECTIONS {
            if let Some(keys) = value[section].as_object_mut() {
                keys.retain(|key, _| defaults[section].get(key).is_some());
            }
        }
        if self.split.is_none() {
            value["split"] = json!("none");
        }
        if self.data.reading == Reading::Version1 {
            draft::keep_version_1(&mut value);
        }
        value
    }

    /// The text of an experiment file: a line a section.
    pub fn to_yaml(&self) -> String {
        let mut sections = json!({"version": VERSION});
        draft::overlay(&mut sections, &self.to_value());
        let lines =
            sections.as_object().into_iter().flatten().map(|(name, keys)| format!("{name}: {}\n", one_line(keys)));
        lines.collect()
    }

    /// The value under a dotted key, if it applies.
    pub fn get(&self, key: &str) -> Option<Value> {
        draft::get(&self.to_value(), key).cloned()
    }

    /// Sixteen hexadecimal digits that tell this experiment from any other.
    pub fn fingerprint(&self) -> String {
        fingerprint(&self.to_value())
    }

    pub fn differences(&self, other: &Self) -> Vec<Difference> {
        let (ours, theirs) = (self.settings(), other.settings());
        let keys = ours.keys().chain(theirs.keys().filter(|key| !ours.contains_key(*key)));
        let side = |settings: &IndexMap<String, Value>, key| settings.get(key).cloned().unwrap_or_default();
        keys.map(|key: &String| Difference { key: key.clone(), ours: side(&ours, key), theirs: side(&theirs, key) })
            .filter(|difference| difference.ours != difference.theirs)
            .collect()
    }

    /// Every setting under its dotted key.
    pub fn settings(&self) -> IndexMap<String, Value> {
        fn gather(prefix: &str, value: &Value, settings: &mut IndexMap<String, Value>) {
            for (name, value) in value.as_object().into_iter().flatten() {
                match value.is_object() && !INDIVISIBLE.contains(&name.as_str()) {
                    true => gather(&format!("{prefix}{name}."), value, settings),
                    false => drop(settings.insert(format!("{prefix}{name}"), value.clone())),
                }
            }
        }
        let mut settings = IndexMap::new();
        gather("", &self.to_value(), &mut settings);
        settings
    }
}

impl Spec {
    pub fn split_column(&self) -> Option<&str> {
        self.split.as_ref()?.column()
    }

    /// The size of each layer, from the inputs to the outputs.
    pub fn widths(&self, shape: DataShape) -> Vec<usize> {
        let inputs = self.data.features.as_ref().map_or(shape.width, Vec::len);
        let outputs = if self.model.kind == ModelKind::Mlp { shape.outputs } else { 1 };
        [&[inputs], &self.model.hidden[..], &[outputs]].concat()
    }

    pub(super) fn parameters_for(&self, shape: DataShape) -> usize {
        self.widths(shape).windows(2).map(|pair| (pair[0] + 1) * pair[1]).sum()
    }
}

impl Deref for Experiment {
    type Target = Spec;

    fn deref(&self) -> &Spec {
        &self.spec
    }
}

impl Serialize for Experiment {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        self.to_value().serialize(serializer)
    }
}

/// Reads no files: keep the draft and use [`Experiment::from_draft`] where `data.path` is allowed.
impl<'de> Deserialize<'de> for Experiment {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        Self::from_draft(&Value::deserialize(deserializer)?, &DataFolder::Nowhere)
            .map_err(|problem| serde::de::Error::custom(problem.one_line()))
    }
}

impl JsonSchema for Experiment {
    fn schema_name() -> Cow<'static, str> {
        Spec::schema_name()
    }

    fn json_schema(generator: &mut schemars::SchemaGenerator) -> schemars::Schema {
        Spec::json_schema(generator)
    }
}
