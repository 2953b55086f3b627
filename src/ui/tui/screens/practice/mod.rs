//! The practice screen. This file runs the flow's effects, and says which command each key gives.

mod list;
mod page;

use std::sync::Arc;

use crossterm::event::KeyCode;
use jiff::Timestamp;
pub use list::SkillsScreen;
use ratatui::widgets::{Block, Borders, Widget};
use ratatui::{buffer::Buffer, layout::Rect, text::Span};

use self::page::ProblemText;
use super::glossary::GlossaryScreen;
use super::lesson::{Arrangement, choice_list, edited_number};
use super::parts::{indented, plain_key};
use crate::chart::{Theme, wrap_text};
use crate::course::Course;
use crate::grade::ResolvedQuestion;
use crate::study::practice::{Mastery, OpenPart, PracticeCommand, PracticeEffect, PracticeFlow, PracticePlan};
use crate::t;
use crate::ui::tui::widgets::{Charts, ChoiceList, Scroll};
use crate::ui::tui::{Context, Event, Heading, KeyHint, Screen};

pub struct PracticeScreen {
    flow: PracticeFlow,
    widgets: PartWidgets,
}

/// Cursors and layout, which start anew at each part.
#[derive(Default)]
struct PartWidgets {
    /// For a part that is a choice.
    choices: Option<ChoiceList>,
    charts: Charts,
    scroll: Scroll,
    /// Whether the next frame should scroll to what the student is working on.
    follows_cursor: bool,
    /// Kept from frame to frame, so that typing does not make the panes jump.
    arrangement: Option<(Rect, Arrangement)>,
}

/// A dot for each level, after a mark if something is due.
pub(super) fn mastery_badge(level: usize, is_due: bool, theme: &Theme) -> Span<'static> {
    let style = match level {
        _ if is_due => theme.warning(),
        0 => theme.muted(),
        Mastery::TOP => theme.good(),
        _ => theme.accent(),
    };
    let dots: String = (0..Mastery::TOP).map(|dot| if dot < level { '●' } else { '·' }).collect();
    Span::styled(format!("{}{dots}", if is_due { '!' } else { ' ' }), style)
}

impl PracticeScreen {
    pub fn new(course: &Arc<Course>, plan: PracticePlan, seed: Option<u32>) -> Self {
        Self { flow: PracticeFlow::new(course, plan, seed), widgets: PartWidgets::default() }
    }

    fn open_part(&self) -> Option<&OpenPart> {
        self.flow.page.as_ref()?.as_ref().ok()?.open.as_ref()
    }

    fn send(&mut self, command: PracticeCommand, context: &mut Context) {
        for effect in self.flow.update(command, &mut context.progress, Timestamp::now()) {
            match effect {
                PracticeEffect::Draw(draw) => context.work("drawing", move |job| draw(job.run_source())),
                PracticeEffect::Advanced => {
                    let asked = self.open_part().map(|open| &open.asked);
                    let choices = asked.filter(|asked| !asked.choices.is_empty() && !asked.is_order()).map(choice_list);
                    // A new problem is read from its top.
                    let follows_cursor = self.flow.page.iter().flatten().any(|page| !page.marked.is_empty());
                    self.widgets = PartWidgets { choices, follows_cursor, ..PartWidgets::default() };
                }
                PracticeEffect::Save => context.record(|_| {}),
                PracticeEffect::Finished => {
                    context.back();
                    context.notice(t!("practice-nothing-due"));
                }
            }
        }
    }

    fn input(&mut self, event: &Event, context: &mut Context) {
        if self.widgets.charts.update(event) || self.answer(event, context) || self.widgets.scroll.update(event) {
            return;
        }
        match plain_key(event) {
            Some(KeyCode::Enter | KeyCode::Right) => self.send(PracticeCommand::Next, context),
            Some(KeyCode::Esc) => context.back(),
            Some(KeyCode::Char('m')) => context.back_to_first(),
            Some(KeyCode::Char('g')) => context.open(Box::new(GlossaryScreen::default())),
            _ => {}
        }
    }

    fn answer(&mut self, event: &Event, context: &mut Context) -> bool {
        if !self.flow.is_asking() || self.widgets.charts.is_zoomed() {
            return false;
        }
        if !self.widgets.choices.as_mut().is_some_and(|choices| choices.update(event)) {
            let Some(command) = self.command(event) else { return false };
            self.send(command, context);
        }
        self.widgets.follows_cursor = true;
        true
    }

