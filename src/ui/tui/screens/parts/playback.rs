//! A playback's keys, and its track.

use ratatui::text::{Line, Span};
use unicode_width::UnicodeWidthStr;

use super::plain_key;
use crate::chart::Theme;
use crate::study::playback::{Playback, PlaybackCommand};
use crate::t;
use crate::ui::tui::{Event, KeyHint};

impl PlaybackCommand {
    pub fn of(event: &Event) -> Option<Self> {
        if let Event::Tick(elapsed) = event {
            return Some(Self::Tick(*elapsed));
        }
        Some(match plain_key(event)?.as_char()? {
            ' ' => Self::PlayOrPause,
            '[' => Self::Back,
            ']' => Self::Forward,
            '{' => Self::BackOne,
            '}' => Self::ForwardOne,
            '<' => Self::Seek(0),
            '>' => Self::Seek(usize::MAX),
            _ => return None,
        })
    }
}

impl Playback {
    /// `unit` names what `[` and `]` move by.
    pub fn keys(&self, unit: String) -> Vec<KeyHint> {
        vec![
            KeyHint::new("Space", if self.is_playing() { t!("playback-pause") } else { t!("playback-play") }),
            KeyHint::new("[ ]", unit).explained(t!("playback-move")),
            KeyHint::new("{ }", t!("playback-move-by-one")).help_only(),
            KeyHint::new("< >", t!("playback-move-to-ends")).help_only(),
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
}
