//! What the commands that work on exercises share.

use std::sync::Arc;

use super::Globals;
use crate::Result;
use crate::chart::Theme;
use crate::course::Course;
use crate::grade::Grader;
use crate::study::exercise::Workshop;
use crate::study::lesson::RunSource;
use crate::study::store::Store;

pub struct Session {
    pub course: Arc<Course>,
    pub theme: Theme,
    pub trainer: RunSource,
    store: Store,
    student: Option<String>,
}

impl Session {
    pub fn open(globals: &Globals) -> Result<Self> {
        let course = Arc::new(globals.course()?);
        let store = globals.store(&course)?;
        Ok(Self { course, theme: globals.theme(), trainer: globals.trainer(), store, student: globals.student() })
    }

    pub fn workshop(&self) -> Workshop<'_> {
        let grader = Grader { course: &self.course, cache: &self.trainer.cache, control: &self.trainer.control };
        Workshop { grader, store: &self.store, student: self.student.as_deref() }
    }
}
