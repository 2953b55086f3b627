//! `curves`: a figure of one run or several, against the epoch.

use serde::Deserialize;

use super::annotations::AxisOptions;
use super::options::{Labels, choices, is_on, items, labels, options, run, value};
use crate::chart::{Axis, Chart, Curve, CurveDecoration, Figure, Note, Plot, Point, Spacing, Stroke};
use crate::course::expr::{Expr, Scope, as_run};
use crate::experiment::{Part, RunView};
use crate::nn::Stop;
use crate::{Result, problem, t};

/// More points than this on a curve could not be told apart on any screen.
const MOST_POINTS: usize = 800;
/// With so few epochs, each gets a mark of its own.
const FEW_EPOCHS: usize = 12;

options! {
    /// Loss, accuracy or errors against the epoch. `run` may be a list of runs to compare.
    CurvesView of a run {
        /// `loss` or `accuracy`; for a perceptron, `errors` or `updates`; or a list of them.
        of: Option<Expr>,
        /// `train`, `validation` or both, which is the default.
        parts: Option<Expr>,
        /// A name for each run.
        labels: Option<Labels>,
        /// Whether the y axis is logarithmic.
        log: Option<Expr>,
        /// Whether to draw the runs as their mean, in a band from the lowest to the highest.
        spread: Option<Expr>,
        /// `false` leaves the checkpoint unmarked.
        checkpoint: Option<Expr>,
        #[serde(default)]
        x: AxisOptions,
        #[serde(default)]
        y: AxisOptions,
    }
}

#[derive(Clone, Copy, PartialEq, Deserialize)]
#[serde(rename_all = "snake_case")]
enum Measure {
    Loss,
    Accuracy,
    Errors,
    Updates,
}

/// One figure of one part, which each run may have a history of.
#[derive(Clone, Copy)]
struct CurveSource(Measure, Part);

impl Measure {
    fn name(self) -> String {
        match self {
            Self::Loss => t!("view-loss"),
            Self::Accuracy => t!("view-accuracy"),
            Self::Errors => t!("view-errors"),
            Self::Updates => t!("view-updates"),
        }
    }
}

impl CurveSource {
    /// Its value at the end of an epoch, counted from 1.
    fn at(self, moment: &RunView, epoch: usize) -> Option<f64> {
        let (history, index) = (&moment.run.history, epoch.checked_sub(1)?);
        let (epoch, pass) = (history.epochs().get(index), history.passes().get(index));
        match self {
            Self(Measure::Loss, Part::Train) => Some(epoch?.train_loss),
            Self(Measure::Loss, Part::Validation) => epoch?.validation_loss,
            Self(Measure::Accuracy, Part::Train) => epoch?.train_accuracy,
            Self(Measure::Accuracy, Part::Validation) => epoch?.validation_accuracy,
            Self(Measure::Errors, Part::Train) => Some(pass?.errors as f64),
            Self(Measure::Updates, Part::Train) => Some(pass?.updates as f64),
            _ => None,
        }
    }

    /// Its points up to the moment, where the axis shows them. Of a long run each stretch keeps its ends and its
    /// extremes, so no spike is lost. The first stretches are short, as that is where curves turn.
    fn points(self, moment: &RunView, axis: &Axis) -> Vec<Point> {
        let (start, last) = ((axis.from as usize).max(1), reached(moment).min(axis.to.ceil() as usize));
        let longest = ((axis.to - axis.from) as usize).div_ceil(MOST_POINTS / 4).max(1);
        let after = |first: usize| first.saturating_add(longest.min(first / 50 + 1));
        let mut points = Vec::new();
        for first in std::iter::successors(Some(start), |first| Some(after(*first))).take_while(|first| *first <= last)
        {
            let all = || {
                (first..after(first).min(last + 1)).filter_map(|epoch| Some([epoch as f64, self.at(moment, epoch)?]))
            };
            let by_height = |a: &Point, b: &Point| a[1].total_cmp(&b[1]);
            points.extend(
                [all().next(), all().min_by(by_height), all().max_by(by_height), all().next_back()]
                    .into_iter()
                    .flatten(),
            );
        }
        points.sort_by(|a, b| a[0].total_cmp(&b[0]));
        points.dedup();
        points
    }
}

/// The last epoch that a moment has finished.
fn reached(moment: &RunView) -> usize {
    let is_midway = moment.row.is_some_and(|row| row + 1 < moment.size(Part::Train));
    moment.epoch.unwrap_or(moment.run.epochs_run).saturating_sub(is_midway.into())
}

