//! What each page of an exercise says, for any front end to draw or read out.

use super::{ExerciseCharts, ExerciseFlow, ExercisePage, ExerciseState, FileStatus};
use crate::base::i18n::Text;
use crate::course::exercise::{AnswerFieldKind, Exercise, Stage};
use crate::course::{Choice, Knob, Question, expr::Scope};
use crate::experiment::TestStatus;
use crate::grade::{Answer, Answers, Check, Marks, expectation};
use crate::{Problem, t};

pub enum PageBlock<'a> {
    /// Markdown.
    Prose(String),
    /// What the page asks before a step that cannot be undone, in Markdown.
    FinalQuestion(String),
    /// A question, and the kind of answer that it takes.
    Question {
        ask: String,
        takes: String,
        question: &'a Question,
    },
    /// Where the answer, the settings or the student's id is typed.
    Input,
    /// An earlier question and the answer that counts, in words. `None` is unanswered.
    Recalled {
        ask: String,
        answer: Option<String>,
    },
    Remark(String),
    Warning(String),
    Problem(&'a Problem),
    /// A check that went against this page.
    Feedback(&'a Check),
    Marks(&'a Marks),
}

impl ExerciseFlow {
    pub fn givens(&self) -> Scope {
        self.exercise.scope(self.variant())
    }

    pub fn content<'a>(&'a self, charts: &'a ExerciseCharts) -> Vec<PageBlock<'a>> {
        let state = match &self.status {
            FileStatus::Loading => return Vec::new(),
            FileStatus::Anonymous => return vec![PageBlock::Prose(t!("form-who-are-you")), PageBlock::Input],
            FileStatus::Unreadable(problem) => {
                return vec![PageBlock::Warning(t!("form-broken")), PageBlock::Problem(problem)];
            }
            FileStatus::Ready(state) => state,
        };
        let mut blocks = match (self.final_question(), self.page()) {
            (Some(question), _) => vec![PageBlock::FinalQuestion(question)],
            (_, ExercisePage::Intro) => vec![PageBlock::Prose(self.render(&self.exercise.intro))],
            (_, ExercisePage::Question(_, path)) => self.question(path, state),
            (_, ExercisePage::Commit) => vec![self.commitment(state)],
            (_, ExercisePage::Design) => self.design(state),
            (_, ExercisePage::Outputs) => self.outputs(state, charts),
            (_, ExercisePage::OpenTest) => return vec![PageBlock::Prose(t!("form-test-is-open"))],
            (_, ExercisePage::Marks) => {
                vec![self.marks.as_ref().map_or_else(|| PageBlock::Remark(t!("form-marking")), PageBlock::Marks)]
            }
        };
        blocks.extend(self.page().recalls(&self.exercise).iter().filter_map(|path| self.recalled(path, state)));
        blocks
    }

    /// An answer with each choice in full, or in its place what is wrong with the exercise.
    pub fn in_words(&self, question: &Question, typed: &str) -> String {
        Answer::in_words(question, typed, &self.givens()).unwrap_or_else(|problem| problem.one_line())
    }

    /// A question's choices in Markdown, each after the letter that picks it unless it is a word to type.
    pub fn labels(&self, question: &Question) -> Vec<String> {
        let label = |(id, choice): (&String, &Choice)| match self.render(&choice.text) {
            text if question.has_fixed_words() => text,
            text => format!("{id}\\) {text}"),
        };
        question.choices.iter().map(label).collect()
    }

    fn render(&self, text: &Text) -> String {
        self.givens().render(text).unwrap_or_else(|problem| problem.one_line())
    }

    fn question(&self, path: &str, state: &ExerciseState) -> Vec<PageBlock<'_>> {
        let Some((_, question)) = self.open_question() else {
            return self.recalled(path, state).into_iter().chain([PageBlock::Remark(t!("form-locked"))]).collect();
        };
        let ask = PageBlock::Question { ask: self.render(&question.ask), takes: expectation(question), question };
        let mut blocks = vec![ask, PageBlock::Input];
        blocks.extend(test_warning(state).filter(|_| self.exercise.choices_before_test().any(|choice| choice == path)));
        blocks.extend(self.feedback(|answers| answers.get(path) == self.answers.get(path)));
        blocks
    }

    fn commitment(&self, state: &ExerciseState) -> PageBlock<'_> {
        match &state.status.design {
            Err(problem) if !state.status.committed => PageBlock::Warning(problem.one_line()),
            _ if state.work.changed_predictions(&self.exercise).is_empty() => PageBlock::Remark(t!("form-committed")),
            _ => PageBlock::Warning(t!("form-restore")),
        }
    }

    /// The task, the rules that it will be held to, and the settings.
    fn design(&self, state: &ExerciseState) -> Vec<PageBlock<'_>> {
        let mut brief = self.render(&self.exercise.experiments.text);
        if !self.exercise.method.is_empty() {
            brief += &format!("\n\n**{}**\n", t!("form-rules"));
        }
        brief.extend(self.exercise.method.values().map(|rule| format!("- {}\n", self.render(&rule.title))));
        let mut blocks = vec![PageBlock::Prose(brief)];
        if settings(&self.exercise).next().is_some() {
            blocks.extend([PageBlock::Input].into_iter().chain(test_warning(state)));
            blocks
                .extend(self.feedback(|answers| answers.of(Stage::Experiments) == self.answers.of(Stage::Experiments)));
        }
        blocks
    }

    fn outputs<'a>(&self, state: &ExerciseState, charts: &'a ExerciseCharts) -> Vec<PageBlock<'a>> {
        match &charts.outputs {
            None => vec![PageBlock::Remark(t!("form-training"))],
            Some(Err(problem)) => vec![PageBlock::Problem(problem)],
            Some(Ok(_)) if state.is_unvaried() => vec![PageBlock::Warning(t!("form-unvaried"))],
            Some(Ok(outputs)) => {
                let redesign = settings(&self.exercise).next().map(|_| PageBlock::Remark(t!("form-redesign")));
                outputs.breaches.iter().map(PageBlock::Feedback).chain(redesign).collect()
            }
        }
    }

    /// What the last marks said of this page, for as long as its answers stay the same.
    fn feedback(&self, is_unchanged: impl Fn(&Answers) -> bool) -> impl Iterator<Item = PageBlock<'_>> {
        let checks =
            self.feedback.iter().filter(move |(_, answers)| is_unchanged(answers)).flat_map(|(marks, _)| &marks.checks);
        checks.filter(|check| self.page().failed(check)).map(PageBlock::Feedback)
    }

    /// A hypothesis counts as it was committed, whatever the file says now.
    fn recalled(&self, path: &str, state: &ExerciseState) -> Option<PageBlock<'_>> {
        let question = self.exercise.question(path)?;
        let is_committed = state.has_commitment() && path.starts_with(Stage::Hypothesis.name());
        let typed = if is_committed { state.status.answers.get(path) } else { self.answers.get(path) };
        let answer = (!typed.is_empty()).then(|| self.in_words(question, typed));
        Some(PageBlock::Recalled { ask: self.render(&question.ask), answer })
    }
}

fn test_warning(state: &ExerciseState) -> Option<PageBlock<'static>> {
    (state.status.test != TestStatus::Sealed).then(|| PageBlock::Warning(t!("form-test-warning")))
}

/// Each setting that is left to the student: its path, the name of its run, and its knob.
pub fn settings(exercise: &Exercise) -> impl Iterator<Item = (String, &str, &Knob)> {
    exercise.fields().into_iter().filter_map(|field| match field.kind {
        AnswerFieldKind::Setting { run, knob } => Some((field.path, run, knob)),
        AnswerFieldKind::Question { .. } => None,
    })
}
