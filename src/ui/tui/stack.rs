//! The open screens, of which the last is in front.

use super::Screen;
use crate::study::store::FileWatcher;

/// Names a screen for as long as it is open, and is never used again.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct ScreenId(u64);

pub(super) struct OpenScreen {
    pub id: ScreenId,
    pub screen: Box<dyn Screen>,
    pub watch: Option<FileWatcher>,
}

#[derive(Default)]
pub(super) struct Stack {
    entries: Vec<OpenScreen>,
    opened: u64,
}

impl Stack {
    /// Opens a screen just above another, or on top of all.
    pub fn open(&mut self, screen: Box<dyn Screen>, above: Option<ScreenId>) -> ScreenId {
        self.opened += 1;
        let id = ScreenId(self.opened);
        let below = self.entries.iter().position(|entry| Some(entry.id) == above);
        self.entries
            .insert(below.map_or(self.entries.len(), |below| below + 1), OpenScreen { id, screen, watch: None });
        id
    }

    pub fn close(&mut self, id: ScreenId) {
        self.entries.retain(|entry| entry.id != id);
    }

    pub fn get(&mut self, id: ScreenId) -> Option<&mut OpenScreen> {
        self.entries.iter_mut().find(|entry| entry.id == id)
    }

    pub fn front(&self) -> Option<&OpenScreen> {
        self.entries.last()
    }

    pub fn front_mut(&mut self) -> Option<&mut OpenScreen> {
        self.entries.last_mut()
    }

    pub fn ids(&self) -> Vec<ScreenId> {
        self.entries.iter().map(|entry| entry.id).collect()
    }
}
