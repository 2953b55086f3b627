//! Answers as people type them.

use neurona::grade::typed::{self, NumberFormat, NumberMatch, Unreadable};
use proptest::prelude::*;

use super::seeded;

fn value(wanted: NumberFormat, typed: &str) -> Result<f64, Unreadable> {
    wanted.read(typed).map(|number| number.value)
}

fn list(wanted: NumberFormat, typed: &str, length: Option<usize>) -> Result<Vec<f64>, Unreadable> {
    let numbers = wanted.read_list(typed, length)?;
    Ok(numbers.iter().map(|number| number.value).collect())
}

fn verdict(typed: &str, truth: f64) -> NumberMatch {
    let wanted = NumberFormat::real(2);
    wanted.compare(wanted.read(typed).unwrap(), truth)
}

#[test]
fn every_spelling_of_a_proportion_is_the_same_number() {
    for typed in ["0.97", "0,97", ".97", " 0.970 ", "9.7e-1", "97/100", "97 / 100", "97 %", "97,0%"] {
        assert_eq!(value(NumberFormat::proportion(2), typed), Ok(0.97), "{typed}");
    }
    assert_eq!(value(NumberFormat::real(1), "−0.5"), Ok(-0.5));
    assert!(matches!(value(NumberFormat::proportion(2), "97"), Err(Unreadable::NotAProportion(_))));
}

#[test]
fn precision_is_read_from_the_text() {
    assert_eq!(verdict("0.969", 0.96944), NumberMatch::Right);
    assert_eq!(verdict("0.97", 0.96944), NumberMatch::Right);
    assert_eq!(verdict("0.96", 0.96944), NumberMatch::Wrong);
    assert_eq!(verdict("1", 0.96944), NumberMatch::TooFewDecimals);
    assert_eq!(verdict("1.00", 0.96944), NumberMatch::Wrong);
    for typed in ["1", "1.00"] {
        assert_eq!(verdict(typed, 1.0), NumberMatch::Right);
    }
    for tie in [0.975, f64::from(0.975_f32)] {
        assert_eq!(verdict("0.97", tie), NumberMatch::Right);
        assert_eq!(verdict("0.98", tie), NumberMatch::Right);
    }
    assert_eq!(verdict("0", f64::NAN), NumberMatch::Wrong);
    assert_eq!(verdict("0", f64::INFINITY), NumberMatch::Wrong);
}

#[test]
fn what_is_no_number_is_never_read_as_one() {
    for typed in ["NaN", "inf", "-infinity", ".inf", "1e999", "1/0", "0x10", "1.2.3", "-", "e", "5 %"] {
        assert!(matches!(value(NumberFormat::real(2), typed), Err(Unreadable::NotANumber(_))), "{typed}");
    }
    assert_eq!(value(NumberFormat::real(2), "  "), Err(Unreadable::Blank));
}

#[test]
fn thousands_marks_are_read_where_nothing_else_fits() {
    for typed in ["1,077", "1.077", "1 077", "1\u{a0}077", "1077.0"] {
        assert_eq!(value(NumberFormat::COUNT, typed), Ok(1077.0), "{typed}");
    }
    assert_eq!(value(NumberFormat::real(3), "1,077"), Ok(1.077));
    assert_eq!(value(NumberFormat::real(1), "1.234,5"), Ok(1234.5));
    assert_eq!(value(NumberFormat::real(1), "1,234.5"), Ok(1234.5));
    assert!(matches!(value(NumberFormat::real(1), "1,077"), Err(Unreadable::Ambiguous { .. })));
    assert!(matches!(value(NumberFormat::COUNT, "1.000"), Err(Unreadable::Ambiguous { .. })));
    assert!(matches!(value(NumberFormat::COUNT, "2,5"), Err(Unreadable::NotWhole(_))));
}

#[test]
fn the_length_of_a_list_settles_its_commas() {
    let real = NumberFormat::real(2);
    assert_eq!(list(real, "[0,5, 1]", Some(2)), Ok(vec![0.5, 1.0]));
    assert_eq!(list(real, "[0,5, 1]", Some(3)), Ok(vec![0.0, 5.0, 1.0]));
    assert!(matches!(list(real, "[0,5, 1]", None), Err(Unreadable::Ambiguous { .. })));
    assert_eq!(list(real, "0,5; −1", None), Ok(vec![0.5, -1.0]));
    assert_eq!(list(NumberFormat::COUNT, "64,128", None), Ok(vec![64.0, 128.0]));
    assert_eq!(list(NumberFormat::COUNT, "[]", None), Ok(vec![]));
    let short = Err(Unreadable::WrongLength { found: 2, wanted: 3 });
    assert_eq!(list(NumberFormat::proportion(2), "0,96, 0,97", Some(3)), short);
    assert_eq!(list(NumberFormat::proportion(2), "96 %, 97 %", Some(3)), short);
}

