//! The course map: every lesson and exercise, with the student's progress.

use crossterm::event::KeyCode;
use jiff::Timestamp;
use ratatui::text::{Line, Span};
use ratatui::{buffer::Buffer, layout::Rect};

use super::glossary::GlossaryScreen;
use super::parts::{Browser, BrowserEntry, outline, plain_key};
use super::practice::{PracticeScreen, SkillsScreen, mastery_badge};
use super::search::SearchScreen;
use super::{LabScreen, LessonScreen};
use crate::chart::{prose, wrap_text};
use crate::course::Item;
use crate::study::lesson::{self, Completion};
use crate::study::practice::{self, LessonMastery, PracticePlan};
use crate::t;
use crate::ui::tui::{Context, Event, Heading, KeyHint, Screen};

/// Always the bottom screen, so that backing out of anything ends here.
#[derive(Default)]
pub struct MapScreen {
    browser: Browser,
    first: Option<Destination>,
}

/// Where the program was asked to start.
enum Destination {
    Item(String),
    /// The list of skills and, above it, any plan with its seed.
    Practice(Option<PracticePlan>, Option<u32>),
}

impl MapScreen {
    /// Goes straight on to a lesson or exercise, by its id. Without one, it goes to where the student left off.
    pub fn opening(id: Option<String>) -> Self {
        Self { first: id.map(Destination::Item), ..Self::default() }
    }

    /// Goes straight on to practice. Without a plan, it goes to the list of skills.
    pub fn practising(plan: Option<PracticePlan>, seed: Option<u32>) -> Self {
        Self { first: Some(Destination::Practice(plan, seed)), ..Self::default() }
    }

    fn start(&mut self, context: &mut Context) {
        self.follow(context);
        match self.first.take().or(context.progress().left_inside().map(|id| Destination::Item(id.to_owned()))) {
            Some(Destination::Item(id)) if self.point_at(&id, context) => self.open_current(context),
            Some(Destination::Practice(plan, seed)) => {
                self.open_skills(context);
                if let Some(plan) = plan {
                    context.open(Box::new(PracticeScreen::new(&context.course, plan, seed)));
                }
            }
            _ => {}
        }
    }

    fn open_skills(&self, context: &mut Context) {
        let screen = SkillsScreen::at(context.course.items().nth(self.browser.cursor).map(Item::id));
        context.open(Box::new(screen));
    }

    fn point_at(&mut self, id: &str, context: &Context) -> bool {
        let place = context.course.items().position(|item| item.id() == id);
        place.map(|place| self.browser.cursor = place).is_some()
    }

    fn open_current(&self, context: &mut Context) {
        let course = context.course.clone();
        if let Some(item) = course.items().nth(self.browser.cursor) {
            open(item, context);
        }
    }

    /// Follows the student to where they were last, or on to the next item once that is finished.
    fn follow(&mut self, context: &Context) {
        let Some(place) = &context.progress().place else { return };
        let is_complete = |item| Completion::of(item, context.progress()).is_complete();
        if self.point_at(&place.id, context) && place.step.is_none() {
            let unfinished = context.course.items().skip(self.browser.cursor).position(|item| !is_complete(item));
            self.browser.cursor += unfinished.unwrap_or(0);
        }
    }

    fn entries(context: &Context) -> Vec<BrowserEntry> {
        let (theme, lessons) = (&context.theme, context.course.lessons.len());
        let entry = |(place, item): (usize, Item)| {
            let tally = Completion::of(item, context.progress());
            let badge = match (item, context.progress().exercises.get(item.id())) {
                _ if tally.is_complete() => Span::styled("    ✓", theme.good()),
                (Item::Exercise(_), Some(score)) if score.best > 0.0 => {
                    Span::styled(format!("{:4.0}%", (100.0 * score.best / score.maximum).floor()), theme.accent())
                }
                (Item::Lesson(_), _) if tally.done > 0 => {
                    Span::styled(format!("{:>5}", format!("{}/{}", tally.done, tally.total)), theme.accent())
                }
                _ => Span::styled("    ·", theme.muted()),
            };
            let (heading, number) =
                if place < lessons { (t!("map-lessons"), place) } else { (t!("map-workshop"), place - lessons) };
            let badge = match mastery(item, context).filter(|mastery| mastery.level > 0 || mastery.due > 0) {
                Some(mastery) => {
                    let dots = mastery_badge(mastery.level, mastery.due > 0, theme);
                    Span::styled(format!("{}{}", dots.content, badge.content), dots.style)
                }
                None => badge,
            };
            BrowserEntry {
                heading: (number == 0).then_some(heading),
                label: format!("{:2} {}", number + 1, item.title()),
                badge,
            }
        };
        context.course.items().enumerate().map(entry).collect()
    }

