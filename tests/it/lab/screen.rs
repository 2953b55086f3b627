//! The lab as a student sees it.

use std::time::Duration;

use crossterm::event::{Event, KeyModifiers, MouseButton, MouseEvent, MouseEventKind};
use insta::assert_snapshot;
use neurona::base::i18n::{Language, in_language};
use neurona::ui::tui::{Headless, screens::LabScreen};

use super::{SMALL, assert_shows, context, current_knob, experiment, lab_in, pick};
use crate::support::Home;

fn lab(home: &Home, text: &str) -> Headless {
    lab_in(context(&home.path()), LabScreen::new(experiment(text)))
}

#[test]
fn every_pane() {
    let home = Home::new();
    let mut lab = lab(&home, SMALL);
    for (key, name) in ["output", "network", "units", "curves", "scores", "diagnosis"].iter().enumerate() {
        assert_snapshot!(*name, lab.press(&(key + 1).to_string()).text());
    }
    assert_snapshot!("compare", pick(lab.press("p"), "activation").press("Left").text());
    assert_snapshot!("knob_sweep", lab.press("W").text());
    assert_snapshot!("seed_sweep", lab.press("w").text());
}

#[test]
fn other_sizes_and_spanish() {
    let home = Home::new();
    assert_snapshot!("large", lab(&home, SMALL).resize(140, 40).text());
    in_language(Language::Es, || assert_snapshot!("smallest_spanish", lab(&home, SMALL).resize(60, 18).text()));
    assert_snapshot!("help", lab(&home, SMALL).resize(80, 40).press("?").text());
}

#[test]
fn other_kinds_of_data() {
    let home = Home::new();
    assert_snapshot!("pictures", lab(&home, "{data: {kind: digits}, train: {epochs: 5}}").text());
    assert_snapshot!("regression", lab(&home, "{data: {kind: plane, samples: 100}}").text());
    let mut iris = lab(&home, "data: {kind: iris}");
    assert_shows(&mut iris, "petal length");
    assert_snapshot!("chosen_pair", iris.press("v Down Left Left").text());
}

#[test]
fn a_run_plays_pauses_steps_and_rewinds() {
    let home = Home::new();
    let mut lab = Headless::new(context(&home.path()), Box::new(LabScreen::new(experiment(SMALL))));
    assert_shows(lab.tick(Duration::from_secs(3)), "▶ epoch 50 of 200");
    assert_shows(lab.press("Space }"), "‖ epoch 51 of 200");
    assert!(!lab.is_animating());
    assert_shows(pick(&mut lab, "noise").press("Right"), "‖ epoch 51 of 200");
    assert_shows(lab.press("r"), "‖ epoch 0 of 200");
    assert_shows(lab.press("Space").tick(Duration::from_secs(7)), "■ ");
}

#[test]
fn an_epoch_that_was_not_kept_is_shown_exactly() {
    let home = Home::new();
    let mut lab = lab(&home, "{data: {samples: 50}, model: {hidden: [64, 64]}, train: {epochs: 400}}");
    assert_shows(lab.press("< } } }"), "‖ epoch 3 of 400");
}

#[test]
fn any_value_can_be_typed_and_a_bad_one_is_explained() {
    let home = Home::new();
    let mut lab = lab(&home, SMALL);
    assert_eq!(current_knob(pick(&mut lab, "learning rate").press("Enter 0,07 Enter")), "› learning rate ◂ 0.07 ▸");
    assert_shows(lab.press("Enter -1 Enter"), "must be from 0");
    assert_shows(lab.press("Esc u"), "Undone: learning rate 0.07 → 0.03");
    assert_eq!(current_knob(lab.press("Home").press("Down Enter Down Down Down Enter")), "› data set ◂ spiral ▸");
}

#[test]
fn a_run_that_cannot_be_made_says_why_and_can_be_undone() {
    let home = Home::new();
    let mut lab = lab(&home, SMALL);
    assert_shows(pick(&mut lab, "rows").press("Enter 3 Enter"), "This cannot be trained");
    assert_shows(lab.press("p"), "needs a finished run");
    assert_shows(lab.press("u"), "accuracy: train");
}

#[test]
fn the_test_opens_on_confirmation_is_spent_by_a_change_and_is_fresh_with_new_data() {
    let home = Home::new();
    let mut lab = lab(&home, SMALL);
    assert_shows(lab.press("t Down t Down"), "test: sealed");
    assert_shows(lab.press("t t"), "test: opened");
    assert_shows(&mut lab, "Test accuracy");
    assert_shows(&mut lab, "0.991]        0.996]      0.996]");
    assert_shows(pick(&mut lab, "activation").press("Left"), "test: spent");
    assert_shows(&mut lab, "┃ The model changed after this test was opened");
    assert_snapshot!("spent", lab.press("Down").text());
    assert_shows(lab.press("u"), "test: opened");
    assert_shows(lab.press("n"), "test: sealed");
}

#[test]
fn a_weight_is_turned_from_the_value_on_screen() {
    let home = Home::new();
    let mut lab = lab(&home, SMALL);
    assert_shows(pick(lab.press("2"), "weight").press("Enter 2 Enter"), "starts from the weights of epoch");
    assert_eq!(current_knob(lab.press("Right Right")), "› weight ◂ 2.20 ▸");
    assert_shows(&mut lab, "2.200");
    assert_shows(&mut lab, "‖ epoch 0 of 200");
}

#[test]
fn the_pinned_run_can_be_returned_to_and_let_go() {
    let home = Home::new();
    let mut lab = lab(&home, SMALL);
    assert_shows(lab.press("p n"), "scored on different rows");
    assert_shows(lab.press("P"), "This run is pinned");
    assert_shows(lab.press("p"), "Press p to pin");
}

#[test]
fn tab_reaches_every_page_of_every_pane() {
    let home = Home::new();
    let mut lab = lab(&home, "{data: {kind: digits}, train: {epochs: 5}}");
    let seen: String = (0..14).map(|_| lab.press("Tab").text()).collect();
    for title in ["Confusion", "precision", "Surest errors", "One run is one draw"] {
        assert!(seen.to_lowercase().contains(&title.to_lowercase()), "no {title} in\n{seen}");
    }
}

#[test]
fn a_click_picks_a_pane_or_a_knob() {
    let home = Home::new();
    let mut lab = lab(&home, SMALL);
    let kind = MouseEventKind::Down(MouseButton::Left);
    let click = |column, row| Event::Mouse(MouseEvent { kind, column, row, modifiers: KeyModifiers::NONE });
    assert_eq!(current_knob(lab.input(click(4, 7))), "› noise ◂ 0.2 ▸");
    assert_shows(lab.input(click(74, 1)), "One run is one draw");
}

#[test]
fn escape_leaves_a_lab_that_was_opened_from_elsewhere_but_never_ends_the_program() {
    let home = Home::new();
    assert!(lab(&home, SMALL).press("Esc").has_quit());
    assert!(!lab_in(context(&home.path()), LabScreen::default().alone_in(home.folder())).press("Esc").has_quit());
}
