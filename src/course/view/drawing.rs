//! The digit pad's state: the path of a pen over 32×32 pixels.

use serde::{Deserialize, Serialize};

use crate::Result;
use crate::course::expr::Scope;

pub(super) const SIDE: u8 = 32;
const NAME: &str = "drawing";
/// Pixels a key press: one cell's height, and the same distance sideways.
const STRIDE: i8 = 2;

/// What a student has drawn, and where the pen is.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Drawing {
    /// A bit for each pixel that the pen's tip has passed over, a word a row.
    path: [u32; SIDE as usize],
    pen: (u8, u8),
    is_down: bool,
}

impl Default for Drawing {
    fn default() -> Self {
        Self { path: [0; SIDE as usize], pen: (10, 4), is_down: false }
    }
}

impl Drawing {
    /// Makes this the drawing that `pad` views show.
    pub fn put_in(&self, scope: &mut Scope) {
        scope.set(NAME, self);
    }

    /// The drawing in a scope. Where nobody can draw, as in print, it is blank.
    pub(super) fn in_scope(scope: &Scope) -> Result<Self> {
        if scope.has(NAME) { scope.get(&NAME.into()) } else { Ok(Self::default()) }
    }

    pub(super) fn pen(&self) -> (u8, u8) {
        self.pen
    }

    /// The column and row of each pixel that the pen's tip has passed over.
    pub(super) fn pixels(&self) -> impl Iterator<Item = [f32; 2]> {
        let all = (0..SIDE).flat_map(|y| (0..SIDE).map(move |x| (x, y)));
        all.filter(|(x, y)| self.path[usize::from(*y)] >> x & 1 == 1).map(|(x, y)| [x.into(), y.into()])
    }

    /// One key press: `right` and `down` are −1, 0 or 1. It draws if the pen is down.
    pub fn step(&mut self, right: i8, down: i8) {
        let moved = |place: u8, way: i8| place.saturating_add_signed(way.signum() * STRIDE);
        self.move_to((moved(self.pen.0, right), moved(self.pen.1, down)));
    }

    /// Moves the pen to a pixel, drawing a straight line if it is down.
    pub fn move_to(&mut self, (x, y): (u8, u8)) {
        let (from, to) = (self.pen, (x.min(SIDE - 1), y.min(SIDE - 1)));
        self.pen = to;
        if self.is_down {
            let steps = from.0.abs_diff(to.0).max(from.1.abs_diff(to.1)).max(1);
            for step in 0..=steps {
                let along = f32::from(step) / f32::from(steps);
                let between = |from: u8, to: u8| (f32::from(from) + along * (f32::from(to) - f32::from(from))).round();
                self.path[between(from.1, to.1) as usize % usize::from(SIDE)] |=
                    1 << (between(from.0, to.0) as u8 % SIDE);
            }
        }
    }

    /// Lowers the pen, which leaves a dot, or lifts it.
    pub fn set_pen_down(&mut self, is_down: bool) {
        self.is_down = is_down;
        self.move_to(self.pen);
    }

    pub fn toggle_pen(&mut self) {
        self.set_pen_down(!self.is_down);
    }

    pub fn is_pen_down(&self) -> bool {
        self.is_down
    }

    pub fn clear(&mut self) {
        *self = Self::default();
    }

    pub fn is_blank(&self) -> bool {
        self.path.iter().all(|row| *row == 0)
    }
}
