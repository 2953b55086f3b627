//! The data inside a plot's axes, from the background up.

use ratatui::style::{Color, Style};

use super::{Aspect, Band, Curve, CurveDecoration, Marker, MarkerSymbol, Plot, Point};
use crate::chart::palette::{BACKGROUND, DARK_TEXT, ERROR_MARK};
use crate::chart::{canvas::Canvas, canvas::Stroke, heatmap::FLAT_LEVEL, heatmap::place_in};
use crate::chart::{surface::Surface, theme::Theme, wrap::width_of};

const SHAPES: [char; 6] = ['●', '▲', '■', '◆', '▼', '+'];
const SMALL_SHAPES: [char; 6] = ['•', '▴', '▪', '◆', '▾', '+'];
const HOLLOW_SHAPES: [char; 6] = ['○', '△', '□', '◇', '▽', '×'];
const ARROWS: [char; 8] = ['→', '↘', '↓', '↙', '←', '↖', '↑', '↗'];

/// A class's shape. With more classes than shapes, each is a digit or a letter.
pub(super) fn shape(class: usize, classes: usize) -> char {
    shape_among(SHAPES, class, classes)
}

fn shape_among(shapes: [char; 6], class: usize, classes: usize) -> char {
    let letter = char::from_digit((class % 36) as u32, 36).filter(|_| classes > shapes.len());
    letter.unwrap_or(shapes[class % shapes.len()])
}

pub(super) fn ringed(theme: &Theme) -> Style {
    match theme.has_tints() {
        true => Style::new().fg(theme.colour(BACKGROUND)).bg(theme.colour(ERROR_MARK)),
        false => theme.bad().reversed(),
    }
}

pub(super) fn draw(plot: &Plot, surface: &mut Surface) {
    if let Some(heatmap) = &plot.heatmap {
        heatmap.paint(surface);
    }
    let theme = surface.theme;
    let mut painter = PlotPainter { plot, theme, surface };
    painter.zero_line();
    plot.bands.iter().for_each(|band| painter.band(band));
    plot.rules.iter().for_each(|(x, _)| painter.rule(*x));
    painter.lines();
    painter.dots();
    plot.curves.iter().for_each(|curve| painter.decoration(curve));
    plot.marks.iter().for_each(|mark| painter.mark(mark));
    plot.marks.iter().for_each(|mark| painter.mark_label(mark));
    plot.rules.iter().for_each(|(x, label)| painter.rule_label(*x, label));
}

struct PlotPainter<'a, 'b> {
    plot: &'a Plot,
    theme: Theme,
    surface: &'a mut Surface<'b>,
}

impl PlotPainter<'_, '_> {
    fn has_background(&self) -> bool {
        self.plot.has_background(&self.theme)
    }

    fn ink(&self, class: Option<usize>) -> Style {
        Style::new().fg(match (class, self.has_background()) {
            (Some(class), true) => self.theme.class_colour_on_tint(class),
            (Some(class), false) => self.theme.class_colour(class),
            (None, true) => self.theme.colour(DARK_TEXT),
            (None, false) => Color::Reset,
        })
    }

    /// A point's place in cells from the top left corner.
    fn place(&self, [x, y]: Point) -> [f64; 2] {
        let along = |fraction: f64, cells: u16| 0.5 + fraction * f64::from(cells.saturating_sub(1));
        let (across, down) = (self.plot.x.fraction(x), 1.0 - self.plot.y.fraction(y));
        // Just short of the middle, so that a level line on a tick keeps to one row of dots.
        [along(across, self.surface.width()), along(down, self.surface.height()) - 0.01]
    }

    fn cell(&self, [x, y]: Point) -> Option<(u16, u16)> {
        let (width, height) = (self.surface.width(), self.surface.height());
        let row = self.plot.y.cell(y, height)?;
        Some((self.plot.x.cell(x, width)?, height - 1 - row))
    }

