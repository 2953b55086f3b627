//! A plot described in sentences, for screen readers.

use super::{Aspect, Band, Curve, Dot, Plot, Point};
use crate::base::i18n::format::natural;
use crate::chart::{axis::Axis, heatmap::Heatmap, heatmap::Shading};
use crate::t;

/// Up to so many points are read out one by one.
const FEW: usize = 8;

pub(super) fn describe(plot: &Plot) -> Vec<String> {
    let mut sentences = Vec::new();
    if plot.aspect != Aspect::Tile {
        sentences.push(t!("chart-says-axes", across = axis(&plot.x), up = axis(&plot.y)));
    }
    sentences.extend(plot.heatmap.iter().flat_map(|heatmap| regions(plot, heatmap)));
    for (class, name) in plot.classes.iter().enumerate() {
        sentences.extend(dots(&t!("chart-says-class", name = name), plot.dots.iter().filter(|dot| dot.class == class)));
    }
    sentences
        .extend(plot.ringed_name.iter().filter_map(|name| dots(name, plot.dots.iter().filter(|dot| dot.is_ringed))));
    sentences.extend(plot.reference.iter().map(|(_, name)| t!("chart-says-reference", name = name)));
    sentences.extend(plot.curves.iter().filter_map(curve));
    sentences.extend(plot.bands.iter().filter_map(band));
    let rules = plot.rules.iter().filter(|(_, label)| !label.is_empty());
    sentences.extend(rules.map(|(x, label)| t!("chart-says-rule", name = label, place = natural(*x))));
    let marks = plot.marks.iter().map(|mark| match mark.label.is_empty() {
        true => t!("chart-says-point", place = point(mark.at)),
        false => t!("chart-says-mark", name = mark.label, place = point(mark.at)),
    });
    sentences.into_iter().chain(marks).collect()
}

fn point([x, y]: Point) -> String {
    format!("({}, {})", natural(x), natural(y))
}

fn axis(axis: &Axis) -> String {
    t!("chart-says-axis", name = axis.name, from = natural(axis.from), to = natural(axis.to)).trim().to_owned()
}

fn regions(plot: &Plot, heatmap: &Heatmap) -> Vec<String> {
    const SIDE: u16 = 20;
    let is_classes = !matches!(heatmap.shading(), Shading::Size { .. });
    let name = |class: usize| match plot.classes.get(class) {
        Some(name) if is_classes => t!("chart-says-class", name = name),
        _ if class == 0 => t!("chart-says-low"),
        _ => t!("chart-says-high"),
    };
    let along = |step: u16| (f32::from(step) + 0.5) / f32::from(SIDE);
    let mut classes: Vec<_> = (0..SIDE * SIDE).map(|n| heatmap.class_at([along(n % SIDE), along(n / SIDE)])).collect();
    classes.sort_unstable();
    let share =
        |same: &[usize]| format!("{}, {}%", name(same[0]), (100 * same.len() + classes.len() / 2) / classes.len());
    let shares = classes.chunk_by(PartialEq::eq).map(share).collect::<Vec<_>>().join("; ");
    let [a, b, c, d, middle] =
        [[0.0, 1.0], [1.0, 1.0], [0.0, 0.0], [1.0, 0.0], [0.5, 0.5]].map(|at| name(heatmap.class_at(at)));
    vec![
        t!("chart-says-regions", shares = shares),
        t!("chart-says-corners", a = a, b = b, c = c, d = d, middle = middle),
    ]
}

fn dots<'a>(name: &str, dots: impl Iterator<Item = &'a Dot>) -> Option<String> {
    let points: Vec<Point> = dots.map(|dot| dot.at).collect();
    let mean = |axis: usize| points.iter().map(|point| point[axis]).sum::<f64>() / points.len() as f64;
    match points.len() {
        0 => None,
        1..=FEW => Some(listed(name, &points)),
        count => Some(t!("chart-says-cloud", name = name, count = count, centre = point([mean(0), mean(1)]))),
    }
}

fn listed(name: &str, points: &[Point]) -> String {
    let points: Vec<_> = points.iter().copied().map(point).collect();
    t!("chart-says-points", name = name, points = points.join(", "))
}

fn curve(curve: &Curve) -> Option<String> {
    let name = if curve.name.is_empty() { t!("chart-says-line") } else { curve.name.clone() };
    let points: Vec<Point> = curve.points.iter().copied().filter(|[x, y]| x.is_finite() && y.is_finite()).collect();
    let by_height = |a: &&Point, b: &&Point| a[1].total_cmp(&b[1]);
    let [first, last, lowest, highest] =
        [points.first()?, points.last()?, points.iter().min_by(by_height)?, points.iter().max_by(by_height)?]
            .map(|at| point(*at));
    Some(match points.len() {
        ..=FEW => listed(&name, &points),
        _ => t!("chart-says-curve", name = name, first = first, last = last, lowest = lowest, highest = highest),
    })
}

fn band(band: &Band) -> Option<String> {
    let (x, [low, high]) = band.spans.iter().max_by(|a, b| (a.1[1] - a.1[0]).total_cmp(&(b.1[1] - b.1[0])))?;
    Some(t!("chart-says-band", x = natural(*x), low = natural(*low), high = natural(*high)))
}
