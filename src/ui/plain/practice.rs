//! Practice line by line: which command each line gives, and what is read out after it.

use jiff::Timestamp;

use super::dialogue::{Dialogue, Exit};
use super::numbered_choices;
use crate::study::lesson::LessonFlow;
use crate::study::practice::{
    self, Mastery, PracticeCommand, PracticeEffect, PracticeFlow, PracticePage, PracticePlan,
};
use crate::{Result, t};

impl Dialogue<'_> {
    /// Starts at a plan or else at the list of skills, and goes on to the map.
    pub fn run_practice(&mut self, plan: Option<PracticePlan>, seed: Option<u32>) -> Result<()> {
        self.session.store.progress().1.iter().try_for_each(|problem| self.complain(problem))?;
        match plan.map_or_else(|| self.choose_skill(seed), |plan| self.practise(plan, seed))? {
            Exit::Quit => Ok(()),
            Exit::End | Exit::Map => self.run_from(None),
        }
    }

    /// Lists the skills, and practises the one that the student picks.
    pub(super) fn choose_skill(&self, seed: Option<u32>) -> Result<Exit> {
        let (course, progress, now) = (&self.session.course, self.progress(), Timestamp::now());
        if course.skills.is_empty() {
            return self.practise_due();
        }
        let entries = course.skills.iter().zip(1..).map(|(listed, number)| {
            let title = course.skill(&listed.id).map_or(listed.id.clone(), |skill| skill.title.get().to_owned());
            format!("{number}. {title}. {}\n", Mastery::of(course, listed, &progress).in_words(now))
        });
        self.tell_verbatim(&entries.collect::<String>())?;
        while let Some(line) = self.ask(&t!("dialogue-skills-prompt"))? {
            match line.trim_start_matches('/').to_lowercase().as_str() {
                "q" => break,
                "m" => return Ok(Exit::Map),
                "" | "v" => return self.practise_due(),
                name => {
                    let numbered = name.parse::<usize>().ok().and_then(|at| course.skills.get(at.checked_sub(1)?));
                    match numbered.map_or_else(|| course.listed_skill(name), Ok) {
                        Ok(skill) => return self.practise(PracticePlan::Skill(skill.id.clone()), seed),
                        Err(problem) => self.complain(&problem)?,
                    }
                }
            }
        }
        Ok(Exit::Quit)
    }

    /// The missed questions of lessons without skills, and then the skills that are due.
    pub(super) fn practise_due(&self) -> Result<Exit> {
        let course = &self.session.course;
        for (lesson, step) in practice::missed_questions(course, &self.progress()) {
            match self.lesson(LessonFlow::new(course, lesson, step, true))? {
                Exit::End => {}
                exit => return Ok(exit),
            }
        }
        self.practise(PracticePlan::Due, None)
    }

    pub(super) fn practise(&self, plan: PracticePlan, seed: Option<u32>) -> Result<Exit> {
        let mut flow = PracticeFlow::new(&self.session.course, plan, seed);
        let mut is_finished = self.drive(PracticeCommand::Next, &mut flow)?;
        while !is_finished {
            let prompt = if flow.is_asking() { t!("dialogue-prompt-answer") } else { t!("dialogue-practice-next") };
            let Some(line) = self.ask(&prompt)? else { return Ok(Exit::Quit) };
            let command = match (line.trim_start_matches('/').to_lowercase().as_str(), flow.is_asking()) {
                ("m", _) => return Ok(Exit::Map),
                ("q", _) => return Ok(Exit::Quit),
                ("a", _) => {
                    flow.page.iter().flatten().try_for_each(|page| self.read_problem(page))?;
                    continue;
                }
                ("s", true) => PracticeCommand::Reply(None),
                ("" | "n", false) => PracticeCommand::Next,
                ("?", _) | (_, false) => {
                    self.tell(&t!("dialogue-practice-help"))?;
                    continue;
                }
                (reply, true) => PracticeCommand::Reply(Some(reply.to_owned())),
            };
            is_finished = self.drive(command, &mut flow)?;
            flow.refusal.iter().try_for_each(|refusal| self.tell_verbatim(refusal))?;
        }
        Ok(Exit::Map)
    }

    /// Runs a command and its effects on this thread, and says whether the practice is finished.
    fn drive(&self, command: PracticeCommand, flow: &mut PracticeFlow) -> Result<bool> {
        let (before, now) = (self.progress(), Timestamp::now());
        let mut progress = before.clone();
        for effect in flow.update(command, &mut progress, now) {
            match effect {
                PracticeEffect::Draw(draw) => return self.drive(draw(self.session.runs.clone()), flow),
                PracticeEffect::Save => self.record(|on_disk| on_disk.merge(&before, &progress))?,
                PracticeEffect::Finished => return self.tell(&t!("practice-nothing-due")).map(|()| true),
                PracticeEffect::Advanced => match &flow.page {
                    Some(Ok(page)) if page.marked.is_empty() => self.read_problem(page)?,
                    Some(Ok(page)) => {
                        self.read_mark(page, flow.mastery(&progress).unwrap_or_default().in_words(now))?
                    }
                    page => {
                        page.iter().flat_map(|page| page.as_ref().err()).try_for_each(|fault| self.complain(fault))?
                    }
                },
            }
        }
        Ok(false)
    }

    fn read_problem(&self, page: &PracticePage) -> Result<()> {
        self.tell(&format!("{}\n\n{}", t!("dialogue-problem", skill = page.title), page.text))?;
        self.describe(&page.charts)?;
        self.read_part(page)
    }

    fn read_mark(&self, page: &PracticePage, mastery: String) -> Result<()> {
        let Some(last) = page.marked.last() else { return Ok(()) };
        self.tell(&match last.mark {
            None => format!("{} {}", t!("transcript-answer"), last.worked.answer()),
            Some(_) if last.is_right() => t!("dialogue-right"),
            Some(_) => t!("dialogue-wrong"),
        })?;
        let wrong: Vec<_> = last.given().into_iter().filter(|(_, is_right)| !is_right).map(|(text, _)| text).collect();
        if last.blanks.len() > 1 && !wrong.is_empty() {
            self.tell(&t!("dialogue-wrong-blanks", blanks = wrong.join("; ")))?;
        }
        self.tell(&last.remark(page.open.is_none()))?;
        self.read_part(page)?;
        if page.open.is_none() { self.tell(&mastery) } else { Ok(()) }
    }

    /// The open part or, after the last, the solution.
    fn read_part(&self, page: &PracticePage) -> Result<()> {
        let Some(open) = &page.open else { return self.tell(&page.solution()) };
        let entries = (open.blanks.len() > 1).then(|| t!("dialogue-entries", entries = open.blanks.join("; ")));
        let (instruction, choices) = (open.asked.instruction(), numbered_choices(&open.asked));
        self.tell(&format!("{} {instruction} {}\n\n{choices}", open.ask, entries.unwrap_or_default()))
    }
}
