//! Each thing that lint finds in a lesson, on a small broken one.

use super::Draft;

const NET: &str = "runs:\n  net: {data: {kind: moons, samples: 60}, model: {hidden: [2]}, train: {epochs: 5}}\n";

/// A lesson with one step, a run `net` and a value `z`.
fn step(keys: &str) -> Draft {
    Draft::lesson("en", &format!("{NET}values: {{z: 1}}\nsteps:\n  - id: s\n    {}", keys.replace('\n', "\n    ")))
}

#[test]
fn unknown_keys_are_all_reported_and_hide_nothing_else() {
    let lesson = "sumary: x\nruns:\n  net: {data: {kind: moons, nois: 0.1, zebra: 2}, train: {epocs: 3}}\nsteps:\n  \
                  - id: one\n    txet: x\n    banana: |\n      a\n      b\n    claims: [1 > 2]\n  \
                  - id: two\n    show: [{boundry: net}]\n  - id: three\n    knobs: 7\n  - id: one\n    text: '{{ nett.epoch }}'";
    Draft::lesson("en", lesson).finds(&[
        ("sumary", "Did you mean `summary`?"),
        ("nois", "Did you mean `noise`?"),
        ("zebra", "`zebra` is not a key"),
        ("epocs", "Did you mean `epochs`?"),
        ("txet", "Did you mean `text`?"),
        ("banana", "Use one of: id, title"),
        ("claims", "`1 > 2` is false"),
        ("boundry", "Did you mean `boundary`?"),
        ("knobs: 7", "must be a list"),
        ("id: one", "used twice"),
        ("nett", "Did you mean `net`?"),
    ]);
}

#[test]
fn a_second_fault_on_a_line_is_shown_where_it_is_written() {
    let line = "runs: {net: {data: {kind: moons, nois: 0.1}, train: {epocs: 3}}}";
    let second = &Draft::lesson("en", &format!("{line}\nsteps: [{{id: s}}]")).problems()[1];
    assert_eq!((second.excerpt.as_deref(), second.column), (Some(line), line.find("epocs").map(|at| at + 1)));
}

#[test]
fn every_broken_piece_of_a_step_is_reported() {
    step("title: '{{ zz }}'\ntext: '{{ net.train.los }}'\nshow:\n  - curves: other\nclaims: [net.nothing]").finds(&[
        ("title", "`zz` has no value"),
        ("text", "Did you mean `loss`?"),
        ("curves", "`other` has no value"),
        ("claims", "`net.nothing` has no value"),
    ]);
    step("set: {net.data.nois: 1}").finds(&[("set:", "Did you mean `noise`?")]);
    step("set: {net.model.hidden: [0]}").finds(&[("set:", "from 1 to")]);
    step("knobs: [{set: y, range: [0, 1, 1]}]").finds(&[("knobs", "`y` is not a value")]);
    step("play: nett").finds(&[("play", "No run called `nett`")]);
}

#[test]
fn a_view_is_a_map_with_one_key() {
    step("show:\n  - curves: net\n    title: x").finds(&[("title", "`{curves: {run: net, title: Loss}}`")]);
    step("show: [curves]").finds(&[("show", "must be a map")]);
}

#[test]
fn an_invalid_run_is_reported_once_whether_it_is_used_or_not() {
    let runs = "runs:\n  bad: {train: {learning_rate: -1}}\n  heir:\n    like: bad\n";
    for steps in ["[{id: s}]", "[{id: s, play: bad}, {id: t, show: [{curves: heir}]}]"] {
        Draft::lesson("en", &format!("{runs}steps: {steps}")).finds(&[("learning_rate", "")]);
    }
}

#[test]
fn test_figures_need_the_test_open() {
    step("text: '{{ net.test.accuracy }}'").finds(&[("text", "`open_test`")]);
    step("text: '{{ net.test.accuracy | percent }}'").finds(&[("text", "`open_test`")]);
    step("text: '{{ net.test.accuracy }}'\nopen_test: [net]").finds(&[]);
    let question = "question: {ask: x, choices: [{text: a, right: true}, {text: b, feedback: c}]}";
    step(&format!("text: '{{{{ net.test.loss }}}}'\nopen_test: [net]\n{question}\nreveal: {{text: x}}"))
        .finds(&[("net.test", "sealed")]);
}

