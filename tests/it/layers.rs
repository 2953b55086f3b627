//! The architecture's one rule: a module uses only those declared before it.

use std::{fs, path::Path};

use crate::support::files_under;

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
fn a_module_uses_only_those_before_it() {
    let lib = fs::read_to_string("src/lib.rs").unwrap();
    let order: Vec<_> = lib
        .lines()
        .filter_map(|line| line.trim_start_matches("pub ").strip_prefix("mod ")?.strip_suffix(';'))
        .collect();
    assert_eq!(roots("{a, b::{c, d}, e}; f"), ["", "a", "b", "e"]);
    for (place, module) in order.iter().enumerate() {
        let folder = Path::new("src").join(module);
        let files = if folder.is_dir() { files_under(&folder) } else { vec![folder.with_extension("rs")] };
        for file in files.into_iter().filter(|file| file.extension().is_some_and(|end| end == "rs")) {
            for used in fs::read_to_string(&file).unwrap().split("crate::").skip(1).flat_map(roots) {
                assert!(!order[place + 1..].contains(&used), "{} uses {used}", file.display());
            }
        }
    }
}
