//! Practising: what each command does, whichever front end gave it.

use std::sync::Arc;

use jiff::Timestamp;

use super::mastery::missed_steps;
use super::{Mastery, PracticePage, due_skills};
use crate::course::{Course, skill::ListedSkill};
use crate::data::Random;
use crate::grade::{DrawnProblem, Reply, with_minus_sign};
use crate::study::{lesson::RunSource, store::Progress};
use crate::{Problem, Result};

/// Which skills the problems come from, in turn.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum PracticePlan {
    /// Until none is due.
    Due,
    /// Those of the lesson with this id, without end.
    Lesson(String),
    Skill(String),
}

/// The seeds of one problem after another. One seed gives the same ones on a worksheet and in practice.
pub struct ProblemSeeds {
    pub first: u32,
    random: Random,
}

impl ProblemSeeds {
    /// A fresh seed is short enough to copy from a sheet.
    pub fn new(seed: Option<u32>) -> Self {
        let first = seed.unwrap_or_else(|| rand::random_range(0..1_000_000));
        Self { first, random: Random::new(first) }
    }

    pub fn draw(&mut self) -> u32 {
        self.random.up_to(u32::MAX as usize) as u32
    }
}

pub enum PracticeCommand {
    /// Draws the first problem or, once one is over, the next.
    Next,
    /// What [`PracticeEffect::Draw`] gives.
    Drawn(Result<DrawnProblem>),
    /// Puts the cursor in one of the open part's blanks, which now holds this text.
    Draft {
        blank: usize,
        text: String,
    },
    Reply(Reply),
    /// Works the page out again, after a change of language.
    Refresh,
}

pub enum PracticeEffect {
    /// Run this where waiting does no harm, and give back its command.
    Draw(Box<dyn FnOnce(RunSource) -> PracticeCommand + Send>),
    /// A problem has arrived or a part is marked, so the front end forgets what it kept about the last part.
    Advanced,
    /// The progress has changed.
    Save,
    /// The plan has no skill left.
    Finished,
}

pub struct PracticeFlow {
    course: Arc<Course>,
    plan: PracticePlan,
    seeds: ProblemSeeds,
    /// The position in the course of the skill being practised.
    skill: Option<usize>,
    problem: Option<DrawnProblem>,
    replies: Vec<Reply>,
    /// What is typed in each blank of the open part.
    pub drafts: Vec<String>,
    /// The blank that the cursor is in.
    pub blank: usize,
    /// Why the last reply could not be judged.
    pub refusal: Option<String>,
    /// `None` while a problem is being drawn.
    pub page: Option<Result<PracticePage>>,
}

impl PracticeFlow {
    pub fn new(course: &Arc<Course>, plan: PracticePlan, seed: Option<u32>) -> Self {
        Self {
            course: course.clone(),
            plan,
            seeds: ProblemSeeds::new(seed),
            skill: None,
            problem: None,
            replies: Vec::new(),
            drafts: Vec::new(),
            blank: 0,
            refusal: None,
            page: None,
        }
    }

    pub fn mastery(&self, progress: &Progress) -> Option<Mastery> {
        self.skill().map(|skill| Mastery::of(&self.course, skill, progress))
    }

    /// Whether a part awaits its reply.
    pub fn is_asking(&self) -> bool {
        matches!(&self.page, Some(Ok(page)) if page.open.is_some())
    }

    pub fn update(&mut self, command: PracticeCommand, progress: &mut Progress, now: Timestamp) -> Vec<PracticeEffect> {
        let effects = match command {
            PracticeCommand::Next if self.is_asking() => Ok(Vec::new()),
            PracticeCommand::Next => Ok(vec![self.next(progress, now)]),
            PracticeCommand::Drawn(problem) => problem.and_then(|problem| {
                self.problem = Some(problem);
                self.advance().map(|()| vec![PracticeEffect::Advanced])
            }),
            PracticeCommand::Draft { blank, text } => self.type_in(blank, text).map(|()| Vec::new()),
            PracticeCommand::Reply(reply) => self.reply(reply, progress, now),
            PracticeCommand::Refresh => {
                self.refusal = None;
                self.refresh().map(|()| Vec::new())
            }
        };
        effects.unwrap_or_else(|problem| {
            self.page = Some(Err(problem));
            vec![PracticeEffect::Advanced]
        })
    }

    fn skill(&self) -> Option<&ListedSkill> {
        self.course.skills.get(self.skill?)
    }

