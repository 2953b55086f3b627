//! A lesson line by line: which command each line gives, and what is read out after it.

use super::dialogue::{Dialogue, Exit};
use super::{answer, knobs, question};
use crate::base::{files, i18n::fold};
use crate::course::Turn;
use crate::study::lesson::{LessonCommand, LessonEffect, LessonFlow, StepState};
use crate::study::playback::PlaybackCommand;
use crate::{Result, t};

/// How many moves cross a long playback.
const STOPS: usize = 10;

impl Dialogue<'_> {
    pub(super) fn lesson(&self, mut flow: LessonFlow) -> Result<Exit> {
        self.tell(&format!(
            "{}\n\n{}",
            t!("dialogue-lesson", lesson = flow.lesson().title.get()),
            t!("dialogue-start")
        ))?;
        let mut is_finished = self.obey(LessonCommand::Open, &mut flow)?;
        while !is_finished {
            let is_asking = flow.state.question.is_some() && !flow.state.is_settled();
            let prompt = match flow.practice() {
                _ if is_asking => t!("dialogue-prompt-answer"),
                Some(_) if flow.is_at_last_step() => t!("dialogue-prompt-practise"),
                _ => t!("dialogue-prompt"),
            };
            let Some(line) = self.ask(&prompt)? else { return Ok(Exit::Quit) };
            // An exercise's commands start with a slash, and the habit should do no harm here.
            match line.trim_start_matches('/').to_lowercase().as_str() {
                "m" => return Ok(Exit::Map),
                "q" => return Ok(Exit::Quit),
                "p" => match flow.practice() {
                    Some(plan) => return self.practise(plan, None),
                    None => self.tell(&t!("practice-no-skill"))?,
                },
                "a" => self.read_step(&flow.state)?,
                line if line.starts_with("g ") => self.define(line.trim_start_matches("g "))?,
                line => match command(line, &flow.state, is_asking) {
                    Ok(command) => is_finished = self.obey(command, &mut flow)?,
                    Err(refusal) => self.tell(&refusal)?,
                },
            }
        }
        Ok(Exit::End)
    }

    /// Gives a command, reads out what came of it, and says whether the lesson is finished.
    fn obey(&self, command: LessonCommand, flow: &mut LessonFlow) -> Result<bool> {
        let is_reply = matches!(command, LessonCommand::Reply(_));
        let is_move = matches!(command, LessonCommand::Play(_));
        let is_look = matches!(command, LessonCommand::LookAtTest { .. });
        if self.send(command, flow)? {
            return Ok(true);
        }
        // Nothing is animated, so a playback goes straight to its end.
        if flow.state.playback.as_ref().is_some_and(|playback| playback.is_playing()) {
            self.send(LessonCommand::Play(PlaybackCommand::Seek(usize::MAX)), flow)?;
        }
        if let Some((playback, scene)) = flow.state.playback.as_ref().zip(flow.state.scene.as_ref()).filter(|_| is_move)
        {
            self.tell(&scene.position_in_words(playback.position))?;
        }
        if is_reply {
            self.read_verdict(flow)?;
        } else if !is_look {
            self.read_step(&flow.state)?;
        }
        Ok(false)
    }

    /// Runs a command and its effects on this thread, and says whether the lesson is finished.
    fn send(&self, command: LessonCommand, flow: &mut LessonFlow) -> Result<bool> {
        let (before, mut is_finished) = (self.progress(), false);
        let mut progress = before.clone();
        for effect in flow.update(command, &mut progress) {
            match effect {
                LessonEffect::Arrived => {
                    let (steps, title) = (flow.lesson().steps.len(), flow.step().map(|step| step.name()));
                    self.tell(&t!(
                        "dialogue-step",
                        step = flow.index + 1,
                        steps = steps,
                        title = title.unwrap_or_default()
                    ))?;
                }
                LessonEffect::Train(train) => is_finished |= self.send(train(self.session.runs.clone()), flow)?,
                LessonEffect::Save => self.record(|on_disk| on_disk.merge(&before, &progress))?,
                LessonEffect::ConfirmTest => {
                    if self.is_sure(&format!("{} {}", t!("seal-confirm"), t!("dialogue-open-test")))? {
                        self.send(LessonCommand::LookAtTest { confirmed: true }, flow)?;
                    }
                }
                LessonEffect::Notice(text) => self.tell_verbatim(&text)?,
                LessonEffect::Finished { .. } => {
                    is_finished = true;
                    if !flow.is_retry {
                        self.tell(&t!("dialogue-end", lesson = flow.lesson().title.get()))?;
                    }
                }
            }
        }
        Ok(is_finished)
    }

    fn read_verdict(&self, flow: &LessonFlow) -> Result<()> {
        let Some(question) = &flow.state.question else { return Ok(()) };
        self.tell(&match question.judgement() {
            Some(Err(unreadable)) => unreadable,
            Some(Ok(judgement)) if judgement.right => t!("dialogue-right"),
            Some(Ok(judgement)) => format!("{} {}", t!("dialogue-wrong"), judgement.feedback.unwrap_or_default()),
            None => String::new(),
        })?;
        if !question.is_settled() {
            return Ok(());
        }
        self.tell(&answer(&question.asked))?;
        let reveals = question.asked.predict || flow.step().is_some_and(|step| step.reveal.is_some());
        if reveals { self.read_page(&flow.state) } else { Ok(()) }
    }

    /// The page, then its question, with the answer if that is known.
    fn read_step(&self, state: &StepState) -> Result<()> {
        self.read_page(state)?;
        match &state.question {
            Some(open) if !open.is_settled() => self.tell(&question(&open.asked)),
            Some(settled) if !state.knobs.are_turned() => {
                self.tell(&format!("{}\n\n{}", settled.asked.labelled(), answer(&settled.asked)))
            }
            _ => Ok(()),
        }
    }

    fn read_page(&self, state: &StepState) -> Result<()> {
        let page = match (&state.problem, &state.page) {
            (Some(problem), _) if state.knobs.are_turned() => {
                return self.tell(&format!("{} {}", problem.cause, t!("lesson-press-reset")));
            }
            (None, Some(page)) => page,
            (problem, _) => return problem.iter().try_for_each(|problem| self.complain(problem)),
        };
        self.tell(&page.text)?;
        self.describe(&page.charts)?;
        if let Some(goal) = &page.goal {
            let label = if goal.reached { t!("dialogue-goal-reached") } else { t!("transcript-goal") };
            self.tell(&format!("{label} {}", goal.text))?;
        }
        for (knob, number) in knobs(&state.knobs).zip(1_usize..).filter(|_| state.is_live()) {
            self.tell(&t!("dialogue-knob", number = number, knob = knob))?;
        }
        state.notes.iter().try_for_each(|note| self.tell(note))
    }

    fn define(&self, word: &str) -> Result<()> {
        let glossary = &self.session.course.glossary;
        let names = glossary.iter().map(|term| term.term.get());
        let named = names.clone().find(|name| fold(name).contains(&fold(word))).or_else(|| files::nearest(word, names));
        match glossary.iter().find(|term| Some(term.term.get()) == named) {
            Some(term) => self.tell(&format!("{}: {}", term.term.get(), term.meaning.get())),
            None => self.tell(&t!("dialogue-no-term")),
        }
    }
}

