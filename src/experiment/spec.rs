//! The keys of an experiment file.

use indexmap::IndexMap;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::data::{Augment, DataSpec, Scale, Split};
use crate::nn::{Activation, Loss, Optimizer};

/// An experiment: which data, how it is split and scaled, which model, and how that is trained.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
#[schemars(rename = "Experiment")]
pub struct Spec {
    /// The version of this format: 2. Under 1, files are read as the first release read them.
    #[serde(skip_serializing)]
    pub version: Option<u32>,
    pub data: DataSpec,
    /// How rows are held out, or `none` to train on them all.
    #[schemars(schema_with = "split_or_none")]
    pub split: Option<Split>,
    pub scale: Scale,
    pub model: ModelSpec,
    pub train: TrainSpec,
}

fn split_or_none(generator: &mut schemars::SchemaGenerator) -> schemars::Schema {
    schemars::json_schema!({"anyOf": [{"const": "none"}, generator.subschema_for::<Split>()]})
}

/// What makes the predictions. Each kind takes only some of the keys.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub struct ModelSpec {
    pub kind: ModelKind,
    /// The units in each hidden layer; `[]` for none.
    pub hidden: Vec<usize>,
    /// What follows each hidden layer.
    pub activation: Activation,
    /// Decides the starting weights and the order of batches.
    pub seed: u32,
    pub init: Init,
    /// Single starting weights to replace.
    pub overrides: Vec<Override>,
    /// A neuron's weight for each feature.
    pub weights: Vec<f64>,
    /// What a neuron adds to its weighted sum. It fires when the total reaches 0.
    pub bias: Option<f64>,
    /// Instead of a bias: what a neuron's weighted sum must reach.
    pub threshold: Option<f64>,
}

/// A family of models.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum ModelKind {
    /// One unit with a step, whose weights are given and never trained.
    Neuron,
    /// One unit with a step, corrected after each mistake.
    Perceptron,
    /// Dense layers, trained by gradient descent.
    #[default]
    Mlp,
}

impl ModelKind {
    /// The kind's name in files.
    pub fn key(self) -> &'static str {
        match self {
            Self::Neuron => "neuron",
            Self::Perceptron => "perceptron",
            Self::Mlp => "mlp",
        }
    }
}

/// The starting weights: `seeded`, `zeros`, `{equal: 0.5}` or `{given: [{weights: [[1, 2]], biases: [0]}]}`.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case", deny_unknown_fields)]
pub enum Init {
    /// Drawn from the model's seed, as PyTorch draws them.
    #[default]
    Seeded,
    /// Every weight and bias is 0.
    Zeros,
    /// Every weight and bias is this number.
    Equal(f64),
    /// Written out, from the first layer to the output layer.
    Given(Vec<GivenLayer>),
}

/// One layer's starting weights.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct GivenLayer {
    /// A list for each unit, with a weight for each input.
    pub weights: Vec<Vec<f64>>,
    /// A bias for each unit.
    pub biases: Vec<f64>,
}

/// One starting weight, set by hand. Layers, units and inputs count from 1.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Override {
    pub layer: usize,
    pub unit: usize,
    /// Left out, the unit's bias is set.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub input: Option<usize>,
    pub value: f64,
}

/// How the weights are fitted. A perceptron takes only `learning_rate` and `epochs`.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub struct TrainSpec {
    pub optimizer: Optimizer,
    /// The size of each step.
    pub learning_rate: f64,
    /// At most how many passes over the training rows.
    pub epochs: usize,
    pub batch: BatchSize,
    /// Epochs without a lower validation loss before stopping. Left out, they all run.
    pub patience: Option<usize>,
    /// Left out, it is `cross_entropy` for classes and `mse` for quantities.
    pub loss: Option<Loss>,
    /// The penalty on the size of each weight.
    pub l1: f64,
    /// The penalty on the square of each weight.
    pub l2: f64,
    pub class_weights: Option<ClassWeights>,
    pub augment: Augment,
}

/// Rows for each update: a number, or `full`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum BatchSize {
    #[default]
    Full,
    #[serde(untagged)]
    Rows(usize),
}

impl BatchSize {
    /// The size of a batch among this many training rows.
    pub fn size(self, rows: usize) -> usize {
        match self {
            Self::Full => rows,
            Self::Rows(size) => size.min(rows),
        }
    }
}

/// How much each class counts in the loss: `balanced`, a weight for each class, or a map such as `{8: 3}`.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum ClassWeights {
    /// Every class counts the same in all, however few rows it has.
    Balanced,
    #[serde(untagged)]
    Listed(Vec<f64>),
    /// By class name. Those not named weigh 1.
    #[serde(untagged)]
    Named(IndexMap<String, f64>),
}