    fn next(&mut self, progress: &Progress, now: Timestamp) -> PracticeEffect {
        let (course, due) = (self.course.clone(), due_skills(&self.course, progress, now));
        let is_planned = |skill: &ListedSkill| match &self.plan {
            PracticePlan::Due => due.iter().any(|due| due.id == skill.id),
            PracticePlan::Lesson(id) => skill.lesson == *id,
            PracticePlan::Skill(id) => skill.id == *id,
        };
        let skills = course.skills.iter().enumerate();
        let mut in_turn = skills.clone().skip(self.skill.map_or(0, |last| last + 1)).chain(skills);
        let Some((position, id)) =
            in_turn.find(|(_, skill)| is_planned(skill)).map(|(at, skill)| (at, skill.id.clone()))
        else {
            return PracticeEffect::Finished;
        };
        (self.skill, self.problem, self.page, self.replies) = (Some(position), None, None, Vec::new());
        let seed = self.seeds.draw();
        PracticeEffect::Draw(Box::new(move |runs| {
            let problem = course.skill(&id).and_then(|skill| runs.grader(&course).draw(&skill, seed));
            // A view may need an epoch that its run did not keep, which is then trained here.
            PracticeCommand::Drawn(problem.and_then(|problem| problem.charts(&[]).map(|_| problem)))
        }))
    }

    fn type_in(&mut self, blank: usize, text: String) -> Result<()> {
        let Some(draft) = self.drafts.get_mut(blank) else { return Ok(()) };
        (*draft, self.blank, self.refusal) = (text, blank, None);
        self.refresh_charts()
    }

    fn reply(&mut self, reply: Reply, progress: &mut Progress, now: Timestamp) -> Result<Vec<PracticeEffect>> {
        let Some(problem) = self.problem.as_ref().filter(|_| self.is_asking()) else { return Ok(Vec::new()) };
        if let Some(Err(refusal)) = reply.as_ref().map(|reply| problem.mark(&self.replies, reply)).transpose()? {
            self.refusal = Some(refusal);
            return Ok(Vec::new());
        }
        let was_right = matches!(&self.page, Some(Ok(page)) if page.is_right());
        self.replies.push(reply);
        self.advance()?;
        // A miss is noted at once, so that leaving the problem does not undo it.
        if let (Some(Ok(page)), Some(skill)) = (&self.page, self.skill())
            && was_right
            && (!page.is_right() || page.open.is_none())
        {
            let made_up = missed_steps(&self.course, skill, progress).filter(|_| page.is_right());
            let made_up: Vec<_> = made_up.map(str::to_owned).collect();
            let record = progress.skills.entry(skill.id.clone()).or_default();
            record.note(page.is_right(), now);
            record.made_up.extend(made_up);
            return Ok(vec![PracticeEffect::Save, PracticeEffect::Advanced]);
        }
        Ok(vec![PracticeEffect::Advanced])
    }

    /// Opens the part after the replies. One without blanks has a draft too, for an order being typed.
    fn advance(&mut self) -> Result<()> {
        let part = self.problem.as_ref().and_then(|problem| problem.skill.parts.get(self.replies.len()));
        self.drafts = vec![String::new(); part.map_or(0, |part| part.blanks.len().max(1))];
        (self.blank, self.refusal) = (0, None);
        self.refresh()
    }

    fn refresh(&mut self) -> Result<(), Problem> {
        if let Some(problem) = &self.problem {
            self.page = Some(Ok(PracticePage::new(problem, &self.replies)?));
        }
        self.refresh_charts()
    }

    /// The blanks hold the student's own numbers until the end, and then the right ones.
    fn refresh_charts(&mut self) -> Result<()> {
        let (Some(problem), Some(Ok(page))) = (&self.problem, &mut self.page) else { return Ok(()) };
        let mut filled = problem.solved_blanks()?;
        if page.open.is_some() {
            filled.truncate(page.marked.len());
            for (blanks, part) in filled.iter_mut().zip(&page.marked) {
                part.mark.iter().for_each(|mark| blanks.clone_from(&mark.judgement.reply));
            }
            let draft = |(blank, draft): (usize, &String)| {
                let text = if draft.is_empty() { "?".to_owned() } else { with_minus_sign(draft) };
                if blank == self.blank { format!("[{text}]") } else { text }
            };
            filled.push(self.drafts.iter().enumerate().map(draft).collect());
        }
        page.charts = problem.charts(&filled)?;
        Ok(())
    }
}
