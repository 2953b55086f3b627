//! What views say about the part of the data and the epoch that they show.

use super::options::choice;
use crate::chart::{Chart, Figure, Note};
use crate::course::expr::{Expr, Scope};
use crate::data::Rows;
use crate::experiment::{Part, RunView, TestStatus};
use crate::{Problem, Result, problem, t};

/// The multiplications that one view may spend on a frame.
const WORK_A_FRAME: usize = 10_000_000;

/// The part that an option names; by default validation, or training where there is no split.
pub(super) fn judged_part(option: &Option<Expr>, moment: &RunView, scope: &Scope) -> Result<Part> {
    Ok(choice(option, "part", scope)?.unwrap_or(usual_part(moment)))
}

/// The rows to judge a run by: validation, if there are any.
pub fn usual_part(moment: &RunView) -> Part {
    if moment.shows(Part::Validation) { Part::Validation } else { Part::Train }
}

/// What a reader must know about a part: that it is missing, sealed or spent.
pub(super) fn caveat(moment: &RunView, part: Part) -> Option<Note> {
    Some(Note::Warning(match (part, moment.test) {
        _ if moment.size(part) == 0 => t!("view-no-such-part", part = part.name()),
        (Part::Test, TestStatus::Sealed) => t!("view-sealed"),
        (Part::Test, TestStatus::Spent) => t!("view-spent"),
        _ => return None,
    }))
}

/// A chart of one part, titled with its name. `figure` gives `None` when the part cannot be seen.
pub(super) fn of_part(title: &str, moment: &RunView, part: Part, figure: Option<Figure>) -> Chart {
    let figure = figure.unwrap_or(Figure::Absent);
    Chart::new(format!("{title}, {}", part.name()), figure).with(caveat(moment, part))
}

/// A title that says which epoch it shows. It keeps its length during playback, so that nothing jumps.
pub(super) fn at_epoch(title: &str, moment: &RunView) -> String {
    let (epoch, last) = (moment.epoch_shown().to_string(), moment.run.epochs_run.to_string());
    match moment.run.epochs_run {
        0 => title.to_owned(),
        _ => {
            t!("view-at-epoch", title = title, epoch = epoch) + &"\u{a0}".repeat(last.len().saturating_sub(epoch.len()))
        }
    }
}

/// How many rows can go through the model in one frame.
pub(super) fn affordable_rows(moment: &RunView) -> usize {
    WORK_A_FRAME / moment.run.model.parameters().max(moment.run.model.width()).max(1)
}

/// Enough of a part's rows to fill a screen.
pub(super) fn sample(moment: &RunView, part: Part) -> Option<Rows> {
    moment.sample(part, affordable_rows(moment).clamp(50, 2000))
}

pub(super) fn no_such_row(row: usize, rows: usize) -> Problem {
    problem!("view-out-of-range", number = row, least = 0, most = rows.saturating_sub(1))
}
