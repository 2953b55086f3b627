//! Proves a skill on many seeds: each gives a problem that can be shown, solved and marked.

use std::{collections::HashSet, sync::Arc};

use super::{Linter, arithmetic, place};
use crate::base::parallel::on_all_cores;
use crate::course::{AnswerKind, skill::Skill};
use crate::grade::{DrawnProblem, ResolvedQuestion};
use crate::study::practice::ProblemSeeds;
use crate::{Problem, Result, problem, t};

/// With fewer problems than this, a pattern among them may be chance.
const FEW_PROBLEMS: usize = 200;
/// How much better than chance a student may do by the length of the choices alone.
const LENGTH_CUE: f64 = 0.2;
/// Seeds are tried so many at a time, and the first batch with a fault is the last.
const BATCH: usize = 50;

/// What one problem shows of one of its parts.
struct PartSample {
    answer: String,
    /// For a single choice, whether the longest is right and whether the shortest is.
    by_length: [bool; 2],
}

impl Linter<'_> {
    pub(super) fn skill(&self, skill: &Arc<Skill>) -> Vec<Problem> {
        let (seeds, mut samples) = (Vec::from_iter(0..self.depth.seeds(skill)), Vec::new());
        for batch in seeds.chunks(BATCH) {
            let checked = on_all_cores(batch, |&seed| {
                let checked = self.problem(skill, seed);
                self.depth.progress.iter().for_each(|bar| bar.inc(1));
                checked
            });
            let (mut problems, mut places) = (Vec::new(), HashSet::new());
            for (checked, &seed) in checked.into_iter().zip(batch) {
                let faults = checked.map(|sample| samples.push(sample)).err().into_iter().flatten();
                problems.extend(faults.filter(|fault| places.insert(place(fault))).map(|fault| on_seed(fault, seed)));
            }
            if !problems.is_empty() {
                return problems;
            }
        }
        (0..skill.parts.len()).filter_map(|part| Some(skill.locate(part, giveaway(skill, part, &samples)?))).collect()
    }

    /// Checks the first problem of the worksheet that has this seed.
    fn problem(&self, skill: &Arc<Skill>, seed: u32) -> Result<Vec<PartSample>, Vec<Problem>> {
        let seed = ProblemSeeds::new(Some(seed)).draw();
        let problem = self.run_source.grader(&self.course).draw(skill, seed).map_err(|fault| vec![fault])?;
        let faults = self.in_each_language(&skill.source, |_| faults(&problem));
        if !faults.is_empty() {
            return Err(faults);
        }
        let samples = (0..problem.part_count()).map(|part| problem.question(part).map(|asked| sample(&asked)));
        samples.collect::<Result<_>>().map_err(|fault| vec![fault])
    }
}

fn on_seed(fault: Problem, seed: u32) -> Problem {
    let remedy = fault.remedy.iter().cloned().chain([t!("lint-on-seed", seed = seed)]);
    let remedy = remedy.collect::<Vec<_>>().join(" ");
    fault.with_remedy(remedy)
}

fn faults(problem: &DrawnProblem) -> Vec<Problem> {
    let parts =
        (0..problem.part_count()).flat_map(|part| part_faults(problem, part).unwrap_or_else(|fault| vec![fault]));
    parts.chain(problem.text().err()).chain(problem.charts(&[]).err()).collect()
}

fn part_faults(problem: &DrawnProblem, part: usize) -> Result<Vec<Problem>> {
    let (asked, mut faults) = (problem.whole_question(part)?, Vec::new());
    problem.blanks(part)?;
    let (key, first) = if asked.is_order() { ("order", 1) } else { ("choices", 0) };
    for (index, choice) in asked.choices.iter().enumerate().skip(first) {
        if !choice.right && choice.feedback.as_ref().is_none_or(String::is_empty) {
            faults.push(problem!("lint-no-feedback").at_key(index).at_key(key));
        }
    }
    if asked.choices.is_empty() && !asked.judge(&asked.solution()).is_ok_and(|judgement| judgement.right) {
        faults.push(problem!("lint-answer-untypable", answer = asked.solution()).at_key("number.answer"));
    }
    for (reply, feedback) in asked.slips() {
        if !asked.judge(&reply).is_ok_and(|judgement| judgement.feedback.as_deref() == Some(feedback)) {
            faults.push(problem!("lint-slip-unheard", value = reply).at_key("number.slips"));
        }
    }
    for (index, lines) in problem.working(part)?.iter().enumerate() {
        faults.extend(lines.lines().find_map(arithmetic::fault).map(|fault| fault.at_key(index).at_key("working")));
    }
    Ok(faults.into_iter().map(|fault| problem.skill.locate(part, fault)).collect())
}

fn sample(asked: &ResolvedQuestion) -> PartSample {
    let lengths = || asked.choices.iter().map(|choice| choice.text.chars().count());
    let is_right = |length: Option<usize>| {
        let mut so_long = asked.choices.iter().zip(lengths()).filter(|(_, own)| Some(*own) == length);
        !asked.several && length.is_some() && so_long.all(|(choice, _)| choice.right)
    };
    let answer = asked.judge(&asked.solution()).map(|judgement| judgement.reply.join("\n")).unwrap_or_default();
    PartSample { answer, by_length: [lengths().max(), lengths().min()].map(is_right) }
}

/// What would let a student answer a part without understanding it. An order is one fact, so it may stay the same.
fn giveaway(skill: &Skill, part: usize, samples: &[Vec<PartSample>]) -> Option<Problem> {
    let of_part = || samples.iter().map(|parts| &parts[part]);
    let (written, first) = (&skill.parts[part], of_part().next().filter(|_| samples.len() >= FEW_PROBLEMS)?);
    if written.question().kind() != AnswerKind::Order && of_part().all(|other| other.answer == first.answer) {
        return Some(problem!("lint-same-answer"));
    }
    let share = |end: usize| of_part().filter(|sample| sample.by_length[end]).count() as f64 / samples.len() as f64;
    let best = share(0).max(share(1));
    (best > 1.0 / written.offered() as f64 + LENGTH_CUE)
        .then(|| problem!("lint-length-cue", percent = (100.0 * best).round()).at_key("choices"))
}
