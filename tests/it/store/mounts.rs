//! The real program on a file system that cannot lock or sync, as some SMB, NFS and WSL mounts cannot.

use std::process::Command;
use std::{fs, thread};

use crate::support::{Home, files_under};

const LIMITED_MOUNT: &str = r"
#include <errno.h>
int flock(int file, int operation) { errno = ENOLCK; return -1; }
int fsync(int file) { errno = SYNC_ERROR; return -1; }
int fdatasync(int file) { errno = SYNC_ERROR; return -1; }
";

/// Runs commands with those calls failing.
fn limited<'a>(home: &'a Home, sync_error: &str) -> impl Fn(&[&str]) -> assert_cmd::assert::Assert + Sync + 'a {
    let library = home.folder().join("mount.so");
    let mut compiler = Command::new("cc");
    compiler.args(["-shared", "-fPIC", &format!("-DSYNC_ERROR={sync_error}"), "-o"]).arg(&library);
    assert!(compiler.arg(home.write("mount.c", LIMITED_MOUNT)).status().unwrap().success());
    move |arguments| home.command(arguments).env("LD_PRELOAD", &library).assert()
}

#[test]
fn work_is_saved_in_turn_and_handed_in_without_locks_or_syncing() {
    let home = Home::new();
    let run = limited(&home, "EINVAL");
    // A program was killed while it held the lock.
    home.write("home/courses/neurona/.locked", "");
    let hint = || drop(run(&["workshop", "hint", "xor-identity"]).success());
    hint();
    thread::scope(|threads| (0..6).for_each(|_| drop(threads.spawn(hint))));
    run(&["submit", "-o", "mine.json"]).success();

    let journal = fs::read_to_string(home.path().join("courses/neurona/journal/xor-identity.jsonl")).unwrap();
    let number = |line| serde_json::from_str::<serde_json::Value>(line).unwrap()["number"].as_u64().unwrap();
    assert!(!journal.is_empty() && journal.lines().map(number).eq(1..=journal.lines().count() as u64), "{journal}");
    assert!(!files_under(home.folder()).iter().any(|file| file.ends_with(".locked")));
}

#[test]
fn a_home_that_cannot_save_gives_the_cause_and_the_option_that_moves_it() {
    let home = Home::new();
    let refusal = limited(&home, "EIO")(&["workshop", "hint", "xor-identity"]).code(2).to_string();
    assert!(refusal.contains("Input/output error") && refusal.contains("--home"), "{refusal}");
}
