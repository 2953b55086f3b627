//! An exercise line by line: which command each line gives, and what is read out after it.

use super::dialogue::{Dialogue, Exit};
use crate::course::{AnswerKind, Knob, exercise::Exercise, exercise::Stage};
use crate::grade::{Answer, typed::Unreadable, typed::check_length};
use crate::study::exercise::{
    self, Action, ExerciseCharts, ExerciseCommand, ExerciseEffect, ExerciseFlow, ExercisePage, FileStatus, PageBlock,
    report,
};
use crate::{Problem, Result, problem, t};

impl Dialogue<'_> {
    pub(super) fn exercise(&mut self, exercise: &Exercise) -> Result<Exit> {
        self.tell(&t!("dialogue-exercise", exercise = exercise.title.get()))?;
        let mut flow = ExerciseFlow::new(exercise);
        let mut next = Some(ExerciseCommand::Open);
        loop {
            if let Some(command) = next
                && self.perform(command, &mut flow)?
            {
                return Ok(Exit::Map);
            }
            self.tell(&prompt(&flow))?;
            let is_prose = flow.open_question().is_some_and(|(_, question)| question.kind() == AnswerKind::Text);
            // The key that quits a lesson must not replace a note.
            let Some(line) = (self.listen)(is_prose).filter(|line| line != "q" && !line.eq_ignore_ascii_case("/q"))
            else {
                return Ok(Exit::Quit);
            };
            next = self.exercise_command(&line, &mut flow).or_else(|problem| self.complain(&problem).map(|()| None))?;
        }
    }

    /// Commands start with a slash, since letters are answers here.
    fn exercise_command(&mut self, line: &str, flow: &mut ExerciseFlow) -> Result<Option<ExerciseCommand>> {
        use ExerciseCommand::{Back, Continue, Leave, Reload, Request, Skip};
        Ok(Some(match line.to_lowercase().as_str() {
            "" => match flow.final_question().filter(|_| *flow.page() != ExercisePage::Marks) {
                Some(question) => return Ok(self.is_sure(&question)?.then_some(Continue)),
                None if flow.objection().is_some() => Skip,
                None => Continue,
            },
            "/m" => Leave,
            "/b" => Back,
            "/i" => Request(Action::Hint { stage: flow.page().stage(), another: true }),
            "/s" => Request(Action::Solution),
            "/r" => Request(Action::Reset),
            "/h" => Request(Action::Submit),
            "/a" if flow.state().is_none() => Reload,
            "/a" => return self.perform(Reload, flow).and_then(|_| self.read_exercise(flow)).map(|()| None),
            "/c" => {
                let charts = flow.page().charts(&flow.exercise, &self.charts(flow));
                let told =
                    if charts.is_empty() { self.tell(&t!("dialogue-no-charts")) } else { self.describe(&charts) };
                return told.map(|()| None);
            }
            command if command == "?" || command.starts_with('/') => {
                return self.tell(&t!("dialogue-exercise-help")).map(|()| None);
            }
            _ if matches!(flow.status, FileStatus::Anonymous) => {
                self.session.student = Some(line.to_owned());
                self.session.save_student().map(|()| Reload)?
            }
            _ => return self.take_answer(line, flow),
        }))
    }

    /// An answer, or on the page of the settings a number and a value.
    fn take_answer(&self, line: &str, flow: &mut ExerciseFlow) -> Result<Option<ExerciseCommand>> {
        check_length(line).map_err(|cause| Problem::new(cause.message()))?;
        let exercise = flow.exercise.clone();
        let save = |flow: &mut ExerciseFlow, path: &str, text| {
            flow.type_answer(path, text);
            flow.unsaved.save(&self.session.files(&exercise))
        };
        if let Some((path, question)) = flow.open_question() {
            Answer::read(question, line).map_err(|cause| Problem::new(cause.message()))?;
            let (path, answer) = (path.to_owned(), flow.in_words(question, line));
            save(flow, &path, line)?;
            return self.read_back(Some(answer)).map(|()| Some(ExerciseCommand::Continue));
        }
        let setting =
            line.split_once(' ').filter(|_| *flow.page() == ExercisePage::Design).and_then(|(number, value)| {
                let index = number.trim_end_matches(['.', ':']).parse::<usize>().ok()?.checked_sub(1)?;
                Some((exercise::settings(&exercise).nth(index)?, value.trim_start_matches(['=', ' '])))
            });
        let ((path, run, knob), value) = setting.ok_or_else(|| problem!("dialogue-not-understood"))?;
        save(flow, &path, value)?;
        self.tell_verbatim(&setting_in_words(&exercise, run, knob, value))?;
        self.perform(ExerciseCommand::Reload, flow)?;
        let refusal = flow.state().and_then(|state| state.status.design.as_ref().err()).map(report::refusal);
        self.tell_verbatim(&refusal.unwrap_or_default()).map(|()| None)
    }

    /// Runs a command and its effects, and says whether the student has left the exercise.
    fn perform(&self, command: ExerciseCommand, flow: &mut ExerciseFlow) -> Result<bool> {
        let effects = flow.update(command, &self.session);
        if flow.state().is_none() && command != ExerciseCommand::Leave {
            self.read_blocks(flow, &ExerciseCharts::default())?;
        }
        for effect in effects {
            match effect {
                ExerciseEffect::Turned { .. } => self.read_exercise(flow)?,
                ExerciseEffect::Confirm(action, question) => {
                    let reply =
                        if self.is_sure(&question)? { ExerciseCommand::Confirm } else { ExerciseCommand::Decline };
                    self.perform(reply(action), flow)?;
                }
                // Charts are drawn when they are read out.
                ExerciseEffect::Train => {}
                ExerciseEffect::Mark => drop(self.perform(ExerciseCommand::Confirm(Action::Check), flow)?),
                ExerciseEffect::Marked => self.read_blocks(flow, &ExerciseCharts::default())?,
                ExerciseEffect::Save(change) => self.record(&*change)?,
                ExerciseEffect::Hints(hints) => self.tell(&hints.markdown())?,
                ExerciseEffect::Solution(markdown) => self.tell(&markdown)?,
                ExerciseEffect::Receipt(text) | ExerciseEffect::Restarted(text) | ExerciseEffect::Notice(text) => {
                    self.tell_verbatim(&text)?;
                }
                ExerciseEffect::Refused(problem) if problem.key.is_some() && flow.state().is_some() => {
                    self.tell_verbatim(&report::refusal(&problem))?;
                }
                ExerciseEffect::Refused(problem) => self.complain(&problem)?,
                ExerciseEffect::Left => return Ok(true),
            }
        }
        Ok(false)
    }

    fn charts(&self, flow: &ExerciseFlow) -> ExerciseCharts {
        flow.state().map(|state| self.session.files(&flow.exercise).charts(state)).unwrap_or_default()
    }

    fn read_exercise(&self, flow: &ExerciseFlow) -> Result<()> {
        let stage = flow.page().stage().map_or_else(|| t!("form-marks"), Stage::title);
        let follows_opening = *flow.pages.at(flow.position.saturating_sub(1)) == ExercisePage::OpenTest;
        let has_charts = follows_opening || matches!(flow.page(), ExercisePage::Intro | ExercisePage::Outputs);
        let charts = if has_charts { self.charts(flow) } else { ExerciseCharts::default() };
        if follows_opening && let Some(Ok(outputs)) = &charts.outputs {
            self.describe(&outputs.test)?;
        }
        self.tell(&t!("dialogue-page", page = flow.position + 1, pages = flow.pages.last() + 1, stage = stage))?;
        let describe = |page: ExercisePage| {
            if *flow.page() == page { self.describe(&page.charts(&flow.exercise, &charts)) } else { Ok(()) }
        };
        describe(ExercisePage::Outputs)?;
        self.read_blocks(flow, &charts)?;
        describe(ExercisePage::Intro)
    }

    fn read_blocks(&self, flow: &ExerciseFlow, charts: &ExerciseCharts) -> Result<()> {
        let mut blocks = flow.content(charts);
        // Earlier answers come first, so that the prompt follows the question that it is for.
        blocks.sort_by_key(|block| !matches!(block, PageBlock::Recalled { .. }));
        blocks.into_iter().try_for_each(|block| match block {
            // The others are asked when the student goes on.
            PageBlock::FinalQuestion(_) if *flow.page() != ExercisePage::Marks => Ok(()),
            PageBlock::Prose(markdown) | PageBlock::FinalQuestion(markdown) => self.tell(&markdown),
            PageBlock::Question { ask, takes, .. } => self.tell_verbatim(&format!("{ask} ({takes})")),
            PageBlock::Input => self.read_input(flow),
            PageBlock::Recalled { ask, answer } => self.tell_verbatim(&ask).and_then(|()| self.read_back(answer)),
            PageBlock::Remark(text) | PageBlock::Warning(text) => self.tell_verbatim(&text),
            PageBlock::Problem(problem) => self.complain(problem),
            PageBlock::Feedback(check) => self.tell_verbatim(&report::check_in_words(check)),
            PageBlock::Marks(marks) => self.tell_verbatim(&report::marks_in_words(marks)),
        })
    }

    /// The choices by what picks them, the entries in their order, or the settings by number.
    fn read_input(&self, flow: &ExerciseFlow) -> Result<()> {
        let Some((path, question)) = flow.open_question() else {
            let settings = exercise::settings(&flow.exercise).filter(|_| flow.state().is_some());
            let lines = settings.zip(1_usize..).map(|((path, run, knob), number)| {
                let setting = setting_in_words(&flow.exercise, run, knob, flow.answers.get(&path));
                t!("dialogue-setting", number = number, setting = setting, takes = knob.expectation()) + "\n"
            });
            return self.tell_verbatim(&lines.collect::<String>());
        };
        let entries: Vec<_> = question.entries.iter().map(|entry| entry.get()).collect();
        self.tell(&match entries.is_empty() {
            true => flow.labels(question).iter().map(|label| format!("- {label}\n")).collect(),
            false => t!("dialogue-entries", entries = entries.join("; ")),
        })?;
        if flow.answers.has(path) {
            self.read_back(Some(flow.in_words(question, flow.answers.get(path))))
        } else {
            Ok(())
        }
    }

    fn read_back(&self, answer: Option<String>) -> Result<()> {
        let said = answer.map(|answer| t!("dialogue-your-answer", answer = answer));
        self.tell_verbatim(&said.unwrap_or_else(|| Unreadable::Blank.message()))
    }
}

