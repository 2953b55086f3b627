//! An exercise line by line: what each line that the student types does.

use super::{Dialogue, Exit};
use crate::course::Mode;
use crate::course::exercise::{Exercise, Question};
use crate::experiment::TestStatus;
use crate::grade::{Answer, Marks};
use crate::study::exercise::{self, ExerciseFlow, ExercisePage, ExerciseState, Pages, report};
use crate::{Problem, Result, problem, t};

/// A student at an exercise. The files are read anew for each line, so an editor may change them too.
pub(super) struct Sitting<'a> {
    pub dialogue: &'a Dialogue<'a>,
    pub bench: ExerciseFlow<'a>,
    pub pages: Pages,
    pub position: usize,
    /// The marks that were just read out.
    pub marks: Option<Marks>,
    /// Whether the marks sent the student to this page, so that its answer leads back to them.
    mending: bool,
}

impl<'a> Dialogue<'a> {
    pub(super) fn exercise(&self, exercise: &'a Exercise) -> Result<Exit> {
        let (bench, pages) = (self.workshop.bench(exercise), Pages::of(exercise));
        if bench.needs_student() {
            return Err(problem!("workshop-needs-student"));
        }
        self.record(|progress| progress.enter(&exercise.id))?;
        self.tell(&t!("dialogue-exercise", exercise = exercise.title.get()))?;
        let mut sitting = Sitting { dialogue: self, bench, pages, position: 0, marks: None, mending: false };
        sitting.resume().or_else(|problem| self.complain(&problem))?;
        while let Some(line) = self.ask(&sitting.prompt())? {
            match sitting.obey(&line) {
                Ok(None) => {}
                Ok(Some(Exit::Quit)) => break,
                Ok(Some(exit)) => return self.record(|progress| progress.leave(&exercise.id)).map(|()| exit),
                Err(problem) => sitting.refuse(&problem).or_else(|problem| self.complain(&problem))?,
            }
        }
        Ok(Exit::Quit)
    }
}