impl CurvesView {
    pub(super) fn build(&self, scope: &Scope) -> Result<Chart> {
        let runs = self.runs(scope)?;
        let is_perceptron = runs.iter().all(|moment| moment.run.model.neuron().is_some());
        let measures = choices(&self.of, "of", scope)?.unwrap_or(vec![if is_perceptron {
            Measure::Errors
        } else {
            Measure::Loss
        }]);
        let parts = choices(&self.parts, "parts", scope)?.unwrap_or(vec![Part::Train, Part::Validation]);
        let tracks = measures.iter().flat_map(|measure| parts.iter().map(|part| CurveSource(*measure, *part)));
        let tracks: Vec<_> = tracks.filter(|track| runs.iter().any(|moment| track.at(moment, 1).is_some())).collect();
        let title = if let [measure] = measures[..] { capitalised(&measure.name()) } else { t!("view-by-epoch") };
        let divergences = runs.iter().filter_map(|moment| moment.run.divergence()).take(1);
        let notes: Vec<_> = divergences.map(|problem| Note::Warning(problem.one_line())).collect();
        if tracks.is_empty() {
            let why = if notes.is_empty() { vec![Note::Warning(t!("view-no-history"))] } else { notes };
            return Ok(Chart::new(title, Figure::Absent).with(why));
        }
        let name = |CurveSource(measure, part): CurveSource| match (measures.len() > 1, is_perceptron) {
            (true, true) => measure.name(),
            (true, false) => format!("{}, {}", measure.name(), part.name()),
            (false, _) => part.name(),
        };
        let tracks: Vec<_> = tracks.into_iter().map(|track| (track, name(track))).collect();
        let mut plot = self.axes(&runs, &tracks, scope)?;
        if is_on(&self.spread, "spread", scope)? {
            add_spreads(&mut plot, &runs, &tracks);
        } else {
            add_curves(&mut plot, &runs, &tracks, &labels(&self.labels, scope)?);
        }
        if let [moment] = &runs[..]
            && value(&self.checkpoint, "checkpoint", scope)?.unwrap_or(!is_perceptron && moment.shows(Part::Validation))
            && reached(moment) >= moment.run.best_epoch
        {
            plot.rules.push((moment.run.best_epoch as f64, t!("view-checkpoint", epoch = moment.run.best_epoch)));
        }
        Ok(Chart::new(title, plot).with(notes))
    }

    fn runs(&self, scope: &Scope) -> Result<Vec<RunView>> {
        run(&self.run, scope).map(|moment| vec![moment]).or_else(|not_one| {
            let runs = items(&self.run, "run", scope).map_err(|_| not_one.clone())?;
            let runs: Vec<_> = runs.iter().map(as_run).collect::<Option<_>>().ok_or(not_one)?;
            if runs.is_empty() { Err(problem!("view-no-runs").at_key("run")) } else { Ok(runs) }
        })
    }

    /// Axes for the whole of every run, so that they hold still during playback.
    fn axes(&self, runs: &[RunView], tracks: &[(CurveSource, String)], scope: &Scope) -> Result<Plot> {
        let last = runs.iter().map(|moment| moment.run.epochs_run).max().unwrap_or(0);
        let first = if last <= FEW_EPOCHS { 1.0 } else { 0.0 };
        let x = Axis::spanning(
            t!("view-epoch"),
            [first, 1.0, last.max(2) as f64],
            self.x.spacing("x", Spacing::Whole, scope)?,
        );
        let all_are = |measures: &[Measure]| tracks.iter().all(|(track, _)| measures.contains(&track.0));
        // A diverged run's last losses would flatten all the others.
        let has_diverged =
            all_are(&[Measure::Loss]) && runs.iter().any(|moment| matches!(moment.run.stop, Stop::Diverged { .. }));
        let usual = match is_on(&self.log, "log", scope)? || has_diverged {
            true => Spacing::Logarithmic,
            false if all_are(&[Measure::Errors, Measure::Updates]) => Spacing::Whole,
            false => Spacing::Even,
        };
        let histories = runs.iter().flat_map(|moment| tracks.iter().map(move |(track, _)| (moment, track)));
        let values = histories.flat_map(|(moment, track)| (1..=last).map_while(|epoch| track.at(moment, epoch)));
        let anchor = if all_are(&[Measure::Accuracy]) { 1.0 } else { 0.0 };
        let y = Axis::spanning("", values.chain([anchor]), self.y.spacing("y", usual, scope)?).rounded();
        Ok(Plot::new(self.x.over("x", x, scope)?, self.y.over("y", y, scope)?))
    }
}

/// One run's tracks differ in colour and stroke. Of several runs, each has a colour and a shape, and each track a stroke.
fn add_curves(plot: &mut Plot, runs: &[RunView], tracks: &[(CurveSource, String)], labels: &[String]) {
    for (run, moment) in runs.iter().enumerate() {
        let ornament = match moment.run.epochs_run {
            ..=FEW_EPOCHS => CurveDecoration::Beads,
            _ if runs.len() > 1 => CurveDecoration::Tip,
            _ => CurveDecoration::None,
        };
        for (index, (track, name)) in tracks.iter().enumerate() {
            let mut curve = Curve { ornament, ..Curve::nth(index, name, track.points(moment, &plot.x)) };
            if runs.len() > 1 {
                let label = labels.get(run).cloned().unwrap_or_else(|| t!("view-run", number = run + 1));
                (curve.class, curve.name) = (Some(run), if index == 0 { label } else { String::new() });
                curve.stroke = Some(Stroke::nth(if tracks.len() > 1 { index } else { run }));
            }
            plot.curves.push(curve);
        }
    }
    if runs.len() > 1 && tracks.len() > 1 {
        let keys = tracks.iter().enumerate().map(|(index, (_, name))| Curve::nth(index, name, Vec::new()));
        plot.curves.extend(keys.map(|key| Curve { class: None, ..key }));
    }
}

/// A run that stopped early counts with its last value, or the band would narrow for no reason.
fn add_spreads(plot: &mut Plot, runs: &[RunView], tracks: &[(CurveSource, String)]) {
    let last = runs.iter().map(reached).max().unwrap_or(0);
    let epochs = || (1..last).step_by(last.div_ceil(MOST_POINTS).max(1)).chain([last]);
    for (index, (track, name)) in tracks.iter().enumerate() {
        let values =
            |epoch: usize| runs.iter().filter_map(|moment| track.at(moment, epoch.min(reached(moment)))).collect();
        plot.add_spread(name, index, &epochs().map(|epoch| (epoch as f64, values(epoch))).collect::<Vec<_>>());
    }
}

fn capitalised(word: &str) -> String {
    let mut letters = word.chars();
    letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect()
}
