//! Playing a finished run back at a pace that the eye can follow.

use std::time::Duration;

#[derive(Debug, Clone, Copy, PartialEq)]
pub enum PlaybackCommand {
    PlayOrPause,
    /// By a round number of positions.
    Back,
    Forward,
    BackOne,
    ForwardOne,
    Seek(usize),
    Tick(Duration),
}

/// Up to this many positions are played evenly. Longer runs start slowly, since most changes come early.
const SHORT_RUN: usize = 40;
const LONGEST_PAUSE_SECONDS: f64 = 1.2;

/// A place between 0 and `last`. One step past `last` is the kept checkpoint.
#[derive(Debug, Clone, Default)]
pub struct Playback {
    /// `None` is the checkpoint.
    pub position: Option<usize>,
    pub last: usize,
    /// Whether it stays at `last` instead of going on to the checkpoint.
    pub stops_at_last: bool,
    seconds: f64,
    /// While it plays, the share of its time that has passed.
    played: Option<f64>,
}

impl Playback {
    pub fn new(last: usize, seconds: f64) -> Self {
        Self { last, seconds, ..Self::default() }
    }

    pub fn is_playing(&self) -> bool {
        self.played.is_some()
    }

    /// From where it stands, or from the start if it is at the end.
    pub fn play(&mut self) {
        let from = self.position.filter(|&position| position < self.last).unwrap_or(0);
        let share = from as f64 / self.last.max(1) as f64;
        (self.position, self.played) = (Some(from), Some(if self.last > SHORT_RUN { share.sqrt() } else { share }));
    }

    /// Pauses at a position. Any past the last is the end.
    pub fn seek(&mut self, position: usize) {
        self.played = None;
        self.position = if self.stops_at_last {
            Some(position.min(self.last))
        } else {
            Some(position).filter(|&at| at <= self.last)
        };
    }

    /// Says whether what is shown may have changed.
    pub fn apply(&mut self, command: PlaybackCommand) -> bool {
        let (before, stride) = (self.position, self.stride());
        let now = before.unwrap_or(self.last + 1);
        match command {
            PlaybackCommand::PlayOrPause if self.is_playing() => self.played = None,
            PlaybackCommand::PlayOrPause => self.play(),
            PlaybackCommand::Back => self.seek(now.saturating_sub(1) / stride * stride),
            PlaybackCommand::Forward if now < self.last => self.seek(((now / stride + 1) * stride).min(self.last)),
            PlaybackCommand::Forward | PlaybackCommand::ForwardOne => self.seek(now + 1),
            PlaybackCommand::BackOne => self.seek(now.saturating_sub(1)),
            PlaybackCommand::Seek(position) => self.seek(position),
            PlaybackCommand::Tick(elapsed) => self.advance(elapsed),
        }
        self.position != before || !self.is_playing()
    }

    fn advance(&mut self, elapsed: Duration) {
        let Some(played) = &mut self.played else { return };
        *played += elapsed.as_secs_f64() / self.seconds.min(LONGEST_PAUSE_SECONDS * self.last.max(1) as f64);
        let share = if self.last > SHORT_RUN { *played * *played } else { *played };
        if *played >= 1.0 {
            self.seek(usize::MAX);
        } else {
            self.position = self.position.max(Some((share * self.last as f64) as usize));
        }
    }

    /// A round number of positions that crosses the run in a few dozen presses.
    fn stride(&self) -> usize {
        let round = (0..9).flat_map(|power| [1, 2, 5].map(|digit| digit * 10_usize.pow(power)));
        round.into_iter().find(|stride| self.last / stride <= SHORT_RUN).unwrap_or(self.last)
    }
}
