//! The pages as an author meets them, by the keys of `exercise.yaml`: for preview and lint.

use ratatui::{buffer::Buffer, layout::Size};

use super::ExerciseScreen;
use crate::Result;
use crate::course::{AnswerKind, exercise::Exercise, exercise::Stage};
use crate::study::exercise::{ExercisePage, FileStatus};
use crate::teach::author::CutOff;
use crate::ui::tui::{self, Context};

impl ExerciseScreen {
    /// Opens on the page that shows a key, such as `results.loss.ask`, or as near as the student's steps allow.
    pub fn at(exercise: &Exercise, key: &str) -> Self {
        let mut screen = Self::new(exercise);
        let key = if key.starts_with("method") { "experiments" } else { key };
        let shows = |own: &String| format!("{key}.").starts_with(&format!("{own}."));
        let keyed =
            screen.flow.pages.iter().enumerate().filter_map(|(position, page)| Some((position, page_key(page)?)));
        let closest = keyed.filter(|(_, own)| shows(own)).max_by_key(|(_, own)| own.len());
        // What the open test shows is beside the question that follows it.
        let past_opening = |position| position + usize::from(*screen.flow.pages.at(position) == ExercisePage::OpenTest);
        screen.flow.first = Some(closest.map_or(0, |(position, _)| past_opening(position)));
        screen
    }
}

/// The pages that do not show whole in a window, by their keys. The context's store must hold finished work.
pub fn exercise_cut_off(exercise: &Exercise, context: &Context, window: Size) -> Result<Vec<(String, CutOff)>> {
    let mut screen = ExerciseScreen::new(exercise);
    let session = context.session();
    let (files, mut state) = (session.files(exercise), session.files(exercise).read()?);
    // A fault is an error here, where a student would see a notice in the chart's place.
    files.outputs(&state).and_then(|_| files.preview(state.status.variant))?;
    screen.charts = files.charts(&state);
    // With no commitment on record, the hypothesis shows its forms.
    state.work.journal = Default::default();
    screen.flow.answers = state.work.answers.of(Stage::Experiments);
    screen.flow.status = FileStatus::Ready(Box::new(state));

    let (area, mut cut) = (tui::body(window), Vec::new());
    for position in 0..=screen.flow.pages.last() {
        screen.flow.position = position;
        screen.form.editing = true;
        screen.refill();
        // The verdict's page repeats the hypothesis below its form, where scrolling is expected.
        let is_verdict =
            screen.flow.open_question().is_some_and(|(_, question)| question.kind() == AnswerKind::Verdict);
        let cut_off = screen.draw_all(area, &mut Buffer::empty(area), context);
        let key = page_key(screen.flow.page()).filter(|_| cut_off != CutOff::default() && !is_verdict);
        cut.extend(key.map(|key| (key, cut_off)));
    }
    Ok(cut)
}

fn page_key(page: &ExercisePage) -> Option<String> {
    let key = match page {
        ExercisePage::Intro => "intro",
        ExercisePage::Question(_, path) => path,
        ExercisePage::Design => "experiments",
        ExercisePage::Outputs => "experiments.show",
        ExercisePage::OpenTest => "experiments.open_test",
        ExercisePage::Commit | ExercisePage::Marks => return None,
    };
    Some(key.to_owned())
}
