//! A course is data from a stranger.

use super::Draft;

const ROWS: &str = include_str!("../../../data/iris.csv");

fn text(template: &str) -> Draft {
    Draft::lesson(
        "en",
        &format!("define:\n  forever(x): forever(x) + forever(x)\nsteps:\n  - id: s\n    text: |\n      {template}"),
    )
}

fn table_at(path: &str) -> Draft {
    let run = format!("runs:\n  net: {{data: {{kind: csv, path: '{path}', label: species}}, train: {{epochs: 1}}}}");
    let draft = Draft::lesson("en", &format!("{run}\nsteps: [{{id: s, play: net}}]"));
    draft.home.write("outside.csv", ROWS);
    draft
}

#[test]
fn a_template_reaches_no_command_file_or_variable() {
    for template in [
        "{{ system('touch made') }}",
        "{{ env.HOME }}",
        "{{ ''.__class__.__mro__ }}",
        "{% include 'lessons/course.yaml' %}",
        "{% extends '../outside.txt' %}",
        "{{ debug() }}",
    ] {
        let draft = text(template);
        draft.home.write("outside.txt", "private");
        draft.finds(&[("text", "")]);
        assert!(!draft.home.refusal(&["--course", "c", "show", "a"]).contains("private"));
        assert!(!draft.home.folder().join("made").exists());
    }
}

#[test]
fn no_path_or_id_leads_out_of_the_folder() {
    let absolute = table_at("x");
    absolute.edit("lessons/a.yaml", "'x'", &format!("'{}'", absolute.home.folder().join("outside.csv").display()));
    for draft in [absolute, table_at("../outside.csv"), table_at(r"lessons\..\..\outside.csv")] {
        draft.finds(&[("path", "folder")]);
    }
    text("x").edit("lessons/course.yaml", "[a]", "[a, ../../outside]").finds(&[("outside", "cannot be an id")]);
    text("x").edit("lessons/course.yaml", "id: c", "id: ../c").finds(&[("../c", "cannot be an id")]);
}

#[cfg(unix)]
#[test]
fn no_link_leads_out_of_the_folder() {
    use std::os::unix::fs::symlink;

    let draft = table_at("rows.csv");
    symlink("../outside.csv", draft.path("rows.csv")).unwrap();
    draft.finds(&[("path", "folder")]);
    draft.home.run(&["course", "pack", "c", "out"]);
    assert!(!draft.home.folder().join("out/rows.csv").exists());

    let draft = text("x");
    draft.home.write("outside.yaml", "- {term: private, meaning: private}");
    symlink("../../outside.yaml", draft.path("lessons/glossary.yaml")).unwrap();
    draft.finds(&[("", "not an ordinary file inside")]);

    let keys = "intro: x\nhypothesis: {}\nresults: {one: {ask: x, worked: 1, snapshot: true}}";
    let draft = Draft::exercise(keys, "{}");
    symlink("../../../planted", draft.path("exercises/e/expected.snap")).unwrap();
    draft.home.run(&["course", "bless", "c"]);
    assert!(!draft.home.folder().join("planted").exists());
}

#[test]
fn endless_or_huge_work_is_refused() {
    for template in [
        "{% for i in range(99999) %}{% for j in range(99999) %}{% endfor %}{% endfor %}",
        "{{ forever(1) }}",
        "{{ 'x' * 9999999999 }}",
        "{{ ([0] * 9999999999) | sum }}",
        "{% set n = namespace(s='xx') %}{% for i in range(60) %}{% set n.s = n.s ~ n.s %}{% endfor %}{{ n.s }}",
        "{{ iterate(sigmoid, 0, 9999999999) }}",
        "{{ one_hot(0, 9999999999) }}",
    ] {
        text(template).finds(&[("text", "")]);
    }
    for run in ["{train: {epochs: 1e18}}", "{model: {hidden: [1000000, 1000000]}}", "{data: {samples: 99999999999}}"] {
        Draft::lesson("en", &format!("runs:\n  net: {run}\nsteps: [{{id: s, play: net}}]")).finds(&[("net:", "")]);
    }
    let levels: String =
        (1..30).map(|level| format!("  k{level}: &a{level} [*a{0}, *a{0}, *a{0}]\n", level - 1)).collect();
    Draft::lesson("en", &format!("values:\n  k0: &a0 [x]\n{levels}steps: [{{id: s}}]"))
        .finds(&[("", "passes the limit")]);
}

#[test]
fn no_escape_sequence_reaches_the_terminal() {
    let title = r"\e]0;title\a\x9b2J";
    let lesson = format!(
        "values: {{word: \"{title}\"}}\nruns:\n  net: {{data: {{kind: csv, path: rows.csv, label: species}}, train: {{epochs: 1}}}}\n\
         steps:\n  - id: s\n    title: \"{title}\"\n    text: \"{title} {{{{ word }}}} &#27;[2J\"\n    \
         show: [{{scatter: net}}, {{table: {{each: [word], columns: [{{title: x, value: row}}]}}}}]\n    \
         knobs: [{{set: word, values: [\"{title}\", b]}}]\n    claims: [\"word == '{title}!'\"]"
    );
    let draft = Draft::lesson("en", &lesson);
    draft.write("rows.csv", ROWS.replace("setosa", "\x1b[2Jsetosa").replace("petal_width", "\x1b[2Jwidth"));
    draft.edit("lessons/course.yaml", "title: C", &format!("title: \"{title}\""));
    for command in
        [&["list"][..], &["show", "a"], &["learn", "a", "--plain"], &["course", "lint"], &["course", "pack", "out"]]
    {
        let output = draft.home.command(command).args(["--course", "c"]).output().unwrap();
        let said = String::from_utf8([output.stdout, output.stderr].concat()).unwrap();
        assert!(
            said.contains("title") && !said.contains(|c: char| c.is_control() && c != '\n'),
            "{command:?}: {said:?}"
        );
    }
    let (screen, context) = neurona::ui::tui::screens::PreviewScreen::open(
        draft.course_source(),
        Some("a"),
        None,
        neurona::chart::Theme::plain(),
    )
    .unwrap();
    let shown = neurona::ui::tui::Headless::new(context, Box::new(screen)).resize(160, 50).text();
    assert!(shown.contains("setosa") && !shown.contains(|c: char| c.is_control() && c != '\n'), "{shown:?}");
}
