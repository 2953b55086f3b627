//! What every screen can read, and the effects that it can ask of the shell.

use std::path::{Path, PathBuf};
use std::{any::Any, sync::Arc};

use super::{Job, Screen, job::Payload, saver::Save};
use crate::chart::Theme;
use crate::course::Course;
use crate::experiment::Cache;
use crate::study::{Session, lesson::RunSource, store::Progress, store::Store};
use crate::{Problem, Result};

/// Room for the runs of a step or two. One that has gone trains again in a moment.
const CACHE_BYTES: usize = 4 << 20;

pub(super) type QueuedJob = Box<dyn FnOnce(&Job) -> Payload + Send>;

pub(super) enum Effect {
    Open(Box<dyn Screen>),
    Replace(Box<dyn Screen>),
    Back,
    BackToFirst,
    Work(&'static str, QueuedJob),
    Cancel(&'static str),
    Save(&'static str, Save),
    Notice(String),
    Report(Problem),
    Watch(PathBuf),
    Edit(PathBuf),
}

/// The surroundings of a screen. Effects take place in order, once `update` has returned.
pub struct Context {
    pub course: Arc<Course>,
    pub store: Store,
    pub theme: Theme,
    pub cache: Arc<Cache>,
    pub student: Option<String>,
    /// On a shared server there is no editor, no suspending and no file path on screen.
    pub hosted: bool,
    /// The instructor's folder, where a hosted student hands work in.
    pub inbox: Option<PathBuf>,
    pub(super) progress: Progress,
    pub(super) recorded: bool,
    pub(super) effects: Vec<Effect>,
}

impl Context {
    /// Reads the student's progress. A problem with it becomes the first screen's notice.
    pub fn new(course: Arc<Course>, store: Store, theme: Theme) -> Self {
        let (progress, problem) = store.progress();
        Self {
            course,
            store,
            theme,
            cache: Arc::new(Cache::new(CACHE_BYTES)),
            student: None,
            hosted: false,
            inbox: None,
            progress,
            recorded: false,
            effects: problem.into_iter().map(Effect::Report).collect(),
        }
    }

    /// For a job, whose [`session`](Job::session) makes it stop when the job does.
    pub fn session(&self) -> Session {
        let runs = RunSource { cache: self.cache.clone(), control: super::control(self.hosted) };
        let session = Session::new(&self.course, self.store.clone(), &runs, self.student.as_deref());
        Session { hosted: self.hosted, inbox: self.inbox.clone(), ..session }
    }

    pub fn progress(&self) -> &Progress {
        &self.progress
    }

    /// Changes the progress now, and on disk soon. A change to an answer, a score or a test's
    /// seal reaches the disk before the next frame reaches the student.
    pub fn record(&mut self, change: impl FnOnce(&mut Progress)) {
        change(&mut self.progress);
        self.recorded = true;
    }

    /// Puts a screen on top of this one.
    pub fn open(&mut self, screen: Box<dyn Screen>) {
        self.effects.push(Effect::Open(screen));
    }

    /// Puts a screen in place of this one.
    pub fn replace(&mut self, screen: Box<dyn Screen>) {
        self.effects.push(Effect::Replace(screen));
    }

    /// Closes this screen and cancels its work. Closing the last screen quits.
    pub fn back(&mut self) {
        self.effects.push(Effect::Back);
    }

    /// Closes every screen but the one at the bottom.
    pub fn back_to_first(&mut self) {
        self.effects.push(Effect::BackToFirst);
    }

    /// Runs `work` on another thread, after every earlier [`save`](Self::save). Its result arrives
    /// as [`Event::Done`](super::Event::Done). It cancels the screen's last job in the same `slot`.
    pub fn work<T: Any + Send>(&mut self, slot: &'static str, work: impl FnOnce(&Job) -> T + Send + 'static) {
        let boxed: QueuedJob = Box::new(|job| Box::new(work(job)));
        self.effects.push(Effect::Work(slot, boxed));
    }

    /// Cancels the screen's job in `slot`, if it has one.
    pub fn cancel(&mut self, slot: &'static str) {
        self.effects.push(Effect::Cancel(slot));
    }

    /// Writes to the store on another thread, in order, even if the screen closes or the program
    /// quits. It takes the place of a save in the same `slot` that has not begun. A failure is reported.
    pub fn save(&mut self, slot: &'static str, save: impl FnOnce(&Store) -> Result<()> + Send + 'static) {
        self.effects.push(Effect::Save(slot, Save::Once(Box::new(save))));
    }

    /// [`save`](Self::save) for the student's work, such as text as it is typed. After a failure
    /// a warning stays on screen, and it is tried again at every key and on quitting.
    pub fn keep(&mut self, slot: &'static str, save: impl Fn(&Store) -> Result<()> + Send + 'static) {
        self.effects.push(Effect::Save(slot, Save::Insistent(Box::new(save))));
    }

    /// Says something above the footer, until the next key.
    pub fn notice(&mut self, text: impl Into<String>) {
        self.effects.push(Effect::Notice(text.into()));
    }

    /// Shows a problem above the footer, until the next key.
    pub fn report(&mut self, problem: Problem) {
        self.effects.push(Effect::Report(problem));
    }

    /// A file as a screen may name it: when hosted, without its folders.
    pub fn file_name(&self, path: impl AsRef<Path>) -> String {
        let path = path.as_ref();
        path.file_name().filter(|_| self.hosted).unwrap_or(path.as_os_str()).display().to_string()
    }

    /// A problem in full, as a screen may show it.
    pub fn describe(&self, problem: &Problem) -> String {
        match &problem.file {
            Some(file) => problem.to_string().replace(file, &self.file_name(file)),
            None => problem.to_string(),
        }
    }

    /// Sends this screen [`Event::Changed`](super::Event::Changed) whenever a file, or anything in
    /// a folder, changes. It takes the place of the path that the screen watched before.
    pub fn watch(&mut self, path: impl Into<PathBuf>) {
        self.effects.push(Effect::Watch(path.into()));
    }

    /// Opens a file in the student's editor. [`Event::Resumed`](super::Event::Resumed) follows.
    pub fn edit(&mut self, path: impl Into<PathBuf>) {
        self.effects.push(Effect::Edit(path.into()));
    }
}
