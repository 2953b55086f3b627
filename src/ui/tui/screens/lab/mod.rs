//! The lab: an experiment's knobs beside its run. This file holds the screen's state.

mod actions;
mod column;
mod draw;
mod hints;
mod input;
mod pages;
mod prompt;
mod tabs;
mod work;

use std::path::PathBuf;

use ratatui::{buffer::Buffer, layout::Rect, text::Line, text::Span};

use self::work::{Sheet, Trained, Training};
use self::{column::SettingsColumn, pages::ChartPages, prompt::Prompt, tabs::Tabs};
use super::parts::{Playback, seal};
use crate::experiment::{Experiment, RunView};
use crate::study::lab::desk::{self, LabFolder};
use crate::study::lab::{LabExperiment, PaneState, Pinned, Sweep, UndoStack};
use crate::t;
use crate::ui::tui::{Context, Event, Heading, Hint, Screen};

/// By default it opens on the experiment that it last had.
#[derive(Default)]
pub struct LabScreen {
    given: Option<Experiment>,
    /// Where files are saved, and names are typed from.
    folder: PathBuf,
    is_alone: bool,
    lab: Option<Lab>,
}

struct Lab {
    bench: UndoStack,
    desk: LabFolder,
    /// With no screen under it, backing out would quit.
    is_alone: bool,
    training: Training,
    /// The latest run to finish. It stays on screen until the next one has.
    trained: Option<Trained>,
    playback: Playback,
    outlook: PaneState,
    sheet: Sheet,
    pinned: Option<Pinned>,
    sweep: Option<Sweep>,
    is_sweeping: bool,
    /// The key `t` was pressed once, and opens the test if it is pressed again.
    is_about_to_open_test: bool,
    prompt: Option<Prompt>,
    column: SettingsColumn,
    tabs: Tabs,
    pages: ChartPages,
}

impl LabScreen {
    pub fn new(experiment: Experiment) -> Self {
        Self { given: Some(experiment), ..Self::default() }
    }

    /// For a lab that is the whole program, working in a folder.
    #[must_use]
    pub fn alone_in(self, folder: impl Into<PathBuf>) -> Self {
        Self { folder: folder.into(), is_alone: true, ..self }
    }

    fn open(&mut self, context: &mut Context) {
        let (design, trouble) = match &self.given {
            Some(experiment) => (LabExperiment::of(experiment), None),
            None => desk::recall(&context.store, context.course.folder(), context.hosted),
        };
        trouble.into_iter().for_each(|problem| context.report(problem));
        let desk = match context.hosted {
            true => LabFolder::hosted(&context.store, context.course.folder()),
            false => LabFolder::at(&self.folder),
        };
        match design {
            Ok(design) => self.lab.insert(Lab::new(design, desk, self.is_alone)).begin(context),
            Err(problem) => {
                context.report(problem);
                context.back();
            }
        }
    }
}

impl Lab {
    fn new(design: LabExperiment, desk: LabFolder, is_alone: bool) -> Self {
        Self {
            bench: UndoStack::new(design),
            desk,
            is_alone,
            training: Training::Done,
            trained: None,
            playback: Playback::default(),
            outlook: PaneState::default(),
            sheet: Sheet::default(),
            pinned: None,
            sweep: None,
            is_sweeping: false,
            is_about_to_open_test: false,
            prompt: None,
            column: SettingsColumn::default(),
            tabs: Tabs::default(),
            pages: ChartPages::default(),
        }
    }

    /// The run on screen at its checkpoint, with its test as the ledger has it.
    fn moment(&self, context: &Context) -> Option<RunView> {
        Some(seal::moment(&self.trained.as_ref()?.run, context))
    }

    /// That run, if it is the one that the knobs describe.
    fn current(&self, context: &Context) -> Option<RunView> {
        self.moment(context).filter(|_| matches!(self.training, Training::Done))
    }

    /// The worst that was found in the run, and the state of its test.
    fn status(&self, context: &Context) -> Line<'static> {
        let found = self.trained.iter().flat_map(|trained| &trained.checks).find(|check| check.is_found);
        let warning = found.map(|check| Span::styled(format!("! {}   ", check.headline()), context.theme.warning()));
        let seal = self.trained.as_ref().and_then(|trained| seal::status(&trained.run, context));
        warning.into_iter().chain(seal).collect()
    }
}

impl Screen for LabScreen {
    fn update(&mut self, event: Event, context: &mut Context) {
        match (event, &mut self.lab) {
            (Event::Opened, _) => self.open(context),
            (Event::Done(done), Some(lab)) => lab.receive(done, context),
            (Event::Language, Some(lab)) => lab.retell(context),
            (Event::Resumed, Some(lab)) => lab.refresh(context),
            (input, Some(lab)) => lab.take(&input, context),
            (_, None) => {}
        }
    }

    fn draw(&mut self, area: Rect, buffer: &mut Buffer, context: &Context) {
        self.lab.iter_mut().for_each(|lab| lab.draw(area, buffer, context));
    }

    fn heading(&self, context: &Context) -> Heading {
        let shown = self.lab.as_ref().filter(|lab| !lab.training.hides_the_run());
        Heading::new(t!("lab-title")).status(shown.map(|lab| lab.status(context)).unwrap_or_default())
    }

    fn keys(&self, context: &Context) -> Vec<Hint> {
        self.lab.as_ref().map(|lab| lab.hints(context)).unwrap_or_default()
    }

    fn is_typing(&self) -> bool {
        self.lab.as_ref().and_then(|lab| lab.prompt.as_ref()).is_some_and(Prompt::is_typed)
    }

    fn is_animating(&self) -> bool {
        self.lab.as_ref().is_some_and(|lab| lab.training.is_running() || lab.is_playing())
    }
}
