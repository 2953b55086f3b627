//! What each key does in the lab.

use crossterm::event::{KeyCode, MouseButton, MouseEvent, MouseEventKind};
use ratatui::layout::Position;

use super::Lab;
use super::column::SettingRow;
use super::work::Training;
use crate::study::lab::{LabKnob, Pane};
use crate::ui::tui::screens::glossary::GlossaryScreen;
use crate::ui::tui::screens::parts::{KnobPanel, plain_key};
use crate::ui::tui::{Context, Event};

impl Lab {
    pub(super) fn take(&mut self, event: &Event, context: &mut Context) {
        match event {
            Event::Tick(elapsed) => match &mut self.training {
                Training::Running(watch) => watch.tick(*elapsed),
                _ => drop(self.play(event, context)),
            },
            _ if self.prompt.is_some() => self.answer(event, context),
            Event::Mouse(mouse) => self.point(*mouse, context),
            Event::Key(_) => {
                let confirms = std::mem::take(&mut self.is_about_to_open_test);
                if !(self.command(event, confirms, context) || self.play(event, context)) {
                    self.handle_knobs(event, context);
                }
            }
            _ => {}
        }
    }

    /// Says whether the key was one of the lab's own.
    fn command(&mut self, event: &Event, confirms: bool, context: &mut Context) -> bool {
        let Some(key) = plain_key(event) else { return false };
        match key {
            KeyCode::Esc if self.training.is_slow() => self.stop_training(context),
            KeyCode::Esc if self.is_sweeping => self.stop_sweep(context),
            _ if self.pages.zoom.update(event) => {}
            KeyCode::Esc if self.is_alone => {}
            KeyCode::Esc => context.back(),
            KeyCode::Char('m') if !self.is_alone => context.back_to_first(),
            KeyCode::Char(' ') if self.training.hides_the_run() && !self.training.is_running() => self.train(context),
            KeyCode::Tab if self.has_next_page() => self.pages.current += 1,
            KeyCode::BackTab if self.pages.current > 0 && !self.pages.zoom.is_zoomed() => self.pages.current -= 1,
            KeyCode::Tab => self.open_pane_after(1, context),
            KeyCode::BackTab => self.open_pane_after(Pane::ALL.len() - 1, context),
            KeyCode::Char(digit @ '1'..='9') => {
                Pane::ALL
                    .get(digit as usize - '1' as usize)
                    .into_iter()
                    .for_each(|pane| self.open_pane(*pane, context));
            }
            KeyCode::Char('r') => self.rewind(context),
            KeyCode::Char('n') => self.draw_new_data(context),
            KeyCode::Char('d') => self.change(self.bench.design.with_defaults(), context),
            KeyCode::Char('u') => self.undo(context),
            KeyCode::Char('U') => self.redo(context),
            KeyCode::Char('p') => self.pin(context),
            KeyCode::Char('P') => self.return_to_pinned(context),
            KeyCode::Char('w') => self.sweep(LabKnob::seed_of(&self.bench.design), context),
            KeyCode::Char('W') => self.sweep(self.current_dial(context), context),
            KeyCode::Char('t') => self.open_test(confirms, context),
            KeyCode::Char('s') => self.ask_where_to_save(),
            KeyCode::Char('e') => self.ask_where_to_export(),
            KeyCode::Char('o') => self.ask_what_to_open(context),
            KeyCode::Char('g') => {
                let about = self.about(self.column.current(&self.groups(context)));
                let label = self.current_dial(context).map(|dial| dial.label(&self.bench.design)).unwrap_or_default();
                context.open(Box::new(GlossaryScreen::beside(&format!("{label} {about}"), context)));
            }
            _ => return false,
        }
        true
    }

    fn handle_knobs(&mut self, event: &Event, context: &mut Context) {
        let groups = self.groups(context);
        let row = self.column.current(&groups);
        if let Some(turn) = (KnobPanel { current: 0, focused: true }).turn(event) {
            self.turn(row, turn, context);
        } else if plain_key(event) == Some(KeyCode::Enter) {
            self.enter(row, context);
        } else {
            self.column.update(event, &groups);
        }
    }

    fn play(&mut self, event: &Event, context: &mut Context) -> bool {
        let before = self.playback.position;
        let is_taken = self.trained.is_some() && !self.training.hides_the_run() && self.playback.update(event);
        if is_taken && (self.playback.position != before || !self.playback.is_playing()) {
            self.seek(context);
            self.refresh(context);
        }
        is_taken
    }

    fn point(&mut self, mouse: MouseEvent, context: &mut Context) {
        let position = Position::new(mouse.column, mouse.row);
        match (mouse.kind, self.tabs.pane_at(position), self.column.row_at(position)) {
            (MouseEventKind::ScrollUp, ..) => self.handle_knobs(&Event::Key(KeyCode::Up.into()), context),
            (MouseEventKind::ScrollDown, ..) => self.handle_knobs(&Event::Key(KeyCode::Down.into()), context),
            (MouseEventKind::Down(MouseButton::Left), Some(pane), _) => self.open_pane(pane, context),
            (MouseEventKind::Down(MouseButton::Left), _, Some(row)) => self.column.point_at(row),
            _ => {}
        }
    }

    pub(super) fn has_next_page(&self) -> bool {
        let is_drawn = self.sheet.drawn.pane == self.outlook.pane;
        is_drawn && self.pages.current + 1 < self.pages.count && !self.pages.zoom.is_zoomed()
    }

    pub(super) fn current_dial(&self, context: &Context) -> Option<LabKnob> {
        match self.column.current(&self.groups(context)) {
            SettingRow::Dial(dial) => Some(dial),
            SettingRow::Lens(_) | SettingRow::Weight => None,
        }
    }

    fn open_pane_after(&mut self, steps: usize, context: &mut Context) {
        self.open_pane(Pane::ALL[(self.outlook.pane as usize + steps) % Pane::ALL.len()], context);
    }

    pub(super) fn open_pane(&mut self, pane: Pane, context: &mut Context) {
        (self.outlook.pane, self.pages) = (pane, Default::default());
        self.refresh(context);
    }
}
