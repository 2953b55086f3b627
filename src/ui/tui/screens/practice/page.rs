//! The words of a problem, as lines: its text, the parts so far, and then the open part or the solution.

use std::ops::Range;

use jiff::Timestamp;
use ratatui::text::{Line, Span};

use crate::chart::{Chart, Theme, prose, wrap_text};
use crate::study::practice::{MarkedPart, Mastery, OpenPart, PracticeFlow, PracticePage};
use crate::t;
use crate::ui::tui::screens::lesson::{PageContent, Words, accented, marked};
use crate::ui::tui::widgets::ChoiceList;

pub(super) struct ProblemText<'a> {
    pub flow: &'a PracticeFlow,
    pub page: &'a PracticePage,
    pub choices: Option<&'a ChoiceList>,
    pub mastery: Mastery,
    pub theme: &'a Theme,
}

impl PageContent for ProblemText<'_> {
    /// What was said of a part stays only until the next is marked, to leave room for the problem's numbers.
    fn words(&self, width: u16, _terse: bool) -> Words {
        let (page, theme) = (self.page, self.theme);
        let mut body = prose(&page.text, width, theme);
        let mut append = |lines: Vec<Line<'static>>| {
            body.extend((!body.is_empty() && !lines.is_empty()).then(Line::default));
            body.extend(lines);
            body.len()
        };
        let marks: Vec<_> = page.marked.iter().map(|part| self.given(part, width)).collect();
        let last_mark = append(marks.concat()) - marks.last().map_or(0, Vec::len);
        let remark = page.marked.last().map(|last| last.remark(page.open.is_none())).unwrap_or_default();
        append(prose(&remark, width, theme));
        let wanted = match &page.open {
            Some(open) => {
                let (lines, cursor) = self.open_lines(open, width);
                let length = lines.len();
                let (end, is_untouched) = (append(lines), self.is_untouched());
                if is_untouched { last_mark..end } else { end - length + cursor.start..end - length + cursor.end }
            }
            None => {
                let outcome = if page.is_right() { t!("practice-solved") } else { t!("practice-missed") };
                let (outcome, style) = (
                    format!("{outcome} {}", self.mastery.in_words(Timestamp::now())),
                    if page.is_right() { theme.good() } else { theme.warning() },
                );
                append(wrap_text(&outcome, style, width));
                last_mark..append(prose(&page.solution(), width, theme))
            }
        };
        Words { body, wanted: Some(wanted), pinned: Vec::new() }
    }

    fn charts(&self) -> &[Chart] {
        &self.page.charts
    }
}

impl ProblemText<'_> {
    fn is_untouched(&self) -> bool {
        let is_chosen = self.choices.is_some_and(|choices| choices.cursor() > 0 || !choices.chosen().is_empty());
        !is_chosen && self.flow.refusal.is_none() && self.flow.drafts.iter().all(String::is_empty)
    }

    fn given(&self, part: &MarkedPart, width: u16) -> Vec<Line<'static>> {
        let theme = self.theme;
        let line = |(text, is_right): (String, bool)| match is_right {
            true => marked("✓", theme.good(), &text, width, theme),
            false => marked("✗", theme.bad(), &text, width, theme),
        };
        match part.mark {
            Some(_) => part.given().into_iter().flat_map(line).collect(),
            None => marked("→", theme.muted(), &part.worked.answer(), width, theme),
        }
    }

    /// The open part, and which of its lines the student needs to see.
    fn open_lines(&self, open: &OpenPart, width: u16) -> (Vec<Line<'static>>, Range<usize>) {
        let (flow, theme) = (self.flow, self.theme);
        let mut lines = accented(prose(&open.ask, width, theme), theme);
        let mut cursor = if let Some(choices) = self.choices {
            let (first, cursor) = (lines.len(), choices.cursor_lines(width, theme));
            lines.extend(choices.lines(width, theme));
            first + cursor.start..first + cursor.end
        } else {
            let steps = open.asked.choices.iter().zip(1..).map(|(step, number)| format!("{number}. {}\n", step.text));
            lines.extend(prose(&steps.collect::<String>(), width, theme));
            let first = lines.len();
            lines.extend(flow.drafts.iter().enumerate().map(|(blank, draft)| self.field(blank, draft, open)));
            first + flow.blank..lines.len()
        };
        match &flow.refusal {
            Some(refusal) => lines.extend(wrap_text(refusal, theme.warning(), width)),
            None if self.choices.is_some() && !open.asked.several => {}
            None => lines.extend(wrap_text(&open.asked.instruction(), theme.muted(), width)),
        }
        if self.choices.is_none() || flow.refusal.is_some() {
            cursor.end = lines.len();
        }
        (lines, cursor)
    }

    fn field(&self, blank: usize, draft: &str, open: &OpenPart) -> Line<'static> {
        let theme = self.theme;
        let name = open.blanks.get(blank).map(|name| format!("{} = ", theme.spell(name))).unwrap_or_default();
        if blank != self.flow.blank {
            return Line::raw(format!("  {name} {draft}"));
        }
        let field = Span::styled(format!(" {:<8}", format!("{draft}_")), theme.selected());
        Line::from(vec![Span::styled("› ", theme.accent()), Span::raw(name), field])
    }
}
