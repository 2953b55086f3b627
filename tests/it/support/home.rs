//! A temporary folder in which the program runs, with nothing of the developer's own set-up.

use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};
use std::{env, fs, thread};

use tempfile::TempDir;

/// Long enough for a loaded machine. Only a failing test waits this long.
pub const DEADLINE: Duration = Duration::from_secs(120);

pub struct Home {
    folder: TempDir,
}

impl Home {
    pub const PROGRAM: &str = env!("CARGO_BIN_EXE_neurona");

    pub fn new() -> Self {
        Self { folder: TempDir::new().unwrap() }
    }

    /// The working directory.
    pub fn folder(&self) -> &Path {
        self.folder.path()
    }

    /// What the program takes as its `--home`.
    pub fn path(&self) -> PathBuf {
        self.folder().join("home")
    }

    /// Writes a file under the working directory, and returns its path.
    pub fn write(&self, name: &str, contents: impl AsRef<[u8]>) -> PathBuf {
        let path = self.folder().join(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(&path, contents).unwrap();
        path
    }

    /// The program with these arguments: `home.command(&["list"]).assert().success()`.
    pub fn command(&self, arguments: &[&str]) -> assert_cmd::Command {
        let mut command = assert_cmd::Command::new(Self::PROGRAM);
        command.args(arguments).current_dir(self.folder()).env_clear().envs(self.environment()).timeout(DEADLINE);
        command
    }

    /// The standard output of a command that must succeed.
    #[track_caller]
    pub fn run(&self, arguments: &[&str]) -> String {
        String::from_utf8(self.command(arguments).assert().success().get_output().stdout.clone()).unwrap()
    }

    /// The standard error of a command that must refuse, with exit code 2.
    #[track_caller]
    pub fn refusal(&self, arguments: &[&str]) -> String {
        String::from_utf8(self.command(arguments).assert().code(2).get_output().stderr.clone()).unwrap()
    }

    /// The program's whole environment.
    pub fn environment(&self) -> Vec<(&'static str, OsString)> {
        let inherited = ["PATH", "SYSTEMROOT"].into_iter().filter_map(|name| Some((name, env::var_os(name)?)));
        let fixed = [
            ("NEURONA_HOME", self.path().into()),
            ("HOME", self.folder().into()),
            ("TMPDIR", self.folder().into()),
            ("LANG", "en_US.UTF-8".into()),
            ("TERM", "xterm-256color".into()),
        ];
        inherited.chain(fixed).collect()
    }
}

/// Waits until something holds, and fails with its description if it never does.
#[track_caller]
pub fn eventually(what: &str, mut holds: impl FnMut() -> bool) {
    let began = Instant::now();
    while !holds() {
        assert!(began.elapsed() < DEADLINE, "gave up waiting until {what}");
        thread::sleep(Duration::from_millis(2));
    }
}
