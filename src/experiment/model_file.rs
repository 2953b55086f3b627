//! A model as a safetensors file, whose tensors PyTorch's `nn.Sequential` loads.

use std::path::Path;
use std::sync::Arc;

use ndarray::{Array1, Array2};
use safetensors::tensor::TensorView;
use safetensors::{Dtype, SafeTensors};
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use super::limits::{MAX_HIDDEN_LAYERS, MAX_UNITS};
use super::{Model, Preprocessor, Weights};
use crate::base::files;
use crate::base::files::json::{self, ReadError, Versioned};
use crate::data::limits::{MAX_CLASSES, MAX_WIDTH};
use crate::nn::{Activation, Layer, Network, Neuron, Output};
use crate::{Problem, Result, problem};

/// The one key of the file's metadata. With several, their order would change from one save to the next.
const METADATA_KEY: &str = "neurona";
const MAX_BYTES: u64 = 32 << 20;

/// Everything needed to predict, and nothing needed to go on training.
#[derive(Clone, Debug, PartialEq)]
pub struct SavedModel {
    pub model: Model,
    /// The epoch that the weights are from.
    pub epoch: usize,
}

#[derive(Serialize, Deserialize)]
struct Metadata {
    architecture: Architecture,
    contract: Arc<Preprocessor>,
    checkpoint_epoch: usize,
}

impl Versioned for Metadata {
    const MIGRATIONS: &[fn(&mut Value)] = &[fill_with_means];
}

/// Version 1 kept no medians. Where its scaler has the mean of each column, gaps are filled with that.
fn fill_with_means(metadata: &mut Value) {
    let contract = &metadata["contract"];
    if contract["features"].is_null() && contract["scaler"]["scale"] == "standard" {
        metadata["contract"]["imputer"] = json!({"fill": contract["scaler"]["centre"]});
    }
}

#[derive(Serialize, Deserialize)]
#[serde(tag = "kind", rename_all = "snake_case")]
enum Architecture {
    /// Stored in double precision, in which it was trained.
    Neuron {
        inputs: usize,
    },
    Mlp {
        widths: Vec<usize>,
        activation: Activation,
        output: Output,
    },
}

impl SavedModel {
    pub fn read(path: &Path) -> Result<Self> {
        Self::from_bytes(&files::read_bytes(path, MAX_BYTES)?).map_err(|problem| problem.in_file(path))
    }

    /// Refuses a model that `read` would refuse, such as one whose weights overflowed.
    pub fn write(&self, path: &Path) -> Result<()> {
        let bytes = self.to_bytes()?;
        files::check_size(path, bytes.len(), MAX_BYTES)?;
        Self::from_bytes(&bytes).map_err(|problem| problem!("model-not-saved", cause = problem.cause).in_file(path))?;
        files::write(path, bytes)
    }

    pub fn to_bytes(&self) -> Result<Vec<u8>> {
        let (architecture, dtype, bytes): (_, _, Vec<Vec<u8>>) = match &*self.model.weights {
            Weights::Neuron(Neuron { weights, bias }) => {
                let bytes =
                    [&weights[..], &[*bias]].map(|numbers| numbers.iter().flat_map(|x| x.to_le_bytes()).collect());
                (Architecture::Neuron { inputs: weights.len() }, Dtype::F64, bytes.into())
            }
            Weights::Network(network @ Network { activation, output, .. }) => {
                let numbers = network
                    .layers
                    .iter()
                    .flat_map(|layer| [layer.weights.view().into_dyn(), layer.biases.view().into_dyn()]);
                let bytes = numbers.map(|numbers| numbers.iter().flat_map(|x| x.to_le_bytes()).collect());
                let architecture =
                    Architecture::Mlp { widths: network.widths(), activation: *activation, output: *output };
                (architecture, Dtype::F32, bytes.collect())
            }
        };
        let views = tensors(&architecture.widths())
            .zip(&bytes)
            .map(|((name, shape), bytes)| Ok((name, TensorView::new(dtype, shape, bytes).map_err(damaged)?)))
            .collect::<Result<Vec<_>>>()?;
        let contract = self.model.preprocessor.clone();
        let metadata = Metadata { architecture, contract, checkpoint_epoch: self.epoch };
        let text = serde_json::to_string(&metadata.with_version()).map_err(damaged)?;
        let metadata = [(METADATA_KEY.to_owned(), json::escape_controls(&text))];
        safetensors::serialize(views, Some(metadata.into())).map_err(damaged)
    }

