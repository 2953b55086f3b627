//! The lab's current experiment, with undo and redo.

use super::LabExperiment;

/// The oldest changes are forgotten past this many.
const MOST_UNDONE: usize = 200;

#[derive(Clone, Debug)]
pub struct UndoStack {
    pub design: LabExperiment,
    /// What the lab was opened with. Its values stay among the knobs' stops.
    pub opened: LabExperiment,
    past: Vec<LabExperiment>,
    undone: Vec<LabExperiment>,
}

impl UndoStack {
    pub fn new(design: LabExperiment) -> Self {
        Self { opened: design.clone(), design, past: Vec::new(), undone: Vec::new() }
    }

    /// Says whether the experiment changed.
    pub fn change(&mut self, design: LabExperiment) -> bool {
        if design.experiment == self.design.experiment {
            return false;
        }
        self.past.push(std::mem::replace(&mut self.design, design));
        self.past.drain(..self.past.len().saturating_sub(MOST_UNDONE));
        self.undone.clear();
        true
    }

    pub fn can_undo(&self) -> bool {
        !self.past.is_empty()
    }

    /// Says whether there was a change to undo.
    pub fn undo(&mut self) -> bool {
        step(&mut self.design, &mut self.past, &mut self.undone)
    }

    /// Says whether there was a change to make again.
    pub fn redo(&mut self) -> bool {
        step(&mut self.design, &mut self.undone, &mut self.past)
    }
}

fn step(design: &mut LabExperiment, from: &mut Vec<LabExperiment>, to: &mut Vec<LabExperiment>) -> bool {
    from.pop().map(|next| to.push(std::mem::replace(design, next))).is_some()
}
