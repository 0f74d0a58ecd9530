//! All that differs between Unix and other systems.

use std::io;
use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering};

use signal_hook::consts::{SIGINT, SIGTERM};

pub use platform::*;

/// Catches SIGINT and SIGTERM, which then no longer end the process.
#[derive(Debug)]
pub struct Interrupts {
    pending: Arc<AtomicUsize>,
    /// How many have come, and the first one.
    pub count: u32,
    pub first: Option<i32>,
}

impl Interrupts {
    pub fn catch() -> io::Result<Self> {
        let pending = Arc::<AtomicUsize>::default();
        for signal in [SIGINT, SIGTERM] {
            signal_hook::flag::register_usize(signal, pending.clone(), signal as usize)?;
        }
        Ok(Self { pending, count: 0, first: None })
    }

    /// The signal that has come since the last call. Several at once count as one, as when
    /// `timeout` signals a process and then its group.
    pub fn poll(&mut self) -> Option<i32> {
        let signal = Some(self.pending.swap(0, Ordering::Relaxed) as i32).filter(|&signal| signal != 0)?;
        self.count += 1;
        self.first.get_or_insert(signal);
        Some(signal)
    }

    /// Forgets a signal that has come since the last [`poll`](Self::poll), as an echo of that one.
    pub fn discard(&self) {
        self.pending.store(0, Ordering::Relaxed);
    }
}

#[cfg(unix)]
mod platform {
    use std::fs::{File, OpenOptions};
    use std::io::{self, Read, Write};
    use std::os::fd::AsFd;
    use std::os::unix::fs::OpenOptionsExt;
    use std::os::unix::process::ExitStatusExt;
    use std::path::{Path, PathBuf};
    use std::process::{Child, Command, ExitStatus, Stdio};

    use rustix::process::{Pid, Signal};

    /// A stream as a file of its own, without the standard library's buffer and lock.
    pub fn as_file(stream: &impl AsFd) -> io::Result<File> {
        stream.as_fd().try_clone_to_owned().map(File::from)
    }

    /// A second handle on a regular file, with its own position, that can read and write anywhere.
    pub fn reopen(file: &File) -> Option<File> {
        file.metadata().ok().filter(std::fs::Metadata::is_file)?;
        OpenOptions::new().read(true).write(true).open(path_of(file)?).ok()
    }

    fn path_of(file: &File) -> Option<PathBuf> {
        cfg_select! {
            target_vendor = "apple" => Some(rustix::fs::getpath(file).ok()?.into_string().ok()?.into()),
            _ => Some(format!("/proc/self/fd/{}", std::os::fd::AsRawFd::as_raw_fd(file)).into()),
        }
    }

    /// Lets the writer of a pipe run further ahead, which spares both sides many wake-ups.
    pub fn widen_pipe(pipe: &File) {
        #[cfg(target_os = "linux")]
        let _ = rustix::pipe::fcntl_setpipe_size(pipe, 1 << 20);
        let _ = pipe;
    }

    /// Makes a write past the limit on file sizes an error, and not the end of the process.
    pub fn survive_file_size_limit() -> io::Result<()> {
        signal_hook::flag::register(signal_hook::consts::SIGXFSZ, std::sync::Arc::default()).map(drop)
    }

    /// Has a file created for its owner's eyes only.
    pub fn private(options: &mut OpenOptions) -> &mut OpenOptions {
        options.mode(0o600)
    }

    /// The path that git names with these bytes.
    pub fn path_from_bytes(bytes: &[u8]) -> PathBuf {
        <std::ffi::OsStr as std::os::unix::ffi::OsStrExt>::from_bytes(bytes).into()
    }

    /// The status as a shell would report it.
    pub fn exit_code(status: ExitStatus) -> u8 {
        status.code().or(status.signal().map(|signal| 128 + signal)).unwrap_or(1) as u8
    }

    /// Makes a named pipe. Returns its reading end, and a writing end that keeps it from ending
    /// between other writers.
    pub fn named_pipe(path: &Path) -> io::Result<Option<(File, File)>> {
        if !Command::new("mkfifo").args(["-m", "600"]).arg(path).status()?.success() {
            return Err(io::Error::other("mkfifo failed"));
        }
        let keeper = OpenOptions::new().read(true).write(true).open(path)?;
        Ok(Some((File::open(path)?, keeper)))
    }

    /// Passes a signal on to a command, unless the command has had it too.
    ///
    /// A signal does not say whether it went to one process or to its whole group. So an idle
    /// process in the group stands witness: if it dies, the signal reached the group.
    #[derive(Debug)]
    pub struct Relay(Child);

    impl Relay {
        pub fn new() -> io::Result<Self> {
            Command::new("cat")
                .stdin(Stdio::piped())
                .stdout(Stdio::piped())
                .stderr(Stdio::null())
                .spawn()
                .map(Self)
        }

        /// On a busy machine it may take any time to die. But with a signal pending, it cannot
        /// echo a byte first. A second interrupt would make Terraform drop its state.
        fn witness_has_died(&mut self) -> bool {
            let (Some(input), Some(echo)) = (&mut self.0.stdin, &mut self.0.stdout) else { return true };
            input.write_all(b"?").and_then(|()| echo.read_exact(&mut [0])).is_err()
        }

        pub fn pass_on(&mut self, signal: i32, command: &Child) -> io::Result<()> {
            // `timeout` signals a process, and only then its group.
            for _ in 0..20 {
                std::thread::sleep(std::time::Duration::from_millis(5));
                if self.witness_has_died() {
                    return Self::new().map(|next| *self = next);
                }
            }
            Ok(rustix::process::kill_process(
                Pid::from_child(command),
                Signal::from_named_raw(signal).unwrap_or(Signal::TERM),
            )?)
        }
    }

    impl Drop for Relay {
        fn drop(&mut self) {
            // Waiting closes its input first, which ends it.
            drop(self.0.wait());
        }
    }
}

#[cfg(windows)]
mod platform {
    use std::fs::{File, OpenOptions};
    use std::io;
    use std::os::windows::io::AsHandle;
    use std::path::{Path, PathBuf};
    use std::process::{Child, ExitStatus};

    pub fn as_file(stream: &impl AsHandle) -> io::Result<File> {
        stream.as_handle().try_clone_to_owned().map(File::from)
    }

    /// Only a file that `-o` names can be repaired here.
    pub fn reopen(_: &File) -> Option<File> {
        None
    }

    pub fn widen_pipe(_: &File) {}

    pub fn survive_file_size_limit() -> io::Result<()> {
        Ok(())
    }

    pub fn private(options: &mut OpenOptions) -> &mut OpenOptions {
        options
    }

    pub fn path_from_bytes(bytes: &[u8]) -> PathBuf {
        String::from_utf8_lossy(bytes).into_owned().into()
    }

    pub fn exit_code(status: ExitStatus) -> u8 {
        status.code().and_then(|code| u8::try_from(code).ok()).unwrap_or(1)
    }

    /// Without one, the log shares the command's standard error.
    pub fn named_pipe(_: &Path) -> io::Result<Option<(File, File)>> {
        Ok(None)
    }

    /// Ctrl-C reaches every process of a console by itself.
    #[derive(Debug)]
    pub struct Relay;

    impl Relay {
        pub fn new() -> io::Result<Self> {
            Ok(Self)
        }

        pub fn pass_on(&mut self, _: i32, _: &Child) -> io::Result<()> {
            Ok(())
        }
    }
}
