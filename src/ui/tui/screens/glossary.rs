//! The glossary, with the words of the current step first.

use crossterm::event::KeyCode;
use ratatui::text::Line;
use ratatui::{buffer::Buffer, layout::Rect};

use super::parts::{Browser, BrowserEntry, plain_key};
use super::search::SearchScreen;
use crate::base::i18n::fold;
use crate::chart::{prose, wrap_text};
use crate::course::Term;
use crate::t;
use crate::ui::tui::{Context, Event, Heading, KeyHint, Screen};

#[derive(Default)]
pub struct GlossaryScreen {
    browser: Browser,
    /// The terms in the text that the student was reading, as places in the glossary.
    nearby: Vec<usize>,
}

impl GlossaryScreen {
    pub fn beside(text: &str, context: &Context) -> Self {
        let text = format!(" {} ", fold(text).replace(|c: char| !c.is_alphanumeric(), " "));
        let is_used = |term: &Term| {
            // "Bias (b)" and "Weight, weights" are found by any of their names.
            let names = fold(term.term.get());
            let mut names =
                names.split(['(', ')', ',']).map(|name| name.trim().replace('-', " ")).filter(|name| name.len() > 1);
            names.any(|name| ["", "s", "es"].iter().any(|plural| text.contains(&format!(" {name}{plural} "))))
        };
        let terms = context.course.glossary.iter().enumerate();
        Self { nearby: terms.filter(|(_, term)| is_used(term)).map(|(place, _)| place).collect(), ..Self::default() }
    }

    fn terms<'a>(&self, context: &'a Context) -> Vec<&'a Term> {
        let mut all: Vec<&Term> = context.course.glossary.iter().collect();
        all.sort_by_cached_key(|term| fold(term.term.get()));
        self.nearby.iter().filter_map(|&place| context.course.glossary.get(place)).chain(all).collect()
    }
}

/// A term's entry, laid out.
pub(super) fn meaning(term: &Term, width: u16, context: &Context) -> Vec<Line<'static>> {
    let theme = &context.theme;
    let mut blocks =
        vec![wrap_text(&theme.spell(term.term.get()), theme.heading(), width), prose(term.meaning.get(), width, theme)];
    let lesson = term.lesson.as_ref().and_then(|id| context.course.lesson(id).ok());
    blocks.extend(
        lesson.map(|lesson| wrap_text(&t!("glossary-lesson", lesson = lesson.title.get()), theme.muted(), width)),
    );
    blocks.join(&Line::default())
}

impl Screen for GlossaryScreen {
    fn update(&mut self, event: Event, context: &mut Context) {
        self.browser.update(&event, self.nearby.len() + context.course.glossary.len());
        match plain_key(&event) {
            Some(KeyCode::Esc | KeyCode::Left | KeyCode::Char('g' | 'h')) => context.back(),
            Some(KeyCode::Char('/')) => context.replace(Box::new(SearchScreen::default())),
            _ => {}
        }
    }

    fn draw(&mut self, area: Rect, buffer: &mut Buffer, context: &Context) {
        let terms = self.terms(context);
        let entry = |(place, term): (usize, &&Term)| {
            let heading = match place {
                _ if place == self.nearby.len() => Some(t!("glossary-all")),
                0 => Some(t!("glossary-nearby")),
                _ => None,
            };
            BrowserEntry { heading, label: term.term.get().to_owned(), ..BrowserEntry::default() }
        };
        let (entries, current): (Vec<_>, _) =
            (terms.iter().enumerate().map(entry).collect(), terms.get(self.browser.cursor));
        let detail = |width| match current {
            Some(term) => meaning(term, width, context),
            None => prose(&t!("glossary-empty"), width, &context.theme),
        };
        self.browser.draw(&entries, detail, area, buffer, &context.theme);
    }

    fn heading(&self, _: &Context) -> Heading {
        Heading::new(t!("glossary-title"))
    }

    fn keys(&self, _: &Context) -> Vec<KeyHint> {
        vec![
            KeyHint::new("↑↓", t!("key-choose")),
            KeyHint::new("Esc", t!("key-back")),
            KeyHint::new("/", t!("key-search")),
        ]
    }
}
