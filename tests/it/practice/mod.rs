//! Generated problems, and practice at them.

mod built_in;
mod commands;
mod flow;
mod marking;

use std::sync::Arc;

use neurona::course::{Course, CourseSource};
use neurona::grade::DrawnProblem;
use neurona::study::lesson::RunSource;

use crate::support::Home;

const LESSON: &str = "
title: Lesson
steps:
  - id: ask
    title: A question
    question: {ask: Which?, choices: [{text: This, feedback: Not this.}, {text: That, right: true}]}
";

/// It always draws 7, so a third is 2.33, and a hundred thirds are 233 or, without rounding, 233.3.
const THIRDS: &str = "
id: thirds
title: Thirds
draw: {n: [7]}
text: Take {{ n }}.
show: [{table: {rows: [[third, '{{ blank.third }}'], [scaled, '{{ blank.scaled[0] }} and {{ blank.scaled[1] }}']]}}]
parts:
  - id: third
    ask: What is a third of it?
    blanks: [t]
    number: {answer: n / 3, decimals: 2, slips: [{value: n * 3, feedback: That is its triple.}], hint: Divide.}
    working: ['t = {{ n }} ÷ 3 ≈ {{ third }}']
  - id: scaled
    ask: Multiply {{ third }} by 100 and by 200.
    blanks: [a, b]
    number:
      answer: [100 * third, 200 * third]
      decimals: 1
      slips: [{value: [100 + third, 200 + third], feedback: Those are sums.}]
      hint: Multiply.
    working: ['a = 100×{{ third }} = {{ scaled[0] }}']
";

const COUNTING: &str = "
id: counting
title: Counting
parts:
  - id: words
    ask: Put them in order.
    order: [{text: one}, {text: two, feedback: Two is too early.}, {text: three, feedback: Three is too early.}]
";

/// In the folder `c`: the lesson `taught` has both skills, and the lesson `bare` has none.
fn sample(home: &Home) -> Arc<Course> {
    home.write(
        "c/lessons/course.yaml",
        "id: c\ntitle: C\nlessons: [taught, bare]\nskills: {taught: [thirds, counting]}",
    );
    for id in ["taught", "bare"] {
        home.write(&format!("c/lessons/{id}.yaml"), format!("id: {id}{LESSON}"));
    }
    home.write("c/skills/thirds.yaml", THIRDS);
    home.write("c/skills/counting.yaml", COUNTING);
    Arc::new(Course::load(CourseSource::Folder(home.folder().join("c"))).unwrap())
}

fn draw(course: &Course, skill: &str, seed: u32) -> DrawnProblem {
    RunSource::default().grader(course).draw(&course.skill(skill).unwrap(), seed).unwrap()
}
