//! Finds the exercises whose answers anyone can read, because they come with the program.

use crate::base::i18n::{Language, Text};
use crate::course::{Course, CourseSource, Question, exercise::Exercise};
use crate::teach::author::start::template;
use crate::{Problem, Result, problem};

pub fn warnings(course: &Course) -> Result<Vec<Problem>> {
    let mut public = Course::load(CourseSource::BuiltIn)?.exercises;
    for (_, source) in Language::ALL.into_iter().flat_map(template).filter(|(path, _)| path.ends_with("/exercise.yaml"))
    {
        public.push(Exercise::load(&source, None, None)?);
    }
    let warning = |exercise: &Exercise| {
        let original = public.iter().find(|original| is_copy(exercise, original))?;
        Some(problem!("pack-public", id = exercise.id, original = original.id).in_file(&exercise.source.name))
    };
    Ok(course.exercises.iter().filter_map(warning).collect())
}

/// A copy stays one when it is renamed or reworded, for as long as it shares an answer key with its original.
fn is_copy(ours: &Exercise, theirs: &Exercise) -> bool {
    ours.all_questions().any(|(_, our)| theirs.all_questions().any(|(_, their)| share_a_key(our, their)))
}

fn share_a_key(ours: &Question, theirs: &Question) -> bool {
    let is_same_work = ours.worked.is_some() && ours.worked == theirs.worked;
    let is_same_prediction =
        ours.outcome.is_some() && ours.outcome == theirs.outcome && read_alike(&ours.ask, &theirs.ask);
    is_same_work || is_same_prediction || reasons(ours).any(|our| reasons(theirs).any(|their| read_alike(our, their)))
}

fn reasons(question: &Question) -> impl Iterator<Item = &Text> {
    question.choices.values().filter(|choice| choice.right.is_some()).map(|choice| &choice.text)
}

fn read_alike(ours: &Text, theirs: &Text) -> bool {
    Language::ALL
        .into_iter()
        .any(|language| ours.only_in(language).is_some_and(|our| theirs.only_in(language) == Some(our)))
}
