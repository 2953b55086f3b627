//! `bars`: a bar for each number of a list.

use super::options::{Labels, at_most, count, labels, options, required, value};
use crate::Result;
use crate::chart::{Axis, Bar, Bars, Chart, Figure, Spacing};
use crate::course::expr::{Expr, Scope, format};

const MAX_BARS: usize = 200;

options! {
    /// A bar for each number of a list.
    BarsView {
        /// The numbers. Negative ones grow to the left.
        values: Expr,
        /// A name for each; 0, 1, 2… by default.
        labels: Option<Labels>,
        /// Where the axis starts.
        from: Option<Expr>,
        /// Where the axis ends.
        to: Option<Expr>,
        /// Of the values; 3 by default.
        decimals: Option<usize>,
        /// The bar that stands out, from 0.
        highlight: Option<Expr>,
    }
}

impl BarsView {
    pub(super) fn build(&self, scope: &Scope) -> Result<Chart> {
        let values: Vec<f64> = required(&self.values, "values", scope)?;
        at_most(MAX_BARS, values.len(), "values")?;
        let mut names = labels(&self.labels, scope)?.into_iter();
        let bar = |(index, &value): (usize, &f64)| Bar {
            label: names.next().unwrap_or_else(|| index.to_string()),
            value,
            text: format::fixed(value, self.decimals.unwrap_or(3)),
        };
        let bars = values.iter().enumerate().map(bar).collect();
        let default_end = values.iter().all(|value| (0.0..=1.0).contains(value)).then_some(1.0);
        let fitted =
            Axis::spanning("", values.iter().copied().chain([0.0]).chain(default_end), Spacing::Even).rounded();
        let (from, to) = (value(&self.from, "from", scope)?, value(&self.to, "to", scope)?);
        let axis = Axis::spanning("", [from.unwrap_or(fitted.from), 0.0, to.unwrap_or(fitted.to)], Spacing::Even);
        Ok(Chart::new("", Figure::Bars(Bars { bars, axis, highlight: count(&self.highlight, "highlight", scope)? })))
    }
}
