//! The words of a step, as lines: text and question above, notes and knobs pinned below.

use ratatui::text::{Line, Span};
use unicode_width::UnicodeWidthStr;

use super::answer::marked;
use super::layout::{PageContent, Words};
use crate::chart::{Chart, Theme, prose, wrap_text};
use crate::course::{Knob, Step, Turn};
use crate::study::lesson::{QuestionState, StepKnobs, StepPage};
use crate::t;
use crate::ui::tui::{screens::parts::KnobPanel, screens::parts::KnobRow, widgets::ChoiceList};

pub(super) struct StepText<'a> {
    pub step: &'a Step,
    pub frame: &'a StepPage,
    pub question: Option<(&'a QuestionState, &'a ChoiceList)>,
    pub step_knobs: &'a StepKnobs,
    pub panel: KnobPanel,
    /// Whether the figures are still those from before a knob was turned.
    pub is_training: bool,
    /// Warnings about what the knobs have done.
    pub notes: &'a [String],
    pub theme: &'a Theme,
}

impl PageContent for StepText<'_> {
    fn charts(&self) -> &[Chart] {
        &self.frame.charts
    }

    fn plays(&self) -> bool {
        self.step.play.is_some()
    }

    /// A `terse` page leaves out a question that has been answered.
    fn words(&self, width: u16, terse: bool) -> Words {
        let (frame, theme) = (self.frame, self.theme);
        let (title, text) =
            (wrap_text(&theme.spell(&frame.title), theme.heading(), width), prose(&frame.text, width, theme));
        let mut blocks = vec![if frame.title.is_empty() { Vec::new() } else { title }];
        let mut within_last = None;
        match self.question {
            Some((question, _)) if question.is_settled() => {
                let mut verdict = question.verdict_blocks(width, theme);
                if let (false, Some(first)) = (terse, verdict.first_mut()) {
                    first.splice(0..0, question.ask_lines(width, theme));
                }
                let is_revealed = self.step.reveal.as_ref().is_some_and(|reveal| reveal.text.is_some());
                verdict.insert(if is_revealed { verdict.len() } else { 0 }, text);
                blocks.extend(verdict);
            }
            Some((question, choices)) => {
                let (lines, wanted) = question.open_lines(choices, width, theme);
                within_last = Some((lines.len(), wanted));
                blocks.extend([text, lines]);
            }
            None => blocks.push(text),
        }
        blocks.extend(frame.goal.as_ref().map(|goal| match goal.reached {
            true => marked("✓", theme.good(), &goal.text, width, theme),
            false => marked("◆", theme.accent(), &goal.text, width, theme),
        }));
        blocks.retain(|block| !block.is_empty());
        let body = blocks.join(&Line::default());
        let wanted =
            within_last.map(|(length, lines)| lines.start + body.len() - length..lines.end + body.len() - length);
        Words { body, wanted, pinned: self.pinned(width) }
    }
}

impl StepText<'_> {
    fn pinned(&self, width: u16) -> Vec<Line<'static>> {
        let theme = self.theme;
        let mut lines = Vec::new();
        if !self.step_knobs.is_empty() && !self.question.is_some_and(|(question, _)| question.awaits_prediction()) {
            let caption = match (self.is_training, self.panel.focused) {
                (true, _) => t!("lesson-training"),
                (_, true) => t!("knobs-caption-focused"),
                _ => t!("knobs-caption"),
            };
            let rule = "─".repeat(usize::from(width).saturating_sub(caption.width() + 3));
            lines.push(Line::from(Span::styled(format!("─ {caption} {rule}"), theme.muted())));
            let row = |(index, (knob, value)): (usize, (&Knob, _))| KnobRow {
                label: knob.label.get().to_owned(),
                value: knob.caption(value),
                turns_down: self.step_knobs.next(index, Turn::Down).is_some(),
                turns_up: self.step_knobs.next(index, Turn::Up).is_some(),
            };
            lines.extend(self.panel.lines(
                &self.step_knobs.knobs().enumerate().map(row).collect::<Vec<_>>(),
                width,
                theme,
            ));
        }
        lines.extend(self.notes.iter().flat_map(|note| wrap_text(note, theme.warning(), width)));
        lines
    }
}
