//! `images` and `mistakes`: rows that are pictures.

use ndarray::ArrayView1;

use super::options::{at_most, choice, count, options, run, value};
use super::parts::{affordable_rows, no_such_row, of_part, scored_part};
use super::scores::class_names;
use crate::chart::{Chart, Figure, Gallery, Note, Picture};
use crate::course::expr::{Expr, Scope, format};
use crate::data::{DIGIT, ImageShape, Rows};
use crate::experiment::{Part, RunView};
use crate::{Result, problem, t};

const DEFAULT_COUNT: usize = 8;
const MAX_PICTURES: usize = 200;
/// The pixels that a view may copy to choose its pictures from.
const MAX_PIXELS: usize = 2_000_000;

options! {
    /// A labelled contact sheet that goes through the classes in turn.
    ImagesView of a run {
        /// `train` (the default), `validation` or `test`.
        part: Option<Expr>,
        /// How many pictures; 8 by default.
        count: Option<Expr>,
        /// Only pictures of this class, from 0.
        class: Option<Expr>,
        /// These rows of the part, from 0, in this order.
        rows: Option<Expr>,
    }
}

options! {
    /// The pictures that the model got wrong with most confidence.
    MistakesView of a run {
        /// `train`, `validation` (the default, if there is one) or `test`.
        part: Option<Expr>,
        /// How many pictures; 8 by default.
        count: Option<Expr>,
        /// Only pictures of this true class, from 0.
        class: Option<Expr>,
    }
}

pub fn picture(row: ArrayView1<f32>, shape: ImageShape) -> Picture {
    let values: Vec<u8> = row.iter().map(|value| (255.0 * value / shape.brightest).round() as u8).collect();
    let planes: Vec<&[u8]> = values.chunks(shape.pixels().max(1)).collect();
    let grey =
        |pixel: usize| (planes.iter().map(|plane| usize::from(plane[pixel])).sum::<usize>() / planes.len()) as u8;
    let pixels = (0..shape.pixels()).map(grey).collect();
    let colours = <[&[u8]; 3]>::try_from(planes).ok().map(|planes| planes.map(<[u8]>::to_vec));
    Picture { width: shape.width, pixels, colours, is_ink: shape == DIGIT, ..Picture::default() }
}

/// Which pictures a view shows, and what their classes are called.
struct ImageSelection {
    shape: ImageShape,
    names: Vec<String>,
    count: usize,
    class: Option<usize>,
}

impl ImageSelection {
    fn new(run_view: &RunView, wanted: &Option<Expr>, class: &Option<Expr>, scope: &Scope) -> Result<Self> {
        let shape = run_view.run.model.schema().image.ok_or_else(|| problem!("view-not-pictures").at_key("run"))?;
        let wanted = count(wanted, "count", scope)?.unwrap_or(DEFAULT_COUNT);
        at_most(MAX_PICTURES, wanted, "count")?;
        Ok(Self { shape, names: class_names(&run_view.run.model), count: wanted, class: count(class, "class", scope)? })
    }

    /// Each row that has the wanted class, with that class.
    fn labelled<'a>(&self, rows: &'a Rows) -> impl Iterator<Item = (usize, usize)> + use<'a> {
        let (labels, class) = (rows.y.class_labels().unwrap_or_default(), self.class);
        let labelled = labels.iter().map(|label| *label as usize).enumerate();
        labelled.filter(move |(_, label)| class.is_none_or(|class| class == *label))
    }

    fn name(&self, class: usize) -> String {
        self.names.get(class).cloned().unwrap_or_default()
    }

    /// The first of each class, then the second of each, and so on.
    fn in_turn(&self, rows: &Rows) -> Vec<usize> {
        let mut seen = vec![0; self.names.len()];
        let mut turns: Vec<_> = self
            .labelled(rows)
            .filter_map(|(row, class)| {
                *seen.get_mut(class)? += 1;
                Some((seen[class], class, row))
            })
            .collect();
        turns.sort_unstable();
        turns.into_iter().take(self.count).map(|(_, _, row)| row).collect()
    }
}