#[test]
fn a_range_has_two_ends() {
    for typed in ["10 to 20", "de 10 a 20", "10-20", "10 – 20", "10..20", "[20, 10]"] {
        assert_eq!(NumberFormat::real(0).read_range(typed), Ok([10.0, 20.0]), "{typed}");
    }
    assert_eq!(NumberFormat::real(1).read_range("-0,5 to -0,1"), Ok([-0.5, -0.1]));
    assert_eq!(NumberFormat::real(0).read_range("15"), Err(Unreadable::NotARange));
}

#[test]
fn words_ignore_case_accents_and_order() {
    for typed in ["Sí", "si", "YES", "true"] {
        assert_eq!(typed::yes_no(typed), Ok(true), "{typed}");
    }
    assert_eq!(typed::yes_no("No."), Ok(false));
    let options = ["a", "b", "c"].map(|id| vec![id.to_owned()]);
    for typed in ["a, c", "[C, A]", "c y a", "a c a"] {
        assert_eq!(typed::several(typed, &options), Ok(vec![0, 2]), "{typed}");
    }
    assert_eq!(typed::single("a, b", &options), Err(Unreadable::OnlyOne));
    assert!(matches!(typed::single("z", &options), Err(Unreadable::UnknownChoice { .. })));
}

#[test]
fn a_conjunction_that_is_itself_an_answer_is_that_answer() {
    for typed in ["y", "Y", " y. ", "s"] {
        assert_eq!(typed::yes_no(typed), Ok(true), "{typed}");
    }
    assert_eq!(typed::yes_no("n"), Ok(false));
    let ids = ["x", "y", "e", "o", "and"];
    let options = ids.map(|id| vec![id.to_owned()]);
    for (position, id) in ids.into_iter().enumerate() {
        assert_eq!(typed::single(id, &options), Ok(position), "{id}");
    }
    assert_eq!(typed::several("x y o", &options), Ok(vec![0, 1, 3]));
    // With nothing to join, it is an answer that is not on offer, and not a blank.
    for typed in ["y", "and"] {
        assert!(matches!(typed::single(typed, &options[..1]), Err(Unreadable::UnknownChoice { .. })), "{typed}");
    }
}

proptest! {
    #![proptest_config(seeded(512))]

    #[test]
    fn any_text_is_read_as_finite_numbers_or_explained(typed in r"[-−+0-9.,;eE%/ \[\]aty]{0,16}|\PC{0,12}") {
        for wanted in [NumberFormat::COUNT, NumberFormat::real(2), NumberFormat::proportion(3)] {
            let readings = [
                value(wanted, &typed).map(|value| vec![value]),
                list(wanted, &typed, None),
                wanted.read_range(&typed).map(Vec::from),
            ];
            for reading in readings {
                match reading {
                    Ok(values) => prop_assert!(values.iter().all(|value| value.is_finite())),
                    Err(cause) => prop_assert!(!cause.message().is_empty()),
                }
            }
        }
    }

    #[test]
    fn a_rounded_truth_is_right_and_two_steps_off_is_wrong(truth in -900.0..900.0_f64, decimals in 0..6_u8) {
        let wanted = NumberFormat::real(decimals);
        let judged = |typed: String| wanted.compare(wanted.read(&typed).unwrap(), truth);
        let step = 10_f64.powi(-i32::from(decimals));
        prop_assert_eq!(judged(wanted.write(truth)), NumberMatch::Right);
        prop_assert_eq!(judged(wanted.write(truth).replace('.', ",")), NumberMatch::Right);
        prop_assert_eq!(judged(wanted.write(truth + 2.0 * step)), NumberMatch::Wrong);
    }

    #[test]
    fn a_list_reads_the_same_with_decimal_commas(values in prop::collection::vec(-99.0..99.0_f64, 1..8)) {
        let wanted = NumberFormat::real(2);
        let entries: Vec<_> = values.iter().map(|value| wanted.write(*value)).collect();
        let points = entries.join(", ");
        let length = Some(values.len());
        prop_assert!(list(wanted, &points, length).is_ok());
        prop_assert_eq!(list(wanted, &points.replace('.', ","), length), list(wanted, &points, length));
    }
}
