//! A lesson line by line.

use super::{Dialogue, Exit};
use crate::base::files;
use crate::base::i18n::fold;
use crate::course::{Lesson, PlayUnit, Turn};
use crate::study::lesson::{self, ResolvedQuestion, Scene, StepKnobs, StepPage, ViewState};
use crate::ui::plain::{answer, knobs, question};
use crate::{Result, t};

/// How many moves cross a long playback.
const STOPS: usize = 10;

enum Way {
    On,
    Back,
    Out(Exit),
}

struct Visit {
    scene: Scene,
    dials: StepKnobs,
    /// The question, while it is open.
    asked: Option<ResolvedQuestion>,
    position: Option<usize>,
}

impl Dialogue<'_> {
    /// Goes through a lesson from where the student left it.
    pub(super) fn lesson(&self, lesson: &Lesson) -> Result<Exit> {
        self.tell(&format!("{}\n\n{}", t!("dialogue-lesson", lesson = lesson.title.get()), t!("dialogue-start")))?;
        let mut index = lesson::resume_at(lesson, &self.progress());
        while index < lesson.steps.len() {
            match self.step(lesson, index)? {
                Way::On => index += 1,
                Way::Back => index = index.saturating_sub(1),
                Way::Out(exit) => return Ok(exit),
            }
        }
        self.record(|progress| progress.leave(&lesson.id))?;
        self.tell(&t!("dialogue-end", lesson = lesson.title.get())).map(|()| Exit::End)
    }

    fn step(&self, lesson: &Lesson, index: usize) -> Result<Way> {
        let (scene, dials) = Scene::as_written(self.course, &lesson.id, index, self.trainer.clone())?;
        self.record(|progress| progress.visit(&lesson.id, &scene.step().id))?;
        let mut visit = Visit { asked: scene.question()?, position: scene.at_rest(false).position, scene, dials };
        self.tell(&t!(
            "dialogue-step",
            step = index + 1,
            steps = lesson.steps.len(),
            title = visit.scene.step().name()
        ))?;
        self.read_out(&visit)?;
        loop {
            let prompt = if visit.asked.is_some() { t!("dialogue-prompt-answer") } else { t!("dialogue-prompt") };
            let Some(line) = self.ask(&prompt)? else { return Ok(Way::Out(Exit::Quit)) };
            // An exercise's commands start with a slash, and the habit should do no harm here.
            match line.trim_start_matches('/').to_lowercase().as_str() {
                "" | "n" => return Ok(Way::On),
                "b" => return Ok(Way::Back),
                "m" => return Ok(Way::Out(Exit::Map)),
                "q" => return Ok(Way::Out(Exit::Quit)),
                "?" => self.tell(&t!("dialogue-help"))?,
                "a" => self.read_out(&visit)?,
                "s" => self.reply(&mut visit, None)?,
                command => self.obey(command, &mut visit)?,
            }
        }
    }

    fn obey(&self, command: &str, visit: &mut Visit) -> Result<()> {
        let may_move = visit.asked.as_ref().is_none_or(|asked| !asked.predict);
        let turn = |sign, turn| Some((command.strip_suffix(sign)?.trim(), turn));
        match (command, turn('+', Turn::Up).or(turn('-', Turn::Down))) {
            _ if command.starts_with("g ") => self.define(command.trim_start_matches("g ")),
            ("[" | "]", _) if may_move => self.seek(visit, command == "]"),
            ("r", _) => {
                visit.dials.reset();
                self.retrain(visit)
            }
            (_, Some((knob, turn))) if may_move => {
                let knob = if knob.is_empty() {
                    Some(0)
                } else {
                    knob.parse::<usize>().ok().and_then(|knob| knob.checked_sub(1))
                };
                let moved = knob.is_some_and(|knob| visit.dials.turn(knob, turn));
                if moved { self.retrain(visit) } else { self.tell(&t!("dialogue-knob-stuck")) }
            }
            _ if visit.asked.is_some() => self.reply(visit, Some(command)),
            _ => self.tell(&t!("dialogue-help")),
        }
    }

    fn reply(&self, visit: &mut Visit, reply: Option<&str>) -> Result<()> {
        let Some(asked) = visit.asked.clone() else { return self.tell(&t!("dialogue-no-question")) };
        self.record(|progress| asked.note(reply, progress.step_mut(&visit.scene.lesson().id, &visit.scene.step().id)))?;
        match reply.map(|reply| asked.judge(reply)) {
            Some(Err(unreadable)) => return self.tell(&unreadable),
            Some(Ok(judgement)) if judgement.right => self.tell(&t!("dialogue-right"))?,
            Some(Ok(judgement)) => {
                self.tell(&format!("{} {}", t!("dialogue-wrong"), judgement.feedback.as_deref().unwrap_or_default()))?;
                if !asked.is_settled_by(&judgement) {
                    return Ok(());
                }
            }
            None => {}
        }
        visit.asked = None;
        self.tell(&answer(&asked))?;
        if asked.predict || visit.scene.step().reveal.is_some() { self.read_out(visit) } else { Ok(()) }
    }

    fn retrain(&self, visit: &mut Visit) -> Result<()> {
        let scene = Scene::prepare(self.course, &visit.scene.lesson().id, &visit.dials, self.trainer.clone());
        match scene.and_then(|scene| scene.frame(&scene.at_rest(visit.asked.is_none())).map(|_| scene)) {
            Ok(scene) => (visit.position, visit.scene) = (scene.at_rest(false).position, scene),
            Err(problem) => return self.tell(&format!("{} {}", problem.cause, t!("lesson-press-reset"))),
        }
        self.read_out(visit)
    }

    fn seek(&self, visit: &mut Visit, forward: bool) -> Result<()> {
        let Some(last) = visit.scene.last_position() else { return self.tell(&t!("dialogue-no-playback")) };
        let by_row = visit.scene.pace() == PlayUnit::Row;
        let (now, stride) = (visit.position.unwrap_or(last), if by_row { 1 } else { last.div_ceil(STOPS) });
        let position = if forward { (now + stride).min(last) } else { now.saturating_sub(stride) };
        visit.position = Some(position);
        self.tell(&visit.scene.position_in_words(visit.position))?;
        self.read_out(visit)
    }

    fn define(&self, word: &str) -> Result<()> {
        let names = self.course.glossary.iter().map(|term| term.term.get());
        let named = names.clone().find(|name| fold(name).contains(&fold(word))).or_else(|| files::nearest(word, names));
        match self.course.glossary.iter().find(|term| Some(term.term.get()) == named) {
            Some(term) => self.tell(&format!("{}: {}", term.term.get(), term.meaning.get())),
            None => self.tell(&t!("dialogue-no-term")),
        }
    }

    fn read_out(&self, visit: &Visit) -> Result<()> {
        let (scene, settled) = (&visit.scene, visit.asked.is_none());
        let is_veiled = visit.asked.as_ref().is_some_and(|asked| asked.predict);
        if scene.opens_tests(settled) {
            self.record(|progress| scene.open_tests(&mut progress.tests))?;
        }
        let (tests, position) = (self.progress().tests, if is_veiled { Some(0) } else { visit.position });
        let StepPage { text, charts, goal, .. } =
            scene.frame(&ViewState { position, tests: &tests, ..scene.at_rest(settled) })?;
        self.tell(&text)?;
        self.describe(&charts)?;
        if let Some(goal) = goal {
            self.record(|progress| progress.step_mut(&scene.lesson().id, &scene.step().id).solved |= goal.reached)?;
            self.tell(&format!(
                "{} {}",
                if goal.reached { t!("dialogue-goal-reached") } else { t!("transcript-goal") },
                goal.text
            ))?;
        }
        for (index, knob) in knobs(&visit.dials).enumerate().filter(|_| !is_veiled) {
            self.tell(&t!("dialogue-knob", number = index + 1, knob = knob))?;
        }
        scene.notes(&visit.dials, &tests).iter().try_for_each(|note| self.tell(note))?;
        visit.asked.as_ref().map_or(Ok(()), |asked| self.tell(&question(asked)))
    }
}
