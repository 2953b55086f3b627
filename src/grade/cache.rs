//! Results that are shared by students with the same variant and experiments.

use indexmap::IndexMap;
use serde_json::Value;

use super::{Answers, HandedInRun, StudentExperiments};
use crate::Result;
use crate::course::expr::Scope;
use crate::experiment::{Memo, TestStatus};

/// Serves one exercise, in one language. Each result is kept with everything else that it depends
/// on, so it saves time and never changes a mark.
#[derive(Default)]
pub struct MarkingCache {
    pub(super) design: Memo<MarkingKey, Result<StudentExperiments>>,
    pub(super) runs: Memo<(u32, StudentExperiments, TestStatus), Result<Scope>>,
    pub(super) over_budget: Memo<IndexMap<String, HandedInRun>, Result<()>>,
}

/// The variant, the typed settings and any values to repeat over.
type MarkingKey = (u32, Answers, Option<Result<Vec<Value>>>);
