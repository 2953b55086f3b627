//! What the screens cut off in a small window, for lint.

use std::sync::Arc;

use ratatui::layout::Size;

use crate::Result;
use crate::chart::Theme;
use crate::course::{Course, exercise::Exercise};
use crate::study::lesson::{RunSource, Scene, StepKnobs};
use crate::study::store::Store;
use crate::teach::author::{CutOff, WindowFit};
use crate::ui::tui::Context;

pub struct ScreenFit;

impl WindowFit for ScreenFit {
    fn step(&self, scene: &Scene, step_knobs: &StepKnobs, window: Size) -> Result<CutOff> {
        super::lesson::cut_off(scene, step_knobs, window)
    }

    fn exercise(
        &self,
        course: &Arc<Course>,
        exercise: &Exercise,
        student: &str,
        store: &Store,
        runs: &RunSource,
        window: Size,
    ) -> Result<Vec<(String, CutOff)>> {
        let mut context = Context::new(course.clone(), store.clone(), Theme::plain());
        (context.student, context.cache) = (Some(student.to_owned()), runs.cache.clone());
        super::exercise_cut_off(exercise, &context, window)
    }
}
