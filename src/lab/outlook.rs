//! Which pane is in front, and the knobs that change how it looks without changing the run.

use std::collections::HashMap;

use super::{Connection, Design};
use crate::data::Feature;
use crate::experiment::{Moment, Part};
use crate::t;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Pane {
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
pub enum Lens {
    Shading,
    Across,
    Up,
    Layer,
    Unit,
    Input,
    Enlarged,
    Axis,
    Part,
    Cells,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Outlook {
    pub pane: Pane,
    /// The columns that maps run along until others are chosen, the lower first.
    pub usual_pair: [usize; 2],
    stops: HashMap<Lens, usize>,
}

impl Pane {
    pub const ALL: [Self; 8] = {
        use Pane::*;
        [Output, Network, Units, Curves, Scores, Diagnosis, Compare, Sweep]
    };

    pub fn name(self) -> String {
        t!(&format!("lab-pane-{}", key(self)))
    }
}

impl Lens {
    pub fn label(self) -> String {
        t!(&format!("lab-lens-{}", key(self)))
    }

    /// What it is for, in a sentence.
    pub fn about(self) -> String {
        t!(&format!("lab-about-lens-{}", key(self)))
    }
}

fn key(variant: impl std::fmt::Debug) -> String {
    format!("{variant:?}").to_lowercase()
}

impl Outlook {
    /// The knobs of the pane in front that have a use for this run.
    pub fn lenses(&self, moment: &Moment) -> Vec<Lens> {
        use Lens::*;
        let lenses: &[Lens] = match self.pane {
            Pane::Output => &[Shading, Across, Up],
            Pane::Network => &[Layer, Unit, Input],
            Pane::Units => &[Enlarged, Across, Up],
            Pane::Curves => &[Axis],
            Pane::Scores => &[Part, Cells],
            Pane::Diagnosis | Pane::Compare | Pane::Sweep => &[],
        };
        let least = if self.pane == Pane::Network { 1 } else { 2 };
        lenses.iter().copied().filter(|lens| self.count(*lens, moment) >= least).collect()
    }

    /// How many stops a lens has.
    pub fn count(&self, lens: Lens, moment: &Moment) -> usize {
        let (widths, shape) = (widths(moment), moment.run.data.dataset.shape());
        let is_picture = moment.run.model.contract.schema.image.is_some();
        let width_after = |layers: usize| widths.get(self.stop(Lens::Layer, moment) + layers).copied();
        match lens {
            Lens::Shading if is_picture || shape.is_regression || widths.is_empty() => 0,
            Lens::Across | Lens::Up if is_picture || shape.width <= 2 => 0,
            Lens::Enlarged if is_picture => 0,
            Lens::Axis if widths.is_empty() => 0,
            Lens::Cells if shape.classes.is_none() => 0,
            Lens::Shading | Lens::Axis | Lens::Cells => 2,
            Lens::Across => shape.width,
            Lens::Up => shape.width - 1,
            Lens::Layer => widths.len().saturating_sub(1),
            Lens::Unit => width_after(1).unwrap_or(0),
            Lens::Input => width_after(0).map_or(0, |inputs| inputs + 1),
            Lens::Enlarged => 1 + moment.run.experiment.model.hidden.iter().sum::<usize>(),
            Lens::Part => moment.parts().len(),
        }
    }

    /// Where a lens stands, or the nearest stop that this run has.
    pub fn stop(&self, lens: Lens, moment: &Moment) -> usize {
        let usual = match lens {
            Lens::Part => usize::from(moment.shows(Part::Validation)),
            Lens::Across => self.usual_pair[0],
            Lens::Up => self.usual_pair[1].saturating_sub(1),
            _ => 0,
        };
        self.stops.get(&lens).copied().unwrap_or(usual).min(self.count(lens, moment).saturating_sub(1))
    }

    pub fn set(&mut self, lens: Lens, stop: usize) {
        self.stops.insert(lens, stop);
    }

    pub fn caption(&self, lens: Lens, moment: &Moment, design: &Design) -> String {
        let stop = self.stop(lens, moment);
        let column = |place: usize| design.name_of(Feature::Column(place));
        match lens {
            Lens::Shading => t!("lab-stop-shading", stop = stop),
            Lens::Axis => t!("lab-stop-axis", stop = stop),
            Lens::Cells => t!("lab-stop-cells", stop = stop),
            Lens::Across => column(self.pair(moment)[0]),
            Lens::Up => column(self.pair(moment)[1]),
            Lens::Layer if stop + 1 == self.count(lens, moment) => t!("lab-stop-output"),
            Lens::Layer | Lens::Unit => (stop + 1).to_string(),
            Lens::Input => match self.connection(moment) {
                Connection { input: None, .. } => t!("lab-stop-bias"),
                Connection { layer: 0, .. } => {
                    design.features().get(stop).map(|feature| design.name_of(*feature)).unwrap_or_default()
                }
                Connection { .. } => t!("lab-stop-unit", unit = stop + 1),
            },
            Lens::Enlarged => match self.enlarged(moment) {
                Some((layer, unit)) => t!("lab-stop-enlarged", layer = layer + 1, unit = unit + 1),
                None => t!("lab-stop-all"),
            },
            Lens::Part => self.part(moment).name(),
        }
    }

    /// The columns that a map runs along. The second skips the first, so that they always differ.
    pub fn pair(&self, moment: &Moment) -> [usize; 2] {
        let (across, up) = (self.stop(Lens::Across, moment), self.stop(Lens::Up, moment));
        [across, up + usize::from(up >= across)]
    }

    /// The weight that the network pane points at.
    pub fn connection(&self, moment: &Moment) -> Connection {
        let input = self.stop(Lens::Input, moment);
        Connection {
            layer: self.stop(Lens::Layer, moment),
            unit: self.stop(Lens::Unit, moment),
            input: (input + 1 < self.count(Lens::Input, moment)).then_some(input),
        }
    }

    /// The layer and the unit, from 0, whose map is shown alone.
    pub(super) fn enlarged(&self, moment: &Moment) -> Option<(usize, usize)> {
        let layers = moment.run.experiment.model.hidden.iter().enumerate();
        let mut units = layers.flat_map(|(layer, &units)| (0..units).map(move |unit| (layer, unit)));
        units.nth(self.stop(Lens::Enlarged, moment).checked_sub(1)?)
    }

    pub(super) fn part(&self, moment: &Moment) -> Part {
        moment.parts().get(self.stop(Lens::Part, moment)).copied().unwrap_or(Part::Train)
    }

    /// Whether a lens of two stops is at its second.
    pub(super) fn is_on(&self, lens: Lens, moment: &Moment) -> bool {
        self.stop(lens, moment) == 1
    }
}

/// A network's; a neuron has none.
fn widths(moment: &Moment) -> Vec<usize> {
    moment.run.model.network().map(|network| network.widths()).unwrap_or_default()
}
