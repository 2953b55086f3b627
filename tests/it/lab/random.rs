//! Thousands of random keys and resizes neither crash the lab nor hang it.

use std::time::Duration;

use neurona::ui::tui::screens::LabScreen;

use super::{context, experiment, lab_in};
use crate::support::Home;

const MOVES: &str = "Up Down Down Down Down PageDown PageUp Home End v Left Right Left Right Left Right Enter Enter Esc Tab Tab BackTab";
const OTHERS: &str =
    "1 2 3 4 5 6 7 8 9 0 Space [ ] { } < > r n d u U p P b w W c t s S e o z g m ? L - + , ñ Backspace F1";
const STARTS: [&str; 4] = [
    "{data: {samples: 50}, model: {hidden: [3]}, train: {epochs: 20}}",
    "{data: {kind: xor}, model: {kind: neuron}}",
    "{data: {kind: iris, positive: setosa}, model: {kind: perceptron}, train: {epochs: 5}}",
    "{data: {kind: digits}, model: {hidden: [4]}, train: {epochs: 2}}",
];
const STEPS: usize = 1000;

#[test]
fn random_keys_and_resizes() {
    for (seed, start) in (0..).zip(STARTS) {
        let (home, mut random) = (Home::new(), fastrand::Rng::with_seed(seed));
        // Hosted, so that typed names stay in the temporary home and typed sizes meet the cap on work.
        let mut hosted = context(&home.path());
        hosted.hosted = true;
        let mut lab = lab_in(hosted, LabScreen::new(experiment(start)).alone_in(home.folder()));
        for _ in 0..STEPS {
            let keys: Vec<_> = if random.bool() { MOVES } else { OTHERS }.split(' ').collect();
            match random.u8(..40) {
                0 => lab.resize(random.u16(..200), random.u16(..60)).press("Down").resize(80, 24),
                1 => lab.resize(random.u16(60..200), random.u16(18..60)),
                2 => lab.tick(Duration::from_millis(random.u64(..3000))),
                _ => lab.press(keys[random.usize(..keys.len())]),
            };
            assert!(!lab.has_quit());
        }
        let text = lab.resize(80, 24).press("Esc Esc Esc").text();
        assert!(text.contains("Lab") && text.contains('›'), "{text}");
    }
}