/// The command that a line gives, or else what to tell the student.
fn command(line: &str, state: &StepState, is_asking: bool) -> Result<LessonCommand, String> {
    let turn = |sign, turn| Some((line.strip_suffix(sign)?.trim(), turn));
    Ok(match (line, turn('+', Turn::Up).or(turn('-', Turn::Down))) {
        ("" | "n", _) => LessonCommand::Next,
        ("b", _) => LessonCommand::Previous,
        ("r", _) => LessonCommand::Reset,
        ("t", _) if state.is_live() => LessonCommand::LookAtTest { confirmed: false },
        ("s", _) if is_asking => LessonCommand::Reply(None),
        ("s", _) => return Err(t!("dialogue-no-question")),
        ("[" | "]", _) if state.is_live() => {
            let playback = state.playback.as_ref().ok_or_else(|| t!("dialogue-no-playback"))?;
            let (now, last) = (playback.position.unwrap_or(playback.last), playback.last);
            let stride = if playback.stops_at_last { 1 } else { last.div_ceil(STOPS) };
            let position = if line == "]" { (now + stride).min(last) } else { now.saturating_sub(stride) };
            LessonCommand::Play(PlaybackCommand::Seek(position))
        }
        (_, Some((number, turn))) if state.is_live() => {
            let knob = if number.is_empty() {
                Some(0)
            } else {
                number.parse::<usize>().ok().and_then(|knob| knob.checked_sub(1))
            };
            let knob = knob.filter(|&knob| state.knobs.next(knob, turn).is_some());
            LessonCommand::Turn { knob: knob.ok_or_else(|| t!("dialogue-knob-stuck"))?, turn }
        }
        _ if is_asking && line != "?" => LessonCommand::Reply(Some(line.to_owned())),
        _ => return Err(t!("dialogue-help")),
    })
}
