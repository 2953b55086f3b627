//! Marks a problem part by part, following the student's own answers through so that one slip costs once.

use super::{DrawnProblem, carrying, in_pool, rounded};
use crate::Result;
use crate::course::expr::Scope;
use crate::grade::{Answer, AnswerKey, Finding, Judgement, ResolvedQuestion};

/// What a student typed for a part. `None` is a skip, after which the right answer is carried on.
pub type Reply = Option<String>;

#[derive(Debug, Clone, PartialEq)]
pub struct PartMark {
    pub judgement: Judgement,
    /// For a reply that is right only on the student's earlier answers, the arithmetic on those.
    pub followed_through: Option<Vec<String>>,
}

impl DrawnProblem {
    /// The part after some replies, quoting those and not the right answers.
    pub fn question_after(&self, earlier: &[Reply]) -> Result<ResolvedQuestion> {
        let part = earlier.len();
        self.resolve(part, &self.questions[part], &self.own_scope(earlier, 0)).or_else(|_| self.question(part))
    }

    /// Marks the part after some replies. The inner error says why the reply cannot be judged yet.
    pub fn mark(&self, earlier: &[Reply], reply: &str) -> Result<Result<PartMark, String>> {
        let (part, question) = (earlier.len(), &self.questions[earlier.len()]);
        let mark = |judgement| PartMark { judgement, followed_through: None };
        let mut marks = vec![self.question(part)?.judge(reply).map(mark)];
        // Feedback may have led the student to mend the first answers, so their own are tried from each part on.
        let own = (0..part).map(|first| (self.own_scope(earlier, first), true));
        for (scope, is_own) in [(self.exact[part].clone(), false)].into_iter().chain(own) {
            // A wrong answer can leave nothing to work out, as a negative probability does.
            let (Ok(key), Ok(asked)) = (AnswerKey::of(question, &scope), ResolvedQuestion::new(question, &scope))
            else {
                continue;
            };
            marks.push(asked.judge(reply).map(|judgement| {
                let answer = in_pool(question, &self.offered[part], rounded(&key, question));
                let solved = carrying(&scope, &self.skill.parts[part].id, &answer);
                let working = || self.render_each(part, "working", &self.skill.parts[part].working, &solved);
                let followed_through = (is_own && judgement.right).then(|| working().unwrap_or_default());
                PartMark { judgement, followed_through }
            }));
        }
        let rank = |mark: &Result<PartMark, String>| match mark.as_ref().map(|mark| &mark.judgement.assessment) {
            Ok(assessment) if assessment.is_right() => 0,
            Ok(assessment) if matches!(assessment.findings.first(), Some(Finding::Slip(_))) => 1,
            Err(_) => 2,
            Ok(assessment) => 3 + ((1.0 - assessment.credit) * 1000.0) as u32,
        };
        marks.sort_by_key(rank);
        Ok(marks.swap_remove(0))
    }

    /// The right answers before part `first`, and the student's own from there on.
    fn own_scope(&self, replies: &[Reply], first: usize) -> Scope {
        let parts = self.skill.parts.iter().zip(&self.questions).zip(replies).enumerate().skip(first);
        parts.fold(self.rounded[first].clone(), |mut scope, (index, ((part, question), reply))| {
            // The question as it was put knows whether `1,077` is a count.
            match reply.as_ref().and_then(|reply| self.question(index).ok()?.read(reply).ok()) {
                Some(Answer::Numbers(typed)) => {
                    carrying(&scope, &part.id, &AnswerKey::Numbers(typed.iter().map(|number| number.value).collect()))
                }
                Some(Answer::Chosen(ids)) => {
                    carrying(&scope, &part.id, &in_pool(question, &self.offered[index], AnswerKey::Chosen(ids)))
                }
                _ => {
                    scope.extend(&self.rounded[index + 1], [&*part.id]);
                    scope
                }
            }
        })
    }
}