    /// A glyph replaces a cell's two half blocks, so it gets the tint of the cell's middle.
    fn put(&mut self, x: u16, y: u16, glyph: char, style: Style) {
        let middle = place_in(self.surface.size(), f32::from(x) + 0.5, f32::from(y) + 0.5);
        let heatmap = self.plot.heatmap.as_ref().filter(|_| self.has_background());
        let background = heatmap.map_or(Color::Reset, |heatmap| heatmap.tint_at(middle, &self.theme));
        self.surface.put(x, y, glyph, Style::reset().bg(background).patch(style));
    }

    /// Writes at the first of the places where it covers least. A line matters less than a dot or a word.
    fn label(&mut self, places: impl IntoIterator<Item = (u16, u16)>, text: &str, style: Style) {
        let length = width_of(text);
        let mut loss = |x: u16, y: u16| match self.surface.cell(x, y).and_then(|cell| cell.symbol().chars().next()) {
            None => 100,
            Some(' ' | '▀' | '░' | '▒' | '·') => 0,
            Some('⠀'..='⣿' | '┊') => 1,
            Some(_) => 10,
        };
        let covered = |(x, y): &(u16, u16)| (0..length).map(|step| loss(x.saturating_add(step), *y)).sum::<u32>();
        if let Some((x, y)) = places.into_iter().min_by_key(covered) {
            (x..x.saturating_add(length)).for_each(|x| self.put(x, y, ' ', style));
            self.surface.text(x, y, text, style);
        }
    }

    fn zero_line(&mut self) {
        let Plot { x, y, aspect, .. } = self.plot;
        if let Some((_, row)) =
            self.cell([x.from, 0.0]).filter(|_| *aspect == Aspect::Wide && y.from < 0.0 && y.to > 0.0)
        {
            (0..self.surface.width()).step_by(2).for_each(|x| self.put(x, row, '·', self.theme.muted()));
        }
    }

    fn band(&mut self, band: &Band) {
        let (width, height) = (self.surface.width(), self.surface.height());
        for column in 0..width {
            let x = self.plot.x.at(f64::from(column) / f64::from(width.max(2) - 1));
            let after = band.spans.partition_point(|span| span.0 < x).max(1);
            let (Some(left), Some(right)) = (band.spans.get(after - 1), band.spans.get(after)) else { continue };
            let edge = |side: usize| {
                let (from, to) = (self.place([left.0, left.1[side]]), self.place([right.0, right.1[side]]));
                let along = (f64::from(column) + 0.5 - from[0]) / (to[0] - from[0]);
                (along > -1e-6).then_some(from[1] + along * (to[1] - from[1]))
            };
            if let (Some(bottom), Some(top)) = (edge(0), edge(1)) {
                let rows = top.round() as u16..(bottom.round() as u16).min(height);
                rows.for_each(|row| self.put(column, row, '░', self.ink(Some(band.class))));
            }
        }
    }

    fn rule(&mut self, x: f64) {
        if let Some(column) = self.plot.x.cell(x, self.surface.width()) {
            (0..self.surface.height()).for_each(|row| self.put(column, row, '┊', self.theme.muted()));
        }
    }

    fn rule_label(&mut self, x: f64, label: &str) {
        let Some(column) = self.plot.x.cell(x, self.surface.width()) else { return };
        let sides = [column + 2, column.wrapping_sub(width_of(label) + 1)];
        self.label((0..self.surface.height()).flat_map(|row| sides.map(|x| (x, row))), label, self.theme.muted());
    }

    fn lines(&mut self) {
        let (plot, size) = (self.plot, self.surface.size());
        let mut canvas = Canvas::new(size);
        if let Some((reference, _)) = &plot.reference {
            canvas.pen(Stroke::Dashed, self.ink(Some(super::legend::REFERENCE_CLASS)));
            reference.trace(size, &mut canvas);
        }
        if let (Some(heatmap), Some(_)) = (&plot.heatmap, &plot.boundary) {
            canvas.pen(Stroke::Solid, self.ink(None));
            heatmap.trace(size, &mut canvas);
        }
        for curve in &plot.curves {
            let Some(stroke) = curve.stroke else { continue };
            canvas.pen(stroke, self.ink(curve.class));
            canvas.line(curve.points.iter().map(|point| self.place(*point)));
        }
        canvas.cells(self.theme.glyphs).for_each(|(x, y, glyph, style)| self.put(x, y, glyph, style));
    }

