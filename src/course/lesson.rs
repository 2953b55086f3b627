//! A lesson and its steps.

use indexmap::IndexMap;
use schemars::JsonSchema;
use serde::Deserialize;
use serde_json::Value;

use super::question::LessonQuestion;
use super::{Knob, Question};
use crate::Problem;
use crate::base::{files::Source, i18n::Text, shorthand::Shorthand};
use crate::course::{expr::Definitions, expr::Expr, view::View};

/// One file under `lessons/`.
#[derive(Debug, Clone, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Lesson {
    /// The file's name without `.yaml`. Progress is kept under it.
    pub id: String,
    pub title: Text,
    /// A sentence or two for the course map.
    #[serde(default)]
    pub summary: Text,
    /// Marks a lesson that some students can skip.
    #[serde(default)]
    pub optional: bool,
    /// Experiments by name. `like: other` starts from another, and a string that starts with `=` is an
    /// expression over `values`.
    #[serde(default)]
    pub runs: IndexMap<String, Value>,
    /// Plain values by name, which knobs can move.
    #[serde(default)]
    pub values: IndexMap<String, Value>,
    #[serde(default)]
    pub define: Definitions,
    pub steps: Vec<Step>,
    #[serde(skip)]
    pub source: Source,
}

/// One page of a lesson: some text, and the charts that go with it.
#[derive(Debug, Clone, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Step {
    /// Progress is kept under it, so steps can be reordered freely.
    pub id: String,
    #[serde(default)]
    pub title: Text,
    /// Markdown, with `{{ expressions }}` for every figure.
    #[serde(default)]
    pub text: Text,
    /// Values and run settings that differ in this step: `net.model.hidden: [2]`.
    #[serde(default)]
    pub set: IndexMap<String, Value>,
    #[serde(default)]
    pub show: Vec<View>,
    #[serde(default)]
    pub knobs: Vec<Knob>,
    pub play: Option<Play>,
    /// What the text asserts. `course lint` proves it, and the screen says when a knob has made it false.
    #[serde(default)]
    pub claims: Vec<Expr>,
    /// The runs whose test set this step opens: on arrival or, with a `reveal`, when that is shown.
    #[serde(default)]
    pub open_test: Vec<String>,
    #[serde(default, deserialize_with = "LessonQuestion::read")]
    #[schemars(with = "Option<LessonQuestion>")]
    pub question: Option<Question>,
    /// What takes the place of `text` and `show` once the question is settled.
    pub reveal: Option<Reveal>,
    pub goal: Option<Goal>,
}

/// The result that a question was about.
#[derive(Debug, Clone, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Reveal {
    pub text: Option<Text>,
    pub show: Option<Vec<View>>,
}

/// Something to achieve with the knobs.
#[derive(Debug, Clone, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Goal {
    pub ask: Text,
    /// True once it is achieved.
    pub when: Expr,
    /// Said when it is achieved.
    pub done: Text,
    /// Knob settings that achieve it, which `course lint` tries.
    pub solution: IndexMap<String, Value>,
}

/// The runs that are played back: a name, or `{runs: [a, b], by: row, seconds: 8}`.
#[derive(Debug, Clone, Deserialize, JsonSchema)]
#[serde(from = "Shorthand<String, PlayKeys>")]
pub struct Play {
    pub runs: Vec<String>,
    pub by: PlayUnit,
    pub seconds: f64,
}

#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
struct PlayKeys {
    runs: Vec<String>,
    #[serde(default)]
    by: PlayUnit,
    /// How long the whole playback takes, at most.
    seconds: Option<f64>,
}

/// What one position of a playback is.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Deserialize, JsonSchema)]
#[serde(rename_all = "lowercase")]
pub enum PlayUnit {
    /// Plays on arrival.
    #[default]
    Epoch,
    /// One training row of a perceptron. It waits at the first row for the student to step.
    Row,
}

impl From<Shorthand<String, PlayKeys>> for Play {
    fn from(written: Shorthand<String, PlayKeys>) -> Self {
        let PlayKeys { runs, by, seconds } = match written {
            Shorthand::Short(run) => PlayKeys { runs: vec![run], by: PlayUnit::Epoch, seconds: None },
            Shorthand::Long(keys) => keys,
        };
        let usual = if by == PlayUnit::Row { 20.0 } else { 6.0 };
        Self { runs, by, seconds: seconds.filter(|seconds| *seconds > 0.0).unwrap_or(usual) }
    }
}

impl Step {
    /// The views on screen before the question is settled or after, with the key that they are under.
    pub fn views(&self, settled: bool) -> (&'static str, &[View]) {
        match self.reveal.as_ref().and_then(|reveal| reveal.show.as_ref()) {
            Some(revealed) if settled => ("reveal.show", revealed),
            _ => ("show", &self.show),
        }
    }

    /// What lists call the step.
    pub fn name(&self) -> String {
        if self.title.is_empty() { self.id.clone() } else { without_figures(&self.title) }
    }

    /// What the step says, choices and feedback aside, for searching.
    pub fn wording(&self) -> String {
        let asked = self.question.as_ref().map(|question| &question.ask).or(self.goal.as_ref().map(|goal| &goal.ask));
        let revealed = self.reveal.as_ref().and_then(|reveal| reveal.text.as_ref());
        [Some(&self.text), asked, revealed].into_iter().flatten().map(without_figures).collect::<Vec<_>>().join("\n\n")
    }
}

/// A text with `…` for each figure, since figures need training.
fn without_figures(text: &Text) -> String {
    replace_tags(text.get(), "…", "")
}

/// A text with `value` in place of each `{{ … }}`, and `statement` in place of each `{% … %}`.
pub fn replace_tags(text: &str, value: &str, statement: &str) -> String {
    [("{{", "}}", value), ("{%", "%}", statement)].into_iter().fold(text.to_owned(), |text, (open, close, with)| {
        let mut pieces = text.split(open);
        let first = pieces.next();
        let rest = pieces.map(|piece| piece.split_once(close).map_or("", |(_, after)| after));
        first.into_iter().chain(rest).collect::<Vec<_>>().join(with)
    })
}

impl Lesson {
    pub fn step_index(&self, id: &str) -> Option<usize> {
        self.steps.iter().position(|step| step.id == id)
    }

    /// Points a problem, whose key is one of a step's, into the lesson's file.
    pub fn locate(&self, step: usize, problem: Problem) -> Problem {
        self.source.locate(problem.at_key(step).at_key("steps"))
    }
}