impl ImagesView {
    pub(super) fn build(&self, scope: &Scope) -> Result<Chart> {
        let run_view = run(&self.run, scope)?;
        let selection = ImageSelection::new(&run_view, &self.count, &self.class, scope)?;
        let part = choice(&self.part, "part", scope)?.unwrap_or(Part::Train);
        let listed: Option<Vec<usize>> = value(&self.rows, "rows", scope)?;
        at_most(MAX_PICTURES, listed.as_ref().map_or(0, Vec::len), "rows")?;
        let size = run_view.size(part);
        if let Some(&row) = listed.iter().flatten().find(|&&row| row >= size && run_view.shows(part)) {
            return Err(no_such_row(row, size).at_key("rows"));
        }
        let rows = match listed {
            Some(places) => run_view.pick(part, places),
            None => {
                let enough = (MAX_PIXELS / selection.shape.values().max(1)).max(2 * MAX_PICTURES);
                run_view.sample(part, enough).map(|rows| rows.select(&selection.in_turn(&rows)))
            }
        };
        let gallery = |rows: Rows| {
            let labelled = |(x, class): (_, &u32)| Picture {
                caption: vec![selection.name(*class as usize)],
                ..picture(x, selection.shape)
            };
            let pictures = rows.x.outer_iter().zip(rows.y.class_labels().unwrap_or_default()).map(labelled);
            Figure::Gallery(Gallery { pictures: pictures.collect() })
        };
        Ok(of_part(&t!("view-images"), &run_view, part, rows.map(gallery)))
    }
}

impl MistakesView {
    pub(super) fn build(&self, scope: &Scope) -> Result<Chart> {
        let run_view = run(&self.run, scope)?;
        let (selection, part) = (
            ImageSelection::new(&run_view, &self.count, &self.class, scope)?,
            scored_part(&self.part, &run_view, scope)?,
        );
        let title = t!("view-mistakes");
        let Some(rows) = run_view.sample(part, (2 * affordable_rows(&run_view)).max(2 * MAX_PICTURES)) else {
            return Ok(of_part(&title, &run_view, part, None));
        };
        let model = run_view.model();
        let (outputs, predictions) = (model.outputs(rows.x.view()), model.predict(rows.x.view()));
        let mistake = |(row, truth): (usize, usize)| {
            let predicted = *predictions.class_labels()?.get(row)? as usize;
            let top = outputs.row(row).iter().copied().fold(0.0, f32::max);
            let confidence = if outputs.ncols() == 1 { top.max(1.0 - top) } else { top };
            (predicted != truth).then_some((confidence, row, truth, predicted))
        };
        let mut mistakes: Vec<_> = selection.labelled(&rows).filter_map(mistake).collect();
        mistakes.sort_by(|a, b| b.0.total_cmp(&a.0));
        let captioned = |&(confidence, row, truth, predicted): &(f32, usize, usize, usize)| {
            let (names, p) = (
                [selection.name(truth), selection.name(predicted)],
                format!("p {}", format::fixed(confidence.into(), 2)),
            );
            let is_short = selection.names.iter().all(|name| name.chars().count() <= 3);
            let caption = if is_short {
                vec![names.join(" → "), p]
            } else {
                vec![names[0].clone(), format!("→ {}", names[1]), p]
            };
            Picture { caption, is_error: true, ..picture(rows.x.row(row), selection.shape) }
        };
        let pictures: Vec<_> = mistakes.iter().take(selection.count).map(captioned).collect();
        let reading = t!("view-mistakes-shown", drawn = pictures.len(), all = mistakes.len());
        let thinned = (rows.len() < run_view.size(part))
            .then(|| t!("view-searched", searched = rows.len(), all = run_view.size(part)));
        let notes = [Some(reading), thinned].into_iter().flatten().map(Note::Aside);
        Ok(of_part(&title, &run_view, part, Some(Figure::Gallery(Gallery { pictures }))).with(notes))
    }
}
