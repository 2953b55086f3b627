//! The places where a student writes, in the answer file and in the forms alike.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::Exercise;
use crate::course::{Knob, Question, Questions};
use crate::t;

/// A stage of an exercise, and a section of its answer file.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "lowercase")]
pub enum Stage {
    Hypothesis,
    Experiments,
    Results,
    Conclusion,
}

impl Stage {
    pub const ALL: [Self; 4] = [Self::Hypothesis, Self::Experiments, Self::Results, Self::Conclusion];

    /// Its key in files.
    pub fn name(self) -> &'static str {
        match self {
            Self::Hypothesis => "hypothesis",
            Self::Experiments => "experiments",
            Self::Results => "results",
            Self::Conclusion => "conclusion",
        }
    }

    pub fn title(self) -> String {
        t!(&format!("stage-{}", self.name()))
    }

    /// The path of one of its answers.
    pub fn path(self, id: &str) -> String {
        format!("{}.{id}", self.name())
    }
}

#[derive(Debug, Clone)]
pub struct AnswerField<'a> {
    /// Such as `results.loss` or `experiments.a.model.hidden`.
    pub path: String,
    pub stage: Stage,
    pub kind: AnswerFieldKind<'a>,
}

#[derive(Debug, Clone, Copy)]
pub enum AnswerFieldKind<'a> {
    Question { id: &'a str, question: &'a Question },
    Setting { run: &'a str, knob: &'a Knob },
}

impl<'a> AnswerField<'a> {
    pub fn question(&self) -> Option<&'a Question> {
        match self.kind {
            AnswerFieldKind::Question { question, .. } => Some(question),
            AnswerFieldKind::Setting { .. } => None,
        }
    }

    pub fn setting_path(run: &str, key: &str) -> String {
        Stage::Experiments.path(&format!("{run}.{key}"))
    }
}

impl Exercise {
    /// The questions of a stage. Experiments have settings instead.
    pub fn questions(&self, stage: Stage) -> impl Iterator<Item = (&str, &Question)> {
        let questions: Option<&Questions> = match stage {
            Stage::Hypothesis => Some(&self.hypothesis),
            Stage::Experiments => None,
            Stage::Results => Some(&self.results),
            Stage::Conclusion => Some(&self.conclusion),
        };
        questions.into_iter().flatten().map(|(id, question)| (id.as_str(), question))
    }

    /// The questions of every stage, each with its path.
    pub fn all_questions(&self) -> impl Iterator<Item = (String, &Question)> {
        let of_stage = |stage: Stage| self.questions(stage).map(move |(id, question)| (stage.path(id), question));
        Stage::ALL.into_iter().flat_map(of_stage)
    }

    /// The question at a path.
    pub fn question(&self, path: &str) -> Option<&Question> {
        let (section, id) = path.split_once('.')?;
        let stage = Stage::ALL.into_iter().find(|stage| stage.name() == section)?;
        self.questions(stage).find_map(|(own, question)| (own == id).then_some(question))
    }

    /// The paths of the results that must be answered before the test set is opened.
    pub fn choices_before_test(&self) -> impl Iterator<Item = String> {
        self.experiments.open_test.iter().flat_map(|test| &test.after).map(|id| Stage::Results.path(id))
    }

    /// Every question and setting, in the order of the answer file.
    pub fn fields(&self) -> Vec<AnswerField<'_>> {
        let mut fields = Vec::new();
        for stage in Stage::ALL {
            for (id, question) in self.questions(stage) {
                fields.push(AnswerField {
                    path: stage.path(id),
                    stage,
                    kind: AnswerFieldKind::Question { id, question },
                });
            }
            for (run, plan) in self.experiments.runs.iter().filter(|_| stage == Stage::Experiments) {
                for knob in &plan.may_set {
                    let path = AnswerField::setting_path(run, &knob.set);
                    fields.push(AnswerField { path, stage, kind: AnswerFieldKind::Setting { run, knob } });
                }
            }
        }
        fields
    }
}
