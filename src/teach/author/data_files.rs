//! The data files that a course uses.

use std::collections::BTreeSet;

use crate::course::{Course, Lesson};
use crate::experiment::DataFolder;
use crate::study::lesson::{Setup, StepKnobs};

/// By their paths in the course.
pub fn used_by(course: &Course) -> BTreeSet<String> {
    // Trying every stop of every knob is worth it only where a file is named at all.
    let lessons = course.lessons.iter().filter(|lesson| lesson.source.text.contains("path"));
    let mut written: BTreeSet<_> = lessons.flat_map(|lesson| data_paths(lesson, &course.folder())).collect();
    for skill in course.skills.iter().filter_map(|listed| course.skill(&listed.id).ok()) {
        written.extend(skill.data_paths().map(str::to_owned));
    }
    written.iter().flat_map(|path| course.data_files(path)).chain(course.exercise_data()).collect()
}

fn data_paths(lesson: &Lesson, folder: &DataFolder) -> BTreeSet<String> {
    let mut paths = BTreeSet::new();
    let mut note = |setup: Setup| {
        let experiments =
            setup.experiments.into_values().flatten().filter(|experiment| experiment.data_path().is_some());
        paths.extend(experiments.flat_map(|one| [Some(one.data.path.clone()), one.data.test_path.clone()]).flatten());
    };
    note(Setup::new(lesson, &[], folder));
    for step_knobs in (0..lesson.steps.len()).filter_map(|step| StepKnobs::new(lesson, step, folder).ok()) {
        note(step_knobs.setup(lesson, folder));
        for (place, (knob, _)) in step_knobs.knobs().enumerate() {
            for value in &knob.values {
                let mut turned = step_knobs.clone();
                turned.set(place, value.clone());
                note(turned.setup(lesson, folder));
            }
        }
    }
    paths
}
