//! A lesson's question on the screen: its keys and its lines.

use std::ops::Range;

use crossterm::event::KeyCode;
use ratatui::style::Style;
use ratatui::text::{Line, Span};

use crate::chart::{Theme, prose, wrap_text};
use crate::grade::ResolvedQuestion;
use crate::study::lesson::{LessonCommand, QuestionState};
use crate::t;
use crate::ui::tui::{Event, KeyHint, screens::parts::plain_key, widgets::ChoiceList};

const LONGEST_NUMBER: usize = 20;

pub fn choice_list(asked: &ResolvedQuestion) -> ChoiceList {
    let labels = asked.choices.iter().map(|choice| choice.text.clone());
    if asked.several { ChoiceList::several(labels) } else { ChoiceList::one(labels) }
}

/// A draft after an event that changes it. Only a number's characters are typed, so letters stay commands.
pub fn edited_number(before: &str, event: &Event) -> Option<String> {
    let is_numeric = |character: &char| character.is_ascii_digit() || ".,-−+eE/%".contains(*character);
    let mut draft = before.to_owned();
    match (event, plain_key(event)) {
        (Event::Paste(text), _) => draft.extend(text.chars().filter(is_numeric)),
        (_, Some(KeyCode::Backspace)) => drop(draft.pop()),
        (_, key) => draft.extend(key?.as_char().filter(is_numeric)),
    }
    Some(draft.chars().take(LONGEST_NUMBER).collect()).filter(|draft| draft != before)
}

/// The command that an event gives to an open question.
pub(super) fn command(question: &QuestionState, choices: &mut ChoiceList, event: &Event) -> Option<LessonCommand> {
    let offered = &question.asked.choices;
    match plain_key(event) {
        Some(KeyCode::Char('s')) => Some(LessonCommand::Reply(None)),
        Some(KeyCode::Enter) if offered.is_empty() => Some(LessonCommand::Reply(Some(question.draft.clone()))),
        Some(KeyCode::Enter) => {
            let wrong =
                choices.chosen().into_iter().find(|&index| offered.get(index).is_some_and(|choice| !choice.right));
            let reply = ResolvedQuestion::picking(choices.chosen());
            wrong.into_iter().for_each(|index| choices.mark_wrong(index));
            Some(LessonCommand::Reply(Some(reply)))
        }
        _ => edited_number(&question.draft, event).filter(|_| offered.is_empty()).map(LessonCommand::Draft),
    }
}

impl QuestionState {
    pub(super) fn keys(&self) -> Vec<KeyHint> {
        let choose = (!self.wants_number())
            .then(|| KeyHint::new("↑↓", t!("key-choose")).explained(t!("question-choose-explained")));
        let tick = self.asked.several.then(|| KeyHint::new("Space", t!("question-tick")));
        let skip = KeyHint::new("s", t!("question-skip")).explained(t!("question-skip-explained"));
        [tick.or(choose), Some(KeyHint::new("Enter", t!("question-answer"))), Some(skip)]
            .into_iter()
            .flatten()
            .collect()
    }

    /// The open question, and which of its lines the student needs to see.
    pub(super) fn open_lines(
        &self,
        choices: &ChoiceList,
        width: u16,
        theme: &Theme,
    ) -> (Vec<Line<'static>>, Range<usize>) {
        let mut lines = self.ask_lines(width, theme);
        let mut wanted = if self.wants_number() {
            let field = Span::styled(format!(" {:<8}", format!("{}_", self.draft)), theme.selected());
            lines.push(Line::from(vec![Span::styled("› ", theme.accent()), field]));
            lines.len() - 1..lines.len()
        } else {
            let (first, cursor) = (lines.len(), choices.cursor_lines(width, theme));
            lines.extend(choices.lines(width, theme));
            first + cursor.start..first + cursor.end
        };
        let said = match self.judgement() {
            Some(Ok(wrong)) => {
                marked("✗", theme.bad(), &wrong.feedback.unwrap_or_else(|| t!("question-try-again")), width, theme)
            }
            Some(Err(unreadable)) => wrap_text(&unreadable, theme.warning(), width),
            None if self.wants_number() || self.asked.several => {
                wrap_text(&self.asked.instruction(), theme.muted(), width)
            }
            None => Vec::new(),
        };
        if self.reply.is_some() {
            lines.push(Line::default());
            wanted.end = lines.len() + said.len();
        }
        lines.extend(said);
        (lines, wanted)
    }

    pub(super) fn ask_lines(&self, width: u16, theme: &Theme) -> Vec<Line<'static>> {
        accented(prose(&self.asked.labelled(), width, theme), theme)
    }

    /// What the student said, what was right, and why: one block each.
    pub(super) fn verdict_blocks(&self, width: u16, theme: &Theme) -> Vec<Vec<Line<'static>>> {
        let given = self.judgement().and_then(Result::ok);
        let mut verdict = Vec::new();
        if let Some(wrong) = given.as_ref().filter(|given| !given.right) {
            verdict.extend(wrong.reply.iter().flat_map(|reply| marked("✗", theme.bad(), reply, width, theme)));
        }
        let solution = || self.asked.judge(&self.asked.solution()).ok();
        if let Some(right) = given.clone().filter(|given| given.right).or_else(solution) {
            verdict.extend(right.reply.iter().flat_map(|reply| marked("✓", theme.good(), reply, width, theme)));
        }
        let feedback = given.or_else(solution).and_then(|judgement| judgement.feedback);
        let reasons = [feedback.as_ref(), self.asked.explain.as_ref()].into_iter().flatten();
        std::iter::once(verdict).chain(reasons.map(|reason| prose(reason, width, theme))).collect()
    }

    fn wants_number(&self) -> bool {
        self.asked.choices.is_empty()
    }
}

/// Lines in the colour of a question.
pub fn accented(mut lines: Vec<Line<'static>>, theme: &Theme) -> Vec<Line<'static>> {
    lines.iter_mut().flat_map(|line| &mut line.spans).for_each(|span| span.style = theme.accent().patch(span.style));
    lines
}

/// Markdown with a coloured mark hanging at its left.
pub fn marked(mark: &'static str, style: Style, markdown: &str, width: u16, theme: &Theme) -> Vec<Line<'static>> {
    let mut lines = prose(markdown, width.saturating_sub(2), theme);
    for (index, line) in lines.iter_mut().enumerate() {
        line.spans.splice(0..0, [Span::styled(if index == 0 { mark } else { " " }, style), Span::raw(" ")]);
    }
    lines
}
