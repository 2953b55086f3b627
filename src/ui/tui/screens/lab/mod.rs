//! The lab's screen. It turns keys into a [`LabFlow`]'s commands, carries out its effects, and draws its page.

mod column;
mod draw;
mod hints;
mod input;
mod pages;
mod prompt;
mod table;
mod tabs;

use std::path::PathBuf;

use crossterm::event::KeyCode;
use ratatui::{buffer::Buffer, layout::Rect, text::Line, text::Span};

use self::{column::KnobColumn, pages::ChartPages, prompt::PromptWidget, table::TablePane, tabs::Tabs};
use super::parts::{plain_key, test_status};
use crate::experiment::Experiment;
use crate::study::lab::{LabCommand, LabEffect, LabExperiment, LabFlow, LabFolder, folder};
use crate::t;
use crate::ui::tui::{Context, Event, Heading, KeyHint, Screen};

/// By default it opens on the experiment that it last had.
#[derive(Default)]
pub struct LabScreen {
    opening: LabStart,
    /// Where files are saved, and names are typed from.
    folder: PathBuf,
    /// With no screen under it, backing out would quit.
    is_alone: bool,
    /// `None` until the screen opens.
    flow: Option<LabFlow>,
    /// The key `t` was pressed once, and opens the test if it is pressed again.
    is_confirming_test: bool,
    prompt: Option<PromptWidget>,
    column: KnobColumn,
    table: TablePane,
    tabs: Tabs,
    pages: ChartPages,
}

#[derive(Default)]
enum LabStart {
    #[default]
    LastExperiment,
    Experiment(Experiment),
    /// A table or a folder of pictures, and whether to go on with the last experiment if that read the same.
    Data {
        experiment: Experiment,
        may_resume: bool,
    },
}

impl LabScreen {
    pub fn new(experiment: Experiment) -> Self {
        Self { opening: LabStart::Experiment(experiment), ..Self::default() }
    }

    /// Opens on the data pane. With `may_resume`, the last experiment goes on if it read the same files.
    pub fn on_data(experiment: Experiment, may_resume: bool) -> Self {
        Self { opening: LabStart::Data { experiment, may_resume }, ..Self::default() }
    }

    /// For a lab that is the whole program, working in a folder.
    #[must_use]
    pub fn alone_in(self, folder: impl Into<PathBuf>) -> Self {
        Self { folder: folder.into(), is_alone: true, ..self }
    }

    fn open(&mut self, context: &mut Context) {
        let (design, problem) = match &self.opening {
            LabStart::LastExperiment => folder::recall(&context.store, context.course.folder(), context.hosted),
            LabStart::Data { experiment, may_resume: true } => (folder::recall_on(experiment, &context.store), None),
            LabStart::Data { experiment, .. } | LabStart::Experiment(experiment) => {
                (LabExperiment::of(experiment), None)
            }
        };
        problem.into_iter().for_each(|problem| context.report(problem));
        let folder = match context.hosted {
            true => LabFolder::hosted(&context.store, context.course.folder()),
            false => LabFolder::at(&self.folder),
        };
        match design {
            Ok(design) if matches!(self.opening, LabStart::Experiment(_)) => {
                self.flow = Some(LabFlow::new(design, folder))
            }
            Ok(design) => self.flow = Some(LabFlow::new(design, folder).opening_on_data()),
            Err(problem) => {
                context.report(problem);
                context.back();
            }
        }
    }

    fn send(&mut self, command: LabCommand, context: &mut Context) {
        let Some(flow) = &mut self.flow else { return };
        for effect in flow.update(command, &context.progress().tests) {
            match effect {
                LabEffect::Notice(text) => context.notice(text),
                LabEffect::Report(problem) => context.report(problem),
                LabEffect::ConfirmTest(warning) => {
                    self.is_confirming_test = true;
                    context.notice(warning);
                }
                LabEffect::Ask(prompt) => self.prompt = Some(PromptWidget::new(prompt)),
                LabEffect::PaneOpened => self.pages = ChartPages::default(),
                LabEffect::Start(work) => {
                    context.work(work.slot(), move |job| work.run(&job.run_source(), |result| job.send(result)));
                }
                LabEffect::Cancel(slot) => context.cancel(slot),
                LabEffect::SaveExperiment(design) => {
                    context.save("experiment", move |store| folder::remember(&design, store));
                }
                LabEffect::SaveTests(tests) => context.record(|progress| progress.tests = tests),
            }
        }
        self.prompt.take_if(|_| !flow.is_asking());
    }
}

impl Screen for LabScreen {
    fn update(&mut self, event: Event, context: &mut Context) {
        let command = match event {
            Event::Opened => {
                self.open(context);
                Some(LabCommand::Start)
            }
            Event::Done(mut done) => done.take(),
            Event::Language => Some(LabCommand::LanguageChanged),
            Event::Resumed => Some(LabCommand::Resumed),
            input => self.command(&input, context),
        };
        if let Some(command) = command {
            self.send(command, context);
        }
    }

    fn draw(&mut self, area: Rect, buffer: &mut Buffer, context: &Context) {
        self.draw_page(area, buffer, context);
    }

    fn heading(&self, context: &Context) -> Heading {
        let (theme, page) = (&context.theme, self.flow.as_ref().map(LabFlow::page));
        let (warning, test) = page.map(|page| (page.warning, page.test)).unwrap_or_default();
        let warning = warning.map(|warning| Span::styled(format!("! {warning}   "), theme.warning()));
        let status: Line = warning.into_iter().chain(test.map(|test| test_status::label(test, theme))).collect();
        Heading::new(t!("lab-title")).status(status)
    }

    fn keys(&self, _: &Context) -> Vec<KeyHint> {
        self.flow.as_ref().map(|flow| self.hints(&flow.page())).unwrap_or_default()
    }

    fn is_typing(&self) -> bool {
        self.prompt.as_ref().is_some_and(PromptWidget::is_typed)
    }

    fn is_final(&self, input: &Event) -> bool {
        match plain_key(input) {
            Some(KeyCode::Char('t')) => self.is_confirming_test,
            Some(KeyCode::Enter) => self.flow.as_ref().is_some_and(LabFlow::is_about_to_replace),
            _ => false,
        }
    }

    fn is_animating(&self) -> bool {
        self.flow.as_ref().is_some_and(LabFlow::needs_ticks)
    }
}
