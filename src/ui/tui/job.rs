//! Work done off the screen's thread, as the work and the screen each see it.

use std::{any::Any, fmt, sync::Arc};

use crate::experiment::{Cache, Cancel, Control};
use crate::study::{Session, lesson::RunSource};

/// On a shared server, the most that one run may cost, in the units of `limits::work`.
const HOSTED_WORK: f64 = 1e11;

/// The control for a student's runs, which on a shared server caps their work and gives each one thread.
pub fn control(hosted: bool) -> Control {
    Control { max_work: hosted.then_some(HOSTED_WORK), one_thread: hosted, ..Control::default() }
}

pub(super) type Payload = Box<dyn Any + Send>;

/// What a closure given to [`Context::work`](super::Context::work) can use.
#[derive(Clone)]
pub struct Job {
    pub(super) cancel: Cancel,
    pub(super) cache: Arc<Cache>,
    pub(super) hosted: bool,
    pub(super) send: Arc<dyn Fn(Payload) + Send + Sync>,
}

impl Job {
    /// The control for any run that this job makes: it stops with the job, and is capped when hosted.
    pub fn control(&self) -> Control {
        Control { cancel: self.cancel.clone(), ..control(self.hosted) }
    }

    pub fn run_source(&self) -> RunSource {
        RunSource { cache: self.cache.clone(), control: self.control() }
    }

    pub fn session(&self, session: Session) -> Session {
        Session { runs: self.run_source(), ..session }
    }

    pub fn cache(&self) -> &Arc<Cache> {
        &self.cache
    }

    /// Sends the screen a partial result, which arrives as a [`Done`] that is not `finished`.
    pub fn send(&self, partial: impl Any + Send) {
        (self.send)(Box::new(partial));
    }
}

/// A result of a job. Those of a cancelled job never arrive.
pub struct Done {
    pub slot: &'static str,
    /// False for a partial result.
    pub finished: bool,
    pub(super) payload: Option<Payload>,
}

impl Done {
    /// The value, if it is a `T`. Otherwise it stays, for a `take` of another type.
    pub fn take<T: Any>(&mut self) -> Option<T> {
        let payload = self.payload.take_if(|payload| payload.is::<T>())?;
        payload.downcast().ok().map(|value| *value)
    }
}

impl fmt::Debug for Done {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter
            .debug_struct("Done")
            .field("slot", &self.slot)
            .field("finished", &self.finished)
            .finish_non_exhaustive()
    }
}
