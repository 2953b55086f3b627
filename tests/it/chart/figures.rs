//! Figures of any data, at any size.

use ndarray::{Array2, Array3};
use neurona::chart::{
    self, Aspect, Axis, Bar, Bars, Chart, Curve, CurveDecoration, Dot, Figure, FigureGrid, Gallery, Heatmap, Histogram,
    Marker, MarkerSymbol, Matrix, Picture, Plot, Shading, Spacing, Table, Theme, WeightMatrices,
};
use proptest::prelude::*;
use ratatui::layout::{Rect, Size};

use super::{drawn, text_of, themes};
use crate::support::seeded;

fn line(from: f64, to: f64) -> Chart {
    let curves = vec![Curve::nth(0, "line", vec![[0.0, from], [10.0, to]])];
    Chart::new("Plot", Plot { curves, ..Plot::new(Axis::new("x", 0.0, 10.0), Axis::new("", from, to)) })
}

fn table(rows: usize, highlight: Option<usize>) -> Chart {
    let rows = (0..rows).map(|row| vec![format!("row{row}"), row.to_string()]).collect();
    Chart::new("Table", Figure::Table(Table { highlight, ..Table::new(vec!["name".into(), "n".into()], rows) }))
}

fn y_labels(chart: Chart) -> Vec<String> {
    let text = text_of(&drawn(&[chart], 44, 14, Theme::plain()));
    text.lines().filter_map(|line| Some(line.split_once('┤')?.0.trim().to_owned())).collect()
}

#[test]
fn ticks_fall_on_round_numbers() {
    assert_eq!(y_labels(line(-0.13, 1.07)), ["1.0", "0.5", "0"]);
    assert_eq!(y_labels(line(1234.0, 1789.0)), ["1600", "1400"]);
}

#[test]
fn a_table_takes_only_its_rows_and_leaves_the_rest_to_a_plot() {
    let places = chart::arrange(&[line(0.0, 1.0), table(4, None)], Rect::new(0, 0, 44, 21));
    assert_eq!(places, [Rect::new(0, 0, 44, 13), Rect::new(0, 14, 44, 7)]);
}

#[test]
fn a_wide_pane_puts_charts_side_by_side() {
    let places = chart::arrange(&[line(0.0, 1.0), line(0.0, 1.0)], Rect::new(0, 0, 78, 12));
    assert_eq!(places, [Rect::new(0, 0, 38, 12), Rect::new(40, 0, 38, 12)]);
}

#[test]
fn a_cut_table_says_so_and_keeps_its_highlight_in_sight() {
    let chart = table(20, Some(15));
    assert!(chart.fits(Size::new(20, 23)) && !chart.fits(Size::new(20, 22)));
    let text = text_of(&drawn(&[chart], 20, 8, Theme::plain()));
    assert!(text.ends_with("▸ row15   15\n… and 16 more"), "{text}");
}

#[test]
fn a_straight_boundary_is_drawn_where_it_lies() {
    // z = x − 0.25, known only at the four corners.
    let heatmap = Heatmap::new(Array3::from_shape_fn((2, 2, 1), |(_, column, _)| column as f32 - 0.25), Shading::Flat);
    let plot = Plot { heatmap: Some(heatmap), boundary: Some(String::new()), aspect: Aspect::Tile, ..Plot::default() };
    let text = text_of(&drawn(&[Chart::new("", plot)], 9, 3, Theme::plain()));
    assert_eq!(text, ["  ⢸░░░░░░"; 3].join("\n"));
}

#[test]
fn a_weight_matrix_shows_signs_and_names_and_counts_what_it_leaves_out() {
    let layers = vec![ndarray::array![[1.0, -1.0], [0.0, 1.0]]];
    let matrices = WeightMatrices { layers, inputs: vec!["age".into(), "fare".into()], selected: None };
    let text = text_of(&drawn(&[Chart::new("", Figure::Weights(matrices))], 44, 6, Theme::plain()));
    assert!(text.contains(" age ++++−−−−\nfare ····++++\n     ±1.00"), "{text}");
    let large = WeightMatrices { layers: vec![Array2::ones((100, 10))], ..WeightMatrices::default() };
    let text = text_of(&drawn(&[Chart::new("", Figure::Weights(large))], 44, 9, Theme::plain()));
    assert!(text.ends_with("… and 900 more"), "{text}");
}

#[test]
fn a_histogram_has_round_bins_and_shows_even_one_value() {
    assert_eq!(Histogram::of(&[1.0, 1.0, 3.0, f64::NAN]).counts, [2, 0, 1]);
    let tenths: Vec<f64> = (0..=20_u8).map(|tenth| (f32::from(tenth) / 10.0).into()).collect();
    assert_eq!(Histogram::of(&tenths).counts, [1; 21]);
    assert_eq!(chart::sparkline(&[500, 500, 0, 0, 0, 1], 3), "▆ ▁");
}

#[test]
fn printed_charts_have_escape_codes_only_with_colours() {
    let charts = [line(0.0, 1.0)];
    assert!(!chart::to_text(&charts, 60, &Theme::plain()).contains('\u{1b}'));
    assert!(chart::to_text(&charts, 60, &Theme::default()).contains('\u{1b}'));
}

