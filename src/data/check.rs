//! What a `data` section must satisfy before any row is made.

use super::limits::{MAX_CLASSES, MAX_ROWS, MAX_WIDTH, check_magnitude, check_size, within};
use super::{Classes, DataKind, DataSpec, IRIS_COLUMNS, IRIS_SPECIES};
use crate::base::files;
use crate::{Result, problem};

const MAX_NOISE: f64 = 100.0;
const MAX_LABELS_A_ROW: usize = 20;
const MAX_IMAGE_SIDE: usize = 128;

impl DataSpec {
    /// Problems name a key of this section.
    pub fn check(&self) -> Result<()> {
        if let Some(features) = &self.features {
            check_choice("features", &features.iter().map(ToString::to_string).collect::<Vec<_>>(), None)?;
        }
        match self.kind {
            DataKind::Table => self.check_table(),
            DataKind::Iris => self.check_iris(),
            kind if kind.reads_files() && self.path.trim().is_empty() => {
                Err(problem!("yaml-missing-key", key = "path"))
            }
            DataKind::Csv if self.label.is_none() => Err(problem!("yaml-missing-key", key = "label")),
            DataKind::Csv => self.columns.iter().try_for_each(|columns| check_choice("columns", columns, None)),
            DataKind::Images => within("size", self.size, 1..=MAX_IMAGE_SIDE),
            kind if kind.is_generated() => self.check_generated(),
            _ => Ok(()),
        }
    }

    fn check_generated(&self) -> Result<()> {
        let most_classes = if self.kind == DataKind::Multilabel { MAX_LABELS_A_ROW } else { MAX_CLASSES };
        self.check_class_count(most_classes)?;
        within("samples", self.samples, self.class_count()..=MAX_ROWS)?;
        within("noise", self.noise, 0.0..=if self.kind == DataKind::Line { 1.0 } else { MAX_NOISE })?;
        within("factor", self.factor, 0.0..=0.999)
    }

    fn check_class_count(&self, most: usize) -> Result<()> {
        match self.classes {
            Some(Classes::Named(_)) => Err(problem!("yaml-not-a-count").at_key("classes")),
            Some(Classes::Count(count)) => within("classes", count, 2..=most),
            None => Ok(()),
        }
    }

    fn check_iris(&self) -> Result<()> {
        let species = self.species();
        if matches!(self.classes, Some(Classes::Count(_))) || species.len() < 2 {
            return Err(problem!("data-iris-species").at_key("classes"));
        }
        check_choice("classes", &species, Some(&IRIS_SPECIES))?;
        check_choice("columns", &self.iris_columns(), Some(&IRIS_COLUMNS))?;
        let kept: Vec<&str> = species.iter().map(String::as_str).collect();
        self.positive.iter().try_for_each(|name| check_known(name, &kept).map_err(|problem| problem.at_key("positive")))
    }

    fn check_table(&self) -> Result<()> {
        let width = self.x.first().map_or(0, Vec::len);
        if width == 0 {
            return Err(problem!("data-table-empty").at_key("x"));
        }
        check_size(self.x.len(), width)?;
        if let Some(row) = self.x.iter().position(|row| row.len() != width) {
            return Err(problem!("data-table-ragged", width = width).at_key(format!("x.{row}")));
        }
        if self.y.len() != self.x.len() {
            return Err(problem!("data-table-labels", rows = self.x.len(), labels = self.y.len()).at_key("y"));
        }
        check_magnitude("x", self.x.iter().flatten().copied())?;
        check_magnitude("y", self.y.iter().copied())?;
        if self.writes_quantities() {
            return Ok(());
        }
        self.check_class_count(MAX_CLASSES)?;
        let classes = self.class_count().min(MAX_CLASSES);
        match self.y.iter().position(|&label| label.fract() != 0.0 || !(0.0..classes as f64).contains(&label)) {
            Some(row) => Err(problem!("data-table-class", last = classes - 1).at_key(format!("y.{row}"))),
            None => Ok(()),
        }
    }
}

/// A list must name something, nothing twice, and only what is known.
fn check_choice(key: &str, names: &[String], known: Option<&[&str]>) -> Result<()> {
    if names.is_empty() {
        return Err(problem!("data-empty-list").at_key(key));
    }
    if names.len() > MAX_WIDTH {
        return Err(problem!("data-too-wide", width = names.len(), limit = MAX_WIDTH).at_key(key));
    }
    let mut seen = std::collections::HashSet::new();
    for (place, name) in names.iter().enumerate() {
        let checked = match seen.insert(name) {
            true => known.map_or(Ok(()), |known| check_known(name, known)),
            false => Err(problem!("data-listed-twice", name = name)),
        };
        checked.map_err(|problem| problem.at_key(format!("{key}.{place}")))?;
    }
    Ok(())
}

fn check_known(name: &str, known: &[&str]) -> Result<()> {
    match known.contains(&name) {
        true => Ok(()),
        false => Err(problem!("yaml-unknown-word", word = name).with_remedy(files::suggestion(name, known))),
    }
}
