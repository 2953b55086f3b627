//! Hearing that a file or a folder has changed, however the editor saves.

use std::path::{Path, PathBuf};
use std::sync::mpsc::{self, Receiver};
use std::time::{Duration, Instant};
use std::{fs, thread};

use notify::{Config, EventKindMask, RecommendedWatcher, RecursiveMode, Watcher};

use crate::base::files;
use crate::{Result, problem};

/// One save is often a rename, a write and a change of mode. This much quiet ends it.
const QUIET: Duration = Duration::from_millis(40);
/// A folder that is never quiet is still reported this often.
const LONGEST_WAIT: Duration = Duration::from_millis(500);

/// Calls back, on a thread of its own, once for each burst of changes. Dropping it stops that.
pub struct FileWatcher {
    _watcher: RecommendedWatcher,
}

impl FileWatcher {
    /// Watches a folder and all below it, or one file, which need not exist yet.
    pub fn new(path: &Path, changed: impl FnMut() + Send + 'static) -> Result<Self> {
        let (folder, file) = folder_and_file(path).map_err(|error| files::io_problem(&error, path))?;
        let mode = if file.is_some() { RecursiveMode::NonRecursive } else { RecursiveMode::Recursive };
        let (sender, events) = mpsc::channel();
        let handler = move |event: notify::Result<notify::Event>| {
            let concerns = |event: notify::Event| {
                event.need_rescan() || file.as_ref().is_none_or(|file| event.paths.contains(file))
            };
            if event.is_ok_and(concerns) {
                let _ = sender.send(());
            }
        };
        // Reading a file is an event too, and whoever hears of a change will read.
        let config = Config::default().with_event_kinds(EventKindMask::CORE).with_follow_symlinks(false);
        let watcher = RecommendedWatcher::new(handler, config)
            .and_then(|mut watcher| watcher.watch(&folder, mode).map(|()| watcher))
            .map_err(|error| problem!("watch-failed", cause = error.to_string()).in_file(path))?;
        thread::spawn(move || report_bursts(&events, changed));
        Ok(Self { _watcher: watcher })
    }
}

/// A file is watched through its folder, since many editors save by replacing it.
fn folder_and_file(path: &Path) -> std::io::Result<(PathBuf, Option<PathBuf>)> {
    let path = path.canonicalize().or_else(|_| std::path::absolute(path))?;
    match (path.parent(), path.file_name()) {
        (Some(folder), Some(name)) if !path.is_dir() => {
            fs::create_dir_all(folder)?;
            let folder = folder.canonicalize()?;
            let file = folder.join(name);
            Ok((folder, Some(file)))
        }
        _ => Ok((path, None)),
    }
}

fn report_bursts(events: &Receiver<()>, mut changed: impl FnMut()) {
    while events.recv().is_ok() {
        let began = Instant::now();
        while events.recv_timeout(QUIET).is_ok() && began.elapsed() < LONGEST_WAIT {}
        changed();
    }
}
