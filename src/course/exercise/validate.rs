//! What must hold of an exercise beyond its shape. Whether it can be solved is for `course lint` to prove.

use super::{AnswerField, Exercise, NOTES, REASONING, Rule, Solution, Stage, VERDICT, Variants};
use crate::base::files::suggestion;
use crate::course::{AnswerInput, AnswerKind, Question};
use crate::{Problem, Result, problem};

/// Names that expressions already have.
const RESERVED_RUNS: [&str; 6] = ["variant", "hypothesis", "results", "runs", "like", "answer"];
const MOST_RUNS: usize = 16;
const MOST_DECIMALS: u8 = 9;
const MOST_POINTS: f64 = 1000.0;

impl Exercise {
    pub(super) fn validate(&self) -> Result<()> {
        self.validate_variants().map_err(|problem| problem.at_key("variants"))?;
        self.validate_plan().map_err(|problem| problem.at_key("experiments"))?;
        for stage in Stage::ALL {
            for (id, question) in self.questions(stage) {
                self.validate_question(stage, id, question).map_err(|problem| problem.at_key(stage.path(id)))?;
            }
        }
        for (id, rule) in &self.method {
            self.validate_rule(rule).map_err(|problem| problem.at_key(id).at_key("method"))?;
        }
        points(self.points.commit).and(points(self.points.verdict))
    }

    fn validate_variants(&self) -> Result<()> {
        let Variants { count, vary, pick } = &self.variants;
        require((1..=Variants::MAX).contains(count), "count", || problem!("exercise-count", most = Variants::MAX))?;
        let base = serde_json::Value::from(self.base.clone());
        for key in vary {
            let is_seed = crate::experiment::draft::get(&base, key).is_some_and(|seed| seed.is_u64());
            require(is_seed, "vary", || problem!("exercise-vary", key = key))?;
        }
        require(pick.values().all(|values| !values.is_empty()), "pick", || problem!("exercise-empty-pick"))
    }

    fn validate_plan(&self) -> Result<()> {
        let plan = &self.experiments;
        require(plan.runs.len() <= MOST_RUNS, "runs", || problem!("exercise-many-runs", most = MOST_RUNS))?;
        require(plan.repeat.len() <= 1, "repeat", || problem!("exercise-one-repeat"))?;
        for (position, (name, run)) in plan.runs.iter().enumerate() {
            let key = format!("runs.{name}");
            require(is_name(name), &key, || problem!("exercise-bad-name", name = name))?;
            require(!RESERVED_RUNS.contains(&name.as_str()), &key, || problem!("exercise-reserved", name = name))?;
            known(&run.like, plan.runs.keys().take(position), &format!("{key}.like"))?;
        }
        let Some(test) = &plan.open_test else { return Ok(()) };
        require(!plan.runs.is_empty(), "open_test", || problem!("exercise-test-without-runs"))?;
        let before_test = self.results.iter().filter(|(_, question)| !question.after_test).map(|(id, _)| id);
        known(&test.after, before_test, "open_test.after")?;
        points(test.points).map_err(|problem| problem.at_key("open_test"))
    }

