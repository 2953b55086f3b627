//! The names that an expression can see.

use std::{collections::BTreeMap, fmt, sync::Arc};

use minijinja::value::Serde;
use serde::{Serialize, de::DeserializeOwned};

use super::cache::ValueCache;
use super::definitions::Definition;
use super::engine::Evaluation;
use super::{Definitions, Expr, Value, format};
use crate::base::i18n::{Text, printable};
use crate::{Problem, Result, problem};

/// Names and what they stand for. Cheap to clone.
#[derive(Clone, Default)]
pub struct Scope {
    names: Arc<BTreeMap<Arc<str>, Binding>>,
    shared: Option<Arc<SharedValues>>,
}

/// Cached values of the expressions that read none of the `changing` names.
struct SharedValues {
    changing: Vec<&'static str>,
    cache: ValueCache,
}

#[derive(Clone)]
pub(super) enum Binding {
    Value(Value),
    Defined(Arc<Definition>),
    Deferred(Arc<dyn Fn() -> Result<Value> + Send + Sync>),
}

impl Scope {
    pub fn set(&mut self, name: &str, value: impl Serialize) {
        self.set_value(name, Serde(value).into());
    }

    pub fn set_value(&mut self, name: &str, value: Value) {
        self.bind(name, Binding::Value(value));
    }

    /// Binds a name to something costly, which is only worked out if an expression asks for it.
    pub fn set_deferred(&mut self, name: &str, value: impl Fn() -> Result<Value> + Send + Sync + 'static) {
        self.bind(name, Binding::Deferred(Arc::new(value)));
    }

    /// Definitions are evaluated where they are used, so they may mention names that are set later.
    pub fn define(&mut self, definitions: &Definitions) {
        for (name, definition) in definitions.parsed() {
            self.bind(name, Binding::Defined(Arc::new(definition)));
        }
    }

    /// This scope with one more name.
    pub fn with(&self, name: &str, value: Value) -> Self {
        let mut wider = self.clone();
        wider.set_value(name, value);
        wider
    }

    /// Gives some names the meanings that they have in another scope.
    pub fn extend<'a>(&mut self, other: &Self, names: impl IntoIterator<Item = &'a str>) {
        for (name, binding) in names.into_iter().filter_map(|name| Some((name, other.binding(name)?))) {
            self.bind(name, binding.clone());
        }
    }

    /// This scope and its clones work each expression out once, unless it reads one of the `changing` names.
    /// Setting any other name ends that. The language must stay the same.
    pub fn remembering_all_but(self, changing: impl Into<Vec<&'static str>>) -> Self {
        Self {
            shared: Some(Arc::new(SharedValues { changing: changing.into(), cache: ValueCache::default() })),
            ..self
        }
    }

    pub fn has(&self, name: &str) -> bool {
        self.names.contains_key(name)
    }

    pub fn eval(&self, expr: &Expr) -> Result<Value> {
        if let Some(value) = self.shared.as_ref().and_then(|shared| shared.cache.get(expr.as_str())) {
            return Ok(value);
        }
        let evaluation = Evaluation::of(self);
        let value = evaluation.eval(expr.as_str(), expr)?;
        if let Some(shared) = self.shared.as_ref().filter(|_| evaluation.is_cacheable()) {
            shared.cache.keep(expr.as_str(), &value);
        }
        Ok(value)
    }

    pub fn truth(&self, expr: &Expr) -> Result<bool> {
        Ok(self.eval(expr)?.is_true())
    }

    pub fn number(&self, expr: &Expr) -> Result<f64> {
        let value = self.eval(expr)?;
        format::as_number(&value).ok_or_else(|| wrong_kind(expr, &value))
    }

    pub fn numbers(&self, expr: &Expr) -> Result<Vec<f64>> {
        let value = self.eval(expr)?;
        format::as_numbers(&value).ok_or_else(|| wrong_kind(expr, &value))
    }

    /// An expression's value as any type that serde can read.
    pub fn get<T: DeserializeOwned>(&self, expr: &Expr) -> Result<T> {
        let value = self.eval(expr)?;
        T::deserialize(&value).map_err(|_| wrong_kind(expr, &value))
    }

    /// A formula's value at each of some points.
    pub fn formula(&self, expr: &Expr, variable: &str, points: &[f64]) -> Result<Vec<f64>> {
        let values = Evaluation::at_each(expr, points.iter().map(|&point| self.with(variable, point.into())))?;
        values.iter().map(|value| format::as_number(value).ok_or_else(|| wrong_kind(expr, value))).collect()
    }

    /// Fills in the `{{ … }}` of a text, in this thread's language.
    pub fn render(&self, text: &Text) -> Result<String> {
        if !text.get().contains('{') {
            return Ok(text.get().trim_end().to_owned());
        }
        Ok(printable(Evaluation::of(self).template(text.get())?.trim_end()).into_owned())
    }

    pub(super) fn binding(&self, name: &str) -> Option<&Binding> {
        self.names.get(name)
    }

    pub(super) fn names(&self) -> impl Iterator<Item = &str> {
        self.names.keys().map(|name| &**name)
    }

    pub(super) fn is_changing(&self, name: &str) -> bool {
        self.shared.as_ref().is_some_and(|shared| shared.changing.contains(&name))
    }

    fn bind(&mut self, name: &str, binding: Binding) {
        if !self.is_changing(name) {
            self.shared = None;
        }
        Arc::make_mut(&mut self.names).insert(name.into(), binding);
    }
}

pub(super) fn wrong_kind(expr: &Expr, value: &Value) -> Problem {
    problem!("expr-wrong-kind", source = expr.as_str(), kind = value.kind().to_string())
}

impl fmt::Debug for Scope {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.debug_set().entries(self.names()).finish()
    }
}
