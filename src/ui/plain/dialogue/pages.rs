//! An exercise line by line: what each page says.

use super::exercise::Sitting;
use crate::chart::Chart;
use crate::course::Knob;
use crate::course::exercise::{Question, Stage};
use crate::course::expr::Scope;
use crate::experiment::TestStatus;
use crate::grade::typed::Unreadable;
use crate::grade::{Answer, expectation};
use crate::study::exercise::{self, ExerciseFlow, ExercisePage, ExerciseState, Outputs, report};
use crate::{Result, t};

impl Sitting<'_> {
    pub fn prompt(&self) -> String {
        let Ok(desk) = self.bench.read() else { return t!("dialogue-prompt-broken") };
        match (self.page(), &self.marks) {
            (ExercisePage::Commit, _) if !desk.has_commitment() => t!("dialogue-prompt-commit"),
            (ExercisePage::Design, _) if exercise::settings(self.bench.exercise).next().is_some() => {
                t!("dialogue-prompt-design")
            }
            (ExercisePage::OpenTest, _) if desk.standing.test == TestStatus::Sealed => t!("dialogue-prompt-open"),
            (ExercisePage::Marks, None) => t!("dialogue-prompt-check"),
            (ExercisePage::Marks, Some(marks)) if self.pages.mending(marks).is_some() => t!("dialogue-prompt-mend"),
            (ExercisePage::Marks, Some(_)) => t!("dialogue-prompt-finish"),
            _ if self.open_question(&desk).is_some() => t!("dialogue-prompt-question"),
            _ => t!("dialogue-prompt"),
        }
    }

    pub fn read_out(&mut self) -> Result<()> {
        let (dialogue, exercise, desk) = (self.dialogue, self.bench.exercise, self.bench.read()?);
        let (givens, stage) = (exercise.scope(desk.standing.variant), self.page().stage());
        let stage = stage.map_or_else(|| t!("form-marks"), Stage::title);
        dialogue.tell(&t!("dialogue-page", page = self.position + 1, pages = self.pages.last() + 1, stage = stage))?;
        match self.page() {
            ExercisePage::Intro => {
                dialogue.tell(&givens.render(&exercise.intro)?)?;
                dialogue.describe(&self.charts(&desk)?)
            }
            ExercisePage::Question(_, path) => self.read_question(path, &desk),
            ExercisePage::Commit => {
                self.recall(self.page().recalls(exercise), &desk)?;
                if desk.has_commitment() { dialogue.tell(&t!("form-committed")) } else { Ok(()) }
            }
            ExercisePage::Design => self.read_design(&desk, &givens),
            ExercisePage::Outputs => self.read_outputs(&desk),
            ExercisePage::OpenTest if desk.standing.test == TestStatus::Sealed => {
                self.recall(self.page().recalls(exercise), &desk)
            }
            ExercisePage::OpenTest => dialogue.describe(&self.bench.outputs(&desk)?.test),
            ExercisePage::Marks if desk.work.reasons_at_stake(exercise, dialogue.course.mode).is_empty() => {
                self.read_marks()
            }
            ExercisePage::Marks => dialogue.tell(&t!("dialogue-confirm-reasons")),
        }
    }

    pub fn read_marks(&mut self) -> Result<()> {
        let marks = self.marks.insert(self.bench.check()?);
        self.dialogue.tell_verbatim(&report::marks_in_words(marks))
    }

    pub fn read_charts(&self) -> Result<()> {
        let charts = self.charts(&self.bench.read()?)?;
        if charts.is_empty() { self.dialogue.tell(&t!("dialogue-no-charts")) } else { self.dialogue.describe(&charts) }
    }

    /// An answer, with each choice in full.
    pub fn read_back(&self, question: &Question, typed: &str, desk: &ExerciseState) -> Result<()> {
        let givens = self.bench.exercise.scope(desk.standing.variant);
        self.dialogue.tell_verbatim(&match typed {
            "" => Unreadable::Blank.message(),
            typed => t!("dialogue-your-answer", answer = Answer::in_words(question, typed, &givens)?),
        })
    }

    pub fn setting(&self, run: &str, knob: &Knob, value: &str) -> String {
        format!("{}, {}: {value}.", self.bench.exercise.experiments.title(run), knob.label.get())
    }

    fn charts(&self, desk: &ExerciseState) -> Result<Vec<Chart>> {
        let (exercise, variant) = (self.bench.exercise, desk.standing.variant);
        let outputs = if desk.standing.has_run { self.bench.outputs(desk)? } else { Outputs::default() };
        let givens = ExerciseFlow::draw(&exercise.show, &exercise.scope(variant));
        Ok(self.page().charts(exercise, &givens, &self.bench.preview(variant)?, &outputs))
    }

    fn read_question(&self, path: &str, desk: &ExerciseState) -> Result<()> {
        let (dialogue, exercise) = (self.dialogue, self.bench.exercise);
        let Some(question) = self.open_question(desk) else {
            self.recall([path.to_owned()], desk)?;
            return dialogue.tell(&t!("form-committed"));
        };
        self.recall(self.page().recalls(exercise), desk)?;
        let givens = exercise.scope(desk.standing.variant);
        dialogue.tell_verbatim(&format!("{} ({})", givens.render(&question.ask)?, expectation(question)))?;
        dialogue.tell(&options(question, &givens)?)?;
        if desk.work.answers.has(path) {
            self.read_back(question, desk.work.answers.get(path), desk)?;
        }
        self.warn_of_the_test(exercise.choices_before_test().any(|choice| choice == path), desk)
    }

    fn read_design(&self, desk: &ExerciseState, givens: &Scope) -> Result<()> {
        self.dialogue.tell(&exercise::brief(self.bench.exercise, givens)?)?;
        let settings = exercise::settings(self.bench.exercise).zip(1..).map(|((path, run, knob), number)| {
            let setting = self.setting(run, knob, desk.work.answers.get(&path));
            t!("dialogue-setting", number = number, setting = setting, takes = knob.expectation()) + "\n"
        });
        let settings: String = settings.collect();
        self.dialogue.tell_verbatim(&settings)?;
        self.warn_of_the_test(!settings.is_empty(), desk)
    }

    fn read_outputs(&self, desk: &ExerciseState) -> Result<()> {
        let Outputs { runs, breaches, is_unvaried, .. } = self.bench.outputs(desk)?;
        self.dialogue.describe(&runs)?;
        breaches.iter().try_for_each(|check| self.dialogue.tell_verbatim(&report::check_in_words(check)))?;
        if is_unvaried { self.dialogue.tell(&t!("form-unvaried")) } else { Ok(()) }
    }

    fn warn_of_the_test(&self, would_spend: bool, desk: &ExerciseState) -> Result<()> {
        if would_spend && desk.standing.test != TestStatus::Sealed {
            self.dialogue.tell(&t!("form-test-warning"))
        } else {
            Ok(())
        }
    }

    /// Earlier questions, each with the answer that counts.
    fn recall(&self, paths: impl IntoIterator<Item = String>, desk: &ExerciseState) -> Result<()> {
        let givens = self.bench.exercise.scope(desk.standing.variant);
        for path in paths {
            if let Some(question) = self.bench.exercise.question(&path) {
                self.dialogue.tell_verbatim(&givens.render(&question.ask)?)?;
                self.read_back(question, desk.standing.answers.get(&path), desk)?;
            }
        }
        Ok(())
    }
}

/// The choices by what picks them, or the entries in their order, as Markdown.
fn options(question: &Question, givens: &Scope) -> Result<String> {
    if !question.entries.is_empty() {
        let entries: Vec<_> = question.entries.iter().map(|entry| entry.get()).collect();
        return Ok(t!("dialogue-entries", entries = entries.join("; ")));
    }
    let labels = exercise::labels(question, givens)?;
    Ok(labels.iter().map(|label| format!("- {label}\n")).collect())
}
