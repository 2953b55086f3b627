//! The limits of an experiment, all checked before any training.

use super::{BatchSize, ClassWeights, ModelKind, Spec, start};
use crate::data::limits::{MAX_MAGNITUDE, check_magnitude, check_size, within};
use crate::data::{DataShape, Scale};
use crate::nn::Loss;
use crate::{Result, problem};

pub const MAX_HIDDEN_LAYERS: usize = 16;
pub const MAX_UNITS: usize = 4096;
pub const MAX_PARAMETERS: usize = 5_000_000;
pub const MAX_EPOCHS: usize = 1_000_000;
/// Rows in a batch times units in the network: what one update holds in memory.
pub const MAX_BATCH_VALUES: usize = 100_000_000;
/// See [`work`].
pub const MAX_WORK: f64 = 1e13;

const MAX_LEARNING_RATE: f64 = 1e9;
const MAX_PENALTY: f64 = 1e3;
const MAX_CLASS_WEIGHT: f64 = 1e6;
const MAX_SHIFT: usize = 16;

/// Rows × parameters, for training or for evaluation, whichever is more. Training takes its rows once an epoch.
/// Evaluation takes a network's validation rows once an epoch, and every row at the end.
/// Short batches and tiny models count as the larger ones whose time they take.
pub fn work(spec: &Spec, shape: DataShape) -> f64 {
    const ROWS_AT_ONCE: usize = 16;
    const LEAST_PARAMETERS: usize = 64;
    let (epochs, rows) = (spec.train.epochs as f64, training_rows(spec, shape));
    let batch = spec.train.batch.size(rows).max(1);
    let trained = epochs * (rows.div_ceil(batch) * batch.next_multiple_of(ROWS_AT_ONCE)) as f64;
    let validation =
        spec.split.as_ref().filter(|_| spec.model.kind == ModelKind::Mlp).map_or(0, |split| split.sizes(shape.rows)[1]);
    let evaluated = epochs * validation as f64 + shape.rows as f64;
    trained.max(evaluated) * spec.parameters_for(shape).max(LEAST_PARAMETERS) as f64
}

pub(super) fn check_work(spec: &Spec, shape: DataShape, limit: f64) -> Result<()> {
    let work = work(spec, shape);
    if work <= limit {
        return Ok(());
    }
    let problem = problem!("experiment-too-much-work", work = format!("{work:.1e}"), limit = format!("{limit:.1e}"));
    Err(problem.at_key(if spec.train.epochs > 1 { "train.epochs" } else { "data" }))
}

/// What can be checked without knowing the data.
pub(super) fn check_settings(spec: &Spec) -> Result<()> {
    spec.data.check().map_err(|problem| problem.at_key("data"))?;
    check_scale(spec.scale)?;
    spec.split.iter().try_for_each(|split| split.check(spec.data.kind)).map_err(|problem| problem.at_key("split"))?;
    check_model(spec).map_err(|problem| problem.at_key("model"))?;
    check_training(spec).map_err(|problem| problem.at_key("train"))
}

pub(super) fn check_scale(scale: Scale) -> Result<()> {
    match scale {
        Scale::Divide(divisor) => within("scale.divide", divisor, 1e-9..=MAX_MAGNITUDE),
        Scale::None | Scale::Standard => Ok(()),
    }
}

fn check_model(Spec { model, .. }: &Spec) -> Result<()> {
    if model.hidden.len() > MAX_HIDDEN_LAYERS {
        return Err(problem!("experiment-too-deep", limit = MAX_HIDDEN_LAYERS).at_key("hidden"));
    }
    for (layer, &units) in model.hidden.iter().enumerate() {
        within(&format!("hidden.{layer}"), units, 1..=MAX_UNITS)?;
    }
    if model.bias.is_some() && model.threshold.is_some() {
        return Err(problem!("experiment-bias-and-threshold").at_key("threshold"));
    }
    check_magnitude("weights", model.weights.iter().copied())?;
    check_magnitude("bias", model.bias)?;
    check_magnitude("threshold", model.threshold)
}