impl Sitting<'_> {
    pub fn page(&self) -> &ExercisePage {
        self.pages.at(self.position)
    }

    /// The page's question, unless it is a prediction that was committed.
    pub fn open_question(&self, desk: &ExerciseState) -> Option<&Question> {
        self.bench.exercise.question(self.page().path()?).filter(|_| !self.page().is_locked(desk))
    }

    fn resume(&mut self) -> Result<()> {
        let desk = self.bench.read()?;
        self.after(&desk, self.pages.pending(self.bench.exercise, &desk))
    }

    /// Commands start with a slash, since letters are answers here.
    fn obey(&mut self, line: &str) -> Result<Option<Exit>> {
        let dialogue = self.dialogue;
        match line.to_lowercase().as_str() {
            // The key that quits a lesson must not replace a note.
            _ if line == "q" => return Ok(Some(Exit::Quit)),
            "/q" => return Ok(Some(Exit::Quit)),
            "/m" => return Ok(Some(Exit::Map)),
            "" if self.marks.as_ref().is_some_and(|marks| self.pages.mending(marks).is_none()) => {
                return Ok(Some(Exit::Map));
            }
            "" => self.go_on()?,
            "/b" => self.turn_to(self.position.saturating_sub(1))?,
            "/a" => self.read_out()?,
            "/c" => self.read_charts()?,
            "/i" => dialogue.tell(&self.bench.hint(self.page().stage())?.markdown())?,
            "/s" => self.show_solution()?,
            "/r" => self.reset()?,
            "/h" => dialogue.hand_in()?,
            command if command == "?" || command.starts_with('/') => dialogue.tell(&t!("dialogue-exercise-help"))?,
            _ => self.take(line)?,
        }
        Ok(None)
    }

    /// Enter alone: does what the page is for, and moves on. What cannot be undone is asked about first.
    fn go_on(&mut self) -> Result<()> {
        let (dialogue, bench, desk) = (self.dialogue, self.bench, self.bench.read()?);
        let desk = match self.page() {
            ExercisePage::Commit if desk.has_commitment() => {
                let committed = desk.work.changed_predictions(bench.exercise);
                bench.save(committed.iter().map(|(path, typed)| (path.as_str(), typed.as_str())))?
            }
            ExercisePage::Commit if dialogue.is_sure(&t!("form-commit"))? => bench.commit()?,
            ExercisePage::Design
                if desk.standing.test != TestStatus::Spent || dialogue.is_sure(&t!("form-sure-run"))? =>
            {
                bench.run()?
            }
            ExercisePage::OpenTest if desk.standing.test != TestStatus::Sealed => desk,
            ExercisePage::OpenTest if dialogue.is_sure(&t!("form-open-test"))? => {
                let desk = bench.open_test()?;
                dialogue.describe(&bench.outputs(&desk)?.test)?;
                desk
            }
            ExercisePage::Commit | ExercisePage::Design | ExercisePage::OpenTest => return Ok(()),
            ExercisePage::Outputs if bench.outputs(&desk)?.is_unvaried => {
                return self.turn_to(self.position.saturating_sub(1));
            }
            ExercisePage::Marks => return self.mend(),
            _ if self.mending => return self.turn_to(self.pages.last()),
            _ => desk,
        };
        self.after(&desk, self.position + 1)
    }

    fn mend(&mut self) -> Result<()> {
        let Some(marks) = self.marks.take() else { return self.read_marks() };
        self.turn_to(self.pages.mending(&marks).unwrap_or(self.position))?;
        self.mending = true;
        let mut failed = marks.checks.iter().filter(|check| self.page().failed(check));
        failed.try_for_each(|check| self.dialogue.tell_verbatim(&report::check_in_words(check)))
    }

    /// An answer, or on the page of the settings a number and a value.
    fn take(&mut self, line: &str) -> Result<()> {
        let desk = self.bench.read()?;
        if let Some((path, question)) = self.page().path().zip(self.open_question(&desk)) {
            Answer::read(question, line).map_err(|cause| Problem::new(cause.message()))?;
            let desk = self.bench.save([(path, line)])?;
            self.read_back(question, line, &desk)?;
            return self.after(&desk, if self.mending { self.pages.last() } else { self.position + 1 });
        }
        let setting =
            line.split_once(' ').filter(|_| *self.page() == ExercisePage::Design).and_then(|(number, value)| {
                let index = number.trim_end_matches(['.', ':']).parse::<usize>().ok()?.checked_sub(1)?;
                Some((exercise::settings(self.bench.exercise).nth(index)?, value.trim_start_matches(['=', ' '])))
            });
        let ((path, run, knob), value) = setting.ok_or_else(|| problem!("dialogue-not-understood"))?;
        let desk = self.bench.save([(path.as_str(), value)])?;
        self.dialogue.tell_verbatim(&self.setting(run, knob, value))?;
        desk.standing
            .design
            .as_ref()
            .err()
            .map_or(Ok(()), |problem| self.dialogue.tell_verbatim(&report::refusal(problem)))
    }

    fn show_solution(&self) -> Result<()> {
        let is_marked = self.dialogue.course.mode == Mode::Marked;
        let question = if is_marked { t!("form-sure-solution-marked") } else { t!("form-sure-solution") };
        // Where there is none, asking for it says so.
        if self.bench.exercise.solution.is_none() || self.dialogue.is_sure(&question)? {
            self.dialogue.tell(&self.bench.solution()?)?;
        }
        Ok(())
    }

    fn reset(&mut self) -> Result<()> {
        if self.dialogue.is_sure(&t!("form-sure-reset"))? {
            let (desk, _) = self.bench.reset()?;
            self.dialogue.tell(&t!("workshop-did-reset", variant = desk.standing.variant))?;
            self.after(&desk, 0)?;
        }
        Ok(())
    }

    /// A refusal about another page's answer leads to that page.
    fn refuse(&mut self, problem: &Problem) -> Result<()> {
        let is_about_an_answer = problem.key.is_some() && self.bench.read().is_ok();
        let Some(key) = problem.key.as_ref().filter(|_| is_about_an_answer) else {
            return self.dialogue.complain(problem);
        };
        self.pages.asking(key).map_or(Ok(()), |position| self.turn_to(position))?;
        self.dialogue.tell_verbatim(&report::refusal(problem))
    }

    /// Tells what a change to the files brought up, and turns the page.
    fn after(&mut self, desk: &ExerciseState, position: usize) -> Result<()> {
        desk.notices.iter().try_for_each(|notice| self.dialogue.tell_verbatim(notice))?;
        self.turn_to(position)
    }

    /// No page is reached past a step that has yet to be taken.
    fn turn_to(&mut self, position: usize) -> Result<()> {
        let furthest = self.pages.furthest(&self.bench.read()?.standing);
        (self.position, self.marks, self.mending) = (position.min(furthest), None, false);
        self.read_out()
    }
}
