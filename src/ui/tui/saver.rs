//! Writes to the store off the screen's thread, one batch at a time and in order.

use std::{mem, sync::mpsc::Sender};

use super::message::{Message, Worker};
use super::{Context, stack::ScreenId};
use crate::study::store::{Progress, Store};
use crate::{Problem, Result};

type SaveKey = (ScreenId, &'static str);
type WriteOnce = dyn FnOnce(&Store) -> Result<()> + Send;
type Write = dyn Fn(&Store) -> Result<()> + Send;

/// A screen's write to the store.
pub(super) enum Save {
    Once(Box<WriteOnce>),
    /// The student's work, which goes with every batch until the disk takes it.
    Insistent(Box<Write>),
}

/// How a batch went.
#[derive(Default)]
pub(super) struct Saved {
    /// The progress that was sent to the disk.
    sent: Progress,
    /// What the disk holds now, with the work of any other instance.
    merged: Option<Progress>,
    refused: Vec<(SaveKey, Save)>,
    failure: Option<Problem>,
    to_report: Vec<Problem>,
}

#[derive(Default)]
pub(super) struct Saver {
    worker: Option<Worker>,
    waiting: Vec<(SaveKey, Save)>,
    refused: Vec<(SaveKey, Save)>,
    /// The progress last known to be on disk.
    on_disk: Progress,
    pub busy: bool,
    busy_with_saves: bool,
    /// Why work is not reaching the disk, for as long as it is not.
    pub failure: Option<Problem>,
}

impl Saver {
    pub fn new(on_disk: Progress) -> Self {
        Self { on_disk, ..Self::default() }
    }

    pub fn request(&mut self, key: SaveKey, save: Save) {
        self.waiting.retain(|(other, _)| *other != key);
        self.waiting.push((key, save));
    }

    /// Has the next batch start even with nothing new, if the last one failed.
    pub fn retry(&self, context: &mut Context) {
        context.recorded |= self.failure.is_some();
    }

    /// Starts a batch if there is anything to write and none is being written.
    pub fn start(&mut self, context: &mut Context, messages: &Sender<Message>) {
        if self.busy || (self.waiting.is_empty() && !context.recorded) {
            return;
        }
        let mut saves = mem::take(&mut self.refused);
        saves.retain(|(key, _)| self.waiting.iter().all(|(newer, _)| newer != key));
        saves.append(&mut self.waiting);
        (self.busy, self.busy_with_saves, context.recorded) = (true, !saves.is_empty(), false);
        let (store, before, after) = (context.store.clone(), self.on_disk.clone(), context.progress.clone());
        let worker = self.worker.get_or_insert_with(|| Worker::start(messages));
        worker.run(move || Message::Saved(Box::new(write(&store, saves, &before, after))));
    }

    /// Takes in a finished batch, and returns the problems to report.
    pub fn receive(&mut self, saved: Saved, context: &mut Context) -> Vec<Problem> {
        (self.busy, self.busy_with_saves) = (false, false);
        (self.refused, self.failure) = (saved.refused, saved.failure);
        if let Some(merged) = saved.merged {
            let ours = mem::replace(&mut context.progress, merged.clone());
            context.progress.merge(&saved.sent, &ours);
            self.on_disk = merged;
        }
        saved.to_report
    }

    /// Whether a screen's own save has yet to be tried.
    pub fn has_saves(&self) -> bool {
        self.busy_with_saves || !self.waiting.is_empty()
    }

    /// Whether a frame drawn now could confirm something that a crash would lose, with no warning on it.
    pub fn holds_frames(&self, context: &Context) -> bool {
        self.busy && self.failure.is_none() && context.progress.confirms_more_than(&self.on_disk)
    }
}

fn write(store: &Store, saves: Vec<(SaveKey, Save)>, before: &Progress, after: Progress) -> Saved {
    let mut saved = Saved { sent: after, ..Saved::default() };
    for (key, save) in saves {
        match save {
            Save::Once(write) => saved.to_report.extend(write(store).err()),
            Save::Insistent(write) => {
                if let Err(problem) = write(store) {
                    saved.failure = Some(problem);
                    saved.refused.push((key, Save::Insistent(write)));
                }
            }
        }
    }
    let recorded = store.record(|on_disk| {
        // If the file has gone, the place and the drafts that did not change must go back too.
        let nothing = Progress::default();
        on_disk.merge(if *on_disk == nothing { &nothing } else { before }, &saved.sent);
        saved.merged = Some(on_disk.clone());
    });
    match recorded {
        Ok(damage) => saved.to_report.extend(damage),
        Err(problem) => (saved.merged, saved.failure) = (None, Some(problem)),
    }
    saved
}
