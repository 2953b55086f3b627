//! Carries out what a screen asked for.

use std::{mem, path::Path};

use super::{Shell, TerminalRequest};
use crate::study::store::FileWatcher;
use crate::t;
use crate::ui::tui::{Event, context::Effect, message::Message, stack::ScreenId};

impl Shell {
    pub(super) fn apply_effects(&mut self, from: ScreenId) {
        for effect in mem::take(&mut self.context.effects) {
            self.apply(effect, from);
        }
        self.start_threads();
    }

    fn apply(&mut self, effect: Effect, from: ScreenId) {
        match effect {
            Effect::Open(screen) => {
                let id = self.stack.open(screen, None);
                self.deliver(id, Event::Opened);
            }
            Effect::Replace(screen) => {
                let id = self.stack.open(screen, Some(from));
                self.close(from);
                self.deliver(id, Event::Opened);
            }
            Effect::Back => self.back(from),
            Effect::BackToFirst => self.stack.ids().into_iter().skip(1).for_each(|id| self.back(id)),
            Effect::Work(slot, work) if self.stack.get(from).is_some() => self.workers.request((from, slot), work),
            Effect::Work(..) => {}
            Effect::Cancel(slot) => self.workers.cancel(|key| key == (from, slot)),
            Effect::Save(slot, save) => self.saver.request((from, slot), save),
            Effect::Notice(text) => self.chrome.notices.say(text),
            Effect::Report(problem) => self.chrome.notices.report(problem),
            // A hosted student has no editor to change the files, and a server allows one account few watches.
            Effect::Watch(_) if self.context.hosted => {}
            Effect::Watch(path) => self.watch(&path, from),
            Effect::Edit(_) if self.context.hosted => self.chrome.notices.say(t!("shell-no-editor")),
            Effect::Edit(path) => self.request = Some(TerminalRequest::Edit(path)),
        }
    }

    fn back(&mut self, from: ScreenId) {
        let was_in_front = self.stack.front().is_some_and(|front| front.id == from);
        self.close(from);
        if self.stack.front().is_none() {
            self.request = Some(TerminalRequest::Quit);
        } else if was_in_front {
            self.send(Event::Resumed);
        }
    }

    fn close(&mut self, id: ScreenId) {
        self.workers.cancel(|(screen, _)| screen == id);
        self.stack.close(id);
    }

    fn watch(&mut self, path: &Path, id: ScreenId) {
        let Some(entry) = self.stack.get(id) else { return };
        let sender = self.sender.clone();
        match FileWatcher::new(path, move || drop(sender.send(Message::Changed(id)))) {
            Ok(watch) => entry.watch = Some(watch),
            Err(problem) => self.chrome.notices.report(problem),
        }
    }
}