fn check_training(Spec { model, train, .. }: &Spec) -> Result<()> {
    if model.kind == ModelKind::Neuron {
        return Ok(());
    }
    within("learning_rate", train.learning_rate, 0.0..=MAX_LEARNING_RATE)?;
    within("epochs", train.epochs, 0..=MAX_EPOCHS)?;
    within("patience", train.patience.unwrap_or(1), 1..=MAX_EPOCHS)?;
    within("l1", train.l1, 0.0..=MAX_PENALTY)?;
    within("l2", train.l2, 0.0..=MAX_PENALTY)?;
    within("augment.shift", train.augment.shift, 0..=MAX_SHIFT)?;
    if train.batch == BatchSize::Rows(0) {
        return Err(problem!("experiment-batch-form").at_key("batch"));
    }
    let weights = match &train.class_weights {
        Some(ClassWeights::Listed(weights)) => weights.clone(),
        Some(ClassWeights::Named(weights)) => weights.values().copied().collect(),
        Some(ClassWeights::Balanced) | None => Vec::new(),
    };
    weights.into_iter().try_for_each(|weight| within("class_weights", weight, 1e-6..=MAX_CLASS_WEIGHT))
}

/// What depends on the size of the data.
pub(super) fn check_against(spec: &Spec, shape: DataShape) -> Result<()> {
    let features = spec.data.features.iter().flatten();
    if let Some((place, feature)) = features.enumerate().find(|(_, feature)| feature.columns_needed() > shape.width) {
        let problem = problem!("experiment-feature-beyond", feature = feature.to_string(), width = shape.width);
        return Err(problem.at_key(format!("data.features.{place}")));
    }
    let (widths, rows) = (spec.widths(shape), training_rows(spec, shape));
    check_size(shape.rows.max(rows), widths[0].max(shape.outputs)).map_err(|problem| problem.at_key("data"))?;
    let parameters = spec.parameters_for(shape);
    if parameters > MAX_PARAMETERS {
        let problem = problem!("experiment-too-many-parameters", parameters = parameters, limit = MAX_PARAMETERS);
        return Err(problem.at_key("model.hidden"));
    }
    let largest_batch = MAX_BATCH_VALUES / widths.iter().sum::<usize>();
    if spec.model.kind == ModelKind::Mlp && spec.train.batch.size(rows) > largest_batch {
        return Err(problem!("experiment-batch-too-large", limit = largest_batch).at_key("train.batch"));
    }
    check_work(spec, shape, MAX_WORK)?;
    check_task(spec, shape)?;
    start::check(&spec.model, &widths).map_err(|problem| problem.at_key("model"))
}

/// The model, the loss and the class options must suit what is predicted.
fn check_task(Spec { model, train, .. }: &Spec, shape: DataShape) -> Result<()> {
    if model.kind != ModelKind::Mlp && shape.classes != Some(2) {
        return Err(problem!("experiment-two-classes-only", kind = model.kind.key()).at_key("model.kind"));
    }
    if shape.is_regression && train.loss == Some(Loss::CrossEntropy) {
        return Err(problem!("experiment-loss-for-quantities").at_key("train.loss"));
    }
    let classes = shape.classes.unwrap_or(0);
    match &train.class_weights {
        Some(_) if classes == 0 => Err(problem!("experiment-no-classes-to-weigh")),
        Some(ClassWeights::Listed(weights)) if weights.len() != classes => {
            Err(problem!("experiment-class-weights-count", classes = classes, weights = weights.len()))
        }
        _ => Ok(()),
    }
    .map_err(|problem| problem.at_key("train.class_weights"))?;
    let copied = &train.augment.classes;
    copied.iter().try_for_each(|&class| within("train.augment.classes", class, 0..=classes.saturating_sub(1)))
}

fn training_rows(spec: &Spec, shape: DataShape) -> usize {
    spec.split.as_ref().map_or(shape.rows, |split| split.sizes(shape.rows)[0]) * spec.train.augment.growth()
}