#[test]
fn a_question_must_be_answerable_and_teach() {
    step(
        "question:\n  ask: x\n  choices:\n    - {text: a}\n    - {text: b, right: z > 1}\n    - {text: a, feedback: c}",
    )
    .finds(&[
        ("choices", "No choice is right"),
        ("{text: a}", "no feedback"),
        ("text: b", "no feedback"),
        ("feedback: c", "Two choices read `a`"),
    ]);
    let slips = "slips:\n      - {value: 0.7, feedback: x}\n      - {value: 0.501, feedback: y}";
    step(&format!("question:\n  ask: x\n  number:\n    answer: z / 2\n    decimals: 2\n    hint: x\n    {slips}"))
        .finds(&[("0.501", "is the right answer")]);
}

#[test]
fn a_goal_must_be_open_and_within_reach() {
    let goal = |when: &str, solution: &str| {
        step(&format!(
            "knobs: [{{set: z, range: [0, 3, 1]}}]\ngoal:\n  ask: x\n  done: y\n  when: {when}\n  solution: {solution}"
        ))
    };
    goal("z == 3", "{z: 3}").finds(&[]);
    goal("z >= 1", "{z: 3}").finds(&[("when", "before any knob moves")]);
    goal("z == 3", "{z: 2}").finds(&[("solution", "does not meet")]);
    goal("z == 7", "{z: 7}").finds(&[("solution", "no stop at 7")]);
    goal("z == 3", "{net.model.hidden: [4]}").finds(&[("solution", "No knob")]);
}

#[test]
fn no_knob_stop_may_break_its_step() {
    step("text: '{{ 1 // (z - 2) }}'\nknobs: [{set: z, range: [0, 4, 1]}]").finds(&[("knobs", "at 2,")]);
    let epochs = |values| {
        format!("text: '{{{{ net.history[3].epoch }}}}'\nknobs: [{{set: net.train.epochs, values: {values}}}]")
    };
    step(&epochs("[2, 5, 9]")).finds(&[("knobs", "at 2,")]);
    step(&epochs("[4, -1, 9]")).finds(&[("knobs", "at -1,")]);
    step(&epochs("[4, 5, 9]")).finds(&[]);
}

#[test]
fn a_text_must_hold_all_through_the_playback() {
    step("play: net\ntext: '{{ 1 // net.epoch }}'").finds(&[("text", "cannot be worked out")]);
}

#[test]
fn prose_is_wanted_in_every_language_and_names_are_not() {
    let lesson = "steps:\n  - id: s\n    title: Loss\n    text: {en: The loss of tanh falls., es: La pérdida de tanh baja.}\n  \
                  - id: t\n    title: {en: Only this}\n    text: Something quite different\n  \
                  - id: u\n    title: tanh\n    text: ŷ = σ(w·x + b), `any code here`, {{ 1 if true else 2 }}, ReLU\n  \
                  - id: v\n    show: [{table: {columns: [loss], rows: [[1]]}}]\n    text:\n      en: '{{ 1 }}'\n      es: '{{ uno }}'";
    Draft::lesson("en, es", lesson).finds(&[
        ("title: Loss", "one string"),
        ("Only this", "missing in `es`"),
        ("Something", "one string"),
        ("columns", "one string"),
        ("es: '{{ uno", "`uno` has no value"),
    ]);
    Draft::lesson("en", "steps: [{id: s, text: Plain English prose}]").finds(&[]);
}

