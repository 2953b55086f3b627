//! `scatter` and `boundary`: a run's rows on a plane, alone or over the model's prediction.

pub(super) mod dots;
mod prediction;

use ndarray::Array2;

use super::annotations::{AxisOptions, MarkOptions, SegmentOptions, annotate};
use super::options::{choice, choices, count, is_on, options, ordinal, run, value};
use super::parts::{at_epoch, caveat};
use super::plane::{Plane, heatmap};
use crate::chart::{Aspect, Chart, Figure, FigureGrid, Marker, MarkerSymbol, Note, Plot, Shading};
use crate::course::expr::{Expr, Scope, format};
use crate::experiment::{Part, RunView};
use crate::{Result, t};
use dots::Colouring;

/// The nodes along each side of the grid on which a true boundary's formula is worked out.
const TRUTH_NODES: usize = 15;
const MAX_LABEL_MAPS: usize = 12;

options! {
    /// A run's rows on a plane.
    MapView of a run {
        /// Whose rows to draw: `train` (the default), `validation`, `test` or a list of them.
        parts: Option<Expr>,
        /// The two columns on the axes, by name or from 1.
        features: Option<Expr>,
        /// For rows with several labels, the one to show, from 1.
        label: Option<Expr>,
        /// A training row to put in brackets, from 0.
        highlight: Option<Expr>,
        /// `true` rings every misclassified row; a part's name rings that part's alone.
        errors: Option<Expr>,
        /// `false` gives each region of a boundary one flat colour.
        smooth: Option<Expr>,
        /// A formula in `x1` and `x2` that is zero on the true boundary.
        truth: Option<Expr>,
        /// Whether to draw a linear model's weights as an arrow.
        vector: Option<Expr>,
        #[serde(default)]
        marks: Vec<MarkOptions>,
        #[serde(default)]
        segments: Vec<SegmentOptions>,
        #[serde(default)]
        x: AxisOptions,
        #[serde(default)]
        y: AxisOptions,
    }
}

/// What the options come to, for one run.
struct MapData {
    run_view: RunView,
    plane: Plane,
    parts: Vec<Part>,
    label: Option<usize>,
}

impl MapView {
    pub(super) fn scatter(&self, scope: &Scope) -> Result<Chart> {
        let map = self.map(scope)?;
        let plot = self.plot(&map, map.label, scope)?;
        let is_count = matches!(Colouring::of(&map.plane, map.label), Colouring::LabelCount(_));
        Ok(Chart::new(if is_count { t!("view-labels") } else { t!("view-data") }, plot).with(map.notes()))
    }

    pub(super) fn boundary(&self, scope: &Scope) -> Result<Chart> {
        let map = self.map(scope)?;
        let (model, is_smooth) = (map.run_view.model(), value(&self.smooth, "smooth", scope)?.unwrap_or(true));
        let with_prediction = |label: Option<usize>| -> Result<Plot> {
            let mut plot = self.plot(&map, label, scope)?;
            prediction::add(&mut plot, &model, &map.plane, Colouring::of(&map.plane, label), is_smooth);
            Ok(plot)
        };
        let colouring = Colouring::of(&map.plane, map.label);
        let figure = match colouring {
            Colouring::LabelCount(_) => {
                let names = model.classes().iter().take(MAX_LABEL_MAPS).enumerate();
                let maps = names.map(|(label, name)| Ok(Chart::new(name, with_prediction(Some(label))?)));
                Figure::Grid(FigureGrid::new(maps.collect::<Result<_>>()?))
            }
            _ => with_prediction(map.label)?.into(),
        };
        let is_quantity = matches!(colouring, Colouring::Quantity(_));
        let title = at_epoch(&if is_quantity { t!("view-prediction") } else { t!("view-boundary") }, &map.run_view);
        Ok(Chart::new(title, figure).with(map.plane.held_columns_note()).with(map.notes()))
    }

    fn map(&self, scope: &Scope) -> Result<MapData> {
        let run_view = run(&self.run, scope)?;
        let mut plane = Plane::new(&run_view, &self.features, scope)?;
        (plane.x, plane.y) = (self.x.applied_to("x", plane.x, scope)?, self.y.applied_to("y", plane.y, scope)?);
        let label = ordinal(&self.label, "label", run_view.run.model.classes().len(), scope)?;
        let mut parts = choices(&self.parts, "parts", scope)?.unwrap_or(vec![Part::Train]);
        parts.extend(self.error_part(scope)?.filter(|part| !parts.contains(part)));
        Ok(MapData { run_view, plane, parts, label })
    }

