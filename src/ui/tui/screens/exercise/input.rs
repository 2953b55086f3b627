//! Which command each key gives in an exercise.

use crossterm::event::KeyCode;

use super::{ExerciseScreen, Panel};
use crate::course::exercise::Stage;
use crate::grade::typed::MAX_ANSWER_CHARS;
use crate::study::exercise::{Action, ExerciseCommand, FileStatus};
use crate::t;
use crate::ui::tui::{Context, Event, screens::parts::plain_key};

impl ExerciseScreen {
    pub(super) fn input(&mut self, event: &Event, context: &mut Context) {
        let key = plain_key(event);
        let command = if self.panel.is_some() {
            self.panel_command(event, key)
        } else if self.chart_pane.is_zoomed() {
            if !self.chart_pane.update(event) && key == Some(KeyCode::Enter) {
                self.chart_pane.unzoom();
            }
            None
        } else if self.fill_in(event, context) || self.chart_pane.update(event) || self.scroll.update(event) {
            None
        } else {
            key.and_then(|key| self.page_command(key, context))
        };
        command.into_iter().for_each(|command| self.send(command, context));
    }

    /// Gives the event to the form, and saves whatever it changes.
    fn fill_in(&mut self, event: &Event, context: &mut Context) -> bool {
        let before = self.form.answers();
        let used = self.form.update(event);
        self.follow_cursor |= used;
        if self.form.field().is_some_and(|field| field.take_overflow()) {
            context.notice(t!("form-too-long", limit = MAX_ANSWER_CHARS));
        }
        let changed = self.form.answers().into_iter().filter(|answer| !before.contains(answer));
        for (path, text) in changed.filter(|_| self.flow.state().is_some()).collect::<Vec<_>>() {
            self.flow.type_answer(&path, &text);
            let (unsaved, exercise, session) =
                (self.flow.unsaved.clone(), self.flow.exercise.clone(), context.session());
            context.keep("answers", move |_| unsaved.save(&session.files(&exercise)));
        }
        used
    }

    fn page_command(&mut self, key: KeyCode, context: &mut Context) -> Option<ExerciseCommand> {
        use FileStatus::{Anonymous, Ready, Unreadable};
        let flow = &self.flow;
        let action = match (key, &flow.status) {
            (KeyCode::Esc | KeyCode::Char('m'), _) => return Some(ExerciseCommand::Leave),
            (KeyCode::Enter, Anonymous) => return self.give_id(context),
            (KeyCode::Enter, Ready(_)) => {
                self.form.editing |= self.form.has_fields() && flow.objection().is_some();
                return Some(ExerciseCommand::Continue);
            }
            (KeyCode::Left | KeyCode::Char('h'), Ready(_)) if flow.position > 0 => return Some(ExerciseCommand::Back),
            (KeyCode::Right | KeyCode::Char('l'), Ready(_)) => return Some(ExerciseCommand::Skip),
            (KeyCode::Char('e'), Ready(_) | Unreadable(_)) => {
                self.edit(context);
                return None;
            }
            (KeyCode::Char('r'), Ready(_) | Unreadable(_)) => Action::Reset,
            (KeyCode::Char('i'), Ready(_)) => {
                Action::Hint { stage: flow.page().stage().or(Some(Stage::Conclusion)), another: false }
            }
            (KeyCode::Char('s'), Ready(_)) if flow.exercise.solution.is_some() => Action::Solution,
            (KeyCode::Char('H'), Ready(_)) => Action::Submit,
            _ => return None,
        };
        Some(ExerciseCommand::Request(action))
    }

    fn panel_command(&mut self, event: &Event, key: Option<KeyCode>) -> Option<ExerciseCommand> {
        let scrolled = self.scroll.update(event);
        let command = match (key.filter(|_| !scrolled), self.panel.as_ref()?) {
            (Some(KeyCode::Char('i')), Panel::Hints(hints)) if hints.shown.len() < hints.total => {
                return Some(ExerciseCommand::Request(Action::Hint { stage: Some(hints.stage), another: true }));
            }
            (Some(KeyCode::Enter), Panel::Confirm(action, _)) => ExerciseCommand::Confirm(*action),
            (Some(KeyCode::Esc), Panel::Confirm(action, _)) => ExerciseCommand::Decline(*action),
            (Some(KeyCode::Enter | KeyCode::Esc), _) => ExerciseCommand::Reload,
            _ => return None,
        };
        self.show(None);
        Some(command)
    }

    /// Writes the answer file if there is none, and then opens it in the student's editor.
    fn edit(&self, context: &mut Context) {
        let (exercise, session) = (self.flow.exercise.clone(), context.session());
        let path = session.files(&exercise).path();
        if !path.exists() && !context.hosted {
            context.save("new file", move |_| session.files(&exercise).prepare().map(drop));
        }
        context.edit(path);
    }

    fn give_id(&self, context: &mut Context) -> Option<ExerciseCommand> {
        let typed = self.form.answers().pop().map(|(_, id)| id.trim().to_owned());
        context.student = Some(typed.filter(|id| !id.is_empty())?);
        let session = context.session();
        context.save("student", move |_| session.save_student());
        Some(ExerciseCommand::Reload)
    }
}
