//! A generated problem: a skill and a seed give the same one on every machine and in every language.
//!
//! Marking is a pure function of the problem and the replies, so a seed and the replies are all there is to keep.

mod drawing;
mod marking;

use std::sync::Arc;

pub use marking::{PartMark, Reply};

use super::{AnswerKey, ResolvedQuestion};
use crate::Result;
use crate::base::i18n::Text;
use crate::chart::Chart;
use crate::course::skill::{BLANK, Skill};
use crate::course::{AnswerKind, Question, expr::Scope};

#[derive(Debug, Clone)]
pub struct DrawnProblem {
    pub skill: Arc<Skill>,
    /// What was drawn for each name.
    values: Vec<serde_json::Value>,
    /// Each part's question, with the choices that were drawn for it.
    questions: Vec<Question>,
    /// For each part, the position in its pool of each of those choices.
    offered: Vec<Vec<usize>>,
    /// What each part sees, and then what the end does: the right answers so far, rounded as they were asked for.
    rounded: Vec<Scope>,
    /// The same without rounding, as a calculator would carry them.
    exact: Vec<Scope>,
}

impl DrawnProblem {
    pub fn part_count(&self) -> usize {
        self.questions.len()
    }

    /// Whether two problems of a skill have the same values and choices.
    pub fn is_same(&self, other: &Self) -> bool {
        self.values == other.values && self.questions == other.questions
    }

    /// The problem itself, in Markdown.
    pub fn text(&self) -> Result<String> {
        self.rounded[0].render(&self.skill.text).map_err(|problem| self.skill.source.locate(problem.at_key("text")))
    }

    /// A part, as it is put to a student who has everything right so far.
    pub fn question(&self, part: usize) -> Result<ResolvedQuestion> {
        self.resolve(part, &self.questions[part], &self.rounded[part])
    }

    /// The same with its whole pool of choices, in the order written.
    pub fn whole_question(&self, part: usize) -> Result<ResolvedQuestion> {
        self.resolve(part, &self.skill.parts[part].question(), &self.rounded[part])
    }

    /// The name of each number that a part asks for.
    pub fn blanks(&self, part: usize) -> Result<Vec<String>> {
        self.render_each(part, "blanks", &self.skill.parts[part].blanks, &self.rounded[part])
    }

    /// The lines of a part's arithmetic.
    pub fn working(&self, part: usize) -> Result<Vec<String>> {
        self.render_each(part, "working", &self.skill.parts[part].working, &self.rounded[part + 1])
    }

    /// What stands in each part's blanks once the problem is solved.
    pub fn solved_blanks(&self) -> Result<Vec<Vec<String>>> {
        let numbers = |part| Ok(self.question(part)?.solution().split(';').map(with_minus_sign).collect());
        (0..self.part_count()).map(numbers).collect()
    }

    /// `filled` is what stands in the blanks of the first parts. The rest show a question mark.
    pub fn charts(&self, filled: &[Vec<String>]) -> Result<Vec<Chart>> {
        let blanks = self.skill.parts.iter().enumerate().map(|(index, part)| {
            let text = |blank: usize| filled.get(index).and_then(|texts| texts.get(blank)).map_or("?", String::as_str);
            let count = part.blanks.len();
            (part.id.clone(), if count == 1 { text(0).into() } else { (0..count).map(text).collect() })
        });
        let mut scope = self.rounded[0].clone();
        scope.set(BLANK, blanks.collect::<serde_json::Map<_, _>>());
        let diagram = self.skill.diagram.iter().map(|diagram| diagram.chart(&scope).map_err(|p| p.at_key("diagram")));
        let views = self.skill.show.iter().enumerate();
        let views = views.map(|(index, view)| view.chart(&scope).map_err(|p| p.at_key(index).at_key("show")));
        diagram.chain(views).collect::<Result<_>>().map_err(|problem| self.skill.source.locate(problem))
    }

    fn resolve(&self, part: usize, question: &Question, scope: &Scope) -> Result<ResolvedQuestion> {
        ResolvedQuestion::new(question, scope).map_err(|problem| self.skill.locate(part, problem))
    }

    fn render_each(&self, part: usize, key: &str, texts: &[Text], scope: &Scope) -> Result<Vec<String>> {
        let render = |(index, text)| {
            scope.render(text).map_err(|problem| self.skill.locate(part, problem.at_key(index).at_key(key)))
        };
        texts.iter().enumerate().map(render).collect()
    }
}

/// A typed number as it is shown.
pub fn with_minus_sign(typed: &str) -> String {
    typed.trim().replace('-', "−")
}

/// A scope in which a part's id stands for these numbers. Ticks and orders are not carried on.
fn carrying(scope: &Scope, id: &str, answer: &AnswerKey) -> Scope {
    match answer {
        AnswerKey::Numbers(numbers) if numbers.len() == 1 => scope.with(id, numbers[0].into()),
        AnswerKey::Numbers(numbers) => scope.with(id, numbers.clone().into()),
        AnswerKey::Chosen(_) => scope.clone(),
    }
}

/// A single choice is carried on as its position in the pool, since its number changes from problem to problem.
fn in_pool(question: &Question, offered: &[usize], answer: AnswerKey) -> AnswerKey {
    let AnswerKey::Chosen(ids) = &answer else { return answer };
    let position = ids.first().and_then(|id| offered.get(question.choices.get_index_of(id)?));
    position.filter(|_| question.kind() == AnswerKind::Choice).map_or(answer, |&at| AnswerKey::Numbers(vec![at as f64]))
}

/// An answer rounded to the decimals that its question asks for.
fn rounded(answer: &AnswerKey, question: &Question) -> AnswerKey {
    let AnswerKey::Numbers(numbers) = answer else { return answer.clone() };
    let scale = scale(question);
    // Adding zero turns −0 into 0.
    AnswerKey::Numbers(numbers.iter().map(|number| (number * scale).round() / scale + 0.0).collect())
}

/// What makes the last decimal asked for a unit.
fn scale(question: &Question) -> f64 {
    libm::pow(10.0, question.decimals().into())
}