    /// A cell shows an error if it has one, else a hollow dot, and of those the class that it has most of.
    fn dots(&mut self) {
        let (plot, cells) = (self.plot, usize::from(self.surface.width()) * usize::from(self.surface.height()));
        let placed = plot
            .dots
            .iter()
            .filter_map(|dot| Some((dot.is_ringed, dot.is_hollow, self.cell(dot.at)?, dot.class, dot.region)));
        let mut placed: Vec<_> = placed.collect();
        placed.sort_unstable();
        let mut groups: Vec<_> = placed.chunk_by(PartialEq::eq).collect();
        groups.sort_by_key(|group| (group[0].0, group[0].1, group.len()));
        let (right, wrong) = groups.split_at(groups.partition_point(|group| !group[0].0));
        let filled = if plot.dots.len() * 8 > cells { SMALL_SHAPES } else { SHAPES };
        let glyph =
            |is_hollow, class| shape_among(if is_hollow { HOLLOW_SHAPES } else { filled }, class, plot.classes.len());
        for (_, is_hollow, (x, y), class, region) in right.iter().map(|group| group[0]) {
            let bg = region.filter(|_| self.has_background()).map(|region| self.theme.tint(region, FLAT_LEVEL));
            self.put(x, y, glyph(is_hollow, class), Style { bg, ..self.ink(Some(class)) });
        }
        // Many rings would hide the map.
        if wrong.len() * 40 <= cells {
            let ring =
                if self.has_background() { Style::new().fg(self.theme.colour(ERROR_MARK)) } else { self.theme.bad() };
            wrong.iter().for_each(|group| self.enclose(group[0].2, ['(', ')'], ring.bold()));
        }
        for (_, is_hollow, (x, y), class, _) in wrong.iter().map(|group| group[0]) {
            self.put(x, y, glyph(is_hollow, class), ringed(&self.theme));
        }
    }

    fn enclose(&mut self, (x, y): (u16, u16), [open, close]: [char; 2], style: Style) {
        self.put(x.wrapping_sub(1), y, open, style);
        self.put(x + 1, y, close, style);
    }

    fn decoration(&mut self, curve: &Curve) {
        let own = shape(curve.class.unwrap_or(0), 0);
        let (points, glyph) = match (curve.decoration, curve.points.as_slice()) {
            (CurveDecoration::Points, all) => (all, own),
            (CurveDecoration::LastPoint, [.., last]) => (std::slice::from_ref(last), own),
            (CurveDecoration::Arrow, [.., before, last]) => {
                let (from, to) = (self.place(*before), self.place(*last));
                let eighths = libm::atan2(2.0 * (to[1] - from[1]), to[0] - from[0]) / std::f64::consts::FRAC_PI_4;
                (std::slice::from_ref(last), ARROWS[(eighths.round() + 8.0) as usize % ARROWS.len()])
            }
            _ => return,
        };
        for point in points {
            if let Some((x, y)) = self.cell(*point) {
                self.put(x, y, glyph, self.ink(curve.class).bold());
            }
        }
    }

    fn mark(&mut self, mark: &Marker) {
        let Some((x, y)) = self.cell(mark.at) else { return };
        let (bold, classes) = (self.ink(None).bold(), self.plot.classes.len());
        match mark.symbol {
            MarkerSymbol::Star => self.put(x, y, '★', bold),
            MarkerSymbol::Shape(class) => self.put(x, y, shape(class, classes), self.ink(Some(class)).bold()),
            MarkerSymbol::Brackets => self.enclose((x, y), ['[', ']'], bold),
            MarkerSymbol::None => {}
        }
    }

    /// Beside its mark, or above or below it if that covers less.
    fn mark_label(&mut self, mark: &Marker) {
        let (Some((x, y)), length @ 1..) = (self.cell(mark.at), width_of(&mark.label)) else { return };
        let centred = x.saturating_sub(length / 2).min(self.surface.width().saturating_sub(length));
        let places = [(x + 2, y), (x.wrapping_sub(length + 1), y), (centred, y.wrapping_sub(1)), (centred, y + 1)];
        self.label(places, &mark.label, self.ink(None).bold());
    }
}
