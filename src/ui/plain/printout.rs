//! A whole lesson as text, charts included.

use std::sync::Arc;

use ratatui::text::Line;

use super::{answer, knobs, question};
use crate::base::parallel::on_all_cores;
use crate::chart::{self, Theme, prose, wrap_text};
use crate::course::{Course, Lesson};
use crate::study::lesson::{RunSource, Scene, StepKnobs, StepPage};
use crate::{Result, t};

pub(super) type PrintedBlock = Vec<Line<'static>>;

/// Every step as it is written: each run at its checkpoint, and each answer after its question or goal.
pub fn printout(
    course: &Arc<Course>,
    lesson: &Lesson,
    run_source: &RunSource,
    width: u16,
    theme: &Theme,
) -> Result<String> {
    let page = Printer { width, theme };
    let step = |&index: &usize| {
        let (scene, step_knobs) = Scene::as_written(course, &lesson.id, index, run_source.clone())?;
        let mut blocks = page.step(index, &scene, &step_knobs)?;
        if let Some(solved) = scene.step().goal.as_ref().and_then(|goal| step_knobs.solved(goal).ok()) {
            blocks.extend(page.solution(&Scene::prepare(course, &lesson.id, &solved, run_source.clone())?, &solved)?);
        }
        Result::Ok(blocks)
    };
    let steps = on_all_cores(&Vec::from_iter(0..lesson.steps.len()), step);
    let mut blocks = vec![page.heading(lesson.title.get(), "═"), page.prose(lesson.summary.get())];
    for step in steps {
        blocks.extend(step?);
    }
    Ok(page.text(blocks))
}

/// Lays blocks of text out for one width.
pub struct Printer<'a> {
    pub width: u16,
    pub theme: &'a Theme,
}

impl Printer<'_> {
    fn step(&self, index: usize, scene: &Scene, step_knobs: &StepKnobs) -> Result<Vec<PrintedBlock>> {
        let StepPage { title, text, charts, goal } = scene.page(&scene.at_rest(false))?;
        let mut blocks =
            vec![self.heading(&format!("{}. {title}", index + 1), "─"), self.prose(&text), self.charts(&charts)];
        blocks.extend(goal.map(|goal| self.prose(&format!("**{}** {}", t!("transcript-goal"), goal.text))));
        if !step_knobs.is_empty() {
            let list = knobs(step_knobs).collect::<Vec<_>>().join("; ");
            blocks.push(wrap_text(
                &self.theme.spell(&t!("transcript-knobs", knobs = list)),
                self.theme.muted(),
                self.width,
            ));
        }
        if let Some(asked) = scene.question()? {
            blocks.extend([self.prose(&question(&asked)), self.prose(&answer(&asked))]);
            let revealed = scene.page(&scene.at_rest(true))?;
            blocks.extend((revealed.text != text).then(|| self.prose(&revealed.text)));
            blocks.extend((revealed.charts != charts).then(|| self.charts(&revealed.charts)));
        }
        Ok(blocks)
    }

    /// Where the knobs meet a goal, and what the lesson says then.
    fn solution(&self, scene: &Scene, solved: &StepKnobs) -> Result<Vec<PrintedBlock>> {
        let Some(goal) = scene.page(&scene.at_rest(false))?.goal.filter(|goal| goal.reached) else {
            return Ok(Vec::new());
        };
        let list = knobs(solved).collect::<Vec<_>>().join("; ");
        let setting =
            wrap_text(&self.theme.spell(&t!("transcript-solution", knobs = list)), self.theme.muted(), self.width);
        Ok(vec![setting, self.prose(&goal.text)])
    }

    pub(super) fn text(&self, mut blocks: Vec<PrintedBlock>) -> String {
        blocks.retain(|block| !block.is_empty());
        chart::lines_to_text(&blocks.join(&Line::default()), self.theme)
    }

    pub(super) fn heading(&self, title: &str, rule: &str) -> PrintedBlock {
        let mut lines = wrap_text(&self.theme.spell(title), self.theme.heading(), self.width);
        let widest = lines.iter().map(Line::width).max().unwrap_or(0);
        lines.push(Line::styled(rule.repeat(widest), self.theme.muted()));
        lines
    }

    pub(super) fn prose(&self, markdown: &str) -> PrintedBlock {
        prose(markdown, self.width, self.theme)
    }

    pub(super) fn charts(&self, charts: &[chart::Chart]) -> PrintedBlock {
        chart::to_lines(charts, self.width, self.theme)
    }
}
