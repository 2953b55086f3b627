//! The lab: one experiment, trained and drawn.

use std::sync::Arc;

use crossterm::event::KeyCode;
use ratatui::{buffer::Buffer, layout::Rect};

use super::parts::plain_key;
use crate::chart::Chart;
use crate::experiment::{Experiment, Folder, Moment, Run};
use crate::tui::widgets::Charts;
use crate::tui::{Context, Event, Heading, Hint, Screen};
use crate::{Result, t, view};

#[derive(Default)]
pub struct LabScreen {
    experiment: Option<Experiment>,
    shown: Vec<Chart>,
    charts: Charts,
}

impl LabScreen {
    pub fn new(experiment: Experiment) -> Self {
        Self { experiment: Some(experiment), ..Self::default() }
    }
}

impl Screen for LabScreen {
    fn update(&mut self, event: Event, context: &mut Context) {
        match event {
            Event::Opened => {
                let given = self.experiment.clone();
                context.work("training", move |job| {
                    job.run(
                        &given.map_or_else(|| Experiment::from_draft(&serde_json::json!({}), &Folder::Nowhere), Ok)?,
                    )
                });
            }
            Event::Done(mut done) => match done.take::<Result<Arc<Run>>>() {
                Some(Ok(run)) => {
                    let seal = context.progress().tests.seal(&run.experiment);
                    self.shown = view::report(&Moment::new(run, seal));
                }
                Some(Err(problem)) => context.report(problem),
                None => {}
            },
            input if !self.charts.update(&input) && plain_key(&input) == Some(KeyCode::Esc) => context.back(),
            _ => {}
        }
    }

    fn draw(&mut self, area: Rect, buffer: &mut Buffer, context: &Context) {
        self.charts.draw(&self.shown, area, buffer, &context.theme);
    }

    fn heading(&self, _: &Context) -> Heading {
        Heading::new(t!("lab-title"))
    }

    fn keys(&self, _: &Context) -> Vec<Hint> {
        self.charts.keys()
    }
}
