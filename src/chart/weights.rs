//! A network's weights as shaded matrices: a row for each input of a layer, a column for each unit.

use ndarray::Array2;
use ratatui::layout::{Rect, Size};
use ratatui::style::Style;
use ratatui::text::{Line, Span};

use super::figure::{Draw, SizeHint, legend_entry};
use super::palette::{DARK_TEXT, TINTS};
use super::surface::Surface;
use super::theme::Theme;
use super::wrap::{cells, widest, width_of};
use crate::base::i18n::format::{fixed, natural};
use crate::t;

const GAP: u16 = 2;
const WIDEST_NAME: u16 = 20;
/// The most columns that one unit takes, and the most lines that one input takes.
const LARGEST_CELL: Size = Size::new(4, 2);
/// A heading above each matrix, and its scale below.
const CAPTION_ROWS: u16 = 2;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct WeightMatrices {
    /// Each by input, then by unit.
    pub layers: Vec<Array2<f32>>,
    /// The names of the first layer's inputs, written when each has a line of its own.
    pub inputs: Vec<String>,
    /// The layer, the input and the unit of a weight to point at.
    pub selected: Option<[usize; 3]>,
}

/// The size at which weights get the fullest shade. The few largest pass it, or they would wash the rest out.
pub fn full_shade<'a>(weights: impl IntoIterator<Item = &'a f32>) -> f32 {
    let mut sizes: Vec<f32> = weights.into_iter().map(|weight| weight.abs()).collect();
    let Some(last) = sizes.len().checked_sub(1) else { return 1.0 };
    sizes.select_nth_unstable_by(last - last / 50, f32::total_cmp).1.max(f32::MIN_POSITIVE)
}

/// Draws a cell whose halves each hold a weight, as a share of the fullest shade from −1 to 1.
pub(super) fn draw_signed(surface: &mut Surface, x: u16, y: u16, [top, bottom]: [f32; 2]) {
    let theme = surface.theme;
    if theme.has_tints() {
        let tint = |share: f32| theme.tint(usize::from(share > 0.0), (share.abs() * f32::from(TINTS)).round() as u8);
        return surface.halves(x, y, tint(top), tint(bottom));
    }
    let share = if top.abs() >= bottom.abs() { top } else { bottom };
    let glyph = match share {
        0.4.. => '+',
        ..=-0.4 => '−',
        _ => '·',
    };
    surface.put(x, y, glyph, if glyph == '·' { theme.muted() } else { theme.class(usize::from(share > 0.0)) });
}

/// The legend of [`draw_signed`].
pub(super) fn signed_legend(theme: &Theme) -> Line<'static> {
    let swatch = |(class, level, glyph): (usize, u8, &'static str)| match theme.has_tints() {
        true => Span::styled("■", Style::new().fg(theme.tint(class, level))),
        false => Span::styled(glyph, theme.class(class)),
    };
    let swatches = [(0, TINTS, "−"), (0, 2, "−"), (0, 0, "·"), (1, 2, "+"), (1, TINTS, "+")].map(swatch);
    [Span::raw("w < 0 ")].into_iter().chain(swatches).chain([Span::raw(" w > 0")]).collect()
}

fn heading(layer: &Array2<f32>) -> String {
    format!("{}→{}", layer.nrows(), layer.ncols())
}

/// The columns that a matrix takes with its captions. Its scale is written like `±0.52`.
fn slot(layer: &Array2<f32>, width: u16) -> u16 {
    width.max(width_of(&heading(layer))).max(5)
}

impl WeightMatrices {
    fn span(&self, widths: &[u16]) -> u16 {
        let slots = self.layers.iter().zip(widths).map(|(layer, width)| usize::from(slot(layer, *width) + GAP));
        cells(slots.sum()).saturating_sub(GAP)
    }

    /// Each matrix's width, at so many sixteenths of a column for a unit.
    fn widths_at(&self, sixteenths: usize) -> Vec<u16> {
        self.layers.iter().map(|layer| cells((layer.ncols() * sixteenths).div_ceil(16))).collect()
    }

    /// A whole number of columns for each unit, if they fit.
    fn widths(&self, room: u16) -> Vec<u16> {
        let whole = (1..=usize::from(LARGEST_CELL.width)).rev().map(|columns| 16 * columns);
        let mut choices = whole.chain((1..16).rev()).map(|sixteenths| self.widths_at(sixteenths));
        let evenly = || vec![(room / cells(self.layers.len()).max(1)).saturating_sub(GAP); self.layers.len()];
        choices.find(|widths| self.span(widths) <= room).unwrap_or_else(evenly)
    }

    /// The columns left of the first matrix, if every input gets a line and every unit still gets a column.
    fn margin(&self, size: Size) -> u16 {
        let margin = widest(&self.inputs).min(WIDEST_NAME) + 1;
        let fits = cells(self.inputs.len()) + CAPTION_ROWS <= size.height
            && margin + self.span(&self.widths_at(16)) <= size.width;
        if fits && !self.inputs.is_empty() { margin } else { 0 }
    }

