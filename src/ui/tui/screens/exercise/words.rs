//! What each page and panel says.

use ratatui::style::Style;

use super::link::Action;
use super::paper::Paper;
use super::{ExerciseScreen, Panel};
use crate::course::Mode;
use crate::course::exercise::{Form as Kind, Question, Stage};
use crate::experiment::TestStatus;
use crate::grade::typed::Unreadable;
use crate::grade::{Answer, Answers, AttemptStatus, expectation};
use crate::study::exercise::{self, ExercisePage, ExerciseState, report};
use crate::t;
use crate::ui::tui::Context;

impl ExerciseScreen {
    pub(super) fn write_panel(panel: &Panel, paper: &mut Paper, context: &Context) {
        let is_marked = context.course.mode == Mode::Marked;
        match panel {
            Panel::Hints(hints) => paper.prose(&hints.markdown()),
            Panel::Solution(markdown) => paper.prose(markdown),
            Panel::Receipt(lines) => lines.iter().for_each(|line| paper.text(line, Style::new())),
            Panel::Confirm(action) => paper.prose(&match action {
                Action::Solution if is_marked => t!("form-sure-solution-marked"),
                Action::Solution => t!("form-sure-solution"),
                Action::Reset => t!("form-sure-reset"),
                Action::Submit if context.inbox.is_some() => t!("form-sure-hand-in"),
                Action::Submit => t!("form-sure-submit"),
                _ => t!("form-sure-run"),
            }),
        }
    }

    pub(super) fn write_page(&self, paper: &mut Paper, standing: &AttemptStatus) {
        let theme = paper.theme;
        match self.page() {
            ExercisePage::Intro => paper.prose(&self.render(&self.exercise.intro)),
            ExercisePage::Question(..) => {
                if let Some((path, question)) = self.question() {
                    self.write_question(path, question, paper, standing);
                }
            }
            ExercisePage::Commit => {
                let is_changed =
                    self.desk().is_some_and(|desk| !desk.work.changed_predictions(&self.exercise).is_empty());
                match &standing.design {
                    _ if !self.is_locked() => paper.prose(&t!("form-commit")),
                    Err(problem) if !standing.committed => paper.paragraph(&problem.one_line(), theme.warning()),
                    _ if is_changed => paper.paragraph(&t!("form-restore"), theme.warning()),
                    _ => paper.paragraph(&t!("form-committed"), theme.good()),
                }
                self.write_recalled(paper, standing);
            }
            ExercisePage::Design => paper
                .prose(&exercise::brief(&self.exercise, &self.givens()).unwrap_or_else(|problem| problem.one_line())),
            ExercisePage::Outputs => self.write_breaches(paper),
            ExercisePage::OpenTest if standing.test == TestStatus::Sealed => {
                paper.prose(&t!("form-open-test"));
                self.write_recalled(paper, standing);
            }
            ExercisePage::OpenTest => paper.prose(&t!("form-test-is-open")),
            ExercisePage::Marks => match &self.marks {
                Some(marks) => paper.lines(report::marks(marks, paper.width, &theme)),
                None if self.is_busy => paper.text(&t!("form-marking"), theme.muted()),
                None => paper.prose(&t!("form-confirm-reasons")),
            },
        }
    }

    fn write_breaches(&self, paper: &mut Paper) {
        let Some(outputs) = self.outputs() else { return paper.text(&t!("form-training"), paper.theme.muted()) };
        if outputs.is_unvaried {
            return paper.text(&t!("form-unvaried"), paper.theme.accent());
        }
        outputs.breaches.iter().for_each(|check| paper.text(&check.remark(), paper.theme.warning()));
        if exercise::settings(&self.exercise).next().is_some() {
            paper.text(&t!("form-redesign"), paper.theme.muted());
        }
    }

    pub(super) fn write_settings(&self, paper: &mut Paper, standing: &AttemptStatus) {
        self.form.write(paper);
        if standing.test != TestStatus::Sealed {
            paper.paragraph(&t!("form-test-warning"), paper.theme.warning());
        }
        self.write_feedback(paper, |answers| answers.of(Stage::Experiments) == self.answers.of(Stage::Experiments));
    }

    fn write_question(&self, path: &str, question: &Question, paper: &mut Paper, standing: &AttemptStatus) {
        let theme = paper.theme;
        paper.text(&self.render(&question.ask), theme.heading());
        if self.is_locked() {
            paper.paragraph(&self.in_words(question, standing.answers.get(path)), theme.accent());
            paper.paragraph(&t!("form-locked"), theme.muted());
            return;
        }
        if matches!(question.form(), Kind::Number | Kind::Proportion | Kind::Integer | Kind::Range | Kind::Choices) {
            paper.text(&format!("({})", expectation(question)), theme.muted());
        }
        self.form.write(paper);
        if standing.test != TestStatus::Sealed && self.exercise.choices_before_test().any(|choice| choice == path) {
            paper.paragraph(&t!("form-test-warning"), theme.warning());
        }
        self.write_feedback(paper, |answers| answers.get(path) == self.answers.get(path));
        self.write_recalled(paper, standing);
    }

    /// What the last marks said of this page, for as long as its answers stay the same.
    fn write_feedback(&self, paper: &mut Paper, is_unchanged: impl Fn(&Answers) -> bool) {
        let Some((marks, _)) = self.feedback.as_ref().filter(|(_, answers)| is_unchanged(answers)) else { return };
        for check in marks.checks.iter().filter(|check| self.page().failed(check)) {
            paper.paragraph(&check.remark(), report::status_style(check.status, &paper.theme));
            report::missed_entries(check).for_each(|line| paper.text(line, paper.theme.bad()));
        }
    }

    /// What is typed here may be ahead of the file, but a hypothesis counts as it was committed.
    fn write_recalled(&self, paper: &mut Paper, standing: &AttemptStatus) {
        let is_committed = self.desk().is_some_and(ExerciseState::has_commitment);
        let answers =
            self.answers.with(Stage::Hypothesis, if is_committed { &standing.answers } else { &self.answers });
        self.page().recalls(&self.exercise).iter().for_each(|path| self.write_answer(path, &answers, paper));
    }

    /// A question and its answer, read back.
    fn write_answer(&self, path: &str, answers: &Answers, paper: &mut Paper) {
        let Some(question) = self.exercise.question(path) else { return };
        paper.paragraph(&self.render(&question.ask), paper.theme.muted());
        match answers.get(path) {
            "" => paper.text(&format!("→ {}", Unreadable::Blank.message()), paper.theme.warning()),
            typed => paper.text(&format!("→ {}", self.in_words(question, typed)), Style::new()),
        }
    }

    fn in_words(&self, question: &Question, typed: &str) -> String {
        Answer::in_words(question, typed, &self.givens()).unwrap_or_else(|problem| problem.one_line())
    }
}
