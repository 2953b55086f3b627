//! `neurona run`: trains an experiment and reports on it.

mod folds;
mod ledger;
mod report;
mod watch;

use std::path::{Path, PathBuf};
use std::sync::Arc;

use serde::Serialize;

use self::folds::CrossValidation;
use super::{ExitStatus, Globals, output};
use crate::base::files::{self, Source};
use crate::data::{DataSpec, table::Survey};
use crate::experiment::{self, Experiment, Ledger, Part, RunView, SavedModel, TestStatus, record};
use crate::study::lab::{Diagnosis, diagnose};
use crate::{Result, chart, problem, t};

#[derive(Debug, Default, clap::Args)]
pub struct RunArgs {
    /// An experiment's YAML file, a table, or a folder of pictures
    pub experiment: PathBuf,
    /// For a table, the column to predict, by name or by number from 1
    #[arg(long, value_name = "NAME")]
    pub label: Option<String>,
    /// Print the figures and the whole history as JSON
    #[arg(long)]
    pub json: bool,
    /// Also report on the test rows. Do it once, after every choice is made
    #[arg(long)]
    pub open_test: bool,
    /// Save the model as a safetensors file
    #[arg(long, value_name = "MODEL")]
    pub save: Option<PathBuf>,
    /// Write the audit record (protocol, partitions, history and report) into this folder
    #[arg(long, value_name = "DIR")]
    pub record: Option<PathBuf>,
}

#[derive(Serialize)]
struct JsonReport<Summary> {
    #[serde(flatten)]
    summary: Summary,
    /// As the ledger has it, whether or not the test's figures were asked for.
    test_status: TestStatus,
    diagnoses: Vec<Diagnosis>,
    #[serde(skip_serializing_if = "Option::is_none")]
    cross_validation: Option<CrossValidation>,
}

pub fn execute(args: RunArgs, globals: &Globals) -> Result<ExitStatus> {
    let (experiment, source) = args.read()?;
    args.check_destinations()?;
    let trained = watch::watched(experiment.train.epochs, |control| {
        let run = Arc::new(experiment::run(&experiment, control)?);
        Ok((CrossValidation::of(&RunView::new(run.clone(), TestStatus::Sealed), control)?, run))
    });
    let (cross_validation, run) =
        trained.map_err(|problem| source.iter().fold(problem, |problem, source| source.locate(problem)))?;
    let tests = match args.open_test {
        _ if run.data.size(Part::Test) == 0 => Ledger::default(),
        true => ledger::open(&experiment, globals),
        false => ledger::read(globals),
    };
    let test_status = tests.status(&experiment);
    let view = RunView::new(run, if args.open_test { test_status.max(TestStatus::Opened) } else { TestStatus::Sealed });
    let (divergence, diagnoses) = (view.run.divergence(), diagnose(&view));

    // Files come first, since a reader such as `head` may end the program while it prints.
    let model = args.save.as_ref().filter(|_| divergence.is_none());
    let saved = model.map_or(Ok(()), |path| view.saved().write(path));
    let recorded = args.record.as_ref().map_or(Ok(()), |folder| record::write(&view, folder));
    if args.json {
        output::print_json(&JsonReport { test_status, diagnoses, cross_validation, summary: view.summary() })?;
    } else {
        output::print(&report::text(&view, &tests, &diagnoses, &globals.theme()))?;
        if let Some(folds) = cross_validation {
            output::print(&format!("\n{}", chart::to_text(&[folds.chart()], output::width(), &globals.theme())))?;
        }
    }
    saved.and(recorded)?;
    model.inspect(|path| output::note(t!("run-saved", path = path.display())));
    args.record.inspect(|path| output::note(t!("run-recorded", path = path.display())));
    let Some(divergence) = divergence else { return Ok(ExitStatus::Success) };
    output::note(divergence);
    args.save.inspect(|_| output::note(t!("run-not-saved")));
    Ok(ExitStatus::Failed)
}

impl RunArgs {
    /// The experiment, and its text if it has a file.
    fn read(&self) -> Result<(Experiment, Option<Source>)> {
        let path = &self.experiment;
        match (Experiment::is_data(path), &self.label) {
            (false, None) => Experiment::read_with_source(path).map(|(experiment, source)| (experiment, Some(source))),
            (false, Some(_)) => Err(problem!("run-label-needs-table").in_file(path)),
            (true, None) if !path.is_dir() => self.read_unlabelled(),
            (true, label) => Ok((Experiment::of_data(path, label.as_deref())?, None)),
        }
    }

    /// An experiment may be kept under any name, `run.txt` too. A table is refused, with its columns.
    fn read_unlabelled(&self) -> Result<(Experiment, Option<Source>)> {
        const MOST_NAMES: usize = 40;
        if let Ok((experiment, source)) = Experiment::read_with_source(&self.experiment) {
            return Ok((experiment, Some(source)));
        }
        let columns = Survey::read(&self.experiment, &DataSpec::default())?.columns;
        let names = columns.iter().take(MOST_NAMES).map(|column| column.name.as_str());
        let names: Vec<_> = names.chain((columns.len() > MOST_NAMES).then_some("…")).collect();
        Err(problem!("run-needs-label", columns = names.join(", ")).in_file(&self.experiment))
    }

    /// Finds out before training, not after it, that a result has nowhere safe to go.
    fn check_destinations(&self) -> Result<()> {
        let make = |folder: &Path| std::fs::create_dir_all(folder).map_err(|error| files::io_problem(&error, folder));
        if let Some(path) = &self.save {
            let holds_something = path.metadata().is_ok_and(|found| found.len() > 0 || !found.is_file());
            if holds_something && SavedModel::read(path).is_err() {
                return Err(problem!("run-would-overwrite").in_file(path));
            }
            path.parent().map_or(Ok(()), make)?;
        }
        self.record.iter().try_for_each(|folder| record::check_folder(folder).and_then(|()| make(folder)))
    }
}
