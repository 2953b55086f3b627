//! Where the lab saves experiments, models and scripts, and finds experiments to open.

use std::fs;
use std::path::{self, Path, PathBuf};

use serde_json::{Value, json};

use super::LabExperiment;
use crate::base::files::{self, Source, yaml};
use crate::experiment::{DataFolder, Experiment, SavedModel};
use crate::study::store::{LastExperiment, Store};
use crate::{Problem, Result, problem};

/// On a shared server, a student may keep this many files.
const MOST_HOSTED_FILES: usize = 100;
const LONGEST_HOSTED_NAME: usize = 60;
pub const YAML: &str = "yaml";
pub const PYTHON: &str = "py";
pub const SAFETENSORS: &str = "safetensors";

/// The folder that typed file names are relative to.
#[derive(Clone, Debug)]
pub struct LabFolder {
    folder: PathBuf,
    /// On a shared server: where data may come from. Names are then plain, and stay in the folder.
    confined: Option<DataFolder>,
}

/// How a save went.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum SaveResult {
    Done(PathBuf),
    /// The lab wrote another experiment there, which it will replace if told to.
    WouldReplace,
}

impl LabFolder {
    pub fn at(folder: impl Into<PathBuf>) -> Self {
        Self { folder: folder.into(), confined: None }
    }

    /// A hosted student's folder, inside their own store.
    pub fn hosted(store: &Store, course: DataFolder) -> Self {
        Self { folder: store.path("lab"), confined: Some(course) }
    }

    pub fn is_hosted(&self) -> bool {
        self.confined.is_some()
    }

    /// The first of `moons.yaml`, `moons-2.yaml`… that is not taken.
    pub fn free_name(&self, stem: &str, extension: &str) -> String {
        let name = |number: u32| match number {
            1 => format!("{stem}.{extension}"),
            _ => format!("{stem}-{number}.{extension}"),
        };
        (1..u32::MAX).map(name).find(|name| !self.folder.join(name).exists()).unwrap_or_default()
    }

    /// A file as a notice may name it: when hosted, without its folders.
    pub(super) fn display(&self, path: &Path) -> String {
        path.file_name().filter(|_| self.confined.is_some()).unwrap_or(path.as_os_str()).display().to_string()
    }

    /// The names of the YAML files in the folder.
    pub fn experiments(&self) -> Vec<String> {
        let mut names: Vec<_> = self.names().filter(|name| has_extension(Path::new(name), YAML)).collect();
        names.sort();
        names
    }

    pub fn open(&self, name: &str) -> Result<Experiment> {
        let path = self.path(name, YAML)?;
        let folder = self.confined.clone().unwrap_or_else(|| DataFolder::beside(&path));
        Experiment::from_source(&Source::read(&path, yaml::MAX_BYTES)?, &folder)
    }

    /// Only a file just as the lab writes them is ever replaced, so nothing that a person typed is lost.
    pub fn save(&self, name: &str, experiment: &Experiment, may_replace: bool) -> Result<SaveResult> {
        let path = self.path(name, YAML)?;
        let text = self.relocated(&path, experiment)?.to_yaml();
        let is_ours = || self.open(name).is_ok_and(|there| holds_experiment(&path, &there));
        if holds(&path, &text) || !is_ours() {
            self.create(path, &text).map(SaveResult::Done)
        } else if may_replace {
            files::write(&path, text).map(|()| SaveResult::Done(path))
        } else {
            Ok(SaveResult::WouldReplace)
        }
    }

    /// Never replaces a file, since a script is there to be edited.
    pub fn save_script(&self, name: &str, script: &str) -> Result<PathBuf> {
        self.create(self.path(name, PYTHON)?, script)
    }

    /// Never replaces a file, since a model may have taken hours to train.
    pub fn save_model(&self, name: &str, model: &SavedModel) -> Result<PathBuf> {
        let path = self.path(name, SAFETENSORS)?;
        match path.symlink_metadata() {
            Ok(_) => Err(problem!("lab-name-taken").in_file(path)),
            Err(_) => model.write(&path).map(|()| path),
        }
    }

    fn create(&self, path: PathBuf, text: &str) -> Result<PathBuf> {
        if holds(&path, text) {
            Ok(path)
        } else if path.symlink_metadata().is_ok() {
            Err(problem!("lab-name-taken").in_file(path))
        } else if self.confined.is_some() && self.names().count() >= MOST_HOSTED_FILES {
            Err(problem!("lab-too-many-files", limit = MOST_HOSTED_FILES))
        } else {
            files::write(&path, text).map(|()| path)
        }
    }

