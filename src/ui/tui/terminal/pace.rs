//! When the next frame may go out: for an animation, within a budget of bytes.

use std::env;
use std::time::{Duration, Instant};

use ratatui::layout::Rect;

const FRAME: Duration = Duration::from_millis(33);
/// Most jobs end this soon. Waiting for them spares a frame that would only flicker.
const GRACE: Duration = Duration::from_millis(6);
/// What an animation may write in an 80×24 window, or in any window over a network.
const BYTES_PER_SECOND: f64 = 25_000.0;
const USUAL_CELLS: f64 = 80.0 * 24.0;

pub(super) struct FramePacer {
    remote: bool,
    due: Instant,
    /// None while nothing moves.
    last_tick: Option<Instant>,
    /// Since when the next frame has waited for a job.
    held_since: Option<Instant>,
}

impl FramePacer {
    pub fn new(hosted: bool) -> Self {
        let remote = hosted || env::var_os("SSH_CONNECTION").is_some();
        // The first frame replaces nothing and so cannot flicker: it waits for no job.
        let held_since = Instant::now().checked_sub(GRACE);
        Self { remote, due: Instant::now(), last_tick: None, held_since }
    }

    pub fn due(&self) -> Instant {
        self.due
    }

    pub fn is_due(&self) -> bool {
        Instant::now() >= self.due
    }

    /// The time since the last tick, if the next one is due.
    pub fn tick(&mut self, animating: bool) -> Option<Duration> {
        if !animating {
            self.last_tick = None;
            return None;
        }
        let now = Instant::now();
        let elapsed = now - *self.last_tick.get_or_insert(now);
        (now >= self.due).then(|| {
            self.last_tick = Some(now);
            elapsed
        })
    }

    /// Until when a frame should wait for a job that has only just begun.
    pub fn grace(&mut self, working_since: Option<Instant>) -> Option<Instant> {
        let now = Instant::now();
        let until = working_since?.min(*self.held_since.get_or_insert(now)) + GRACE;
        (until > now).then_some(until)
    }

    /// Delays the next frame in proportion to the bytes of this one.
    pub fn spend(&mut self, bytes: usize, area: Rect) {
        self.held_since = None;
        let windows = if self.remote { 1.0 } else { (f64::from(area.area()) / USUAL_CELLS).max(1.0) };
        let cost = Duration::from_secs_f64(bytes as f64 / (BYTES_PER_SECOND * windows));
        // A frame that answers a key goes out early, and must not push the animation back for ever.
        let least = if self.is_due() { FRAME } else { Duration::ZERO };
        self.due = self.due.max(Instant::now() + cost.max(least));
    }
}
