//! A program in a pseudo-terminal, and its screen as a user sees it.
//!
//! Output is read only while a test waits, so a test that does not wait is a stalled link.

use std::io::{Read, Write};
use std::num::NonZeroU16;
use std::os::fd::AsRawFd;
use std::time::{Duration, Instant};

use filedescriptor::{FileDescriptor, POLLIN, poll, pollfd};
use portable_pty::{Child, CommandBuilder, ExitStatus, MasterPty, PtySize};
use rustix::process::{Pid, Signal, kill_process};

use super::home::{DEADLINE, Home, eventually};

const GLANCE: Duration = Duration::from_millis(20);

pub struct Terminal {
    /// None after hanging up.
    line: Option<(Box<dyn MasterPty + Send>, FileDescriptor)>,
    child: Box<dyn Child + Send + Sync>,
    parser: vt100::Parser,
    /// Every byte that the program has written.
    pub received: Vec<u8>,
}

impl Home {
    /// The program with these arguments, in an 80×24 terminal.
    pub fn terminal(&self, arguments: &[&str]) -> Terminal {
        Terminal::open(self.terminal_command(Self::PROGRAM, arguments), 80, 24)
    }

    /// Any program in this home's environment, to adjust and give to [`Terminal::open`].
    pub fn terminal_command(&self, program: &str, arguments: &[&str]) -> CommandBuilder {
        let mut command = CommandBuilder::new(program);
        command.args(arguments);
        command.cwd(self.folder());
        command.env_clear();
        self.environment().into_iter().for_each(|(name, value)| command.env(name, value));
        command
    }
}

impl Terminal {
    pub fn open(command: CommandBuilder, columns: u16, rows: u16) -> Self {
        let pair = portable_pty::native_pty_system().openpty(size(columns, rows)).unwrap();
        let child = pair.slave.spawn_command(command).unwrap();
        // portable-pty's own writer types a line end and Ctrl-D when it is dropped.
        let file = FileDescriptor::dup(&pair.master.as_raw_fd().unwrap()).unwrap();
        let parser = vt100::Parser::new(cells(rows, 24), cells(columns, 80), 0);
        Self { line: Some((pair.master, file)), child, parser, received: Vec::new() }
    }

    /// Presses keys named with spaces between: `"Right j Enter Ctrl-C"`. Any other word is typed.
    /// Wait for an effect after `Esc`, or it joins the next key.
    pub fn press(&mut self, keys: &str) -> &mut Self {
        self.send(keys.split_whitespace().map(bytes_of).collect::<String>())
    }

    pub fn send(&mut self, bytes: impl AsRef<[u8]>) -> &mut Self {
        self.line.as_mut().unwrap().1.write_all(bytes.as_ref()).unwrap();
        self
    }

    pub fn resize(&mut self, columns: u16, rows: u16) -> &mut Self {
        self.parser.set_size(cells(rows, 24), cells(columns, 80));
        self.line.as_ref().unwrap().0.resize(size(columns, rows)).unwrap();
        self
    }

    #[track_caller]
    pub fn wait_for(&mut self, text: &str) -> &mut Self {
        self.wait_until(&format!("the screen shows {text:?}"), |screen| screen.contents().contains(text))
    }

    #[track_caller]
    pub fn wait_until(&mut self, what: &str, mut holds: impl FnMut(&vt100::Screen) -> bool) -> &mut Self {
        let began = Instant::now();
        while !holds(self.screen()) {
            let ended = self.child.try_wait().unwrap().is_some();
            let hopeless = self.read(GLANCE) == 0 && ended || began.elapsed() > DEADLINE;
            assert!(!hopeless, "gave up waiting until {what} (ended: {ended}), at:\n{}", self.text());
        }
        self
    }

    /// Takes in the next output, waiting for some no longer than this, and returns its length.
    pub fn read(&mut self, patience: Duration) -> usize {
        let Some((_, file)) = &mut self.line else { return 0 };
        let mut source = [pollfd { fd: file.as_raw_fd(), events: POLLIN, revents: 0 }];
        let mut bytes = [0; 1 << 14];
        let ready = poll(&mut source, Some(patience)).is_ok_and(|ready| ready > 0);
        let length = if ready { file.read(&mut bytes).unwrap_or(0) } else { 0 };
        self.parser.process(&bytes[..length]);
        self.received.extend(&bytes[..length]);
        length
    }

