//! A folder and a home of its own for each test.

use std::fs;
use std::io::{Read, Write};
use std::path::{Path, PathBuf};
use std::process::{Child, Command, Stdio};
use std::sync::{Arc, Mutex};
use std::time::{Duration, Instant};

use tfscrub::{Options, Scrubber};

pub const PROGRAM: &str = env!("CARGO_BIN_EXE_tfscrub");
pub const KEY: &str = "000102030405060708090a0b0c0d0e0f101112131415161718191a1b1c1d1e1f";
/// Only a key, or having been learned, can give it away.
pub const SECRET: &str = "amber-kettle-91x";
pub const TOKEN: &str = "ghp_Zq7Xk2Lm9Vb4Nc8Rt1Wy6Hs3Jd5Fg0PaUeIo"; // tfscrub:allow

pub fn scrubber() -> Scrubber {
    Scrubber::new(KEY.parse().unwrap(), &Options::default()).unwrap()
}

pub fn scrub(log: &str) -> String {
    String::from_utf8(scrubber().scrub(log.as_bytes()).unwrap()).unwrap()
}

#[derive(Debug)]
pub struct Done {
    pub code: i32,
    pub bytes: Vec<u8>,
    pub out: String,
    pub err: String,
}

impl From<std::process::Output> for Done {
    fn from(output: std::process::Output) -> Self {
        let text = |bytes: &[u8]| String::from_utf8_lossy(bytes).into_owned();
        Self {
            code: output.status.code().unwrap_or(-1),
            out: text(&output.stdout),
            err: text(&output.stderr),
            bytes: output.stdout,
        }
    }
}

impl Done {
    #[track_caller]
    pub fn exits(self, code: i32) -> Self {
        assert_eq!(self.code, code, "{}\n{}", self.out, self.err);
        self
    }

    #[track_caller]
    pub fn says(self, message: &str) -> Self {
        assert!(self.err.contains(message), "{:?} is not in {:?}", message, self.err);
        self
    }
}

pub struct Sandbox(tempfile::TempDir);

impl Sandbox {
    pub fn new() -> Self {
        let sandbox = Self(tempfile::tempdir().unwrap());
        fs::create_dir(sandbox.path("")).unwrap();
        sandbox
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.0.path().join("work").join(name)
    }

    pub fn write(&self, name: &str, content: impl AsRef<[u8]>) -> &Self {
        fs::create_dir_all(self.path(name).parent().unwrap()).unwrap();
        fs::write(self.path(name), content).unwrap();
        self
    }

    pub fn read(&self, name: &str) -> String {
        String::from_utf8_lossy_owned(fs::read(self.path(name)).unwrap())
    }

    /// A shell script that finds `tfscrub` on its path.
    pub fn command(&self, script: &str) -> Command {
        let path =
            format!("{}:{}", Path::new(PROGRAM).parent().unwrap().display(), std::env::var("PATH").unwrap());
        let mut command = Command::new("bash");
        command
            .args(["-o", "pipefail", "-c", script])
            .current_dir(self.path(""))
            .env_clear()
            .stdin(Stdio::null());
        command.envs([
            ("PATH", &*path),
            ("TFSCRUB_KEY", KEY),
            ("CHECKPOINT_DISABLE", "1"),
            ("AWS_EC2_METADATA_DISABLED", "true"),
        ]);
        command.env("HOME", self.0.path().join("home"));
        command
    }

    pub fn run(&self, script: &str) -> Done {
        self.command(script).output().unwrap().into()
    }

    /// Starts a script in a process group of its own.
    pub fn start(&self, script: &str) -> Live {
        let mut command = self.command(script);
        std::os::unix::process::CommandExt::process_group(&mut command, 0);
        let mut child =
            command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
        Live {
            out: Tap::new(child.stdout.take().unwrap()),
            err: Tap::new(child.stderr.take().unwrap()),
            child,
        }
    }

    /// Starts a script on a terminal, whose keyboard and screen are the input and the output.
    pub fn start_on_terminal(&self, script: &str) -> Live {
        self.write("terminal.sh", script);
        self.start("exec python3 -c 'import os, pty, sys; sys.exit(os.waitstatus_to_exitcode(pty.spawn([\"bash\", \"-o\", \"pipefail\", \"terminal.sh\"])))'")
    }
}

