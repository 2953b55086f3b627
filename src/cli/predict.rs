//! `neurona predict`: what a saved model says about new rows, as CSV.

use std::collections::{BTreeMap, BTreeSet};
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use ndarray::{Array2, Axis};

use super::{ExitStatus, Globals, output};
use crate::data::{CsvWriter, Flag, Reading, Targets, images, picture_files, table};
use crate::experiment::{Model, Preprocessor, SavedModel};
use crate::nn::Output;
use crate::{Result, problem, t};

/// Rows predicted at a time, so that memory does not grow with the number of classes.
const CHUNK: usize = 4096;
/// How many of one row's flags are printed.
const MOST_FLAGS: usize = 10;

#[derive(Debug, Default, clap::Args)]
pub struct PredictArgs {
    /// A model saved by `neurona run --save`
    pub model: PathBuf,
    /// The rows to predict; for a model trained on pictures, also a picture, or a folder of them or of classes
    #[arg(value_name = "CSV")]
    pub rows: PathBuf,
}

/// The rows of a file, ready for the model.
struct Inputs {
    x: Array2<f32>,
    /// The picture that each row came from, if any.
    pictures: Vec<PathBuf>,
    /// By row, what is unusual about it.
    flags: BTreeMap<usize, String>,
    /// Rows with a gap that the model has nothing to fill with.
    unanswered: BTreeSet<usize>,
}

pub fn execute(args: PredictArgs, _: &Globals) -> Result<ExitStatus> {
    let model = SavedModel::read(&args.model)?.model;
    let (x, pictures) = read(&args.rows, &model)?;
    let inputs = Inputs::new(x, pictures, &model.preprocessor);
    let overflows = |rows| model.logits(rows).iter().any(|logit| !logit.is_finite());
    if inputs.x.axis_chunks_iter(Axis(0), CHUNK).any(overflows) {
        return Err(problem!("predict-overflow").in_file(&args.rows));
    }
    output::stream(|out| write(&model, &inputs, out))?;
    if !inputs.flags.is_empty() {
        output::note(t!("predict-rows-flagged", rows = inputs.flags.len()));
    }
    if !inputs.unanswered.is_empty() {
        output::note(t!("predict-rows-blank", rows = inputs.unanswered.len()));
    }
    Ok(ExitStatus::Success)
}

impl Inputs {
    fn new(mut x: Array2<f32>, pictures: Vec<PathBuf>, Preprocessor { schema, imputer, .. }: &Preprocessor) -> Self {
        let flagged = x.outer_iter().enumerate().filter_map(|(number, row)| {
            let flags: Vec<String> = imputer.flags(schema, row).take(MOST_FLAGS).map(Flag::phrase).collect();
            (!flags.is_empty()).then(|| (number, flags.join("; ")))
        });
        let (flags, mut unanswered) = (flagged.collect(), BTreeSet::new());
        imputer.apply(&mut x);
        for (number, mut row) in
            x.outer_iter_mut().enumerate().filter(|(_, row)| row.iter().any(|value| value.is_nan()))
        {
            row.fill(0.0);
            unanswered.insert(number);
        }
        Self { x, pictures, flags, unanswered }
    }
}

/// The rows, and the pictures that they came from, if any.
fn read(path: &Path, model: &Model) -> Result<(Array2<f32>, Vec<PathBuf>)> {
    let schema = &model.preprocessor.schema;
    if !path.is_dir() && !picture_files::is_picture(path, Reading::Current) {
        return Ok((table::read_inputs(path, schema)?, Vec::new()));
    }
    let shape = schema.image.filter(|shape| shape.brightest == images::WHITE);
    let shape = shape.ok_or_else(|| problem!("predict-not-for-pictures").in_file(path))?;
    let files = if path.is_dir() { picture_files::files_under(path)? } else { vec![path.to_owned()] };
    let pictures: Vec<_> =
        files.iter().filter(|file| picture_files::is_picture(file, Reading::Current)).cloned().collect();
    picture_files::skipped(&files, &pictures).iter().for_each(|note| output::note(note.sentence()));
    if pictures.is_empty() {
        return Err(problem!("predict-no-pictures").in_file(path));
    }
    Ok((images::read_pictures(&pictures, shape)?, pictures))
}

/// One line for each of the file's rows, so that the two can be laid side by side.
fn write(model: &Model, Inputs { x, pictures, flags, unanswered }: &Inputs, out: &mut dyn Write) -> io::Result<()> {
    let columns = header(model);
    let (file, flagged) = ((!pictures.is_empty()).then_some("file"), (!flags.is_empty()).then_some("flags"));
    let mut csv = CsvWriter::new(out, file.into_iter().chain(columns.iter().map(String::as_str)).chain(flagged))?;
    for (rows, first) in x.axis_chunks_iter(Axis(0), CHUNK).zip((0..).step_by(CHUNK)) {
        let (predicted, chances) = (model.predict(rows), probabilities(model, model.outputs(rows)));
        for (row, chances) in chances.outer_iter().enumerate() {
            pictures.get(first + row).iter().try_for_each(|picture| csv.text(&picture.to_string_lossy()))?;
            if unanswered.contains(&(first + row)) {
                columns.iter().try_for_each(|_| csv.text(""))?;
            } else {
                match &predicted {
                    Targets::Classes { labels, .. } => csv.text(&model.classes()[labels[row] as usize])?,
                    Targets::Labels(labels) => labels.row(row).iter().try_for_each(|&label| csv.number(label as u8))?,
                    Targets::Quantities(quantities) => csv.number(quantities[[row, 0]])?,
                }
                chances.iter().try_for_each(|chance| csv.number(chance))?;
            }
            flagged.iter().try_for_each(|_| csv.text(flags.get(&(first + row)).map_or("", String::as_str)))?;
            csv.end_row()?;
        }
    }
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
