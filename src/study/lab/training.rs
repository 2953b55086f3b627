//! Keeps the run, its playback and its charts in step with the knobs.

use std::sync::{Arc, PoisonError};
use std::time::Duration;

use super::job::{LatestEpoch, SEEKING, SWEEPING, TRAINING};
use super::scores::metrics;
use super::{JobResult, LabEffect, LabFlow, LabJob, LabRun, Pane, PaneCharts, PaneOption};
use crate::chart::Point;
use crate::experiment::{Ledger, TestStatus, TrainingProgress};
use crate::study::{playback::Playback, playback::PlaybackCommand, test_set::test_caveat};
use crate::{Problem, Result, t};

const PLAYBACK_SECONDS: f64 = 6.0;
/// A quicker training shows no progress, which would only flicker.
const SLOW: Duration = Duration::from_millis(300);

pub(super) enum TrainingState {
    Running(LiveTraining),
    Done,
    Stopped,
    Failed(Problem),
}

#[derive(Default)]
pub(super) struct LiveTraining {
    latest: LatestEpoch,
    pub elapsed: Duration,
    pub losses: Vec<Point>,
}

/// The pane is drawn by one job at a time, which is never cancelled, so that a slow pane still appears.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum RedrawState {
    Idle,
    Running,
    /// Something has changed since the job began, so another must follow.
    Outdated,
}

impl TrainingState {
    pub fn slow(&self) -> Option<&LiveTraining> {
        match self {
            Self::Running(live) if live.elapsed >= SLOW => Some(live),
            _ => None,
        }
    }

    /// Whether the last run is too far behind the knobs to be shown.
    pub fn hides_the_run(&self) -> bool {
        self.slow().is_some() || matches!(self, Self::Stopped | Self::Failed(_))
    }
}

impl LiveTraining {
    pub fn latest(&self) -> Option<TrainingProgress> {
        *self.latest.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn tick(&mut self, elapsed: Duration) {
        self.elapsed += elapsed;
        let point = self.latest().and_then(|now| Some([now.epoch as f64, now.loss?]));
        self.losses.extend(point.filter(|point| self.losses.last() != Some(point)));
    }
}

impl LabFlow {
    pub fn needs_ticks(&self) -> bool {
        match self.training {
            TrainingState::Running(_) => true,
            TrainingState::Done => self.playback.is_playing(),
            TrainingState::Stopped | TrainingState::Failed(_) => false,
        }
    }

    pub(super) fn train(&mut self) {
        let live = LiveTraining::default();
        self.survey();
        self.effects.push(LabEffect::Cancel(SEEKING));
        self.start(LabJob::Train(self.design().clone(), live.latest.clone()));
        self.effects.push(LabEffect::SaveExperiment(Box::new(self.design().clone())));
        self.training = TrainingState::Running(live);
    }

    pub(super) fn stop(&mut self) {
        if self.training.slow().is_some() {
            self.effects.push(LabEffect::Cancel(TRAINING));
            self.training = TrainingState::Stopped;
        } else if std::mem::take(&mut self.is_sweeping) {
            self.effects.push(LabEffect::Cancel(SWEEPING));
        }
    }

    pub(super) fn play(&mut self, command: PlaybackCommand) {
        match (&mut self.training, command) {
            (TrainingState::Running(live), PlaybackCommand::Tick(elapsed)) => live.tick(elapsed),
            (TrainingState::Stopped | TrainingState::Failed(_), PlaybackCommand::PlayOrPause) => self.train(),
            (training, _) if training.hides_the_run() || self.run.is_none() => {}
            _ if self.playback.apply(command) => {
                self.seek();
                self.redraw();
            }
            _ => {}
        }
    }

    pub(super) fn rewind(&mut self) {
        self.playback.seek(0);
        if !matches!(self.training, TrainingState::Running(_)) {
            self.redraw();
        }
    }

