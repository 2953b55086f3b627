//! Reads a course's files, and checks what can be checked without training.

use std::collections::HashSet;

use super::exercise::Exercise;
use super::skill::ListedSkill;
use super::{Course, CourseSource, Lesson, Manifest, Step, Term};
use crate::base::{files::Source, parallel::on_all_cores};
use crate::experiment::draft;
use crate::{Problem, Result, problem};

pub const MANIFEST: &str = "lessons/course.yaml";
pub const GLOSSARY: &str = "lessons/glossary.yaml";
const MOST_ITEMS: usize = 200;

type TextOverride<'a> = dyn Fn(Source) -> Source + Sync + 'a;

impl Course {
    /// The whole course, or the first thing wrong with it.
    pub fn load(course_source: CourseSource) -> Result<Self> {
        let (course, problems) = Self::load_what_can_be(course_source)?;
        problems.into_iter().next().map_or(Ok(course), Err)
    }

    /// The course without the files that do not parse, and everything wrong with it.
    pub fn load_what_can_be(course_source: CourseSource) -> Result<(Self, Vec<Problem>)> {
        Self::load_edited(course_source, &|source| source)
    }

    /// As [`load_what_can_be`](Self::load_what_can_be), with each file passed through `edit` first.
    pub fn load_edited(course_source: CourseSource, edit: &TextOverride) -> Result<(Self, Vec<Problem>)> {
        let edit: &TextOverride = &|source| edit(with_plain_line_ends(source));
        let source = edit(course_source.read(MANIFEST)?);
        let Manifest { format, id, title, languages, mode, packed_from, lessons, exercises, skills } =
            Manifest::read(&source)?;
        let (mut jobs, mut problems, mut seen) = (Vec::new(), Vec::new(), HashSet::new());
        let mut queue = |key: &str, ids: Vec<String>, job: fn(String) -> LoadJob| {
            for (index, id) in ids.into_iter().enumerate() {
                match check_id(&id, &mut seen) {
                    Ok(()) => jobs.push(job(id)),
                    Err(fault) => problems.push(source.locate(fault.at_key(index).at_key(key))),
                }
            }
        };
        queue("lessons", lessons, LoadJob::Lesson);
        queue("exercises", exercises, LoadJob::Exercise);
        jobs.push(LoadJob::Glossary);
        // In parallel, since parsing them is most of the program's start.
        let loaded = on_all_cores(&jobs, |job| {
            let mut loader = Loader { course_source: &course_source, edit, files: vec![], problems: vec![] };
            (loader.load(job), loader.files, loader.problems)
        });

        let listed =
            |(lesson, ids): (String, Vec<String>)| ids.into_iter().map(move |id| ListedSkill::new(id, &lesson));
        let skills = skills.0.into_iter().flat_map(listed).collect();
        let files = vec![(MANIFEST.to_owned(), source)];
        let mut course =
            Self { id, title, languages, mode, packed_from, skills, course_source, files, ..Self::default() };
        for (part, files, faults) in loaded {
            course.files.extend(files);
            problems.extend(faults);
            match part {
                Ok(CoursePart::Lesson(lesson)) => course.lessons.push(*lesson),
                Ok(CoursePart::Exercise(exercise)) => course.exercises.push(*exercise),
                Ok(CoursePart::Glossary(terms)) => course.glossary = terms,
                Err(problem) => problems.push(problem),
            }
        }
        if format <= 1 {
            course.keep_version_1();
        }
        Ok((course, problems))
    }

    /// Migrates a course of `format: 1`, whose texts and marks rest on the rows that its files gave then.
    fn keep_version_1(&mut self) {
        self.reading = crate::data::Reading::Version1;
        self.lessons.iter_mut().flat_map(|lesson| lesson.runs.values_mut()).for_each(draft::keep_version_1);
        for exercise in &mut self.exercises {
            exercise.base.entry("version").or_insert(1.into());
        }
    }
}

impl Manifest {
    fn read(source: &Source) -> Result<Self> {
        // The format comes first, since a newer one may have keys that this program does not know.
        let format = source.parse::<serde_json::Value>()?.get("format").and_then(serde_json::Value::as_u64);
        if let Some(format) = format.filter(|&format| format > Self::FORMAT.into()) {
            return Err(
                source.locate(problem!("course-too-new", format = format, known = Self::FORMAT).at_key("format"))
            );
        }
        let manifest: Self = source.parse()?;
        check_id(&manifest.id, &mut HashSet::new()).map_err(|fault| source.locate(fault.at_key("id")))?;
        if manifest.lessons.len() + manifest.exercises.len() > MOST_ITEMS {
            return Err(source.locate(problem!("course-too-large", most = MOST_ITEMS).at_key("lessons")));
        }
        Ok(manifest)
    }
}

