//! Checks a course in each of its languages, and reports in the author's language.

use super::{Linter, place};
use crate::Problem;
use crate::base::files::Source;
use crate::base::i18n::{Language, language, reading_in};
use crate::course::{expr::Scope, view::View};

impl Linter<'_> {
    /// Each problem points at its own language's text. One that all languages share is given once.
    pub(super) fn in_each_language(&self, source: &Source, check: impl Fn(Language) -> Vec<Problem>) -> Vec<Problem> {
        let mut languages = vec![language(), language().other()];
        languages.retain(|language| self.course.languages.is_empty() || self.course.languages.contains(language));
        let mut problems: Vec<Problem> = Vec::new();
        for language in languages {
            let found = reading_in(language, || check(language))
                .into_iter()
                .map(|problem| at_translation(problem, language, source));
            let new: Vec<_> = found.filter(|new| problems.iter().all(|old| place(old) != place(new))).collect();
            problems.extend(new);
        }
        problems
    }
}

/// Each under its position in the list.
pub fn view_faults(views: &[View], scope: &Scope) -> Vec<Problem> {
    views.iter().enumerate().filter_map(|(index, view)| Some(view.chart(scope).err()?.at_key(index))).collect()
}

fn at_translation(problem: Problem, language: Language, source: &Source) -> Problem {
    let key = problem.key.as_ref().filter(|_| problem.file.as_ref() == Some(&source.name));
    match key.and_then(|key| source.outline().get(&format!("{key}.{}", language.code())).cloned()) {
        Some(node) => source.locate(problem.at_line(node.line, node.column)),
        None => problem,
    }
}
