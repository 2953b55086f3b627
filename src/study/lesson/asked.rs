//! A lesson's question with its figures filled in, and the judging of a reply.

use crate::base::i18n::Text;
use crate::course::expr::Scope;
use crate::course::{Choice, NumberAnswer, Question};
use crate::grade::typed::{Verdict, Wanted};
use crate::{Problem, Result, t};

#[derive(Debug, Clone, PartialEq)]
pub struct ResolvedQuestion {
    pub ask: String,
    pub predict: bool,
    pub several: bool,
    /// Empty when a number is asked for.
    pub choices: Vec<ResolvedChoice>,
    pub explain: Option<String>,
    number: Option<NumericKey>,
}

#[derive(Debug, Clone, PartialEq)]
pub struct ResolvedChoice {
    pub text: String,
    pub right: bool,
    pub feedback: Option<String>,
}

#[derive(Debug, Clone, PartialEq)]
struct NumericKey {
    wanted: Wanted,
    truth: f64,
    slips: Vec<(f64, String)>,
    hint: String,
}

#[derive(Debug, Clone, PartialEq)]
pub struct Judgement {
    pub right: bool,
    /// The number, or the text of each choice picked.
    pub reply: Vec<String>,
    /// Markdown.
    pub feedback: Option<String>,
}

impl ResolvedQuestion {
    pub(super) fn new(question: &Question, scope: &Scope) -> Result<Self> {
        let offer = |(index, choice)| {
            ResolvedChoice::new(choice, scope).map_err(|problem: Problem| problem.at_key(format!("choices.{index}")))
        };
        let number = question.number.as_ref().map(|number| NumericKey::new(number, scope).map_err(under("number")));
        Ok(Self {
            ask: scope.render(&question.ask).map_err(under("ask"))?,
            predict: question.predict,
            several: question.several,
            choices: question.choices.iter().enumerate().map(offer).collect::<Result<_>>()?,
            explain: render_if_any(question.explain.as_ref(), scope).map_err(under("explain"))?,
            number: number.transpose()?,
        })
    }

    /// How the answer is to be given.
    pub fn instruction(&self) -> String {
        match &self.number {
            Some(number) => t!("question-type-number", decimals = number.wanted.decimals),
            None if self.several => t!("question-pick-several"),
            None => t!("question-pick-one"),
        }
    }

    /// The reply that picks these choices, counted from 0.
    pub fn picking(choices: impl IntoIterator<Item = usize>) -> String {
        choices.into_iter().map(|index| (index + 1).to_string()).collect::<Vec<_>>().join(" ")
    }

    /// A reply that is right.
    pub fn solution(&self) -> String {
        match &self.number {
            Some(number) => number.wanted.write(number.truth),
            None => {
                let right = (0..self.choices.len()).filter(|&index| self.choices[index].right);
                Self::picking(right.take(if self.several { usize::MAX } else { 1 }))
            }
        }
    }

    /// Judges a typed number, or the numbers of some choices. The error says why it cannot be judged yet.
    pub fn judge(&self, reply: &str) -> Result<Judgement, String> {
        self.number.as_ref().map_or_else(|| self.judge_choices(reply), |number| number.judge(reply.trim()))
    }

    fn judge_choices(&self, reply: &str) -> Result<Judgement, String> {
        let place =
            |mark: char| (mark.to_digit(10)? as usize).checked_sub(1).filter(|&place| place < self.choices.len());
        let places: Option<Vec<usize>> = reply.chars().filter(|mark| mark.is_alphanumeric()).map(place).collect();
        let places = places.filter(|places| places.len() == 1 || (self.several && !places.is_empty()));
        let places = places.ok_or_else(|| self.instruction())?;
        let (picked, left): (Vec<_>, Vec<_>) =
            self.choices.iter().enumerate().partition(|(place, _)| places.contains(place));
        let (right, feedback) = match picked.iter().find(|(_, choice)| !choice.right) {
            Some((_, wrong)) => (false, wrong.feedback.clone()),
            None if !self.several => (true, picked.first().and_then(|(_, choice)| choice.feedback.clone())),
            None if left.iter().any(|(_, choice)| choice.right) => (false, Some(t!("question-more-are-right"))),
            None => (true, None),
        };
        let reply = picked.iter().map(|(_, choice)| choice.text.clone()).collect();
        Ok(Judgement { right, reply, feedback })
    }

    /// A reply for each piece of feedback that the question can give.
    pub fn likely_replies(&self) -> Vec<String> {
        let others: Vec<String> = match &self.number {
            Some(number) => {
                let values = number.slips.iter().map(|(value, _)| *value).chain([number.truth + 12345.0]);
                values.map(|value| number.wanted.write(value)).collect()
            }
            None => (0..self.choices.len()).map(|index| Self::picking([index])).collect(),
        };
        others.into_iter().chain([self.solution()]).collect()
    }
}

impl ResolvedChoice {
    fn new(choice: &Choice, scope: &Scope) -> Result<Self> {
        Ok(Self {
            text: scope.render(&choice.text).map_err(under("text"))?,
            right: choice.right.as_ref().map_or(Ok(false), |right| scope.truth(right)).map_err(under("right"))?,
            feedback: render_if_any(choice.feedback.as_ref(), scope).map_err(under("feedback"))?,
        })
    }
}

impl NumericKey {
    fn new(number: &NumberAnswer, scope: &Scope) -> Result<Self> {
        let truth = scope.number(&number.answer).map_err(under("answer"))?;
        let slips = number.slips.iter().map(|slip| Ok((scope.number(&slip.value)?, scope.render(&slip.feedback)?)));
        let wanted = match number.decimals {
            0 if truth.fract() == 0.0 && truth >= 0.0 => Wanted::COUNT,
            decimals => Wanted::real(decimals),
        };
        let hint = scope.render(&number.hint).map_err(under("hint"))?;
        Ok(Self { wanted, truth, slips: slips.collect::<Result<_>>().map_err(under("slips"))?, hint })
    }

    fn judge(&self, reply: &str) -> Result<Judgement, String> {
        // Reading every reply as a proportion would give away that the answer is one.
        let reading = if reply.contains('%') { Wanted::proportion(self.wanted.decimals) } else { self.wanted };
        let typed = reading.read(reply).map_err(|unreadable| unreadable.message())?;
        let slip = self.slips.iter().find(|(value, _)| self.wanted.judge(typed, *value) == Verdict::Right);
        let feedback = match (self.wanted.judge(typed, self.truth), slip) {
            (Verdict::Right, _) => None,
            (_, Some((_, feedback))) => Some(feedback.clone()),
            (Verdict::MoreDigits, None) => return Err(t!("typed-more-digits", decimals = self.wanted.decimals)),
            (Verdict::Wrong, None) => Some(self.hint.clone()),
        };
        Ok(Judgement { right: feedback.is_none(), reply: vec![reply.replace('-', "−")], feedback })
    }
}

fn render_if_any(text: Option<&Text>, scope: &Scope) -> Result<Option<String>> {
    text.map(|text| scope.render(text)).transpose()
}

fn under(key: &'static str) -> impl Fn(Problem) -> Problem {
    move |problem| problem.at_key(key)
}
