//! The functions that expressions can call. The network's own come straight from `nn`.

use std::array::from_fn;

use minijinja::value::Rest;
use minijinja::{Environment, Error, State, Value};

use super::engine::to_error;
use super::format::{as_number, as_numbers, is_list};
use crate::nn::{self, Activation, Loss};
use crate::problem;

type FunctionResult<T = Value> = Result<T, Error>;

pub(super) fn register(environment: &mut Environment) {
    register_elementwise(environment);
    register_summaries(environment);
    register_lists(environment);
    environment.add_global("pi", std::f64::consts::PI);
}

/// Functions of numbers, which also go through lists item by item.
fn register_elementwise(environment: &mut Environment) {
    type Unary = fn(f64) -> f64;
    type Binary = fn(f64, f64) -> f64;
    let unary: [(&str, Unary); 14] = [
        ("abs", f64::abs),
        ("sqrt", libm::sqrt),
        ("exp", libm::exp),
        ("ln", libm::log),
        ("log10", libm::log10),
        ("sin", libm::sin),
        ("cos", libm::cos),
        ("float32", |x| f64::from(x as f32)),
        ("sigmoid", nn::sigmoid),
        ("tanh", |z| Activation::Tanh.value(z)),
        ("relu", |z| Activation::Relu.value(z)),
        ("sigmoid_slope", |z| Activation::Sigmoid.slope(z)),
        ("tanh_slope", |z| Activation::Tanh.slope(z)),
        ("relu_slope", |z| Activation::Relu.slope(z)),
    ];
    let binary: [(&str, Binary); 10] = [
        ("add", |a, b| a + b),
        ("subtract", |a, b| a - b),
        ("multiply", |a, b| a * b),
        ("divide", |a, b| a / b),
        ("power", libm::pow),
        ("at_least", f64::max),
        ("cross_entropy", |z, y| Loss::CrossEntropy.value(z, y)),
        ("cross_entropy_slope", |z, y| Loss::CrossEntropy.slope(z, y)),
        ("mse", |z, y| Loss::Mse.value(z, y)),
        ("mse_slope", |z, y| Loss::Mse.slope(z, y)),
    ];
    for (name, function) in unary {
        environment
            .add_function(name, move |state: &State, x: Value| elementwise(state, &[x], &|x| function(x[0]).into()));
    }
    for (name, function) in binary {
        environment.add_function(name, move |state: &State, a: Value, b: Value| {
            elementwise(state, &[a, b], &|x| function(x[0], x[1]).into())
        });
    }
    environment
        .add_function("step", |state: &State, z: Value| elementwise(state, &[z], &|z| i64::from(z[0] >= 0.0).into()));
    environment.add_function("differ", |state: &State, a: Value, b: Value| {
        elementwise(state, &[a, b], &|x| i64::from(x[0] != x[1]).into())
    });
}

/// Functions from many numbers to one. `mean(a, b)` is `mean([a, b])`, and `mean(runs, 'test.accuracy')` reads that key of each.
fn register_summaries(environment: &mut Environment) {
    type Summary = fn(&[f64]) -> Value;
    let summaries: [(&str, Summary); 8] = [
        ("sum", |x| x.iter().sum::<f64>().into()),
        ("mean", |x| mean(x).into()),
        ("std", |x| deviation(x, 1).into()),
        ("population_std", |x| deviation(x, 0).into()),
        ("min", |x| x.iter().copied().reduce(f64::min).into()),
        ("max", |x| x.iter().copied().reduce(f64::max).into()),
        ("argmin", |x| first_best(x, |a, b| a < b).into()),
        ("argmax", |x| first_best(x, |a, b| a > b).into()),
    ];
    for (name, summary) in summaries {
        environment.add_function(name, move |state: &State, arguments: Rest<Value>| -> FunctionResult {
            let items = match arguments.as_slice() {
                [items, path] if path.as_str().is_some() => pluck(state, items, &path.to_string())?,
                items => Value::from(items.to_vec()),
            };
            let mut numbers = Vec::new();
            flatten(state, &items, &mut numbers)?;
            Ok(summary(&numbers))
        });
    }
}

fn register_lists(environment: &mut Environment) {
    environment.add_function("softmax", softmax);
    environment.add_function("dot", |state: &State, a: Value, b: Value| -> FunctionResult<f64> {
        let mut products = Vec::new();
        flatten(state, &elementwise(state, &[a, b], &|x| (x[0] * x[1]).into())?, &mut products)?;
        Ok(products.iter().sum())
    });
    environment.add_function("one_hot", |state: &State, class: usize, count: usize| -> FunctionResult {
        state.consume_fuel(count as u64)?;
        Ok((0..count).map(|index| i64::from(index == class)).collect())
    });
    environment.add_function("pluck", |state: &State, items: Value, path: &str| pluck(state, &items, path));
    environment.add_function("each", each);
    environment.add_function("iterate", iterate);
}