    pub fn screen(&self) -> &vt100::Screen {
        self.parser.screen()
    }

    pub fn text(&self) -> String {
        self.screen().contents()
    }

    pub fn pid(&self) -> u32 {
        self.child.process_id().unwrap()
    }

    /// Whether the program neither writes nor wakes for this long.
    pub fn is_idle_for(&mut self, time: Duration) -> bool {
        let before = self.wake_ups();
        self.read(time) == 0 && self.wake_ups() == before
    }

    /// How often the program's threads have slept and woken.
    pub fn wake_ups(&self) -> u64 {
        self.thread_figures("voluntary_ctxt_switches:").sum()
    }

    /// The number after a label in the report on each of the program's threads, which only Linux gives.
    pub fn thread_figures(&self, label: &str) -> impl Iterator<Item = u64> {
        let threads = std::fs::read_dir(format!("/proc/{}/task", self.pid())).into_iter().flatten().flatten();
        threads.filter_map(move |thread| {
            let report = std::fs::read_to_string(thread.path().join("status")).ok()?;
            report.lines().find_map(|line| line.strip_prefix(label))?.split_whitespace().next()?.parse().ok()
        })
    }

    pub fn signal(&mut self, signal: Signal) -> &mut Self {
        kill_process(Pid::from_raw(self.pid().cast_signed()).unwrap(), signal).unwrap();
        self
    }

    /// Takes the terminal away, as a dropped connection does.
    pub fn hang_up(&mut self) -> &mut Self {
        self.line = None;
        self
    }

    /// Waits for the program to end, and takes in the last of its output.
    #[track_caller]
    pub fn wait(&mut self) -> ExitStatus {
        eventually("the program ends", || self.read(GLANCE) == 0 && self.has_ended());
        while self.read(Duration::ZERO) > 0 {}
        self.child.wait().unwrap()
    }

    pub fn has_ended(&mut self) -> bool {
        self.child.try_wait().unwrap().is_some()
    }

    /// Whether a shell could use the terminal: lines, echo, the cursor and the usual screen are back.
    pub fn is_restored(&self) -> bool {
        use rustix::termios::{LocalModes, tcgetattr};
        let modes = tcgetattr(&self.line.as_ref().unwrap().1).unwrap().local_modes;
        let screen = self.screen();
        modes.contains(LocalModes::ICANON | LocalModes::ECHO | LocalModes::ISIG)
            && !(screen.alternate_screen() || screen.hide_cursor() || screen.bracketed_paste())
            && screen.mouse_protocol_mode() == vt100::MouseProtocolMode::None
    }
}

impl Drop for Terminal {
    fn drop(&mut self) {
        if !self.has_ended() {
            self.signal(Signal::KILL);
            let _ = self.child.wait();
        }
    }
}

fn size(cols: u16, rows: u16) -> PtySize {
    PtySize { rows, cols, ..PtySize::default() }
}

/// A terminal that reports no size still has one.
fn cells(count: u16, usual: u16) -> NonZeroU16 {
    NonZeroU16::new(count).or(NonZeroU16::new(usual)).unwrap()
}

fn bytes_of(key: &str) -> String {
    if let Some([letter]) = key.strip_prefix("Ctrl-").map(str::as_bytes) {
        return char::from(letter & 0x1f).into();
    }
    let bytes = match key {
        "Enter" => "\r",
        "Tab" => "\t",
        "BackTab" => "\x1b[Z",
        "Esc" => "\x1b",
        "Space" => " ",
        "Backspace" => "\x7f",
        "Up" => "\x1b[A",
        "Down" => "\x1b[B",
        "Right" => "\x1b[C",
        "Left" => "\x1b[D",
        "PageUp" => "\x1b[5~",
        "PageDown" => "\x1b[6~",
        "Home" => "\x1b[H",
        "End" => "\x1b[F",
        "F1" => "\x1bOP",
        typed => typed,
    };
    bytes.into()
}