    /// The one part whose errors are ringed, if `errors` names one.
    fn error_part(&self, scope: &Scope) -> Result<Option<Part>> {
        if is_on(&self.errors, "errors", scope).is_ok() { Ok(None) } else { choice(&self.errors, "errors", scope) }
    }

    /// Everything but the model's prediction.
    fn plot(&self, map: &MapData, label: Option<usize>, scope: &Scope) -> Result<Plot> {
        let MapData { run_view, plane, parts, .. } = map;
        let (model, colouring) = (run_view.model(), Colouring::of(plane, label));
        let has_vector = is_on(&self.vector, "vector", scope)?;
        let mut plot = plane.plot(if has_vector { Aspect::Square } else { Aspect::Map });
        plot.classes = colouring.names(&model);
        let parts_with_errors = match self.error_part(scope)? {
            Some(part) => vec![part],
            None if is_on(&self.errors, "errors", scope)? => parts.clone(),
            None => Vec::new(),
        };
        let shown = || parts.iter().filter_map(|part| Some((*part, plane.rows(*part)?)));
        let is_hollow = |part: Part| shown().any(|(other, _)| (other as u8) < (part as u8));
        for (part, rows) in shown() {
            let predicted = parts_with_errors.contains(&part).then(|| model.predict(rows.x.view()));
            plot.dots.extend(colouring.dots(plane, rows, predicted.as_ref(), is_hollow(part)));
        }
        let hollow: Vec<_> = shown().filter(|(part, _)| is_hollow(*part)).map(|(part, _)| part.name()).collect();
        plot.filled_name =
            shown().map(|(part, _)| part).find(|part| *part != Part::Train && !is_hollow(*part)).map(Part::name);
        plot.hollow_name = (!hollow.is_empty()).then(|| hollow.join(", "));
        plot.ringed_name = parts_with_errors.iter().any(|part| run_view.shows(*part)).then(|| t!("view-error"));
        if model.width() == 1 {
            dots::plot_against_target(&mut plot, &model, shown().map(|(_, rows)| rows));
        }
        let chosen = count(&self.highlight, "highlight", scope)?.or(run_view.step().map(|step| step.row));
        let dot = chosen.zip(plane.rows(Part::Train).filter(|rows| rows.len() == run_view.size(Part::Train)));
        let dot = dot.and_then(|(row, rows)| colouring.dots(plane, rows, None, false).nth(row));
        plot.marks.extend(dot.map(|dot| Marker::new(dot.at, MarkerSymbol::Brackets)));
        if let Some(truth) = &self.truth {
            plot.reference = Some((heatmap(self::truth(truth, plane, scope)?.view(), Shading::Flat), t!("view-truth")));
        }
        if has_vector {
            prediction::add_weight_vector(&mut plot, &model, plane);
        }
        annotate(&mut plot, &self.marks, &self.segments, scope)?;
        Ok(plot)
    }
}

fn truth(formula: &Expr, plane: &Plane, scope: &Scope) -> Result<Array2<f32>> {
    let mut values = Array2::zeros((TRUTH_NODES * TRUTH_NODES, 1));
    for (value, [x, y]) in values.iter_mut().zip(plane.nodes(TRUTH_NODES)) {
        let found = scope.with("x1", x.into()).with("x2", y.into()).number(formula);
        *value = found.map_err(|problem| problem.at_key("truth"))? as f32;
    }
    Ok(values)
}

impl MapData {
    fn notes(&self) -> Vec<Note> {
        let rows =
            || self.parts.iter().filter_map(|part| Some((self.plane.rows(*part)?.len(), self.run_view.size(*part))));
        let [drawn, all] = [rows().map(|sizes| sizes.0).sum::<usize>(), rows().map(|sizes| sizes.1).sum()];
        let written = |count: usize| format::thousands(count as f64);
        let thinned =
            (drawn < all).then(|| Note::Aside(t!("view-thinned", drawn = written(drawn), all = written(all))));
        thinned.into_iter().chain(self.parts.iter().filter_map(|part| caveat(&self.run_view, *part))).collect()
    }
}
