//! Drawn digits.

use neurona::chart::Chart;
use neurona::course::view::Drawing;
use ratatui::layout::{Position, Rect};

use super::{SCOPE, chart_in};

type Strokes = &'static [&'static [(u8, u8)]];

/// Each digit as a mouse draws it.
const BY_HAND: [Strokes; 10] = [
    &[&[(16, 4), (11, 7), (9, 16), (11, 25), (16, 28), (21, 25), (23, 16), (21, 7), (16, 4)]],
    &[&[(16, 4), (16, 28)]],
    &[&[(10, 8), (13, 4), (19, 4), (22, 9), (19, 17), (10, 28), (23, 28)]],
    &[&[(10, 5), (19, 4), (22, 9), (15, 15), (22, 20), (20, 27), (10, 27)]],
    &[&[(15, 4), (8, 20), (24, 20)], &[(20, 11), (19, 28)]],
    &[&[(22, 4), (11, 4), (10, 14), (18, 14), (22, 19), (20, 26), (10, 28)]],
    &[&[(19, 4), (12, 11), (10, 21), (13, 28), (20, 27), (22, 21), (17, 16), (11, 19)]],
    &[&[(9, 4), (23, 4), (14, 28)]],
    &[&[(16, 4), (10, 8), (16, 15), (22, 22), (16, 28), (10, 22), (16, 15), (22, 8), (16, 4)]],
    &[&[(21, 11), (16, 15), (10, 11), (12, 5), (18, 4), (21, 8), (22, 20), (19, 27), (11, 28)]],
];

fn traced(strokes: Strokes, place: impl Fn((u8, u8)) -> (u8, u8)) -> Drawing {
    let mut drawing = Drawing::default();
    for stroke in strokes {
        for point in *stroke {
            drawing.move_to(place(*point));
            drawing.set_pen_down(true);
        }
        drawing.set_pen_down(false);
    }
    drawing
}

fn pad(drawing: &Drawing) -> Chart {
    let mut scope = SCOPE.clone();
    drawing.put_in(&mut scope);
    chart_in(&scope, "pad: digits").unwrap()
}

fn read(drawing: &Drawing) -> char {
    pad(drawing).title.chars().last().unwrap()
}

#[test]
fn all_ten_digits_are_read() {
    assert_eq!(String::from_iter(BY_HAND.map(|strokes| read(&traced(strokes, |point| point)))), "0123456789");
}

#[test]
fn they_are_read_when_small_and_in_a_corner() {
    let small = |(x, y): (u8, u8)| (x * 2 / 3 - 4, y * 2 / 3 + 12);
    assert_eq!(String::from_iter(BY_HAND.map(|strokes| read(&traced(strokes, small)))), "0123456789");
}

#[test]
fn they_are_read_when_they_lean() {
    let leaning = |(x, y): (u8, u8)| (x + 5 - y / 3, y);
    assert_eq!(String::from_iter(BY_HAND.map(|strokes| read(&traced(strokes, leaning)))), "0123456789");
}

#[test]
fn keys_draw_only_while_the_pen_is_down() {
    let mut drawing = Drawing::default();
    drawing.step(1, 0);
    assert!(drawing.is_blank());
    drawing.toggle_pen();
    for (right, down, presses) in [(1, 0, 6), (0, 1, 6), (-1, 0, 4), (1, 0, 4), (0, 1, 6), (-1, 0, 6)] {
        (0..presses).for_each(|_| drawing.step(right, down));
    }
    assert_eq!(read(&drawing), '3');
    drawing.clear();
    assert_eq!(pad(&drawing).title, "Draw a digit");
}

#[test]
fn a_click_finds_its_pixel() {
    let (pad, area) = (pad(&Drawing::default()), Rect::new(30, 2, 42, 22));
    let pixels = [(30, 3), (61, 18), (62, 18), (30, 2)].map(|(x, y)| pad.pad_pixel(area, Position::new(x, y)));
    assert_eq!(pixels, [Some((0, 0)), Some((31, 30)), None, None]);
    assert_eq!(pad.pad_pixel(Rect::new(0, 0, 75, 36), Position::new(63, 32)), Some((31, 31)));
}
