//! The pages as an author meets them, by the keys of `exercise.yaml`: for preview and lint.

use ratatui::{buffer::Buffer, layout::Size};

use super::{ExerciseScreen, State};
use crate::Result;
use crate::course::exercise::{Exercise, Form, Stage};
use crate::study::exercise::{ExerciseFlow, ExercisePage};
use crate::teach::author::CutOff;
use crate::ui::tui::{self, Context};

impl ExerciseScreen {
    /// Opens on the page that shows a key, such as `results.loss.ask`, or as near as the student's steps allow.
    pub fn at(exercise: &Exercise, key: &str) -> Self {
        let mut screen = Self::new(exercise);
        let key = if key.starts_with("method") { "experiments" } else { key };
        let shows = |own: &String| format!("{key}.").starts_with(&format!("{own}."));
        let keyed = screen.pages.iter().enumerate().filter_map(|(position, page)| Some((position, page_key(page)?)));
        let closest = keyed.filter(|(_, own)| shows(own)).max_by_key(|(_, own)| own.len());
        // What the open test shows is beside the question that follows it.
        let past_opening = |position| position + usize::from(*screen.pages.at(position) == ExercisePage::OpenTest);
        screen.first = Some(closest.map_or(0, |(position, _)| past_opening(position)));
        screen
    }
}

/// The pages that do not show whole in a window, by their keys. The context's store must hold finished work.
pub fn exercise_cut_off(exercise: &Exercise, context: &Context, window: Size) -> Result<Vec<(String, CutOff)>> {
    let mut screen = ExerciseScreen::new(exercise);
    let (mut desk, preview, outputs) = screen.link.read_now(context)?;
    // With no commitment on record, the hypothesis shows its forms.
    desk.work.journal = Default::default();
    screen.shown.givens = ExerciseFlow::draw(&exercise.show, &exercise.scope(desk.standing.variant));
    screen.shown.preview = preview;
    screen.shown.outputs = Some(Ok(outputs));
    screen.answers = desk.work.answers.of(Stage::Experiments);
    screen.state = State::Ready(Box::new(desk));

    let (area, mut cut) = (tui::body(window), Vec::new());
    for position in 0..=screen.pages.last() {
        screen.position = position;
        screen.form.editing = true;
        screen.refill();
        // The verdict's page repeats the hypothesis below its form, where scrolling is expected.
        let is_verdict = screen.question().is_some_and(|(_, question)| question.form() == Form::Verdict);
        let cut_off = screen.draw_all(area, &mut Buffer::empty(area), context);
        let key = page_key(screen.page()).filter(|_| cut_off != CutOff::default() && !is_verdict);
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
