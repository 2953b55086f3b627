//! Templates and expressions.

use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

use neurona::Result;
use neurona::base::{files::yaml, i18n::Language, i18n::in_language};
use neurona::course::expr::{Definitions, Scope};

fn scope(definitions: &str) -> Scope {
    let mut scope = Scope::default();
    scope.set("point", serde_json::json!({"width": 3, "height": -0.5}));
    scope.define(&yaml::from_str::<Definitions>(definitions).unwrap());
    scope
}

fn render(template: &str) -> Result<String> {
    scope("{half(x): x / 2, area: point.width * point.height, forever: forever + 1}").render(&template.into())
}

#[test]
fn numbers_are_written_as_by_hand() {
    for (template, text) in [
        ("{{ 0.1 + 0.2 }} {{ 2.0 }} {{ -3 }} {{ 202.71563 }} {{ 0.00019274 }}", "0.3 2 −3 202.7 0.0001927"),
        ("{{ 0.96944 | fixed(3) }} {{ -0.0001 | fixed(2) }} {{ 0.969 | percent(1) }}", "0.969 0.00 96.9%"),
        ("{{ 6570 | thousands }} {{ 1e-12 }} {{ 0.00019 | scientific }}", "6,570 10⁻¹² 1.9×10⁻⁴"),
        ("{{ -1 | term }} {{ 1 | term }} {{ 0.5 | signed(2) }} {{ -ln(0) }}", "(−1) 1 +0.50 ∞"),
        ("{{ [0.5, 1] | fixed(1) }} {{ [[0, 1], [1, 0]] }}", "0.5, 1.0 (0, 1), (1, 0)"),
    ] {
        assert_eq!(render(template).unwrap(), text);
    }
    let spanish = in_language(Language::Es, || render("{{ 6570 | thousands }} {{ 0.5 | percent }} {{ true }}"));
    assert_eq!(spanish.unwrap(), "6\u{a0}570 50\u{a0}% sí");
}

#[test]
fn the_published_corrections_come_from_the_engine() {
    let ratio = "{{ (cross_entropy_slope(-6, 1) / mse_slope(-6, 1)) | fixed(1) }} {{ softmax([1000, 1000]) }}";
    assert_eq!(render(ratio).unwrap(), "202.7 0.5, 0.5");
}

#[test]
fn functions_go_through_lists() {
    let template = "{{ subtract([[1, 2]], 1) }}; {{ max(1, 3, 2) }} {{ argmin([2, 1, 1]) }} {{ std([1, 2, 3]) }} \
                    {{ mean([point, point], 'width') }} {{ dot([1, 2], [3, 4]) }} {{ sum(differ([1, 2], [1, 3])) }}";
    assert_eq!(render(template).unwrap(), "(0, 1); 3 1 1 3 11 1");
    assert!(render("{{ add([1, 2], [1]) }}").is_err());
}

#[test]
fn definitions_are_names_and_functions() {
    assert_eq!(
        render("{{ area }}; {{ iterate(half, 8, 2) }}; {{ each(half, [1, 3]) }}").unwrap(),
        "−1.5; 8, 4, 2; 0.5, 1.5"
    );
}

#[test]
fn an_unknown_name_comes_with_the_nearest_known_one() {
    for (source, meant) in [
        ("point.widht", "width"),
        ("pont.width", "point"),
        ("half(aera)", "area"),
        ("1 + point.widht", "width"),
        ("aera * 2", "area"),
        ("aera > 2", "area"),
    ] {
        for problem in [
            render(&format!("{{{{ {source} }}}}")).unwrap_err(),
            scope("{half(x): x, area: 1}").eval(&source.into()).unwrap_err(),
        ] {
            assert_eq!(problem.remedy, Some(format!("Did you mean `{meant}`?")), "{source}: {problem}");
        }
    }
}

#[test]
fn a_fault_is_not_taken_for_an_unknown_name() {
    for template in
        ["{{ 1 | undefined_filter }}", "{% for aera in [1] %}{{ aera + 'x' }}{% endfor %}", "{{ point.turn(1) }}"]
    {
        let problem = render(template).unwrap_err();
        assert!(problem.cause.contains("cannot be worked out"), "{template}: {problem}");
    }
}

#[test]
fn endless_or_huge_work_is_refused() {
    for template in [
        "{{ forever }}",
        "{{ 'x' * 99999999 }}",
        "{% for a in range(9999) %}{% for b in range(9999) %}x{% endfor %}{% endfor %}",
        "{% set s = namespace(t='xx') %}{% for i in range(60) %}{% set s.t = s.t ~ s.t %}{% endfor %}",
        "{{ iterate(half, 1, 400000) }}",
        "{% macro again() %}{{ again() }}{% endmacro %}{{ again() }}",
        "{% include 'Cargo.toml' %}",
    ] {
        assert!(render(template).is_err(), "{template}");
    }
    let branching = scope("f(n): (f(n - 1) + f(n - 1) + f(n - 1) + f(n - 1)) if n else 1");
    assert!(branching.eval(&"f(14)".into()).unwrap_err().cause.contains("too much work"));
}

#[test]
fn a_template_cannot_command_the_terminal() {
    assert_eq!(render(r#"{{ "\u001b[2J" }}"#).unwrap(), "\u{fffd}[2J");
}

#[test]
fn a_scope_remembers_only_what_cannot_have_changed() {
    let mut shared = scope("{fixed: costly + 1, moving: fixed + guess}");
    let worked_out = Arc::new(AtomicUsize::new(0));
    let counter = worked_out.clone();
    shared.set_deferred("costly", move || {
        counter.fetch_add(1, Relaxed);
        Ok(10.into())
    });
    let shared = shared.remembering_all_but(["guess"]);
    let number = |name, value: i32, expr: &str| shared.with(name, value.into()).number(&expr.into()).unwrap();
    assert_eq!([number("guess", 1, "fixed"), number("guess", 2, "fixed")], [11.0, 11.0]);
    assert_eq!(worked_out.load(Relaxed), 1);
    assert_eq!([number("guess", 1, "moving"), number("guess", 2, "moving")], [12.0, 13.0]);
    assert_eq!(number("costly", 20, "fixed"), 21.0);
}
