//! A model's output over a plane, known on a grid and interpolated in between.

use ndarray::{Array3, Axis};
use ratatui::layout::Size;
use ratatui::style::{Color, Style};

use super::canvas::Canvas;
use super::palette::TINTS;
use super::surface::Surface;
use super::theme::Theme;

pub(super) const FLAT_LEVEL: u8 = TINTS - 1;
/// What marks each class's region where there are no colours.
const HATCHES: [char; 6] = [' ', '░', ',', '▒', '`', ';'];

/// How a heatmap's values become colours.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Shading {
    /// Each region in one flat colour.
    Flat,
    /// Stronger where the winning class is more probable.
    Probability,
    /// Stronger where `transfer(z)` is further from `transfer(0)`, and fullest at `reach`.
    Size { transfer: Transfer, reach: f32 },
}

/// The function that a value goes through after it is interpolated.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Transfer {
    Linear,
    Relu,
    Tanh,
    Sigmoid,
}

impl Transfer {
    /// How far its output at `z` is from its output at 0.
    fn magnitude(self, z: f32) -> f32 {
        match self {
            Self::Linear => z.abs(),
            Self::Relu => z.max(0.0),
            Self::Tanh => libm::tanhf(z.abs()),
            Self::Sigmoid => libm::tanhf(z.abs() / 2.0) / 2.0,
        }
    }
}

/// Logits over the unit square. They are interpolated before any activation, so that a straight
/// boundary stays straight and sharp however coarse the grid is.
#[derive(Clone, Debug, PartialEq)]
pub struct Heatmap {
    /// By row from the bottom, column and class. A single logit is class 1's, against 0 for class 0.
    logits: Array3<f32>,
    /// Each node's winning class and its probability, where there are several logits.
    winners: Vec<(usize, f32)>,
    shading: Shading,
}

impl Heatmap {
    pub fn new(logits: Array3<f32>, shading: Shading) -> Self {
        let winner = |logits: ndarray::ArrayView1<f32>| {
            let (class, top) = logits
                .iter()
                .copied()
                .enumerate()
                .fold((0, f32::MIN), |best, next| if next.1 > best.1 { next } else { best });
            (class, 1.0 / logits.iter().map(|z| libm::expf(z - top)).sum::<f32>())
        };
        let winners =
            if logits.dim().2 > 1 { logits.lanes(Axis(2)).into_iter().map(winner).collect() } else { Vec::new() };
        Self { logits, winners, shading }
    }

    /// The four nodes around a place, each with its row, column and weight.
    fn around(&self, [x, y]: [f32; 2]) -> [(usize, usize, f32); 4] {
        let split = |fraction: f32, nodes: usize| {
            let place = fraction * nodes.saturating_sub(1) as f32;
            let node = (place as usize).min(nodes.saturating_sub(2));
            (node, place - node as f32)
        };
        let ((row, up), (column, right)) = (split(y, self.logits.dim().0), split(x, self.logits.dim().1));
        [
            (row, column, (1.0 - up) * (1.0 - right)),
            (row, column + 1, (1.0 - up) * right),
            (row + 1, column, up * (1.0 - right)),
            (row + 1, column + 1, up * right),
        ]
    }

    /// The class at a place, and its logit if it is the only one, or else its probability.
    fn read(&self, place: [f32; 2]) -> (usize, f32) {
        let nodes = self.around(place);
        let logit = |class: usize| -> f32 {
            nodes
                .iter()
                .map(|&(row, column, weight)| weight * self.logits.get((row, column, class)).unwrap_or(&0.0))
                .sum()
        };
        if self.winners.is_empty() {
            let z = logit(0);
            return (usize::from(z >= 0.0), z);
        }
        let winners = nodes
            .map(|(row, column, _)| self.winners.get(row * self.logits.dim().1 + column).copied().unwrap_or_default());
        let class =
            winners.iter().map(|winner| winner.0).reduce(|a, b| if a != b && logit(b) > logit(a) { b } else { a });
        (class.unwrap_or(0), winners.iter().zip(nodes).map(|(winner, node)| winner.1 * node.2).sum())
    }

