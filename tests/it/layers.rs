//! The architecture's one rule: which part of the crate may use which.

use std::{fs, path::Path};

use crate::support::files_under;

const ENGINE: [&str; 4] = ["base", "data", "nn", "experiment"];

/// Each part, and the parts that it may use.
fn allowed(part: &str) -> Vec<&'static str> {
    let above = |parts: &[&'static str]| [&ENGINE, parts].concat();
    match part {
        "base" => vec![],
        "data" | "chart" => vec!["base"],
        "nn" => vec!["base", "data"],
        "experiment" => vec!["base", "data", "nn"],
        "course" => above(&["chart"]),
        "grade" => above(&["chart", "course"]),
        "study" => above(&["chart", "course", "grade"]),
        "teach" => above(&["chart", "course", "grade", "study"]),
        "ui" => above(&["chart", "course", "grade", "study", "teach"]),
        "cli" => above(&["chart", "course", "grade", "study", "teach", "ui"]),
        other => panic!("say here and in docs/architecture.md what `{other}` may use"),
    }
}

/// The part, the path and the text of each source file.
fn sources() -> impl Iterator<Item = (String, String, String)> {
    let files = files_under(Path::new("src")).into_iter();
    files.filter(|file| file.extension().is_some_and(|end| end == "rs") && file.iter().count() > 2).map(|file| {
        let part = file.iter().nth(1).unwrap().to_str().unwrap().to_owned();
        (part, file.display().to_string(), fs::read_to_string(&file).unwrap())
    })
}

/// The first name of each path in `crate::a::b` or `crate::{a, b::c}`.
fn roots(after_crate: &str) -> Vec<&str> {
    fn name(path: &str) -> &str {
        path.trim_start().split(|c: char| !c.is_alphanumeric() && c != '_').next().unwrap_or_default()
    }
    let mut roots = vec![name(after_crate)];
    let mut depth = 0;
    for (at, mark) in after_crate.char_indices().take_while(|_| after_crate.starts_with('{')) {
        depth += i32::from(mark == '{') - i32::from(mark == '}');
        match (mark, depth) {
            (_, 0) => break,
            ('{' | ',', 1) => roots.push(name(&after_crate[at + 1..])),
            _ => {}
        }
    }
    roots
}

#[test]
fn a_part_uses_only_those_that_it_may() {
    assert_eq!(roots("{a, b::{c, d}, e}; f"), ["", "a", "b", "e"]);
    for (part, file, text) in sources() {
        for used in text.split("crate::").skip(1).flat_map(roots) {
            let is_another_part = used != part && !used.is_empty() && Path::new("src").join(used).is_dir();
            assert!(!is_another_part || allowed(&part).contains(&used), "{file} uses {used}");
        }
    }
}

#[test]
fn only_the_front_ends_know_of_arguments_and_terminals() {
    for (part, file, text) in sources() {
        assert!(part == "cli" || !text.contains("clap"), "{file} uses clap");
        assert!(part == "cli" || part == "ui" || !text.to_lowercase().contains("crossterm"), "{file} uses crossterm");
    }
}

#[test]
fn a_type_name_has_one_meaning() {
    let mut defined = std::collections::HashMap::new();
    // Each platform has its own reader of the terminal, under one name.
    for (_, file, text) in sources().filter(|(_, file, _)| !file.ends_with("_windows.rs")) {
        for line in text.lines() {
            let mut words = line
                .split(|c: char| !c.is_alphanumeric())
                .skip_while(|word| ["pub", "super", "crate", ""].contains(word));
            if let (Some("struct" | "enum" | "trait"), Some(name), false) =
                (words.next(), words.next(), line.trim_start().starts_with("//"))
            {
                let earlier = defined.insert(name.to_owned(), file.clone()).filter(|_| !name.is_empty());
                assert_eq!(earlier, None, "`{name}` is defined in {file} too");
            }
        }
    }
    assert!(defined.contains_key("LessonFlow"));
}
