//! The column of knobs: those of the pane in front, then the experiment's, in groups.

use crossterm::event::KeyCode;
use ratatui::layout::{Position, Rect};
use ratatui::{buffer::Buffer, text::Line, text::Text};
use serde_json::json;
use unicode_width::UnicodeWidthStr;

use super::Lab;
use crate::base::files::printable;
use crate::course::expr::format::fixed;
use crate::course::{Knob, Turn};
use crate::study::lab::{LabKnob, PaneOption};
use crate::t;
use crate::ui::tui::screens::parts::{KnobPanel, KnobRow, plain_key};
use crate::ui::tui::widgets::{Scroll, shortened};
use crate::ui::tui::{Context, Event};

/// What a long value leaves of its label.
const LEAST_LABEL: usize = 7;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum SettingRow {
    Lens(PaneOption),
    /// The weight that the network pane points at.
    Weight,
    Dial(LabKnob),
}

pub(super) type SettingGroups = Vec<(String, Vec<SettingRow>)>;

pub(super) struct SettingsColumn {
    /// Followed by what it is, since rows come and go around it.
    wanted: SettingRow,
    /// The experiment's knob to come back to from a pane's own.
    last_dial: LabKnob,
    /// Where the cursor was last, for when its row has gone.
    index: usize,
    scroll: Scroll,
    /// Where each row was last drawn, for the mouse.
    places: Vec<(Rect, SettingRow)>,
}

impl Default for SettingsColumn {
    fn default() -> Self {
        let first = LabKnob::DATA_SET;
        Self {
            wanted: SettingRow::Dial(first),
            last_dial: first,
            index: 0,
            scroll: Scroll::default(),
            places: Vec::new(),
        }
    }
}

fn flat(groups: &SettingGroups) -> Vec<SettingRow> {
    groups.iter().flat_map(|(_, rows)| rows).copied().collect()
}

impl SettingsColumn {
    fn index_among(&self, rows: &[SettingRow]) -> usize {
        let place = |wanted: SettingRow| rows.iter().position(|row| *row == wanted);
        let near = self.index.min(rows.len().saturating_sub(1));
        place(self.wanted).or_else(|| place(SettingRow::Dial(self.last_dial))).unwrap_or(near)
    }

    pub fn current(&self, groups: &SettingGroups) -> SettingRow {
        let rows = flat(groups);
        rows.get(self.index_among(&rows)).copied().unwrap_or(self.wanted)
    }

    pub fn point_at(&mut self, row: SettingRow) {
        self.wanted = row;
        if let SettingRow::Dial(dial) = row {
            self.last_dial = dial;
        }
    }

    pub fn row_at(&self, position: Position) -> Option<SettingRow> {
        self.places.iter().find(|(place, _)| place.contains(position)).map(|(_, row)| *row)
    }

    /// Takes the keys that move the cursor, and says whether it did.
    pub fn update(&mut self, event: &Event, groups: &SettingGroups) -> bool {
        let (rows, current) = (flat(groups), self.current(groups));
        let group = groups.iter().position(|(_, rows)| rows.contains(&current)).unwrap_or(0);
        let first_of = |group: usize| groups.get(group % groups.len().max(1))?.1.first().copied();
        let mut panel = KnobPanel { current: self.index_among(&rows), focused: true };
        let next = match plain_key(event) {
            Some(KeyCode::PageDown | KeyCode::Char('J')) => first_of(group + 1),
            Some(KeyCode::PageUp | KeyCode::Char('K')) if first_of(group) != Some(current) => first_of(group),
            Some(KeyCode::PageUp | KeyCode::Char('K')) => first_of(group + groups.len() - 1),
            Some(KeyCode::Char('v')) if !matches!(current, SettingRow::Dial(_)) => {
                Some(SettingRow::Dial(self.last_dial))
            }
            Some(KeyCode::Char('v')) => first_of(0).filter(|row| !matches!(row, SettingRow::Dial(_))),
            Some(KeyCode::Home) => first_of(0),
            Some(KeyCode::End) => rows.last().copied(),
            _ if panel.update(event, rows.len()) => rows.get(panel.current).copied(),
            _ => return false,
        };
        next.into_iter().for_each(|row| self.point_at(row));
        true
    }
}

impl Lab {
    pub(super) fn groups(&self, context: &Context) -> SettingGroups {
        // They stay during a slow training, or a held key would slip from a weight to some other knob.
        let moment = self.moment(context);
        let lenses = moment.as_ref().map(|moment| self.outlook.lenses(moment)).unwrap_or_default();
        let weight = lenses.contains(&PaneOption::Input).then_some(SettingRow::Weight);
        let own: Vec<_> = lenses.into_iter().map(SettingRow::Lens).chain(weight).collect();
        let name = if weight.is_some() { t!("lab-group-weight") } else { t!("lab-group-view") };
        let pair = moment.map_or([0, 1], |moment| self.outlook.pair(&moment));
        let dials = LabKnob::groups(&self.bench.design, pair).into_iter();
        let dials = dials.map(|(name, dials)| (name, dials.into_iter().map(SettingRow::Dial).collect()));
        (!own.is_empty()).then_some((name, own)).into_iter().chain(dials).collect()
    }

