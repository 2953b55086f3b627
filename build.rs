//! Rebuilds the program when a file that it embeds is added, changed or removed.

fn main() {
    for folder in ["locales", "lessons", "skills", "exercises", "src/teach/author/template"] {
        println!("cargo::rerun-if-changed={folder}");
    }
}
