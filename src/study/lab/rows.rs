//! The list of knobs: the pane's own, then the experiment's. The cursor moves among them and turns one.

use serde_json::json;

use super::{CursorMove, LabFlow, LabKnob, PaneOption};
use crate::course::{Knob, Turn};
use crate::{Result, t};

/// The key of [`LabRow::Weight`] in the table of knobs.
pub(super) const WEIGHT: &str = "lab.weight";
/// The group of the knobs that say how a table is read, which only the data pane lists.
pub(super) const TABLE_GROUP: &str = "table";
/// The keys that jump between groups go through a table's columns so many at a time.
const COLUMNS_A_JUMP: usize = 10;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LabRow {
    Option(PaneOption),
    /// The weight that the network pane points at.
    Weight,
    Knob(LabKnob),
    /// The switch of a table's column, from 0.
    Column(usize),
}

/// It follows a row and not a place, since rows come and go around it.
pub(super) struct KnobCursor {
    row: LabRow,
    /// The experiment's knob to come back to from a pane's own.
    last_knob: LabRow,
    /// Where it was last, for when both of those rows have gone.
    pub place: usize,
}

impl Default for KnobCursor {
    fn default() -> Self {
        let first = LabRow::Knob(LabKnob::DATA_SET);
        Self { row: first, last_knob: first, place: 0 }
    }
}

impl LabRow {
    pub fn knob(self) -> Option<LabKnob> {
        if let Self::Knob(knob) = self { Some(knob) } else { None }
    }
}

impl LabFlow {
    /// Each row with its group's key. A pane's rows stay during a slow training, or a held key would slip off them.
    pub(super) fn rows(&self) -> Vec<(&'static str, LabRow)> {
        let knobs = LabKnob::all(self.design(), self.view().map_or([0, 1], |view| self.panes.pair(view)));
        let knobs = knobs.into_iter().filter(|(group, _)| (*group == TABLE_GROUP) == self.shows_columns());
        let knobs = knobs.map(|(group, knob)| (group, LabRow::Knob(knob)));
        if self.shows_columns() {
            let columns = 0..self.data.table().map_or(0, |table| table.columns.len());
            return knobs.chain(columns.map(|place| ("columns", LabRow::Column(place)))).collect();
        }
        let options = self.view().map(|view| self.panes.options(view)).unwrap_or_default();
        let weight = options.contains(&PaneOption::Input).then_some(LabRow::Weight);
        let group = if weight.is_some() { "weight" } else { "view" };
        let own = options.into_iter().map(LabRow::Option).chain(weight).map(|row| (group, row));
        own.chain(knobs).collect()
    }

    /// The cursor's place and its row.
    pub(super) fn current(&self) -> (usize, LabRow) {
        let (rows, cursor) = (self.rows(), &self.cursor);
        let find = |wanted: LabRow| rows.iter().position(|(_, row)| *row == wanted);
        let near = cursor.place.min(rows.len().saturating_sub(1));
        let place = find(cursor.row).or_else(|| find(cursor.last_knob)).unwrap_or(near);
        (place, rows.get(place).map_or(cursor.row, |(_, row)| *row))
    }

    pub(super) fn move_cursor(&mut self, step: CursorMove) {
        let (rows, (place, current)) = (self.rows(), self.current());
        let at = |place: usize| rows.get(place % rows.len().max(1));
        let before = |place: usize| (place + rows.len()).saturating_sub(1);
        let starts_group = |place: &usize| match at(*place) {
            Some((_, LabRow::Column(column))) => column % COLUMNS_A_JUMP == 0,
            row => row.map(|row| row.0) != at(before(*place)).map(|row| row.0),
        };
        let row_at = |place: usize| at(place).map(|(_, row)| *row);
        let next = match step {
            CursorMove::Up => row_at(before(place)),
            CursorMove::Down => row_at(place + 1),
            CursorMove::PreviousGroup => (place..=before(place)).rfind(starts_group).and_then(row_at),
            CursorMove::NextGroup => (place + 1..=place + rows.len()).find(starts_group).and_then(row_at),
            CursorMove::First => row_at(0),
            CursorMove::Last => row_at(before(0)),
            CursorMove::PaneOptions if self.shows_columns() => row_at(0),
            CursorMove::PaneOptions if current.knob().is_some() => row_at(0).filter(|row| row.knob().is_none()),
            CursorMove::PaneOptions => Some(self.cursor.last_knob),
            CursorMove::To(row) => Some(row),
        };
        let Some(row) = next else { return };
        self.cursor.row = row;
        if row.knob().is_some() && !self.shows_columns() {
            self.cursor.last_knob = row;
        }
    }

    pub(super) fn turn(&mut self, turn: Turn) -> Result<()> {
        match self.current().1 {
            LabRow::Option(option) if turn == Turn::Up => self.set_option(option, |stop, _| stop + 1),
            LabRow::Option(option) => self.set_option(option, |stop, _| stop.saturating_sub(1)),
            LabRow::Weight => {
                let next = self.weight().and_then(|now| Knob::usual(WEIGHT)?.turned(&json!(now), &json!(now), turn));
                if let Some(weight) = next.and_then(|next| next.as_f64()) {
                    self.set_weight(weight)?;
                }
            }
            LabRow::Column(place) => self.switch_column(place, turn == Turn::Up)?,
            LabRow::Knob(knob) => {
                if let Some(design) = knob.turned(self.design(), &self.edits.opened, turn) {
                    self.change(design?);
                }
            }
        }
        Ok(())
    }

    /// `next` gives the new stop from the present one and their number.
    pub(super) fn set_option(&mut self, option: PaneOption, next: impl Fn(usize, usize) -> usize) {
        if let Some(view) = self.view() {
            self.panes.set(option, next(self.panes.stop(option, view), self.panes.count(option, view)));
            self.redraw();
        }
    }

    pub(super) fn weight(&self) -> Option<f64> {
        self.drawn.weights.as_ref()?.value(self.design(), self.panes.connection(self.view()?))
    }

    /// The playback goes to the start, where the weight has the value that was set.
    pub(super) fn set_weight(&mut self, weight: f64) -> Result<()> {
        let Some((weights, view)) = self.drawn.weights.as_ref().zip(self.view()) else { return Ok(()) };
        let design = weights.set(self.design(), self.panes.connection(view), weight)?;
        if let Some(epoch) = weights.carried_epoch(self.design()) {
            self.notice(t!("lab-weights-carried", epoch = epoch));
        }
        self.change(design);
        self.rewind();
        Ok(())
    }
}
