//! A problem as the student sees it, at one point of their work.

use crate::chart::Chart;
use crate::grade::{DrawnProblem, Finding, PartMark, Reply, ResolvedQuestion, typed::NumberMatch};
use crate::{Problem, Result, t};

#[derive(Debug, Clone)]
pub struct PracticePage {
    pub title: String,
    /// Markdown.
    pub text: String,
    pub charts: Vec<Chart>,
    pub marked: Vec<MarkedPart>,
    /// `None` once every part is marked.
    pub open: Option<OpenPart>,
}

#[derive(Debug, Clone)]
pub struct OpenPart {
    /// The question after its label, in Markdown.
    pub ask: String,
    pub asked: ResolvedQuestion,
    pub blanks: Vec<String>,
}

#[derive(Debug, Clone)]
pub struct MarkedPart {
    pub blanks: Vec<String>,
    /// `None` if it was skipped.
    pub mark: Option<PartMark>,
    pub worked: WorkedPart,
}

/// A part's right answer, and the way to it.
#[derive(Debug, Clone)]
pub struct WorkedPart {
    label: String,
    /// Each number after its name, or the text of each choice or step.
    answer: Vec<String>,
    is_order: bool,
    several: bool,
    reasons: Vec<String>,
    working: Vec<String>,
}

impl PracticePage {
    /// Without its charts, which follow what is being typed.
    pub(super) fn new(problem: &DrawnProblem, replies: &[Reply]) -> Result<Self> {
        let marked = |(part, reply): (usize, &Reply)| {
            let mark = reply.as_ref().map(|reply| problem.mark(&replies[..part], reply)?.map_err(Problem::new));
            Ok(MarkedPart {
                blanks: problem.blanks(part)?,
                mark: mark.transpose()?,
                worked: WorkedPart::new(problem, part)?,
            })
        };
        let open = (replies.len() < problem.part_count()).then(|| OpenPart::new(problem, replies));
        Ok(Self {
            title: problem.skill.title.get().to_owned(),
            text: problem.text()?,
            charts: Vec::new(),
            marked: replies.iter().enumerate().map(marked).collect::<Result<_>>()?,
            open: open.transpose()?,
        })
    }

    /// Whether every part so far is right.
    pub fn is_right(&self) -> bool {
        self.marked.iter().all(MarkedPart::is_right)
    }

    /// The whole worked solution, in Markdown.
    pub fn solution(&self) -> String {
        let parts: Vec<_> = self.marked.iter().map(|part| part.worked.markdown()).collect();
        format!("**{}**\n\n{}", t!("practice-solution"), parts.join("\n\n"))
    }
}

impl OpenPart {
    pub fn new(problem: &DrawnProblem, earlier: &[Reply]) -> Result<Self> {
        let (asked, blanks) = (problem.question_after(earlier)?, problem.blanks(earlier.len())?);
        Ok(Self { ask: format!("{}{}", part_label(problem, earlier.len()), asked.ask), asked, blanks })
    }
}

impl MarkedPart {
    pub fn is_right(&self) -> bool {
        self.mark.as_ref().is_some_and(|mark| mark.judgement.right)
    }

    /// What the student gave, a line for each number or choice, and whether that is right.
    pub fn given(&self) -> Vec<(String, bool)> {
        let Some(PartMark { judgement, .. }) = &self.mark else { return Vec::new() };
        if self.worked.is_order {
            return vec![(judgement.reply.join(" → "), judgement.right)];
        }
        let entries = &judgement.assessment.entries;
        let line = |(index, text): (usize, String)| {
            let is_right =
                entries.get(index).map_or(self.worked.answer.contains(&text), |entry| *entry == NumberMatch::Right);
            (text, judgement.right || is_right)
        };
        named(&self.blanks, &judgement.reply).into_iter().enumerate().map(line).collect()
    }

    /// What to say of the reply, in Markdown. Until the last part, a wrong number keeps its answer back.
    pub fn remark(&self, is_last: bool) -> String {
        match &self.mark {
            None if is_last => String::new(),
            None => self.worked.reasoning(),
            Some(PartMark { followed_through: Some(working), .. }) => {
                format!("{}\n\n{}", t!("practice-followed-through"), formulas(working))
            }
            Some(PartMark { judgement, .. }) if judgement.right => String::new(),
            Some(PartMark { judgement, .. }) if judgement.assessment.findings == [Finding::MissingChoice] => {
                t!("practice-left-out")
            }
            Some(PartMark { judgement, .. }) => {
                let carry_on = (!is_last && !self.blanks.is_empty()).then(|| t!("practice-carry-on"));
                judgement.feedback.iter().cloned().chain(carry_on).collect::<Vec<_>>().join(" ")
            }
        }
    }
}

impl WorkedPart {
    pub fn new(problem: &DrawnProblem, part: usize) -> Result<Self> {
        let asked = problem.question(part)?;
        let right = asked.judge(&asked.solution()).map_err(|cause| problem.skill.locate(part, Problem::new(cause)))?;
        Ok(Self {
            label: part_label(problem, part),
            answer: named(&problem.blanks(part)?, &right.reply),
            is_order: asked.is_order(),
            several: asked.several,
            reasons: right.feedback.into_iter().chain(asked.explain).collect(),
            working: problem.working(part)?,
        })
    }

    /// For a key, which gives each choice or step its number on the sheet too.
    pub fn numbered(problem: &DrawnProblem, part: usize) -> Result<Self> {
        let (mut worked, asked) = (Self::new(problem, part)?, problem.question(part)?);
        if !asked.choices.is_empty() {
            for (text, number) in worked.answer.iter_mut().zip(asked.solution().split(' ')) {
                *text = format!("[{number}] {text}");
            }
        }
        Ok(worked)
    }

    /// Markdown.
    pub fn answer(&self) -> String {
        match (self.is_order, self.several) {
            (true, _) => self.answer.join(" → "),
            (_, true) => self.answer.iter().map(|choice| format!("\n- {choice}")).collect(),
            _ => self.answer.join("; "),
        }
    }

    pub fn markdown(&self) -> String {
        format!("{}{}\n\n{}", self.label, self.answer(), self.reasoning())
    }

    fn reasoning(&self) -> String {
        let blocks = [self.reasons.join(" "), formulas(&self.working)];
        blocks.into_iter().filter(|block| !block.is_empty()).collect::<Vec<_>>().join("\n\n")
    }
}

/// `(a)` and a space in Markdown, unless the problem has only one part.
fn part_label(problem: &DrawnProblem, part: usize) -> String {
    let letter = ('a'..='z').nth(part).filter(|_| problem.part_count() > 1);
    letter.map(|letter| format!("**({letter})** ")).unwrap_or_default()
}

fn named(blanks: &[String], values: &[String]) -> Vec<String> {
    let name =
        |(index, value): (usize, &String)| blanks.get(index).map_or(value.clone(), |name| format!("{name} = {value}"));
    values.iter().enumerate().map(name).collect()
}

/// Lines set off from the text, in Markdown.
fn formulas(working: &[String]) -> String {
    working.iter().flat_map(|lines| lines.lines()).map(|line| format!("    {line}\n")).collect()
}