    /// The value of the weight that is pointed at.
    pub(super) fn weight(&self, context: &Context) -> Option<f64> {
        let connection = self.outlook.connection(&self.moment(context)?);
        self.sheet.drawn.editable.as_ref()?.value(&self.bench.design, connection)
    }

    pub(super) fn about(&self, row: SettingRow) -> String {
        match row {
            SettingRow::Lens(lens) => lens.about(),
            SettingRow::Weight => Knob::table()["lab.weight"].about.get().to_owned(),
            SettingRow::Dial(dial) => dial.about(&self.bench.design),
        }
    }

    fn knob_row(&self, row: SettingRow, context: &Context) -> Option<KnobRow> {
        let (knob, value, caption) = match row {
            SettingRow::Lens(lens) => {
                let moment = self.moment(context)?;
                let (stop, count) = (self.outlook.stop(lens, &moment), self.outlook.count(lens, &moment));
                let value =
                    printable(&self.outlook.caption(lens, &moment, &self.trained.as_ref()?.design)).into_owned();
                return Some(KnobRow { label: lens.label(), value, turns_down: stop > 0, turns_up: stop + 1 < count });
            }
            SettingRow::Weight => {
                let weight = self.weight(context).unwrap_or_default();
                (Knob::usual("lab.weight")?, json!(weight), fixed(weight, 2))
            }
            SettingRow::Dial(dial) => {
                let (design, value) = (&self.bench.design, dial.value(&self.bench.design));
                (dial.knob(design)?, value.clone(), dial.caption(design, &value))
            }
        };
        let [turns_down, turns_up] = [Turn::Down, Turn::Up].map(|turn| knob.turned(&value, &value, turn).is_some());
        let [label, value] = [knob.label.get(), &caption].map(|text| printable(text).into_owned());
        Some(KnobRow { label, value, turns_down, turns_up })
    }

    /// The knob under the cursor alone, for when the column is folded away.
    pub(super) fn current_knob(&self, groups: &SettingGroups, width: u16, context: &Context) -> Text<'static> {
        let knob = self.knob_row(self.column.current(groups), context);
        KnobPanel { current: 0, focused: true }.lines(knob.as_slice(), width, &context.theme).into()
    }

    /// The pane's own knobs stay at the top, and the experiment's scroll under them.
    pub(super) fn draw_column(&mut self, groups: &SettingGroups, area: Rect, buffer: &mut Buffer, context: &Context) {
        let (theme, rows, width) = (&context.theme, flat(groups), Scroll::width(area) + 1);
        let index = self.column.index_among(&rows);
        let fitted = |row: &SettingRow| {
            let knob = self.knob_row(*row, context)?;
            let (room, plain) =
                (usize::from(width).saturating_sub(KnobPanel::MARKS), |text| theme.spell(text).into_owned());
            let (label, value) = (plain(&knob.label), plain(&knob.value));
            let value = shortened(&value, room.saturating_sub(label.width().min(LEAST_LABEL)));
            Some(KnobRow { label: shortened(&label, room.saturating_sub(value.width())), value, ..knob })
        };
        let knobs: Vec<_> = rows.iter().filter_map(fitted).collect();
        let mut knobs = KnobPanel { current: index, focused: true }.lines(&knobs, width, theme).into_iter();
        let mut lines: Vec<(Line, Option<SettingRow>)> = Vec::new();
        for (name, rows) in groups {
            lines.push((Line::styled(format!(" {}", theme.spell(name)), theme.heading()), None));
            lines.extend(rows.iter().map(|row| (knobs.next().unwrap_or_default(), Some(*row))));
        }
        let (text, owners): (Vec<_>, Vec<_>) = lines.into_iter().unzip();
        let own = groups.first().filter(|(_, rows)| !matches!(rows.first(), Some(SettingRow::Dial(_))));
        let fixed = own.map_or(0, |(_, rows)| rows.len() + 1).min(usize::from(area.height));
        let below = Rect { y: area.y + fixed as u16, height: area.height - fixed as u16, ..area };
        // A line on either side comes into sight too: the group's name, and a sign that the list goes on.
        if let Some(line) = owners.iter().skip(fixed).position(|owner| owner.as_ref() == rows.get(index)) {
            self.column.scroll.reveal(line.saturating_sub(1)..line + 2);
        }
        for (line, place) in text.iter().take(fixed).zip(area.rows()) {
            buffer.set_line(place.x, place.y, line, width);
        }
        self.column.scroll.draw(text.get(fixed..).unwrap_or_default(), below, buffer, theme);
        let in_sight = owners.iter().take(fixed).chain(owners.iter().skip(fixed + self.column.scroll.top()));
        self.column.places = area.rows().zip(in_sight).filter_map(|(place, row)| Some((place, (*row)?))).collect();
        self.column.index = index;
    }
}
