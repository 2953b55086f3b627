//! What each key does.

use crossterm::event::KeyCode;

use super::link::Action;
use super::{ExerciseScreen, Panel, State};
use crate::course::exercise::{Form as Kind, NOTES, Stage};
use crate::experiment::TestStatus;
use crate::grade::Answer;
use crate::grade::typed::Unreadable;
use crate::study::exercise::ExercisePage;
use crate::study::store::Settings;
use crate::t;
use crate::ui::tui::screens::parts::plain_key;
use crate::ui::tui::{Context, Event};

impl ExerciseScreen {
    pub(super) fn input(&mut self, event: &Event, context: &mut Context) {
        let code = plain_key(event);
        if self.panel.is_some() {
            return self.panel_input(event, code, context);
        }
        if self.chart_pane.is_zoomed() {
            if !self.chart_pane.update(event) && code == Some(KeyCode::Enter) {
                self.chart_pane.unzoom();
            }
            return;
        }
        if self.fill_in(event, context) || self.chart_pane.update(event) || self.scroll.update(event) {
            return;
        }
        match (code, &self.state) {
            (Some(KeyCode::Esc | KeyCode::Char('m')), _) => self.leave(context),
            (Some(KeyCode::Enter), State::Anonymous) => self.give_id(context),
            (Some(KeyCode::Char('e')), State::Ready(_) | State::Broken(_)) => self.edit(context),
            (Some(KeyCode::Char('r')), State::Ready(_) | State::Broken(_)) => self.open(Panel::Confirm(Action::Reset)),
            (Some(code), State::Ready(_)) => self.command(code, context),
            _ => {}
        }
    }

    /// Gives the event to the form, and saves whatever it changes.
    fn fill_in(&mut self, event: &Event, context: &mut Context) -> bool {
        let before = self.form.answers();
        let used = self.form.update(event);
        self.follow_cursor |= used;
        if self.desk().is_some() {
            for (path, typed) in self.form.answers().into_iter().filter(|answer| !before.contains(answer)) {
                self.set(path, typed, context);
            }
        }
        used
    }

    fn set(&mut self, path: String, typed: String, context: &mut Context) {
        self.answers.set(&path, &typed);
        self.marks = None;
        self.link.save(path, typed, context);
    }

    fn command(&mut self, code: KeyCode, context: &mut Context) {
        match code {
            KeyCode::Enter => self.confirm(context),
            KeyCode::Left | KeyCode::Char('h') if self.position > 0 => self.go_to(self.position - 1, false, context),
            KeyCode::Right | KeyCode::Char('l') if *self.page() != ExercisePage::Marks => {
                match self.standing().and_then(|standing| self.page().barrier(standing)) {
                    Some(barrier) => context.notice(barrier),
                    None => self.go_to(self.position + 1, false, context),
                }
            }
            KeyCode::Char('i') => {
                self.act(
                    Action::Hint { stage: self.page().stage().unwrap_or(Stage::Conclusion), another: false },
                    context,
                );
            }
            KeyCode::Char('s') if self.exercise.solution.is_some() => self.open(Panel::Confirm(Action::Solution)),
            KeyCode::Char('H') => self.open(Panel::Confirm(Action::Submit)),
            _ => {}
        }
    }

    /// Enter: does what the page is for, and moves on.
    fn confirm(&mut self, context: &mut Context) {
        let Some(standing) = self.standing() else { return };
        let (test, furthest) = (standing.test, self.pages.furthest(standing));
        match self.page() {
            ExercisePage::Commit if self.is_locked() => {
                self.restore_hypothesis(context);
                self.command(KeyCode::Right, context);
            }
            ExercisePage::Commit => self.act(Action::Commit, context),
            ExercisePage::Design if test != TestStatus::Sealed && self.has_left_the_tested_design() => {
                self.open(Panel::Confirm(Action::Run))
            }
            ExercisePage::Design => self.act(Action::Run, context),
            ExercisePage::Outputs if self.is_unvaried() => self.go_to(self.position.saturating_sub(1), true, context),
            ExercisePage::OpenTest => self.act(Action::OpenTest, context),
            ExercisePage::Marks => self.leave_marks(context),
            _ => match self.objection() {
                Some(objection) => {
                    self.form.editing = self.form.has_fields();
                    context.notice(objection);
                }
                None if self.mending => self.go_to(furthest, true, context),
                None => self.go_to(self.position + 1, true, context),
            },
        }
    }

    pub(super) fn is_unvaried(&self) -> bool {
        self.outputs().is_some_and(|outputs| outputs.is_unvaried)
    }

    /// Why the answer on this page cannot be left as it is.
    fn objection(&self) -> Option<String> {
        let (path, question) = self.question().filter(|_| !self.is_locked())?;
        match Answer::read(question, self.answers.get(path)).err()? {
            Unreadable::Blank if path == Stage::Conclusion.path(NOTES) => None,
            Unreadable::Blank if question.form() == Kind::Choices => Some(t!("form-tick-first")),
            Unreadable::Blank => Some(t!("form-answer-first")),
            Unreadable::WrongLength { .. } => Some(t!("form-fill-every-entry")),
            cause => Some(cause.message()),
        }
    }

    /// The desk may not have caught up with the keys yet, so this goes by what is typed.
    fn has_left_the_tested_design(&self) -> bool {
        self.desk().is_some_and(|desk| {
            desk.standing.test == TestStatus::Spent
                || desk.work.answers.of(Stage::Experiments) != self.answers.of(Stage::Experiments)
        })
    }

    /// Puts back a hypothesis that was changed in the file after it was committed.
    fn restore_hypothesis(&mut self, context: &mut Context) {
        let changed = self.desk().map(|desk| desk.work.changed_predictions(&self.exercise)).unwrap_or_default();
        for (path, committed) in changed {
            self.set(path, committed, context);
        }
    }

    fn leave_marks(&mut self, context: &mut Context) {
        let Some(marks) = &self.marks else { return self.act(Action::Check, context) };
        match self.pages.mending(marks) {
            Some(position) => {
                self.go_to(position, true, context);
                self.mending = true;
            }
            None => self.leave(context),
        }
    }

    fn panel_input(&mut self, event: &Event, code: Option<KeyCode>, context: &mut Context) {
        if self.scroll.update(event) {
            return;
        }
        match (code, &self.panel) {
            (Some(KeyCode::Char('i')), Some(Panel::Hints(hints))) if hints.shown.len() < hints.total => {
                self.act(Action::Hint { stage: hints.stage, another: true }, context);
            }
            (Some(KeyCode::Enter), Some(Panel::Confirm(action))) => {
                self.act(*action, context);
                self.close_panel();
            }
            (Some(KeyCode::Enter | KeyCode::Esc), _) => {
                self.close_panel();
                self.check_if_due(context);
            }
            _ => {}
        }
    }

    fn close_panel(&mut self) {
        (self.panel, self.scroll) = (None, Default::default());
    }

    fn edit(&mut self, context: &mut Context) {
        if context.hosted { context.notice(t!("shell-no-editor")) } else { self.link.edit(context) }
    }

    fn give_id(&mut self, context: &mut Context) {
        let typed = self.form.answers().pop().map(|(_, id)| id.trim().to_owned());
        let Some(id) = typed.filter(|id| !id.is_empty()) else { return };
        context.student = Some(id.clone());
        context.save("student", move |store| {
            Settings::update(store.home(), |settings| settings.student = Some(id))?.map_or(Ok(()), Err)
        });
        self.is_busy = true;
        self.link.read(context);
    }
}