enum LoadJob {
    Lesson(String),
    Exercise(String),
    Glossary,
}

enum CoursePart {
    Lesson(Box<Lesson>),
    Exercise(Box<Exercise>),
    Glossary(Vec<Term>),
}

/// Loads one part, and notes the files that it read and the problems that did not stop it.
struct Loader<'a> {
    course_source: &'a CourseSource,
    edit: &'a TextOverride<'a>,
    files: Vec<(String, Source)>,
    problems: Vec<Problem>,
}

impl Loader<'_> {
    fn load(&mut self, job: &LoadJob) -> Result<CoursePart> {
        Ok(match job {
            LoadJob::Lesson(id) => CoursePart::Lesson(self.lesson(id)?.into()),
            LoadJob::Exercise(id) => CoursePart::Exercise(self.exercise(id)?.into()),
            LoadJob::Glossary => CoursePart::Glossary(
                self.file_if_present(GLOSSARY.to_owned())?.map_or(Ok(Vec::new()), |source| source.parse())?,
            ),
        })
    }

    fn lesson(&mut self, id: &str) -> Result<Lesson> {
        let source = self.file(format!("lessons/{id}.yaml"))?;
        let lesson = Lesson { source: source.clone(), ..source.parse()? };
        same_id(&lesson.id, id, &source)?;
        match lesson.steps.len() {
            0 => return Err(source.locate(problem!("course-no-steps").at_key("steps"))),
            1..=MOST_ITEMS => {}
            _ => return Err(source.locate(problem!("course-too-large", most = MOST_ITEMS).at_key("steps"))),
        }
        let mut seen = HashSet::new();
        for (index, step) in lesson.steps.iter().enumerate() {
            let checks = [check_id(&step.id, &mut seen).map_err(|fault| fault.at_key("id")), check_question(step)];
            let faults = checks.into_iter().filter_map(Result::err);
            self.problems.extend(faults.map(|fault| source.locate(fault.at_key(index).at_key("steps"))));
        }
        Ok(lesson)
    }

    fn exercise(&mut self, id: &str) -> Result<Exercise> {
        let source = self.file(format!("exercises/{id}/exercise.yaml"))?;
        let solution = self.file_if_present(format!("exercises/{id}/solution.yaml"))?;
        let snapshot = self.file_if_present(format!("exercises/{id}/expected.snap"))?;
        let exercise = Exercise::load(&source, solution, snapshot)?;
        same_id(&exercise.id, id, &source).map(|()| exercise)
    }

    fn file(&mut self, path: String) -> Result<Source> {
        self.course_source.read(&path).map(self.edit).inspect(|source| self.files.push((path, source.clone())))
    }

    fn file_if_present(&mut self, path: String) -> Result<Option<Source>> {
        let source = self.course_source.read_if_present(&path)?.map(self.edit);
        self.files.extend(source.clone().map(|source| (path, source)));
        Ok(source)
    }
}

/// YAML also ends a line at a lone carriage return, and what works on a file's lines must agree with it.
fn with_plain_line_ends(source: Source) -> Source {
    if !source.text.contains('\r') {
        return source;
    }
    Source::new(source.name, source.text.replace("\r\n", "\n").replace('\r', "\n"))
}

/// Ids name files and folders, also where letter case is ignored.
fn check_id(id: &str, seen: &mut HashSet<String>) -> Result<()> {
    if !(1..=64).contains(&id.chars().count()) || !id.chars().all(|c| c.is_alphanumeric() || matches!(c, '-' | '_')) {
        return Err(problem!("course-bad-id", id = id));
    }
    if seen.insert(id.to_lowercase()) { Ok(()) } else { Err(problem!("course-repeated-id", id = id)) }
}

fn same_id(written: &str, listed: &str, source: &Source) -> Result<()> {
    let wrong = || source.locate(problem!("course-wrong-id", id = written, expected = listed).at_key("id"));
    if written == listed { Ok(()) } else { Err(wrong()) }
}

fn check_question(step: &Step) -> Result<()> {
    match step.question.as_ref().map(|question| (question.choices.len(), question.key().is_some())) {
        None if step.reveal.is_some() => Err(problem!("course-reveal-alone").at_key("reveal")),
        Some(_) if step.goal.is_some() => Err(problem!("course-question-and-goal").at_key("goal")),
        None | Some((0, true) | (2..=9, false)) => Ok(()),
        Some(_) => Err(problem!("course-question-kind").at_key("question")),
    }
}
