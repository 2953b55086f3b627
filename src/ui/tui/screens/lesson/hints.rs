//! A lesson's keys, for the footer and the help: those that matter now come first.

use super::LessonScreen;
use crate::t;
use crate::ui::tui::KeyHint;

impl LessonScreen {
    pub(super) fn hints(&self) -> Vec<KeyHint> {
        let (widgets, state, mut hints) = (&self.widgets, &self.flow.state, Vec::new());
        let is_last = self.flow.is_at_last_step();
        let knobs = widgets.panel.keys(if state.is_live() { state.knobs.len() } else { 0 });
        let reset = KeyHint::new("r", t!("lesson-reset")).explained(t!("lesson-reset-explained"));
        let zoom = widgets.charts.keys();
        if self.has_pad() {
            hints.extend(widgets.pad.keys(&state.drawing));
        }
        if widgets.charts.is_zoomed() {
            hints.extend(zoom.clone());
        } else if !widgets.panel.focused {
            hints.extend(state.question.iter().filter(|_| !state.is_settled()).flat_map(|question| question.keys()));
        }
        match (widgets.panel.focused || widgets.pad.is_held(), self.flow.is_retry, is_last) {
            (true, ..) => {}
            (_, true, _) => hints.push(KeyHint::new("Esc", t!("key-back"))),
            (_, _, true) => hints.push(KeyHint::new("→", t!("lesson-finish"))),
            _ => hints.push(KeyHint::new("←→", t!("lesson-step")).explained(t!("lesson-step-explained"))),
        }
        if self.flow.practice().is_some() {
            let practise = KeyHint::new("p", t!("practice-key")).explained(t!("practice-lesson-explained"));
            hints.push(if is_last { practise } else { practise.help_only() });
        }
        hints.extend(knobs);
        hints.push(if state.knobs.are_turned() || state.question.as_ref().is_some_and(|question| question.skipped) {
            reset
        } else {
            reset.help_only()
        });
        if let Some(playback) = state.playback.as_ref().filter(|_| state.is_live()) {
            let by_row = playback.stops_at_last;
            hints.extend(playback.keys(if by_row { t!("playback-unit-row") } else { t!("playback-unit-epoch") }));
        }
        hints.extend(widgets.scroll.overflows().then(|| KeyHint::new("PgUp PgDn", t!("lesson-scroll"))));
        hints.extend(zoom.into_iter().filter(|_| !widgets.charts.is_zoomed()));
        if self.offers_several_runs() {
            let names = state.runs().into_iter().zip(1..=9).map(|((name, _), digit)| format!("{digit} {name}"));
            let explanation = t!("lesson-lab-several", runs = names.collect::<Vec<_>>().join(", "));
            hints.push(KeyHint::new("1-9", t!("key-lab")).explained(explanation).help_only());
        }
        hints.extend((!state.runs().is_empty()).then(|| KeyHint::new("x", t!("key-lab")).explained(t!("lesson-lab"))));
        hints.extend([KeyHint::new("m", t!("key-map")), KeyHint::new("g", t!("key-glossary"))]);
        if state.tested_run().is_some() {
            hints.push(KeyHint::new("t", t!("seal-key")).help_only());
        }
        hints.push(KeyHint::new("/", t!("key-search-explained")).help_only());
        hints
    }
}
