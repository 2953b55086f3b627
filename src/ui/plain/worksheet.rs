//! A skill's problems as a sheet to print, and its key.

use std::sync::Arc;

use super::numbered_choices;
use super::printout::{PrintedBlock, Printer};
use crate::course::skill::Skill;
use crate::grade::{DrawnProblem, Grader};
use crate::study::practice::{OpenPart, ProblemSeeds, WorkedPart};
use crate::{Result, t};

/// How often a problem that is on the sheet already is drawn again. A skill may have only a few.
const REDRAWS: usize = 10;

pub struct Worksheet {
    skill: Arc<Skill>,
    seed: u32,
    problems: Vec<DrawnProblem>,
}

impl Worksheet {
    pub fn draw(grader: &Grader, skill: Arc<Skill>, count: usize, mut seeds: ProblemSeeds) -> Result<Self> {
        let mut problems: Vec<DrawnProblem> = Vec::new();
        for _ in 0..count {
            let mut problem = grader.draw(&skill, seeds.draw())?;
            for _ in 0..REDRAWS {
                if problems.iter().any(|earlier| earlier.is_same(&problem)) {
                    problem = grader.draw(&skill, seeds.draw())?;
                }
            }
            problems.push(problem);
        }
        Ok(Self { skill, seed: seeds.first, problems })
    }

    pub fn text(&self, with_key: bool, printer: &Printer) -> Result<String> {
        let origin = t!("worksheet-origin", skill = self.skill.id, seed = self.seed);
        let mut blocks = vec![printer.heading(self.skill.title.get(), "═"), printer.prose(&origin)];
        let heading = |number: usize| printer.heading(&t!("worksheet-problem", number = number), "─");
        for (problem, number) in self.problems.iter().zip(1..) {
            blocks.push(heading(number));
            blocks.extend(statement(problem, printer)?);
        }
        if with_key {
            blocks.push(printer.heading(&t!("worksheet-key"), "═"));
            for (problem, number) in self.problems.iter().zip(1..) {
                blocks.push(heading(number));
                for part in 0..problem.part_count() {
                    blocks.push(printer.prose(&WorkedPart::numbered(problem, part)?.markdown()));
                }
            }
        }
        Ok(printer.text(blocks))
    }
}

fn statement(problem: &DrawnProblem, printer: &Printer) -> Result<Vec<PrintedBlock>> {
    let mut blocks = vec![printer.prose(&problem.text()?), printer.charts(&problem.charts(&[])?)];
    for part in 0..problem.part_count() {
        let OpenPart { ask, asked, blanks } = OpenPart::new(problem, &vec![None; part])?;
        let blanks: String = blanks.iter().map(|name| format!("    {name} = ________\n")).collect();
        blocks.push(printer.prose(&format!(
            "{ask} {}\n\n{}{blanks}",
            asked.instruction_on_paper(),
            numbered_choices(&asked)
        )));
    }
    Ok(blocks)
}
