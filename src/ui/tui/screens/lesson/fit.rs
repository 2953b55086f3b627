//! Whether a step shows whole in a window, for lint.

use ratatui::layout::Size;

use super::answer::choice_list;
use super::layout::Arrangement;
use super::page::StepText;
use crate::Result;
use crate::chart::Theme;
use crate::study::lesson::{QuestionState, Scene, StepKnobs};
use crate::teach::author::CutOff;
use crate::ui::tui::{self, screens::parts::KnobPanel};

/// What the lesson screen could not show of a scene, in this thread's language.
pub fn cut_off(scene: &Scene, step_knobs: &StepKnobs, window: Size) -> Result<CutOff> {
    let mut states = vec![scene.question()?.map(|asked| QuestionState::new(asked, None))];
    if let Some(asked) = scene.question()? {
        let replied = |reply| QuestionState::new(asked.clone(), Some(reply));
        states.extend(asked.likely_replies().into_iter().map(replied).filter(QuestionState::is_settled).map(Some));
    }
    let (mut worst, area, theme) = (CutOff::default(), tui::body(window), Theme::plain());
    for state in &states {
        let (settled, choices) = (
            state.as_ref().is_some_and(QuestionState::is_settled),
            state.as_ref().map(|state| choice_list(&state.asked)),
        );
        let frame = scene.page(&scene.at_rest(settled))?;
        let (step, question, panel) = (scene.step(), state.as_ref().zip(choices.as_ref()), KnobPanel::default());
        let page = StepText {
            step,
            frame: &frame,
            question,
            step_knobs,
            panel,
            is_training: false,
            notes: &[],
            theme: &theme,
        };
        let panes = Arrangement::best(&page, area).panes(&page, area);
        if panes.hidden_lines() > worst.lines {
            (worst.lines, worst.when_settled) = (panes.hidden_lines(), settled);
        }
        worst.charts |= !panes.charts_fit(&page);
    }
    Ok(worst)
}
