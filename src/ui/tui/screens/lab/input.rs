//! The command that each key or click stands for.

use crossterm::event::{KeyCode, MouseButton, MouseEvent, MouseEventKind};
use ratatui::layout::Position;

use super::LabScreen;
use crate::study::lab::{CursorMove, LabCommand, LabRow, Pane};
use crate::study::playback::PlaybackCommand;
use crate::ui::tui::screens::parts::{KnobPanel, plain_key};
use crate::ui::tui::{Context, Event, screens::glossary::GlossaryScreen};

impl LabScreen {
    /// `None` for input that means nothing, or that concerns only the screen.
    pub(super) fn command(&mut self, event: &Event, context: &mut Context) -> Option<LabCommand> {
        match (event, &mut self.prompt) {
            (Event::Tick(elapsed), _) => Some(LabCommand::Playback(PlaybackCommand::Tick(*elapsed))),
            (_, Some(prompt)) => prompt.update(event),
            (Event::Mouse(mouse), _) => self.mouse_command(*mouse),
            (Event::Key(_), _) => self.key_command(event, context),
            _ => None,
        }
    }

    fn key_command(&mut self, event: &Event, context: &mut Context) -> Option<LabCommand> {
        let confirmed = std::mem::take(&mut self.is_confirming_test);
        let (key, page) = (plain_key(event)?, self.flow.as_ref()?.page());
        let place = page.panes.iter().position(|pane| *pane == page.pane).unwrap_or(0);
        let pane_after = |steps: usize| LabCommand::OpenPane(page.panes[(place + steps) % page.panes.len()]);
        match key {
            KeyCode::Esc if page.can_stop => return Some(LabCommand::Stop),
            _ if self.pages.zoom.update(event) => {}
            KeyCode::Esc if !self.is_alone => context.back(),
            KeyCode::Char('m') if !self.is_alone => context.back_to_first(),
            KeyCode::Tab if self.pages.has_next(&page) => self.pages.current += 1,
            KeyCode::BackTab if self.pages.current > 0 && !self.pages.zoom.is_zoomed() => self.pages.current -= 1,
            KeyCode::Tab => return Some(pane_after(1)),
            KeyCode::BackTab => return Some(pane_after(page.panes.len() - 1)),
            KeyCode::Char(' ') if matches!(page.current, LabRow::Column(_)) => return Some(LabCommand::Edit),
            KeyCode::Char('t') => return Some(LabCommand::OpenTest { confirmed }),
            KeyCode::Char('g') => {
                let label = page.current.knob().and(page.current_row()).map_or("", |row| &row.label);
                context.open(Box::new(GlossaryScreen::beside(&format!("{label} {}", page.about), context)));
            }
            _ => {
                let turn = KnobPanel::FOCUSED.turn(event).map(LabCommand::Turn);
                return turn
                    .or_else(|| PlaybackCommand::of(event).map(LabCommand::Playback))
                    .or_else(|| fixed_command(key));
            }
        }
        None
    }

    fn mouse_command(&self, mouse: MouseEvent) -> Option<LabCommand> {
        let position = Position::new(mouse.column, mouse.row);
        match mouse.kind {
            MouseEventKind::ScrollUp => Some(LabCommand::Move(CursorMove::Up)),
            MouseEventKind::ScrollDown => Some(LabCommand::Move(CursorMove::Down)),
            MouseEventKind::Down(MouseButton::Left) => {
                let shows_columns = self.flow.as_ref()?.page().shows_columns;
                let row = if shows_columns { self.table.row_at(position) } else { self.column.row_at(position) };
                let row = row.map(|row| LabCommand::Move(CursorMove::To(row)));
                self.tabs.pane_at(position).map(LabCommand::OpenPane).or(row)
            }
            _ => None,
        }
    }
}

/// The keys that always mean the same.
fn fixed_command(key: KeyCode) -> Option<LabCommand> {
    Some(match key {
        KeyCode::Up | KeyCode::Char('k') => LabCommand::Move(CursorMove::Up),
        KeyCode::Down | KeyCode::Char('j') => LabCommand::Move(CursorMove::Down),
        KeyCode::PageUp | KeyCode::Char('K') => LabCommand::Move(CursorMove::PreviousGroup),
        KeyCode::PageDown | KeyCode::Char('J') => LabCommand::Move(CursorMove::NextGroup),
        KeyCode::Home => LabCommand::Move(CursorMove::First),
        KeyCode::End => LabCommand::Move(CursorMove::Last),
        KeyCode::Char('v') => LabCommand::Move(CursorMove::PaneOptions),
        KeyCode::Enter => LabCommand::Edit,
        KeyCode::Char(digit @ '0'..='9') => LabCommand::OpenPane(*Pane::ALL.get(digit.to_digit(10)? as usize)?),
        KeyCode::Char('r') => LabCommand::Rewind,
        KeyCode::Char('n') => LabCommand::NewData,
        KeyCode::Char('d') => LabCommand::Defaults,
        KeyCode::Char('u') => LabCommand::Undo,
        KeyCode::Char('U') => LabCommand::Redo,
        KeyCode::Char('p') => LabCommand::Pin,
        KeyCode::Char('b') => LabCommand::PinLinear,
        KeyCode::Char('P') => LabCommand::ReturnToPinned,
        KeyCode::Char('w') => LabCommand::SweepSeeds,
        KeyCode::Char('c') => LabCommand::CrossValidate,
        KeyCode::Char('W') => LabCommand::SweepKnob,
        KeyCode::Char('s') => LabCommand::Save,
        KeyCode::Char('S') => LabCommand::SaveModel,
        KeyCode::Char('e') => LabCommand::Export,
        KeyCode::Char('o') => LabCommand::Open,
        _ => return None,
    })
}