    /// Enter goes to a blank that is still empty, and answers once none is.
    fn command(&self, event: &Event) -> Option<PracticeCommand> {
        let (drafts, blank) = (&self.flow.drafts, self.flow.blank);
        let go_to = |blank: usize| Some(PracticeCommand::Draft { blank, text: drafts.get(blank)?.clone() });
        let reply = |reply| Some(PracticeCommand::Reply(Some(reply)));
        match (plain_key(event), &self.widgets.choices) {
            (Some(KeyCode::Char('s')), _) => Some(PracticeCommand::Reply(None)),
            (Some(KeyCode::Enter), Some(choices)) => reply(ResolvedQuestion::picking(choices.chosen())),
            (_, Some(_)) => None,
            (Some(KeyCode::Enter), None) => match drafts.iter().position(String::is_empty) {
                Some(empty) if empty != blank => go_to(empty),
                Some(_) => reply(String::new()),
                None => reply(drafts.join("; ")),
            },
            (Some(KeyCode::Tab), None) => go_to((blank + 1).checked_rem(drafts.len())?),
            (Some(KeyCode::Down), None) => go_to(blank + 1),
            (Some(KeyCode::Up | KeyCode::BackTab), None) => go_to(blank.checked_sub(1)?),
            (_, None) => edited_number(drafts.get(blank)?, event).map(|text| PracticeCommand::Draft { blank, text }),
        }
    }
}

impl Screen for PracticeScreen {
    fn update(&mut self, event: Event, context: &mut Context) {
        match event {
            Event::Opened => self.send(PracticeCommand::Next, context),
            Event::Done(mut done) => done.take().into_iter().for_each(|command| self.send(command, context)),
            Event::Language => {
                self.send(PracticeCommand::Refresh, context);
                let choices = self.open_part().into_iter().flat_map(|open| &open.asked.choices);
                let labels: Vec<_> = choices.map(|choice| choice.text.clone()).collect();
                self.widgets.choices.iter_mut().for_each(|choices| choices.relabel(&labels));
                self.widgets.arrangement = None;
            }
            input => self.input(&input, context),
        }
    }

    fn draw(&mut self, area: Rect, buffer: &mut Buffer, context: &Context) {
        let (flow, widgets, theme) = (&self.flow, &mut self.widgets, &context.theme);
        let Some(Ok(page)) = &flow.page else {
            let fault = flow.page.as_ref().and_then(|page| page.as_ref().err());
            let (text, area) =
                (fault.map_or_else(|| t!("practice-drawing"), |fault| context.describe(fault)), indented(area));
            let lines: Vec<_> =
                text.lines().flat_map(|line| wrap_text(line, theme.muted(), Scroll::width(area))).collect();
            return widgets.scroll.draw(&lines, area, buffer, theme);
        };
        let mut charts = area;
        if !widgets.charts.is_zoomed() {
            let mastery = flow.mastery(context.progress()).unwrap_or_default();
            let text = ProblemText { flow, page, choices: widgets.choices.as_ref(), mastery, theme };
            let kept = widgets.arrangement.filter(|(kept_for, _)| *kept_for == area);
            let arrangement = kept.map_or_else(|| Arrangement::best(&text, area), |(_, arrangement)| arrangement);
            widgets.arrangement = Some((area, arrangement));
            let panes = arrangement.panes(&text, area);
            if let Some(wanted) = panes.words.wanted.clone().filter(|_| std::mem::take(&mut widgets.follows_cursor)) {
                widgets.scroll.reveal(wanted);
            }
            widgets.scroll.draw(&panes.words.body, panes.text, buffer, theme);
            Block::new().borders(Borders::LEFT).border_style(theme.muted()).render(panes.rule, buffer);
            charts = panes.charts;
        }
        widgets.charts.draw(&page.charts, charts, buffer, theme);
    }

    fn heading(&self, context: &Context) -> Heading {
        let title = self.flow.page.iter().flatten().map(|page| page.title.clone()).next();
        let mastery = self.flow.mastery(context.progress()).unwrap_or_default();
        Heading::new(title.unwrap_or_else(|| t!("practice-title"))).status(mastery_badge(
            mastery.level,
            false,
            &context.theme,
        ))
    }

    fn keys(&self, _: &Context) -> Vec<KeyHint> {
        let mut hints = Vec::new();
        match self.open_part() {
            _ if self.widgets.charts.is_zoomed() => return self.widgets.charts.keys(),
            Some(open) => {
                hints.extend(open.asked.several.then(|| KeyHint::new("Space", t!("question-tick"))));
                hints.extend(self.widgets.choices.is_some().then(|| KeyHint::new("↑↓", t!("key-choose"))));
                hints.push(KeyHint::new("Enter", t!("question-answer")));
                hints.extend((open.blanks.len() > 1).then(|| KeyHint::new("Tab", t!("practice-next-blank"))));
                hints.push(KeyHint::new("s", t!("question-skip")).explained(t!("question-skip-explained")));
            }
            None => hints.push(KeyHint::new("Enter", t!("practice-next-problem"))),
        }
        hints.extend(self.widgets.scroll.overflows().then(|| KeyHint::new("PgUp PgDn", t!("lesson-scroll"))));
        hints.push(KeyHint::new("Esc", t!("key-back")));
        hints.extend(self.widgets.charts.keys());
        hints.extend([KeyHint::new("m", t!("key-map")), KeyHint::new("g", t!("key-glossary"))]);
        hints
    }

    /// Until a problem is drawn, all that can be done is to leave.
    fn defers(&self, input: &Event) -> bool {
        self.flow.page.is_none() && !matches!(plain_key(input), Some(KeyCode::Esc | KeyCode::Char('m' | 'q')))
    }
}