    pub(super) fn class_at(&self, place: [f32; 2]) -> usize {
        self.read(place).0
    }

    /// The class at a place, and its level of tint.
    pub(super) fn shade(&self, place: [f32; 2]) -> (usize, u8) {
        let (class, value) = self.read(place);
        let strength = match self.shading {
            Shading::Flat => return (class, FLAT_LEVEL),
            // Even a probability near 0.5 gets a tint, so that the two sides can be told apart.
            Shading::Probability if self.winners.is_empty() => match 2.0 * Transfer::Sigmoid.magnitude(value) {
                ..0.02 => 0.0,
                confidence => confidence.max(0.25),
            },
            Shading::Probability => (2.0 * value - 1.0).max(0.2),
            // A ReLU with any output at all gets a visible tint.
            Shading::Size { transfer: Transfer::Relu, reach } if class == 1 => 0.25 + 0.75 * value / reach,
            Shading::Size { transfer, reach } => transfer.magnitude(value) / reach,
        };
        (class, ((strength * f32::from(TINTS)).round() as u8).min(TINTS))
    }

    pub(super) fn tint_at(&self, place: [f32; 2], theme: &Theme) -> Color {
        let (class, level) = self.shade(place);
        theme.tint(class, level)
    }

    pub(super) fn shading(&self) -> Shading {
        self.shading
    }

    /// Fills a surface: with half blocks of colour where it can, and with hatching otherwise.
    pub(super) fn paint(&self, surface: &mut Surface) {
        let (size, theme) = (surface.size(), surface.theme);
        for (x, y) in (0..size.height).flat_map(|y| (0..size.width).map(move |x| (x, y))) {
            let at = |down: f32| place_in(size, f32::from(x) + 0.5, f32::from(y) + down);
            if theme.has_tints() {
                surface.halves(x, y, self.tint_at(at(0.25), &theme), self.tint_at(at(0.75), &theme));
            } else {
                let (class, level) = self.shade(at(0.5));
                let (glyph, style) = hatch(class, level, &theme);
                surface.put(x, y, glyph, style);
            }
        }
    }

    /// Draws the line where one class gives way to another.
    pub(super) fn trace(&self, size: Size, canvas: &mut Canvas) {
        let class = |x: f32, y: f32| self.class_at(place_in(size, x, y));
        let corners = |y: u16| (0..=size.width).map(|x| class(x.into(), y.into())).collect::<Vec<_>>();
        let mut above = corners(0);
        for row in 0..size.height {
            let below = corners(row + 1);
            for column in 0..usize::from(size.width) {
                let near = column.saturating_sub(1)..(column + 3).min(above.len());
                if above[near.clone()].iter().chain(&below[near]).all(|class| *class == above[column]) {
                    continue;
                }
                for (x, y) in (0..8).map(|dot| (2 * column + dot % 2, 4 * usize::from(row) + dot / 2)) {
                    let at =
                        |right: f32, down: f32| class((x as f32 + 0.5 + right) / 2.0, (y as f32 + 0.5 + down) / 4.0);
                    // Only one side is inked, which keeps the line one dot thick.
                    let here = at(0.0, 0.0);
                    if [(1.0, 0.0), (-1.0, 0.0), (0.0, 1.0), (0.0, -1.0)]
                        .iter()
                        .any(|(right, down)| at(*right, *down) < here)
                    {
                        canvas.dot(x, y);
                    }
                }
            }
            above = below;
        }
    }
}

/// Where in the unit square a place on a surface lies. The corners are the middles of the corner cells.
pub(super) fn place_in(size: Size, x: f32, y: f32) -> [f32; 2] {
    let fraction = |place: f32, cells: u16| (place - 0.5) / f32::from(cells.max(2) - 1);
    [fraction(x, size.width), 1.0 - fraction(y, size.height)]
}

/// What stands for a tint on a terminal with few colours or none.
pub(super) fn hatch(class: usize, level: u8, theme: &Theme) -> (char, Style) {
    let glyph = match level {
        _ if !theme.tells_regions_by_colour() => HATCHES[class % HATCHES.len()],
        0 => ' ',
        1 | 2 => '·',
        _ => '░',
    };
    (glyph, theme.class(class))
}
