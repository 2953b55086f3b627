//! The examples of the manual, run as they are written.

use std::fs;

use super::Draft;
use crate::support::Home;

/// Each fenced block of a page, with its language.
fn blocks(page: &str) -> impl Iterator<Item = (&str, &str)> {
    page.split("```").skip(1).step_by(2).filter_map(|block| block.split_once('\n'))
}

#[test]
fn the_tutorial_goes_from_nothing_to_a_canvas_file() {
    let (home, mut said) = (Home::new(), String::new());
    home.write("botany/data/iris.csv", fs::read("data/iris.csv").unwrap());
    for (language, block) in blocks(include_str!("../../../docs/authoring.md")) {
        if language == "yaml" {
            home.write(block.lines().next().unwrap().strip_prefix("# ").unwrap(), block);
            continue;
        }
        for line in block.lines() {
            let command = line.strip_prefix("neurona ").unwrap().split(" > ").next().unwrap();
            said += &home.run(&command.split(' ').collect::<Vec<_>>());
        }
    }
    assert!(said.contains("variants: 64.\nNo problems.") && said.contains("Points Possible"), "{said}");

    let student = |command: &str| {
        home.run(&format!("--course handout --student student-17 {command}").split(' ').collect::<Vec<_>>())
    };
    let answer = |answers: &str| home.write("home/courses/botany/answers/sepals.yaml", answers);
    let hypothesis = "hypothesis: {loss: higher, reasoning: Sepals overlap.}\n";
    answer(hypothesis);
    student("workshop commit sepals");
    let table = student("workshop run sepals");
    let loss =
        |run: &str| table.lines().find_map(|line| line.trim().strip_prefix(run)?.trim().parse::<f64>().ok()).unwrap();
    let results = format!("results: {{petal_loss: {}, sepal_loss: {}}}\n", loss("petals"), loss("sepals"));
    answer(&format!("{hypothesis}{results}conclusion: {{verdict: supported, reason: a}}"));
    assert!(student("check sepals").contains("later"));
    student("submit -o mine.json");
    let graded: serde_json::Value =
        serde_json::from_str(&home.run(&["--course", "botany", "grade", "mine.json", "--format", "json"])).unwrap();
    assert_eq!(graded["students"][0]["score"], 6.0, "{graded:#}");
}

#[test]
fn the_lesson_in_the_reference_passes_lint() {
    let (_, lesson) =
        blocks(include_str!("../../../docs/lessons.md")).find(|(language, _)| *language == "yaml").unwrap();
    let draft = Draft { home: Home::new() };
    draft
        .write("lessons/course.yaml", "id: c\ntitle: C\nlanguages: [en]\nlessons: [moons]")
        .write("lessons/moons.yaml", lesson);
    draft.finds(&[]);
}
