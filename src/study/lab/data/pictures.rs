//! A folder of pictures: its classes, some samples, and the files that were skipped.

use super::groups::{count_bars, short_name};
use crate::base::i18n::{format::thousands, printable};
use crate::chart::{Chart, Figure, Gallery, Note, Picture};
use crate::course::view::picture;
use crate::experiment::Data;
use crate::study::lab::LabExperiment;
use crate::t;

const SAMPLES: usize = 8;

pub(super) fn charts(design: &LabExperiment, data: &Data) -> Vec<Chart> {
    let (targets, schema) = (data.training_targets(), &data.preprocessor.schema);
    let (labels, classes) = (targets.class_labels().unwrap_or_default(), &schema.classes);
    let mut counts: Vec<_> = classes.iter().map(|name| (short_name(name), 0)).collect();
    labels.iter().for_each(|&class| counts[class as usize].1 += 1);
    let (folder, pictures) = (printable(design.own_name().unwrap_or_default()), thousands(labels.len() as f64));
    let title = t!("lab-pictures-size", folder = folder, pictures = pictures, classes = classes.len());
    let notes = data.notes().iter().map(|note| Note::Warning(printable(&note.sentence()).into_owned()));

    // The first training picture of each class, then the second of each, and so on.
    let mut seen = vec![0; classes.len()];
    let mut rows = Vec::from_iter(0..labels.len());
    rows.sort_by_cached_key(|&row| {
        seen[labels[row] as usize] += 1;
        (seen[labels[row] as usize], labels[row])
    });
    let sample = |&row: &usize| {
        let caption = vec![short_name(&classes[labels[row] as usize])];
        Some(Picture { caption, ..picture(data.training_row(row)?, schema.image?) })
    };
    let samples = Gallery { pictures: rows.iter().take(SAMPLES).filter_map(sample).collect() };
    vec![Chart::new(title, count_bars(counts)).with(notes), Chart::new(t!("lab-samples"), Figure::Gallery(samples))]
}
