//! A run, as expressions see it.

use std::sync::Arc;

use minijinja::value::{Enumerator, Object, Serde, from_args};
use minijinja::{Error, ErrorKind, State, Value};
use ndarray::{Array2, ArrayView2};
use serde_json::json;

use super::cache::ValueCache;
use super::engine::to_error;
use super::part::{part_value, word};
use super::run_parts::{HistoryValue, layer_value, rows_value, targets_value};
use super::scope::wrong_kind;
use super::{Expr, Replayer, Scope, format};
use crate::base::files;
use crate::experiment::{Control, Part, Run, RunView};
use crate::nn::{self, Stop};
use crate::{Result, problem};

impl Scope {
    pub fn set_run(&mut self, name: &str, view: RunView) {
        self.set_value(name, view.into());
    }

    /// The run that an expression such as `net` or `net.at(0)` stands for.
    pub fn run(&self, expr: &Expr) -> Result<RunView> {
        let value = self.eval(expr)?;
        as_run(&value).ok_or_else(|| wrong_kind(expr, &value))
    }
}

pub fn as_run(value: &Value) -> Option<RunView> {
    value.downcast_object_ref::<RunValue>().map(|run| run.view.clone())
}

/// A run as a value. The replayer finds any epoch that an expression asks for and the run did not keep.
pub fn run_value(view: RunView, replayer: &Replayer) -> Value {
    let view = view.under(&replayer.control.cancel);
    Value::from_object(RunValue { view, replayer: replayer.clone(), cache: ValueCache::default() })
}

impl From<RunView> for Value {
    fn from(view: RunView) -> Self {
        let control = Control { cancel: view.cancel.clone(), ..Control::default() };
        run_value(view, &Replayer::default().under(control))
    }
}

#[derive(Debug)]
struct RunValue {
    view: RunView,
    replayer: Replayer,
    cache: ValueCache,
}

type Attribute = fn(&RunValue, &RunView, &Run) -> Option<Value>;

const ATTRIBUTES: &[(&str, Attribute)] = &[
    ("train", |_, view, _| Some(part_value(view, Part::Train))),
    ("validation", |_, view, _| Some(part_value(view, Part::Validation))),
    ("test", |_, view, _| Some(part_value(view, Part::Test))),
    ("sizes", |_, view, _| Some(Value::from_pairs(Part::ALL.map(|part| (part.key(), view.size(part)))))),
    ("seal", |_, view, _| Some(Serde(view.test).into())),
    ("parameters", |_, _, run| Some(run.model.parameters().into())),
    ("epochs_run", |_, _, run| Some(run.epochs_run.into())),
    ("best_epoch", |_, _, run| Some(run.best_epoch.into())),
    ("epoch", |_, view, _| Some(view.epoch_shown().into())),
    ("stop", |_, _, run| Some(Serde(run.stop_key()).into())),
    ("diverged", |_, _, run| Some(matches!(run.stop, Stop::Diverged { .. }).into())),
    ("history", |_, _, run| Some(Value::from_object(HistoryValue(run.history.clone())))),
    ("experiment", |_, _, run| Some(Serde(run.experiment.to_value()).into())),
    ("fingerprint", |_, _, run| Some(run.experiment.fingerprint().into())),
    ("classes", |_, _, run| Some(run.model.classes().to_vec().into())),
    ("inputs", |_, _, run| Some(run.model.preprocessor.input_names().into())),
    ("scaler", |_, _, run| Some(Serde(&run.model.preprocessor.scaler).into())),
    ("layers", |_, view, _| Some(view.model().layers().iter().map(layer_value).collect())),
    ("weights", |_, view, _| Some(view.model().neuron()?.weights.clone().into())),
    ("bias", |_, view, _| Some(view.model().neuron()?.bias.into())),
    ("affine", |_, view, _| Some(view.model().affine_unscaled().as_ref().map(layer_value).into())),
    ("step", |_, view, _| Some(Serde(view.step()).into())),
    ("gradients", |value, _, _| value.gradients()),
    ("kept", |value, view, _| Some(value.wrap(RunView::new(view.run.clone(), view.test)))),
    ("reloaded", |value, _, _| Some(value.reloaded())),
];

impl Object for RunValue {
    fn get_value(self: &Arc<Self>, key: &Value) -> Option<Value> {
        let (name, attribute) = ATTRIBUTES.iter().find(|(name, _)| key.as_str() == Some(name))?;
        self.cache.get_or(name, || attribute(self, &self.view, &self.view.run))
    }

    fn enumerate(self: &Arc<Self>) -> Enumerator {
        Enumerator::Values(ATTRIBUTES.iter().map(|(name, _)| Value::from(*name)).collect())
    }

