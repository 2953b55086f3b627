//! A run, as expressions see it.

use std::sync::Arc;

use minijinja::value::{Enumerator, Object, Serde, from_args};
use minijinja::{Error, ErrorKind, State, Value};
use ndarray::{Array2, ArrayView2};
use serde_json::json;

use super::engine::carry;
use super::memo::ValueCache;
use super::run_parts::{HistoryValue, PartValue, layer_value, rows_value, step_value, targets_value};
use super::scope::wrong_kind;
use super::{Expr, Replayer, Scope, format};
use crate::base::files;
use crate::experiment::{Part, RunView};
use crate::nn::{self, Stop};
use crate::{Result, problem};

impl Scope {
    pub fn set_run(&mut self, name: &str, moment: RunView) {
        self.set_value(name, moment.into());
    }

    /// The run that an expression such as `net` or `net.at(0)` stands for.
    pub fn run(&self, expr: &Expr) -> Result<RunView> {
        let value = self.eval(expr)?;
        as_run(&value).ok_or_else(|| wrong_kind(expr, &value))
    }
}

pub fn as_run(value: &Value) -> Option<RunView> {
    value.downcast_object_ref::<RunValue>().map(|run| run.moment.clone())
}

/// A run as a value. The replayer finds any epoch that an expression asks for and the run did not keep.
pub fn run_value(moment: RunView, replayer: &Replayer) -> Value {
    Value::from_object(RunValue { moment, replayer: replayer.clone(), known: ValueCache::default() })
}

impl From<RunView> for Value {
    fn from(view: RunView) -> Self {
        run_value(view, &Replayer::default())
    }
}

#[derive(Debug)]
struct RunValue {
    moment: RunView,
    replayer: Replayer,
    known: ValueCache,
}

const KEYS: [&str; 25] = [
    "train",
    "validation",
    "test",
    "sizes",
    "seal",
    "parameters",
    "epochs_run",
    "best_epoch",
    "epoch",
    "stop",
    "diverged",
    "history",
    "experiment",
    "fingerprint",
    "classes",
    "inputs",
    "scaler",
    "layers",
    "weights",
    "bias",
    "affine",
    "step",
    "gradients",
    "kept",
    "reloaded",
];

impl Object for RunValue {
    fn get_value(self: &Arc<Self>, key: &Value) -> Option<Value> {
        let key = key.as_str()?;
        self.known.get_or(key, || self.work_out(key))
    }

    fn enumerate(self: &Arc<Self>) -> Enumerator {
        Enumerator::Str(&KEYS)
    }

    fn call_method(self: &Arc<Self>, state: &mut State, method: &str, arguments: &[Value]) -> Result<Value, Error> {
        // Any of these may go through a whole network, and `at` may train again.
        state.consume_fuel(1000)?;
        let moment = &self.moment;
        match method {
            "at" => from_args(arguments).and_then(|(epoch,)| self.load(moment.at(epoch))).map(|view| self.wrap(view)),
            "trace" => {
                let (epoch,) = from_args(arguments)?;
                Ok(self.load(moment.at_row(epoch, 0))?.trace(epoch).iter().map(step_value).collect())
            }
            "rescaled" => {
                let (scale,): (Value,) = from_args(arguments)?;
                let rescaled = || Ok(self.wrap(moment.rescaled(files::from_value(&json!(scale))?)?));
                // A refusal is not kept, so trying again gives its cause.
                let known = self.known.get_or(&format!("rescaled({scale})"), || rescaled().ok());
                known.map_or_else(|| rescaled().map_err(carry), Ok)
            }
            "logits" => self.for_rows(state, arguments, |x| rows_value(moment.model().logits(x))),
            "probabilities" => self.for_rows(state, arguments, |x| rows_value(moment.model().outputs(x))),
            "predict" => self.for_rows(state, arguments, |x| targets_value(moment.model().predict(x))),
            "forward" => self.for_rows(state, arguments, |x| self.forward(x)),
            "nudged_loss" => {
                let (layer, unit, input, change) = from_args(arguments)?;
                self.nudged_loss(layer, unit, input, change).ok_or_else(|| ErrorKind::UndefinedError.into())
            }
            _ => Err(ErrorKind::UnknownMethod.into()),
        }
    }

    fn render(self: &Arc<Self>, formatter: &mut std::fmt::Formatter) -> std::fmt::Result {
        formatter.write_str(&self.moment.run.experiment.fingerprint())
    }
}

impl RunValue {
    fn wrap(&self, view: RunView) -> Value {
        run_value(view, &self.replayer)
    }

