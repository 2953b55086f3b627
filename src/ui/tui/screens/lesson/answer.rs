//! A question as the student works on it.

use std::ops::Range;

use crossterm::event::KeyCode;
use ratatui::style::Style;
use ratatui::text::{Line, Span};

use crate::chart::{Theme, prose, wrap_text};
use crate::study::lesson::{Judgement, ResolvedQuestion};
use crate::study::store::StepRecord;
use crate::t;
use crate::ui::tui::screens::parts::plain_key;
use crate::ui::tui::widgets::ChoiceList;
use crate::ui::tui::{Event, Hint};

const LONGEST_NUMBER: usize = 20;

pub(super) struct Answering {
    pub asked: ResolvedQuestion,
    choices: ChoiceList,
    pub typed: String,
    /// The last reply that was confirmed.
    pub reply: Option<String>,
    pub skipped: bool,
}

/// What an event did to the question.
pub(super) enum Change {
    Moved,
    Typed,
    /// A reply was confirmed, or the question was skipped.
    Answered,
}

impl Answering {
    pub fn new(asked: ResolvedQuestion) -> Self {
        let labels = asked.choices.iter().map(|choice| choice.text.clone());
        let choices = if asked.several { ChoiceList::several(labels) } else { ChoiceList::one(labels) };
        Self { asked, choices, typed: String::new(), reply: None, skipped: false }
    }

    pub fn replied(asked: ResolvedQuestion, reply: String) -> Self {
        Self { reply: Some(reply), ..Self::new(asked) }
    }

    /// As the student left it. If the question has changed under a stored reply, its solution stands in.
    pub fn resumed(asked: ResolvedQuestion, record: &StepRecord) -> Self {
        if record.solved {
            let stored = Self::replied(asked.clone(), record.draft.clone());
            return if stored.is_settled() { stored } else { Self::replied(asked.clone(), asked.solution()) };
        }
        let mut answering = Self::new(asked);
        answering.type_text(&record.draft);
        answering
    }

    /// The same question in another language.
    pub fn retell(&mut self, asked: ResolvedQuestion) {
        self.choices.relabel(asked.choices.iter().map(|choice| choice.text.clone()));
        self.asked = asked;
    }

    pub fn is_settled(&self) -> bool {
        self.skipped || matches!(self.judgement(), Some(Ok(judgement)) if self.asked.is_settled_by(&judgement))
    }

    pub fn judgement(&self) -> Option<Result<Judgement, String>> {
        self.reply.as_deref().map(|reply| self.asked.judge(reply))
    }

    pub fn update(&mut self, event: &Event) -> Option<Change> {
        if self.is_settled() {
            return None;
        }
        if !self.wants_number() && self.choices.update(event) {
            return Some(Change::Moved);
        }
        match (event, plain_key(event)) {
            (_, Some(KeyCode::Enter)) => self.confirm(),
            (_, Some(KeyCode::Char('s'))) => (self.reply, self.skipped) = (None, true),
            _ if !self.wants_number() => return None,
            (Event::Paste(text), _) => return self.type_text(text),
            (_, Some(KeyCode::Char(character))) => return self.type_text(&character.to_string()),
            (_, Some(KeyCode::Backspace)) => return self.typed.pop().map(|_| Change::Typed),
            _ => return None,
        }
        Some(Change::Answered)
    }

    pub fn keys(&self) -> Vec<Hint> {
        if self.is_settled() {
            return Vec::new();
        }
        let choose = (!self.wants_number())
            .then(|| Hint::new("↑↓", t!("key-choose")).explained(t!("question-choose-explained")));
        let tick = self.asked.several.then(|| Hint::new("Space", t!("question-tick")));
        let skip = Hint::new("s", t!("question-skip")).explained(t!("question-skip-explained"));
        [tick.or(choose), Some(Hint::new("Enter", t!("question-answer"))), Some(skip)].into_iter().flatten().collect()
    }

    /// The open question, and which of its lines the student needs to see.
    pub fn open_lines(&self, width: u16, theme: &Theme) -> (Vec<Line<'static>>, Range<usize>) {
        let mut lines = self.ask_lines(width, theme);
        let mut wanted = if self.wants_number() {
            let field = Span::styled(format!(" {:<8}", format!("{}_", self.typed)), theme.selected());
            lines.push(Line::from(vec![Span::styled("› ", theme.accent()), field]));
            lines.len() - 1..lines.len()
        } else {
            let (first, cursor) = (lines.len(), self.choices.cursor_lines(width, theme));
            lines.extend(self.choices.lines(width, theme));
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

    pub fn ask_lines(&self, width: u16, theme: &Theme) -> Vec<Line<'static>> {
        let label = if self.asked.predict { t!("question-predict") } else { t!("question-label") };
        let mut lines = prose(&format!("**{label}** {}", self.asked.ask), width, theme);
        lines
            .iter_mut()
            .flat_map(|line| &mut line.spans)
            .for_each(|span| span.style = theme.accent().patch(span.style));
        lines
    }

    /// What the student said, what was right, and why: one block each.
    pub fn verdict_blocks(&self, width: u16, theme: &Theme) -> Vec<Vec<Line<'static>>> {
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

    /// Only what can be part of a number is typed, so that every letter stays a command.
    fn type_text(&mut self, text: &str) -> Option<Change> {
        let before = self.typed.len();
        let usable = text.chars().filter(|c| c.is_ascii_digit() || ".,-−+eE/%".contains(*c));
        self.typed.extend(usable.take(LONGEST_NUMBER.saturating_sub(before)));
        (self.typed.len() > before).then_some(Change::Typed)
    }

    fn confirm(&mut self) {
        let chosen = self.choices.chosen();
        self.reply =
            Some(if self.wants_number() { self.typed.clone() } else { ResolvedQuestion::picking(chosen.clone()) });
        if let Some(wrong) =
            chosen.into_iter().find(|&index| self.asked.choices.get(index).is_some_and(|choice| !choice.right))
        {
            self.choices.mark_wrong(wrong);
        }
    }
}

/// Markdown with a coloured mark hanging at its left.
pub(super) fn marked(
    mark: &'static str,
    style: Style,
    markdown: &str,
    width: u16,
    theme: &Theme,
) -> Vec<Line<'static>> {
    let mut lines = prose(markdown, width.saturating_sub(2), theme);
    for (index, line) in lines.iter_mut().enumerate() {
        line.spans.splice(0..0, [Span::styled(if index == 0 { mark } else { " " }, style), Span::raw(" ")]);
    }
    lines
}
