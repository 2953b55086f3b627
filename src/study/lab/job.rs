//! The lab's slow work, which a front end runs on other threads.

use std::path::PathBuf;
use std::sync::{Arc, Mutex, PoisonError};

use super::{
    DataOverview, Diagnosis, DrawnPane, LabCommand, LabExperiment, LabFolder, PaneCharts, Pinned, Sweep, Trial,
    diagnose,
};
use crate::Result;
use crate::course::view::default_columns;
use crate::experiment::{Control, Experiment, Run, RunView, TestStatus, TrainingProgress, export};
use crate::study::lesson::RunSource;

pub(super) const TRAINING: &str = "training";
pub(super) const SEEKING: &str = "seeking";
pub(super) const SURVEYING: &str = "surveying";
pub(super) const SWEEPING: &str = "sweeping";

/// Read at each tick, since epochs can finish far too often to send each one.
pub(super) type LatestEpoch = Arc<Mutex<Option<TrainingProgress>>>;

pub enum LabJob {
    /// Reads the student's own files for the data pane.
    Survey(LabExperiment),
    Train(LabExperiment, LatestEpoch),
    /// Trains a run to compare the current one with.
    TrainToPin(LabExperiment),
    /// Trains again up to an epoch whose weights were not kept.
    Seek(Arc<Run>, usize),
    Draw(Box<PaneCharts>),
    Sweep(Sweep),
    /// The script is written from the data, which may take seconds to read.
    Export {
        experiment: Experiment,
        opens_test: bool,
        folder: LabFolder,
        name: String,
    },
}

pub enum JobResult {
    Surveyed(Result<DataOverview>),
    Trained(Result<Box<LabRun>>),
    TrainedToPin(Result<Box<Pinned>>),
    Reached(usize),
    Drawn(Box<DrawnPane>),
    Trial(Trial),
    Swept,
    Exported(Result<PathBuf>),
}

/// A finished run, and what the lab knows about it.
#[derive(Clone, Debug)]
pub struct LabRun {
    pub(super) design: LabExperiment,
    pub(super) view: RunView,
    pub(super) diagnoses: Vec<Diagnosis>,
    /// Why its test's figures are not independent, if they are not.
    pub(super) test_caveat: Option<String>,
    /// The columns that maps run along until others are chosen, the lower first.
    pub(super) usual_pair: [usize; 2],
    /// The epoch that the last [`LabJob::Seek`] reached.
    pub(super) reached: Option<usize>,
}

impl LabJob {
    /// One job at a time runs in each slot.
    pub fn slot(&self) -> &'static str {
        match self {
            Self::Survey(_) => SURVEYING,
            Self::Train(..) => TRAINING,
            Self::TrainToPin(_) => "pinning",
            Self::Seek(..) => SEEKING,
            Self::Draw(_) => "drawing",
            Self::Sweep(_) => SWEEPING,
            Self::Export { .. } => "exporting",
        }
    }

    /// Does the work, and sends its results back.
    pub fn run(self, runs: &RunSource, send: impl Fn(LabCommand) + Sync) {
        let send = |result| send(LabCommand::Finished(result));
        send(match self {
            Self::Survey(design) => JobResult::Surveyed(DataOverview::read(&design)),
            Self::Train(design, latest) => JobResult::Trained(train(design, latest, runs).map(Box::new)),
            Self::TrainToPin(design) => JobResult::TrainedToPin(
                train(design, LatestEpoch::default(), runs)
                    .map(|run| Box::new(Pinned { design: run.design, view: run.view })),
            ),
            Self::Seek(run, epoch) => {
                run.reach(epoch, &runs.control);
                JobResult::Reached(epoch)
            }
            Self::Draw(pane) => JobResult::Drawn(Box::new(pane.draw())),
            Self::Sweep(sweep) => {
                sweep.run(&runs.control, |trial| send(JobResult::Trial(trial)));
                JobResult::Swept
            }
            Self::Export { experiment, opens_test, folder, name } => JobResult::Exported(
                export(&experiment, opens_test).and_then(|script| folder.save_script(&name, &script)),
            ),
        });
    }
}

fn train(mut design: LabExperiment, latest: LatestEpoch, runs: &RunSource) -> Result<LabRun> {
    let note = move |now| *latest.lock().unwrap_or_else(PoisonError::into_inner) = Some(now);
    let control = Control { frames: true, progress: Some(Arc::new(note)), ..runs.control.clone() };
    let view = RunView::new(runs.cache.run(&design.experiment, &control)?, TestStatus::Sealed);
    // The ledger needs the digest. Finding it here keeps the front end's thread from reading the files.
    design.experiment.data_digest();
    design.note_columns(&view.run);
    let (diagnoses, usual_pair) = (diagnose(&view), default_columns(&view));
    Ok(LabRun { design, view, diagnoses, test_caveat: None, usual_pair, reached: None })
}
