//! Whether a step shows whole in a window, for lint.

use ratatui::layout::Size;

use super::answer::Answering;
use super::layout::Arrangement;
use super::page::Page;
use crate::Result;
use crate::chart::Theme;
use crate::study::lesson::{Scene, StepKnobs};
use crate::teach::author::CutOff;
use crate::ui::tui::{self, screens::parts::KnobPanel};

/// What the lesson screen could not show of a scene, in this thread's language.
pub fn cut_off(scene: &Scene, dials: &StepKnobs, window: Size) -> Result<CutOff> {
    let mut states = vec![scene.question()?.map(Answering::new)];
    if let Some(asked) = scene.question()? {
        let replied = |reply| Answering::replied(asked.clone(), reply);
        states.extend(asked.likely_replies().into_iter().map(replied).filter(Answering::is_settled).map(Some));
    }
    let (mut worst, area, theme) = (CutOff::default(), tui::body(window), Theme::plain());
    for answering in &states {
        let settled = answering.as_ref().is_some_and(Answering::is_settled);
        let frame = scene.frame(&scene.at_rest(settled))?;
        let (step, answering, panel) = (scene.step(), answering.as_ref(), KnobPanel::default());
        let page = Page { step, frame: &frame, answering, dials, panel, is_training: false, notes: &[], theme: &theme };
        let panes = Arrangement::best(&page, area).panes(&page, area);
        if panes.hidden_lines() > worst.lines {
            (worst.lines, worst.when_settled) = (panes.hidden_lines(), settled);
        }
        worst.charts |= !panes.charts_fit(&page);
    }
    Ok(worst)
}
