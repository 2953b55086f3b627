//! The options that every command takes.

use std::{path::PathBuf, sync::Arc};

use clap::builder::FalseyValueParser;
use etcetera::BaseStrategy;

use super::output;
use crate::base::i18n::Language;
use crate::chart::Theme;
use crate::course::{Course, CourseSource};
use crate::study::{Session, lesson::RunSource, store::Settings, store::Store};
use crate::ui::tui::{self, Context};
use crate::{Result, problem};

#[derive(Debug, Clone, Default, clap::Args)]
#[command(next_help_heading = "Global options")]
pub struct Globals {
    /// A course folder to use instead of the built-in course
    #[arg(long, global = true, env = "NEURONA_COURSE", value_name = "DIR")]
    pub course: Option<PathBuf>,
    /// Where progress and answers are kept [default: your data directory]
    #[arg(long, global = true, env = "NEURONA_HOME", value_name = "DIR")]
    pub home: Option<PathBuf>,
    /// Your student id, which picks your variant of each exercise
    #[arg(long, global = true, env = "NEURONA_STUDENT", value_name = "ID")]
    pub student: Option<String>,
    /// The language [default: your saved choice, else your locale's]
    #[arg(long, global = true, env = "NEURONA_LANG", value_enum, ignore_case = true)]
    pub lang: Option<Language>,
    /// Draw with ASCII characters only
    #[arg(long, global = true, env = "NEURONA_ASCII", value_parser = FalseyValueParser::new())]
    pub ascii: bool,
    /// Serve one student on a shared server: no editor, shell or file paths
    #[arg(long, global = true, env = "NEURONA_HOSTED", value_parser = FalseyValueParser::new())]
    pub hosted: bool,
    /// The instructor's folder, where a hosted student's work is handed in
    #[arg(long, global = true, env = "NEURONA_INBOX", value_name = "DIR")]
    pub inbox: Option<PathBuf>,
}

impl Globals {
    pub fn home(&self) -> Result<PathBuf> {
        match &self.home {
            Some(home) => Ok(home.clone()),
            None => etcetera::choose_base_strategy()
                .map(|folders| folders.data_dir().join("neurona"))
                .map_err(|_| problem!("no-home")),
        }
    }

    pub fn course_source(&self) -> CourseSource {
        self.course.clone().map_or(CourseSource::BuiltIn, CourseSource::Folder)
    }

    pub fn course(&self) -> Result<Course> {
        Course::load(self.course_source())
    }

    pub fn store(&self, course: &Course) -> Result<Store> {
        Store::open(&self.home()?, &course.id)
    }

    /// The id given, else the one saved. A hosted student has only the one that the server gave.
    pub fn student(&self) -> Option<String> {
        let given = self.student.as_deref().map(str::trim).filter(|id| !id.is_empty()).map(str::to_owned);
        given.or_else(|| self.settings().student.filter(|_| !self.hosted))
    }

    pub fn language(&self) -> Language {
        self.lang.or_else(|| self.settings().language).unwrap_or_else(Language::of_locale)
    }

    pub fn theme(&self) -> Theme {
        Theme::detect(self.ascii)
    }

    pub fn run_source(&self) -> RunSource {
        RunSource { cache: Arc::default(), control: tui::control(self.hosted) }
    }

    pub fn session(&self) -> Result<Session> {
        let course = Arc::new(self.course()?);
        let session = Session::new(&course, self.store(&course)?, &self.run_source(), self.student().as_deref());
        Ok(Session { hosted: self.hosted, inbox: self.inbox.clone(), ..session })
    }

    /// What the screens need to start.
    pub fn context(&self, course: Arc<Course>) -> Result<Context> {
        let mut context = Context::new(course.clone(), self.store(&course)?, self.theme());
        (context.student, context.hosted, context.inbox) = (self.student(), self.hosted, self.inbox.clone());
        Ok(context)
    }

    fn settings(&self) -> Settings {
        let (settings, problem) = self.home().map(|home| Settings::load(&home)).unwrap_or_default();
        problem.into_iter().for_each(output::note);
        settings
    }
}
