//! The training, validation or test rows of a run, with their scores, as expressions see them.

use std::sync::Arc;

use minijinja::value::{Enumerator, Object, Serde, from_args};
use minijinja::{Error, ErrorKind, State, Value};
use serde::de::DeserializeOwned;
use serde_json::json;

use super::cache::ValueCache;
use super::engine::to_error;
use super::run_parts::{matrix_value, rows_value, targets_value};
use crate::base::files;
use crate::data::Rows;
use crate::experiment::{Metric, Part, RunView};
use crate::nn::{self, Predictions, Ranking};
use crate::{Result, problem};

#[derive(Debug)]
struct PartValue {
    view: RunView,
    part: Part,
    cache: ValueCache,
}

const ROW_KEYS: [&str; 6] = ["x", "y", "logits", "probabilities", "predicted", "mistakes"];
const METHODS: [&str; 5] = ["roc", "precision_recall", "calibration", "at_threshold", "importance"];

pub(super) fn part_value(view: &RunView, part: Part) -> Value {
    Value::from_object(PartValue { view: view.clone(), part, cache: ValueCache::default() })
}

/// An argument that is one of a few words.
pub(super) fn word<T: DeserializeOwned>(given: Option<&str>) -> Result<Option<T>> {
    given.map(|word| files::from_value(&json!(word))).transpose()
}

/// A problem is a value too, which fails the expression that uses it.
fn value_or_error(result: Result<Value>) -> Value {
    result.unwrap_or_else(|problem| to_error(problem).into())
}

impl PartValue {
    fn check_shown(&self) -> Result<()> {
        match self.view.size(self.part) {
            0 => Err(problem!("expr-no-part", part = self.part.key())),
            _ if !self.view.shows(self.part) => Err(problem!("expr-sealed")),
            _ => Ok(()),
        }
    }

    fn scores(&self) -> Result<Value> {
        let scores = self.cache.get("scores()").map_or_else(|| Ok(Serde(self.view.try_scores(self.part)?).into()), Ok);
        scores.inspect(|scores| self.cache.keep("scores()", scores))
    }

    fn further_metrics(&self) -> impl Iterator<Item = Metric> {
        Metric::BEYOND_SCORES.into_iter().filter(|metric| metric.applies_to(&self.view.run))
    }

    /// Undefined if the part has no such attribute.
    fn attribute(&self, key: &str) -> Result<Value> {
        let (view, part) = (&self.view, self.part);
        self.check_shown()?;
        if let Some(metric) = self.further_metrics().find(|metric| metric.key() == key) {
            return Ok(view.try_metric(metric, part)?.into());
        }
        Ok(match key {
            "baseline" => Serde(view.baselines(part)?).into(),
            "interval" => Serde(view.intervals(part)?).into(),
            "residuals" if view.run.data.shape().is_regression => {
                self.predictions()?.quantities().iter().map(|[truth, estimate]| truth - estimate).collect()
            }
            _ if ROW_KEYS.contains(&key) => self.by_row(key).unwrap_or_default(),
            _ => self.scores()?.get_attr(key).unwrap_or_default(),
        })
    }

    fn by_row(&self, key: &str) -> Option<Value> {
        let (Rows { x, y }, model) = (self.view.rows(self.part)?, self.view.model());
        Some(match key {
            "x" => matrix_value(&x),
            "y" => targets_value(y),
            "logits" => rows_value(model.logits(x.view())),
            "probabilities" => rows_value(model.outputs(x.view())),
            "predicted" => targets_value(model.predict(x.view())),
            _ => {
                let pairs =
                    targets_value(y).try_iter().ok()?.zip(targets_value(model.predict(x.view())).try_iter().ok()?);
                pairs.enumerate().filter(|(_, (truth, predicted))| truth != predicted).map(|(row, _)| row).collect()
            }
        })
    }

    fn predictions(&self) -> Result<Arc<Predictions>> {
        self.view.predictions(self.part)?.ok_or_else(|| problem!("metric-no-probabilities"))
    }

