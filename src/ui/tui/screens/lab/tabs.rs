//! The strip of panes above the lab.

use ratatui::buffer::Buffer;
use ratatui::layout::{Position, Rect};
use ratatui::style::Style;
use ratatui::text::{Line, Span};

use crate::chart::Theme;
use crate::study::lab::Pane;

#[derive(Default)]
pub(super) struct Tabs {
    /// Where each was last drawn, for the mouse.
    places: Vec<(Rect, Pane)>,
}

impl Tabs {
    pub fn pane_at(&self, position: Position) -> Option<Pane> {
        self.places.iter().find(|(place, _)| place.contains(position)).map(|(_, pane)| *pane)
    }

    /// Where the names do not all fit, they close up to their numbers. Then those furthest from the current pane go.
    pub fn draw(&mut self, current: Pane, panes: &[Pane], area: Rect, buffer: &mut Buffer, theme: &Theme) {
        let tab = |pane: Pane, reach: usize, space: &str| {
            let (number, is_named) = (pane as usize, (pane as usize).abs_diff(current as usize) <= reach);
            let name = if is_named { format!("{space}{}", theme.spell(&pane.name())) } else { String::new() };
            match pane == current {
                true => Line::styled(format!(" {number}{name} "), theme.selected()),
                false => Line::from(vec![
                    Span::styled(format!(" {number}"), theme.accent()),
                    Span::styled(name, Style::new()),
                    Span::raw(" "),
                ]),
            }
        };
        // Neighbours share the space between them when there is no room for two.
        let length =
            |tabs: &[Line], overlap: usize| tabs.iter().map(|tab| tab.width() - overlap).sum::<usize>() + overlap;
        let whole = [(" ", 0), (" ", 1), ("", 1)].map(|(space, overlap)| (usize::MAX, space, overlap));
        let partial = (0..panes.len()).rev().flat_map(|reach| [(reach, " ", 0), (reach, " ", 1)]);
        let mut strips = whole.into_iter().chain(partial).map(|(reach, space, overlap)| {
            (Vec::from_iter(panes.iter().map(|pane| tab(*pane, reach, space))), overlap)
        });
        let fitting = strips.find(|(tabs, overlap)| length(tabs, *overlap) <= area.width.into());
        let Some((tabs, overlap)) = fitting else { return };
        self.places.clear();
        let mut x = area.x;
        for (tab, pane) in tabs.iter().zip(panes) {
            let width = tab.width() as u16;
            buffer.set_line(x, area.y, tab, width);
            self.places.push((Rect { x, width, ..area }, *pane));
            x += width - overlap as u16;
        }
    }
}
