//! An experiment's settings as knobs: which of them apply, and what turning one does.

use serde_json::{Value, json};

use super::LabExperiment;
use crate::course::{Knob, Turn};
use crate::data::{DataKind, Feature};
use crate::experiment::{ModelKind, limits};
use crate::grade::typed::Wanted;
use crate::nn::{Activation, Loss};
use crate::{Result, data, problem, t};

const DATA: [&str; 11] = [
    "data.kind",
    "data.samples",
    "data.noise",
    "data.classes",
    "data.positive",
    "data.factor",
    "data.size",
    "data.seed",
    "split.validation",
    "split.test",
    "split.seed",
];
const AFTER_LAYERS: [&str; 5] = ["model.activation", "model.init", "model.seed", "model.bias", "model.threshold"];
const TRAINING: [&str; 10] = [
    "train.learning_rate",
    "train.optimizer",
    "train.batch",
    "train.epochs",
    "train.patience",
    "train.loss",
    "train.l1",
    "train.l2",
    "train.class_weights",
    "train.augment.shift",
];
/// Wider data gets no knob for each of its columns, nor a neuron for each of its weights.
const MOST_COLUMNS: usize = 16;
/// The width of a first hidden layer. Later ones copy the layer before.
const NEW_UNITS: usize = 4;

/// One thing to turn. Layers and weights count from 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Dial {
    Setting(&'static str),
    Feature(Feature),
    Layers,
    Units(usize),
    NeuronWeight(usize),
}

impl Dial {
    pub const DATA_SET: Self = Self::Setting("data.kind");

