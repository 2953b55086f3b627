//! The lab's keys, for the footer and the help: those that matter now come first.

use super::LabScreen;
use crate::study::lab::{LabPage, LabRow, Pane};
use crate::t;
use crate::ui::tui::KeyHint;

impl LabScreen {
    pub(super) fn hints(&self, page: &LabPage) -> Vec<KeyHint> {
        if let Some(prompt) = &self.prompt {
            return prompt.keys();
        }
        let (is_zoomed, is_busy) = (self.pages.zoom.is_zoomed(), page.can_stop);
        let mut hints = Vec::from_iter(is_busy.then(|| KeyHint::new("Esc", t!("lab-key-stop"))));
        hints.extend(self.pages.zoom.keys().into_iter().filter(|_| is_zoomed && !is_busy));
        let next_page = self
            .pages
            .has_next(page)
            .then(|| t!("lab-key-page", page = self.pages.current + 2, pages = self.pages.count));
        hints.extend(match page.current {
            LabRow::Column(_) => {
                vec![KeyHint::new("↑↓", t!("lab-key-column")), KeyHint::new("Space", t!("lab-key-switch"))]
            }
            _ if page.shows_columns => {
                vec![KeyHint::new("↑↓ ←→", t!("knobs-focus")), KeyHint::new("PgDn", t!("lab-key-columns"))]
            }
            _ => vec![KeyHint::new("↑↓ ←→", t!("knobs-focus")).explained(t!("lab-key-knobs-explained"))],
        });
        hints.extend([KeyHint::new("Tab", next_page.unwrap_or_else(|| t!("lab-key-pane")))
            .explained(t!("lab-key-pane-explained"))]);

        let options = KeyHint::new("v", t!("lab-key-options", pane = usize::from(page.pane == Pane::Network)));
        let options =
            Vec::from_iter((page.pane_rows() > 0).then(|| options.explained(t!("lab-key-options-explained"))));
        let (hides_the_run, is_on_a_column) = (page.hides_the_run, matches!(page.current, LabRow::Column(_)));
        let mut playback = match hides_the_run {
            true => Vec::from_iter((!is_busy).then(|| KeyHint::new("Space", t!("lab-key-train")))),
            false => page.playback.keys(t!("playback-unit-epoch")),
        };
        let moves = playback.split_off(playback.len().min(1));
        playback.retain(|_| !is_on_a_column);
        let undo = KeyHint::new("u", t!("lab-key-undo")).explained(t!("lab-key-undo-explained"));
        let undo = vec![if page.can_undo { undo } else { undo.help_only() }];
        let pin = vec![
            KeyHint::new("p", t!("lab-key-pin")).explained(t!("lab-key-pin-explained")),
            KeyHint::new("b", t!("lab-key-linear")).explained(t!("lab-key-linear-explained")),
            KeyHint::new("P", t!("lab-key-pinned")).help_only(),
        ];
        let sweep = vec![
            KeyHint::new("w", t!("lab-key-seeds")).explained(t!("lab-key-seeds-explained")),
            KeyHint::new("W", t!("lab-key-sweep")).explained(t!("lab-key-sweep-explained")),
            KeyHint::new("c", t!("lab-key-folds")).explained(t!("lab-key-folds-explained")),
        ];
        let test = vec![KeyHint::new("t", t!("lab-key-test")).explained(t!("seal-key"))];
        let zoom = if is_zoomed { Vec::new() } else { self.pages.zoom.keys() };
        let groups = match page.pane {
            _ if hides_the_run => vec![playback, undo],
            Pane::Data => vec![undo, zoom, pin, sweep, test, playback, moves],
            Pane::Network | Pane::Units => vec![options, playback, undo, zoom, moves, pin, sweep, test],
            Pane::Scores => vec![test, options, playback, undo, zoom, moves, pin, sweep],
            Pane::Compare => vec![pin, options, undo, playback, zoom, moves, sweep, test],
            Pane::Sweep => vec![sweep, options, undo, zoom, playback, moves, pin, test],
            Pane::Output | Pane::Curves | Pane::Diagnosis => {
                vec![playback, undo, zoom, moves, options, pin, sweep, test]
            }
        };
        hints.extend(groups.concat());
        hints.extend(self.fixed_hints(page));
        hints
    }

    fn fixed_hints(&self, page: &LabPage) -> Vec<KeyHint> {
        let mut hints = vec![
            KeyHint::new("n", t!("lab-key-new-data")).explained(t!("lab-key-new-data-explained")),
            KeyHint::new("s", t!("lab-key-save")).explained(t!("lab-key-save-explained")),
        ];
        hints.extend(page.can_save_model.then(|| KeyHint::new("S", t!("lab-key-save-model")).help_only()));
        let for_help = [
            ("o", t!("lab-key-open")),
            ("e", t!("lab-key-export")),
            ("Enter", t!("lab-key-enter")),
            ("PgUp PgDn", t!("lab-key-group")),
            ("r", t!("lab-key-rewind")),
            ("U", t!("lab-key-redo")),
            ("d", t!("lab-key-defaults")),
            ("g", t!("key-glossary")),
        ];
        hints.extend(for_help.map(|(keys, label)| KeyHint::new(keys, label).help_only()));
        if !self.is_alone {
            hints.extend([KeyHint::new("Esc", t!("key-back")), KeyHint::new("m", t!("key-map"))]);
        }
        hints
    }
}
