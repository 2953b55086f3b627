//! Jobs by screen and slot. A slot runs one at a time, so a held key cannot pile threads up.

use std::sync::{Arc, mpsc::Sender};
use std::{collections::BTreeMap, time::Instant};

use super::message::{Message, Worker};
use super::{Context, Done, Job, context::QueuedJob, stack::ScreenId};
use crate::experiment::Cancel;

type JobKey = (ScreenId, &'static str);

/// A result on its way to a screen.
pub(super) struct Delivery {
    screen: ScreenId,
    cancel: Cancel,
    done: Done,
}

#[derive(Default)]
pub(super) struct Workers {
    /// The allocator keeps memory by thread, so reusing the first free one keeps the program small.
    threads: Vec<Worker>,
    /// Each job's lane, and its flag.
    running: BTreeMap<JobKey, (usize, Cancel)>,
    waiting: BTreeMap<JobKey, QueuedJob>,
    last_request: Option<Instant>,
}

impl Workers {
    pub fn request(&mut self, key: JobKey, work: QueuedJob) {
        self.cancel(|other| other == key);
        self.waiting.insert(key, work);
        self.last_request = Some(Instant::now());
    }

    pub fn cancel(&mut self, which: impl Fn(JobKey) -> bool) {
        self.waiting.retain(|key, _| !which(*key));
        self.running.iter().filter(|(key, _)| which(**key)).for_each(|(_, (_, cancel))| cancel.cancel());
    }

    /// Starts each waiting job whose slot is free.
    pub fn start(&mut self, context: &Context, messages: &Sender<Message>) {
        let ready: Vec<_> = self.waiting.extract_if(.., |key, _| !self.running.contains_key(key)).collect();
        for ((screen, slot), work) in ready {
            let cancel = Cancel::default();
            let deliver = {
                let cancel = cancel.clone();
                move |payload, finished| {
                    let done = Done { slot, finished, payload: Some(payload) };
                    Message::Worked(Delivery { screen, cancel: cancel.clone(), done })
                }
            };
            let (sender, deliver_partial) = (messages.clone(), deliver.clone());
            let send = Arc::new(move |payload| drop(sender.send(deliver_partial(payload, false))));
            let job = Job { cancel, cache: context.cache.clone(), hosted: context.hosted, send };
            let free = self.free_thread(messages);
            self.running.insert((screen, slot), (free, job.cancel.clone()));
            self.threads[free].run(move || deliver(work(&job), true));
        }
    }

    fn free_thread(&mut self, messages: &Sender<Message>) -> usize {
        let is_free = |index: &usize| self.running.values().all(|(worker, _)| worker != index);
        (0..self.threads.len()).find(is_free).unwrap_or_else(|| {
            self.threads.push(Worker::start(messages));
            self.threads.len() - 1
        })
    }

    /// The result and its screen, unless the job was cancelled.
    pub fn receive(&mut self, Delivery { screen, cancel, done }: Delivery) -> Option<(ScreenId, Done)> {
        if done.finished {
            self.running.remove(&(screen, done.slot));
        }
        (!cancel.is_cancelled()).then_some((screen, done))
    }

    /// When the latest job was asked for, unless all have finished.
    pub fn busy_since(&self) -> Option<Instant> {
        self.last_request.filter(|_| !self.running.is_empty() || !self.waiting.is_empty())
    }
}
