//! Messages above the footer. They go at the next key, so that no timer wakes an idle screen.

use ratatui::text::{Line, Span};

use crate::base::i18n::printable;
use crate::chart::wrap_text;
use crate::ui::tui::Context;
use crate::{Problem, t};

const MOST_LINES: usize = 4;

#[derive(Default)]
pub(in crate::ui::tui) struct Notices {
    text: Option<String>,
    problems: Vec<Problem>,
}

impl Notices {
    pub fn say(&mut self, text: String) {
        self.text = Some(text);
    }

    pub fn report(&mut self, problem: Problem) {
        if !self.problems.contains(&problem) {
            self.problems.push(problem);
        }
    }

    pub fn dismiss(&mut self) {
        *self = Self::default();
    }

    /// A failure to save stays on screen after any key, and hides the other problems, which it has caused.
    pub fn lines(&self, unsaved: Option<&Problem>, width: u16, context: &Context) -> Vec<Line<'static>> {
        let theme = &context.theme;
        let mut messages = match unsaved {
            Some(problem) => vec![(t!("shell-not-saved", problem = cause_first(problem, context)), theme.bad())],
            None => self.problems.iter().map(|problem| (cause_first(problem, context), theme.warning())).collect(),
        };
        messages.extend(self.text.iter().map(|text| (printable(text).to_string(), theme.accent())));

        let mut lines = Vec::new();
        for (message, style) in messages {
            for mut line in wrap_text(&theme.spell(&message), style, width.saturating_sub(5)) {
                line.spans.insert(0, Span::styled(" ┃ ", style));
                lines.push(line);
            }
        }
        if let Some([last, _, ..]) = lines.get_mut(MOST_LINES - 1..) {
            last.push_span("…");
        }
        lines.truncate(MOST_LINES);
        lines
    }
}

/// A long path must not push the cause and the remedy out of sight.
fn cause_first(problem: &Problem, context: &Context) -> String {
    let line = problem.line.map(|line| format!(":{line}")).unwrap_or_default();
    let place = problem.file.as_ref().map(|file| format!("({}{line})", context.file_name(file)));
    let key = problem.key.as_ref().map(|key| format!("{key}:"));
    let parts = [key, Some(problem.cause.clone()), problem.remedy.clone(), place];
    printable(&parts.into_iter().flatten().collect::<Vec<_>>().join(" ")).to_string()
}
