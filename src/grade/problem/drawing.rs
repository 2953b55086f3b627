//! Draws a problem's values again and again, until they make a good problem.

use std::sync::Arc;

use indexmap::IndexMap;
use serde_json::Value;

use super::{DrawnProblem, carrying, in_pool, rounded, scale};
use crate::base::i18n::{Language, reading_in};
use crate::course::expr::{Replayer, Scope, run_value};
use crate::course::{AnswerKind, Question, experiments, skill::Skill};
use crate::data::Random;
use crate::experiment::RunView;
use crate::grade::{AnswerKey, Grader};
use crate::{Result, problem};

const MAX_DRAWS: usize = 2000;
const MAX_DRAWS_THAT_TRAIN: usize = 40;

/// What is wrong with one draw, and the key in the skill's file that it is about.
#[derive(PartialEq, Eq, Hash)]
struct Rejection {
    message: &'static str,
    key: String,
}

/// The outer error is a fault of the skill, which no other draw would mend.
type Drawn<T> = Result<Result<T, Rejection>>;

fn reject<T>(message: &'static str, key: String) -> Drawn<T> {
    Ok(Err(Rejection { message, key }))
}

impl Grader<'_> {
    /// The problem that a seed gives. It trains the skill's runs, if it has any.
    pub fn draw(&self, skill: &Arc<Skill>, seed: u32) -> Result<DrawnProblem> {
        let (mut random, mut rejections) = (Random::new(seed), IndexMap::<Rejection, usize>::new());
        let draws = if skill.runs.is_empty() { MAX_DRAWS } else { MAX_DRAWS_THAT_TRAIN };
        for _ in 0..draws {
            if self.control.cancel.is_cancelled() {
                return Err(problem!("experiment-cancelled"));
            }
            let values: Vec<_> = skill.draw.values().map(|draw| draw.value(&mut random)).collect();
            let drawn = self.givens(skill, &values).and_then(|givens| draw_parts(skill, values, givens, &mut random));
            match drawn.map_err(|problem| skill.source.locate(problem))? {
                Ok(problem) => return Ok(problem),
                Err(rejection) => *rejections.entry(rejection).or_default() += 1,
            }
        }
        let commonest = rejections.into_iter().max_by_key(|(_, count)| *count).map(|(rejection, _)| rejection);
        let (message, key) = commonest.map(|Rejection { message, key }| (message, key)).unwrap_or_default();
        Err(skill.source.locate(problem!(message, draws = draws).at_key(key)))
    }

    /// The drawn values, the definitions and the trained runs.
    fn givens(&self, skill: &Skill, values: &[Value]) -> Result<Scope> {
        let mut scope = Scope::default();
        scope.define(&skill.define);
        skill.draw.keys().zip(values).for_each(|(name, value)| scope.set(name, value));
        let replayer = Replayer::default().under(self.control.clone());
        for (name, experiment) in experiments(&skill.runs, &[], &scope, &self.course.folder()) {
            let view = RunView::new(self.cache.run(&experiment?, self.control)?, Default::default());
            scope.set_value(&name, run_value(view, &replayer));
        }
        Ok(scope)
    }
}

fn draw_parts(skill: &Arc<Skill>, values: Vec<Value>, givens: Scope, random: &mut Random) -> Drawn<DrawnProblem> {
    // A condition that needs no answer comes first, so that it can keep a part from dividing by zero.
    if let Some(index) = skill.require.iter().position(|condition| givens.truth(condition) == Ok(false)) {
        return reject("skill-rare-condition", format!("require.{index}"));
    }
    let (rounded, exact) = (vec![givens.clone()], vec![givens]);
    let mut problem =
        DrawnProblem { skill: skill.clone(), values, questions: Vec::new(), offered: Vec::new(), rounded, exact };
    for index in 0..skill.parts.len() {
        let under = format!("parts.{index}");
        if let Err(Rejection { message, key }) = problem.add_part(random).map_err(|fault| fault.at_key(&under))? {
            return reject(message, format!("{under}.{key}"));
        }
    }
    let solved = &problem.rounded[skill.parts.len()];
    for (index, condition) in skill.require.iter().enumerate() {
        if !solved.truth(condition).map_err(|problem| problem.at_key(index).at_key("require"))? {
            return reject("skill-rare-condition", format!("require.{index}"));
        }
    }
    Ok(Ok(problem))
}

