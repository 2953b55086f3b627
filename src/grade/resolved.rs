//! A question with its figures filled in, and what it says to a reply.

use super::{Answer, AnswerKey, Assessment, Finding, judge, with_minus_sign};
use crate::base::i18n::Text;
use crate::course::{AnswerKind, Choice, Question, expr::Scope};
use crate::{Problem, Result, t};

#[derive(Debug, Clone, PartialEq)]
pub struct ResolvedQuestion {
    pub ask: String,
    pub predict: bool,
    pub several: bool,
    /// Empty when a number is asked for.
    pub choices: Vec<ResolvedChoice>,
    pub explain: Option<String>,
    question: Question,
    key: AnswerKey,
    slips: Vec<AnswerKey>,
    slip_feedback: Vec<String>,
    hint: Option<String>,
}

#[derive(Debug, Clone, PartialEq)]
pub struct ResolvedChoice {
    pub text: String,
    pub right: bool,
    pub feedback: Option<String>,
}

#[derive(Debug, Clone, PartialEq)]
pub struct Judgement {
    pub right: bool,
    /// Each number, or the text of each choice picked.
    pub reply: Vec<String>,
    /// Markdown.
    pub feedback: Option<String>,
    pub assessment: Assessment,
}

impl ResolvedQuestion {
    pub fn new(question: &Question, scope: &Scope) -> Result<Self> {
        let choices = question.choices.values().enumerate().map(|(index, choice)| {
            ResolvedChoice::new(choice, scope).map_err(|problem| problem.at_key(index).at_key("choices"))
        });
        let choices = choices.collect::<Result<_>>()?;
        let evaluate = |expr| AnswerKey::evaluate(expr, question, scope);
        let key =
            question.key().map_or_else(|| AnswerKey::of(question, scope), evaluate).map_err(under("number.answer"))?;
        let slips = question.slips.iter().filter(|slip| slip.applies(scope) != Ok(false));
        let slips = slips.map(|slip| Ok((evaluate(&slip.value)?, scope.render(&slip.feedback)?)));
        let (slips, slip_feedback) = slips.collect::<Result<_>>().map_err(under("number.slips"))?;
        // A lesson does not say that a number is a count, in which `1,077` is over a thousand. Its key shows it.
        let is_count = question.decimals() == 0
            && matches!(&key, AnswerKey::Numbers(numbers) if numbers.iter().all(|n| *n >= 0.0 && n.fract() == 0.0));
        Ok(Self {
            ask: scope.render(&question.ask).map_err(under("ask"))?,
            predict: question.predict,
            several: question.kind() == AnswerKind::Choices,
            choices,
            explain: render_if_any(&question.explain, scope).map_err(under("explain"))?,
            question: question.clone().with_kind(if is_count { AnswerKind::Integer } else { question.kind() }),
            key,
            slips,
            slip_feedback,
            hint: render_if_any(&question.feedback, scope).map_err(under("number.hint"))?,
        })
    }

    /// Whether its choices are steps to put in order.
    pub fn is_order(&self) -> bool {
        self.question.kind() == AnswerKind::Order
    }

    /// How the answer is to be given.
    pub fn instruction(&self) -> String {
        match self.question.kind() {
            AnswerKind::Choice => t!("question-pick-one"),
            AnswerKind::Choices => t!("question-pick-several"),
            AnswerKind::Order => t!("question-order"),
            _ => t!("question-type-number", decimals = self.question.decimals()),
        }
    }

    /// The same, for a student who writes it down.
    pub fn instruction_on_paper(&self) -> String {
        match self.question.kind() {
            AnswerKind::Choice | AnswerKind::Choices => self.instruction(),
            AnswerKind::Order => t!("worksheet-order"),
            _ => t!("worksheet-decimals", decimals = self.question.decimals()),
        }
    }

    /// The reply that picks these choices, counted from 0.
    pub fn picking(choices: impl IntoIterator<Item = usize>) -> String {
        choices.into_iter().map(|index| (index + 1).to_string()).collect::<Vec<_>>().join(" ")
    }

    /// A reply that is right.
    pub fn solution(&self) -> String {
        self.key.written(&self.question)
    }

    pub(super) fn read(&self, reply: &str) -> Result<Answer, String> {
        Answer::read(&self.question, reply)
            .map_err(|cause| if self.choices.is_empty() { cause.message() } else { self.instruction() })
    }

    /// Judges a reply, and tells one finding at a time. The error says why it cannot be judged yet.
    pub fn judge(&self, reply: &str) -> Result<Judgement, String> {
        let answer = self.read(reply)?;
        let assessment = judge(&self.question, &answer, &self.key, &self.slips);
        let feedback = match assessment.findings.first() {
            None => None,
            Some(Finding::RightChoice(_)) if self.several => None,
            Some(&(Finding::RightChoice(index) | Finding::WrongChoice(index))) => self.choices[index].feedback.clone(),
            Some(Finding::MissingChoice) => Some(t!("question-more-are-right")),
            Some(&Finding::Slip(index)) => Some(self.slip_feedback[index].clone()),
            Some(Finding::TooFewDecimals) if assessment.findings.len() > 1 => self.hint.clone(),
            Some(Finding::TooFewDecimals) => return Err(t!("typed-more-digits", decimals = self.question.decimals())),
            Some(Finding::WrongNumber) => self.hint.clone(),
        };
        let reply = match answer {
            Answer::Chosen(ids) => {
                let picked = ids.iter().filter_map(|id| self.question.choices.get_index_of(id));
                picked.map(|position| self.choices[position].text.clone()).collect()
            }
            Answer::Numbers(numbers) if numbers.len() > 1 => {
                let typed: Vec<_> = reply.split(';').map(with_minus_sign).collect();
                let read = || numbers.iter().map(|number| with_minus_sign(&number.value.to_string())).collect();
                if typed.len() == numbers.len() { typed } else { read() }
            }
            _ => vec![with_minus_sign(reply)],
        };
        Ok(Judgement { right: assessment.is_right(), reply, feedback, assessment })
    }

    /// The reply that each slip leads to, and its feedback.
    pub fn slips(&self) -> impl Iterator<Item = (String, &str)> {
        self.slips.iter().zip(&self.slip_feedback).map(|(slip, feedback)| (slip.written(&self.question), &**feedback))
    }

    /// A reply for each piece of feedback that the question can give, with the slips first.
    pub fn likely_replies(&self) -> Vec<String> {
        let others = match &self.key {
            AnswerKey::Chosen(_) => {
                self.question.choices.keys().map(|id| AnswerKey::Chosen(vec![id.clone()])).collect()
            }
            AnswerKey::Numbers(right) => vec![AnswerKey::Numbers(right.iter().map(|n| n + 12345.0).collect())],
        };
        self.slips.iter().chain(&others).chain([&self.key]).map(|key| key.written(&self.question)).collect()
    }
}

impl ResolvedChoice {
    fn new(choice: &Choice, scope: &Scope) -> Result<Self> {
        Ok(Self {
            text: scope.render(&choice.text).map_err(under("text"))?,
            right: choice.is_right(scope).map_err(under("right"))?,
            feedback: render_if_any(&choice.feedback, scope).map_err(under("feedback"))?,
        })
    }
}

fn render_if_any(text: &Option<Text>, scope: &Scope) -> Result<Option<String>> {
    text.as_ref().map(|text| scope.render(text)).transpose()
}

fn under(key: &'static str) -> impl Fn(Problem) -> Problem {
    move |problem| problem.at_key(key)
}
