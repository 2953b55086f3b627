//! Hints and the solution, each recorded before it is shown.

use super::{ExerciseFiles, ExerciseState};
use crate::course::{AnswerKind, exercise::AnswerFieldKind, exercise::Stage, expr::Scope};
use crate::grade::{Answer, Answers, JournalEvent};
use crate::{Result, problem, t};

/// The hints of one stage that the student has asked for.
#[derive(Debug, Clone, PartialEq)]
pub struct Hints {
    pub stage: Stage,
    /// Markdown.
    pub shown: Vec<String>,
    pub total: usize,
}

impl Hints {
    pub fn markdown(&self) -> String {
        let paragraph = |(hint, number): (&String, usize)| {
            format!(
                "**{}** {hint}\n\n",
                t!("workshop-hint", number = number, total = self.total, stage = self.stage.title())
            )
        };
        self.shown.iter().zip(1..).map(paragraph).collect()
    }
}

impl ExerciseFiles<'_> {
    /// The hints of a stage that were shown before.
    pub fn hints(&self, state: &ExerciseState, stage: Stage) -> Result<Hints> {
        let (hints, scope) = (self.exercise.hints(stage), self.exercise.scope(state.status.variant));
        let shown = hints.iter().take(state.work.journal.hints(stage)).map(|hint| scope.render(hint));
        Ok(Hints { stage, shown: shown.collect::<Result<_>>()?, total: hints.len() })
    }

    /// One more hint for a stage: by default the one that the student has reached, or the next that has hints.
    pub fn hint(&self, stage: Option<Stage>) -> Result<Hints> {
        let mut chosen = Stage::Hypothesis;
        let state = self.change(|state| {
            let reached = state.status.stage(self.exercise);
            let has_hints = |stage: &Stage| !self.exercise.hints(*stage).is_empty();
            let ahead = || Stage::ALL.into_iter().filter(|stage| *stage >= reached).find(has_hints);
            chosen = stage.or_else(ahead).filter(has_hints).ok_or_else(|| problem!("workshop-no-hints"))?;
            let number = state.work.journal.hints(chosen) + 1;
            Ok((number <= self.exercise.hints(chosen).len()).then_some(JournalEvent::Hint { stage: chosen, number }))
        })?;
        self.hints(&state, chosen)
    }

    /// The solution on the student's variant, in Markdown.
    pub fn solution(&self) -> Result<String> {
        let variant = self.read()?.status.variant;
        let solved = self.grader.solve_on(self.exercise, self.student, variant)?;
        self.change(|state| {
            let is_first = state.work.journal.before_solution().is_none();
            Ok(is_first.then(|| JournalEvent::Solution { answers: state.work.answers.clone() }))
        })?;
        self.describe(&solved.answers, &self.exercise.scope(variant))
    }

    fn describe(&self, answers: &Answers, scope: &Scope) -> Result<String> {
        let (mut markdown, mut stage) = (String::new(), None);
        for field in self.exercise.fields().into_iter().filter(|field| answers.has(&field.path)) {
            if stage.replace(field.stage) != Some(field.stage) {
                markdown += &format!("\n## {}\n\n", field.stage.title());
            }
            let typed = answers.get(&field.path);
            markdown += &match field.kind {
                AnswerFieldKind::Setting { run, knob } => {
                    format!("- {}, {}: `{typed}`\n", self.exercise.experiments.title(run), knob.label.get())
                }
                AnswerFieldKind::Question { question, .. } if question.kind() == AnswerKind::Text => {
                    format!("\n{typed}\n")
                }
                AnswerFieldKind::Question { question, .. } => {
                    let answer = Answer::in_words(question, typed, scope)?;
                    format!("- {} → **{answer}**\n", scope.render(&question.ask)?)
                }
            };
        }
        Ok(markdown)
    }
}
