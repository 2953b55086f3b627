//! Where a step's knobs stand.

use indexmap::IndexMap;
use serde_json::Value;

use super::Setup;
use crate::base::files;
use crate::course::{Goal, Knob, Lesson, Turn, same_value};
use crate::experiment::DataFolder;
use crate::{Problem, Result, problem};

/// Every step starts with its knobs where the lesson put them, so its claims hold on arrival.
#[derive(Debug, Clone, Default)]
pub struct StepKnobs {
    pub step: usize,
    fixed: IndexMap<String, Value>,
    positions: Vec<KnobPosition>,
}

#[derive(Debug, Clone)]
struct KnobPosition {
    knob: Knob,
    start: Value,
    now: Value,
}

/// A knob as a page lists it.
#[derive(Debug, Clone, Default, PartialEq)]
pub struct KnobRow {
    pub label: String,
    pub value: String,
    pub turns_down: bool,
    pub turns_up: bool,
}

impl KnobRow {
    /// `start` is a stop too, as in [`Knob::turned`].
    pub fn new(knob: &Knob, value: &Value, start: &Value) -> Self {
        let [turns_down, turns_up] = [Turn::Down, Turn::Up].map(|turn| knob.turned(value, start, turn).is_some());
        Self { label: knob.label.get().to_owned(), value: knob.caption(value), turns_down, turns_up }
    }
}

impl StepKnobs {
    pub fn new(lesson: &Lesson, index: usize, folder: &DataFolder) -> Result<Self> {
        let step = lesson.steps.get(index).ok_or_else(|| problem!("course-no-steps"))?;
        let setup = Setup::new(lesson, &changes(&step.set).collect::<Vec<_>>(), folder);
        let located = |key: String| move |problem: Problem| lesson.locate(index, problem.at_key(key));
        for key in step.set.keys() {
            setup.get(key).map_err(located(format!("set.{key}")))?;
        }
        let position = |(place, knob): (usize, &Knob)| {
            let starts: Result<Vec<_>> = knob.targets().map(|key| setup.get(key)).collect();
            let start = starts.map_err(located(format!("knobs.{place}")))?.into_iter().next().unwrap_or_default();
            Ok(KnobPosition { knob: knob.clone(), now: start.clone(), start })
        };
        Ok(Self {
            step: index,
            fixed: step.set.clone(),
            positions: step.knobs.iter().enumerate().map(position).collect::<Result<_>>()?,
        })
    }

    pub fn len(&self) -> usize {
        self.positions.len()
    }

    pub fn is_empty(&self) -> bool {
        self.positions.is_empty()
    }

    /// Each knob with its value.
    pub fn knobs(&self) -> impl Iterator<Item = (&Knob, &Value)> {
        self.positions.iter().map(|position| (&position.knob, &position.now))
    }

    pub fn rows(&self) -> Vec<KnobRow> {
        self.positions.iter().map(|position| KnobRow::new(&position.knob, &position.now, &position.start)).collect()
    }

    /// The value that a turn would give, unless the knob is at its end.
    pub fn next(&self, knob: usize, turn: Turn) -> Option<Value> {
        self.positions.get(knob).and_then(|position| position.knob.turned(&position.now, &position.start, turn))
    }

    /// Says whether the knob moved.
    pub fn turn(&mut self, knob: usize, turn: Turn) -> bool {
        self.next(knob, turn).is_some_and(|value| self.set(knob, value))
    }

    /// Says whether the knob has that value among its stops.
    pub fn set(&mut self, knob: usize, value: Value) -> bool {
        let position = self
            .positions
            .get_mut(knob)
            .filter(|position| position.knob.offers(&value) || same_value(&position.start, &value));
        position.map(|position| position.now = value).is_some()
    }

    /// The knobs where a goal's solution puts them, or else each of its settings that no knob can reach.
    pub fn solved(&self, goal: &Goal) -> Result<Self, Vec<Problem>> {
        let mut solved = self.clone();
        let faults = goal.solution.iter().filter_map(|(key, value)| Some(solved.reach(key, value).err()?.at_key(key)));
        let faults: Vec<_> = faults.collect();
        if faults.is_empty() { Ok(solved) } else { Err(faults) }
    }

    fn reach(&mut self, key: &str, value: &Value) -> Result<()> {
        let Some(place) = self.knobs().position(|(knob, _)| knob.targets().any(|target| target == key)) else {
            let known = self.knobs().flat_map(|(knob, _)| knob.targets());
            return Err(problem!("lint-goal-no-knob", name = key).with_remedy(files::suggestion(key, known)));
        };
        // The student gets the knob's own stop, which may be `1` where the solution says `1.0`.
        let stop =
            self.positions[place].knob.values.iter().find(|stop| same_value(stop, value)).unwrap_or(value).clone();
        if self.set(place, stop) {
            Ok(())
        } else {
            Err(problem!("lint-goal-no-stop", name = key, value = value.to_string()))
        }
    }

    pub fn are_turned(&self) -> bool {
        self.turned().next().is_some()
    }

    pub fn reset(&mut self) {
        self.positions.iter_mut().for_each(|position| position.now = position.start.clone());
    }

    pub fn setup(&self, lesson: &Lesson, folder: &DataFolder) -> Setup {
        let turned = self.turned().flat_map(|position| position.knob.targets().map(|key| (key, &position.now)));
        Setup::new(lesson, &changes(&self.fixed).chain(turned).collect::<Vec<_>>(), folder)
    }

    fn turned(&self) -> impl Iterator<Item = &KnobPosition> {
        self.positions.iter().filter(|position| !same_value(&position.now, &position.start))
    }
}

fn changes(set: &IndexMap<String, Value>) -> impl Iterator<Item = (&str, &Value)> {
    set.iter().map(|(key, value)| (key.as_str(), value))
}