    /// Where each matrix goes, and how many weights are left out for lack of room.
    fn layout(&self, size: Size) -> (Vec<Rect>, usize) {
        let margin = self.margin(size);
        let widths = self.widths(size.width - margin);
        let within = |rows: u16| {
            let (mut places, mut x, mut left_out) = (Vec::new(), margin, 0);
            for (layer, &width) in self.layers.iter().zip(&widths) {
                let inputs = cells(layer.nrows()).max(1);
                let halves_each = (2 * rows / inputs).min(2 * LARGEST_CELL.height);
                let height = match halves_each {
                    0 => rows,
                    1 => inputs.div_ceil(2),
                    _ => inputs * (halves_each / 2),
                };
                left_out += layer.len() - layer.nrows().min(2 * usize::from(height)) * layer.ncols().min(width.into());
                places.push(Rect::new(x, 1, width, height));
                x = cells(usize::from(x + slot(layer, width) + GAP));
            }
            (places, left_out)
        };
        let rows = size.height.saturating_sub(CAPTION_ROWS);
        Some(within(rows)).filter(|(_, left_out)| *left_out == 0).unwrap_or_else(|| within(rows.saturating_sub(1)))
    }

    fn draw_layer(&self, index: usize, place: Rect, surface: &mut Surface) {
        let (layer, theme) = (&self.layers[index], surface.theme);
        let (full, (inputs, units)) = (full_shade(layer), layer.dim());
        let (columns, halves) = (usize::from(place.width), 2 * usize::from(place.height));
        for cell in Rect::new(0, 0, place.width, place.height).positions() {
            let share = |half: usize| {
                let input = (2 * usize::from(cell.y) + half) * inputs / halves;
                layer.get((input, usize::from(cell.x) * units / columns)).map_or(0.0, |weight| weight / full)
            };
            draw_signed(surface, place.x + cell.x, place.y + cell.y, [share(0), share(1)]);
        }
        surface.text(place.x, 0, &heading(layer), theme.muted());
        let decimals = if full < 10.0 { 2 } else { 0 };
        surface.text(place.x, place.bottom(), &format!("±{}", fixed(full.into(), decimals)), theme.muted());
        if let Some([_, input, unit]) = self.selected.filter(|selected| selected[0] == index) {
            let (x, y) = (cells(unit * columns / units.max(1)), cells(input * halves / inputs.max(1) / 2));
            surface.put(place.x + x, place.y + y, '●', Style::new().fg(theme.colour(DARK_TEXT)).bold());
        }
    }
}

impl Draw for WeightMatrices {
    fn size_hint(&self, _width: u16) -> SizeHint {
        let inputs = cells(self.layers.iter().map(Array2::nrows).max().unwrap_or(0));
        let least = Size::new(self.span(&vec![0; self.layers.len()]), CAPTION_ROWS + 4);
        let height = (inputs.div_ceil(2).min(16) + CAPTION_ROWS).max(least.height);
        let preferred = Size::new(self.span(&self.widths_at(16)).clamp(24, 64).max(least.width), height);
        let tallest = (LARGEST_CELL.height * inputs + CAPTION_ROWS).max(height);
        SizeHint { least, preferred, tallest, aspect: Some(2.4) }
    }

    fn rows_used(&self, size: Size) -> u16 {
        let (places, left_out) = self.layout(size);
        (places.iter().map(|place| place.bottom() + 1).max().unwrap_or(0) + u16::from(left_out > 0)).min(size.height)
    }

    fn draw(&self, surface: &mut Surface) {
        let (margin, (places, left_out)) = (self.margin(surface.size()), self.layout(surface.size()));
        if let Some(first) = places.first().filter(|first| usize::from(first.height) >= self.inputs.len()) {
            let lines = usize::from(first.height) / self.inputs.len().max(1);
            let mut names = surface.part(Rect::new(0, first.y, margin.saturating_sub(1), first.height));
            for (input, name) in self.inputs.iter().enumerate() {
                names.text_before(names.width(), cells(input * lines), name, Style::new());
            }
        }
        places.into_iter().enumerate().for_each(|(index, place)| self.draw_layer(index, place, surface));
        if left_out > 0 {
            surface.left_out(surface.height().saturating_sub(1), left_out);
        }
    }

    fn legend(&self, theme: &Theme) -> Vec<Line<'static>> {
        let axes = [("↓", t!("chart-inputs")), ("→", t!("chart-units"))];
        let axes = axes.map(|(arrow, name)| legend_entry(arrow, theme.muted(), &name));
        [signed_legend(theme)].into_iter().chain(axes).collect()
    }

    fn describe(&self) -> Vec<String> {
        let widths = self.layers.iter().take(1).map(Array2::nrows).chain(self.layers.iter().map(Array2::ncols));
        let widths: Vec<_> = widths.map(|width| width.to_string()).collect();
        let range = |(index, layer): (usize, &Array2<f32>)| {
            let end = |pick: fn(f32, f32) -> f32| layer.iter().copied().reduce(pick).map(|end| natural(end.into()));
            Some(t!("chart-says-weights", layer = index + 1, low = end(f32::min)?, high = end(f32::max)?))
        };
        let ranges = self.layers.iter().enumerate().filter_map(range);
        [t!("chart-says-network", widths = widths.join(", "))].into_iter().chain(ranges).collect()
    }
}
