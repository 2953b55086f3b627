//! A lesson's keys, for the footer and the help: those that matter now come first.

use super::LessonScreen;
use crate::t;
use crate::ui::tui::{Context, Hint};

impl LessonScreen {
    pub(super) fn hints(&self, context: &Context) -> Vec<Hint> {
        let (visit, mut hints) = (&self.visit, Vec::new());
        let is_last = context.course.lesson(&self.id).is_ok_and(|lesson| self.index + 1 >= lesson.steps.len());
        let knobs = visit.panel.keys(if self.is_live() { visit.dials.len() } else { 0 });
        let reset = Hint::new("r", t!("lesson-reset")).explained(t!("lesson-reset-explained"));
        let zoom = visit.charts.keys();
        if self.has_pad() {
            hints.extend(visit.pad.keys());
        }
        if visit.charts.is_zoomed() {
            hints.extend(zoom.clone());
        } else if !visit.panel.focused {
            hints.extend(visit.answering.iter().flat_map(|answering| answering.keys()));
        }
        match (visit.panel.focused || visit.pad.is_held(), self.is_review, is_last) {
            (true, ..) => {}
            (_, true, _) => hints.push(Hint::new("Esc", t!("key-back"))),
            (_, _, true) => hints.push(Hint::new("→", t!("lesson-finish"))),
            _ => hints.push(Hint::new("←→", t!("lesson-step")).explained(t!("lesson-step-explained"))),
        }
        hints.extend(knobs);
        hints.push(
            if visit.dials.are_turned() || visit.answering.as_ref().is_some_and(|answering| answering.skipped) {
                reset
            } else {
                reset.help_only()
            },
        );
        if let Some(playback) = visit.playback.as_ref().filter(|_| self.is_live()) {
            let by_row = playback.stops_at_last;
            hints.extend(playback.keys(if by_row { t!("playback-unit-row") } else { t!("playback-unit-epoch") }));
        }
        hints.extend(visit.scroll.overflows().then(|| Hint::new("PgUp PgDn", t!("lesson-scroll"))));
        hints.extend(zoom.into_iter().filter(|_| !visit.charts.is_zoomed()));
        if self.offers_several_runs() {
            let names = self.runs().into_iter().zip(1..=9).map(|((name, _), digit)| format!("{digit} {name}"));
            let explanation = t!("lesson-lab-several", runs = names.collect::<Vec<_>>().join(", "));
            hints.push(Hint::new("1-9", t!("key-lab")).explained(explanation).help_only());
        }
        hints.extend((!self.runs().is_empty()).then(|| Hint::new("x", t!("key-lab")).explained(t!("lesson-lab"))));
        hints.extend([Hint::new("m", t!("key-map")), Hint::new("g", t!("key-glossary"))]);
        if visit.scene.as_ref().is_some_and(|scene| scene.tested_run().is_some()) {
            hints.push(Hint::new("t", t!("seal-key")).help_only());
        }
        hints.push(Hint::new("/", t!("key-search-explained")).help_only());
        hints
    }
}
