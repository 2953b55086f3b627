//! Axes, and their ticks on round numbers.

use crate::base::i18n::format;

use super::wrap::widest;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Spacing {
    #[default]
    Even,
    /// Even, with ticks on whole numbers only.
    Whole,
    Logarithmic,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Axis {
    pub name: String,
    pub from: f64,
    pub to: f64,
    pub spacing: Spacing,
    /// What to call 0, 1, 2… on an axis of categories.
    pub categories: Vec<String>,
}

/// A label, and the cell along the axis that it belongs to.
pub(super) type Tick = (u16, String);

impl Axis {
    pub fn new(name: impl Into<String>, from: f64, to: f64) -> Self {
        Self { name: name.into(), from, to, ..Self::default() }
    }

    /// An axis on which 0, 1, 2… stand for these names.
    pub fn of_categories(name: impl Into<String>, categories: Vec<String>) -> Self {
        let last = categories.len().max(2) - 1;
        Self { spacing: Spacing::Whole, categories, ..Self::new(name, 0.0, last as f64).padded(0.04) }
    }

    /// The shortest axis that holds all the values that it can show.
    pub fn spanning(name: impl Into<String>, values: impl IntoIterator<Item = f64>, spacing: Spacing) -> Self {
        let is_log = spacing == Spacing::Logarithmic;
        let values = values.into_iter().filter(|value| value.abs() < 1e300 && (!is_log || *value > 1e-300));
        let extent = values.map(|value| (value, value)).reduce(|a, b| (a.0.min(b.0), a.1.max(b.1)));
        let (from, to) = match extent.unwrap_or((if is_log { 0.1 } else { 0.0 }, 1.0)) {
            (from, to) if to - from > 1e-9 * to.abs() => (from, to),
            (value, _) if is_log => (value / 2.0, value * 2.0),
            (0.0, _) => (0.0, 1.0),
            (value, _) => (value - value.abs() / 2.0, value + value.abs() / 2.0),
        };
        Self { spacing, ..Self::new(name, from, to) }
    }

    /// Lengthened at each end by a share of its length.
    pub fn padded(self, share: f64) -> Self {
        let margin = (self.to - self.from) * share;
        Self { from: self.from - margin, to: self.to + margin, ..self }
    }

    /// Lengthened to the next round numbers.
    pub fn rounded(self) -> Self {
        let (from, to) = if self.spacing == Spacing::Logarithmic {
            let below = ones_twos_fives(self.from / 10.0, self.from).last();
            (below.unwrap_or(self.from), ones_twos_fives(self.to, self.to * 10.0).next().unwrap_or(self.to))
        } else {
            let outward = |step: f64| ((self.from / step + 1e-6).floor() * step, (self.to / step - 1e-6).ceil() * step);
            self.steps().find(|step| (self.to - self.from) / step <= 5.0).map_or((self.from, self.to), outward)
        };
        Self { from, to, ..self }
    }

    /// How far along a value lies: 0 at `from` and 1 at `to`.
    pub fn fraction(&self, value: f64) -> f64 {
        match self.spacing {
            Spacing::Logarithmic => libm::log(value / self.from) / libm::log(self.to / self.from),
            Spacing::Even | Spacing::Whole => (value - self.from) / (self.to - self.from),
        }
    }

    /// The value that lies so far along.
    pub fn at(&self, fraction: f64) -> f64 {
        match self.spacing {
            Spacing::Logarithmic => self.from * libm::pow(self.to / self.from, fraction),
            Spacing::Even | Spacing::Whole => self.from + fraction * (self.to - self.from),
        }
    }

    /// The values that cut it into so many equal intervals, both ends included.
    pub fn samples(&self, intervals: usize) -> Vec<f64> {
        (0..=intervals).map(|step| self.at(step as f64 / intervals as f64)).collect()
    }

    /// The cell of a value, where the ends of the axis are the middles of its first and last cells.
    pub(super) fn cell(&self, value: f64, cells: u16) -> Option<u16> {
        let cell = (self.fraction(value) * f64::from(cells.saturating_sub(1))).round();
        (cell >= 0.0 && cell < f64::from(cells)).then_some(cell as u16)
    }

    /// Ticks for a column of rows.
    pub(super) fn ticks_down(&self, rows: u16) -> Vec<Tick> {
        self.ticks(rows, |_| (rows / 10 + 2).min(4))
    }

    /// Ticks for a row of columns, whose labels must not touch.
    pub(super) fn ticks_across(&self, columns: u16) -> Vec<Tick> {
        self.ticks(columns, |label| label + (columns / 8).clamp(2, 7))
    }

    /// The finest round ticks that stay so many cells apart, given their widest label.
    fn ticks(&self, cells: u16, apart: impl Fn(u16) -> u16) -> Vec<Tick> {
        let placed = |ticks: Vec<(f64, String)>| -> Vec<Tick> {
            ticks.into_iter().filter_map(|(value, label)| Some((self.cell(value, cells)?, label))).collect()
        };
        let mut finer = Vec::new();
        for ticks in self.candidates().into_iter().map(placed) {
            let gap = apart(widest(ticks.iter().map(|(_, label)| label)));
            if ticks.len() < 2 {
                continue;
            }
            if ticks.windows(2).all(|pair| pair[1].0.abs_diff(pair[0].0) >= gap) {
                return ticks;
            }
            finer = ticks;
        }
        // One tick gives no scale, so a cramped axis keeps its outermost two.
        finer.first().into_iter().chain(finer.last()).cloned().collect()
    }

    /// Sets of ticks, from fine to coarse.
    fn candidates(&self) -> Vec<Vec<(f64, String)>> {
        let multiples = |from: f64, to: f64, step: f64| {
            let (first, last) = ((from / step - 1e-6).ceil(), (to / step + 1e-6).floor());
            (0..200).map(move |index| first + f64::from(index)).take_while(move |n| *n <= last).map(move |n| n * step)
        };
        if self.spacing == Spacing::Logarithmic && self.to / self.from >= 4.0 {
            let (from, to) = (libm::log10(self.from), libm::log10(self.to));
            let tick = |value: f64| (value, label(value, libm::exp10(libm::floor(libm::log10(value) + 1e-9))));
            let decades = |stride| multiples(from, to, stride).map(libm::exp10).map(tick).collect();
            let finest = ones_twos_fives(self.from, self.to).map(tick).collect();
            return [finest].into_iter().chain([1.0, 2.0, 3.0, 5.0, 10.0, 20.0, 50.0, 100.0].map(decades)).collect();
        }
        let name =
            |value: f64, step| self.categories.get(value as usize).cloned().unwrap_or_else(|| label(value, step));
        let ticks = |step| multiples(self.from, self.to, step).map(|value| (value, name(value, step))).collect();
        self.steps().map(ticks).collect()
    }

    /// Round steps, from far too fine to the axis's whole length.
    pub(super) fn steps(&self) -> impl Iterator<Item = f64> {
        let length = self.to - self.from;
        let steps = ones_twos_fives(length / 100.0, length * 10.0);
        steps.filter(|step| step.is_normal() && (self.spacing != Spacing::Whole || *step > 0.99))
    }
}

/// The numbers …0.5, 1, 2, 5, 10… between two others.
fn ones_twos_fives(from: f64, to: f64) -> impl Iterator<Item = f64> {
    let power = |value: f64| libm::floor(libm::log10(value)).clamp(-310.0, 310.0) as i32;
    let all =
        (power(from)..=power(to)).flat_map(|power| [1.0, 2.0, 5.0].map(|digit| digit * libm::exp10(power.into())));
    all.filter(move |value| (from * (1.0 - 1e-9)..=to * (1.0 + 1e-9)).contains(value))
}

/// A tick's value with as many decimals as the step between ticks has.
fn label(value: f64, step: f64) -> String {
    if value == 0.0 {
        "0".to_owned()
    } else if value.abs() >= 1e6 || (step < 0.9e-4 && value.abs() < 1e-3) {
        format::scientific(value, (libm::log10(value.abs() / step) + 1.0) as usize)
    } else {
        format::fixed(value, (-libm::log10(step) - 1e-6).ceil().max(0.0) as usize)
    }
}