fn number() -> impl Strategy<Value = f64> {
    prop_oneof![6 => -10.0..10.0, 2 => any::<f64>(), 1 => Just(f64::NAN), 1 => Just(f64::INFINITY), 1 => Just(0.0)]
}

/// A chart of each kind of plain data, made from the same numbers and words.
fn charts_of(numbers: &[f64], words: &[String], variant: usize) -> Vec<Chart> {
    let word = |index: usize| words.get(index % words.len().max(1)).cloned().unwrap_or_default();
    let points: Vec<[f64; 2]> = numbers.windows(2).map(|pair| [pair[0], pair[1]]).collect();
    let spacing = [Spacing::Even, Spacing::Whole, Spacing::Logarithmic][variant % 3];
    let axis = |index| match (variant % 5, points.first()) {
        (0, Some([from, to])) => Axis { spacing, ..Axis::new(word(index), *from, *to) },
        _ => Axis::spanning(word(index), numbers.iter().copied(), spacing).rounded(),
    };
    let side = numbers.len().isqrt() / 2;
    let logits =
        Array3::from_shape_fn((side, side, variant % 4), |(y, x, class)| numbers[(y * side + x) * 4 + class] as f32);
    let mut plot = Plot {
        aspect: [Aspect::Wide, Aspect::Map, Aspect::Square, Aspect::Tile][variant % 4],
        heatmap: Some(Heatmap::new(logits, Shading::Probability)),
        boundary: Some(word(2)),
        classes: words.to_vec(),
        dots: points
            .iter()
            .zip(0..)
            .map(|(at, class)| Dot { at: *at, class, is_hollow: false, is_ringed: class == 1, region: None })
            .collect(),
        curves: vec![Curve { decoration: CurveDecoration::Arrow, ..Curve::nth(variant, word(3), points.clone()) }],
        rules: numbers.iter().take(2).map(|x| (*x, word(4))).collect(),
        marks: points
            .iter()
            .take(2)
            .map(|at| Marker { at: *at, label: word(5), symbol: MarkerSymbol::Brackets })
            .collect(),
        ..Plot::new(axis(0), axis(1))
    };
    plot.add_spread(word(6), 1, &points.iter().map(|at| (at[0], at.to_vec())).collect::<Vec<_>>());
    let bars = numbers.iter().zip(0..).map(|(value, index)| Bar { label: word(index), value: *value, text: word(1) });
    let counts = numbers.chunks(3).map(|row| row.iter().map(|count| *count as u32 as usize).collect()).collect();
    let picture =
        Picture { width: variant, pixels: vec![200; numbers.len()], caption: words.to_vec(), ..Picture::default() };
    let rows = words.chunks(3).map(Vec::from).collect();
    let figures = [
        plot.into(),
        Figure::Bars(Bars { bars: bars.collect(), axis: axis(0), highlight: Some(variant) }),
        Figure::Matrix(Matrix { classes: words.to_vec(), counts, as_fractions: variant > 20, highlight: Some(1) }),
        Figure::Histogram(Histogram::of(numbers)),
        Figure::Gallery(Gallery { pictures: vec![picture; variant % 7] }),
        Figure::Weights(WeightMatrices {
            layers: vec![Array2::from_shape_fn((numbers.len(), variant), |(y, _)| numbers[y] as f32); variant % 4],
            inputs: words.to_vec(),
            selected: Some([0, variant, 1]),
        }),
        Figure::Table(Table {
            header: words.to_vec(),
            rows,
            highlight: Some(variant % 4),
            summary_rows: variant % 3,
            optional_rows: variant % 5,
        }),
    ];
    let mut charts: Vec<_> = figures.into_iter().map(|figure: Figure| Chart::new(word(7), figure)).collect();
    charts.push(Chart::new("", Figure::Grid(FigureGrid::new(charts[..variant % 6].to_vec()))));
    charts
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn any_data_draws_at_any_size_and_stays_in_its_place(
        numbers in prop::collection::vec(number(), 0..40),
        words in prop::collection::vec("[a-z神ñ \u{1b}\n]{0,14}", 0..9),
        variant in 0_usize..40,
        (width, height) in prop_oneof![(0_u16..8, 0_u16..8), (0_u16..120, 0_u16..50)],
        theme in prop::sample::select(themes()),
    ) {
        let (charts, area) = (charts_of(&numbers, &words, variant), Rect::new(2, 1, width, height));
        for (chart, place) in charts.iter().zip(chart::arrange(&charts, area)) {
            prop_assert!(place.is_empty() || area.union(place) == area);
            let mut buffer = ratatui::buffer::Buffer::empty(Rect::new(0, 0, width + 4, height + 2));
            chart.render(area, &mut buffer, &theme);
            let mut outside = buffer.area.positions().filter(|cell| !area.contains(*cell));
            prop_assert!(outside.all(|cell| buffer[cell].symbol() == " "));
            prop_assert!(!(text_of(&buffer) + &chart.describe()).contains('\u{1b}'), "an escape code got through");
        }
    }
}
