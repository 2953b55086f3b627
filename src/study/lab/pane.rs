//! Which pane is in front, and the knobs that change how it looks without changing the run.

use std::collections::HashMap;

use super::scores::metrics;
use super::{Connection, LabExperiment};
use crate::data::{DataKind, Feature};
use crate::experiment::{Metric, Part, RunView};
use crate::t;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Pane {
    /// Only for the student's own table or pictures.
    Data,
    #[default]
    Output,
    Network,
    Units,
    Curves,
    Scores,
    Diagnosis,
    Compare,
    Sweep,
}

/// A knob of a pane. Its stops are numbered from 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum PaneOption {
    Overview,
    Shading,
    Across,
    Up,
    Layer,
    Unit,
    Input,
    Enlarged,
    Axis,
    Chart,
    Part,
    Cells,
    Metric,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct PaneState {
    pub pane: Pane,
    /// The columns that maps run along until others are chosen, the lower first.
    pub usual_pair: [usize; 2],
    stops: HashMap<PaneOption, usize>,
}

impl Pane {
    /// Each at the place of the digit that opens it.
    pub const ALL: [Self; 9] = {
        use Pane::*;
        [Data, Output, Network, Units, Curves, Scores, Diagnosis, Compare, Sweep]
    };

    pub fn name(self) -> String {
        t!(&format!("lab-pane-{}", key(self)))
    }
}

impl PaneOption {
    pub fn label(self) -> String {
        t!(&format!("lab-option-{}", key(self)))
    }

    /// What it is for, in a sentence.
    pub fn about(self) -> String {
        t!(&format!("lab-about-option-{}", key(self)))
    }
}

fn key(variant: impl std::fmt::Debug) -> String {
    format!("{variant:?}").to_lowercase()
}

impl PaneState {
    /// The knobs of the pane in front that have a use for this run.
    pub fn options(&self, view: &RunView) -> Vec<PaneOption> {
        use PaneOption::*;
        let options: &[PaneOption] = match self.pane {
            Pane::Output if self.shows_map(view) => &[Overview, Shading, Across, Up],
            Pane::Output => &[Overview],
            Pane::Network => &[Layer, Unit, Input],
            Pane::Units => &[Enlarged, Across, Up],
            Pane::Curves => &[Axis],
            Pane::Scores if self.score_view(view).is_some() => &[Chart, Part],
            Pane::Scores => &[Chart, Part, Cells],
            Pane::Compare | Pane::Sweep => &[Metric],
            Pane::Data | Pane::Diagnosis => &[],
        };
        let least = if self.pane == Pane::Network { 1 } else { 2 };
        options.iter().copied().filter(|option| self.count(*option, view) >= least).collect()
    }

    /// How many stops an option has.
    pub fn count(&self, option: PaneOption, view: &RunView) -> usize {
        let (widths, shape) = (widths(view), view.run.data.shape());
        let is_picture = view.run.model.schema().image.is_some();
        let width_after = |layers: usize| widths.get(self.stop(PaneOption::Layer, view) + layers).copied();
        match option {
            PaneOption::Overview if view.run.experiment.data.kind != DataKind::Csv || shape.width <= 2 => 0,
            PaneOption::Shading if is_picture || shape.is_regression || widths.is_empty() => 0,
            PaneOption::Across | PaneOption::Up if is_picture || shape.width <= 2 => 0,
            PaneOption::Enlarged if is_picture => 1 + view.run.experiment.model.hidden.first().unwrap_or(&0),
            PaneOption::Axis if widths.is_empty() => 0,
            PaneOption::Cells if shape.classes.is_none() => 0,
            PaneOption::Overview | PaneOption::Shading | PaneOption::Axis | PaneOption::Cells => 2,
            PaneOption::Chart => 1 + score_views(view).len(),
            PaneOption::Metric => metrics(&view.run).len(),
            PaneOption::Across => shape.width,
            PaneOption::Up => shape.width - 1,
            PaneOption::Layer => widths.len().saturating_sub(1),
            PaneOption::Unit => width_after(1).unwrap_or(0),
            PaneOption::Input => width_after(0).map_or(0, |inputs| inputs + 1),
            PaneOption::Enlarged => 1 + view.run.experiment.model.hidden.iter().sum::<usize>(),
            PaneOption::Part => view.parts().len(),
        }
    }

    /// Where an option stands, or the nearest stop that this run has.
    pub fn stop(&self, option: PaneOption, view: &RunView) -> usize {
        let usual = match option {
            PaneOption::Part => usize::from(view.shows(Part::Validation)),
            PaneOption::Across => self.usual_pair[0],
            PaneOption::Up => self.usual_pair[1].saturating_sub(1),
            _ => 0,
        };
        self.stops.get(&option).copied().unwrap_or(usual).min(self.count(option, view).saturating_sub(1))
    }

    pub fn set(&mut self, option: PaneOption, stop: usize) {
        self.stops.insert(option, stop);
    }

    /// Puts an option back at its usual stop.
    pub(super) fn reset(&mut self, option: PaneOption) {
        self.stops.remove(&option);
    }

