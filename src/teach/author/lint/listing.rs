//! Whether a course's files and the ids that name them agree.

use std::{fs, path::Path};

use crate::base::files::{self, Source};
use crate::course::{Course, GLOSSARY, MANIFEST, Manifest};
use crate::{Problem, problem};

pub fn check(course: &Course) -> Vec<Problem> {
    let Some(manifest) = course.file(MANIFEST).and_then(|source| source.parse::<Manifest>().ok()) else {
        return Vec::new();
    };
    let unknown_lesson = |id: &String, source: &Source, key: String| {
        let unknown = problem!("course-unknown-lesson", id = id).with_remedy(files::suggestion(id, &manifest.lessons));
        (!manifest.lessons.contains(id)).then(|| source.locate(unknown.at_key(key)))
    };
    let terms = course.glossary.iter().enumerate();
    let terms = terms.filter_map(|(index, term)| {
        unknown_lesson(term.lesson.as_ref()?, course.file(GLOSSARY)?, format!("{index}.lesson"))
    });
    let exercises = course.exercises.iter();
    let exercises =
        exercises.filter_map(|exercise| unknown_lesson(exercise.after.as_ref()?, &exercise.source, "after".into()));
    let taught = manifest.skills.0.keys();
    let taught = taught.filter_map(|id| unknown_lesson(id, course.file(MANIFEST)?, format!("skills.{id}")));
    let unlisted = course.course_source.root().into_iter().flat_map(|root| unlisted(root, &manifest));
    terms.chain(exercises).chain(taught).chain(unlisted).collect()
}

/// The lessons, skills and exercises that no student would ever see.
fn unlisted(root: &Path, manifest: &Manifest) -> Vec<Problem> {
    let entries =
        |folder: &str| fs::read_dir(root.join(folder)).into_iter().flatten().flatten().map(|entry| entry.path());
    let lessons = entries("lessons").filter(|path| {
        path.extension().is_some_and(|extension| extension == "yaml")
            && !path.ends_with(MANIFEST)
            && !path.ends_with(GLOSSARY)
    });
    let lessons = lessons.filter_map(|file| Some((file.file_stem()?.to_owned(), file, "lessons", &manifest.lessons)));
    let exercises = entries("exercises").filter_map(|folder| {
        Some((folder.file_name()?.to_owned(), folder.join("exercise.yaml"), "exercises", &manifest.exercises))
    });
    let listed_skills: Vec<_> = manifest.skills.0.values().flatten().cloned().collect();
    let skills = entries("skills").filter(|path| path.extension().is_some_and(|extension| extension == "yaml"));
    let skills = skills.filter_map(|file| Some((file.file_stem()?.to_owned(), file, "skills", &listed_skills)));
    let left_out = lessons.chain(skills).chain(exercises).filter_map(|(id, file, list, listed)| {
        // Editors keep their own hidden files beside the one being written.
        let id = id.into_string().ok().filter(|id| !id.starts_with('.') && !listed.contains(id) && file.is_file())?;
        Some(problem!("lint-unlisted", id = id, list = list).in_file(file))
    });
    left_out.collect()
}
