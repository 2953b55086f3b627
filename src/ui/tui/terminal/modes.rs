//! The terminal's modes, on and off. Nothing here asks the terminal a question.

use std::{io, time::Duration};

use crossterm::cursor::{Hide, MoveTo, Show};
use crossterm::event::{DisableBracketedPaste, DisableMouseCapture, EnableBracketedPaste, EnableMouseCapture};
use crossterm::queue;
use crossterm::style::{Print, ResetColor};
use crossterm::terminal::{self, EnterAlternateScreen, LeaveAlternateScreen};

use super::painter::Painter;

/// Mouse capture reports every movement, which would wake an idle screen. This keeps clicks and drags.
const ONLY_DRAGS: &str = "\x1b[?1003l\x1b[?1002h";
const PATIENCE_ATTENDED: Duration = Duration::from_secs(10);
const PATIENCE_UNATTENDED: Duration = Duration::from_millis(500);

pub(super) fn enter(painter: &mut Painter) -> io::Result<()> {
    terminal::enable_raw_mode()?;
    let mut bytes = Vec::new();
    // A console without a mouse or bracketed paste is still a good one.
    let _ = queue!(bytes, EnterAlternateScreen, terminal::DisableLineWrap, ResetColor, Hide);
    let _ = queue!(bytes, EnableMouseCapture, Print(ONLY_DRAGS), EnableBracketedPaste);
    painter.write(bytes);
    Ok(())
}

/// Does all that it can, since the terminal may be dead or its link stalled.
pub(super) fn leave(painter: &mut Painter, attended: bool) {
    let mut bytes = Vec::new();
    let _ = queue!(bytes, DisableMouseCapture, DisableBracketedPaste, terminal::EnableLineWrap);
    // The Linux console may have no second screen to leave.
    let _ = queue!(bytes, ResetColor, terminal::Clear(terminal::ClearType::All), MoveTo(0, 0));
    let _ = queue!(bytes, LeaveAlternateScreen, Show);
    painter.write_and_wait(bytes, if attended { PATIENCE_ATTENDED } else { PATIENCE_UNATTENDED });
    let _ = terminal::disable_raw_mode();
}
