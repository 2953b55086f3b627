//! A parser stops at a file's first fault. Repairing each one in memory lets lint go on to the next.

use std::collections::HashMap;
use std::sync::{Mutex, PoisonError};
use std::{ops::Range, time::Duration};

use similar::TextDiff;

use crate::base::files::{Source, YamlNode};
use crate::course::{Course, CourseSource};
use crate::study::lesson::Setup;
use crate::{Problem, Result, problem, t};

const MOST_REPAIRS_PER_FILE: usize = 40;
/// For comparing a repaired line with the written one. Only a huge line takes this long.
const DIFF_TIMEOUT: Duration = Duration::from_millis(200);

/// A course's files as they are on disk, by name.
#[derive(Default)]
pub struct Originals(HashMap<String, Source>);

/// As much of a course as can be loaded, with what is wrong in its files and in its lessons' runs.
pub fn load(course_source: &CourseSource) -> (Option<Course>, Vec<Problem>, Originals) {
    let (originals, mut repairs) = (Mutex::new(Originals::default()), HashMap::<String, Source>::new());
    let (mut found, mut round) = (Vec::new(), 0);
    loop {
        let lock = || originals.lock().unwrap_or_else(PoisonError::into_inner);
        let latest = |source: Source| {
            lock().0.insert(source.name.clone(), source.clone());
            repairs.get(&source.name).cloned().unwrap_or(source)
        };
        let (course, mut problems) = match Course::load_edited(course_source.clone(), &latest) {
            Ok((course, problems)) => (Some(course), problems),
            Err(problem) => (None, vec![problem]),
        };
        problems.extend(course.iter().flat_map(faults_in_runs));
        // One repair a round in each file, since it may move the columns of the others.
        let mut changed = HashMap::new();
        for problem in problems.iter().filter(|_| round < MOST_REPAIRS_PER_FILE) {
            if let Some(file) = problem.file.as_ref().filter(|&file| !changed.contains_key(file))
                && let Some(source) = repairs.get(file).or(lock().0.get(file))
                && let Some(text) = repaired(source, problem).filter(|text| **text != *source.text)
            {
                changed.insert(file.clone(), Source::new(file, text));
                found.push(problem.clone());
            }
        }
        if changed.is_empty() {
            return (course, [found, problems].concat(), std::mem::take(&mut *lock()));
        }
        repairs.extend(changed);
        round += 1;
    }
}

impl Originals {
    /// A problem that was found on a repaired line, pointed at the line as it is written.
    pub fn relocate(&self, problem: &Problem) -> Option<Problem> {
        let (line, column) = (problem.line?, problem.column?.saturating_sub(1));
        let written = self.0.get(problem.file.as_ref()?)?.text.lines().nth(line.checked_sub(1)?)?;
        let repaired = problem.excerpt.as_deref().filter(|repaired| *repaired != written)?;
        let diff = TextDiff::configure().timeout(DIFF_TIMEOUT).diff_chars(repaired, written);
        let change = diff.ops().iter().find(|change| change.old_range().contains(&column))?;
        let column = change.new_range().start + (column - change.old_range().start).min(change.new_range().len());
        Some(problem.clone().at_line(line, column + 1).with_excerpt(written))
    }
}

/// A run is checked even if no step uses it.
fn faults_in_runs(course: &Course) -> Vec<Problem> {
    let runs =
        course.lessons.iter().flat_map(|lesson| Setup::new(lesson, &[], &course.folder()).experiments.into_values());
    runs.filter_map(Result::err).collect()
}

/// A repair keeps each line where it was.
fn repaired(source: &Source, problem: &Problem) -> Option<String> {
    let (text, outline) = (&*source.text, source.outline());
    let (line, column) = (problem.line?, problem.column?);
    let wrong_word = |node: &YamlNode| {
        let key = node.key.clone()?;
        let is_about = |bytes: &Range<usize>, cause: fn(&str) -> String| {
            text.get(bytes.clone()).is_some_and(|word| cause(word) == problem.cause)
        };
        if is_about(&key, |word| t!("yaml-comma", rest = word)) {
            return without(text, key);
        }
        let is_key = is_about(&key, |word| t!("yaml-unknown-key", key = word));
        let word = [key.clone(), node.value.clone()]
            .into_iter()
            .find(|word| is_about(word, |word| t!("yaml-unknown-word", word = word)));
        let parent = node.path.rsplit_once('.').map_or(String::new(), |(parent, _)| format!("{parent}."));
        match suggested(problem).filter(|meant| outline.get(&format!("{parent}{meant}")).is_none()) {
            Some(meant) => replace(text, is_key.then_some(key).or(word)?, meant),
            None => without(text, is_key.then_some(key.start..node.value.end)?),
        }
    };
    // Only a fault of parsing, which names no key, keeps a whole lesson from loading.
    let step = || {
        let path = &outline.at(line, column).filter(|_| problem.key.is_none())?.path;
        let index = path.strip_prefix("steps.")?.split('.').next()?;
        let bytes = outline.get(&format!("steps.{index}")).filter(|_| outline.nodes[0].value.end > 0)?.value.clone();
        replace(text, bytes, &format!("{{id: _{index}}}"))
    };
    if asks_for_quotes(problem) {
        quoted(text, line)
    } else {
        outline.at(line, column).and_then(wrong_word).or_else(step)
    }
}

fn suggested(problem: &Problem) -> Option<&str> {
    let remedy = problem.remedy.as_ref()?;
    remedy.split('`').nth(1).filter(|name| t!("did-you-mean", name = name) == *remedy)
}

fn asks_for_quotes(problem: &Problem) -> bool {
    [problem!("yaml-colon"), problem!("yaml-braces"), problem!("yaml-reserved")]
        .iter()
        .any(|pitfall| pitfall.remedy == problem.remedy)
}

/// Quotes what follows a line's key, if the value ends on that line.
fn quoted(text: &str, line: usize) -> Option<String> {
    let start: usize = text.split_inclusive('\n').take(line.checked_sub(1)?).map(str::len).sum();
    let mut lines = text.get(start..)?.lines();
    let (key, value) = lines.next()?.split_once(": ").filter(|(_, value)| !value.starts_with('\''))?;
    let indent = key.len() - key.trim_start_matches([' ', '-']).len();
    let goes_on = lines.next().is_some_and(|next| next.len() - next.trim_start().len() > indent);
    let from = start + key.len() + 2;
    replace(text, (!goes_on).then_some(from..from + value.len())?, &format!("'{}'", value.replace('\'', "''")))
}

/// Blanks an entry, and the comma after it.
fn without(text: &str, entry: Range<usize>) -> Option<String> {
    let bytes = entry.start..entry.end + usize::from(text.get(entry.end..)?.starts_with(','));
    let blank: String = text.get(bytes.clone())?.chars().map(|c| if c == '\n' { c } else { ' ' }).collect();
    Some([text.get(..bytes.start)?, &blank, text.get(bytes.end..)?].concat())
}

fn replace(text: &str, bytes: Range<usize>, with: &str) -> Option<String> {
    let breaks = "\n".repeat(text.get(bytes.clone())?.matches('\n').count());
    Some([text.get(..bytes.start)?, with, &breaks, text.get(bytes.end..)?].concat())
}
