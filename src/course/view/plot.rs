//! `plot`: formulas and lists on two axes.

use schemars::JsonSchema;
use serde::Deserialize;

use super::annotations::{AxisOptions, MarkOptions, SegmentOptions, annotate};
use super::options::{at_most, count, each, is_on, long, options, required, value, words};
use crate::base::{i18n::Text, shorthand::Shorthand};
use crate::chart::{Axis, Chart, Curve, CurveDecoration, Marker, MarkerSymbol, Note, Plot, Point, Spacing, Stroke};
use crate::course::expr::{Expr, Scope, format};
use crate::{Result, t};

/// A formula is drawn as this many straight pieces.
const INTERVALS: usize = 120;
const MAX_LINES: usize = 12;
const MAX_STEPS: usize = 1000;

options! {
    /// Formulas and lists on two axes.
    PlotView {
        /// The name that the formulas use; `x` by default.
        variable: Option<String>,
        #[serde(default)]
        x: AxisOptions,
        #[serde(default)]
        y: AxisOptions,
        /// Formulas in the variable.
        #[serde(default)]
        curves: Vec<Shorthand<Expr, Formula>>,
        /// Lists of points.
        #[serde(default)]
        series: Vec<Series>,
        /// Repeated measurements, each drawn as its mean and its spread.
        #[serde(default)]
        bands: Vec<Spread>,
        /// An x at which each formula is marked and read out.
        cursor: Option<Expr>,
        /// Of the values at the cursor; 3 by default.
        decimals: Option<usize>,
        /// Whether to draw the first formula's tangent at the cursor.
        tangent: Option<Expr>,
        /// A list of x: the path of a descent over the first formula.
        steps: Option<Expr>,
        #[serde(default)]
        marks: Vec<MarkOptions>,
        #[serde(default)]
        segments: Vec<SegmentOptions>,
    }
}

/// A formula to draw.
#[derive(Clone, Debug, PartialEq, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Formula {
    pub y: Expr,
    pub label: Option<Text>,
    pub stroke: Option<Stroke>,
    /// The class whose colour it takes.
    pub class: Option<Expr>,
}

/// A list of points to draw.
#[derive(Clone, Debug, PartialEq, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Series {
    /// 0, 1, 2… by default.
    pub x: Option<Expr>,
    pub y: Expr,
    pub label: Option<Text>,
    pub stroke: Option<Stroke>,
    /// The class whose colour and shape it takes.
    pub class: Option<Expr>,
    /// Whether to mark each point.
    #[serde(default)]
    pub points: bool,
    /// Whether to join the points; true by default.
    pub line: Option<bool>,
}

/// Several measurements at each x.
#[derive(Clone, Debug, PartialEq, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Spread {
    pub x: Expr,
    /// A list for each x.
    pub values: Expr,
    pub label: Option<Text>,
}

impl From<Expr> for Formula {
    fn from(y: Expr) -> Self {
        Self { y, label: None, stroke: None, class: None }
    }
}

impl Series {
    fn curve(&self, index: usize, scope: &Scope) -> Result<Curve> {
        let ys: Vec<Option<f64>> = required(&self.y, "y", scope)?;
        let xs = value(&self.x, "x", scope)?.unwrap_or_else(|| (0..ys.len()).map(|x| x as f64).collect::<Vec<_>>());
        let points = xs.into_iter().zip(ys).map(|(x, y)| [x, y.unwrap_or(f64::NAN)]).collect();
        let curve = styled(index, points, (&self.label, self.stroke, &self.class), scope)?;
        let stroke = curve.stroke.filter(|_| self.line != Some(false));
        let decoration = if self.points || stroke.is_none() { CurveDecoration::Points } else { CurveDecoration::None };
        Ok(Curve { stroke, decoration, ..curve })
    }
}

/// The `index`th line of a plot, with any label, stroke and class that its author gave it.
fn styled(
    index: usize,
    points: Vec<Point>,
    style: (&Option<Text>, Option<Stroke>, &Option<Expr>),
    scope: &Scope,
) -> Result<Curve> {
    let (label, stroke, class) = style;
    let default = Curve::nth(index, words(label, "label", scope)?.unwrap_or_default(), points);
    Ok(Curve { stroke: stroke.or(default.stroke), class: count(class, "class", scope)?.or(default.class), ..default })
}

impl PlotView {
    fn variable(&self) -> &str {
        self.variable.as_deref().unwrap_or("x")
    }

    /// The points of the `index`th formula at these x; none if there is no such formula.
    fn along(&self, index: usize, xs: &[f64], scope: &Scope) -> Result<Vec<Point>> {
        let Some(formula) = self.curves.get(index).map(long) else { return Ok(Vec::new()) };
        let ys =
            scope.formula(&formula.y, self.variable(), xs).map_err(|problem| problem.at_key(index).at_key("curves"))?;
        Ok(xs.iter().zip(ys).map(|(x, y)| [*x, y]).collect())
    }