    /// The caption of each stop, for the options whose stops are worth listing.
    pub(super) fn choices(&self, option: PaneOption, view: &RunView, design: &LabExperiment) -> Option<Vec<String>> {
        let caption = |stop: usize| {
            let mut turned = self.clone();
            turned.set(option, stop);
            turned.caption(option, view, design)
        };
        let is_listed = matches!(option, PaneOption::Chart | PaneOption::Metric);
        is_listed.then(|| (0..self.count(option, view)).map(caption).collect())
    }

    pub fn caption(&self, option: PaneOption, view: &RunView, design: &LabExperiment) -> String {
        let stop = self.stop(option, view);
        let column = |place: usize| design.name_of(Feature::Column(place));
        match option {
            PaneOption::Overview => t!("lab-stop-overview", stop = stop),
            PaneOption::Chart => t!("lab-stop-chart", view = self.score_view(view).unwrap_or("summary")),
            PaneOption::Metric => self.metric(view).label(view.run.model.classes()),
            PaneOption::Shading => t!("lab-stop-shading", stop = stop),
            PaneOption::Axis => t!("lab-stop-axis", stop = stop),
            PaneOption::Cells => t!("lab-stop-cells", stop = stop),
            PaneOption::Across => column(self.pair(view)[0]),
            PaneOption::Up => column(self.pair(view)[1]),
            PaneOption::Layer if stop + 1 == self.count(option, view) => t!("lab-stop-output"),
            PaneOption::Layer | PaneOption::Unit => (stop + 1).to_string(),
            PaneOption::Input => match self.connection(view) {
                Connection { input: None, .. } => t!("lab-stop-bias"),
                Connection { layer: 0, .. } => {
                    design.features().get(stop).map(|feature| design.name_of(*feature)).unwrap_or_default()
                }
                Connection { .. } => t!("lab-stop-unit", unit = stop + 1),
            },
            PaneOption::Enlarged => match self.enlarged(view) {
                Some((layer, unit)) => t!("lab-stop-enlarged", layer = layer + 1, unit = unit + 1),
                None => t!("lab-stop-all"),
            },
            PaneOption::Part => self.part(view).name(),
        }
    }

    /// The columns that a map runs along. The second skips the first, so that they always differ.
    pub fn pair(&self, view: &RunView) -> [usize; 2] {
        let (across, up) = (self.stop(PaneOption::Across, view), self.stop(PaneOption::Up, view));
        [across, up + usize::from(up >= across)]
    }

    /// The weight that the network pane points at.
    pub fn connection(&self, view: &RunView) -> Connection {
        let input = self.stop(PaneOption::Input, view);
        Connection {
            layer: self.stop(PaneOption::Layer, view),
            unit: self.stop(PaneOption::Unit, view),
            input: (input + 1 < self.count(PaneOption::Input, view)).then_some(input),
        }
    }

    /// The layer and the unit, from 0, whose map is shown alone.
    pub(super) fn enlarged(&self, view: &RunView) -> Option<(usize, usize)> {
        let layers = view.run.experiment.model.hidden.iter().enumerate();
        let mut units = layers.flat_map(|(layer, &units)| (0..units).map(move |unit| (layer, unit)));
        units.nth(self.stop(PaneOption::Enlarged, view).checked_sub(1)?)
    }

    /// Two columns say little of a table that has many, so its map is shown only when asked for.
    pub(super) fn shows_map(&self, view: &RunView) -> bool {
        self.count(PaneOption::Overview, view) == 0 || self.is_on(PaneOption::Overview, view)
    }

    /// The view that the scores pane shows in place of its summary.
    pub(super) fn score_view(&self, view: &RunView) -> Option<&'static str> {
        score_views(view).get(self.stop(PaneOption::Chart, view).checked_sub(1)?).copied()
    }

    /// What runs are compared by.
    pub fn metric(&self, view: &RunView) -> Metric {
        metrics(&view.run).get(self.stop(PaneOption::Metric, view)).copied().unwrap_or(Metric::usual(&view.run))
    }

    pub(super) fn part(&self, view: &RunView) -> Part {
        view.parts().get(self.stop(PaneOption::Part, view)).copied().unwrap_or(Part::Train)
    }

    /// Whether an option of two stops is at its second.
    pub(super) fn is_on(&self, option: PaneOption, view: &RunView) -> bool {
        self.stop(option, view) == 1
    }
}

/// The names of the views that can judge a run.
fn score_views(view: &RunView) -> Vec<&'static str> {
    let (shape, model) = (view.run.data.shape(), &view.run.model);
    let has_probabilities = shape.classes.is_some() && model.network().is_some();
    let views = [
        ("metrics", true),
        ("roc", has_probabilities),
        ("precision_recall", has_probabilities),
        ("threshold", has_probabilities && shape.classes == Some(2)),
        ("calibration", has_probabilities),
        ("predicted", shape.is_regression),
        ("residuals", shape.is_regression),
        ("importance", model.schema().image.is_none()),
    ];
    views.into_iter().filter_map(|(name, applies)| applies.then_some(name)).collect()
}

/// A network's; a neuron has none.
fn widths(view: &RunView) -> Vec<usize> {
    view.run.model.network().map(|network| network.widths()).unwrap_or_default()
}
