//! Search across the glossary, the lessons and the exercises.

use crossterm::event::KeyCode;
use ratatui::buffer::Buffer;
use ratatui::layout::{Constraint, Layout, Rect};
use ratatui::text::Line;
use ratatui::widgets::Widget;

use super::parts::{Browser, BrowserEntry, indented, plain_key};
use super::{LessonScreen, glossary, map};
use crate::base::i18n::fold;
use crate::chart::{prose, wrap_text};
use crate::course::{Course, Item};
use crate::t;
use crate::ui::tui::{Context, Event, Heading, KeyHint, Screen, widgets::TextField};

pub struct SearchScreen {
    query: TextField,
    browser: Browser,
    pages: Vec<SearchEntry>,
    /// Places in `pages`.
    found: Vec<usize>,
}

/// Something that can be found.
struct SearchEntry {
    target: SearchTarget,
    group: String,
    title: String,
    text: String,
    folded: String,
}

enum SearchTarget {
    Term(usize),
    Step(String, usize),
    /// A lesson or an exercise.
    Item(String),
}

fn pages(course: &Course) -> Vec<SearchEntry> {
    let page = |target, group: &str, title: &str, text: &str| {
        let folded = fold(&format!("{title} {text} {}", if let SearchTarget::Item(id) = &target { id } else { "" }));
        SearchEntry { target, group: group.to_owned(), title: title.to_owned(), text: text.to_owned(), folded }
    };
    let terms = course.glossary.iter().enumerate();
    let terms = terms.map(|(place, term)| {
        page(SearchTarget::Term(place), &t!("glossary-title"), term.term.get(), term.meaning.get())
    });
    let whole =
        |item: Item, group: &str| page(SearchTarget::Item(item.id().to_owned()), group, item.title(), item.summary());
    let lessons = course.lessons.iter().flat_map(|lesson| {
        let steps = lesson.steps.iter().enumerate().map(move |(index, step)| {
            page(SearchTarget::Step(lesson.id.clone(), index), lesson.title.get(), &step.name(), &step.wording())
        });
        std::iter::once(whole(Item::Lesson(lesson), lesson.title.get())).chain(steps)
    });
    let exercises = course.exercises.iter().map(|exercise| whole(Item::Exercise(exercise), &t!("map-workshop")));
    terms.chain(lessons).chain(exercises).collect()
}

impl Default for SearchScreen {
    fn default() -> Self {
        Self { query: TextField::line(""), browser: Browser::default(), pages: Vec::new(), found: Vec::new() }
    }
}

impl SearchScreen {
    fn words(&self) -> Vec<String> {
        fold(&self.query.text()).split_whitespace().map(str::to_owned).collect()
    }

    fn find(&mut self) {
        let words = self.words();
        let matches = |page: &SearchEntry| !words.is_empty() && words.iter().all(|word| page.folded.contains(word));
        self.found = (0..self.pages.len()).filter(|&place| matches(&self.pages[place])).collect();
        // The term that was asked for comes before those that only mention it.
        let is_named = |page: &SearchEntry| {
            matches!(page.target, SearchTarget::Term(_)) && words.iter().all(|word| fold(&page.title).contains(word))
        };
        self.found.sort_by_key(|&place| !is_named(&self.pages[place]));
        self.browser = Browser::default();
    }

    fn open_current(&self, context: &mut Context) {
        let (course, page) =
            (context.course.clone(), self.found.get(self.browser.cursor).map(|&place| &self.pages[place]));
        let (id, step) = match page.map(|page| &page.target) {
            Some(SearchTarget::Step(id, step)) => (Some(id), Some(*step)),
            Some(SearchTarget::Item(id)) => (Some(id), None),
            Some(SearchTarget::Term(place)) => {
                (course.glossary.get(*place).and_then(|term| term.lesson.as_ref()), None)
            }
            None => (None, None),
        };
        let Some(item) = id.and_then(|id| course.item(id).ok()) else { return };
        context.back_to_first();
        match (item, step) {
            (Item::Lesson(lesson), Some(step)) => context.open(Box::new(LessonScreen::new(&course, lesson, step))),
            _ => map::open(item, context),
        }
    }
}

/// A page's title, and those of its paragraphs that hold a word.
fn excerpt(page: &SearchEntry, words: &[String], width: u16, context: &Context) -> Vec<Line<'static>> {
    if let SearchTarget::Term(place) = page.target {
        return context
            .course
            .glossary
            .get(place)
            .map(|term| glossary::meaning(term, width, context))
            .unwrap_or_default();
    }
    let paragraphs = page.text.split("\n\n");
    let mut shown: Vec<_> =
        paragraphs.clone().filter(|paragraph| words.iter().any(|word| fold(paragraph).contains(word))).collect();
    if shown.is_empty() {
        shown.extend(paragraphs.take(1));
    }
    let theme = &context.theme;
    [wrap_text(&theme.spell(&page.title), theme.heading(), width), prose(&shown.join("\n\n"), width, theme)]
        .join(&Line::default())
}

impl Screen for SearchScreen {
    fn update(&mut self, event: Event, context: &mut Context) {
        match (&event, plain_key(&event)) {
            (Event::Opened | Event::Language, _) => {
                self.pages = pages(&context.course);
                self.find();
            }
            (_, Some(KeyCode::Esc)) => context.back(),
            (_, Some(KeyCode::Enter)) => self.open_current(context),
            _ if self.query.update(&event) => self.find(),
            _ => drop(self.browser.update(&event, self.found.len())),
        }
    }

    fn draw(&mut self, area: Rect, buffer: &mut Buffer, context: &Context) {
        let theme = &context.theme;
        let [top, results] = Layout::vertical([Constraint::Length(1), Constraint::Fill(1)]).spacing(1).areas(area);
        let [prompt, field] = Layout::horizontal([Constraint::Length(2), Constraint::Max(60)]).areas(indented(top));
        Line::styled("/", theme.accent()).render(prompt, buffer);
        self.query.draw(field, buffer, theme);

        let (words, found): (_, Vec<&SearchEntry>) =
            (self.words(), self.found.iter().map(|&place| &self.pages[place]).collect());
        let entry = |(place, page): (usize, &&SearchEntry)| {
            let starts_group = place == 0 || found[place - 1].group != page.group;
            BrowserEntry {
                heading: starts_group.then(|| page.group.clone()),
                label: page.title.clone(),
                ..BrowserEntry::default()
            }
        };
        let (entries, current): (Vec<_>, _) =
            (found.iter().enumerate().map(entry).collect(), found.get(self.browser.cursor));
        let detail = |width| match current {
            Some(page) => excerpt(page, &words, width, context),
            None => wrap_text(
                &if words.is_empty() { t!("search-prompt") } else { t!("search-nothing") },
                theme.muted(),
                width,
            ),
        };
        self.browser.draw(&entries, detail, results, buffer, theme);
    }

    fn heading(&self, context: &Context) -> Heading {
        let found = if self.words().is_empty() { String::new() } else { t!("search-found", count = self.found.len()) };
        Heading::new(t!("search-title")).status(Line::styled(found, context.theme.muted()))
    }

    fn keys(&self, _: &Context) -> Vec<KeyHint> {
        vec![
            KeyHint::new("↑↓", t!("key-choose")),
            KeyHint::new("Enter", t!("key-open")),
            KeyHint::new("Esc", t!("key-back")),
        ]
    }

    fn is_typing(&self) -> bool {
        true
    }
}
