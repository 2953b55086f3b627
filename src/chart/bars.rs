//! Labelled bars that grow from zero, to either side.

use ratatui::layout::Size;
use ratatui::style::Style;

use super::axis::Axis;
use super::figure::{Draw, SizeHint};
use super::surface::Surface;
use super::wrap::{cells, widest, width_of};

const EIGHTHS: [char; 8] = [' ', '▏', '▎', '▍', '▌', '▋', '▊', '▉'];
pub(super) const RISING: [char; 9] = [' ', '▁', '▂', '▃', '▄', '▅', '▆', '▇', '█'];
const WIDEST: u16 = 72;
pub(super) const UPRIGHT_PITCH: u16 = 4;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Bars {
    pub bars: Vec<Bar>,
    pub axis: Axis,
    /// The bar that stands out.
    pub highlight: Option<usize>,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Bar {
    pub label: String,
    pub value: f64,
    /// The value as it is written beside the bar.
    pub text: String,
}

impl Bars {
    /// The widths of the labels and of the values, each with its gap.
    fn margins(&self) -> (u16, u16) {
        let values = self.bars.iter().map(|bar| bar.text.trim_start_matches('−'));
        // Room for a sign, so that the bars keep their length when a value crosses zero.
        let sign = u16::from(self.axis.from < 0.0);
        (widest(self.bars.iter().map(|bar| &bar.label)) + 1, widest(values) + sign + 1)
    }

    /// One bar every `pitch` rows, and no ticks. Returns the bars' first column and their length.
    pub(super) fn draw_bars(&self, surface: &mut Surface, pitch: u16) -> (u16, u16) {
        let (theme, (left, right)) = (surface.theme, self.margins());
        let length = surface.width().min(WIDEST).saturating_sub(left + right + 1);
        let reach = |value: f64| self.axis.fraction(value).clamp(0.0, 1.0) * f64::from(length);
        let zero = reach(0.0).round() as u16;
        for y in 0..(cells(self.bars.len()) * pitch + 1).saturating_sub(pitch) {
            surface.put(left + zero, y, '│', theme.muted());
        }
        for ((index, bar), y) in self.bars.iter().enumerate().zip((0..surface.height()).step_by(pitch.into())) {
            let is_selected = self.highlight == Some(index);
            let words = if is_selected { theme.heading() } else { Style::new() };
            surface.text_before(left - 1, y, &bar.label, words);
            surface.text_before(left + length + 1 + right, y, &bar.text, words);
            // A dotted track leads the eye from a short bar to its value.
            (zero + 2..=length).step_by(2).for_each(|x| surface.put(left + x, y, '·', theme.muted()));
            let is_second_colour = if self.axis.from < 0.0 { bar.value > 0.0 } else { is_selected };
            let style = theme.class(usize::from(is_second_colour));
            let eighths = (8.0 * (reach(bar.value) - reach(0.0)).abs()).round() as usize;
            let (whole, rest) = ("█".repeat(eighths / 8), eighths % 8);
            if bar.value > 0.0 {
                surface.text(left + zero + 1, y, format!("{whole}{}", EIGHTHS[rest]).trim_end(), style);
            } else {
                surface.text_before(left + zero, y, &format!("{}{whole}", if rest >= 2 { "▐" } else { "" }), style);
            }
        }
        (left, length)
    }

    /// The bars standing side by side, each four columns wide, over their labels and values.
    pub(super) fn draw_upright(&self, surface: &mut Surface) {
        let (theme, rows) = (surface.theme, surface.height().saturating_sub(2));
        for ((index, bar), x) in self.bars.iter().enumerate().zip((0..surface.width()).step_by(UPRIGHT_PITCH.into())) {
            let is_selected = self.highlight == Some(index);
            let eighths = (8.0 * self.axis.fraction(bar.value) * f64::from(rows)).round() as usize;
            for (from_bottom, y) in (0..rows).rev().enumerate() {
                let glyph = RISING[eighths.saturating_sub(8 * from_bottom).min(8)];
                surface.text(x, y, &glyph.to_string().repeat(3), theme.class(usize::from(is_selected)));
            }
            surface.text_centred(x, rows, 3, &bar.label, if is_selected { theme.selected() } else { theme.heading() });
            let value = bar.text.trim_start_matches([' ', '0']).replace("1.00", "1");
            surface.text_centred(x, rows + 1, 3, &value, if is_selected { theme.heading() } else { theme.muted() });
        }
    }
}

impl Draw for Bars {
    fn size_hint(&self, _width: u16) -> SizeHint {
        let ((left, right), count) = (self.margins(), cells(self.bars.len()));
        let spaced = if count <= 5 { 2 * count } else { count + 1 };
        let least = Size::new(left + right + 9, count + 1);
        SizeHint::new(least, Size::new(left + right + 26, spaced.max(1)), (2 * count).max(1))
    }

    fn rows_used(&self, size: Size) -> u16 {
        let hint = self.size_hint(size.width);
        if size.height >= hint.tallest { hint.tallest } else { hint.least.height.min(size.height) }
    }

    fn draw(&self, surface: &mut Surface) {
        let hint = self.size_hint(surface.width());
        let (left, length) = self.draw_bars(surface, if surface.height() >= hint.tallest { 2 } else { 1 });
        if surface.height() >= hint.least.height {
            let (muted, y) = (surface.theme.muted(), surface.height() - 1);
            for (column, label) in self.axis.ticks_across(length + 1) {
                surface.text((left + column).saturating_sub(width_of(&label) / 2), y, &label, muted);
            }
        } else if let Some(last) =
            surface.height().checked_sub(1).filter(|last| usize::from(*last) + 1 < self.bars.len())
        {
            surface.left_out(last, self.bars.len() - usize::from(last));
        }
    }

    fn describe(&self) -> Vec<String> {
        let bars: Vec<_> = self.bars.iter().map(|bar| format!("{}: {}", bar.label, bar.text)).collect();
        vec![format!("{}.", bars.join("; "))]
    }
}
