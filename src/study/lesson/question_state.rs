//! A lesson's question as the student works on it.

use crate::grade::{Judgement, ResolvedQuestion};
use crate::study::store::StepRecord;
use crate::t;

pub struct QuestionState {
    pub asked: ResolvedQuestion,
    /// A number that is being typed.
    pub draft: String,
    /// The last reply that was given.
    pub reply: Option<String>,
    pub skipped: bool,
}

impl QuestionState {
    pub fn new(asked: ResolvedQuestion, reply: Option<String>) -> Self {
        Self { asked, draft: String::new(), reply, skipped: false }
    }

    /// As the student left it. If the question has changed under a stored reply, its solution stands in.
    pub(super) fn resumed(asked: ResolvedQuestion, record: Option<&StepRecord>) -> Self {
        let StepRecord { solved, draft, .. } = record.cloned().unwrap_or_default();
        let mut state = Self::new(asked, solved.then(|| draft.clone()));
        if !solved {
            state.draft = draft;
        } else if !state.is_settled() {
            state.reply = Some(state.asked.solution());
        }
        state
    }

    pub(super) fn give(&mut self, reply: Option<String>) {
        (self.skipped, self.reply) = (reply.is_none(), reply);
    }

    /// The error says why the reply cannot be judged.
    pub fn judgement(&self) -> Option<Result<Judgement, String>> {
        self.reply.as_deref().map(|reply| self.asked.judge(reply))
    }

    /// A skip or a right reply ends a question. A prediction ends with any reply.
    pub fn is_settled(&self) -> bool {
        self.skipped || matches!(self.judgement(), Some(Ok(judgement)) if judgement.right || self.asked.predict)
    }

    pub fn awaits_prediction(&self) -> bool {
        self.asked.predict && !self.is_settled()
    }

    /// Brings the step's record up to date. A wrong prediction is how one learns, so it is no miss.
    pub(super) fn note(&self, record: &mut StepRecord, is_retry: bool) {
        let is_right = self.judgement().and_then(Result::ok).map(|judgement| judgement.right);
        record.missed |= !self.asked.predict && (self.skipped || is_right == Some(false));
        record.reviewed |= is_retry && is_right == Some(true);
        match self.reply.clone().filter(|_| self.is_settled()) {
            Some(reply) => (record.solved, record.draft) = (true, reply),
            None if !record.solved => record.draft.clone_from(&self.draft),
            None => {}
        }
    }
}

impl ResolvedQuestion {
    /// The question after its label, in Markdown.
    pub fn labelled(&self) -> String {
        format!("**{}** {}", if self.predict { t!("question-predict") } else { t!("question-label") }, self.ask)
    }
}
