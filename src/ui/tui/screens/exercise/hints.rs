//! The keys that the footer and the help list.

use super::{ExerciseScreen, Panel};
use crate::course::AnswerKind;
use crate::study::exercise::{ExercisePage, FileStatus};
use crate::t;
use crate::ui::tui::{Context, KeyHint};

impl ExerciseScreen {
    pub(super) fn key_hints(&self, context: &Context) -> Vec<KeyHint> {
        let scroll = self.scroll.overflows().then(|| KeyHint::new("PgUp PgDn", t!("shell-scroll")));
        let edit =
            (!context.hosted).then(|| KeyHint::new("e", t!("form-key-edit")).explained(t!("form-key-edit-explained")));
        let reset = KeyHint::new("r", t!("form-key-reset")).explained(t!("form-key-reset-explained"));
        let back = KeyHint::new("Esc", t!("form-key-back"));
        let hints = match (&self.panel, &self.flow.status) {
            (Some(Panel::Confirm(..)), _) => {
                vec![
                    Some(KeyHint::new("Enter", t!("form-key-go-ahead"))),
                    Some(KeyHint::new("Esc", t!("form-key-cancel"))),
                ]
            }
            (Some(Panel::Hints(hints)), _) if hints.shown.len() < hints.total => {
                vec![Some(back), Some(KeyHint::new("i", t!("form-key-another-hint"))), scroll]
            }
            (Some(_), _) | (None, FileStatus::Loading) => vec![Some(back), scroll],
            _ if self.chart_pane.is_zoomed() => return self.chart_pane.keys(),
            (None, FileStatus::Anonymous) => vec![Some(KeyHint::new("Enter", t!("form-key-next"))), Some(back)],
            (None, FileStatus::Unreadable(_)) => vec![edit, Some(reset), Some(back), scroll],
            (None, FileStatus::Ready(_)) => {
                let mut hints = self.form_hints();
                hints.push(scroll);
                if !self.form.is_typing() {
                    hints.extend(self.command_hints(edit, reset));
                }
                hints
            }
        };
        hints.into_iter().flatten().collect()
    }

    fn form_hints(&self) -> Vec<Option<KeyHint>> {
        let (form, rows) = (&self.form, self.form.rows());
        let several = form.has_choices()
            && self.flow.open_question().is_some_and(|(_, question)| question.kind() == AnswerKind::Choices);
        let stop_typing = KeyHint::new("Esc", t!("form-key-stop-typing"));
        vec![
            (form.has_choices() || rows.is_some_and(|rows| rows.has_several()))
                .then(|| KeyHint::new("↑↓", t!("form-key-move"))),
            several.then(|| KeyHint::new("Space", t!("form-key-tick"))),
            rows.filter(|rows| rows.turns()).map(|_| KeyHint::new("←→", t!("form-key-turn"))),
            Some(KeyHint::new("Enter", self.enter_label())),
            (form.has_fields() && !form.editing).then(|| KeyHint::new("Tab", t!("form-key-type"))),
            form.editing.then(|| if form.is_typing() { stop_typing } else { stop_typing.help_only() }),
        ]
    }

    fn enter_label(&self) -> String {
        let is_final = self.flow.final_question().is_some();
        match (self.flow.page(), &self.flow.marks) {
            _ if self.form.rows().is_some_and(|rows| !rows.is_on_last()) => t!("form-key-next-field"),
            (ExercisePage::Commit, _) if is_final => t!("form-key-commit"),
            (ExercisePage::Design, _) if !self.flow.exercise.experiments.runs.is_empty() => t!("form-key-run"),
            (ExercisePage::Outputs, _) if self.flow.state().is_some_and(|state| state.is_unvaried()) => {
                t!("form-key-redesign")
            }
            (ExercisePage::OpenTest, _) if is_final => t!("form-key-open"),
            (ExercisePage::Marks, None) => t!("form-key-check"),
            (ExercisePage::Marks, Some(marks)) if marks.is_complete() => t!("form-key-finish"),
            (ExercisePage::Marks, Some(_)) => t!("form-key-mend"),
            _ if self.flow.open_question().is_some_and(|(_, question)| question.kind() == AnswerKind::Choices) => {
                t!("form-key-next")
            }
            _ if self.form.has_choices() => t!("form-key-choose"),
            _ => t!("form-key-next"),
        }
    }

    /// On the last page the footer has room for what comes after the marks.
    fn command_hints(&self, edit: Option<KeyHint>, reset: KeyHint) -> Vec<Option<KeyHint>> {
        let is_last = *self.flow.page() == ExercisePage::Marks;
        let at_the_end = |hint: KeyHint| if is_last { hint } else { hint.help_only() };
        let has_hints = self.flow.page().stage().is_some_and(|stage| !self.flow.exercise.hints(stage).is_empty());
        let solution = KeyHint::new("s", t!("form-key-solution"));
        let mut hints =
            vec![(!self.form.editing || self.form.is_blank()).then(|| KeyHint::new("←→", t!("form-key-page")))];
        hints.push(has_hints.then(|| KeyHint::new("i", t!("form-key-hint")).explained(t!("form-key-hint-explained"))));
        hints.extend(self.chart_pane.keys().into_iter().map(Some));
        hints.extend([
            Some(at_the_end(KeyHint::new("H", t!("form-key-submit")).explained(t!("form-key-submit-explained")))),
            Some(at_the_end(reset)),
            self.flow.exercise.solution.is_some().then(|| at_the_end(solution)),
            edit.filter(|_| !self.form.editing).map(KeyHint::help_only),
            Some(KeyHint::new("m", t!("form-key-map"))),
        ]);
        hints
    }
}