    fn call_method(self: &Arc<Self>, state: &mut State, method: &str, arguments: &[Value]) -> Result<Value, Error> {
        // Any of these may go through a whole network, and `at` may train again.
        state.consume_fuel(1000)?;
        let view = &self.view;
        match method {
            "at" => from_args(arguments).and_then(|(epoch,)| self.load(view.at(epoch))).map(|view| self.wrap(view)),
            "trace" => {
                let (epoch,) = from_args(arguments)?;
                Ok(Serde(self.load(view.at_row(epoch, 0))?.trace(epoch)).into())
            }
            "rescaled" => {
                let (scale,): (Value,) = from_args(arguments)?;
                let rescaled = || Ok(self.wrap(view.rescaled(files::from_value(&json!(scale))?)?));
                // A refusal is not kept, so trying again gives its cause.
                let cached = self.cache.get_or(&format!("rescaled({scale})"), || rescaled().ok());
                cached.map_or_else(|| rescaled().map_err(to_error), Ok)
            }
            "logits" => self.for_rows(state, arguments, |x| rows_value(view.model().logits(x))),
            "probabilities" => self.for_rows(state, arguments, |x| rows_value(view.model().outputs(x))),
            "predict" => self.for_rows(state, arguments, |x| targets_value(view.model().predict(x))),
            "forward" => self.for_rows(state, arguments, |x| self.forward(x)),
            "threshold" => {
                let (goal,) = from_args(arguments)?;
                word(goal)
                    .and_then(|goal| view.best_threshold(goal.unwrap_or_default()))
                    .map(Value::from)
                    .map_err(to_error)
            }
            "nudged_loss" => {
                let (layer, unit, input, change) = from_args(arguments)?;
                self.nudged_loss(layer, unit, input, change).ok_or_else(|| ErrorKind::UndefinedError.into())
            }
            _ => Err(ErrorKind::UnknownMethod.into()),
        }
    }

    fn render(self: &Arc<Self>, formatter: &mut std::fmt::Formatter) -> std::fmt::Result {
        formatter.write_str(&self.view.run.experiment.fingerprint())
    }
}

impl RunValue {
    fn wrap(&self, view: RunView) -> Value {
        run_value(view, &self.replayer)
    }

    /// The only place where an expression can train.
    fn load(&self, view: RunView) -> Result<RunView, Error> {
        self.replayer.load(view).map_err(to_error)
    }

    fn reloaded(&self) -> Value {
        self.view.reloaded().map_or_else(|problem| to_error(problem).into(), |view| self.wrap(view))
    }

    fn gradients(&self) -> Option<Value> {
        let (model, rows) = (self.view.model(), self.view.inputs(Part::Train)?);
        Some(nn::gradients(model.network()?, &rows, &self.view.run.objective).layers.iter().map(layer_value).collect())
    }

    /// Answers for a list of raw rows with a list, and for one row with its one answer.
    fn for_rows(
        &self,
        state: &State,
        arguments: &[Value],
        answer: impl Fn(ArrayView2<f32>) -> Value,
    ) -> Result<Value, Error> {
        let ((given,), width): ((Value,), _) = (from_args(arguments)?, self.view.run.model.width());
        super::functions::charge_for(state, &given)?;
        let single = format::as_numbers(&given);
        let rows: Option<Vec<_>> = match &single {
            Some(row) => Some(vec![row.clone()]),
            None => given.try_iter()?.map(|row| format::as_numbers(&row)).collect(),
        };
        let rows = rows.filter(|rows| rows.iter().all(|row| row.len() == width));
        let rows = rows.ok_or_else(|| to_error(problem!("expr-wrong-inputs", inputs = width)))?;
        let answers =
            answer(Array2::from_shape_fn((rows.len(), width), |(row, column)| rows[row][column] as f32).view());
        if single.is_some() { answers.get_item_by_index(0) } else { Ok(answers) }
    }

    /// For each row, each layer's `z` and `a`.
    fn forward(&self, x: ArrayView2<f32>) -> Value {
        let model = self.view.model();
        let layers = model.network().map(|network| network.layer_values(model.inputs(x).view())).unwrap_or_default();
        let of_row = |row| {
            let pair = |layer: &nn::LayerValues| [("z", layer.z.row(row).to_vec()), ("a", layer.a.row(row).to_vec())];
            layers.iter().map(|layer| Value::from_pairs(pair(layer))).collect::<Value>()
        };
        (0..x.nrows()).map(of_row).collect()
    }

    /// The training loss with one weight moved: what a finite difference needs.
    fn nudged_loss(&self, layer: usize, unit: usize, input: usize, change: f64) -> Option<Value> {
        let (mut network, rows) = (self.view.model().network()?.clone(), self.view.inputs(Part::Train)?);
        *network.layers.get_mut(layer)?.weights.get_mut((unit, input))? += change as f32;
        Some(nn::loss(&network, &rows, &self.view.run.objective).into())
    }
}