    fn detail(item: Option<Item>, width: u16, context: &Context) -> Vec<Line<'static>> {
        let (theme, progress) = (&context.theme, context.progress());
        let Some(item) = item else { return prose(&t!("map-empty"), width, theme) };
        let mut blocks =
            vec![wrap_text(&theme.spell(item.title()), theme.heading(), width), prose(item.summary(), width, theme)];
        let aside = |text: String| wrap_text(&text, theme.muted(), width);
        match item {
            Item::Lesson(lesson) => {
                blocks.extend(lesson.optional.then(|| aside(t!("map-optional"))));
                let mastery = mastery(item, context).filter(|_| progress.place.is_some());
                blocks.extend(mastery.map(|mastery| aside(mastery.in_words())));
                blocks.extend(progress.place.is_some().then(|| outline(lesson, None, width, context)));
            }
            Item::Exercise(exercise) => {
                let after = exercise.after.as_ref().and_then(|id| context.course.lesson(id).ok());
                blocks.extend(after.map(|lesson| aside(t!("map-after", lesson = lesson.title.get()))));
                let score = progress.exercises.get(&exercise.id);
                blocks.extend(score.map(|score| aside(t!("map-score", best = score.best, maximum = score.maximum))));
            }
        }
        if progress.place.is_none() {
            blocks.insert(0, prose(&t!("map-welcome"), width, theme));
        }
        blocks.retain(|block| !block.is_empty());
        blocks.join(&Line::default())
    }
}

fn mastery(item: Item, context: &Context) -> Option<LessonMastery> {
    LessonMastery::of(&context.course, item.id(), context.progress(), Timestamp::now())
}

/// Opens a lesson where the student left it, or an exercise.
pub(super) fn open(item: Item, context: &mut Context) {
    match item {
        Item::Lesson(lesson) => {
            let step = lesson::resume_at(lesson, context.progress());
            context.open(Box::new(LessonScreen::new(&context.course, lesson, step)));
        }
        Item::Exercise(exercise) => context.open(Box::new(super::ExerciseScreen::new(exercise))),
    }
}

impl Screen for MapScreen {
    fn update(&mut self, event: Event, context: &mut Context) {
        if self.browser.update(&event, context.course.items().count()) {
            return;
        }
        match (&event, plain_key(&event)) {
            (Event::Opened, _) => self.start(context),
            (Event::Resumed, _) => self.follow(context),
            (_, Some(KeyCode::Enter | KeyCode::Right | KeyCode::Char('l'))) => self.open_current(context),
            (_, Some(KeyCode::Char('g'))) => context.open(Box::new(GlossaryScreen::default())),
            (_, Some(KeyCode::Char('/'))) => context.open(Box::new(SearchScreen::default())),
            (_, Some(KeyCode::Char('x'))) => context.open(Box::new(LabScreen::default())),
            (_, Some(KeyCode::Char('p' | 'v'))) => self.open_skills(context),
            _ => {}
        }
    }

    fn draw(&mut self, area: Rect, buffer: &mut Buffer, context: &Context) {
        let item = context.course.items().nth(self.browser.cursor);
        self.browser.draw(
            &Self::entries(context),
            |width| Self::detail(item, width, context),
            area,
            buffer,
            &context.theme,
        );
    }

    fn heading(&self, context: &Context) -> Heading {
        let percent = Completion::course_percent(&context.course, context.progress());
        let style = if percent == 100 { context.theme.good() } else { context.theme.muted() };
        Heading::new(context.course.title.get()).status(Line::styled(t!("map-percent", percent = percent), style))
    }

    fn keys(&self, context: &Context) -> Vec<KeyHint> {
        let due = practice::due_count(&context.course, context.progress(), Timestamp::now());
        let practise = KeyHint::new("p", t!("map-practise", count = due)).explained(t!("map-practise-explained"));
        vec![
            KeyHint::new("Enter", t!("key-open")),
            KeyHint::new("↑↓", t!("key-choose")).help_only(),
            if due > 0 || !context.course.skills.is_empty() { practise } else { practise.help_only() },
            KeyHint::new("x", t!("key-lab")).explained(t!("map-lab")),
            KeyHint::new("/", t!("key-search")).explained(t!("key-search-explained")),
            KeyHint::new("g", t!("key-glossary")),
        ]
    }
}
