//! An exercise already worked through, in a store that is thrown away, so that any of its pages can be seen.

use crate::Result;
use crate::course::exercise::Exercise;
use crate::grade::{Grader, Work};
use crate::study::exercise::Workshop;
use crate::study::store::Store;

pub fn solved_store(grader: Grader, exercise: &Exercise, student: Option<&str>, solved: &Work) -> Result<Store> {
    let store = Store::temporary(&grader.course.id)?;
    let bench = Workshop { grader, store: &store, student }.bench(exercise);
    bench.save(solved.answers.iter())?;
    bench.commit()?;
    bench.run()?;
    if exercise.experiments.open_test.is_some() {
        bench.open_test()?;
    }
    Ok(store)
}
