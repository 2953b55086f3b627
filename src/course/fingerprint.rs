//! Tells versions of a course apart, by everything that affects marks.

use std::collections::BTreeSet;

use serde_json::Value;

use super::{Course, exercise::Exercise};
use crate::base::files;
use crate::data::{digest, limits::MAX_FILE_BYTES};

impl Course {
    /// Changes with the mode, the exercises, their snapshots and their data. A students' copy has the full course's.
    pub fn fingerprint(&self) -> String {
        self.packed_from.clone().unwrap_or_else(|| {
            let mode = serde_json::json!(self.mode).to_string().into_bytes();
            let marked =
                self.files.iter().filter(|(path, _)| path.ends_with("/exercise.yaml") || path.ends_with(".snap"));
            let exercises = marked.flat_map(|(path, source)| digest::of_file(path, source.text.as_bytes()));
            let data = self.data_digest.get_or_init(|| self.digest_data());
            digest::short([&mode[..], &exercises.collect::<Vec<_>>(), data].concat())
        })
    }

    /// The files that a `data.path` stands for, by their paths in the course: itself, or its classes' pictures.
    pub fn data_files(&self, written: &str) -> Vec<String> {
        let in_course = |below: String| {
            let steps = written.split(['/', '\\']).chain([below.as_str()]);
            steps.filter(|step| !["", "."].contains(step)).collect::<Vec<_>>().join("/")
        };
        self.folder().files_at(written, self.reading).into_keys().map(in_course).collect()
    }

    /// The data files that any variant of any exercise may read.
    pub fn exercise_data(&self) -> BTreeSet<String> {
        let written: BTreeSet<_> = self.exercises.iter().flat_map(data_paths).collect();
        written.iter().flat_map(|path| self.data_files(path)).collect()
    }

    fn digest_data(&self) -> Vec<u8> {
        let read = |path: &str| files::read_bytes(&self.folder().resolve(path)?, MAX_FILE_BYTES);
        self.exercise_data().iter().flat_map(|path| digest::of_file(path, &read(path).unwrap_or_default())).collect()
    }
}

/// Every `data.path` that an exercise writes, computes or lets the student choose.
fn data_paths(exercise: &Exercise) -> BTreeSet<String> {
    let mut settings: Vec<(&str, Value)> = exercise.base.iter().map(|(key, value)| (&**key, value.clone())).collect();
    for run in exercise.experiments.runs.values() {
        settings.extend(run.set.iter().map(|(key, value)| (&**key, value.clone())));
        for knob in &run.may_set {
            let targets = knob.targets().filter(|key| is_about_data(key));
            settings.extend(targets.flat_map(|key| knob.values.iter().map(move |value| (key, value.clone()))));
        }
    }
    let computed = exercise.experiments.runs.values().flat_map(|run| &run.compute).chain(&exercise.experiments.repeat);
    for (key, expr) in computed.filter(|(key, _)| is_about_data(key)) {
        for value in exercise.variants.all().filter_map(|variant| exercise.scope(variant).get::<Value>(expr).ok()) {
            let repeats = value.as_array().cloned().unwrap_or_else(|| vec![value]);
            settings.extend(repeats.into_iter().map(|value| (&**key, value)));
        }
    }
    let paths = |(key, value): (&str, Value)| match key {
        "data.path" | "data.test_path" => vec![value],
        "data" => vec![value["path"].clone(), value["test_path"].clone()],
        _ => Vec::new(),
    };
    settings.into_iter().flat_map(paths).filter_map(|path| path.as_str().map(str::to_owned)).collect()
}

fn is_about_data(key: &str) -> bool {
    matches!(key, "data" | "data.path" | "data.test_path")
}
