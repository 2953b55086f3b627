//! A new answer file, with the exercise in its comments.

use super::{AnswerFile, VERSION};
use crate::base::files::Source;
use crate::chart::{self, Theme};
use crate::course::exercise::{AnswerField, AnswerFieldKind, Exercise, Stage};
use crate::course::{Question, expr::Scope};
use crate::grade::{Answers, expectation};
use crate::{Result, t};

const WIDTH: usize = 78;

impl AnswerFile {
    /// The file for a variant, with nothing in it but the settings that the runs start from.
    pub fn blank(name: &str, exercise: &Exercise, variant: u32, settings: &Answers) -> Result<Self> {
        let mut page = BlankWriter { text: String::new(), exercise, scope: exercise.scope(variant) };
        page.write(variant, settings).map_err(|problem| problem.in_file(&exercise.source.name))?;
        Self::read(Source::new(name, page.text), exercise)
    }
}

struct BlankWriter<'a> {
    text: String,
    exercise: &'a Exercise,
    scope: Scope,
}

impl BlankWriter<'_> {
    fn write(&mut self, variant: u32, settings: &Answers) -> Result<()> {
        let exercise = self.exercise;
        self.comment(0, &format!("{}\n", exercise.title.get()));
        self.prose(&self.scope.render(&exercise.intro)?);
        for view in &exercise.show {
            let chart = chart::to_text(&[view.chart(&self.scope)?], WIDTH as u16 - 2, &Theme::plain());
            self.verbatim(0, [""].into_iter().chain(chart.lines()));
        }
        self.line(0, &format!("version: {VERSION}\nexercise: {}\nvariant: {variant}", exercise.id));
        for stage in Stage::ALL {
            self.stage(stage, settings)?;
        }
        Ok(())
    }

    fn stage(&mut self, stage: Stage, settings: &Answers) -> Result<()> {
        let (exercise, id) = (self.exercise, &self.exercise.id);
        self.line(0, "");
        self.comment(
            0,
            &match stage {
                Stage::Hypothesis => t!("file-hypothesis", id = id),
                Stage::Experiments => t!("file-experiments", id = id),
                Stage::Results if exercise.experiments.open_test.is_some() => t!("file-results-with-test", id = id),
                Stage::Results => t!("file-results"),
                Stage::Conclusion => t!("file-conclusion", id = id),
            },
        );
        if stage == Stage::Experiments {
            self.prose(&self.scope.render(&exercise.experiments.text)?);
            for rule in exercise.method.values() {
                self.comment(0, &format!("- {}", self.scope.render(&rule.title)?));
            }
        }
        let fields: Vec<AnswerField> = exercise.fields().into_iter().filter(|field| field.stage == stage).collect();
        if !fields.is_empty() {
            self.line(0, &format!("{}:", stage.name()));
        }
        let mut last_run = "";
        for (position, field) in fields.iter().enumerate() {
            match field.kind {
                AnswerFieldKind::Question { id, question } => self.question(id, question, position > 0)?,
                AnswerFieldKind::Setting { run, knob } => {
                    if std::mem::replace(&mut last_run, run) != run {
                        self.comment(1, exercise.experiments.title(run));
                        self.line(1, &format!("{run}:"));
                    }
                    self.comment(2, &format!("{} ({})", knob.label.get(), knob.expectation()));
                    self.line(2, &format!("{}: {}", knob.set, settings.get(&field.path)));
                }
            }
        }
        Ok(())
    }

    fn question(&mut self, id: &str, question: &Question, follows_another: bool) -> Result<()> {
        if follows_another {
            self.line(0, "");
        }
        self.comment(1, &self.scope.render(&question.ask)?);
        if question.has_fixed_words() {
            let words: Vec<_> = question.choices.keys().map(|id| question.spelling(id)).collect();
            self.comment(1, &format!("({})", words.join(" | ")));
        } else {
            for (id, choice) in &question.choices {
                self.comment(1, &format!("  {id}) {}", self.scope.render(&choice.text)?));
            }
            let entries: Vec<_> = question.entries.iter().map(|entry| entry.get()).collect();
            let order = if entries.is_empty() { String::new() } else { format!(": {}", entries.join("; ")) };
            self.comment(1, &format!("({}{order})", expectation(question)));
        }
        self.line(1, &format!("{id}:"));
        Ok(())
    }

    fn prose(&mut self, markdown: &str) {
        let lines = chart::prose(markdown, WIDTH as u16 - 2, &Theme::plain());
        let lines: Vec<String> = lines.iter().map(ToString::to_string).collect();
        self.verbatim(0, lines.iter().map(String::as_str));
    }

    fn comment(&mut self, depth: usize, text: &str) {
        let hanging = if text.starts_with(' ') { "     " } else { "" };
        let lines = textwrap::wrap(text, textwrap::Options::new(WIDTH - 2 * depth - 2).subsequent_indent(hanging));
        self.verbatim(depth, lines.iter().map(|line| &**line));
    }

    fn verbatim<'l>(&mut self, depth: usize, lines: impl Iterator<Item = &'l str>) {
        lines.for_each(|line| self.line(depth, format!("# {line}").trim_end()));
    }

    fn line(&mut self, depth: usize, text: &str) {
        self.text += &format!("{}{text}\n", "  ".repeat(depth));
    }
}
