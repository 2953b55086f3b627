//! `neurona predict`: what a saved model says about new rows, as CSV.

use std::io::{self, Write};
use std::path::{Path, PathBuf};

use ndarray::{Array2, Axis};

use super::{ExitStatus, Globals, output};
use crate::data::{CsvWriter, Targets, images, table, table::Inputs};
use crate::experiment::{Model, SavedModel};
use crate::nn::Output;
use crate::{Result, problem, t};

/// Rows predicted at a time, so that memory does not grow with the number of classes.
const CHUNK: usize = 4096;

#[derive(Debug, Default, clap::Args)]
pub struct PredictArgs {
    /// A model saved by `neurona run --save`
    pub model: PathBuf,
    /// The rows to predict; for a model trained on pictures, also a picture or a folder of them
    #[arg(value_name = "CSV")]
    pub rows: PathBuf,
}

pub fn execute(args: PredictArgs, _: &Globals) -> Result<ExitStatus> {
    let model = SavedModel::read(&args.model)?.model;
    let (inputs, pictures) = read(&args.rows, &model)?;
    let overflows = |rows| model.logits(rows).iter().any(|logit| !logit.is_finite());
    if inputs.x.axis_chunks_iter(Axis(0), CHUNK).any(overflows) {
        return Err(problem!("predict-overflow").in_file(&args.rows));
    }
    output::stream(|out| write(&model, &inputs, &pictures, out))?;
    match inputs.is_whole.len() - inputs.x.nrows() {
        0 => {}
        rows => output::note(t!("predict-rows-blank", rows = rows)),
    }
    Ok(ExitStatus::Success)
}

/// The rows, and the pictures that they came from, if any.
fn read(path: &Path, model: &Model) -> Result<(Inputs, Vec<PathBuf>)> {
    let schema = &model.preprocessor.schema;
    if !path.is_dir() && !images::is_picture(path) {
        return Ok((table::read_inputs(path, schema)?, Vec::new()));
    }
    let shape = schema.image.filter(|shape| shape.brightest == images::WHITE);
    let shape = shape.ok_or_else(|| problem!("predict-not-for-pictures").in_file(path))?;
    let pictures = if path.is_dir() { images::pictures_in(path)? } else { vec![path.to_owned()] };
    if pictures.is_empty() {
        return Err(problem!("predict-no-pictures").in_file(path));
    }
    Ok((Inputs { x: images::read_pictures(&pictures, shape)?, is_whole: vec![true; pictures.len()] }, pictures))
}

/// One line for each of the file's rows, so that the two can be laid side by side.
fn write(model: &Model, inputs: &Inputs, pictures: &[PathBuf], out: &mut dyn Write) -> io::Result<()> {
    let columns = header(model);
    let file = (!pictures.is_empty()).then(|| "file".to_owned());
    let mut csv = CsvWriter::new(out, file.iter().chain(&columns))?;
    let (mut is_whole, mut pictures) = (inputs.is_whole.iter(), pictures.iter());
    let mut skip_gaps = |csv: &mut CsvWriter<_>| {
        is_whole.by_ref().take_while(|&&is_whole| !is_whole).try_for_each(|_| {
            columns.iter().try_for_each(|_| csv.text(""))?;
            csv.end_row()
        })
    };
    for rows in inputs.x.axis_chunks_iter(Axis(0), CHUNK) {
        let (predicted, chances) = (model.predict(rows), probabilities(model, model.outputs(rows)));
        for (row, chances) in chances.outer_iter().enumerate() {
            skip_gaps(&mut csv)?;
            pictures.next().iter().try_for_each(|picture| csv.text(&picture.to_string_lossy()))?;
            match &predicted {
                Targets::Classes { labels, .. } => csv.text(&model.classes()[labels[row] as usize])?,
                Targets::Labels(labels) => labels.row(row).iter().try_for_each(|&label| csv.number(label as u8))?,
                Targets::Quantities(quantities) => csv.number(quantities[[row, 0]])?,
            }
            chances.iter().try_for_each(|chance| csv.number(chance))?;
            csv.end_row()?;
        }
    }
    skip_gaps(&mut csv)?;
    csv.finish()
}

/// A neuron's 0 or 1 is not a probability, and nor is a quantity.
fn gives_probabilities(model: &Model) -> bool {
    model.network().is_some_and(|network| network.output != Output::Linear)
}

fn header(model: &Model) -> Vec<String> {
    let several_labels =
        model.output() == Output::Sigmoid && model.layers().last().is_some_and(|last| last.biases.len() > 1);
    let predicted = if several_labels { model.classes().to_vec() } else { vec!["prediction".to_owned()] };
    let chances = model.classes().iter().filter(|_| gives_probabilities(model)).map(|class| format!("p({class})"));
    predicted.into_iter().chain(chances).collect()
}

/// A column for each class. With two, the network gives only the second.
fn probabilities(model: &Model, outputs: Array2<f32>) -> Array2<f32> {
    let rows = outputs.nrows();
    match outputs.ncols() {
        _ if !gives_probabilities(model) => Array2::zeros((rows, 0)),
        1 => Array2::from_shape_fn((rows, 2), |(row, class)| [1.0 - outputs[[row, 0]], outputs[[row, 0]]][class]),
        _ => outputs,
    }
}