    fn names(&self) -> impl Iterator<Item = String> {
        let entries = fs::read_dir(self.folder.join(".")).into_iter().flatten().flatten();
        entries.filter_map(|entry| entry.file_name().into_string().ok())
    }

    /// Where a typed name leads, with its extension added if it lacks it.
    fn path(&self, name: &str, extension: &str) -> Result<PathBuf> {
        let name = name.trim();
        let is_plain = name.starts_with(char::is_alphanumeric)
            && name.chars().count() <= LONGEST_HOSTED_NAME
            && name.chars().all(|letter| letter.is_alphanumeric() || "-_. ".contains(letter));
        if self.confined.is_some() && !is_plain {
            return Err(problem!("lab-name-not-plain", limit = LONGEST_HOSTED_NAME));
        }
        if Path::new(name).file_name().is_none() || name.ends_with(path::is_separator) {
            return Err(problem!("lab-name-missing"));
        }
        let in_home = name.strip_prefix("~/").and_then(|rest| Some(std::env::home_dir()?.join(rest)));
        let path = in_home.unwrap_or_else(|| self.folder.join(name));
        Ok(if has_extension(&path, extension) { path } else { path.with_added_extension(extension) })
    }

    /// The experiment with its data's paths rewritten to lead to the same places from another file.
    fn relocated(&self, file: &Path, experiment: &Experiment) -> Result<Experiment> {
        if self.is_hosted() || !experiment.data.kind.reads_files() {
            return Ok(experiment.clone());
        }
        let (folder, mut draft) = (DataFolder::beside(file), experiment.to_value());
        let here = absolute(&folder.resolve(".")?);
        for key in ["path", "test_path"] {
            let Some(written) = draft["data"][key].as_str() else { continue };
            let data = absolute(&experiment.folder().resolve(written)?);
            if absolute(&folder.resolve(written)?) != data {
                draft["data"][key] = json!(data.strip_prefix(&here).unwrap_or(&data).to_string_lossy());
            }
        }
        Experiment::from_draft(&draft, &folder)
    }
}

/// Keeps a design for the next time that the lab opens.
pub fn remember(design: &LabExperiment, store: &Store) -> Result<()> {
    let folder = match design.experiment.folder() {
        DataFolder::Anywhere(folder) => Some(absolute(&folder.join(".")).to_string_lossy().into_owned()),
        DataFolder::Within(_) | DataFolder::Nowhere => None,
    };
    LastExperiment { experiment: design.draft().clone(), folder }.save(store)?.map_or(Ok(()), Err)
}

/// The design that was remembered or else the default one, and the reason if one could not be had.
pub fn recall(store: &Store, course: DataFolder, hosted: bool) -> (Result<LabExperiment>, Option<Problem>) {
    let (last, problem) = LastExperiment::load(store);
    let folder = last.folder.filter(|_| !hosted).map_or(course, |folder| DataFolder::Anywhere(folder.into()));
    match LabExperiment::from_draft(last.experiment, folder) {
        Ok(design) => (Ok(design), problem),
        Err(problem) => (LabExperiment::from_draft(Value::Null, DataFolder::Nowhere), Some(problem)),
    }
}

/// The design that was remembered, if it reads the same files as a new experiment, or else the new one.
pub fn recall_on(new: &Experiment, store: &Store) -> Result<LabExperiment> {
    let files = |experiment: &Experiment| experiment.data_path().map(|path| absolute(&path));
    let last = recall(store, DataFolder::Nowhere, false).0.ok().filter(|last| files(&last.experiment) == files(new));
    last.map_or_else(|| LabExperiment::of(new), Ok)
}

fn absolute(path: &Path) -> PathBuf {
    path.canonicalize().or_else(|_| path::absolute(path)).unwrap_or_else(|_| path.to_owned())
}

fn holds(path: &Path, text: &str) -> bool {
    path.is_file() && files::read_bytes(path, text.len() as u64).is_ok_and(|bytes| bytes == text.as_bytes())
}

/// The lab of the last release wrote the same lines under `version: 1`.
fn holds_experiment(path: &Path, experiment: &Experiment) -> bool {
    let text = experiment.to_yaml();
    holds(path, &text)
        || text.split_once('\n').is_some_and(|(_, sections)| holds(path, &format!("version: 1\n{sections}")))
}

fn has_extension(path: &Path, extension: &str) -> bool {
    let is = |wanted: &str| path.extension().is_some_and(|found| found.eq_ignore_ascii_case(wanted));
    is(extension) || (extension == YAML && is("yml"))
}
