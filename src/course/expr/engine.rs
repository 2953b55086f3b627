//! Runs MiniJinja over a scope, within one budget of work.

use std::cmp;
use std::collections::BTreeSet;
use std::error::Error as _;
use std::sync::atomic::{AtomicBool, AtomicU64, Ordering};
use std::sync::{Arc, LazyLock, Mutex};

use minijinja::value::{Object, ObjectRepr};
use minijinja::{Environment, Error, ErrorKind, State, UndefinedBehavior, Value};

use super::cache::ValueCache;
use super::definitions::Definition;
use super::scope::Binding;
use super::{Expr, Scope, format, functions};
use crate::base::files;
use crate::{Problem, Result, problem};

/// About one unit an instruction or 64 bytes, so this bounds memory as well as time.
const FUEL: u64 = 500_000;
/// How deep definitions may call each other.
const MAX_DEPTH: usize = 16;
/// Wraps a definition's body, so that the fuel that it uses counts against the whole evaluation.
const METER: &str = "_metered";

static ENVIRONMENT: LazyLock<Environment<'static>> = LazyLock::new(|| {
    let mut environment = Environment::new();
    environment.set_undefined_behavior(UndefinedBehavior::Strict);
    environment.set_fuel(Some(FUEL));
    environment.set_recursion_limit(50);
    environment.set_debug(true);
    environment.remove_global("debug");
    format::register(&mut environment);
    functions::register(&mut environment);
    environment
});

/// One evaluation, which MiniJinja asks for each name.
#[derive(Debug, Clone)]
pub(super) struct Evaluation {
    shared: Arc<Shared>,
    arguments: Vec<(String, Value)>,
    depth: usize,
}

#[derive(Debug, Default)]
struct Shared {
    scope: Scope,
    fuel_used: AtomicU64,
    read_changing_name: AtomicBool,
    /// Plain definitions are worked out once an evaluation.
    known: ValueCache,
    /// MiniJinja drops the cause of a name that could not be worked out.
    failure: Mutex<Option<Problem>>,
}

impl Evaluation {
    pub fn of(scope: &Scope) -> Self {
        let shared = Shared { scope: scope.clone(), ..Shared::default() };
        Self { shared: Arc::new(shared), arguments: Vec::new(), depth: 0 }
    }

    /// Whether all that it has read so far stays the same in the scope's clones.
    pub fn is_cacheable(&self) -> bool {
        !self.shared.read_changing_name.load(Ordering::Relaxed)
    }

    /// An expression in each of several scopes, compiled once.
    pub fn at_each(expr: &Expr, scopes: impl Iterator<Item = Scope>) -> Result<Vec<Value>> {
        let compiled = ENVIRONMENT.compile_expression(expr.as_str());
        let in_scope = |evaluation: Self| match &compiled {
            Ok(compiled) => evaluation.finish(compiled.eval(evaluation.context()), expr.as_str(), expr),
            Err(error) => Err(evaluation.explain(error, expr.as_str(), expr.as_str())),
        };
        scopes.map(|scope| in_scope(Self::of(&scope))).collect()
    }

    pub fn template(&self, source: &str) -> Result<String> {
        ENVIRONMENT.render_str(source, self.context()).map_err(|error| self.explain(&error, source, source))
    }

    /// `source` is what runs, and `written` what a message quotes.
    pub fn eval(&self, source: &str, written: &Expr) -> Result<Value> {
        let value = ENVIRONMENT.compile_expression(source).and_then(|compiled| compiled.eval(self.context()));
        self.finish(value, source, written)
    }

    fn finish(&self, value: Result<Value, Error>, source: &str, written: &Expr) -> Result<Value> {
        match value {
            Ok(value) if value.is_undefined() => {
                let unknown = self.unknown_name(written.as_str(), source);
                Err(unknown.unwrap_or_else(|| problem!("expr-undefined", source = written.as_str())))
            }
            Ok(value) => self.failure().map_or(Ok(value), Err),
            Err(error) => Err(self.explain(&error, source, written.as_str())),
        }
    }

    fn apply(&self, definition: &Definition, arguments: &[Value]) -> Result<Value> {
        if self.depth >= MAX_DEPTH {
            return Err(problem!("expr-too-deep", source = definition.body.as_str(), depth = MAX_DEPTH));
        }
        let arguments = definition.parameters.iter().flatten().cloned().zip(arguments.iter().cloned()).collect();
        let inner = Self { shared: self.shared.clone(), arguments, depth: self.depth + 1 };
        inner.eval(&format!("{METER}(({}))", definition.body), &definition.body)
    }

    fn context(&self) -> Value {
        Value::from_object(self.clone())
    }

    fn meter(&self) -> Value {
        const CALL: u64 = 8;
        let shared = self.shared.clone();
        Value::from_function(move |state: &State, value: Value| {
            let fuel_used = CALL + state.fuel_levels().map_or(0, |(consumed, _)| consumed);
            let over = shared.fuel_used.fetch_add(fuel_used, Ordering::Relaxed) > FUEL;
            if over { Err(Error::from(ErrorKind::OutOfFuel)) } else { Ok(value) }
        })
    }

