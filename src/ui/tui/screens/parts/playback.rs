//! Playing a finished run back at a pace that the eye can follow.

use std::time::Duration;

use crossterm::event::KeyCode;
use ratatui::text::{Line, Span};
use unicode_width::UnicodeWidthStr;

use super::plain_key;
use crate::chart::Theme;
use crate::t;
use crate::ui::tui::{Event, Hint};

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

    /// Takes ticks and its keys, and says whether it did.
    pub fn update(&mut self, event: &Event) -> bool {
        if let Event::Tick(elapsed) = event {
            return self.advance(*elapsed);
        }
        let (now, stride) = (self.position.unwrap_or(self.last + 1), self.stride());
        match plain_key(event) {
            Some(KeyCode::Char(' ')) if self.is_playing() => self.played = None,
            Some(KeyCode::Char(' ')) => self.play(),
            Some(KeyCode::Char('[')) => self.seek(now.saturating_sub(1) / stride * stride),
            Some(KeyCode::Char(']')) if now < self.last => self.seek(((now / stride + 1) * stride).min(self.last)),
            Some(KeyCode::Char(']' | '}')) => self.seek(now + 1),
            Some(KeyCode::Char('{')) => self.seek(now.saturating_sub(1)),
            Some(KeyCode::Char('<')) => self.seek(0),
            Some(KeyCode::Char('>')) => self.seek(usize::MAX),
            _ => return false,
        }
        true
    }

    /// `unit` names what `[` and `]` move by.
    pub fn keys(&self, unit: String) -> Vec<Hint> {
        vec![
            Hint::new("Space", if self.is_playing() { t!("playback-pause") } else { t!("playback-play") }),
            Hint::new("[ ]", unit).explained(t!("playback-move")),
            Hint::new("{ }", t!("playback-move-by-one")).help_only(),
            Hint::new("< >", t!("playback-move-to-ends")).help_only(),
        ]
    }

    /// A caption, then a track with the playhead on it.
    pub fn line(&self, caption: &str, width: u16, theme: &Theme) -> Line<'static> {
        const CAPTION_WIDTH: usize = 24;
        let sign = match self.position {
            _ if self.is_playing() => "▶",
            Some(_) => "‖",
            None => "■",
        };
        let caption = format!(" {caption}{} ", " ".repeat(CAPTION_WIDTH.saturating_sub(caption.width())));
        let track = usize::from(width).saturating_sub(1 + caption.width());
        let behind = self.position.map_or(track, |position| track * position / self.last.max(1)).min(track);
        Line::from(vec![
            Span::styled(sign, theme.accent()),
            Span::raw(caption),
            Span::styled("━".repeat(behind), theme.accent()),
            Span::styled("─".repeat(track - behind), theme.muted()),
        ])
    }

    fn advance(&mut self, elapsed: Duration) -> bool {
        let Some(played) = &mut self.played else { return false };
        *played += elapsed.as_secs_f64() / self.seconds.min(LONGEST_PAUSE_SECONDS * self.last.max(1) as f64);
        let share = if self.last > SHORT_RUN { *played * *played } else { *played };
        if *played >= 1.0 {
            self.seek(usize::MAX);
        } else {
            self.position = self.position.max(Some((share * self.last as f64) as usize));
        }
        true
    }

    /// A round number of positions that crosses the run in a few dozen presses.
    fn stride(&self) -> usize {
        let round = (0..9).flat_map(|power| [1, 2, 5].map(|digit| digit * 10_usize.pow(power)));
        round.into_iter().find(|stride| self.last / stride <= SHORT_RUN).unwrap_or(self.last)
    }
}
