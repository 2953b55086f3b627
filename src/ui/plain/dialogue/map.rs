//! The course map as a numbered list, and what can be done from it.

use super::Dialogue;
use crate::base::i18n;
use crate::course::Item;
use crate::grade::{Marks, typed};
use crate::study::exercise::Destination;
use crate::study::lesson::Completion;
use crate::study::store::{Progress, Settings};
use crate::{Result, t};

impl<'a> Dialogue<'a> {
    /// The lesson or exercise that the student picks, or `None` if they quit.
    pub(super) fn map(&self) -> Result<Option<Item<'a>>> {
        self.list()?;
        while let Some(line) = self.ask(&t!("dialogue-map-prompt"))? {
            let done = match line.trim_start_matches('/').to_lowercase().as_str() {
                "q" => break,
                "" | "a" | "m" | "?" => self.list(),
                "h" => self.hand_in(),
                "l" => self.switch_language(),
                name => match self.item(name) {
                    Ok(item) => return Ok(Some(item)),
                    Err(problem) => Err(problem),
                },
            };
            done.or_else(|problem| self.complain(&problem))?;
        }
        Ok(None)
    }

    pub(super) fn first_unfinished(&self) -> Option<Item<'a>> {
        let progress = self.progress();
        self.course.items().find(|item| !Completion::of(*item, &progress).is_complete())
    }

    pub(super) fn hand_in(&self) -> Result<()> {
        let destination = Destination::usual(self.hosted, self.inbox)?;
        if self.is_sure(&if self.inbox.is_some() { t!("form-sure-hand-in") } else { t!("form-sure-submit") })? {
            self.tell_verbatim(&self.workshop.submit(destination)?.lines(self.hosted).join("\n"))?;
        }
        Ok(())
    }

    /// Anything but a yes is a no.
    pub(super) fn is_sure(&self, question: &str) -> Result<bool> {
        let reply = self.ask(&format!("{question} {}", t!("dialogue-yes-or-no")))?;
        let is_sure = reply.is_some_and(|reply| typed::yes_no(&reply) == Ok(true));
        if is_sure { Ok(true) } else { self.tell(&t!("dialogue-not-done")).map(|()| false) }
    }

    /// By its number in the list, or by its id.
    fn item(&self, name: &str) -> Result<Item<'a>> {
        let numbered = name.parse::<usize>().ok().and_then(|number| self.course.items().nth(number.checked_sub(1)?));
        numbered.map_or_else(|| self.course.item(name), Ok)
    }

    fn list(&self) -> Result<()> {
        let progress = self.progress();
        let percent = t!("map-percent", percent = Completion::course_percent(self.course, &progress));
        let entries =
            self.course.items().zip(1..).map(|(item, number)| format!("{number}. {}\n", entry(item, &progress)));
        self.tell_verbatim(&format!("{}: {percent}.\n{}", self.course.title.get(), entries.collect::<String>()))
    }

    fn switch_language(&self) -> Result<()> {
        let language = i18n::language().other();
        i18n::speak(language);
        self.list()?;
        Settings::update(self.workshop.store.home(), |settings| settings.language = Some(language))?.map_or(Ok(()), Err)
    }
}

fn entry(item: Item, progress: &Progress) -> String {
    let (title, Completion { done, total }) = (item.title(), Completion::of(item, progress));
    match (item, progress.exercises.get(item.id())) {
        (Item::Lesson(_), _) => t!("dialogue-map-lesson", title = title, done = done, steps = total),
        (Item::Exercise(_), None) => t!("dialogue-map-exercise", title = title),
        (Item::Exercise(_), Some(score)) => {
            let best = t!("map-score", best = Marks::points(score.best), maximum = Marks::points(score.maximum));
            format!("{} {best}", t!("dialogue-map-exercise", title = title))
        }
    }
}