impl DrawnProblem {
    fn add_part(&mut self, random: &mut Random) -> Drawn<()> {
        let index = self.questions.len();
        let (part, scope, exact) = (&self.skill.parts[index], self.rounded[index].clone(), self.exact[index].clone());
        let (mut question, mut offered) = (part.question(), Vec::new());
        let answers = if let Some(key) = question.key() {
            let answer = |scope| AnswerKey::evaluate(key, &question, scope).map_err(|p| p.at_key("number.answer"));
            let answers = [answer(&scope)?, answer(&exact)?];
            if let Err(rejection) = check_numbers(&question, &answers, &scope)? {
                return Ok(Err(rejection));
            }
            answers
        } else {
            offered = match draw_choices(&question, part.offered(), &scope, random)? {
                Ok(positions) => positions,
                Err(rejection) => return Ok(Err(rejection)),
            };
            question = question.offering(&offered);
            let answer = in_pool(&question, &offered, AnswerKey::of(&question, &scope)?);
            [answer.clone(), answer]
        };
        self.rounded.push(carrying(&scope, &part.id, &rounded(&answers[0], &question)));
        self.exact.push(carrying(&exact, &part.id, &answers[1]));
        self.questions.push(question);
        self.offered.push(offered);
        Ok(Ok(()))
    }
}

/// The answer must round one way only, and each slip must lie apart from it and from the other slips.
fn check_numbers(question: &Question, answers: &[AnswerKey; 2], scope: &Scope) -> Drawn<()> {
    const HAIR: f64 = 1e-6;
    const LARGEST: f64 = 1e14;
    let in_last_decimals = |key: &AnswerKey| match key {
        AnswerKey::Numbers(numbers) if numbers.len() == question.entries.len().max(1) => {
            Ok(numbers.iter().map(|number| number * scale(question)).collect::<Vec<_>>())
        }
        _ => Err(problem!("skill-answer-length", count = question.entries.len())),
    };
    let is_typable = |numbers: &[f64]| numbers.iter().all(|number| number.abs() < LARGEST);
    let taken = answers.iter().map(in_last_decimals).collect::<Result<Vec<_>>>();
    let mut taken = taken.map_err(|problem| problem.at_key("number.answer"))?;
    if !is_typable(&taken[0]) || taken[0].iter().any(|number| (number.abs().fract() - 0.5).abs() < HAIR) {
        return reject("skill-rare-answer", "number.answer".into());
    }
    for (index, slip) in question.slips.iter().enumerate() {
        let key = || format!("number.slips.{index}");
        let value = slip.applies(scope).and_then(|applies| {
            applies.then(|| in_last_decimals(&AnswerKey::evaluate(&slip.value, question, scope)?)).transpose()
        });
        let Some(value) = value.map_err(|problem| problem.at_key(key()))? else { continue };
        let is_apart = |other: &Vec<f64>| value.iter().zip(other).any(|(a, b)| (a - b).abs() > 1.0 - HAIR);
        if !is_typable(&value) || !taken.iter().all(is_apart) {
            return reject("skill-rare-slip", key());
        }
        taken.push(value);
    }
    Ok(Ok(()))
}

/// The positions in the pool of the choices or steps to offer, in the order to offer them.
fn draw_choices(pool: &Question, count: usize, scope: &Scope, random: &mut Random) -> Drawn<Vec<usize>> {
    let key = if pool.kind() == AnswerKind::Order { "order" } else { "choices" };
    let at = |position: usize| move |problem: crate::Problem| problem.at_key(position).at_key(key);
    let choices = pool.choices.values().enumerate();
    let right = choices.map(|(position, choice)| choice.is_right(scope).map_err(at(position)));
    let right = right.collect::<Result<Vec<_>>>()?;
    let mut offered = random.permutation(right.len());
    if pool.kind() == AnswerKind::Choice {
        let (right, wrong): (Vec<_>, Vec<_>) = offered.into_iter().partition(|&position| right[position]);
        offered = right.into_iter().take(1).chain(wrong).collect();
    }
    offered.truncate(count);
    random.shuffle(&mut offered);

    let right_count = offered.iter().filter(|&&position| right[position]).count();
    let is_open =
        if pool.kind() == AnswerKind::Order { !offered.is_sorted() } else { (1..count).contains(&right_count) };
    if offered.len() < count || !is_open {
        return reject("skill-rare-choices", key.into());
    }
    for language in Language::ALL {
        let text = |&position: &usize| scope.render(&pool.choices[position].text).map_err(at(position));
        let texts = reading_in(language, || offered.iter().map(text).collect::<Result<Vec<_>>>())?;
        if texts.iter().enumerate().any(|(index, text)| texts[..index].contains(text)) {
            return reject("skill-rare-choices", key.into());
        }
    }
    Ok(Ok(offered))
}
