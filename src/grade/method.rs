//! The checks of method: whether the experiment was a fair one.

use std::collections::BTreeSet;

use super::marking::{Marking, no_key};
use super::{Answer, Check, CheckStatus, StudentExperiments};
use crate::course::{Knob, exercise::Rule, exercise::Stage};
use crate::experiment::{Experiment, TestStatus};
use crate::{Result, t};

impl Marking<'_> {
    pub fn method(&self) -> Result<Vec<Check>> {
        let rules = self.exercise.method.iter().map(|(id, rule)| self.rule(id, rule));
        rules.chain(self.test_last().map(Ok)).collect()
    }

    fn rule(&self, id: &str, rule: &Rule) -> Result<Check> {
        let check =
            Check::new(format!("method.{id}"), Stage::Experiments, self.givens.render(&rule.title)?, rule.points);
        let (design, outputs) = match (&self.status.design, &self.outputs) {
            (Ok(design), Ok(outputs)) => (design, outputs),
            (Err(first), _) | (_, Err(first)) => return Ok(check.unearned(CheckStatus::Waiting, first.one_line())),
        };
        let mut check = match &rule.holds {
            Some(condition) => match outputs.truth(condition) {
                Ok(holds) => check.earning(holds.into()),
                Err(fault) => no_key(check, fault),
            },
            None if rule.reports.is_empty() => match unfairness(rule, design, |key| self.label(key)) {
                Some(breach) => check.unearned(CheckStatus::Wrong, breach),
                None => check.earning(1.0),
            },
            None => self.reports(check, &rule.reports),
        };
        if check.status == CheckStatus::Wrong {
            check.feedback.extend(rule.feedback.as_ref().map(|text| self.givens.render(text)).transpose()?);
        }
        Ok(check)
    }

    /// A setting as this exercise's form calls it, or else as the lessons do.
    fn label(&self, key: &str) -> String {
        let mut knobs = self.exercise.experiments.runs.values().flat_map(|plan| &plan.may_set);
        knobs.find(|knob| knob.set == key).map_or(Knob::label_of(key), |knob| knob.label.get()).to_owned()
    }

    fn reports(&self, check: Check, results: &[String]) -> Check {
        for (id, question) in self.exercise.results.iter().filter(|(id, _)| results.contains(id)) {
            let typed = self.status.answers.get(&Stage::Results.path(id));
            if Answer::read(question, typed).is_err() {
                let status = if typed.is_empty() { CheckStatus::Waiting } else { CheckStatus::Wrong };
                return check.unearned(status, t!("marks-not-reported", key = id));
            }
        }
        check.earning(1.0)
    }

    /// The test set was opened after the runs and the choices, and nothing changed from then on.
    fn test_last(&self) -> Option<Check> {
        let points = self.exercise.experiments.open_test.as_ref()?.points;
        let check = Check::new("method.test", Stage::Experiments, t!("marks-test-last"), points);
        let Some((before, opened, _)) = self.work.journal.attempt().opening().filter(|_| self.status.committed) else {
            return Some(check.unearned(CheckStatus::Waiting, t!("marks-open-test-first")));
        };
        let was_due = before.runs().any(|settings| *settings == opened.of(Stage::Experiments))
            && self.exercise.choices_before_test().all(|path| opened.has(&path));
        Some(match (&self.outputs, self.status.test) {
            _ if !was_due => check.unearned(CheckStatus::Wrong, t!("marks-test-early")),
            (_, TestStatus::Spent) => check.unearned(CheckStatus::Wrong, t!("marks-test-spent")),
            (Err(first), _) => check.unearned(CheckStatus::Waiting, first.one_line()),
            (Ok(_), _) => check.earning(1.0),
        })
    }
}

/// How a design breaks a rule of `equal` or `varies`, if it does.
fn unfairness(rule: &Rule, design: &StudentExperiments, label: impl Fn(&str) -> String) -> Option<String> {
    let compared = design.runs.iter().filter(|(name, _)| rule.runs.is_empty() || rule.runs.contains(name));
    let experiments: Vec<&Experiment> = compared.filter_map(|(_, repeats)| repeats.first()).collect();
    let differences = experiments.windows(2).flat_map(|pair| pair[0].differences(pair[1]));
    let factors = if rule.equal.is_empty() { &rule.varies } else { &rule.equal };
    let factor_of = |key: String| {
        let covers =
            |factor: &&String| key.strip_prefix(*factor).is_some_and(|rest| rest.is_empty() || rest.starts_with('.'));
        factors.iter().find(covers).cloned().unwrap_or(key)
    };
    let mut changed: BTreeSet<String> = differences.map(|difference| factor_of(difference.key)).collect();
    let listed = |keys: Vec<&String>| keys.into_iter().map(|key| label(key)).collect::<Vec<_>>().join(", ");
    if !rule.equal.is_empty() {
        changed.retain(|key| factors.contains(key));
        return (!changed.is_empty()).then(|| t!("marks-unequal", keys = listed(changed.iter().collect())));
    }
    match changed.first() {
        None => Some(t!("marks-nothing-varied")),
        Some(_) if changed.len() > 1 => Some(t!("marks-several-varied", keys = listed(changed.iter().collect()))),
        Some(key) if !factors.contains(key) => {
            Some(t!("marks-other-varied", key = label(key), factors = listed(factors.iter().collect())))
        }
        Some(_) => None,
    }
}
