//! The data pane: what the student's own table or pictures hold, and which columns the model is fed.

mod column;
mod groups;
mod pictures;
mod table;

pub use column::ColumnSummary;
pub use table::TableOverview;

use super::job::SURVEYING;
use super::{DrawnPane, LabEffect, LabExperiment, LabFlow, LabJob, Pane};
use crate::data::DataKind;
use crate::experiment::Data;
use crate::{Result, t};

pub enum DataOverview {
    Table(Box<TableOverview>),
    Pictures(Box<DrawnPane>),
}

#[derive(Default)]
pub(super) struct DataState {
    /// What the last job was asked to read.
    source: Option<LabExperiment>,
    /// While a job reads the same files again, the last one's stays.
    pub overview: Option<Result<DataOverview>>,
}

impl DataOverview {
    /// Reads the files, which may take seconds.
    pub(super) fn read(design: &LabExperiment) -> Result<Self> {
        let data = Data::of(&design.experiment);
        match design.experiment.data.kind {
            DataKind::Csv => TableOverview::read(design, data.ok().as_ref()).map(Box::new).map(Self::Table),
            _ => Ok(Self::Pictures(Box::new(DrawnPane::of_data(pictures::charts(design, &data?))))),
        }
    }
}

impl DataState {
    pub fn table(&self) -> Option<&TableOverview> {
        match &self.overview {
            Some(Ok(DataOverview::Table(table))) => Some(table),
            _ => None,
        }
    }

    /// The next [`LabFlow::survey`] reads the files even if nothing has changed.
    pub fn forget(&mut self) {
        *self = Self::default();
    }
}

impl LabFlow {
    /// The panes that the experiment has a use for.
    pub fn panes(&self) -> &'static [Pane] {
        &Pane::ALL[usize::from(!self.design().experiment.data.kind.reads_files())..]
    }

    /// Whether the pane in front lists a table's columns, in place of the usual knobs.
    pub(super) fn shows_columns(&self) -> bool {
        self.panes.pane == Pane::Data && self.design().experiment.data.kind == DataKind::Csv
    }

    /// Has the files read again if the rows or their split have changed.
    pub(super) fn survey(&mut self) {
        let (design, last) = (self.design().clone(), self.data.source.take());
        let (now, last) = (&design.experiment, last.as_ref().map(|last| &last.experiment));
        if last.is_none_or(|last| last.data_path() != now.data_path()) {
            self.data.overview = None;
        }
        if !self.panes().contains(&self.panes.pane) {
            self.open_pane(Pane::Output);
        }
        if !now.data.kind.reads_files() {
            self.effects.push(LabEffect::Cancel(SURVEYING));
        } else if last
            .is_none_or(|last| last.data_path() != now.data_path() || last.data != now.data || last.split != now.split)
        {
            self.start(LabJob::Survey(design.clone()));
        }
        self.data.source = Some(design);
        self.note_column_names();
    }

    pub(super) fn note_column_names(&mut self) {
        if let Some(table) = self.data.table() {
            self.edits.design.note_table(table.names.clone());
        }
    }

    /// Feeds a column to the model, or stops feeding it.
    pub(super) fn switch_column(&mut self, place: usize, is_on: bool) -> Result<()> {
        let Some(Ok(DataOverview::Table(table))) = &mut self.data.overview else { return Ok(()) };
        match table.switch(&self.edits.design, place, is_on)? {
            Some(design) => self.change(design),
            None if table.is_label(place) => self.notice(t!("lab-label-is-no-input")),
            None => {}
        }
        Ok(())
    }
}
