//! The student's actions on the experiment and its run.

use serde_json::{Value, json};

use super::Lab;
use super::column::SettingRow;
use crate::course::{Knob, Turn};
use crate::experiment::{Part, RunView};
use crate::study::lab::{self, LabExperiment, LabKnob, Pane, PaneOption, Pinned, Sweep};
use crate::ui::tui::Context;
use crate::ui::tui::screens::parts::seal;
use crate::{Result, problem, t};

/// A notice lists at most this many settings.
const MOST_TOLD: usize = 3;

impl Lab {
    /// Takes up a design and trains it, or says why there is none.
    pub(super) fn change(&mut self, design: Result<LabExperiment>, context: &mut Context) {
        match design.map(|design| self.bench.change(design)) {
            Ok(true) => self.train(context),
            Ok(false) => {}
            Err(problem) => context.report(problem),
        }
    }

    pub(super) fn turn(&mut self, row: SettingRow, turn: Turn, context: &mut Context) {
        match (row, self.moment(context)) {
            (SettingRow::Dial(dial), _) => {
                let turned = dial.turned(&self.bench.design, &self.bench.opened, turn);
                turned.into_iter().for_each(|design| self.change(design, context));
            }
            (SettingRow::Lens(lens), Some(moment)) => {
                let stop = self.outlook.stop(lens, &moment);
                self.outlook.set(lens, if turn == Turn::Up { stop + 1 } else { stop.saturating_sub(1) });
                self.refresh(context);
            }
            (SettingRow::Weight, _) => {
                let now = self.weight(context).map(Value::from);
                let next = now.and_then(|now| Knob::usual("lab.weight")?.turned(&now, &now, turn)?.as_f64());
                next.into_iter().for_each(|weight| self.set_weight(weight, context));
            }
            (SettingRow::Lens(_), None) => {}
        }
    }

    /// The playback goes to the start, where the weight has the value that was set.
    pub(super) fn set_weight(&mut self, weight: f64, context: &mut Context) {
        let Some((editable, moment)) = self.sheet.drawn.editable.as_ref().zip(self.moment(context)) else { return };
        let design = editable.set(&self.bench.design, self.outlook.connection(&moment), weight);
        if let Some(epoch) = editable.carried_epoch(&self.bench.design).filter(|_| design.is_ok()) {
            context.notice(t!("lab-weights-carried", epoch = epoch));
        }
        self.change(design, context);
        self.rewind(context);
    }

    pub(super) fn rewind(&mut self, context: &mut Context) {
        self.playback.seek(0);
        if !self.training.is_running() {
            self.refresh(context);
        }
    }

    /// Rows that are not generated can only be dealt out anew.
    pub(super) fn draw_new_data(&mut self, context: &mut Context) {
        let design = &self.bench.design;
        let seeds = ["data.seed", "split.seed"].map(LabKnob::Setting);
        let Some(seed) = seeds.into_iter().find(|seed| seed.applies(design)) else {
            return context.notice(t!("lab-no-new-data"));
        };
        if !design.experiment.data.kind.is_generated() {
            context.notice(t!("lab-split-anew"));
        }
        self.change(seed.set(design, json!(seed.seed_after(design, 1))), context);
    }

    pub(super) fn undo(&mut self, context: &mut Context) {
        let before = self.bench.design.clone();
        if !self.bench.undo() {
            return context.notice(t!("lab-nothing-to-undo"));
        }
        context.notice(t!("lab-undone", changes = self.changes_since(&before)));
        self.train(context);
    }

    pub(super) fn redo(&mut self, context: &mut Context) {
        let before = self.bench.design.clone();
        if !self.bench.redo() {
            return context.notice(t!("lab-nothing-to-redo"));
        }
        context.notice(t!("lab-redone", changes = self.changes_since(&before)));
        self.train(context);
    }

    fn changes_since(&self, before: &LabExperiment) -> String {
        let changes = lab::changes(before, &self.bench.design);
        let told = changes.iter().take(MOST_TOLD).map(|[label, from, to]| format!("{label} {from} → {to}"));
        told.chain((changes.len() > MOST_TOLD).then(|| "…".to_owned())).collect::<Vec<_>>().join("; ")
    }

    /// The run that the knobs describe or, failing that, a word on why there is none.
    fn finished(&self, context: &mut Context) -> Option<RunView> {
        let moment = self.current(context);
        if moment.is_none() {
            context.notice(t!("lab-no-run-yet"));
        }
        moment
    }

    /// Pins the run in hand, or lets it go if it is pinned already.
    pub(super) fn pin(&mut self, context: &mut Context) {
        let Some(moment) = self.finished(context) else { return };
        if self.pinned.take().is_some_and(|pinned| pinned.design.experiment == moment.run.experiment) {
            context.notice(t!("lab-unpinned"));
            return self.refresh(context);
        }
        self.pinned = Some(Pinned { design: self.bench.design.clone(), moment });
        self.open_pane(Pane::Compare, context);
    }

    pub(super) fn return_to_pinned(&mut self, context: &mut Context) {
        let design = self.pinned.as_ref().map(|pinned| pinned.design.clone());
        self.change(design.ok_or_else(|| problem!("lab-nothing-pinned")), context);
    }

    pub(super) fn sweep(&mut self, dial: Option<LabKnob>, context: &mut Context) {
        if self.finished(context).is_none() {
            return;
        }
        match dial.ok_or_else(|| problem!("lab-cannot-sweep")).and_then(|dial| Sweep::of(&self.bench.design, dial)) {
            Ok(sweep) => {
                self.start_sweep(sweep, context);
                self.open_pane(Pane::Sweep, context);
            }
            Err(problem) => context.report(problem),
        }
    }

    pub(super) fn open_test(&mut self, confirms: bool, context: &mut Context) {
        let Some(moment) = self.finished(context) else { return };
        self.is_about_to_open_test = seal::look(&moment.run, confirms, context);
        if self.is_about_to_open_test {
            return;
        }
        match self.moment(context).filter(|opened| opened.shows(Part::Test)) {
            Some(opened) => {
                self.outlook.set(PaneOption::Part, opened.parts().len() - 1);
                self.playback.seek(usize::MAX);
                self.open_pane(Pane::Scores, context);
            }
            None => context.notice(t!("lab-no-test")),
        }
    }
}
