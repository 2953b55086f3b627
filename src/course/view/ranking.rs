//! `roc` and `precision_recall`: what a model trades as its threshold moves.

use super::metrics::{part_reading, reading};
use super::options::{options, run};
use super::parts::{chosen_class, of_probabilities, reference_line, scored_part, unit_square};
use super::scores::class_names;
use crate::chart::{Chart, Curve, Marker, MarkerSymbol, Note, Plot, Point};
use crate::course::expr::{Expr, Scope};
use crate::experiment::Metric;
use crate::nn::{Cut, Ranking, USUAL_THRESHOLD};
use crate::{Result, t};

/// More curves than this could not be told apart.
const MAX_CURVES: usize = 3;
/// Points nearer each other than this look like one on any screen.
const RESOLUTION: f64 = 0.002;

options! {
    /// A class against the rest, at every threshold.
    RankingView of a run {
        /// `train`, `validation` (the default, if there is one) or `test`.
        part: Option<Expr>,
        /// The class or label, from 0. By default the second of two, or each of several.
        class: Option<Expr>,
    }
}

impl RankingView {
    pub(super) fn roc(&self, scope: &Scope) -> Result<Chart> {
        self.build(CurveKind::Roc, scope)
    }

    pub(super) fn precision_recall(&self, scope: &Scope) -> Result<Chart> {
        self.build(CurveKind::PrecisionRecall, scope)
    }

    fn build(&self, kind: CurveKind, scope: &Scope) -> Result<Chart> {
        let run_view = run(&self.run, scope)?;
        let (part, class) = (scored_part(&self.part, &run_view, scope)?, chosen_class(&self.class, &run_view, scope)?);
        let (metric, names) = (kind.metric(), class_names(&run_view.run.model));
        of_probabilities(&kind.title(), &run_view, part, |predictions| {
            let mut areas =
                class.map_or_else(|| predictions.areas().to_vec(), |one| Vec::from_iter(predictions.areas_of(one)));
            let all = areas.len();
            if all > MAX_CURVES {
                areas.sort_by(|a, b| metric.of_areas(a).value.total_cmp(&metric.of_areas(b).value));
                areas.truncate(MAX_CURVES);
            }
            let Some(first) = areas.first() else { return Ok((None, vec![Note::Warning(t!("metric-one-sided"))])) };
            let mut plot = kind.axes();
            // The third class takes the baseline's dotted stroke.
            let baseline = kind.baseline((all == 1).then(|| metric.of_areas(first).baseline));
            plot.curves.extend(baseline.filter(|_| all < MAX_CURVES));
            for (index, own) in areas.iter().enumerate() {
                let Some(ranking) = predictions.ranking(own.class) else { continue };
                let area = metric.text(metric.of_areas(own).value);
                let name = if all == 1 {
                    t!("view-of-class", class = names[own.class])
                } else {
                    format!("{} ({area})", names[own.class])
                };
                plot.curves.push(Curve::nth(index, name, thinned(kind.points(&ranking))));
                let usual = Some(ranking.at(USUAL_THRESHOLD))
                    .filter(|cut| predictions.areas().len() == 1 && cut.true_positives > 0);
                let mark = |cut| Marker {
                    label: "p ≥ 0.5".into(),
                    ..Marker::new(kind.point(&ranking, &cut), MarkerSymbol::Star)
                };
                plot.marks.extend(usual.map(mark));
            }
            let area = match all {
                1 => Some(reading(&metric.label(&[]), metric, metric.of_areas(first))),
                _ => part_reading(&run_view, metric, part)?,
            };
            let which = (all > 1).then(|| {
                Note::Aside(t!(
                    "view-mean-of-classes",
                    drawn = areas.len(),
                    all = all,
                    cut = usize::from(all > MAX_CURVES)
                ))
            });
            Ok((Some(plot.into()), area.into_iter().chain(which).collect()))
        })
    }
}

#[derive(Clone, Copy)]
enum CurveKind {
    Roc,
    PrecisionRecall,
}

impl CurveKind {
    fn title(self) -> String {
        match self {
            Self::Roc => t!("view-roc"),
            Self::PrecisionRecall => t!("view-precision-recall"),
        }
    }

    /// The area under the curve.
    fn metric(self) -> Metric {
        match self {
            Self::Roc => Metric::Auc,
            Self::PrecisionRecall => Metric::AveragePrecision,
        }
    }

    fn axes(self) -> Plot {
        match self {
            Self::Roc => unit_square(t!("view-false-positive-rate"), t!("view-recall")),
            Self::PrecisionRecall => unit_square(t!("view-recall"), t!("view-precision")),
        }
    }

    /// What guessing gives. Its precision depends on the class, so it is drawn only beside one class's curve.
    fn baseline(self, area: Option<f64>) -> Option<Curve> {
        let ends = match self {
            Self::Roc => [[0.0, 0.0], [1.0, 1.0]],
            Self::PrecisionRecall => [[0.0, area?], [1.0, area?]],
        };
        Some(reference_line(t!("metric-baseline"), ends))
    }

    fn points(self, ranking: &Ranking) -> Vec<Point> {
        match self {
            Self::Roc => ranking.roc(),
            // In steps, as its area is taken.
            Self::PrecisionRecall => {
                ranking.precision_recall().windows(2).flat_map(|pair| [[pair[0][0], pair[1][1]], pair[1]]).collect()
            }
        }
    }

    fn point(self, ranking: &Ranking, cut: &Cut) -> Point {
        match self {
            Self::Roc => [ranking.false_positive_rate(cut), ranking.recall(cut)],
            Self::PrecisionRecall => [ranking.recall(cut), cut.precision()],
        }
    }
}

fn thinned(mut points: Vec<Point>) -> Vec<Point> {
    points.dedup_by(|next, kept| (next[0] - kept[0]).abs().max((next[1] - kept[1]).abs()) < RESOLUTION);
    points
}
