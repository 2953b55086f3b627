//! The screen's way to the workshop: every read, save and action runs on another thread.

use std::collections::BTreeMap;
use std::path::PathBuf;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use crate::Result;
use crate::chart::Chart;
use crate::course::Course;
use crate::course::exercise::{Exercise, Stage};
use crate::experiment::{Cache, Control};
use crate::grade::{Grader, Marks};
use crate::study::exercise::{Destination, ExerciseFlow, ExerciseState, Hints, Outputs, Workshop};
use crate::study::store::Store;
use crate::ui::tui::Context;

pub(super) const READ: &str = "read";
pub(super) const CHARTS: &str = "charts";
pub(super) const PREVIEW: &str = "preview";
const ACT: &str = "act";

#[derive(Debug, Clone, Copy, PartialEq)]
pub(super) enum Action {
    Commit,
    Run,
    OpenTest,
    Check,
    /// The hints seen so far, with one more if asked or if there are none.
    Hint {
        stage: Stage,
        another: bool,
    },
    Solution,
    Reset,
    Submit,
}

/// What an action has to show for itself.
pub(super) enum Outcome {
    /// A step was taken, with these notices.
    Stepped(Vec<String>),
    Marked(Marks),
    Hinted(Hints),
    Solved(String),
    Restarted(Option<PathBuf>),
    Submitted(Vec<String>),
}

/// The files as a job left them.
pub(super) struct Reply {
    pub desk: Result<ExerciseState>,
    pub needs_student: bool,
    pub outcome: Option<Result<Outcome>>,
    /// How many edits had been made when the job began.
    edits: u64,
}

/// Answers that were typed and have not reached the disk.
type Unsaved = Arc<Mutex<BTreeMap<String, String>>>;

pub(super) struct Link {
    exercise: Arc<Exercise>,
    unsaved: Unsaved,
    edits: u64,
}

/// What a job needs in order to set up a bench.
struct Kit {
    course: Arc<Course>,
    exercise: Arc<Exercise>,
    store: Store,
    student: Option<String>,
    cache: Arc<Cache>,
    unsaved: Unsaved,
}

impl Link {
    pub fn new(exercise: Arc<Exercise>) -> Self {
        Self { exercise, unsaved: Unsaved::default(), edits: 0 }
    }

    /// Saves an answer as it is typed.
    pub fn save(&mut self, path: String, typed: String, context: &mut Context) {
        self.edits += 1;
        locked(&self.unsaved).insert(path, typed);
        let kit = self.kit(context);
        context.keep("answers", move |_| kit.flush(&kit.bench(&Control::default())));
    }

    /// Whether a reply has every answer that was typed here, so that the form may follow the file.
    pub fn is_in_step(&self, reply: &Reply) -> bool {
        reply.edits == self.edits && locked(&self.unsaved).is_empty()
    }

    pub fn read(&self, context: &mut Context) {
        let (kit, edits) = (self.kit(context), self.edits);
        context.work(READ, move |job| kit.reply(&job.control(), None, edits));
    }

    pub fn act(&self, action: Action, context: &mut Context) {
        let (kit, edits, hosted, inbox) = (self.kit(context), self.edits, context.hosted, context.inbox.clone());
        context.cancel(READ);
        context.work(ACT, move |job| {
            let control = job.control();
            let destination = Destination::usual(hosted, inbox.as_deref());
            let outcome = kit.perform(action, &control, destination, hosted);
            kit.reply(&control, Some(outcome), edits)
        });
    }

    pub fn draw_charts(&self, desk: &ExerciseState, context: &mut Context) {
        let (kit, desk) = (self.kit(context), desk.clone());
        context.work(CHARTS, move |job| kit.bench(&job.control()).outputs(&desk));
    }

    pub fn draw_preview(&self, variant: u32, context: &mut Context) {
        let kit = self.kit(context);
        context.work(PREVIEW, move |job| kit.bench(&job.control()).preview(variant));
    }

    /// The files, their preview and their charts at once, on this thread.
    pub fn read_now(&self, context: &Context) -> Result<(ExerciseState, Vec<Chart>, Outputs)> {
        let (kit, control) = (self.kit(context), Control::default());
        let desk = kit.bench(&control).read()?;
        let outputs = kit.bench(&control).outputs(&desk)?;
        let preview = kit.bench(&control).preview(desk.standing.variant)?;
        Ok((desk, preview, outputs))
    }

    /// Writes the answer file if there is none, and then opens it in the student's editor.
    pub fn edit(&self, context: &mut Context) {
        let kit = self.kit(context);
        let path = kit.bench(&Control::default()).path();
        if !path.exists() {
            context.save("new file", move |_| kit.bench(&Control::default()).prepare().map(drop));
        }
        context.edit(path);
    }

    fn kit(&self, context: &Context) -> Kit {
        Kit {
            course: context.course.clone(),
            exercise: self.exercise.clone(),
            store: context.store.clone(),
            student: context.student.clone(),
            cache: context.cache.clone(),
            unsaved: self.unsaved.clone(),
        }
    }
}

impl Kit {
    fn workshop<'a>(&'a self, control: &'a Control) -> Workshop<'a> {
        let grader = Grader { course: &self.course, cache: &self.cache, control };
        Workshop { grader, store: &self.store, student: self.student.as_deref() }
    }

    fn bench<'a>(&'a self, control: &'a Control) -> ExerciseFlow<'a> {
        self.workshop(control).bench(&self.exercise)
    }

    /// What could not be written stays, for the next try.
    fn flush(&self, bench: &ExerciseFlow) -> Result<()> {
        let waiting = locked(&self.unsaved).clone();
        if !waiting.is_empty() {
            bench.save(waiting.iter().map(|(path, typed)| (path.as_str(), typed.as_str())))?;
            locked(&self.unsaved).retain(|path, typed| waiting.get(path) != Some(typed));
        }
        Ok(())
    }

    fn reply(&self, control: &Control, outcome: Option<Result<Outcome>>, edits: u64) -> Reply {
        let bench = self.bench(control);
        // Where the folders cannot be made there is nothing to watch, and the first save says why.
        let _ = self.workshop(control).folders();
        Reply { desk: bench.read(), needs_student: bench.needs_student(), outcome, edits }
    }

    fn perform(
        &self,
        action: Action,
        control: &Control,
        destination: Result<Destination>,
        hosted: bool,
    ) -> Result<Outcome> {
        let bench = self.bench(control);
        let flushed = self.flush(&bench);
        // Starting again is the way out of a file that cannot be read.
        if action != Action::Reset {
            flushed?;
        }
        Ok(match action {
            Action::Commit => Outcome::Stepped(bench.commit()?.notices),
            Action::Run => Outcome::Stepped(bench.run()?.notices),
            Action::OpenTest => Outcome::Stepped(bench.open_test()?.notices),
            Action::Check => Outcome::Marked(bench.check()?),
            Action::Hint { stage, another } => {
                let seen = bench.hints(&bench.read()?, stage)?;
                Outcome::Hinted(if another || seen.shown.is_empty() { bench.hint(Some(stage))? } else { seen })
            }
            Action::Solution => Outcome::Solved(bench.solution()?),
            Action::Reset => {
                let (_, copy) = bench.reset()?;
                locked(&self.unsaved).clear();
                Outcome::Restarted(copy)
            }
            Action::Submit => Outcome::Submitted(self.workshop(control).submit(destination?)?.lines(hosted)),
        })
    }
}

fn locked(unsaved: &Unsaved) -> MutexGuard<'_, BTreeMap<String, String>> {
    unsaved.lock().unwrap_or_else(PoisonError::into_inner)
}
