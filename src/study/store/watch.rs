//! Noticing that something in a folder has changed, on any file system.

use std::collections::VecDeque;
use std::path::{Path, PathBuf};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::time::{Duration, Instant};
use std::{fs, slice, thread};

use notify::{Config, EventKindMask, PollWatcher, RecommendedWatcher, RecursiveMode, Watcher};

use crate::Result;
use crate::base::files::io_problem;

/// One save is often a rename, a write and a change of mode. This much quiet ends it.
const QUIET: Duration = Duration::from_millis(40);
/// A folder that is never quiet is still reported this often.
const LONGEST_WAIT: Duration = Duration::from_millis(500);
const POLL_INTERVAL: Duration = Duration::from_secs(2);
/// A larger folder holds data, such as pictures, and is not polled.
const MOST_POLLED_IN_A_FOLDER: usize = 200;
const MOST_POLLED: usize = 1000;

/// Calls back, on a thread of its own, once for each burst of changes. Dropping it stops that.
///
/// The system reports changes at once, but not on NFS or WSL's Windows drives, so the folder is polled too.
pub struct FileWatcher {
    _system: Option<RecommendedWatcher>,
    /// The thread ends when this and the system's watcher are gone.
    _events: Sender<()>,
}

impl FileWatcher {
    /// Watches a folder and all below it.
    pub fn new(folder: &Path, changed: impl FnMut() + Send + 'static) -> Result<Self> {
        let folder = folder.canonicalize().map_err(|error| io_problem(&error, folder))?;
        let (sender, events) = mpsc::channel();
        let system = start::<RecommendedWatcher>(sender.clone(), slice::from_ref(&folder), RecursiveMode::Recursive);
        let poller = Poller::new(&folder);
        thread::spawn(move || report_bursts(&folder, poller, &events, changed));
        Ok(Self { _system: system, _events: sender })
    }
}

struct Poller {
    watcher: Option<PollWatcher>,
    events: Receiver<()>,
}

impl Poller {
    fn new(folder: &Path) -> Self {
        let (sender, events) = mpsc::channel();
        Self { watcher: start(sender, &polled_folders(folder), RecursiveMode::NonRecursive), events }
    }

    fn finds_a_change(&self) -> bool {
        self.watcher.as_ref().is_some_and(|watcher| watcher.poll_blocking().is_ok()) && self.events.try_recv().is_ok()
    }
}

fn start<W: Watcher>(events: Sender<()>, folders: &[PathBuf], mode: RecursiveMode) -> Option<W> {
    // Reading a file is an event too, and whoever hears of a change will read.
    let config = Config::default().with_event_kinds(EventKindMask::CORE).with_follow_symlinks(false);
    let handler = move |event: notify::Result<notify::Event>| drop(event.map(|_| events.send(())));
    let mut watcher = W::new(handler, config.with_manual_polling()).ok()?;
    // One watcher covers what the other cannot, as when the system has no watches left.
    folders.iter().for_each(|folder| drop(watcher.watch(folder, mode)));
    Some(watcher)
}

/// The root and the small folders below it, nearest first, without hidden ones such as `.git`.
fn polled_folders(root: &Path) -> Vec<PathBuf> {
    let (mut folders, mut polled) = (Vec::new(), 0);
    let mut queue = VecDeque::from([root.to_owned()]);
    while let Some(folder) = queue.pop_front().filter(|_| polled < MOST_POLLED) {
        let entries = fs::read_dir(&folder).into_iter().flatten().flatten();
        let mut entries: Vec<_> = entries.take(MOST_POLLED_IN_A_FOLDER + 1).collect();
        if entries.len() <= MOST_POLLED_IN_A_FOLDER {
            polled += entries.len();
            entries.retain(|entry| !entry.file_name().as_encoded_bytes().starts_with(b"."));
            entries.retain(|entry| entry.file_type().is_ok_and(|kind| kind.is_dir()));
            queue.extend(entries.iter().map(fs::DirEntry::path));
            folders.push(folder);
        }
    }
    folders
}

fn report_bursts(folder: &Path, mut poller: Poller, events: &Receiver<()>, mut changed: impl FnMut()) {
    loop {
        match events.recv_timeout(POLL_INTERVAL) {
            Err(RecvTimeoutError::Disconnected) => return,
            Err(RecvTimeoutError::Timeout) if !poller.finds_a_change() => continue,
            _ => {}
        }
        let began = Instant::now();
        while events.recv_timeout(QUIET).is_ok() && began.elapsed() < LONGEST_WAIT {}
        // A new poller does not report this change again, and covers any new folder.
        poller = Poller::new(folder);
        changed();
    }
}