/// Applies a function of numbers through lists of any depth. A single number goes with every item.
pub(super) fn elementwise<const N: usize>(
    state: &State,
    arguments: &[Value; N],
    function: &dyn Fn(&[f64; N]) -> Value,
) -> FunctionResult {
    state.consume_fuel(1)?;
    let Some(list) = arguments.iter().find(|argument| is_list(argument)) else {
        let mut numbers = [0.0; N];
        for (number, argument) in numbers.iter_mut().zip(arguments) {
            *number = as_number(argument).ok_or_else(|| not_numbers(argument))?;
        }
        return Ok(function(&numbers));
    };
    let length = list.len().ok_or_else(|| not_numbers(list))?;
    if let Some(uneven) = arguments.iter().find(|argument| is_list(argument) && argument.len() != Some(length)) {
        return Err(not_numbers(uneven));
    }
    let mut lists = arguments.each_ref().map(|argument| argument.try_iter().ok().filter(|_| is_list(argument)));
    let mut next =
        || from_fn(|at| lists[at].as_mut().and_then(Iterator::next).unwrap_or_else(|| arguments[at].clone()));
    (0..length).map(|_| elementwise(state, &next(), function)).collect()
}

/// Charges fuel for every item of a value that is about to be written out.
pub(super) fn charge_for(state: &State, value: &Value) -> FunctionResult<()> {
    state.consume_fuel(1 + value.as_str().map_or(0, str::len) as u64 / 64)?;
    if is_list(value) { value.try_iter()?.try_for_each(|item| charge_for(state, &item)) } else { Ok(()) }
}

fn flatten(state: &State, value: &Value, numbers: &mut Vec<f64>) -> FunctionResult<()> {
    state.consume_fuel(1)?;
    if is_list(value) {
        return value.try_iter()?.try_for_each(|item| flatten(state, &item, numbers));
    }
    numbers.push(as_number(value).ok_or_else(|| not_numbers(value))?);
    Ok(())
}

fn pluck(state: &State, items: &Value, path: &str) -> FunctionResult {
    let follow = |item: Value| {
        state.consume_fuel(1)?;
        let found = path.split('.').try_fold(item, |holder, key| holder.get_attr(key))?;
        if found.is_undefined() { Err(to_error(problem!("expr-undefined", source = path))) } else { Ok(found) }
    };
    if is_list(items) { items.try_iter()?.map(follow).collect() } else { follow(items.clone()) }
}

/// Of one list of logits, or of each in a list of them.
fn softmax(state: &State, logits: Value) -> FunctionResult {
    state.consume_fuel(1 + logits.len().unwrap_or(0) as u64)?;
    match as_numbers(&logits) {
        Some(logits) => Ok(nn::softmax(&logits).into()),
        None if is_list(&logits) => logits.try_iter()?.map(|row| softmax(state, row)).collect(),
        None => Err(not_numbers(&logits)),
    }
}

/// `each(f, xs, ys)` is `[f(xs[0], ys[0]), f(xs[1], ys[1]), …]`.
fn each(state: &mut State, function: Value, first: Value, others: Rest<Value>) -> FunctionResult {
    let mut others = others.iter().map(Value::try_iter).collect::<FunctionResult<Vec<_>>>()?;
    let call = |item| {
        state.consume_fuel(1)?;
        let arguments: Vec<Value> = std::iter::once(item).chain(others.iter_mut().filter_map(Iterator::next)).collect();
        function.call(state, &arguments)
    };
    first.try_iter()?.map(call).collect()
}

/// `iterate(f, x, 2)` is `[x, f(x), f(f(x))]`.
fn iterate(state: &mut State, function: Value, start: Value, steps: u32) -> FunctionResult {
    state.consume_fuel(steps.into())?;
    let mut values = vec![start];
    for done in 0..steps as usize {
        values.push(function.call(state, &values[done..])?);
    }
    Ok(values.into())
}

pub fn mean(numbers: &[f64]) -> f64 {
    numbers.iter().sum::<f64>() / numbers.len() as f64
}

pub fn deviation(numbers: &[f64], degrees_lost: usize) -> f64 {
    let centre = mean(numbers);
    let squares: f64 = numbers.iter().map(|x| (x - centre) * (x - centre)).sum();
    libm::sqrt(squares / numbers.len().saturating_sub(degrees_lost) as f64)
}

fn first_best(numbers: &[f64], beats: fn(f64, f64) -> bool) -> Option<usize> {
    (0..numbers.len()).reduce(|best, index| if beats(numbers[index], numbers[best]) { index } else { best })
}

fn not_numbers(value: &Value) -> Error {
    to_error(problem!("expr-needs-numbers", kind = value.kind().to_string()))
}
