//! A plot's legend.

use ratatui::style::Style;
use ratatui::text::{Line, Span};

use super::axes::{WIDEST_X_NAME, WIDEST_Y_NAME};
use super::layers::{ringed, shape};
use super::{Aspect, Curve, CurveDecoration, Plot};
use crate::chart::heatmap::{Heatmap, Shading, Transfer, hatch};
use crate::chart::wrap::width_of;
use crate::chart::{canvas::Stroke, figure::legend_entry, palette::TINTS, theme::Theme};

/// The class whose colour the second boundary takes: one that neither side of a boundary has.
pub(super) const REFERENCE_CLASS: usize = 3;
/// With more classes, a legend would crowd the plot out.
const MAX_NAMED: usize = 12;

pub(super) fn entries(plot: &Plot, theme: &Theme) -> Vec<Line<'static>> {
    let stroke = |stroke: Stroke, style, name: &str| legend_entry(stroke.sample(theme.glyphs), style, name);
    let mut entries: Vec<_> = classes(plot, theme).collect();
    entries.extend(plot.colour_scale.iter().map(|[low, high]| colour_scale(plot, low, high, theme)));
    entries.extend(
        plot.boundary
            .iter()
            .filter(|name| !name.is_empty())
            .map(|name| stroke(Stroke::Solid, theme.plain_text(), name)),
    );
    entries.extend(plot.reference.iter().map(|(_, name)| stroke(Stroke::Dashed, theme.class(REFERENCE_CLASS), name)));
    entries.extend(plot.filled_name.iter().map(|name| legend_entry("●▲", Style::new(), name)));
    entries.extend(plot.hollow_name.iter().map(|name| legend_entry("○△", Style::new(), name)));
    entries.extend(plot.ringed_name.iter().map(|name| legend_entry("●", ringed(theme), name)));
    entries.extend(plot.curves.iter().filter(|curve| !curve.name.is_empty()).map(|curve| curve_key(curve, theme)));
    entries.extend(plot.bands.first().map(|band| legend_entry("░░", theme.class(band.class), &band.name)));
    for (arrow, axis, widest) in [("→", &plot.x, WIDEST_X_NAME), ("↑", &plot.y, WIDEST_Y_NAME)] {
        if plot.aspect != Aspect::Tile && width_of(&axis.name) > widest {
            entries.push(legend_entry(arrow, theme.muted(), &axis.name));
        }
    }
    entries
}

/// The colours from one class to the other, where a map has two.
pub(super) fn probability_scale(plot: &Plot, theme: &Theme) -> Option<Line<'static>> {
    let is_smooth = plot.heatmap.as_ref()?.shading() == Shading::Probability;
    (is_smooth && plot.classes.len() == 2 && theme.has_tints()).then(|| colour_scale(plot, "p: 0", "1", theme))
}

fn classes(plot: &Plot, theme: &Theme) -> impl Iterator<Item = Line<'static>> {
    let count = plot.classes.len();
    // Classes that are drawn as their own names, as digits are, need no entry.
    let is_plain = plot.classes.iter().enumerate().all(|(class, name)| *name == shape(class, count).to_string());
    let named = plot.classes.iter().enumerate().filter(move |_| !is_plain && count <= MAX_NAMED);
    named.map(move |(class, name)| {
        let shape = shape(class, count);
        if plot.heatmap.is_none() || plot.colour_scale.is_some() || theme.tells_regions_by_colour() {
            legend_entry(&shape.to_string(), theme.class(class), name)
        } else {
            let (region, style) = hatch(class, TINTS, theme);
            legend_entry(&format!("{shape}{region}").replace(' ', "\u{a0}"), style, name)
        }
    })
}

fn colour_scale(plot: &Plot, low: &str, high: &str, theme: &Theme) -> Line<'static> {
    let swatch = |(class, level)| {
        let (glyph, style) = match theme.has_tints() {
            true => ('■', Style::new().fg(theme.tint(class, level))),
            false => hatch(class, level, theme),
        };
        Span::styled(glyph.to_string().replace(' ', "\u{a0}"), style)
    };
    let shades = match plot.heatmap.as_ref().map(Heatmap::shading) {
        Some(Shading::Size { transfer: Transfer::Relu, .. }) => [(0, 0), (1, 1), (1, 2), (1, 3), (1, TINTS)],
        _ => [(0, TINTS), (0, 2), (0, 0), (1, 2), (1, TINTS)],
    };
    let swatches = shades.map(swatch);
    [Span::raw(format!("{low} "))].into_iter().chain(swatches).chain([Span::raw(format!(" {high}"))]).collect()
}

fn curve_key(curve: &Curve, theme: &Theme) -> Line<'static> {
    let mut sample = curve.stroke.map_or("", |stroke| stroke.sample(theme.glyphs)).to_owned();
    match curve.decoration {
        CurveDecoration::LastPoint | CurveDecoration::Points => sample.push(shape(curve.class.unwrap_or(0), 0)),
        CurveDecoration::Arrow => sample.push('→'),
        CurveDecoration::None => {}
    }
    legend_entry(&sample, curve.class.map_or(Style::new(), |class| theme.class(class)), &curve.name)
}
