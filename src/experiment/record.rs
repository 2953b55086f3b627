//! The audit record of a run: what someone else needs in order to check it.

use std::io;
use std::path::Path;

use serde_json::{Value, json};

use super::{History, RunView, TestStatus};
use crate::base::files;
use crate::data::{CsvWriter, digest};
use crate::{Result, problem};

const VERSION: u64 = 1;
const PROTOCOL: &str = "protocol.json";
const FILES: [&str; 4] = [PROTOCOL, "report.json", "history.csv", "partitions.csv"];

/// Refuses a folder in which a record would replace files that are not an earlier record's.
pub fn check_folder(folder: &Path) -> Result<()> {
    let protocol = files::read_bytes(&folder.join(PROTOCOL), 8 * files::yaml::MAX_BYTES).ok();
    let protocol: Value = protocol.and_then(|bytes| serde_json::from_slice(&bytes).ok()).unwrap_or_default();
    match FILES.iter().map(|name| folder.join(name)).find(|path| path.exists()) {
        Some(path) if protocol.get("neurona").is_none() => Err(problem!("run-would-overwrite").in_file(path)),
        _ => Ok(()),
    }
}

pub fn write(view: &RunView, folder: &Path) -> Result<()> {
    let pretty = |value: Value| Ok(files::json::pretty(&value).into_bytes());
    let contents = [pretty(protocol(view)), pretty(view.figures()), history(&view.run.history), partitions(view)];
    FILES.iter().zip(contents).try_for_each(|(name, bytes)| {
        let path = folder.join(name);
        files::write(&path, bytes.map_err(|error| files::io_problem(&error, &path))?)
    })
}

/// Everything that was decided before training.
fn protocol(view: &RunView) -> Value {
    let run = &view.run;
    json!({
        "version": VERSION,
        "neurona": env!("CARGO_PKG_VERSION"),
        "experiment": run.experiment,
        "fingerprint": run.experiment.fingerprint(),
        "data_sha256": digest::of_rows(&run.data.dataset.rows),
        "contract": run.model.preprocessor,
        "test": if view.test == TestStatus::Sealed { TestStatus::Sealed } else { TestStatus::Opened },
        "test_spent": view.test == TestStatus::Spent,
    })
}

fn history(history: &History) -> io::Result<Vec<u8>> {
    let epochs = history.epochs().iter().map(|epoch| json!(epoch));
    let mut lines = epochs.chain(history.passes().iter().map(|pass| json!(pass))).peekable();
    let header: Vec<String> = match lines.peek() {
        Some(Value::Object(first)) => first.keys().cloned().collect(),
        _ => vec!["epoch".into()],
    };
    let mut bytes = Vec::new();
    let mut csv = CsvWriter::new(&mut bytes, &header)?;
    for line in lines {
        header.iter().try_for_each(|key| csv.text(&line[key].to_string()))?;
        csv.end_row()?;
    }
    csv.finish().map(|()| bytes)
}

/// Rows count from 0, in the order of `neurona data`.
fn partitions(view: &RunView) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    let mut csv = CsvWriter::new(&mut bytes, ["row", "partition"])?;
    for (row, part) in view.run.data.partitions.by_row().into_iter().enumerate() {
        csv.number(row)?;
        csv.text(part.key())?;
        csv.end_row()?;
    }
    csv.finish().map(|()| bytes)
}
