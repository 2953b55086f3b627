//! What the screen does when a job comes back.

use super::link::{CHARTS, Outcome, PREVIEW, Reply};
use super::{ExerciseScreen, Panel, State};
use crate::base::i18n::{Language, language};
use crate::chart::Chart;
use crate::experiment::TestStatus;
use crate::grade::{Answers, AttemptStatus};
use crate::study::exercise::{ExerciseFlow, ExerciseState, Outputs, report};
use crate::ui::tui::{Context, Done};
use crate::{Problem, Result, t};

/// Everything that the charts depend on.
#[derive(PartialEq)]
pub(super) struct ChartSource {
    variant: u32,
    settings_run: Option<Answers>,
    test: TestStatus,
    language: Language,
}

impl ChartSource {
    fn of(standing: &AttemptStatus) -> Self {
        let design = standing.design.as_ref().ok().filter(|_| standing.has_run);
        let settings_run = design.map(|design| design.settings.clone());
        Self { variant: standing.variant, settings_run, test: standing.test, language: language() }
    }
}

impl ExerciseScreen {
    /// An action reads the files when it ends, so during one there is no need.
    pub(super) fn read_again(&mut self, context: &mut Context) {
        if !self.is_busy {
            self.link.read(context);
        }
    }

    pub(super) fn receive(&mut self, mut done: Done, context: &mut Context) {
        if done.slot == CHARTS {
            self.shown.outputs = done.take::<Result<Outputs>>();
        }
        if done.slot == PREVIEW {
            match done.take::<Result<Vec<Chart>>>() {
                Some(Ok(charts)) => self.shown.preview = charts,
                Some(Err(problem)) => context.notice(problem.one_line()),
                None => {}
            }
        }
        let Some(reply) = done.take::<Reply>() else { return };
        self.is_busy = false;
        let in_step = self.link.is_in_step(&reply);
        let Reply { desk, needs_student, outcome, .. } = reply;
        if matches!(self.state, State::Loading) && context.store.folder().is_dir() {
            context.watch(context.store.folder().to_owned());
        }
        match desk {
            Ok(_) if needs_student && matches!(self.state, State::Anonymous) => {}
            Ok(_) if needs_student => self.enter(State::Anonymous),
            Ok(desk) => self.follow(desk, in_step, context),
            Err(problem) => self.enter(State::Broken(problem)),
        }
        match outcome {
            Some(Ok(outcome)) => self.show(outcome, context),
            Some(Err(problem)) => self.refuse(problem, context),
            None => self.check_if_due(context),
        }
    }

    fn enter(&mut self, state: State) {
        self.state = state;
        self.refill();
    }

    /// Takes in the files, which an editor or a shell may have changed.
    fn follow(&mut self, desk: ExerciseState, in_step: bool, context: &mut Context) {
        let before = self.desk().map(|before| (before.work.journal.entries.len(), before.standing.variant));
        let journal_moved = before != Some((desk.work.journal.entries.len(), desk.standing.variant));
        let answers_moved = in_step && self.answers != desk.work.answers;
        let was_locked = self.is_locked();
        if answers_moved {
            self.answers = desk.work.answers.clone();
        }
        if journal_moved || answers_moved {
            self.marks = None;
        }
        self.redraw_charts(&desk, context);
        let (pending, furthest) = (self.pages.pending(&self.exercise, &desk), self.pages.furthest(&desk.standing));
        let (notices, other_variant) =
            (desk.notices.join(" "), before.is_some_and(|(_, variant)| variant != desk.standing.variant));
        self.state = State::Ready(Box::new(desk));

        if before.is_none() {
            let first = self.first.take().map_or(pending, |first| first.min(furthest));
            self.go_to(first, true, context);
            if !notices.is_empty() {
                context.notice(notices);
            }
        } else if furthest < self.position {
            self.go_to(furthest, false, context);
        } else if answers_moved || other_variant || was_locked != self.is_locked() {
            self.refill();
        }
    }

    fn redraw_charts(&mut self, desk: &ExerciseState, context: &mut Context) {
        let source = ChartSource::of(&desk.standing);
        if self.shown.source.as_ref() == Some(&source) {
            return;
        }
        self.shown.givens = ExerciseFlow::draw(&self.exercise.show, &self.exercise.scope(source.variant));
        self.shown.outputs = None;
        if self.exercise.preview.is_some() {
            self.link.draw_preview(source.variant, context);
        }
        match source.settings_run {
            Some(_) => self.link.draw_charts(desk, context),
            None => context.cancel(CHARTS),
        }
        self.shown.source = Some(source);
    }

    fn show(&mut self, outcome: Outcome, context: &mut Context) {
        match outcome {
            Outcome::Stepped(notices) => {
                self.go_to(self.position + 1, true, context);
                if !notices.is_empty() {
                    context.notice(notices.join(" "));
                }
            }
            Outcome::Marked(marks) => {
                if marks.attempts > 0 {
                    context.record(|progress| ExerciseFlow::note_score(progress, &marks));
                }
                self.feedback = Some((marks.clone(), self.answers.clone()));
                self.marks = Some(marks);
            }
            Outcome::Hinted(hints) => self.open(Panel::Hints(hints)),
            Outcome::Solved(solution) => self.open(Panel::Solution(solution)),
            Outcome::Submitted(lines) => self.open(Panel::Receipt(lines)),
            Outcome::Restarted(copy) => {
                self.feedback = None;
                self.go_to(0, true, context);
                let variant = self.standing().map_or(1, |standing| standing.variant);
                let kept =
                    copy.map(|copy| t!("workshop-kept-copy", copy = context.file_name(copy))).unwrap_or_default();
                context.notice(format!("{} {kept}", t!("workshop-did-reset", variant = variant)));
            }
        }
    }

    /// A refusal about one answer leads to that answer, where the file's name and line would only distract.
    fn refuse(&mut self, problem: Problem, context: &mut Context) {
        let Some(key) = problem.key.clone().filter(|_| self.desk().is_some()) else { return context.report(problem) };
        match self.pages.asking(&key) {
            Some(position) => self.go_to(position, true, context),
            None if self.form.point_at(&key) => {}
            None => return context.report(problem),
        }
        context.notice(report::refusal(&problem));
    }

    pub(super) fn open(&mut self, panel: Panel) {
        self.panel = Some(panel);
        self.scroll = Default::default();
    }
}