    fn once(&self, name: &str, work: impl FnOnce() -> Result<Value>) -> Value {
        let value = self.shared.known.get_or(name, || {
            Some(self.failure().map_or_else(work, Err).unwrap_or_else(|problem| {
                if let Ok(mut failure) = self.shared.failure.lock() {
                    failure.get_or_insert(problem.clone());
                }
                to_error(problem).into()
            }))
        });
        value.unwrap_or_default()
    }

    fn failure(&self) -> Option<Problem> {
        self.shared.failure.lock().ok()?.clone()
    }

    fn explain(&self, error: &Error, source: &str, written: &str) -> Problem {
        let mut causes = std::iter::successors(error.source(), |&cause| cause.source());
        if let Some(problem) = self.failure().or_else(|| causes.find_map(|cause| cause.downcast_ref().cloned())) {
            return problem;
        }
        let failing = error.range().and_then(|range| source.get(range)).filter(|part| !part.starts_with(METER));
        let failing = failing.unwrap_or(written);
        if error.kind() == ErrorKind::OutOfFuel {
            return problem!("expr-too-much-work");
        }
        self.unknown_name(failing, source).unwrap_or_else(|| match error.kind() {
            ErrorKind::UndefinedError | ErrorKind::UnknownFunction => problem!("expr-undefined", source = failing),
            kind => {
                let detail = error.detail().map_or_else(|| kind.to_string(), str::to_owned);
                let line = error.line().and_then(|line| written.lines().nth(line.saturating_sub(1)));
                problem!("expr-failed", source = line.unwrap_or(written).trim(), detail = detail)
            }
        })
    }

    /// The first name or `a.b.c` in a part of some source that has no value, with the nearest one that has.
    fn unknown_name(&self, part: &str, source: &str) -> Option<Problem> {
        let paths = match ENVIRONMENT.compile_expression(source) {
            Ok(expression) => expression.undeclared_variables(true),
            Err(_) => ENVIRONMENT.template_from_str(source).ok()?.undeclared_variables(true),
        };
        let is_global = |path: &str| ENVIRONMENT.globals().any(|(global, _)| path.split('.').next() == Some(global));
        BTreeSet::from_iter(paths).iter().filter(|path| part.contains(*path) && !is_global(path)).find_map(|path| {
            // A method is not an attribute, so only the way to it is followed.
            let method = path.rsplit_once('.').filter(|_| part.contains(&format!("{path}(")));
            let path = method.map_or(path.as_str(), |(receiver, _)| receiver);
            let mut parent = self.context();
            for name in path.split('.') {
                let value = parent.get_attr(name).ok()?;
                if value.is_undefined() {
                    let known = parent.try_iter().into_iter().flatten().map(|key| key.to_string());
                    return Some(problem!("expr-undefined", source = path).with_remedy(files::suggestion(name, known)));
                }
                parent = value;
            }
            None
        })
    }
}

impl Object for Evaluation {
    fn get_value(self: &Arc<Self>, key: &Value) -> Option<Value> {
        let name = key.as_str()?;
        if let Some((_, value)) = self.arguments.iter().find(|(parameter, _)| parameter == name) {
            return Some(value.clone());
        }
        if name == METER {
            return Some(self.meter());
        }
        self.shared.read_changing_name.fetch_or(self.shared.scope.is_changing(name), Ordering::Relaxed);
        Some(match self.shared.scope.binding(name)? {
            Binding::Value(value) => value.clone(),
            Binding::Deferred(work) => self.once(name, || work()),
            Binding::Defined(definition) if definition.parameters.is_none() => {
                self.once(name, || self.apply(definition, &[]))
            }
            Binding::Defined(definition) => Value::from_object(Function(Self::clone(self), definition.clone())),
        })
    }

    fn enumerate(self: &Arc<Self>) -> minijinja::value::Enumerator {
        minijinja::value::Enumerator::Values(self.shared.scope.names().map(Value::from).collect())
    }
}

/// A definition with parameters.
#[derive(Debug)]
struct Function(Evaluation, Arc<Definition>);

impl Object for Function {
    fn repr(self: &Arc<Self>) -> ObjectRepr {
        ObjectRepr::Plain
    }

    fn call(self: &Arc<Self>, _: &mut State, arguments: &[Value]) -> Result<Value, Error> {
        let Self(evaluation, definition) = &**self;
        match arguments.len().cmp(&definition.parameters.as_ref().map_or(0, Vec::len)) {
            cmp::Ordering::Less => Err(ErrorKind::MissingArgument.into()),
            cmp::Ordering::Greater => Err(ErrorKind::TooManyArguments.into()),
            _ if arguments.iter().any(Value::is_undefined) => Err(ErrorKind::UndefinedError.into()),
            cmp::Ordering::Equal => evaluation.apply(definition, arguments).map_err(to_error),
        }
    }
}

/// Wraps a problem, so that it comes back out of MiniJinja unchanged.
pub(super) fn to_error(problem: Problem) -> Error {
    Error::new(ErrorKind::InvalidOperation, problem.cause.clone()).with_source(problem)
}
