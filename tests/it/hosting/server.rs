//! A real OpenSSH server on loopback, set up as docs/hosting.md says, with keys of its own.

use std::net::{Shutdown, TcpListener, TcpStream};
use std::os::{fd::OwnedFd, unix::fs::symlink};
use std::process::{Child, Command};
use std::{fs, path::PathBuf};

use crate::class::FOLDER;
use crate::support::{Home, Terminal, eventually};

const PAGE: &str = include_str!("../../../docs/hosting.md");
const SSHD: &str = "/usr/sbin/sshd";

/// The test holds the port and hands each connection to `sshd -i`, so no other program can take the port meanwhile.
pub struct Server {
    pub home: Home,
    listener: TcpListener,
    user: String,
}

/// A student's terminal, and the server's end of its connection.
pub struct Session {
    pub terminal: Terminal,
    socket: TcpStream,
    sshd: Child,
}

impl Server {
    pub fn for_students(students: &[&str]) -> Self {
        let listener = TcpListener::bind("127.0.0.1:0").unwrap();
        listener.set_nonblocking(true).unwrap();
        let user = String::from_utf8(Command::new("id").arg("-un").output().unwrap().stdout).unwrap();
        let server = Self { home: Home::new(), listener, user: user.trim().to_owned() };
        symlink(FOLDER, server.path("course")).unwrap();

        let line = server.documented("restrict,");
        let lines = students.iter().map(|id| line.replace("student-17", id).replace("KEY", &server.new_key(id)) + "\n");
        server.home.write("authorized_keys", lines.collect::<String>());
        server.home.write("known_hosts", format!("[127.0.0.1]:{} {}\n", server.port(), server.new_key("host")));

        // A temporary folder is too open for StrictModes, and a loaded machine may be slow to log in.
        let own =
            format!("HostKey {}\nStrictModes no\nLoginGraceTime 0\nLogLevel FATAL\n", server.path("host").display());
        let class = server.documented("Match User").replace("User neurona", &format!("User {}", server.user));
        server.home.write("sshd_config", format!("{own}{class}\n"));
        server
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.home.folder().join(name)
    }

    pub fn port(&self) -> u16 {
        self.listener.local_addr().unwrap().port()
    }

    /// Runs `ssh OPTIONS user@127.0.0.1 COMMAND` in a terminal, with a student's key.
    pub fn connect(&self, student: &str, options: &[&str], command: &[&str]) -> Session {
        let (port, hosts) = (self.port().to_string(), self.path("known_hosts"));
        let mut ssh = self.home.terminal_command("ssh", &["-F", "none", "-p", &port, "-i", student, "-l", &self.user]);
        ssh.args(["-oBatchMode=yes", "-oIdentitiesOnly=yes", &format!("-oUserKnownHostsFile={}", hosts.display())]);
        ssh.args([options, &["127.0.0.1"], command].concat());
        let terminal = Terminal::open(ssh, 80, 24);

        let mut accepted = None;
        eventually("ssh connects", || {
            accepted = self.listener.accept().ok();
            accepted.is_some()
        });
        let (socket, _) = accepted.unwrap();
        socket.set_nonblocking(false).unwrap();
        let end = || OwnedFd::from(socket.try_clone().unwrap());
        let mut sshd = Command::new(SSHD);
        sshd.args(["-i", "-e", "-f"]).arg(self.path("sshd_config")).stdin(end()).stdout(end());
        Session { terminal, sshd: sshd.spawn().expect("openssh-server is installed"), socket }
    }

    /// Makes a key, and returns its public half.
    pub fn new_key(&self, name: &str) -> String {
        let mut keygen = assert_cmd::Command::new("ssh-keygen");
        keygen.args(["-q", "-t", "ed25519", "-N", "", "-C", name, "-f"]).arg(self.path(name)).assert().success();
        fs::read_to_string(self.path(&format!("{name}.pub"))).unwrap().trim().to_owned()
    }

    /// The block of the page that starts so, with this server's paths.
    fn documented(&self, start: &str) -> String {
        let mut blocks = PAGE.split("```").filter_map(|block| block.strip_prefix("text")).map(str::trim);
        let block = blocks.find(|block| block.starts_with(start)).unwrap();
        let folder = self.home.folder().to_str().unwrap();
        block.replace("/srv/neurona", folder).replace("/usr/local/bin/neurona", Home::PROGRAM)
    }
}

impl Session {
    /// Cuts the connection with no word to either end.
    pub fn cut(&mut self) {
        let _ = self.socket.shutdown(Shutdown::Both);
    }
}

impl Drop for Session {
    fn drop(&mut self) {
        self.cut();
        let _ = self.sshd.wait();
    }
}
