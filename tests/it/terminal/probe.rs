//! A screen that does on demand what real screens do rarely, or must never do.

use std::sync::Arc;
use std::{env, path::PathBuf};

use crossterm::event::KeyCode;
use neurona::chart::Theme;
use neurona::course::{Course, CourseSource};
use neurona::study::store::Store;
use neurona::ui::tui::{self, Context, Event, Heading, Headless, KeyHint, Screen, widgets::TextField};
use ratatui::{buffer::Buffer, layout::Rect, text::Text, widgets::Widget};

use crate::support::Home;

type Action = Box<dyn FnMut(char, &mut Context)>;

/// Shows what it has heard. `t` types until Esc, and other letters go to its action.
pub struct Probe {
    title: &'static str,
    action: Action,
    heard: Vec<String>,
    field: Option<TextField>,
}

impl Probe {
    pub fn new(title: &'static str, action: impl FnMut(char, &mut Context) + 'static) -> Box<Self> {
        Box::new(Self { title, action: Box::new(action), heard: Vec::new(), field: None })
    }

    fn letter(&mut self, letter: char, context: &mut Context) {
        self.heard.push(letter.into());
        match letter {
            't' => self.field = Some(TextField::line("")),
            _ => (self.action)(letter, context),
        }
    }
}

impl Screen for Probe {
    fn update(&mut self, event: Event, context: &mut Context) {
        if self.field.as_mut().is_some_and(|field| field.update(&event)) {
            return;
        }
        match event {
            Event::Key(key) if key.code == KeyCode::Esc => self.field = None,
            Event::Key(key) => key.code.as_char().into_iter().for_each(|letter| self.letter(letter, context)),
            Event::Done(mut done) => self.heard.extend(done.take::<String>()),
            other => self.heard.push(format!("{other:?}")),
        }
    }

    fn draw(&mut self, area: Rect, buffer: &mut Buffer, context: &Context) {
        let recent = &self.heard[self.heard.len().saturating_sub(8)..];
        let solved = context.progress().lessons.values().flatten().filter(|(_, step)| step.solved).count();
        Text::from(format!("heard {}: {}.\n{solved} solved", self.heard.len(), recent.join(" "))).render(area, buffer);
        if let Some(field) = &mut self.field {
            field.draw(Rect { y: area.y + 2, height: 1, ..area }, buffer, &context.theme);
        }
    }

    fn heading(&self, _: &Context) -> Heading {
        Heading::new(self.title).at(4, 9).status("test: sealed")
    }

    fn keys(&self, _: &Context) -> Vec<KeyHint> {
        vec![
            KeyHint::new("←→", "step"),
            KeyHint::new("Space", "play")
                .explained("play the run back, or pause it, at a pace that the eye can follow"),
            KeyHint::new("g", "glossary").help_only(),
            KeyHint::new("Enter", "confirm"),
            KeyHint::new("[ ]", "epoch"),
            KeyHint::new("m", "map"),
        ]
    }

    fn is_typing(&self) -> bool {
        self.field.is_some()
    }
}

pub fn context(home: &std::path::Path) -> Context {
    let course = Arc::new(Course::load(CourseSource::BuiltIn).unwrap());
    Context::new(course, Store::open(home, "course").unwrap(), Theme::default())
}

pub fn headless(home: &Home, action: impl FnMut(char, &mut Context) + 'static) -> Headless {
    Headless::new(context(&home.path()), Probe::new("Two moons", action))
}

pub fn solve(context: &mut Context, step: char) {
    context.record(|progress| progress.step_mut("lesson", &step.to_string()).solved = true);
}

/// The test program itself, running [`program`].
#[cfg(unix)]
pub fn command(home: &Home) -> portable_pty::CommandBuilder {
    let arguments = ["--exact", "terminal::probe::program", "--ignored", "--nocapture"];
    home.terminal_command(env::current_exe().unwrap().to_str().unwrap(), &arguments)
}

#[test]
#[ignore = "not a test, but the program that other tests start in a terminal"]
fn program() {
    let Some(home) = env::var_os("NEURONA_HOME").map(PathBuf::from) else { return };
    let probe = Probe::new("Probe", |letter, context| match letter {
        'p' => panic!("on the screen's thread"),
        'w' => context.work("panic", |_| -> () { panic!("on a worker") }),
        digit if digit.is_ascii_digit() => solve(context, digit),
        _ => {}
    });
    if let Err(problem) = tui::run(context(&home), probe) {
        let _ = std::io::Write::write_all(&mut std::io::stderr(), format!("{problem}\n").as_bytes());
        std::process::exit(2);
    }
    std::process::exit(0);
}
