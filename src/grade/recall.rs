//! What one student's marking leaves for the next, when both have the same variant and experiments.

use indexmap::IndexMap;
use serde_json::Value;

use super::{Answers, Design, HandedInRun};
use crate::Result;
use crate::experiment::{Memo, Seal};
use crate::expr::Scope;

/// Serves one exercise, in one language. Each result is kept with everything else that it depends
/// on, so it saves time and never changes a mark.
#[derive(Default)]
pub struct Recall {
    pub(super) design: Memo<Choices, Result<Design>>,
    pub(super) runs: Memo<(u32, Design, Seal), Result<Scope>>,
    pub(super) over_budget: Memo<IndexMap<String, HandedInRun>, Result<()>>,
}

/// The variant, the typed settings and any values to repeat over.
type Choices = (u32, Answers, Option<Result<Vec<Value>>>);
