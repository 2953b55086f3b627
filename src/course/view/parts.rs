//! What views say about the part of the data and the epoch that they show.

use super::options::{choice, count};
use crate::chart::{Aspect, Axis, Chart, Curve, Figure, Note, Plot, Point, Stroke};
use crate::course::expr::{Expr, Scope};
use crate::data::Rows;
use crate::experiment::{Part, RunView, TestStatus};
use crate::nn::Predictions;
use crate::{Problem, Result, problem, t};

/// The multiplications that one view may spend on a frame.
const MAX_WORK_PER_FRAME: usize = 10_000_000;

/// The part that an option names; by default validation, or training where there is no split.
pub(super) fn scored_part(option: &Option<Expr>, run_view: &RunView, scope: &Scope) -> Result<Part> {
    Ok(choice(option, "part", scope)?.unwrap_or(default_part(run_view)))
}

/// The rows that a run is scored on by default: validation, if there are any.
pub fn default_part(run_view: &RunView) -> Part {
    if run_view.shows(Part::Validation) { Part::Validation } else { Part::Train }
}

/// What a reader must know about a part: that it is missing, sealed or spent.
pub(super) fn caveat(run_view: &RunView, part: Part) -> Option<Note> {
    Some(Note::Warning(match (part, run_view.test) {
        _ if run_view.size(part) == 0 => t!("view-no-such-part", part = part.name()),
        (Part::Test, TestStatus::Sealed) => t!("view-sealed"),
        (Part::Test, TestStatus::Spent) => t!("view-spent"),
        _ => return None,
    }))
}

/// A chart of one part, titled with its name. `figure` is `None` when the part cannot be seen.
pub(super) fn of_part(title: &str, run_view: &RunView, part: Part, figure: Option<Figure>) -> Chart {
    let figure = figure.unwrap_or(Figure::Absent);
    Chart::new(format!("{title}, {}", part.name()), figure).with(caveat(run_view, part))
}

/// A chart of a network's probabilities on one part, whose figure and notes `draw` gives, or of why there are none.
pub(super) fn of_probabilities(
    title: &str,
    run_view: &RunView,
    part: Part,
    draw: impl FnOnce(&Predictions) -> Result<(Option<Figure>, Vec<Note>)>,
) -> Result<Chart> {
    if run_view.run.model.network().is_none() || run_view.run.data.shape().is_regression {
        return Ok(Chart::notice(title, t!("metric-no-probabilities")));
    }
    let (figure, notes) = run_view.predictions(part)?.as_deref().map(draw).transpose()?.unwrap_or_default();
    Ok(of_part(title, run_view, part, figure).with(notes))
}

/// The class or label that an option names, from 0.
pub(super) fn chosen_class(option: &Option<Expr>, run_view: &RunView, scope: &Scope) -> Result<Option<usize>> {
    match (count(option, "class", scope)?, run_view.run.model.classes().len()) {
        (Some(class), classes) if class >= classes => Err(no_such_row(class, classes).at_key("class")),
        (class, _) => Ok(class),
    }
}

/// Two axes from 0 to 1.
pub(super) fn unit_square(across: String, up: String) -> Plot {
    Plot { aspect: Aspect::Map, ..Plot::new(Axis::new(across, 0.0, 1.0), Axis::new(up, 0.0, 1.0)) }
}

/// A straight line to compare a plot's data with.
pub(super) fn reference_line(name: String, ends: [Point; 2]) -> Curve {
    Curve { name, stroke: Some(Stroke::Dotted), ..Curve::solid(ends.into()) }
}

/// A title that says which epoch it shows. It keeps its length during playback, so that nothing jumps.
pub(super) fn at_epoch(title: &str, run_view: &RunView) -> String {
    let (epoch, last) = (run_view.epoch_shown().to_string(), run_view.run.epochs_run.to_string());
    match run_view.run.epochs_run {
        0 => title.to_owned(),
        _ => {
            t!("view-at-epoch", title = title, epoch = epoch) + &"\u{a0}".repeat(last.len().saturating_sub(epoch.len()))
        }
    }
}

/// How many rows can go through the model in one frame.
pub(super) fn affordable_rows(run_view: &RunView) -> usize {
    MAX_WORK_PER_FRAME / run_view.run.model.parameters().max(run_view.run.model.width()).max(1)
}

/// Enough of a part's rows to fill a screen.
pub(super) fn sample(run_view: &RunView, part: Part) -> Option<Rows> {
    run_view.sample(part, affordable_rows(run_view).clamp(50, 2000))
}

pub(super) fn no_such_row(row: usize, rows: usize) -> Problem {
    problem!("view-out-of-range", number = row, least = 0, most = rows.saturating_sub(1))
}