    /// The only place where an expression can train.
    fn load(&self, view: RunView) -> Result<RunView, Error> {
        self.replayer.load(view).map_err(carry)
    }

    fn work_out(&self, key: &str) -> Option<Value> {
        let (moment, run) = (&self.moment, &self.moment.run);
        if let Some(part) = Part::ALL.into_iter().find(|part| part.key() == key) {
            return Some(Value::from_object(PartValue::new(moment.clone(), part)));
        }
        Some(match key {
            "sizes" => Value::from_pairs(Part::ALL.map(|part| (part.key(), moment.size(part)))),
            "seal" => Serde(moment.test).into(),
            "parameters" => run.model.parameters().into(),
            "epochs_run" => run.epochs_run.into(),
            "best_epoch" => run.best_epoch.into(),
            "epoch" => moment.epoch_shown().into(),
            "diverged" => matches!(run.stop, Stop::Diverged { .. }).into(),
            "stop" => Serde(&moment.figures()["stop"]).into(),
            "history" => Value::from_object(HistoryValue(run.history.clone())),
            "experiment" => Serde(run.experiment.to_value()).into(),
            "fingerprint" => run.experiment.fingerprint().into(),
            "classes" => run.model.classes().to_vec().into(),
            "inputs" => run.model.contract.input_names().into(),
            "scaler" => Serde(&run.model.contract.scaler).into(),
            "layers" => moment.model().layers().iter().map(layer_value).collect(),
            "weights" => moment.model().neuron()?.weights.clone().into(),
            "bias" => moment.model().neuron()?.bias.into(),
            "affine" => moment.model().affine_unscaled().as_ref().map(layer_value).into(),
            "step" => moment.step().as_ref().map(step_value).into(),
            "gradients" => {
                let (network, rows) = self.network_and_rows()?;
                nn::gradients(&network, &rows, &run.objective).layers.iter().map(layer_value).collect()
            }
            "kept" => self.wrap(RunView::new(run.clone(), moment.test)),
            "reloaded" => moment.reloaded().map_or_else(|problem| carry(problem).into(), |view| self.wrap(view)),
            _ => return None,
        })
    }

    /// Answers for a list of raw rows with a list, and for one row with its one answer.
    fn for_rows(
        &self,
        state: &State,
        arguments: &[Value],
        answer: impl Fn(ArrayView2<f32>) -> Value,
    ) -> Result<Value, Error> {
        let ((given,), width): ((Value,), _) = (from_args(arguments)?, self.moment.run.model.width());
        super::functions::weigh(state, &given)?;
        let lone = format::as_numbers(&given);
        let rows: Option<Vec<_>> = match &lone {
            Some(row) => Some(vec![row.clone()]),
            None => given.try_iter()?.map(|row| format::as_numbers(&row)).collect(),
        };
        let rows = rows.filter(|rows| rows.iter().all(|row| row.len() == width));
        let rows = rows.ok_or_else(|| carry(problem!("expr-wrong-inputs", inputs = width)))?;
        let answers =
            answer(Array2::from_shape_fn((rows.len(), width), |(row, column)| rows[row][column] as f32).view());
        if lone.is_some() { answers.get_item_by_index(0) } else { Ok(answers) }
    }

    /// For each row, each layer's `z` and `a`.
    fn forward(&self, x: ArrayView2<f32>) -> Value {
        let model = self.moment.model();
        let layers = model.network().map(|network| network.layer_values(model.inputs(x).view())).unwrap_or_default();
        let of_row = |row| {
            let pair = |layer: &nn::LayerValues| [("z", layer.z.row(row).to_vec()), ("a", layer.a.row(row).to_vec())];
            layers.iter().map(|layer| Value::from_pairs(pair(layer))).collect::<Value>()
        };
        (0..x.nrows()).map(of_row).collect()
    }

    /// The training loss with one weight moved: what a finite difference needs.
    fn nudged_loss(&self, layer: usize, unit: usize, input: usize, change: f64) -> Option<Value> {
        let (mut network, rows) = self.network_and_rows()?;
        *network.layers.get_mut(layer)?.weights.get_mut((unit, input))? += change as f32;
        Some(nn::loss(&network, &rows, &self.moment.run.objective).into())
    }

    /// The network, and the training rows as it is fed them.
    fn network_and_rows(&self) -> Option<(nn::Network, crate::data::Rows)> {
        let (model, mut rows) = (self.moment.model(), self.moment.rows(Part::Train)?);
        rows.x = model.contract.prepare(rows.x);
        Some((model.network()?.clone(), rows))
    }
}
