//! The entries of `show:`, turned into charts. `docs/views.md` is their reference.

mod annotations;
mod bars;
mod curves;
mod drawing;
mod grid;
mod images;
mod map;
mod network;
mod options;
mod pad;
mod parts;
mod plane;
mod plot;
mod report;
mod row_trace;
mod scores;
mod table;
mod units;

use schemars::JsonSchema;
use serde::Deserialize;

pub use drawing::Drawing;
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