    pub(super) fn receive(&mut self, result: JobResult, tests: &Ledger) -> Result<()> {
        match result {
            JobResult::Surveyed(overview) => {
                self.data.overview = Some(overview);
                self.note_column_names();
            }
            JobResult::Trained(Ok(run)) => self.show(*run, tests),
            JobResult::Trained(Err(problem)) => self.training = TrainingState::Failed(problem),
            JobResult::TrainedToPin(pinned) => {
                self.pinned = Some(*pinned?);
                self.notice(t!("lab-linear-pinned"));
                self.open_pane(Pane::Compare);
                return Ok(());
            }
            JobResult::Reached(epoch) => {
                if let Some(run) = &mut self.run {
                    run.reached = Some(epoch);
                }
            }
            JobResult::Drawn(drawn) => {
                self.drawn = *drawn;
                if std::mem::replace(&mut self.redraw, RedrawState::Idle) != RedrawState::Outdated {
                    return Ok(());
                }
            }
            JobResult::Trial(trial) => {
                if let Some(sweep) = &mut self.sweep {
                    sweep.add(trial);
                }
            }
            JobResult::Swept => self.is_sweeping = false,
            JobResult::Exported(path) => self.notice(t!("lab-exported", file = self.folder.display(&path?))),
        }
        self.redraw();
        Ok(())
    }

    /// A new run is shown as the last one was: finished, at the same epoch, or playing from its start.
    fn show(&mut self, new: LabRun, tests: &Ledger) {
        let run = &new.view.run;
        self.edits.design.note_columns(run);
        self.panes.usual_pair = new.usual_pair;
        if self.view().is_some_and(|last| metrics(&last.run) != metrics(run)) {
            [PaneOption::Metric, PaneOption::Chart].into_iter().for_each(|option| self.panes.reset(option));
        }
        if !self.view().is_some_and(|last| Arc::ptr_eq(&last.run, run)) {
            let last = std::mem::replace(&mut self.playback, Playback::new(run.epochs_run, PLAYBACK_SECONDS));
            match last.position {
                _ if last.is_playing() && run.epochs_run > 0 => self.playback.play(),
                Some(epoch) => self.playback.seek(epoch),
                None => {}
            }
        }
        let was_opened = self.view().is_some_and(|last| last.test == TestStatus::Opened);
        if was_opened && tests.status(&run.experiment) == TestStatus::Spent {
            self.effects.extend(test_caveat(&run.experiment, tests).map(LabEffect::Notice));
        }
        (self.run, self.training) = (Some(new), TrainingState::Done);
        self.read_ledger(tests);
        self.seek();
    }

    /// Trains up to the playback's epoch again, if it is paused on one that was not kept.
    fn seek(&mut self) {
        self.effects.push(LabEffect::Cancel(SEEKING));
        let Some((shown, epoch)) = self.run.as_mut().zip(self.playback.position) else { return };
        if !self.playback.is_playing() && shown.nearest_epoch(epoch) != epoch {
            shown.reached = None;
            let run = shown.view.run.clone();
            self.start(LabJob::Seek(run, epoch));
        }
    }

    pub(super) fn redraw(&mut self) {
        let Some(run) = &self.run else { return };
        if self.redraw != RedrawState::Idle {
            self.redraw = RedrawState::Outdated;
            return;
        }
        let mut run = run.clone();
        run.view.epoch = self.playback.position.map(|epoch| run.nearest_epoch(epoch));
        let sweep = self.sweep.as_ref().filter(|_| self.panes.pane == Pane::Sweep).cloned();
        let pane = PaneCharts { run, panes: self.panes.clone(), pinned: self.pinned.clone(), sweep };
        self.start(LabJob::Draw(Box::new(pane)));
        self.redraw = RedrawState::Running;
    }
}

impl LabRun {
    /// The nearest epoch that can be shown without training.
    fn nearest_epoch(&self, epoch: usize) -> usize {
        if self.reached == Some(epoch) { epoch } else { self.view.run.kept_epoch(epoch) }
    }
}
