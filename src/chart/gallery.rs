//! Pictures in rows, each with a caption.

use ratatui::layout::{Rect, Size};
use ratatui::style::Style;
use ratatui::text::Line;

use super::figure::{Draw, SizeHint};
use super::surface::Surface;
use super::theme::Theme;
use super::weights::{draw_signed, signed_legend};
use super::wrap::{cells, widest};
use crate::t;

/// Longer captions are cut, so that one long name cannot widen every tile.
const WIDEST_CAPTION: u16 = 14;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Gallery {
    /// All of one size.
    pub pictures: Vec<Picture>,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Picture {
    pub width: usize,
    /// Row by row, from 0 for none to 255.
    pub pixels: Vec<u8>,
    /// The red, the green and the blue, for a terminal that can show them.
    pub colours: Option<[Vec<u8>; 3]>,
    /// Whether its pixels are amounts of ink, drawn dark on paper, and not of light.
    pub is_ink: bool,
    /// Whether its pixels are weights, from the most negative at 0 to the most positive at 255.
    pub is_signed: bool,
    pub caption: Vec<String>,
    pub is_error: bool,
}

impl Picture {
    fn height(&self) -> usize {
        self.pixels.len() / self.width.max(1)
    }

    /// The rows that it takes when drawn so many columns wide.
    fn rows_at(&self, columns: u16) -> u16 {
        cells((usize::from(columns) * self.height()).div_ceil(2 * self.width.max(1)))
    }

    /// The mean of the pixels that fall in one place of a grid of another size.
    fn mean(&self, plane: &[u8], (x, y): (usize, usize), (columns, rows): (usize, usize)) -> u8 {
        let span =
            |at: usize, of: usize, pixels: usize| at * pixels / of..((at + 1) * pixels / of).max(at * pixels / of + 1);
        let lines = span(y, rows, self.height())
            .filter_map(|row| plane.get(row * self.width..)?.get(span(x, columns, self.width)));
        let (sum, count) = lines.flatten().fold((0, 0), |(sum, count), pixel| (sum + usize::from(*pixel), count + 1));
        (sum / count.max(1)) as u8
    }

    pub(super) fn draw(&self, surface: &mut Surface, columns: u16) {
        let (theme, rows) = (surface.theme, self.rows_at(columns));
        for (x, y) in (0..rows.min(surface.height())).flat_map(|y| (0..columns).map(move |x| (x, y))) {
            let half = |plane: &[u8], down| {
                self.mean(plane, (x.into(), 2 * usize::from(y) + down), (columns.into(), 2 * usize::from(rows)))
            };
            if let Some(planes) = self.colours.as_ref().filter(|_| theme.has_tints()) {
                let colour = |down| theme.rgb(planes.each_ref().map(|plane| half(plane, down)));
                surface.halves(x, y, colour(0), colour(1));
                continue;
            }
            let (top, bottom) = (half(&self.pixels, 0), half(&self.pixels, 1));
            if self.is_signed {
                draw_signed(surface, x, y, [top, bottom].map(|pixel| f32::from(pixel) / 127.5 - 1.0));
                continue;
            }
            if theme.has_tints() {
                let grey = |amount: u8| theme.grey(if self.is_ink { u8::MAX - amount } else { amount });
                surface.halves(x, y, grey(top), grey(bottom));
                continue;
            }
            let glyph = match i16::from(top) - i16::from(bottom) {
                110.. => '▀',
                ..=-110 => '▄',
                _ => [' ', '░', '▒', '▓', '█'][(usize::from(top) + usize::from(bottom)) * 5 / 512],
            };
            surface.put(x, y, glyph, Style::new());
        }
    }
}

/// The pictures at one size, in one width.
struct GalleryLayout {
    columns: u16,
    /// A picture with its caption.
    tile: Size,
    across: u16,
    height: u16,
}

impl Gallery {
    /// From the smallest size to the largest. Small pictures grow by whole pixels, or they would smear.
    fn layouts(&self, width: u16) -> Vec<GalleryLayout> {
        let Some(first) = self.pictures.first() else { return Vec::new() };
        let own = cells(first.width).max(1);
        let sizes = if own <= 16 {
            vec![own, 2 * own, 3 * own]
        } else {
            vec![10, 14, 20, own.clamp(20, 32), own.clamp(20, 64)]
        };
        let captions = || self.pictures.iter().map(|picture| &picture.caption);
        let caption_width = widest(captions().flatten()).min(WIDEST_CAPTION);
        let caption_rows = cells(captions().map(Vec::len).max().unwrap_or(0)).max(1);
        let layout = |columns: u16| {
            let tile = Size::new(columns.max(caption_width), first.rows_at(columns) + caption_rows);
            let rows = self.pictures.len().div_ceil(usize::from((width.saturating_add(1) / (tile.width + 1)).max(1)));
            // Rows as even as they can be: eight pictures as 4 and 4, not 5 and 3.
            let across = cells(self.pictures.len().div_ceil(rows));
            GalleryLayout { columns, tile, across, height: cells(rows * usize::from(tile.height)) }
        };
        let mut layouts = sizes.into_iter().map(layout);
        layouts.next().into_iter().chain(layouts.filter(|layout| layout.tile.width <= width)).collect()
    }

    fn layout(&self, size: Size) -> Option<GalleryLayout> {
        self.layouts(size.width).into_iter().reduce(|best, next| if next.height <= size.height { next } else { best })
    }
}

impl Draw for Gallery {
    fn size_hint(&self, width: u16) -> SizeHint {
        let layouts = self.layouts(width);
        let (Some(smallest), Some(largest)) = (layouts.first(), layouts.last()) else { return SizeHint::default() };
        let four_across = cells(self.pictures.len().min(4) * usize::from(smallest.tile.width + 2));
        // A face needs about twenty pixels across.
        let is_photograph = self.pictures.first().is_some_and(|first| first.width > 16);
        let suits = |layout: &&GalleryLayout| layout.height <= 20 || (is_photograph && layout.columns <= 20);
        let preferred = layouts.iter().rfind(suits).unwrap_or(smallest);
        let least = Size::new(smallest.tile.width, smallest.height);
        SizeHint::new(least, Size::new(four_across.max(24), preferred.height), largest.height)
    }

    fn rows_used(&self, size: Size) -> u16 {
        self.layout(size).map_or(0, |layout| layout.height.min(size.height))
    }

    fn draw(&self, surface: &mut Surface) {
        let Some(GalleryLayout { columns, tile, across, .. }) = self.layout(surface.size()) else { return };
        let theme = surface.theme;
        let pitch = (surface.width().saturating_add(1) / across).clamp(tile.width + 1, tile.width + 2);
        surface.tiles(&self.pictures, tile, (across, pitch), |picture, place| {
            picture.draw(&mut place.part(Rect::new((tile.width - columns) / 2, 0, columns, tile.height)), columns);
            let first = if picture.is_error { theme.bad().bold() } else { Style::new() };
            let styles = std::iter::once(first).chain(std::iter::repeat(theme.muted()));
            for ((line, style), y) in picture.caption.iter().zip(styles).zip(picture.rows_at(columns)..) {
                place.text_centred(0, y, tile.width, line, style);
            }
        });
    }

    fn legend(&self, theme: &Theme) -> Vec<Line<'static>> {
        self.pictures.iter().take(1).filter(|first| first.is_signed).map(|_| signed_legend(theme)).collect()
    }

    fn describe(&self) -> Vec<String> {
        let Some(first) = self.pictures.first() else { return Vec::new() };
        let captions: Vec<_> = self.pictures.iter().map(|picture| picture.caption.join(", ")).collect();
        vec![t!(
            "chart-says-pictures",
            count = captions.len(),
            width = first.width,
            height = first.height(),
            captions = captions.join("; ")
        )]
    }
}
