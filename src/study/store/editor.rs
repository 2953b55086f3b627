//! Opening a file in the student's own editor.

use std::{env, path::Path, process::Command};

use crate::{Result, problem};

/// Runs `$VISUAL`, else `$EDITOR`, else the system's usual editor, and waits for it to close.
pub fn edit(path: &Path) -> Result<()> {
    let editor = chosen_editor().unwrap_or_else(usual_editor);
    // An absolute path cannot be taken for an option.
    let ended = std::path::absolute(path).and_then(|path| command(&editor, &path).status());
    if ended.is_ok_and(|status| status.success()) {
        Ok(())
    } else {
        Err(problem!("editor-failed", editor = editor).in_file(path))
    }
}

pub fn chosen_editor() -> Option<String> {
    ["VISUAL", "EDITOR"].into_iter().filter_map(|name| env::var(name).ok()).find(|editor| !editor.trim().is_empty())
}

fn usual_editor() -> String {
    let has_nano = || env::split_paths(&env::var_os("PATH").unwrap_or_default()).any(|bin| bin.join("nano").is_file());
    let editor = match cfg!(windows) {
        true => "notepad",
        false if has_nano() => "nano",
        false => "vi",
    };
    editor.to_owned()
}

/// The shell splits the setting, as it does for git, so `code --wait` works.
#[cfg(unix)]
fn command(editor: &str, path: &Path) -> Command {
    let mut command = Command::new("/bin/sh");
    command.arg("-c").arg(format!("{editor} \"$1\"")).arg("sh").arg(path);
    command
}

#[cfg(windows)]
fn command(editor: &str, path: &Path) -> Command {
    use std::os::windows::process::CommandExt;
    let mut command = Command::new("cmd");
    command.raw_arg(format!("/S /C \"{editor} \"{}\"\"", path.display()));
    command
}