    /// Of two classes, the second unless the first is asked for.
    fn ranking(&self, class: Option<usize>) -> Result<Ranking> {
        let (predictions, classes) = (self.predictions()?, self.view.run.model.classes().len());
        let class = class.or((predictions.ranked_classes().len() == 1).then(|| predictions.ranked_classes().start));
        let class =
            class.filter(|class| *class < classes).ok_or_else(|| problem!("metric-which-class", count = classes))?;
        predictions.ranking(class).ok_or_else(|| problem!("metric-one-sided"))
    }

    fn roc(&self, class: Option<usize>) -> Result<Value> {
        let ranking = self.ranking(class)?;
        Ok(curve_value(["false_positive_rate", "recall"], &ranking.roc(), &ranking, ranking.auc()))
    }

    fn precision_recall(&self, class: Option<usize>) -> Result<Value> {
        let ranking = self.ranking(class)?;
        Ok(curve_value(["recall", "precision"], &ranking.precision_recall(), &ranking, ranking.average_precision()))
    }

    fn calibration(&self, class: Option<usize>) -> Result<Value> {
        let rows = self.predictions()?.stated_probabilities(class);
        Ok(Serde(nn::calibration(&rows, nn::USUAL_BINS)).into())
    }

    fn at_threshold(&self, threshold: f64) -> Result<Value> {
        Ok(Serde(self.predictions()?.scores_at(threshold).ok_or_else(|| problem!("metric-no-threshold"))?).into())
    }

    fn importance(&self, metric: Option<&str>) -> Result<Value> {
        let metric = word(metric)?.unwrap_or(Metric::usual(&self.view.run));
        Ok(Serde(self.view.importance(metric, self.part)?.as_ref().map(|found| &found.columns)).into())
    }
}

fn curve_value([across, up]: [&str; 2], points: &[[f64; 2]], ranking: &Ranking, area: f64) -> Value {
    let along = |axis: usize| points.iter().map(|point| point[axis]).collect::<Value>();
    let thresholds = [f64::INFINITY].into_iter().chain(ranking.cuts.iter().map(|cut| cut.threshold)).collect();
    Value::from_pairs([(across, along(0)), (up, along(1)), ("thresholds", thresholds), ("area", area.into())])
}

impl Object for PartValue {
    fn get_value(self: &Arc<Self>, key: &Value) -> Option<Value> {
        match key.as_str()? {
            "n" => Some(self.view.size(self.part).into()),
            key => self.cache.get_or(key, || Some(value_or_error(self.attribute(key))).filter(|it| !it.is_undefined())),
        }
    }

    fn enumerate(self: &Arc<Self>) -> Enumerator {
        let further = self.further_metrics().map(Metric::key).chain(["baseline", "interval"]);
        let keys = ROW_KEYS.into_iter().chain(further).map(Value::from);
        Enumerator::Values(self.scores().unwrap_or_default().try_iter().into_iter().flatten().chain(keys).collect())
    }

    fn call_method(self: &Arc<Self>, state: &mut State, method: &str, arguments: &[Value]) -> Result<Value, Error> {
        if !METHODS.contains(&method) {
            return Err(ErrorKind::UnknownMethod.into());
        }
        self.check_shown().map_err(to_error)?;
        let key = format!("{method}{arguments:?}");
        if let Some(known) = self.cache.get(&key) {
            return Ok(known);
        }
        // Each of these goes through all the rows.
        state.consume_fuel(1000)?;
        let class = || from_args(arguments).map(|(class,): (Option<usize>,)| class);
        let answer = match method {
            "roc" => self.roc(class()?),
            "precision_recall" => self.precision_recall(class()?),
            "calibration" => self.calibration(class()?),
            "at_threshold" => self.at_threshold(from_args::<(f64,)>(arguments)?.0),
            _ => self.importance(from_args::<(Option<&str>,)>(arguments)?.0),
        };
        answer.inspect(|answer| self.cache.keep(&key, answer)).map_err(to_error)
    }
}
