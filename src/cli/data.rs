//! `neurona data`: an experiment's rows, unscaled and in their own order, with the part that each is in.

use std::io::{self, Write};
use std::path::PathBuf;

use super::{ExitStatus, Globals, output};
use crate::Result;
use crate::data::{CsvWriter, Targets};
use crate::experiment::{Data, Experiment};

#[derive(Debug, Default, clap::Args)]
pub struct DataArgs {
    /// The experiment's YAML file
    pub experiment: PathBuf,
}

pub fn execute(args: DataArgs, _: &Globals) -> Result<ExitStatus> {
    let (experiment, source) = Experiment::read_with_source(&args.experiment)?;
    let data = Data::of(&experiment).map_err(|problem| source.locate(problem))?;
    data.notes().iter().for_each(|note| output::note(note.sentence()));
    output::stream(|out| write(&data, experiment.data.kind.reads_files(), out))?;
    Ok(ExitStatus::Success)
}

/// Classes from the user's own files keep their names. The others are numbered, as scikit-learn's are.
fn write(data: &Data, by_name: bool, out: &mut dyn Write) -> io::Result<()> {
    let (dataset, partitions) = data.including_test_rows();
    let (rows, schema) = (&dataset.rows, &dataset.schema);
    let labels = if let Targets::Labels(_) = rows.y { schema.classes.clone() } else { vec![schema.label.clone()] };
    let mut csv = CsvWriter::new(out, [schema.names(), labels, vec!["partition".into()]].concat())?;
    for (row, (x, part)) in rows.x.outer_iter().zip(partitions.by_row()).enumerate() {
        x.iter().try_for_each(|value| csv.number(value))?;
        match &rows.y {
            Targets::Classes { labels, .. } if by_name => csv.text(&schema.classes[labels[row] as usize])?,
            Targets::Classes { labels, .. } => csv.number(labels[row])?,
            Targets::Labels(labels) => labels.row(row).iter().try_for_each(|&label| csv.number(label as u8))?,
            Targets::Quantities(quantities) => quantities.row(row).iter().try_for_each(|value| csv.number(value))?,
        }
        csv.text(part.key())?;
        csv.end_row()?;
    }
    csv.finish()
}
