//! Works an exercise's solution through, step by step as a student would.

use indexmap::IndexMap;

use super::{AnswerKey, Answers, AttemptStatus, Commitment, Grader, JournalEvent, MarkingCache, StudentWork};
use crate::base::i18n::Text;
use crate::course::exercise::{AnswerField, Exercise, ExpectedValues, REASONING, Solution, Stage, VERDICT};
use crate::course::{Question, expr::Scope};
use crate::experiment::TestStatus;
use crate::{Problem, Result, problem, t};

impl Grader<'_> {
    /// The solution's answers and journal on a student's first variant.
    pub fn solve(&self, exercise: &Exercise, student: Option<&str>) -> Result<StudentWork> {
        self.solve_on(exercise, student, exercise.variant_for(student, 0))
    }

    /// The solution on any variant, with a made-up student whose variant that is. Mark it under the same id.
    pub fn solve_variant(&self, exercise: &Exercise, variant: u32) -> Result<(String, StudentWork)> {
        let variant = variant.clamp(1, exercise.variants.count);
        let mut students = (1_u64..).map(|number| format!("student-{number}"));
        let student = students.find(|id| exercise.variant_for(Some(id), 0) == variant).unwrap_or_default();
        let work = self.solve(exercise, Some(&student))?;
        Ok((student, work))
    }

    /// The solution on a given variant, whether or not it is the student's own.
    pub fn solve_on(&self, exercise: &Exercise, student: Option<&str>, variant: u32) -> Result<StudentWork> {
        let Some((solution, source)) = &exercise.solution else {
            return Err(problem!("grade-no-solution", exercise = exercise.id));
        };
        Solver { grader: self, exercise, solution, student, variant, cache: MarkingCache::default() }
            .solve()
            .map_err(|problem| source.locate(problem))
    }

    /// The fixed outputs of every variant, or `None` if no question is compared with them. Its text is `expected.snap`.
    pub fn snapshot(&self, exercise: &Exercise) -> Result<Option<ExpectedValues>> {
        let fixed: Vec<_> = exercise.all_questions().filter(|(_, question)| question.snapshot).collect();
        let section = |variant| {
            let scope = self.fixed_outputs(exercise, variant)?;
            let line = |(path, question): &(String, &Question)| {
                let key =
                    AnswerKey::of(question, &scope).map_err(|problem| exercise.source.locate(problem.at_key(path)))?;
                Ok((path.split_once('.').unwrap_or_default().1.to_owned(), key.written(question)))
            };
            Ok((variant, fixed.iter().map(line).collect::<Result<_>>()?))
        };
        if fixed.is_empty() {
            return Ok(None);
        }
        exercise.variants.all().map(section).collect::<Result<_>>().map(|sections| Some(ExpectedValues(sections)))
    }

    fn fixed_outputs(&self, exercise: &Exercise, variant: u32) -> Result<Scope> {
        let test = if exercise.experiments.open_test.is_some() { TestStatus::Opened } else { TestStatus::Sealed };
        self.replay(exercise, &self.experiment_builder(exercise, variant).fixed()?, test, exercise.scope(variant))
    }
}

struct Solver<'a> {
    grader: &'a Grader<'a>,
    exercise: &'a Exercise,
    solution: &'a Solution,
    student: Option<&'a str>,
    variant: u32,
    cache: MarkingCache,
}

impl Solver<'_> {
    fn solve(&self) -> Result<StudentWork> {
        let mut work = StudentWork {
            answers: self.grader.starting_settings(self.exercise, self.variant)?,
            ..StudentWork::default()
        };
        let mut scope = self.grader.fixed_outputs(self.exercise, self.variant)?;
        scope.define(&self.solution.define);

        work.answers.set(Stage::Hypothesis.path(REASONING), &t!("solution-reasoning"));
        write(&mut work.answers, &self.solution.hypothesis, &scope, |id| Stage::Hypothesis.path(id))?;
        let (student, answers) = (self.student.map(String::from), work.answers.of(Stage::Hypothesis));
        work.journal.record(JournalEvent::Committed(Commitment { variant: self.variant, student, answers }));

        for (run, settings) in &self.solution.experiments {
            write(&mut work.answers, settings, &scope, |key| AnswerField::setting_path(run, key))?;
        }
        let settings = self.status(&work).design?.settings;
        work.journal.record(JournalEvent::Ran { answers: settings.clone() });

        self.answer(&mut work, Stage::Results, |question| !question.after_test)?;
        if self.exercise.experiments.open_test.is_some() {
            work.journal.record(JournalEvent::opened_test(self.exercise, &settings, &work.answers));
            self.answer(&mut work, Stage::Results, |question| question.after_test)?;
        }
        self.answer(&mut work, Stage::Conclusion, |_| true)?;
        Ok(work)
    }

    fn status(&self, work: &StudentWork) -> AttemptStatus {
        self.grader.status_on(self.exercise, self.variant, work, Ok(()), &self.cache)
    }

    /// One at a time, since an answer may depend on those before it.
    fn answer(&self, work: &mut StudentWork, stage: Stage, is_due: impl Fn(&Question) -> bool) -> Result<()> {
        for (id, question) in self.exercise.questions(stage).filter(|(_, question)| is_due(question)) {
            let status = self.status(work);
            let marking = self.grader.marking(self.exercise, work, &status, &self.cache)?;
            let mut scope = marking.outputs.clone()?;
            scope.define(&self.solution.define);
            let written = |key: AnswerKey| key.written(question);
            let at_question = |problem: Problem| problem.at_key(stage.path(id));
            let in_exercise = |problem: Problem| self.exercise.source.locate(problem);
            let text = match (stage, self.solution.results.get(id), self.solution.conclusion.get(id)) {
                (Stage::Results, Some(key), _) => {
                    written(AnswerKey::checked(key, question, &scope).map_err(at_question)?)
                }
                (Stage::Conclusion, _, Some(text)) => scope.render(text).map_err(at_question)?,
                _ if id == VERDICT => {
                    written(marking.verdict().map_err(|fault| in_exercise(fault.at_key("hypothesis")))?)
                }
                _ if !question.is_judged() => continue,
                _ => written(AnswerKey::of(question, &scope).map_err(|fault| in_exercise(at_question(fault)))?),
            };
            work.answers.set(stage.path(id), &text);
        }
        Ok(())
    }
}

fn write(
    answers: &mut Answers,
    texts: &IndexMap<String, Text>,
    scope: &Scope,
    path: impl Fn(&str) -> String,
) -> Result<()> {
    for (id, text) in texts {
        answers.set(path(id), &scope.render(text).map_err(|problem| problem.at_key(path(id)))?);
    }
    Ok(())
}