#[test]
fn a_fault_in_the_other_languages_text_is_told_in_the_authors() {
    let lesson = |keys: &str| Draft::lesson("en, es", &format!("steps:\n  - id: s\n    {keys}"));
    let (broken, choices) = ("{en: x, es: '{{ uno }}'}", "[{text: a, right: true}, {text: b, feedback: c}]");
    lesson(&format!("show: [{{bars: {{values: [1], title: {broken}}}}}]")).finds(&[("uno", "`uno` has no value")]);
    lesson(&format!("question: {{ask: {broken}, choices: {choices}}}")).finds(&[("uno", "`uno` has no value")]);
    let twins = choices.replace("text: b", "text: {en: b, es: a}");
    lesson(&format!("question: {{ask: x, choices: {twins}}}")).finds(&[("es: a", "Two choices read `a`")]);
}

#[test]
fn nothing_may_be_cut_off_before_or_after_an_answer() {
    let long = "word ".repeat(400);
    step(&format!("text: {long}")).finds(&[("text", "At 80×24 the text (en) is too long")]);
    step(&format!("show: [{}]", "{boundary: net}, ".repeat(12))).finds(&[("show", "charts do not fit")]);
    let question =
        format!("question: {{ask: x, explain: {long}, choices: [{{text: a, right: true}}, {{text: b, feedback: c}}]}}");
    step(&format!("text: x\n{question}")).finds(&[("text: x", "Once the question is answered")]);
    Draft::lesson("en, es", &format!("steps:\n  - id: s\n    text:\n      en: x\n      es: {long}"))
        .finds(&[("es: word", "the text (es)")]);
}

#[test]
fn latex_is_refused_and_prices_are_not() {
    step(r"text: The rate \eta is small").finds(&[("text", r"`\eta` is LaTeX")]);
    step("text: Let $x$ grow").finds(&[("text", "`$x$` is LaTeX")]);
    step(r"text: From $5 to $10, x_{{ z }} and 2 \* 3").finds(&[]);
}

#[test]
fn every_file_and_term_belongs_to_a_listed_lesson() {
    let draft = step("text: x");
    draft.write("lessons/glossary.yaml", "- {term: x, meaning: y, lesson: b}").write("lessons/forgotten.yaml", "");
    draft.write("exercises/left/exercise.yaml", "").write("lessons/.a.yaml", "").write("lessons/notes.md", "");
    draft.finds(&[("", "list `left`"), ("", "list `forgotten`"), ("lesson: b", "no lesson called `b`")]);
}

#[test]
fn what_pasting_leaves_in_a_file_is_named() {
    for (text, words) in [
        ("```yaml\nid: a\n```\n", "Line 1 is a Markdown fence"),
        ("id:\u{a0}a\ntitle: A\n", "Line 1 has a no-break space"),
        ("id: a\ntitle:\u{a0}A\nsteps: []\n", "Line 2 has a no-break space"),
        ("id: a\nsteps:\n  - id: s\n\u{a0}\u{a0}  text: x\n", "Line 4 has a no-break space"),
        ("# To do\n", "is empty"),
    ] {
        step("").write("lessons/a.yaml", text).finds(&[("", words)]);
    }
}

#[test]
fn the_traps_of_yaml_are_explained_and_hide_nothing_else() {
    for (text, words) in [
        ("clase #8", "loses `#8`"),
        ("note: this", "A colon"),
        ("!x", "read as a tag"),
        ("{{ z }} epochs", "read as a map"),
        ("**Bold** start", "starts with `*`"),
        ("`z` is one", "backtick"),
        ("[1] is first", "starts with a bracket"),
        ("{en: Yes, always}", "a comma ends plain text"),
        ("1.50", "shows as `1.5`"),
    ] {
        step(&format!("text: {text}\nclaims: [z > 1]")).finds(&[(text, words), ("claims", "is false")]);
    }
    step("text: {en: At {{ z }} now}").finds(&[("text", "Put that text in quotes")]);
    step("title: 'clase #8' #first\ntext: C# is fine # a comment\nset: {z: 2} #two").finds(&[]);
    step("question: {ask: x, choices: [{text: Sí, right: true}, {text: No, feedback: off}]}").finds(&[]);
}
