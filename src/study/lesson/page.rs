//! A step's page: its text and charts, at one point of its playback.

use super::Scene;
use crate::Result;
use crate::base::i18n::Text;
use crate::chart::Chart;
use crate::course::{expr::Scope, view::Drawing, view::View};
use crate::experiment::Ledger;

/// Everything about the student that changes how a scene looks.
#[derive(Clone, Copy)]
pub struct ViewState<'a> {
    /// Whether the question has been answered or skipped, so that the reveal shows.
    pub settled: bool,
    /// How far the playback has come. `None` is each run's checkpoint.
    pub position: Option<usize>,
    pub tests: &'a Ledger,
    pub drawing: &'a Drawing,
}

#[derive(Debug, Clone, Default)]
pub struct StepPage {
    pub title: String,
    /// Markdown.
    pub text: String,
    pub charts: Vec<Chart>,
    pub goal: Option<GoalStatus>,
}

/// A step's goal: what it asks or, once it is reached, what it says then.
#[derive(Debug, Clone)]
pub struct GoalStatus {
    pub text: String,
    pub reached: bool,
}

impl Scene {
    pub fn page(&self, state: &ViewState) -> Result<StepPage> {
        let (step, scope) = (self.step(), self.scope(state));
        let reveal = step.reveal.as_ref().filter(|_| state.settled);
        let render = |key, text: &Text| scope.render(text).map_err(|problem| self.locate(key, problem));
        let charts = self.charts(step.views(state.settled), &scope)?;
        let text = match reveal.and_then(|reveal| reveal.text.as_ref()) {
            Some(text) => render("reveal.text", text)?,
            None => render("text", &step.text)?,
        };
        let goal = step.goal.as_ref().map(|goal| {
            let reached = scope.truth(&goal.when).map_err(|problem| self.locate("goal.when", problem))?;
            let text = if reached { render("goal.done", &goal.done) } else { render("goal.ask", &goal.ask) };
            text.map(|text| GoalStatus { text, reached })
        });
        Ok(StepPage { title: render("title", &step.title)?, text, charts, goal: goal.transpose()? })
    }

    fn charts(&self, (key, views): (&str, &[View]), scope: &Scope) -> Result<Vec<Chart>> {
        let chart = |(index, view): (usize, &View)| {
            view.chart(scope).map_err(|problem| self.locate(key, problem.at_key(index)))
        };
        views.iter().enumerate().map(chart).collect()
    }
}
