//! The standard charts of a run.

use crate::chart::{Chart, Figure, Table};
use crate::experiment::Moment;
use crate::t;

/// What `neurona run` prints, and the workshop shows of a run.
pub fn report(moment: &Moment) -> Vec<Chart> {
    let rows = moment.parts().into_iter().map(|part| vec![part.key().to_owned(), moment.size(part).to_string()]);
    vec![Chart::new(t!("view-rows"), Figure::Table(Table::new(Vec::new(), rows.collect())))]
}