fn setting_in_words(exercise: &Exercise, run: &str, knob: &Knob, value: &str) -> String {
    format!("{}, {}: {value}.", exercise.experiments.title(run), knob.label.get())
}

fn prompt(flow: &ExerciseFlow) -> String {
    match (flow.page(), &flow.marks) {
        _ if matches!(flow.status, FileStatus::Anonymous) => t!("dialogue-prompt-id"),
        _ if flow.state().is_none() => t!("dialogue-prompt-broken"),
        (ExercisePage::Commit, _) if flow.final_question().is_some() => t!("dialogue-prompt-commit"),
        (ExercisePage::OpenTest, _) if flow.final_question().is_some() => t!("dialogue-prompt-open"),
        (ExercisePage::Design, _) if exercise::settings(&flow.exercise).next().is_some() => {
            t!("dialogue-prompt-design")
        }
        (ExercisePage::Marks, None) => t!("dialogue-prompt-check"),
        (ExercisePage::Marks, Some(marks)) if flow.pages.mending(marks).is_some() => t!("dialogue-prompt-mend"),
        (ExercisePage::Marks, Some(_)) => t!("dialogue-prompt-finish"),
        _ if flow.open_question().is_some() => t!("dialogue-prompt-question"),
        _ => t!("dialogue-prompt"),
    }
}