    fn validate_question(&self, stage: Stage, id: &str, question: &Question) -> Result<()> {
        if !is_name(id) {
            return Err(problem!("exercise-bad-name", name = id));
        }
        if [REASONING, VERDICT, NOTES].contains(&id) {
            return Err(problem!("exercise-reserved", name = id));
        }
        let kind = question.kind();
        let (is_choice, is_number) = (kind.input() == AnswerInput::Choices, kind.input() == AnswerInput::Numbers);
        let is_hypothesis = stage == Stage::Hypothesis;
        let (outcome, measured, worked) =
            (question.outcome.is_some(), question.measured.is_some(), question.worked.is_some());
        let is_scored = question.is_judged() && kind != AnswerKind::Text;
        let uses = [
            ("choices", !question.choices.is_empty(), is_choice),
            ("entries", !question.entries.is_empty(), is_number),
            ("distinct", question.distinct, !question.entries.is_empty()),
            ("widest", question.widest.is_some(), kind == AnswerKind::Range),
            ("outcome", outcome, is_hypothesis && is_scored),
            ("measured", measured, !is_hypothesis && is_scored),
            ("worked", worked, !is_hypothesis && is_scored),
            ("accept", question.accept.is_some(), question.key().is_some()),
            ("snapshot", question.snapshot, is_number && (measured || worked)),
            ("after_test", question.after_test, self.experiments.open_test.is_some()),
            ("points", question.points() > 0.0, is_scored),
        ];
        for (key, used, applies) in uses {
            require(!used || applies, key, || problem!("exercise-does-not-apply", key = key))?;
        }
        let keys = [outcome, measured, worked, question.is_reason()].into_iter().filter(|has| *has).count();
        require(keys <= 1, "ask", || problem!("exercise-two-keys"))?;
        require(!is_choice || question.choices.len() > 1, "choices", || problem!("exercise-few-choices"))?;
        require(question.decimals() <= MOST_DECIMALS, "decimals", || {
            problem!("exercise-decimals", most = MOST_DECIMALS)
        })?;
        for id in question.choices.keys() {
            let is_word = !id.is_empty() && id.chars().all(|c| matches!(c, 'a'..='z' | '0'..='9' | '-' | '_'));
            require(is_word, &format!("choices.{id}"), || problem!("exercise-bad-name", name = id))?;
        }
        known(&question.recalls, self.results.keys(), "recalls")?;
        points(question.points())
    }

    fn validate_rule(&self, rule: &Rule) -> Result<()> {
        let kinds = [!rule.varies.is_empty(), !rule.equal.is_empty(), !rule.reports.is_empty(), rule.holds.is_some()];
        require(kinds.iter().filter(|used| **used).count() == 1, "title", || problem!("exercise-one-rule"))?;
        known(&rule.runs, self.experiments.runs.keys(), "runs")?;
        known(&rule.reports, self.results.keys(), "reports")?;
        points(rule.points)
    }

    pub(super) fn validate_solution(&self, solution: &Solution) -> Result<()> {
        let ids = |stage| self.questions(stage).map(|(id, _)| id.to_owned()).collect::<Vec<_>>();
        known(solution.hypothesis.keys(), &ids(Stage::Hypothesis), "hypothesis")?;
        known(solution.results.keys(), &ids(Stage::Results), "results")?;
        known(solution.conclusion.keys(), &ids(Stage::Conclusion), "conclusion")?;
        known(solution.experiments.keys(), self.experiments.runs.keys(), "experiments")?;
        for (run, settings) in &solution.experiments {
            let knobs = self.experiments.runs.get(run).into_iter().flat_map(|plan| &plan.may_set);
            known(
                settings.keys(),
                knobs.map(|knob| &knob.set),
                AnswerField::setting_path(run, "").trim_end_matches('.'),
            )?;
        }
        Ok(())
    }
}

fn require(holds: bool, key: &str, problem: impl FnOnce() -> Problem) -> Result<()> {
    if holds { Ok(()) } else { Err(problem().at_key(key)) }
}

fn points(points: f64) -> Result<()> {
    require((0.0..=MOST_POINTS).contains(&points), "points", || problem!("exercise-points", most = MOST_POINTS))
}

/// Something that an expression can write after a dot.
fn is_name(name: &str) -> bool {
    name.starts_with(|c: char| c.is_ascii_lowercase()) && name.chars().all(|c| matches!(c, 'a'..='z' | '0'..='9' | '_'))
}

fn known<'a>(
    names: impl IntoIterator<Item = &'a String>,
    among: impl IntoIterator<Item = &'a String>,
    key: &str,
) -> Result<()> {
    let among: Vec<_> = among.into_iter().collect();
    match names.into_iter().find(|name| !among.contains(name)) {
        Some(name) => Err(problem!("exercise-unknown", name = name).with_remedy(suggestion(name, among)).at_key(key)),
        None => Ok(()),
    }
}