    /// The dials that apply, under the names of their groups. Derived features are those of a `pair` of columns.
    pub fn groups(design: &LabExperiment, pair: [usize; 2]) -> Vec<(String, Vec<Self>)> {
        let settings = |keys: &'static [&'static str]| keys.iter().copied().map(Self::Setting);
        let model = &design.experiment.model;
        let network = settings(&["model.kind"])
            .chain([Self::Layers])
            .chain((0..model.hidden.len()).map(Self::Units))
            .chain((0..model.weights.len().min(MOST_COLUMNS)).map(Self::NeuronWeight))
            .chain(settings(&AFTER_LAYERS));
        let features = features_on_offer(design, pair).into_iter().map(Self::Feature).chain(settings(&["scale"]));
        let mut groups: Vec<(String, Vec<Self>)> = vec![
            (t!("lab-group-data"), settings(&DATA).collect()),
            (t!("lab-group-features"), features.collect()),
            (t!("lab-group-network"), network.collect()),
            (t!("lab-group-training"), settings(&TRAINING).collect()),
        ];
        groups.iter_mut().for_each(|(_, dials)| dials.retain(|dial| dial.applies(design)));
        groups.retain(|(_, dials)| !dials.is_empty());
        groups
    }

    /// The dial of a setting, if it has one of its own.
    pub fn of_setting(key: &str) -> Option<Self> {
        let mut keys = DATA.iter().chain(&["scale", "model.kind"]).chain(&AFTER_LAYERS).chain(&TRAINING);
        keys.find(|known| **known == key).map(|key| Self::Setting(key))
    }

    /// The seed that most bears on a design's result.
    pub fn seed_of(design: &LabExperiment) -> Option<Self> {
        ["model.seed", "data.seed", "split.seed"].map(Self::Setting).into_iter().find(|dial| dial.applies(design))
    }

    pub fn is_seed(self) -> bool {
        matches!(self, Self::Setting(key) if key.ends_with(".seed"))
    }

    /// The seed that comes so many after a seed's present value.
    pub fn seed_after(self, design: &LabExperiment, ahead: usize) -> u32 {
        (self.value(design).as_u64().unwrap_or(0) as u32).wrapping_add(ahead as u32)
    }

    /// What kind of number can be typed for it, if any.
    pub fn wanted(self, design: &LabExperiment) -> Option<Wanted> {
        let values = self.knob(design)?.values;
        match self {
            Self::Setting("split.validation" | "split.test") => Some(Wanted::proportion(2)),
            _ if values.iter().any(Value::is_f64) => Some(Wanted::real(3)),
            _ => values.iter().any(Value::is_number).then_some(Wanted::COUNT),
        }
    }

    pub fn applies(self, design: &LabExperiment) -> bool {
        let (experiment, shape) = (&design.experiment, design.shape());
        let Self::Setting(key) = self else { return self != Self::Layers || experiment.model.kind == ModelKind::Mlp };
        let (value, classes) = (design.get(key), shape.and_then(|shape| shape.classes));
        match key {
            "split.validation" | "split.test" => experiment.data.kind.truth_table().is_none(),
            "data.classes" => experiment.data.kind != DataKind::Table && value.is_some_and(Value::is_number),
            "model.kind" => classes == Some(2) || experiment.model.kind != ModelKind::Mlp,
            "model.bias" | "model.threshold" => value.is_some_and(Value::is_number),
            _ if value.is_none() => false,
            "model.activation" => !experiment.model.hidden.is_empty(),
            "train.patience" => experiment.split.is_some_and(|split| split.validation > 0.0),
            "train.loss" => shape.is_some_and(|shape| !shape.is_regression),
            "train.class_weights" => classes.is_some(),
            _ => true,
        }
    }

    /// Its label and its stops.
    pub fn knob(self, design: &LabExperiment) -> Option<Knob> {
        let (name, label) = match self {
            Self::Setting(key) => (key, None),
            Self::Feature(feature) => ("lab.feature", Some(design.name_of(feature))),
            Self::Layers => ("lab.layers", None),
            Self::Units(layer) => ("lab.units", Some(t!("lab-knob-units", layer = layer + 1))),
            Self::NeuronWeight(place) => {
                let feature = design.name_of(*design.features().get(place)?);
                ("lab.weight", Some(t!("lab-knob-weight-of", feature = feature)))
            }
        };
        let mut knob = Knob::usual(name)?;
        knob.label = label.map_or(knob.label, Into::into);
        knob.values.extend(design.own_kind().filter(|_| self == Self::DATA_SET).cloned());
        Some(knob)
    }

    pub fn label(self, design: &LabExperiment) -> String {
        self.knob(design).map(|knob| knob.label.get().to_owned()).unwrap_or_default()
    }

    pub fn value(self, design: &LabExperiment) -> Value {
        let model = &design.experiment.model;
        match self {
            Self::Setting("train.loss") => json!(design.experiment.train.loss.unwrap_or(Loss::CrossEntropy)),
            // Without a split, its shares are 0.
            Self::Setting(key) => design.get(key).cloned().unwrap_or(json!(0)),
            Self::Feature(feature) => json!(design.features().contains(&feature)),
            Self::Layers => json!(model.hidden.len()),
            Self::Units(layer) => json!(model.hidden.get(layer)),
            Self::NeuronWeight(place) => json!(model.weights.get(place)),
        }
    }

    /// One of its values, as the screen shows it.
    pub fn caption(self, design: &LabExperiment, value: &Value) -> String {
        match self.knob(design) {
            _ if self == Self::DATA_SET && design.own_kind() == Some(value) => {
                design.own_name().map_or_else(|| t!("lab-own-rows"), str::to_owned)
            }
            Some(knob) if knob.offers(value) || !(value.is_object() || value.is_array()) => knob.caption(value),
            _ => t!("lab-by-hand"),
        }
    }

    /// What it is for, in a sentence.
    pub fn about(self, design: &LabExperiment) -> String {
        let topic = match self {
            Self::DATA_SET if design.shape().is_some_and(|shape| shape.is_regression) => "regression".to_owned(),
            Self::Setting("model.activation") if design.experiment.model.activation == Activation::Identity => {
                "identity".to_owned()
            }
            Self::Setting(key) => key.replace(['.', '_'], "-"),
            Self::Feature(Feature::Column(_)) => "column".to_owned(),
            Self::Feature(_) => "feature".to_owned(),
            Self::Layers => "layers".to_owned(),
            Self::Units(_) => "units".to_owned(),
            Self::NeuronWeight(_) => "neuron-weight".to_owned(),
        };
        t!(&format!("lab-about-{topic}"))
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
        let (knob, mut value) = (self.knob(design)?, self.value(design));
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
