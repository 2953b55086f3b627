//! An experiment's settings as knobs: which of them apply, and what turning one does.

use serde_json::{Value, json};

use super::LabExperiment;
use crate::course::{Knob, Turn};
use crate::data::Feature;
use crate::experiment::limits;
use crate::grade::typed::NumberFormat;
use crate::nn::{Activation, Loss};
use crate::{Result, data, problem, t};

/// Wider data gets no knob for each of its columns, nor a neuron for each of its weights.
const MOST_COLUMNS: usize = 16;
/// The width of a first hidden layer. Later ones copy the layer before.
const NEW_UNITS: usize = 4;

/// One thing to turn. Layers and weights count from 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LabKnob {
    Setting(&'static str),
    Feature(Feature),
    Layers,
    Units(usize),
    NeuronWeight(usize),
}

impl LabKnob {
    pub const DATA_SET: Self = Self::Setting("data.kind");
    pub const FOLD: Self = Self::Setting("split.fold");
    pub const LABEL: Self = Self::Setting("data.label");

    /// The knobs that apply, each with its group's key. Derived features are those of a `pair` of columns.
    pub fn all(design: &LabExperiment, pair: [usize; 2]) -> Vec<(&'static str, Self)> {
        let model = &design.experiment.model;
        let expand = |key: &'static str| match key {
            "lab.feature" => features_on_offer(design, pair).into_iter().map(Self::Feature).collect(),
            "lab.layers" => vec![Self::Layers],
            "lab.units" => (0..model.hidden.len()).map(Self::Units).collect(),
            "lab.neuron_weight" => (0..model.weights.len().min(MOST_COLUMNS)).map(Self::NeuronWeight).collect(),
            _ => vec![Self::Setting(key)],
        };
        let listed = Knob::table().iter().filter_map(|(key, entry)| Some((entry.group.as_deref()?, expand(key))));
        let knobs = listed.flat_map(|(group, knobs)| knobs.into_iter().map(move |knob| (group, knob)));
        knobs.filter(|(_, knob)| knob.applies(design)).collect()
    }

    /// The knob of a setting, if the lab lists one.
    pub fn of_setting(key: &str) -> Option<Self> {
        Knob::table().get_key_value(key).filter(|(_, entry)| entry.group.is_some()).map(|(key, _)| Self::Setting(key))
    }

    /// Its key in the table of knobs.
    fn key(self) -> &'static str {
        match self {
            Self::Setting(key) => key,
            Self::Feature(_) => "lab.feature",
            Self::Layers => "lab.layers",
            Self::Units(_) => "lab.units",
            Self::NeuronWeight(_) => "lab.neuron_weight",
        }
    }

    /// The seed that most bears on a design's result.
    pub fn seed_of(design: &LabExperiment) -> Option<Self> {
        ["model.seed", "data.seed", "split.seed"].map(Self::Setting).into_iter().find(|knob| knob.applies(design))
    }

    pub fn is_seed(self) -> bool {
        matches!(self, Self::Setting(key) if key.ends_with(".seed"))
    }

    /// Whether its stops are the columns of a table.
    pub fn picks_a_column(self) -> bool {
        matches!(self, Self::Setting("data.label" | "split.group" | "split.time"))
    }

    /// The seed that comes so many after a seed's present value.
    pub fn seed_after(self, design: &LabExperiment, ahead: usize) -> u32 {
        (self.value(design).as_u64().unwrap_or(0) as u32).wrapping_add(ahead as u32)
    }

    /// What kind of number can be typed for it, if any.
    pub fn wanted(self, design: &LabExperiment) -> Option<NumberFormat> {
        let knob = self.definition(design).filter(|knob| knob.values.iter().any(Value::is_number))?;
        Some(if Knob::table().get(self.key())?.percent {
            NumberFormat::proportion(2)
        } else {
            knob.wanted(&Value::Null)
        })
    }

    pub fn applies(self, design: &LabExperiment) -> bool {
        let entry = Knob::table().get(self.key());
        entry.is_some_and(|entry| entry.applies(&design.experiment, design.shape(), design.get(self.key())))
    }

    /// Its label and its stops.
    pub fn definition(self, design: &LabExperiment) -> Option<Knob> {
        let mut knob = Knob::usual(self.key())?;
        knob.label = match self {
            Self::Feature(feature) => design.name_of(feature).into(),
            Self::Units(layer) => t!("lab-knob-units", layer = layer + 1).into(),
            Self::NeuronWeight(place) => {
                t!("lab-knob-weight-of", feature = design.name_of(*design.features().get(place)?)).into()
            }
            Self::Setting(_) | Self::Layers => knob.label,
        };
        knob.values.extend(design.own_kind().filter(|_| self == Self::DATA_SET).cloned());
        if self == Self::FOLD {
            knob.values.truncate(design.folds()?);
        }
        if self.picks_a_column() {
            knob.values.retain(|_| self != Self::LABEL);
            let is_offered = |name: &&String| self == Self::LABEL || design.label_name() != Some(name);
            knob.values.extend(design.table_columns().iter().filter(is_offered).map(|name| json!(name)));
        }
        Some(knob)
    }

    pub fn label(self, design: &LabExperiment) -> String {
        self.definition(design).map(|knob| knob.label.get().to_owned()).unwrap_or_default()
    }

    pub fn value(self, design: &LabExperiment) -> Value {
        let model = &design.experiment.model;
        match self {
            Self::Setting("train.loss") => json!(design.experiment.train.loss.unwrap_or(Loss::CrossEntropy)),
            Self::LABEL => json!(design.label_name()),
            Self::FOLD => json!(design.experiment.split.as_ref().and_then(|split| split.fold).unwrap_or(1)),
            // Without a split, its shares are 0.
            Self::Setting(key @ ("split.validation" | "split.test")) => design.get(key).cloned().unwrap_or(json!(0)),
            Self::Setting(key) => design.get(key).cloned().unwrap_or_default(),
            Self::Feature(feature) => json!(design.features().contains(&feature)),
            Self::Layers => json!(model.hidden.len()),
            Self::Units(layer) => json!(model.hidden.get(layer)),
            Self::NeuronWeight(place) => json!(model.weights.get(place)),
        }
    }

    /// One of its values, as the screen shows it.
    pub fn caption(self, design: &LabExperiment, value: &Value) -> String {
        match self.definition(design) {
            _ if self == Self::DATA_SET && design.own_kind() == Some(value) => {
                design.own_name().map_or_else(|| t!("lab-own-rows"), str::to_owned)
            }
            Some(knob) if knob.offers(value) || !(value.is_object() || value.is_array()) => knob.caption(value),
            _ => t!("lab-by-hand"),
        }
    }

    /// What it is for, in a sentence.
    pub fn about(self, design: &LabExperiment) -> String {
        let is_identity = design.experiment.model.activation == Activation::Identity;
        match self {
            Self::DATA_SET if design.shape().is_some_and(|shape| shape.is_regression) => t!("lab-about-regression"),
            Self::Setting("model.activation") if is_identity => t!("lab-about-identity"),
            Self::Feature(Feature::Column(_)) => t!("lab-about-column"),
            _ => Knob::about(self.key()),
        }
    }

    pub fn set(self, design: &LabExperiment, value: Value) -> Result<LabExperiment> {
        let mut hidden = design.experiment.model.hidden.clone();
        match self {
            Self::Setting(key) => design.with(key, value),
            Self::NeuronWeight(place) => design.with(&format!("model.weights.{place}"), value),
            Self::Units(layer) => {
                let mut hidden = json!(hidden);
                hidden.get_mut(layer).into_iter().for_each(|units| *units = value.clone());
                design.with("model.hidden", hidden)
            }
            Self::Layers => {
                let layers = value.as_f64().unwrap_or_default();
                data::limits::within("model.hidden", layers, 0.0..=limits::MAX_HIDDEN_LAYERS as f64)?;
                hidden.resize(layers as usize, hidden.last().copied().unwrap_or(NEW_UNITS));
                design.with("model.hidden", json!(hidden))
            }
            Self::Feature(feature) => {
                let mut features = design.features();
                features.retain(|other| *other != feature);
                if value == true {
                    // In a fixed order, so that switching one off and on gives the same experiment again.
                    features.insert(features.partition_point(|other| rank(*other) < rank(feature)), feature);
                }
                if features.is_empty() {
                    return Err(problem!("lab-needs-a-feature"));
                }
                let is_usual = features == design.columns();
                design.with("data.features", if is_usual { Value::Null } else { json!(features) })
            }
        }
    }

    /// The design at the next stop that makes sense, or `None` at the end. `opened` lends its value as a stop.
    pub fn turned(self, design: &LabExperiment, opened: &LabExperiment, turn: Turn) -> Option<Result<LabExperiment>> {
        let (knob, mut value) = (self.definition(design)?, self.value(design));
        let start = Some(self.value(opened)).filter(|start| start.is_number() && self.applies(opened));
        let (start, mut first_refusal) = (start.unwrap_or_else(|| value.clone()), None);
        while let Some(next) = knob.turned(&value, &start, turn) {
            match self.set(design, next.clone()) {
                Ok(turned) => return Some(Ok(turned)),
                Err(problem) => drop(first_refusal.get_or_insert(problem)),
            }
            value = next;
        }
        first_refusal.map(Err)
    }
}

