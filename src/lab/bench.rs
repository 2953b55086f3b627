//! The design in hand, and the way back to earlier ones.

use super::Design;

/// The oldest changes are forgotten past this many.
const MOST_UNDONE: usize = 200;

#[derive(Clone, Debug)]
pub struct Bench {
    pub design: Design,
    /// What the lab was opened with. Its values stay among the knobs' stops.
    pub opened: Design,
    past: Vec<Design>,
    undone: Vec<Design>,
}

impl Bench {
    pub fn new(design: Design) -> Self {
        Self { opened: design.clone(), design, past: Vec::new(), undone: Vec::new() }
    }

    /// Says whether the experiment is another one.
    pub fn change(&mut self, design: Design) -> bool {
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

fn step(design: &mut Design, from: &mut Vec<Design>, to: &mut Vec<Design>) -> bool {
    from.pop().map(|next| to.push(std::mem::replace(design, next))).is_some()
}
