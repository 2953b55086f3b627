//! What the lab does off the screen's thread: training, drawing up charts, and sweeping.

use std::path::PathBuf;
use std::sync::{Arc, Mutex, PoisonError};
use std::time::Duration;

use super::Lab;
use crate::chart::{Chart, Point};
use crate::course::view;
use crate::experiment::{Control, Run, RunView, TestStatus, TrainingProgress};
use crate::study::lab::{self, Diagnosis, Editable, LabExperiment, Pane, PaneCharts, Sweep, Trial, desk};
use crate::study::lesson::test_caveat;
use crate::ui::tui::screens::parts::Playback;
use crate::ui::tui::{Context, Done};
use crate::{Problem, Result, t};

const TRAINING: &str = "training";
const DRAWING: &str = "drawing";
const SEEKING: &str = "seeking";
const SWEEPING: &str = "sweeping";
const PLAYBACK_SECONDS: f64 = 6.0;
/// A quicker training shows no progress, which would only flicker.
const QUIET: Duration = Duration::from_millis(300);

pub(super) enum Training {
    Running(Watch),
    Done,
    Stopped,
    Failed(Problem),
}

/// A training as the screen follows it, by looking at each tick.
#[derive(Default)]
pub(super) struct Watch {
    latest: Arc<Mutex<Option<TrainingProgress>>>,
    pub waited: Duration,
    pub losses: Vec<Point>,
}

pub(super) struct Trained {
    pub design: LabExperiment,
    pub run: Arc<Run>,
    pub checks: Vec<Diagnosis>,
    usual_pair: [usize; 2],
    /// An epoch that was not kept, but has been trained up to again.
    reached: Option<usize>,
}

/// The pane in front, as last drawn up.
#[derive(Default)]
pub(super) struct Sheet {
    pub drawn: Drawn,
    is_on_its_way: bool,
    /// Something changed while it was on its way, so another must follow.
    is_outdated: bool,
}

#[derive(Default)]
pub(super) struct Drawn {
    pub pane: Pane,
    /// `None` is the checkpoint.
    pub epoch: Option<usize>,
    pub charts: Vec<Chart>,
    /// A map of two columns needs no notes, and leaves room for a second chart.
    pub is_a_plane: bool,
    pub reading: String,
    pub editable: Option<Editable>,
}

struct Reached(Arc<Run>, usize);

impl Training {
    pub fn is_running(&self) -> bool {
        matches!(self, Self::Running(_))
    }

    pub fn is_slow(&self) -> bool {
        matches!(self, Self::Running(watch) if watch.waited >= QUIET)
    }

    /// Whether the last run is too far behind the knobs to stay on screen.
    pub fn hides_the_run(&self) -> bool {
        self.is_slow() || matches!(self, Self::Stopped | Self::Failed(_))
    }
}

impl Watch {
    pub fn latest(&self) -> Option<TrainingProgress> {
        *self.latest.lock().unwrap_or_else(PoisonError::into_inner)
    }

    pub fn tick(&mut self, elapsed: Duration) {
        self.waited += elapsed;
        let point = self.latest().and_then(|now| Some([now.epoch as f64, now.loss?]));
        self.losses.extend(point.filter(|point| self.losses.last() != Some(point)));
    }
}

impl Lab {
    pub(super) fn begin(&mut self, context: &mut Context) {
        self.playback.play();
        self.train(context);
    }

    pub(super) fn is_playing(&self) -> bool {
        self.playback.is_playing() && matches!(self.training, Training::Done)
    }

    /// Starts on the design in hand, which cancels any earlier training, and remembers it.
    pub(super) fn train(&mut self, context: &mut Context) {
        let (design, watch) = (self.bench.design.clone(), Watch::default());
        let (remembered, latest) = (design.clone(), watch.latest.clone());
        self.training = Training::Running(watch);
        context.cancel(SEEKING);
        context.work(TRAINING, move |job| -> Result<Trained> {
            let note = move |now| *latest.lock().unwrap_or_else(PoisonError::into_inner) = Some(now);
            let control = Control { frames: true, progress: Some(Arc::new(note)), ..job.control() };
            let run = job.cache().run(&design.experiment, &control)?;
            // The ledger asks for this on the screen's thread, where the files must not be read.
            design.experiment.data_digest();
            let moment = RunView::new(run.clone(), TestStatus::Sealed);
            Ok(Trained {
                design,
                run,
                checks: lab::diagnose(&moment),
                usual_pair: view::usual_columns(&moment),
                reached: None,
            })
        });
        context.save("experiment", move |store| desk::remember(&remembered, store));
    }

    pub(super) fn stop_training(&mut self, context: &mut Context) {
        context.cancel(TRAINING);
        self.training = Training::Stopped;
    }

    pub(super) fn start_sweep(&mut self, sweep: Sweep, context: &mut Context) {
        (self.sweep, self.is_sweeping) = (Some(sweep.clone()), true);
        context.work(SWEEPING, move |job| sweep.run(&job.control(), |trial| job.send(trial)));
    }

