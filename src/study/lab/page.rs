//! What the lab shows, as plain data.

use serde_json::json;

use super::pane_charts::{live_curve, paragraphs};
use super::rows::WEIGHT;
use super::training::TrainingState;
use super::{DataOverview, DrawnPane, LabFlow, LabRow, Pane, TableOverview};
use crate::base::i18n::printable;
use crate::chart::Chart;
use crate::course::{Knob, expr::format::fixed};
use crate::experiment::{Part, TestStatus};
use crate::study::{lesson::KnobRow, playback::Playback};
use crate::{Problem, t};

pub struct LabPage<'a> {
    pub groups: Vec<KnobGroup>,
    pub current: LabRow,
    /// What the current knob is for.
    pub about: String,
    pub pane: Pane,
    pub panes: &'static [Pane],
    /// Whether the pane lists a table's columns, under the knobs that say how it is read.
    pub shows_columns: bool,
    pub content: PaneContent<'a>,
    pub status: StatusLine,
    pub playback: &'a Playback,
    /// The most serious diagnosis.
    pub warning: Option<String>,
    /// `None` if the run has no test set.
    pub test: Option<TestStatus>,
    pub can_undo: bool,
    pub can_stop: bool,
    /// Whether the last run is too far behind the knobs to be played.
    pub hides_the_run: bool,
    pub can_save_model: bool,
}

pub struct KnobGroup {
    pub name: String,
    pub rows: Vec<(LabRow, KnobRow)>,
}

