//! Writes to the store off the screen's thread, one batch at a time and in order.

use std::{mem, sync::mpsc::Sender};

use super::message::{self, Message};
use super::{Context, context::Save, stack::ScreenId};
use crate::store::{Progress, Store};
use crate::{Problem, Result};

/// How a batch went.
pub(super) struct Saved {
    /// The progress that was sent to the disk.
    sent: Progress,
    /// What the disk holds now, with the work of any other instance.
    merged: Result<Progress>,
    problems: Vec<Problem>,
}

#[derive(Default)]
pub(super) struct Saver {
    waiting: Vec<((ScreenId, &'static str), Save)>,
    /// The progress last known to be on disk.
    on_disk: Progress,
    pub busy: bool,
    busy_with_saves: bool,
    /// Why progress is not reaching the disk, for as long as it is not.
    pub failure: Option<Problem>,
}

impl Saver {
    pub fn new(on_disk: Progress) -> Self {
        Self { on_disk, ..Self::default() }
    }

    pub fn request(&mut self, key: (ScreenId, &'static str), save: Save) {
        self.waiting.retain(|(other, _)| *other != key);
        self.waiting.push((key, save));
    }

    /// Starts a batch if there is anything to write and none is being written.
    pub fn start(&mut self, context: &mut Context, messages: &Sender<Message>) {
        if self.busy || (self.waiting.is_empty() && !context.recorded) {
            return;
        }
        let saves: Vec<Save> = mem::take(&mut self.waiting).into_iter().map(|(_, save)| save).collect();
        (self.busy, self.busy_with_saves, context.recorded) = (true, !saves.is_empty(), false);
        let (store, before, after) = (context.store.clone(), self.on_disk.clone(), context.progress.clone());
        message::spawn(messages, move || Message::Saved(Box::new(write(&store, saves, &before, after))));
    }

    /// Takes in a finished batch, and returns the problems to report.
    pub fn receive(&mut self, saved: Saved, context: &mut Context) -> Vec<Problem> {
        (self.busy, self.busy_with_saves) = (false, false);
        self.failure = saved.merged.as_ref().err().cloned();
        if let Ok(merged) = saved.merged {
            let ours = mem::replace(&mut context.progress, merged.clone());
            context.progress.merge(&saved.sent, &ours);
            self.on_disk = merged;
        }
        saved.problems
    }

    /// Whether a screen's own save has yet to reach the disk.
    pub fn has_saves(&self) -> bool {
        self.busy_with_saves || !self.waiting.is_empty()
    }

    /// Whether a frame drawn now could confirm something that a crash would lose.
    pub fn holds_frames(&self, context: &Context) -> bool {
        self.busy && context.progress.confirms_more_than(&self.on_disk)
    }
}

fn write(store: &Store, saves: Vec<Save>, before: &Progress, after: Progress) -> Saved {
    let mut problems: Vec<_> = saves.into_iter().filter_map(|save| save(store).err()).collect();
    let mut merged = Progress::default();
    let recorded = store.record(|on_disk| {
        // If the file has gone, the place and the drafts that did not change must go back too.
        let nothing = Progress::default();
        on_disk.merge(if *on_disk == nothing { &nothing } else { before }, &after);
        merged = on_disk.clone();
    });
    let merged = recorded.map(|damage| {
        problems.extend(damage);
        merged
    });
    Saved { sent: after, merged, problems }
}
