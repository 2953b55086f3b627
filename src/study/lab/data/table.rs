//! A table's columns, each with its summary and its switch.

use std::sync::Arc;

use serde_json::json;

use super::ColumnSummary;
use super::groups::TrainingLabels;
use crate::base::i18n::{format::thousands, printable};
use crate::chart::{Chart, Figure, Note};
use crate::data::table::{Role, Survey};
use crate::data::{DataNote, Reason};
use crate::experiment::{Data, Part};
use crate::study::lab::LabExperiment;
use crate::study::lab::experiment::ColumnNames;
use crate::{Result, problem, t};

pub struct TableOverview {
    /// In the file's order.
    pub columns: Vec<ColumnSummary>,
    pub(super) names: Arc<ColumnNames>,
    /// Without its values, which the summaries replace.
    survey: Survey,
    /// The file's size, and what its reader has to say.
    about: Chart,
}

impl TableOverview {
    /// Only training rows are summed up, so that no choice of columns leans on the test. A table that cannot be
    /// trained on has no `data`, and so no split to respect.
    pub(super) fn read(design: &LabExperiment, data: Option<&Data>) -> Result<Self> {
        let experiment = &design.experiment;
        let mut survey = Survey::read(&experiment.folder().resolve(&experiment.data.path)?, &experiment.data)?;
        let splitting = experiment.split.as_ref().and_then(|split| split.column());
        for column in survey.columns.iter_mut().filter(|column| Some(column.name.as_str()) == splitting) {
            column.unfit = Some(Reason::SplitsRows);
            if column.role == Role::Input && experiment.data.columns.is_none() {
                column.role = Role::LeftOut(Reason::SplitsRows);
            }
        }
        let (rows, labels) = match data {
            Some(data) => (data.surveyed_training_rows(), Some(TrainingLabels::of(data))),
            None => ((0..survey.rows).collect(), None),
        };
        let columns = survey.columns.iter_mut().map(|column| {
            let all = std::mem::take(&mut column.values);
            let values: Vec<_> =
                rows.iter().map(|&row| all.get(row).map_or(f64::NAN, |value| f64::from(*value))).collect();
            ColumnSummary::new(column, &values, labels.as_ref())
        });
        let columns = columns.collect();
        let names = ColumnNames {
            all: (0..survey.columns.len()).map(|place| survey.reference(place)).collect(),
            label: survey.columns.iter().position(|column| column.role == Role::Label),
        };
        Ok(Self { columns, names: Arc::new(names), about: about(design, &survey, data), survey })
    }

    pub fn role(&self, place: usize) -> Option<Role> {
        self.survey.columns.get(place).map(|column| column.role)
    }

    pub(super) fn is_label(&self, place: usize) -> bool {
        self.role(place) == Some(Role::Label)
    }

    /// How many columns the model is fed.
    pub fn inputs(&self) -> usize {
        self.survey.columns.iter().filter(|column| column.role == Role::Input).count()
    }

    /// Why a column is left out, unless that was the student's own choice.
    pub fn reason(&self, place: usize) -> Option<Reason> {
        match self.role(place)? {
            Role::LeftOut(Reason::Ignored | Reason::NotChosen) | Role::Input => self.survey.columns[place].unfit,
            Role::LeftOut(reason) => Some(reason),
            Role::Label => None,
        }
    }

    /// What a column does in the experiment, in a sentence.
    pub(in crate::study::lab) fn about_column(&self, place: usize) -> String {
        match (self.role(place), self.reason(place).map(Reason::phrase)) {
            (Some(Role::Label), _) => t!("lab-column-label"),
            (Some(Role::Input), None) => t!("lab-column-on"),
            (Some(Role::Input), Some(reason)) => t!("lab-column-forced", reason = reason),
            (_, None) => t!("lab-column-off"),
            (_, Some(reason)) => t!("lab-column-unfit", reason = reason),
        }
    }

    /// The charts of one column, or else of the label and the file. They take at most so many lines if they can.
    pub fn charts(&self, column: Option<usize>, lines: u16) -> Vec<Chart> {
        let place = column.or(self.names.label);
        let mut charts =
            place.and_then(|place| self.columns.get(place)).map(|shown| shown.charts(lines)).unwrap_or_default();
        charts.extend((place == self.names.label).then(|| self.about.clone()));
        charts
    }

    /// The design with a column switched, if that changes it. The switch shows at once, before the file is read again.
    pub(super) fn switch(
        &mut self,
        design: &LabExperiment,
        place: usize,
        is_on: bool,
    ) -> Result<Option<LabExperiment>> {
        if self.role(place).is_none_or(|role| role == Role::Label || (role == Role::Input) == is_on) {
            return Ok(None);
        }
        if !is_on && self.inputs() == 1 {
            return Err(problem!("lab-needs-a-feature"));
        }
        let (columns, ignore) = self.survey.switched(&design.experiment.data, place);
        let off = Role::LeftOut(if columns.is_some() { Reason::NotChosen } else { Reason::Ignored });
        let switched = design.with("data.ignore", json!(ignore))?.with("data.columns", json!(columns))?;
        self.survey.columns[place].role = if is_on { Role::Input } else { off };
        Ok(Some(switched))
    }
}

fn about(design: &LabExperiment, survey: &Survey, data: Option<&Data>) -> Chart {
    let size = t!("lab-table-size", rows = thousands(survey.rows as f64), columns = survey.columns.len());
    let training = data.map(|data| t!("lab-training-rows-only", rows = thousands(data.size(Part::Train) as f64)));
    // The list of columns says these already.
    let is_listed = |note: &&DataNote| matches!(note, DataNote::LeftOut { .. } | DataNote::Gaps { .. });
    let notes = data.into_iter().flat_map(Data::notes).filter(|note| !is_listed(note));
    let notes = notes.map(|note| Note::Warning(printable(&note.sentence()).into_owned()));
    let chart = Chart::new(printable(design.own_name().unwrap_or_default()), Figure::Absent);
    chart.with([Note::Reading(size)]).with(notes).with(training.map(Note::Aside))
}
