//! What one student's marking leaves behind never changes the next one's marks.

use neurona::grade::MarkingCache;

use super::{COURSE, grader};

#[test]
fn marks_are_the_same_after_a_classmate_who_answered_otherwise() {
    let grader = grader(&COURSE);
    for exercise in &COURSE.exercises {
        let (marking_cache, mut scores) = (MarkingCache::default(), Vec::new());
        for variant in [1, 2] {
            let (student, solved) = grader.solve_variant(exercise, variant).unwrap();
            let changed = exercise.fields().into_iter().map(|field| {
                let mut work = solved.clone();
                work.answers.set(&field.path, if solved.answers.get(&field.path) == "1" { "2" } else { "1" });
                work
            });
            let mut unopened = solved.clone();
            unopened.journal.entries.truncate(2);
            for work in changed.chain([unopened, solved.clone()]) {
                let submission = grader.submission(Some(&student), [(exercise, work)]);
                let handed_in = submission.exercises.get(&exercise.id);
                let mark =
                    |marking_cache| grader.mark_handed_in(exercise, Some(&student), handed_in, marking_cache).unwrap();
                let (alone, marks) = (MarkingCache::default(), mark(&marking_cache));
                assert_eq!(marks, mark(&alone), "{}", exercise.id);
                scores.push(marks.score);
            }
        }
        assert!(scores.contains(&exercise.max_score()) && scores.iter().any(|&score| score < exercise.max_score()));
    }
}
