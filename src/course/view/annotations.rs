//! What an author can add to any plot: its axes' names and ends, marked points and segments.

use schemars::JsonSchema;
use serde::Deserialize;

use super::options::{count, each, is_on, required, value, words};
use crate::base::i18n::Text;
use crate::chart::{Axis, Curve, Marker, MarkerSymbol, Plot, Spacing, Stroke};
use crate::course::expr::{Expr, Scope};
use crate::{Result, problem};

/// An axis. Whatever is left out suits the data.
#[derive(Clone, Debug, Default, PartialEq, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct AxisOptions {
    pub name: Option<Text>,
    pub from: Option<Expr>,
    pub to: Option<Expr>,
    /// Whether it is logarithmic.
    pub log: Option<Expr>,
}

/// A point that stands out.
#[derive(Clone, Debug, PartialEq, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct MarkOptions {
    /// `[x, y]`, or `none` to leave it out.
    pub at: Expr,
    pub label: Option<Text>,
    /// The class whose shape it takes, in place of a star.
    pub class: Option<Expr>,
}

/// A straight line between two points.
#[derive(Clone, Debug, PartialEq, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct SegmentOptions {
    pub from: Expr,
    pub to: Expr,
    /// Its name in the legend.
    pub label: Option<Text>,
    /// The class whose colour it takes.
    pub class: Option<Expr>,
    #[serde(default)]
    pub stroke: Stroke,
}

impl AxisOptions {
    /// Logarithmic if the author says so, and otherwise as usual.
    pub(super) fn spacing(&self, key: &str, default: Spacing, scope: &Scope) -> Result<Spacing> {
        let is_log = is_on(&self.log, "log", scope).map_err(|problem| problem.at_key(key))?;
        Ok(if is_log { Spacing::Logarithmic } else { default })
    }

    /// An axis that suits the data, with the author's name and ends in place of its own.
    pub(super) fn applied_to(&self, key: &str, fitted: Axis, scope: &Scope) -> Result<Axis> {
        let axis = || {
            let (from, to) = (value(&self.from, "from", scope)?, value(&self.to, "to", scope)?);
            let is_log = fitted.spacing == Spacing::Logarithmic;
            let is_backward = from.zip(to).is_some_and(|(from, to)| from >= to);
            if is_backward || from.iter().chain(&to).any(|end: &f64| !end.is_finite() || (is_log && *end <= 0.0)) {
                return Err(problem!("view-bad-axis"));
            }
            let name = words(&self.name, "name", scope)?.unwrap_or(fitted.name);
            Ok(Axis::spanning(name, [from.unwrap_or(fitted.from), to.unwrap_or(fitted.to)], fitted.spacing))
        };
        axis().map_err(|problem| problem.at_key(key))
    }
}

pub(super) fn annotate(
    plot: &mut Plot,
    marks: &[MarkOptions],
    segments: &[SegmentOptions],
    scope: &Scope,
) -> Result<()> {
    let marks = each(marks, "marks", |mark| {
        let Some(at) = required(&mark.at, "at", scope)? else { return Ok(None) };
        let symbol = count(&mark.class, "class", scope)?.map_or(MarkerSymbol::Star, MarkerSymbol::Shape);
        Ok(Some(Marker { at, label: words(&mark.label, "label", scope)?.unwrap_or_default(), symbol }))
    })?;
    plot.marks.extend(marks.into_iter().flatten());
    plot.curves.extend(each(segments, "segments", |segment| {
        let ends = [required(&segment.from, "from", scope)?, required(&segment.to, "to", scope)?];
        Ok(Curve {
            name: words(&segment.label, "label", scope)?.unwrap_or_default(),
            points: ends.into_iter().collect::<Option<_>>().unwrap_or_default(),
            stroke: Some(segment.stroke),
            class: count(&segment.class, "class", scope)?,
            ..Curve::default()
        })
    })?);
    Ok(())
}
