//! The list of skills, with what is due at its top.

use crossterm::event::KeyCode;
use jiff::Timestamp;
use ratatui::text::{Line, Span};
use ratatui::{buffer::Buffer, layout::Rect};

use super::{PracticeScreen, mastery_badge};
use crate::chart::{prose, wrap_text};
use crate::course::{Course, Lesson, Step, skill::ListedSkill};
use crate::study::practice::{self, Mastery, PracticePlan};
use crate::study::store::Progress;
use crate::t;
use crate::ui::tui::screens::LessonScreen;
use crate::ui::tui::screens::parts::{Browser, BrowserEntry, plain_key};
use crate::ui::tui::{Context, Event, Heading, KeyHint, Screen};

#[derive(Default)]
pub struct SkillsScreen {
    browser: Browser,
    /// The lesson to start at, if nothing is due.
    lesson: Option<String>,
    /// The titles come from the skills' files, which are read off the screen's thread.
    is_loaded: bool,
    /// How many entries stood above the skills, so that the cursor keeps to its skill when that changes.
    waiting: usize,
}

#[derive(Clone, Copy)]
enum Entry<'a> {
    /// All the skills that are due, and how many they are.
    Due(usize),
    /// A missed step of a lesson that has no skill.
    Question(&'a Lesson, usize),
    Skill(&'a ListedSkill),
}

impl SkillsScreen {
    pub fn at(lesson: Option<&str>) -> Self {
        Self { lesson: lesson.map(str::to_owned), ..Self::default() }
    }
}

fn entries<'a>(course: &'a Course, progress: &Progress) -> Vec<Entry<'a>> {
    let due = Some(practice::due_skills(course, progress, Timestamp::now()).len()).filter(|&count| count > 0);
    let questions = practice::missed_questions(course, progress);
    let questions = questions.into_iter().map(|(lesson, step)| Entry::Question(lesson, step));
    due.map(Entry::Due).into_iter().chain(questions).chain(course.skills.iter().map(Entry::Skill)).collect()
}

impl Entry<'_> {
    fn group(self, course: &Course) -> String {
        match self {
            Self::Due(_) => t!("practice-due-heading"),
            Self::Question(lesson, _) => lesson.title.get().to_owned(),
            Self::Skill(skill) => {
                course.lesson(&skill.lesson).map_or(&*skill.lesson, |lesson| lesson.title.get()).to_owned()
            }
        }
    }

    fn label(self, course: &Course) -> String {
        match self {
            Self::Due(count) => t!("practice-all-due", count = count),
            Self::Question(lesson, step) => lesson.steps.get(step).map(Step::name).unwrap_or_default(),
            Self::Skill(listed) => {
                course.skill(&listed.id).map_or(listed.id.clone(), |skill| skill.title.get().to_owned())
            }
        }
    }

    fn detail(self, width: u16, context: &Context) -> Vec<Line<'static>> {
        let (course, theme) = (&context.course, &context.theme);
        let about = match self {
            Self::Due(_) => t!("practice-all-due-about"),
            Self::Question(..) => t!("practice-question-about"),
            Self::Skill(listed) => {
                let summary = course.skill(&listed.id).map(|skill| skill.summary.get().to_owned()).unwrap_or_default();
                format!("{summary}\n\n{}", Mastery::of(course, listed, context.progress()).in_words(Timestamp::now()))
            }
        };
        let title = wrap_text(&theme.spell(&self.label(course)), theme.heading(), width);
        let rules = (!course.skills.is_empty()).then(|| wrap_text(&t!("practice-rules"), theme.muted(), width));
        [title, prose(&about, width, theme), rules.unwrap_or_default()].join(&Line::default())
    }

    fn open(self, context: &mut Context) {
        let course = context.course.clone();
        context.open(match self {
            Self::Due(_) => Box::new(PracticeScreen::new(&course, PracticePlan::Due, None)),
            Self::Question(lesson, step) => Box::new(LessonScreen::retrying(&course, lesson, step)),
            Self::Skill(skill) => Box::new(PracticeScreen::new(&course, PracticePlan::Skill(skill.id.clone()), None)),
        });
    }
}

impl Screen for SkillsScreen {
    fn update(&mut self, event: Event, context: &mut Context) {
        let course = context.course.clone();
        let entries = entries(&course, context.progress());
        let waiting = entries.len() - course.skills.len();
        match &event {
            Event::Opened => {
                let is_of_lesson = |skill: &ListedSkill| waiting == 0 && Some(&skill.lesson) == self.lesson.as_ref();
                self.browser.cursor = course.skills.iter().position(is_of_lesson).unwrap_or(0);
                let course = course.clone();
                context.work("skills", move |_| course.skills.iter().for_each(|skill| drop(course.skill(&skill.id))));
            }
            Event::Done(_) => self.is_loaded = true,
            _ if self.browser.cursor >= self.waiting => {
                self.browser.cursor = self.browser.cursor - self.waiting + waiting
            }
            _ => {}
        }
        self.waiting = waiting;
        self.browser.update(&event, entries.len());
        self.browser.cursor = self.browser.cursor.min(entries.len().saturating_sub(1));
        match (plain_key(&event), entries.get(self.browser.cursor)) {
            (Some(KeyCode::Esc | KeyCode::Left | KeyCode::Char('m' | 'h')), _) => context.back(),
            (Some(KeyCode::Enter | KeyCode::Right | KeyCode::Char('l')), Some(entry)) => entry.open(context),
            _ => {}
        }
    }

    fn draw(&mut self, area: Rect, buffer: &mut Buffer, context: &Context) {
        if !self.is_loaded {
            return;
        }
        let (course, theme, now) = (&context.course, &context.theme, Timestamp::now());
        let entries = entries(course, context.progress());
        let row = |(place, &entry): (usize, &Entry)| BrowserEntry {
            heading: Some(entry.group(course)).filter(|group| place == 0 || entries[place - 1].group(course) != *group),
            label: entry.label(course),
            badge: match entry {
                Entry::Skill(skill) => {
                    let mastery = Mastery::of(course, skill, context.progress());
                    mastery_badge(mastery.level, mastery.is_due(now), theme)
                }
                Entry::Due(_) | Entry::Question(..) => Span::default(),
            },
        };
        let rows: Vec<_> = entries.iter().enumerate().map(row).collect();
        let current = entries.get(self.browser.cursor);
        let detail = |width| {
            current
                .map_or_else(|| prose(&t!("practice-nothing-due"), width, theme), |entry| entry.detail(width, context))
        };
        self.browser.draw(&rows, detail, area, buffer, theme);
    }

    fn heading(&self, _: &Context) -> Heading {
        Heading::new(t!("practice-title"))
    }

    fn keys(&self, _: &Context) -> Vec<KeyHint> {
        vec![
            KeyHint::new("Enter", t!("practice-key")),
            KeyHint::new("↑↓", t!("key-choose")),
            KeyHint::new("Esc", t!("key-back")),
        ]
    }
}