/// Each column, what can be derived from a pair of them, and whatever else is in use.
fn features_on_offer(design: &LabExperiment, pair: [usize; 2]) -> Vec<Feature> {
    let Some(shape) = design.shape().filter(|_| design.get("data.features").is_some()) else { return Vec::new() };
    let [a, b] = [pair[0].min(pair[1]), pair[0].max(pair[1])];
    let columns = (0..shape.width).filter(|_| shape.width <= MOST_COLUMNS).map(Feature::Column);
    let derived = [Feature::Square(a), Feature::Square(b), Feature::Product(a, b), Feature::Sine(a), Feature::Sine(b)];
    let in_use = design.features().into_iter().filter(|feature| !matches!(feature, Feature::Column(_)));
    let mut offered: Vec<_> = columns.chain(derived).chain(in_use.take(MOST_COLUMNS)).collect();
    offered.retain(|feature| feature.columns_needed() <= shape.width);
    offered.sort_by_key(|feature| rank(*feature));
    offered.dedup();
    offered
}

fn rank(feature: Feature) -> (u8, usize, usize) {
    match feature {
        Feature::Column(i) => (0, i, 0),
        Feature::Square(i) => (1, i, 0),
        Feature::Product(i, j) => (2, i, j),
        Feature::Sine(i) => (3, i, 0),
    }
}
