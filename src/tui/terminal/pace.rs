//! When the next frame of an animation may go out, within a budget of bytes.

use std::env;
use std::time::{Duration, Instant};

use ratatui::layout::Rect;

const FRAME: Duration = Duration::from_millis(33);
/// What an animation may write in an 80×24 window, or in any window over a network.
const BYTES_PER_SECOND: f64 = 25_000.0;
const USUAL_CELLS: f64 = 80.0 * 24.0;

pub(super) struct Pace {
    remote: bool,
    due: Instant,
    /// None while nothing moves.
    last_tick: Option<Instant>,
}

impl Pace {
    pub fn new(hosted: bool) -> Self {
        let remote = hosted || env::var_os("SSH_CONNECTION").is_some();
        Self { remote, due: Instant::now(), last_tick: None }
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

    /// Puts the next frame off until this one's bytes are paid for.
    pub fn spend(&mut self, bytes: usize, area: Rect) {
        let windows = if self.remote { 1.0 } else { (f64::from(area.area()) / USUAL_CELLS).max(1.0) };
        let cost = Duration::from_secs_f64(bytes as f64 / (BYTES_PER_SECOND * windows));
        // A frame that answers a key goes out early, and must not push the animation back for ever.
        let least = if self.is_due() { FRAME } else { Duration::ZERO };
        self.due = self.due.max(Instant::now() + cost.max(least));
    }
}
