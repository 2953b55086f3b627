//! A short PyTorch script that repeats a run. Its text is in the templates beside this file.

mod split;

use std::path::Path;

use minijinja::syntax::SyntaxConfig;
use minijinja::value::Serde;
use minijinja::{Environment, UndefinedBehavior};
use serde_json::{Value, json};

use super::training::TargetScaler;
use super::{Data, Experiment, start};
use crate::data::table::{self, CellFormat, DecimalMark, FileLayout};
use crate::data::{DataKind, Feature, IRIS_COLUMNS, IRIS_SPECIES, Missing, Reading, images, picture_files};
use crate::nn::{Activation, Optimizer, Output};
use crate::{Problem, Result, t};

const TEMPLATES: [(&str, &str); 7] = [
    ("script", include_str!("script.py.jinja")),
    ("rows", include_str!("rows.py.jinja")),
    ("table", include_str!("table.py.jinja")),
    ("split", include_str!("split.py.jinja")),
    ("files", include_str!("files.py.jinja")),
    ("perceptron", include_str!("perceptron.py.jinja")),
    ("network", include_str!("network.py.jinja")),
];

/// The script for an experiment. It reports on the test rows only if `open_test` says so.
pub fn export(experiment: &Experiment, open_test: bool) -> Result<String> {
    let data = Data::of(experiment)?;
    let (schema, objective) = (&data.dataset.schema, data.objective(experiment)?);
    let widths = experiment.widths(data.dataset.shape());
    let roots =
        if experiment.data.kind == DataKind::Images { experiment.data.paths(experiment.folder())? } else { Vec::new() };
    let folders = images::part_folders(&roots, experiment.data.reading);
    let place = |names: &[&str], name: &String| names.iter().position(|known| known == name);
    let facts = json!({
        "data": experiment.data, "model": experiment.model, "train": experiment.train, "scale": experiment.scale,
        "split": split::facts(experiment.split.as_ref(), &data.loaded),
        "open_test": open_test,
        "folders": folders.iter().map(|(_, folder)| absolute(folder)).collect::<Vec<_>>(),
        "schema": schema,
        "gate": experiment.data.kind.truth_table(),
        "iris": {
            "columns": experiment.data.iris_columns().iter().map(|name| place(&IRIS_COLUMNS, name)).collect::<Vec<_>>(),
            "species": experiment.data.species().iter().map(|name| place(&IRIS_SPECIES, name)).collect::<Vec<_>>(),
            "positive": experiment.data.positive.as_ref().map(|name| place(&IRIS_SPECIES, name)),
        },
        "csv": csv_facts(experiment, &data)?,
        "extensions": picture_files::extensions(experiment.data.reading).iter().map(|ending| format!(".{ending}")).collect::<Vec<_>>(),
        "features": derived_features(experiment, schema.width()),
        "neuron": start::neuron(&experiment.model),
        "widths": widths,
        // Each is a class of `torch.optim` or `torch.nn`.
        "optimizer": match experiment.train.optimizer {
            Optimizer::Sgd => "SGD",
            Optimizer::Adam => "Adam",
        },
        "activation": match experiment.model.activation {
            Activation::Relu => "ReLU",
            Activation::Tanh => "Tanh",
            Activation::Sigmoid => "Sigmoid",
            Activation::Identity => "Identity",
        },
        "output": Output::for_targets(&data.dataset.rows.y).0,
        "loss": objective.loss,
        "class_weights": objective.class_weights.map(|weights| format!("{weights:?}")),
        "standardises_labels": TargetScaler::of(experiment, &data).0.is_some(),
    });
    render(&facts).map_err(|error| Problem::new(format!("{error:#}")))
}

fn render(facts: &Value) -> Result<String, minijinja::Error> {
    let mut environment = Environment::new();
    environment.set_syntax(SyntaxConfig::builder().trim_blocks(true).keep_trailing_newline(true).build()?);
    environment.set_undefined_behavior(UndefinedBehavior::Strict);
    environment.add_filter("py", |value: minijinja::Value| literal(&json!(value)));
    environment.add_function("say", |key: &str| t!(key));
    for (name, text) in TEMPLATES {
        environment.add_template(name, text)?;
    }
    environment.get_template("script")?.render(Serde(facts))
}