pub enum PaneContent<'a> {
    /// The pane as it was last drawn, which for a moment may be the previous one.
    Charts(&'a DrawnPane),
    /// With the reason, if it cannot be trained on as it is.
    Table(&'a TableOverview, Option<&'a Problem>),
    /// A slow training's loss so far, or word that it has stopped or that files are being read.
    Unfinished(Box<Chart>),
    Failed(&'a Problem),
}

pub enum StatusLine {
    Blank,
    /// The first run has not finished.
    Waiting,
    Progress {
        label: String,
        done: usize,
        total: usize,
    },
    /// Where the playback stands, and the scores there, written in several ways from the fullest to the shortest.
    Playback {
        caption: String,
        scores: Vec<String>,
    },
}

impl LabFlow {
    pub fn page(&self) -> LabPage<'_> {
        let (run, (_, current)) = (self.run.as_ref().filter(|_| !self.training.hides_the_run()), self.current());
        let group = |rows: &[(&str, LabRow)]| KnobGroup {
            name: t!(&format!("lab-group-{}", rows[0].0)),
            rows: rows.iter().map(|&(_, row)| (row, self.knob_row(row).unwrap_or_default())).collect(),
        };
        let mut knobs = self.rows();
        knobs.retain(|(_, row)| !matches!(row, LabRow::Column(_)));
        LabPage {
            groups: knobs.chunk_by(|one, next| one.0 == next.0).map(group).collect(),
            current,
            about: match current {
                LabRow::Option(option) => option.about(),
                LabRow::Column(place) => self.data.table().map(|table| table.about_column(place)).unwrap_or_default(),
                LabRow::Weight => Knob::about(WEIGHT),
                LabRow::Knob(knob) => knob.about(self.design()),
            },
            pane: self.panes.pane,
            panes: self.panes(),
            shows_columns: self.shows_columns(),
            content: self.content(),
            status: self.status(),
            playback: &self.playback,
            warning: run.and_then(|run| Some(run.diagnoses.iter().find(|check| check.is_found)?.headline())),
            test: run.filter(|run| run.view.size(Part::Test) > 0).map(|run| run.view.test),
            can_undo: self.edits.can_undo(),
            can_stop: self.training.slow().is_some() || self.is_sweeping,
            hides_the_run: self.training.hides_the_run(),
            can_save_model: !self.folder.is_hosted(),
        }
    }

    fn knob_row(&self, row: LabRow) -> Option<KnobRow> {
        let row = match row {
            LabRow::Option(option) => {
                let (view, design) = self.run.as_ref().map(|run| (&run.view, &run.design))?;
                let (stop, count) = (self.panes.stop(option, view), self.panes.count(option, view));
                let value = self.panes.caption(option, view, design);
                KnobRow { label: option.label(), value, turns_down: stop > 0, turns_up: stop + 1 < count }
            }
            LabRow::Column(_) => return None,
            LabRow::Weight => {
                let weight = self.weight().unwrap_or_default();
                KnobRow {
                    value: fixed(weight, 2),
                    ..KnobRow::new(&Knob::usual(WEIGHT)?, &json!(weight), &json!(weight))
                }
            }
            LabRow::Knob(knob) => {
                let (design, value) = (self.design(), knob.value(self.design()));
                KnobRow {
                    value: knob.caption(design, &value),
                    ..KnobRow::new(&knob.definition(design)?, &value, &value)
                }
            }
        };
        Some(KnobRow { label: printable(&row.label).into_owned(), value: printable(&row.value).into_owned(), ..row })
    }

    fn content(&self) -> PaneContent<'_> {
        match (&self.training, self.training.slow()) {
            _ if self.panes.pane == Pane::Data => self.data_content(),
            (_, Some(live)) => PaneContent::Unfinished(Box::new(live_curve(&live.losses))),
            (TrainingState::Stopped, _) => {
                PaneContent::Unfinished(Box::new(paragraphs(t!("lab-stopped"), [t!("lab-stopped-how")])))
            }
            (TrainingState::Failed(problem), _) => PaneContent::Failed(problem),
            _ => PaneContent::Charts(&self.drawn),
        }
    }

    fn data_content(&self) -> PaneContent<'_> {
        let failure = if let TrainingState::Failed(problem) = &self.training { Some(problem) } else { None };
        match &self.data.overview {
            Some(Ok(DataOverview::Table(table))) => PaneContent::Table(table, failure),
            Some(Ok(DataOverview::Pictures(drawn))) => failure.map_or(PaneContent::Charts(drawn), PaneContent::Failed),
            Some(Err(problem)) => PaneContent::Failed(problem),
            None => {
                let name = printable(self.design().own_name().unwrap_or_default());
                PaneContent::Unfinished(Box::new(paragraphs(t!("lab-reading-files", name = name), [])))
            }
        }
    }

    fn status(&self) -> StatusLine {
        let progress = |label, done, total| StatusLine::Progress { label, done, total };
        if let Some(live) = self.training.slow() {
            let seconds = live.elapsed.as_secs();
            let Some(now) = live.latest() else { return progress(t!("lab-preparing", seconds = seconds), 0, 1) };
            let label = t!("lab-training", epoch = now.epoch, epochs = now.epochs, seconds = seconds);
            return progress(label, now.epoch, now.epochs);
        }
        if let Some((done, total)) = self.sweep.as_ref().filter(|_| self.is_sweeping).map(|sweep| sweep.progress()) {
            return progress(t!("lab-sweeping", done = done, total = total), done, total);
        }
        let (kept, last) = match self.view() {
            _ if self.training.hides_the_run() => return StatusLine::Blank,
            Some(view) => (view.run.best_epoch, view.run.epochs_run),
            None => return StatusLine::Waiting,
        };
        let caption = match self.drawn.epoch {
            Some(epoch) => t!("playback-epoch", epoch = epoch, last = last),
            None if kept < last => t!("lab-kept", epoch = kept, last = last),
            None => t!("playback-finished", last = last),
        };
        StatusLine::Playback { caption, scores: self.drawn.scores.clone() }
    }
}

impl LabPage<'_> {
    pub fn current_row(&self) -> Option<&KnobRow> {
        self.groups.iter().flat_map(|group| &group.rows).find(|(row, _)| *row == self.current).map(|(_, row)| row)
    }

    /// How many rows at the top belong to the pane.
    pub fn pane_rows(&self) -> usize {
        self.groups.iter().flat_map(|group| &group.rows).take_while(|(row, _)| row.knob().is_none()).count()
    }
}