    pub fn from_bytes(bytes: &[u8]) -> Result<Self> {
        let Metadata { architecture, contract, checkpoint_epoch, .. } = read_metadata(bytes)?;
        if !architecture.is_consistent_with(&contract) {
            return Err(problem!("model-inconsistent"));
        }
        let file = SafeTensors::deserialize(bytes).map_err(damaged)?;
        let stored = tensors(&architecture.widths())
            .map(|(name, shape)| numbers(&file, &name, &shape))
            .collect::<Result<Vec<_>>>()?;
        if file.len() != stored.len() {
            return Err(problem!("model-inconsistent"));
        }
        let weights = match architecture {
            Architecture::Neuron { .. } => Weights::Neuron(Neuron { weights: stored[0].clone(), bias: stored[1][0] }),
            Architecture::Mlp { activation, output, .. } => {
                let layers = stored.chunks_exact(2).map(|pair| layer(&pair[0], &pair[1])).collect();
                Weights::Network(Network { layers, activation, output })
            }
        };
        Ok(Self { model: Model { preprocessor: contract, weights: Arc::new(weights) }, epoch: checkpoint_epoch })
    }
}

impl Architecture {
    fn widths(&self) -> Vec<usize> {
        match self {
            Self::Neuron { inputs } => vec![*inputs, 1],
            Self::Mlp { widths, .. } => widths.clone(),
        }
    }

    /// Whether the header's claims agree with each other, so that later code can rely on them.
    fn is_consistent_with(&self, Preprocessor { schema, imputer, features, scaler }: &Preprocessor) -> bool {
        let [inputs, ref hidden @ .., outputs] = self.widths()[..] else { return false };
        let (width, classes) = (schema.width(), schema.classes.len());
        let names_fit = match self {
            Self::Neuron { .. } | Self::Mlp { output: Output::Sigmoid, .. } => classes == outputs.max(2),
            Self::Mlp { output: Output::Softmax, .. } => classes == outputs,
            Self::Mlp { output: Output::Linear, .. } => classes == 0 && outputs == 1,
        };
        names_fit
            && (1..=MAX_CLASSES).contains(&outputs)
            && [width, inputs].iter().all(|count| (1..=MAX_WIDTH).contains(count))
            && hidden.len() <= MAX_HIDDEN_LAYERS
            && hidden.iter().all(|units| (1..=MAX_UNITS).contains(units))
            && inputs == features.as_ref().map_or(width, Vec::len)
            && features.iter().flatten().all(|feature| feature.columns_needed() <= width)
            && schema.image.is_none_or(|image| image.values() == width && [1, 3].contains(&image.channels))
            && [imputer.fill.len(), imputer.range.len()].iter().all(|count| [0, width].contains(count))
            && imputer.fill.iter().all(|fill| fill.is_finite())
            && [scaler.centre.len(), scaler.spread.len()] == [inputs; 2]
            && scaler.centre.iter().all(|centre| centre.is_finite())
            && scaler.spread.iter().all(|spread| spread.is_finite() && *spread > 0.0)
    }
}

/// Each tensor's name and shape. In a `Sequential`, the activations take the odd numbers.
fn tensors(widths: &[usize]) -> impl Iterator<Item = (String, Vec<usize>)> {
    widths.windows(2).enumerate().flat_map(|(layer, pair)| {
        [(format!("{}.weight", 2 * layer), vec![pair[1], pair[0]]), (format!("{}.bias", 2 * layer), vec![pair[1]])]
    })
}

fn read_metadata(bytes: &[u8]) -> Result<Metadata> {
    let (_, header) = SafeTensors::read_metadata(bytes).map_err(damaged)?;
    let text = header.metadata().as_ref().and_then(|keys| keys.get(METADATA_KEY));
    let text = text.ok_or_else(|| problem!("model-foreign"))?;
    Metadata::from_json(text).map_err(|error| match error {
        ReadError::Newer => problem!("model-newer"),
        ReadError::Invalid(error) => damaged(error),
    })
}

fn numbers(file: &SafeTensors, name: &str, shape: &[usize]) -> Result<Vec<f64>> {
    let wrong = || problem!("model-tensor", name = name, shape = format!("{shape:?}"));
    let tensor = file.tensor(name).ok().filter(|tensor| tensor.shape() == shape).ok_or_else(wrong)?;
    let numbers: Vec<f64> = match tensor.dtype() {
        Dtype::F32 => tensor.data().as_chunks().0.iter().map(|&bytes| f32::from_le_bytes(bytes).into()).collect(),
        Dtype::F64 => tensor.data().as_chunks().0.iter().map(|&bytes| f64::from_le_bytes(bytes)).collect(),
        _ => return Err(wrong()),
    };
    if numbers.iter().all(|number| number.is_finite()) { Ok(numbers) } else { Err(wrong()) }
}

fn layer(weights: &[f64], biases: &[f64]) -> Layer {
    let inputs = weights.len() / biases.len();
    Layer {
        weights: Array2::from_shape_fn((biases.len(), inputs), |(unit, input)| weights[unit * inputs + input] as f32),
        biases: biases.iter().map(|&bias| bias as f32).collect::<Array1<_>>(),
    }
}

fn damaged(cause: impl ToString) -> Problem {
    const LONGEST_DETAIL: usize = 200;
    problem!("model-damaged", detail = cause.to_string().chars().take(LONGEST_DETAIL).collect::<String>())
}