fn csv_facts(experiment: &Experiment, data: &Data) -> Result<Value> {
    if experiment.data.kind != DataKind::Csv {
        return Ok(Value::Null);
    }
    let paths = experiment.data.paths(experiment.folder())?;
    let layout = table::read_layout(&paths, &experiment.data, experiment.split_column())?;
    let Some((label, features)) = layout.columns.split_last() else { return Ok(Value::Null) };
    let (schema, is_version1) = (&data.dataset.schema, experiment.data.reading == Reading::Version1);
    let lowered = |names: &[String]| names.iter().map(|name| table::category_key(name)).collect::<Vec<_>>();
    let columns = || features.iter().map(|read| read.place).zip(&schema.columns);
    let texts = columns().filter(|(_, column)| !column.categories.is_empty());
    let mut categories: Vec<_> = texts.map(|(place, column)| (place, lowered(&column.categories))).collect();
    categories.extend((label.format == CellFormat::Text).then(|| (label.place, lowered(&schema.classes))));
    let read = || layout.columns.iter().chain(&layout.split_column);
    let dates = read().filter_map(|column| match &column.format {
        CellFormat::Date(format) => Some((column.place, format)),
        _ => None,
    });
    let with_commas = read().filter(|column| column.format == CellFormat::Number(DecimalMark::Comma));
    Ok(json!({
        "files": layout.files.iter().zip(&paths).map(|(file, path)| file_facts(file, path)).collect::<Vec<_>>(),
        "quotes": if layout.files.iter().any(|file| file.has_single_quotes) { "\"'" } else { "\"" },
        "split_by": layout.split_column.as_ref().map(|column| column.place),
        "splits_by_number": layout.split_column.as_ref().is_some_and(|column| column.format != CellFormat::Text),
        "missing_words": table::MISSING,
        "features": columns().map(|(place, _)| place).collect::<Vec<_>>(),
        "categories": categories,
        "dates": dates.collect::<std::collections::BTreeSet<_>>(),
        "gaps": columns().filter(|(_, column)| column.has_gaps).map(|(place, _)| place).collect::<Vec<_>>(),
        "needs_whole_rows": is_version1,
        "drops": data.loaded.has_gaps() && experiment.data.missing == Some(Missing::Drop),
        "commas": with_commas.map(|column| column.place).collect::<Vec<_>>(),
        "is_formatted": layout.is_formatted,
        "label": label.place,
        "has_named_classes": label.format == CellFormat::Text,
        "missing": table::missing_numbers().collect::<Vec<_>>(),
    }))
}

fn file_facts(file: &FileLayout, path: &Path) -> Value {
    json!({
        "path": absolute(path),
        "packing": file.packing,
        "encoding": match file.encoding.name() {
            "UTF-8" => "utf-8-sig".to_owned(),
            "UTF-16LE" | "UTF-16BE" => "utf-16".to_owned(),
            name => name.replace("windows-", "cp"),
        },
        "separator": file.separator,
        "quote": file.quote,
        "title_lines": file.title_lines,
        "has_header": file.has_header,
        "width": file.width,
        "places": file.places,
    })
}

fn absolute(path: &Path) -> String {
    std::path::absolute(path).as_deref().unwrap_or(path).to_string_lossy().into_owned()
}

/// Each feature as NumPy computes it, unless they are just the columns.
fn derived_features(experiment: &Experiment, width: usize) -> Vec<String> {
    let features = experiment.data.features.iter().flatten().copied();
    if features.clone().eq((0..width).map(Feature::Column)) {
        return Vec::new();
    }
    let numpy = |feature| match feature {
        Feature::Column(i) => format!("X[:, {i}]"),
        Feature::Square(i) => format!("X[:, {i}] ** 2"),
        Feature::Product(i, j) => format!("X[:, {i}] * X[:, {j}]"),
        Feature::Sine(i) => format!("np.sin(X[:, {i}])"),
    };
    features.map(numpy).collect()
}

/// A value as Python source. Text is escaped, so that no name or path can become code.
fn literal(value: &Value) -> String {
    let escape = |symbol: char| match symbol {
        '"' | '\\' => format!("\\{symbol}"),
        '\t' => "\\t".to_owned(),
        ' '..='~' | '–' | '—' => symbol.to_string(),
        _ if symbol.is_alphanumeric() => symbol.to_string(),
        _ => format!("\\U{:08x}", u32::from(symbol)),
    };
    match value {
        Value::String(text) => format!("\"{}\"", text.chars().map(escape).collect::<String>()),
        Value::Array(items) => match consecutive(items) {
            Some((first, end)) => format!("[*range({first}, {end})]"),
            None => format!("[{}]", items.iter().map(literal).collect::<Vec<_>>().join(", ")),
        },
        Value::Bool(truth) => if *truth { "True" } else { "False" }.to_owned(),
        Value::Number(number) => number.to_string(),
        Value::Null | Value::Object(_) => "None".to_owned(),
    }
}

/// The range that a long list of whole numbers spells, if it spells one.
fn consecutive(items: &[Value]) -> Option<(u64, u64)> {
    const SHORT: usize = 8;
    let first = items.first()?.as_u64().filter(|_| items.len() > SHORT)?;
    items.iter().zip(first..).all(|(item, expected)| *item == expected).then_some((first, first + items.len() as u64))
}