    pub(super) fn build(&self, scope: &Scope) -> Result<Chart> {
        at_most(MAX_LINES, self.curves.len() + self.series.len() + self.bands.len(), "curves")?;
        let mut plot = self.lists(scope)?;
        plot.x = self.x_axis(&plot, scope)?;
        let xs: Vec<f64> = plot.x.samples(INTERVALS);
        for (index, formula) in self.curves.iter().map(long).enumerate() {
            let curve =
                styled(index, self.along(index, &xs, scope)?, (&formula.label, formula.stroke, &formula.class), scope);
            plot.curves.insert(index, curve.map_err(|problem| problem.at_key(index).at_key("curves"))?);
        }
        let ys = plot.points().filter(|[x, _]| (-1e-9..=1.0 + 1e-9).contains(&plot.x.fraction(*x))).map(|[_, y]| y);
        plot.y = self.y.applied_to(
            "y",
            Axis::spanning("", ys, self.y.spacing("y", Spacing::Even, scope)?).rounded(),
            scope,
        )?;
        let notes = [self.add_steps(&mut plot, scope)?, self.add_cursor(&mut plot, scope)?];
        Ok(Chart::new("", plot).with(notes.into_iter().flatten()))
    }

    /// A plot of everything that does not depend on the axes.
    fn lists(&self, scope: &Scope) -> Result<Plot> {
        let (mut plot, mut index) = (Plot::default(), self.curves.len()..);
        let mut next_index = || index.next().unwrap_or_default();
        plot.curves = each(&self.series, "series", |series| series.curve(next_index(), scope))?;
        each(&self.bands, "bands", |band| {
            let (xs, values): (Vec<f64>, Vec<Vec<f64>>) =
                (required(&band.x, "x", scope)?, required(&band.values, "values", scope)?);
            let name = words(&band.label, "label", scope)?.unwrap_or_default();
            plot.add_spread(name, next_index(), &xs.into_iter().zip(values).collect::<Vec<_>>());
            Ok(())
        })?;
        annotate(&mut plot, &self.marks, &self.segments, scope)?;
        Ok(plot)
    }

    fn x_axis(&self, lists: &Plot, scope: &Scope) -> Result<Axis> {
        let mut xs: Vec<f64> = lists.points().map(|[x, _]| x).collect();
        if self.series.is_empty() && self.bands.is_empty() && !self.curves.is_empty() {
            xs.extend([-5.0, 0.01, 5.0]);
        }
        let is_whole = self.curves.is_empty() && xs.iter().all(|x| x.fract() == 0.0);
        let spacing = self.x.spacing("x", if is_whole { Spacing::Whole } else { Spacing::Even }, scope)?;
        let name = if self.curves.is_empty() && self.variable.is_none() { "" } else { self.variable() };
        self.x.applied_to("x", Axis::spanning(name, xs, spacing), scope)
    }

    fn add_steps(&self, plot: &mut Plot, scope: &Scope) -> Result<Option<Note>> {
        let Some(xs) = value::<Vec<f64>>(&self.steps, "steps", scope)? else { return Ok(None) };
        at_most(MAX_STEPS, xs.len(), "steps")?;
        let points = self.along(0, &xs, scope)?;
        let is_inside = |[x, y]: &&Point| {
            [plot.x.fraction(*x), plot.y.fraction(*y)].iter().all(|along| (-0.02..=1.02).contains(along))
        };
        let outside = points.len() - points.iter().filter(is_inside).count();
        plot.marks.extend(points.last().map(|at| Marker::new(*at, MarkerSymbol::Star)));
        let path = Curve::nth(self.curves.len(), t!("view-steps"), points);
        plot.curves.push(Curve { stroke: Some(Stroke::Dotted), decoration: CurveDecoration::Points, ..path });
        Ok((outside > 0).then(|| Note::Warning(t!("view-steps-outside", count = outside))))
    }

    fn add_cursor(&self, plot: &mut Plot, scope: &Scope) -> Result<Option<Note>> {
        let Some(x) = value::<f64>(&self.cursor, "cursor", scope)? else { return Ok(None) };
        // Each reading stays on one line.
        let reading = |name: &str, value: String| format!("{name} = {value}").replace(' ', "\u{a0}");
        let number = |value: f64| format::fixed(value, self.decimals.unwrap_or(3));
        let mut readings = vec![reading(&plot.x.name, format::natural(x))];
        plot.rules.push((x, String::new()));
        for (index, curve) in plot.curves.iter().take(self.curves.len()).enumerate() {
            let name = [&curve.name, &plot.y.name].into_iter().find(|name| !name.is_empty());
            for at in self.along(index, &[x], scope)? {
                plot.marks.push(Marker::new(at, MarkerSymbol::Shape(curve.class.unwrap_or(index))));
                readings.push(reading(name.map_or("y", String::as_str), number(at[1])));
            }
        }
        let step = (plot.x.to - plot.x.from) * 1e-6;
        if is_on(&self.tangent, "tangent", scope)?
            && let [left, [_, y], right] = self.along(0, &[x - step, x, x + step], scope)?[..]
        {
            let slope = (right[1] - left[1]) / (2.0 * step);
            let points = [plot.x.from, plot.x.to].map(|end| [end, y + slope * (end - x)]);
            plot.curves.push(Curve::nth(plot.curves.len(), t!("view-tangent"), points.into()));
            readings.push(reading(&t!("view-slope"), number(slope)));
        }
        Ok(Some(Note::Reading(readings.join("   "))))
    }
}