    pub(super) fn stop_sweep(&mut self, context: &mut Context) {
        context.cancel(SWEEPING);
        self.is_sweeping = false;
    }

    /// The diagnoses are kept as text, and asking for the same run again says them anew.
    pub(super) fn retell(&mut self, context: &mut Context) {
        if matches!(self.training, Training::Done | Training::Failed(_)) {
            self.train(context);
        }
    }

    pub(super) fn receive(&mut self, mut done: Done, context: &mut Context) {
        if let Some(drawn) = done.take::<Drawn>() {
            let was = std::mem::replace(&mut self.sheet, Sheet { drawn, ..Sheet::default() });
            if !was.is_outdated {
                return;
            }
        } else if let Some(outcome) = done.take::<Result<Trained>>() {
            match outcome {
                Ok(trained) => self.show(trained, context),
                Err(problem) => self.training = Training::Failed(problem),
            }
        } else if let Some((Reached(run, epoch), trained)) = done.take::<Reached>().zip(self.trained.as_mut()) {
            trained.reached = Arc::ptr_eq(&run, &trained.run).then_some(epoch);
        } else if let Some((trial, sweep)) = done.take::<Trial>().zip(self.sweep.as_mut()) {
            sweep.add(trial);
        } else if let Some(exported) = done.take::<Result<PathBuf>>() {
            match exported {
                Ok(path) => context.notice(t!("lab-exported", file = context.file_name(path))),
                Err(problem) => context.report(problem),
            }
        } else if done.slot == SWEEPING {
            self.is_sweeping = false;
        }
        self.refresh(context);
    }

    /// A new run is shown as the last one was: finished, at the same epoch, or playing from its start.
    fn show(&mut self, mut trained: Trained, context: &mut Context) {
        self.bench.design.learn(&trained.run);
        trained.design.learn(&trained.run);
        self.outlook.usual_pair = trained.usual_pair;
        if !self.trained.as_ref().is_some_and(|last| Arc::ptr_eq(&last.run, &trained.run)) {
            let last = std::mem::replace(&mut self.playback, Playback::new(trained.run.epochs_run, PLAYBACK_SECONDS));
            match last.position {
                _ if last.is_playing() && trained.run.epochs_run > 0 => self.playback.play(),
                Some(epoch) => self.playback.seek(epoch),
                None => {}
            }
        }
        let tests = &context.progress().tests;
        let was_opened = self.moment(context).is_some_and(|last| last.test == TestStatus::Opened);
        if was_opened && tests.seal(&trained.run.experiment) == TestStatus::Spent {
            test_caveat(&trained.run.experiment, tests).into_iter().for_each(|why| context.notice(why));
        }
        (self.trained, self.training) = (Some(trained), Training::Done);
        self.seek(context);
    }

    /// Trains up to the playback's epoch again, if it is paused on one that was not kept.
    pub(super) fn seek(&mut self, context: &mut Context) {
        context.cancel(SEEKING);
        let Some((trained, epoch)) = self.trained.as_mut().zip(self.playback.position) else { return };
        if !self.playback.is_playing() && trained.run.kept_epoch(epoch) != epoch && trained.reached != Some(epoch) {
            let run = trained.run.clone();
            trained.reached = None;
            context.work(SEEKING, move |job| {
                run.reach(epoch, &job.control());
                Reached(run, epoch)
            });
        }
    }

    /// Draws the pane up again. One job at a time, and never cancelled, so that a slow one still shows.
    pub(super) fn refresh(&mut self, context: &mut Context) {
        let Some((moment, trained)) = self.moment(context).zip(self.trained.as_ref()) else { return };
        if std::mem::replace(&mut self.sheet.is_on_its_way, true) {
            self.sheet.is_outdated = true;
            return;
        }
        let at_hand = |epoch| if trained.reached == Some(epoch) { epoch } else { trained.run.kept_epoch(epoch) };
        let exhibit = PaneCharts {
            moment: RunView { epoch: self.playback.position.map(at_hand), ..moment },
            design: trained.design.clone(),
            outlook: self.outlook.clone(),
            checks: trained.checks.clone(),
            caveat: test_caveat(&trained.run.experiment, &context.progress().tests),
            pinned: self.pinned.clone(),
            sweep: self.sweep.as_ref().filter(|_| self.outlook.pane == Pane::Sweep).cloned(),
        };
        context.work(DRAWING, move |_| {
            let (pane, moment) = (exhibit.outlook.pane, &exhibit.moment);
            let editable = (pane == Pane::Network).then(|| Editable::of(moment));
            let is_a_plane = moment.run.model.width() == 2;
            Drawn {
                pane,
                epoch: moment.epoch,
                is_a_plane,
                charts: exhibit.charts(),
                reading: lab::reading(moment),
                editable,
            }
        });
    }
}
