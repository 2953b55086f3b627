//! The entries of `show:`, turned into charts. `docs/views.md` is their reference.

mod annotations;
mod bars;
mod calibration;
mod curves;
mod drawing;
mod grid;
mod images;
mod importance;
mod map;
mod metrics;
mod network;
mod options;
mod pad;
mod parts;
mod plane;
mod plot;
mod ranking;
mod report;
mod residuals;
mod row_trace;
mod scores;
mod table;
mod threshold;
mod units;

use schemars::JsonSchema;
use serde::Deserialize;

pub use drawing::Drawing;
pub use images::picture;
pub use parts::default_part;
pub use plane::default_columns;
pub use report::{report, titled_report};

use crate::Result;
use crate::base::shorthand::Shorthand;
use crate::chart::Chart;
use crate::course::expr::{Expr, Scope};
use options::{Captioned, long};

/// A view's options, or only the run to show.
type OfRun<Options> = Shorthand<Expr, Box<Options>>;

/// Something to show: a map with one key, which names the view.
#[derive(Clone, Debug, PartialEq, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case", deny_unknown_fields)]
pub enum View {
    /// A run's rows on a plane.
    Scatter(OfRun<map::MapView>),
    /// A run's rows over the model's answer.
    Boundary(OfRun<map::MapView>),
    /// A map of each hidden unit.
    Units(OfRun<units::UnitsView>),
    /// Loss, accuracy or errors against the epoch.
    Curves(OfRun<curves::CurvesView>),
    /// Formulas and lists on two axes.
    Plot(Box<plot::PlotView>),
    /// A bar for each number of a list.
    Bars(Box<bars::BarsView>),
    /// Rows computed from a list, or written out.
    Table(Box<table::TableView>),
    /// Each part's loss, accuracy and errors.
    Scores(OfRun<scores::ScoresView>),
    /// Precision, recall, F1 and support by class.
    Report(OfRun<scores::ReportView>),
    /// The confusion matrix.
    Confusion(OfRun<scores::ConfusionView>),
    /// Each score of one part, with its interval and its baseline.
    Metrics(OfRun<metrics::MetricsView>),
    /// Recall against the false positive rate, at every threshold.
    Roc(OfRun<ranking::RankingView>),
    /// Precision against recall, at every threshold.
    PrecisionRecall(OfRun<ranking::RankingView>),
    /// Scores against the decision threshold, with the best one on the validation rows.
    Threshold(OfRun<threshold::ThresholdView>),
    /// Predicted probability against observed frequency.
    Calibration(OfRun<calibration::CalibrationView>),
    /// A quantity's estimates against its true values.
    Predicted(OfRun<residuals::ResidualsView>),
    /// A quantity's errors against its estimates.
    Residuals(OfRun<residuals::ResidualsView>),
    /// How much worse a score gets when each column is shuffled.
    Importance(OfRun<importance::ImportanceView>),
    /// A labelled contact sheet.
    Images(OfRun<images::ImagesView>),
    /// The pictures that the model got wrong with most confidence.
    Mistakes(OfRun<images::MistakesView>),
    /// The units and their weights.
    Network(OfRun<network::NetworkView>),
    /// A pad to draw a digit on.
    Pad(OfRun<pad::PadView>),
    /// Several views at one size.
    Grid(Shorthand<Vec<View>, grid::GridView>),
}

impl View {
    pub fn chart(&self, scope: &Scope) -> Result<Chart> {
        let (key, chart) = match self {
            Self::Scatter(view) => ("scatter", of_run(view, scope, map::MapView::scatter)),
            Self::Boundary(view) => ("boundary", of_run(view, scope, map::MapView::boundary)),
            Self::Units(view) => ("units", of_run(view, scope, units::UnitsView::build)),
            Self::Curves(view) => ("curves", of_run(view, scope, curves::CurvesView::build)),
            Self::Plot(view) => ("plot", view.chart(scope, plot::PlotView::build)),
            Self::Bars(view) => ("bars", view.chart(scope, bars::BarsView::build)),
            Self::Table(view) => ("table", view.chart(scope, table::TableView::build)),
            Self::Scores(view) => ("scores", of_run(view, scope, scores::ScoresView::build)),
            Self::Report(view) => ("report", of_run(view, scope, scores::ReportView::build)),
            Self::Confusion(view) => ("confusion", of_run(view, scope, scores::ConfusionView::build)),
            Self::Metrics(view) => ("metrics", of_run(view, scope, metrics::MetricsView::build)),
            Self::Roc(view) => ("roc", of_run(view, scope, ranking::RankingView::roc)),
            Self::PrecisionRecall(view) => {
                ("precision_recall", of_run(view, scope, ranking::RankingView::precision_recall))
            }
            Self::Threshold(view) => ("threshold", of_run(view, scope, threshold::ThresholdView::build)),
            Self::Calibration(view) => ("calibration", of_run(view, scope, calibration::CalibrationView::build)),
            Self::Predicted(view) => ("predicted", of_run(view, scope, residuals::ResidualsView::predicted)),
            Self::Residuals(view) => ("residuals", of_run(view, scope, residuals::ResidualsView::residuals)),
            Self::Importance(view) => ("importance", of_run(view, scope, importance::ImportanceView::build)),
            Self::Images(view) => ("images", of_run(view, scope, images::ImagesView::build)),
            Self::Mistakes(view) => ("mistakes", of_run(view, scope, images::MistakesView::build)),
            Self::Network(view) => ("network", of_run(view, scope, network::NetworkView::build)),
            Self::Pad(view) => ("pad", of_run(view, scope, pad::PadView::build)),
            Self::Grid(view) => ("grid", long(view).chart(scope, grid::GridView::build)),
        };
        chart.map_err(|problem| problem.at_key(key))
    }

    /// Whether the student can draw on it.
    pub fn is_pad(&self) -> bool {
        matches!(self, Self::Pad(_))
    }
}

fn of_run<Options: Captioned + From<Expr>>(
    view: &OfRun<Options>,
    scope: &Scope,
    build: fn(&Options, &Scope) -> Result<Chart>,
) -> Result<Chart> {
    match view {
        Shorthand::Short(run) => build(&run.clone().into(), scope),
        Shorthand::Long(options) => options.chart(scope, build),
    }
}
