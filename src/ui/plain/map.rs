//! The course map as a numbered list, and what can be done from it.

use jiff::Timestamp;

use super::dialogue::{Dialogue, Exit};
use crate::base::i18n;
use crate::course::{Course, Item};
use crate::grade::Marks;
use crate::study::lesson::Completion;
use crate::study::practice::LessonMastery;
use crate::study::store::{Progress, Settings};
use crate::{Result, t};

impl Dialogue<'_> {
    /// The lesson or exercise that the student picks, or `None` if they quit.
    pub(super) fn map<'a>(&self, course: &'a Course) -> Result<Option<Item<'a>>> {
        self.list()?;
        while let Some(line) = self.ask(&t!("dialogue-map-prompt"))? {
            let done = match line.trim_start_matches('/').to_lowercase().as_str() {
                "q" => break,
                "" | "a" | "m" | "?" => self.list(),
                "h" => self.hand_in(),
                "l" => self.switch_language(),
                key @ ("p" | "v") => match if key == "p" { self.choose_skill(None) } else { self.practise_due() } {
                    Ok(Exit::Quit) => break,
                    practised => practised.map(drop),
                },
                name => match item(course, name) {
                    Ok(item) => return Ok(Some(item)),
                    Err(problem) => Err(problem),
                },
            };
            done.or_else(|problem| self.complain(&problem))?;
        }
        Ok(None)
    }

    fn hand_in(&self) -> Result<()> {
        let is_sure = self.is_sure(&self.session.question_before_submitting()?)?;
        if is_sure { self.tell_verbatim(&self.session.submit(None)?) } else { Ok(()) }
    }

    fn list(&self) -> Result<()> {
        let progress = self.progress();
        let percent = t!("map-percent", percent = Completion::course_percent(&self.session.course, &progress));
        let entries = self
            .session
            .course
            .items()
            .zip(1..)
            .map(|(item, number)| format!("{number}. {}\n", entry(&self.session.course, item, &progress)));
        self.tell_verbatim(&format!("{}: {percent}.\n{}", self.session.course.title.get(), entries.collect::<String>()))
    }

    fn switch_language(&self) -> Result<()> {
        let language = i18n::language().other();
        i18n::speak(language);
        self.list()?;
        Settings::update(self.session.store.home(), |settings| settings.language = Some(language))?.map_or(Ok(()), Err)
    }
}

/// By its number in the list, or by its id.
fn item<'a>(course: &'a Course, name: &str) -> Result<Item<'a>> {
    let numbered = name.parse::<usize>().ok().and_then(|number| course.items().nth(number.checked_sub(1)?));
    numbered.map_or_else(|| course.item(name), Ok)
}

fn entry(course: &Course, item: Item, progress: &Progress) -> String {
    let (title, Completion { done, total }) = (item.title(), Completion::of(item, progress));
    match (item, progress.exercises.get(item.id())) {
        (Item::Lesson(_), _) => {
            let steps = t!("dialogue-map-lesson", title = title, done = done, steps = total);
            let mastery = LessonMastery::of(course, item.id(), progress, Timestamp::now());
            [steps].into_iter().chain(mastery.map(LessonMastery::in_words)).collect::<Vec<_>>().join(" ")
        }
        (Item::Exercise(_), None) => t!("dialogue-map-exercise", title = title),
        (Item::Exercise(_), Some(score)) => {
            let best = t!("map-score", best = Marks::points(score.best), maximum = Marks::points(score.maximum));
            format!("{} {best}", t!("dialogue-map-exercise", title = title))
        }
    }
}