/// Collects a stream while it is being written.
pub struct Tap(Arc<Mutex<Vec<u8>>>, std::thread::JoinHandle<()>);

impl Tap {
    fn new(mut stream: impl Read + Send + 'static) -> Self {
        let bytes = Arc::<Mutex<Vec<u8>>>::default();
        let own = bytes.clone();
        let thread = std::thread::spawn(move || {
            let mut buffer = [0; 4096];
            while let Ok(length @ 1..) = stream.read(&mut buffer) {
                own.lock().unwrap().extend_from_slice(&buffer[..length]);
            }
        });
        Self(bytes, thread)
    }

    pub fn text(&self) -> String {
        String::from_utf8_lossy(&self.0.lock().unwrap()).into_owned()
    }

    #[track_caller]
    pub fn awaits(&self, text: &str) {
        assert!(eventually(|| self.text().contains(text)), "{text:?} never came in {:?}", self.text());
    }
}

pub struct Live {
    child: Child,
    pub out: Tap,
    pub err: Tap,
}

impl Live {
    pub fn send(&mut self, bytes: impl AsRef<[u8]>) {
        self.child.stdin.as_mut().unwrap().write_all(bytes.as_ref()).unwrap();
    }

    pub fn signal(&self, name: &str) {
        kill(name, &self.child.id().to_string());
    }

    pub fn signal_group(&self, name: &str) {
        kill(name, &format!("-{}", self.child.id()));
    }

    /// Ends the script's processes at once, unless they have ended.
    pub fn kill(self) {
        Command::new("bash")
            .args(["-c", "kill -s KILL -- -$0 2> /dev/null", &self.child.id().to_string()])
            .status()
            .unwrap();
        self.finish();
    }

    pub fn has_ended(&mut self) -> bool {
        self.child.try_wait().unwrap().is_some()
    }

    /// Closes the input, and waits for the end.
    pub fn finish(mut self) -> Done {
        drop(self.child.stdin.take());
        assert!(
            eventually(|| self.has_ended() && self.out.1.is_finished() && self.err.1.is_finished()),
            "it hangs: {}",
            self.out.text()
        );
        let code = self.child.wait().unwrap().code().unwrap_or(-1);
        Done { code, out: self.out.text(), err: self.err.text(), bytes: self.out.0.lock().unwrap().clone() }
    }
}

fn kill(name: &str, target: &str) {
    assert!(Command::new("bash").args(["-c", "kill -s $0 -- $1", name, target]).status().unwrap().success());
}

/// Waits for `condition`, long enough for the slowest machine.
pub fn eventually(mut condition: impl FnMut() -> bool) -> bool {
    let start = Instant::now();
    while start.elapsed() < Duration::from_secs(60) {
        if condition() {
            return true;
        }
        std::thread::sleep(Duration::from_millis(5));
    }
    false
}

/// The labelled logs.
pub fn fixtures() -> Vec<PathBuf> {
    let folders = fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/fixtures"))
        .unwrap()
        .filter_map(|entry| fs::read_dir(entry.unwrap().path()).ok());
    let mut logs: Vec<_> = folders
        .flatten()
        .map(|entry| entry.unwrap().path())
        .filter(|path| path.extension().is_some_and(|ending| ending == "log"))
        .collect();
    logs.sort();
    assert!(logs.len() > 50);
    logs
}

/// Gives its bytes in reads of the given sizes, over and over.
pub struct Chopped<'a>(pub std::io::Cursor<&'a [u8]>, pub &'a [usize], pub usize);

impl Read for Chopped<'_> {
    fn read(&mut self, bytes: &mut [u8]) -> std::io::Result<usize> {
        self.2 += 1;
        let length = bytes.len().min(self.1[self.2 % self.1.len()]);
        self.0.read(&mut bytes[..length])
    }
}

impl std::io::Seek for Chopped<'_> {
    fn seek(&mut self, to: std::io::SeekFrom) -> std::io::Result<u64> {
        self.0.seek(to)
    }
}
