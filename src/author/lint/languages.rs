//! Checks a course in each of its languages, while speaking the author's wherever that can be done.

use super::{Linter, place};
use crate::Problem;
use crate::expr::Scope;
use crate::files::Source;
use crate::i18n::{Language, Text, in_language, language};
use crate::view::View;

impl Linter<'_> {
    /// Each problem points at its own language's text. One that all languages share is given once.
    pub(super) fn in_each_language(&self, source: &Source, check: impl Fn(Language) -> Vec<Problem>) -> Vec<Problem> {
        let mut languages = vec![language(), language().other()];
        languages.retain(|language| self.course.languages.is_empty() || self.course.languages.contains(language));
        let mut problems: Vec<Problem> = Vec::new();
        for language in languages {
            let found = check(language).into_iter().map(|problem| narrow(problem, language, source));
            let new: Vec<_> = found.filter(|new| problems.iter().all(|old| place(old) != place(new))).collect();
            problems.extend(new);
        }
        problems
    }
}

pub fn text_fault(text: &Text, scope: &Scope, language: Language) -> Option<Problem> {
    scope.render(&in_language(language, || text.get()).into()).err()
}

/// Each under its position in the list.
pub fn view_faults(views: &[View], scope: &Scope, language: Language) -> Vec<Problem> {
    let fault = |(index, view): (usize, &View)| {
        let fault = in_language(language, || view.chart(scope)).err()?;
        Some(view.chart(scope).err().unwrap_or(fault).at_key(index))
    };
    views.iter().enumerate().filter_map(fault).collect()
}

fn narrow(problem: Problem, language: Language, source: &Source) -> Problem {
    let key = problem.key.as_ref().filter(|_| problem.file.as_ref() == Some(&source.name));
    match key.and_then(|key| source.outline().get(&format!("{key}.{}", language.code())).cloned()) {
        Some(node) => source.locate(problem.at_line(node.line, node.column)),
        None => problem,
    }
}
