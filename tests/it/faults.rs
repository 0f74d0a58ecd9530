//! Each fault, for each command that writes. No input is damaged, and no raw text is left anywhere.

use std::io::{Cursor, Read, Seek, SeekFrom};
use std::os::unix::fs::MetadataExt;
use std::os::unix::process::CommandExt;

use base64::Engine;
use base64::engine::general_purpose::STANDARD;

use crate::harness::{Done, PROGRAM, SECRET, Sandbox, eventually, scrub, scrubber};

/// Each takes `in/log` to `out/log`, with its status after a failure of its own.
const WRITERS: [(&str, i32); 6] = [
    ("tfscrub in/log -o out/log", 2),
    ("cat in/log | tfscrub > out/log", 2),
    ("cat in/log | tfscrub --buffer -o out/log", 2),
    ("tfscrub run -o out/log -- cat in/log > /dev/null", 125),
    ("tfscrub sanitize in -o out", 2),
    ("cp in/log out; tfscrub sanitize --in-place out", 2),
];

fn log(lines: usize) -> String {
    format!("an ordinary line, then\npassword={SECRET}\n").repeat(lines / 2)
}

fn sandbox(log: &str) -> Sandbox {
    let sandbox = Sandbox::new();
    sandbox.write("in/log", log).run("mkdir out tmp ../home").exits(0);
    sandbox
}

/// The input is as it was, and the only other file with the secret is a whole copy of it.
#[track_caller]
fn assert_no_harm(sandbox: &Sandbox, log: &str, script: &str) {
    assert!(sandbox.read("in/log") == log, "{script}");
    for path in sandbox.run(&format!("grep -rl {SECRET} out tmp ../home")).out.lines() {
        assert!(
            script.contains("--in-place") && path == "out/log" && sandbox.read(path) == log,
            "{script}: {path}"
        );
    }
}

/// Modes mean nothing to root, so it runs a copy of the program as nobody.
fn run_without_privileges(sandbox: &Sandbox, preparation: &str, script: &str) -> Done {
    sandbox.run(&format!("mkdir bin; cp {PROGRAM} bin; chmod -R a+rwX ..; {preparation}")).exits(0);
    let mut command = sandbox.command(&format!("PATH=$PWD/bin:$PATH; {script}"));
    if sandbox.path("").metadata().unwrap().uid() == 0 {
        command.uid(65534).gid(65534);
    }
    Done::from(command.output().unwrap())
}

#[test]
fn a_full_disk_is_an_error() {
    let log = log(200_000);
    for (script, failure) in WRITERS {
        let sandbox = sandbox(&log);
        let limited = script.replace("tfscrub ", "limited ");
        let done =
            sandbox.run(&format!("limited() (ulimit -f 64; TMPDIR=tmp exec tfscrub \"$@\"); {limited}"));
        assert!(done.code == failure && done.err.contains("cannot "), "{script}: {} {}", done.code, done.err);
        assert_no_harm(&sandbox, &log, script);
        assert_eq!(sandbox.run("find out tmp -name '.*'").out, "", "{script}");
    }
}

#[test]
fn a_full_disk_leaves_the_map_as_it_was() {
    let sandbox = Sandbox::new();
    sandbox.run("echo user=ottoline | tfscrub --map map").exits(0);
    let (before, names) = (sandbox.read("map"), (0..500).map(|number| format!("user=ottoline{number}\n")));
    sandbox.write("log", names.collect::<String>());
    sandbox.run("ulimit -f 4; tfscrub --map map log > /dev/null").exits(2).says("cannot write the map");
    assert_eq!((sandbox.read("map"), &*sandbox.run("ls -A").out), (before, "log\nmap\nmap.lock\n"));
}

#[test]
fn a_kill_leaves_nothing_raw() {
    let log = log(1_500_000);
    for (script, _) in WRITERS {
        let sandbox = sandbox(&log);
        let mut live = sandbox.start(&format!("export TMPDIR=tmp; {script}"));
        let has_begun = || sandbox.run("grep -rq REDACTED out").code == 0;
        assert!(eventually(|| has_begun() || live.has_ended()));
        live.kill();
        assert_no_harm(&sandbox, &log, script);
        assert_eq!(sandbox.run("ls -A tmp").out, "", "{script}");
    }
}

#[test]
fn a_closed_pipe_ends_each_command_quietly() {
    let sandbox = sandbox(&log(20_000));
    sandbox.run("tfscrub in/log --map map > safe").exits(0);
    for (command, status) in [
        ("in/log", 0),
        ("--buffer < <(cat in/log)", 0),
        ("run -- cat in/log", 0),
        ("review in/log", 0),
        ("reveal --map map safe", 0),
        ("check -q in/log", 1),
        ("rules list", 0),
    ] {
        let (reader, writer) = std::io::pipe().unwrap();
        drop(reader);
        let done =
            Done::from(sandbox.command(&format!("tfscrub {command}")).stdout(writer).output().unwrap());
        assert_eq!((done.code, &*done.err), (status, ""), "{command}");
    }
}

#[test]
fn an_unreadable_file_is_named_and_nothing_takes_its_place() {
    let log = log(2);
    for (script, status) in [
        ("tfscrub in/log -o out/log", 2),
        ("tfscrub --learn in/log -o out/log < /dev/null", 2),
        ("tfscrub sanitize in -o out", 0),
        ("tfscrub sanitize --in-place in", 3),
        ("tfscrub review in/log", 2),
        ("tfscrub check in", 2),
    ] {
        let sandbox = sandbox(&log);
        run_without_privileges(&sandbox, "chmod 0 in/log", script)
            .exits(status)
            .says("in/log: Permission denied");
        assert_eq!(sandbox.run("chmod 600 in/log; ls -A out in").out, "in:\nlog\n\nout:\n", "{script}");
        assert_no_harm(&sandbox, &log, script);
    }
}

#[test]
fn a_read_only_home_costs_only_the_key() {
    for (script, _) in WRITERS {
        let sandbox = sandbox(&log(2));
        run_without_privileges(&sandbox, "chmod 555 ../home", &format!("unset TFSCRUB_KEY; {script}"))
            .exits(0)
            .says("using a key for this run only");
        assert!(sandbox.read("out/log").contains("password=REDACTED_password_"), "{script}");
    }
}

#[test]
fn a_corrupt_or_empty_key_stops_the_run_and_stays() {
    const KEY_FILE: &str = "../home/.config/tfscrub/key";
    for ((script, failure), key) in
        WRITERS.into_iter().flat_map(|writer| [(writer, ""), (writer, "0123 cut short")])
    {
        let sandbox = sandbox(&log(2));
        let done = sandbox.write(KEY_FILE, key).run(&format!("unset TFSCRUB_KEY; {script}"));
        done.exits(failure).says("a key is 64 hex digits");
        assert!(sandbox.read(KEY_FILE) == key && sandbox.run("grep -rq REDACTED out").code == 1, "{script}");
    }
}

#[test]
fn twenty_first_runs_of_all_commands_agree() {
    let sandbox = sandbox(&log(2));
    let runs = WRITERS.iter().cycle().take(20).enumerate().map(|(number, (script, _))| {
        format!("(mkdir out{number}; {}) &\n", script.replace(" out", &format!(" out{number}")))
    });
    let done = sandbox.run(&format!("unset TFSCRUB_KEY\n{}wait; cat out*/log", runs.collect::<String>()));
    let later = sandbox.run("unset TFSCRUB_KEY; tfscrub in/log").out;
    assert_eq!((done.out, done.err), (later.repeat(20), String::new()));
}

#[test]
fn without_room_for_notes_a_file_is_scanned_twice() {
    let blob = STANDARD.encode("some harmless words to keep\n".repeat(100));
    let log = format!("saw {SECRET}\n{}password={SECRET}\n", format!("body: {blob}\n").repeat(2000));
    for script in ["tfscrub in/log -o out/log", "tfscrub sanitize in -o out"] {
        let sandbox = sandbox(&log);
        sandbox.run(&format!("TMPDIR=missing {script}")).exits(0);
        assert!(sandbox.read("out/log") == scrub(&log), "{script}");
    }
}

#[test]
fn a_file_that_changes_between_the_passes_is_an_error() {
    /// Has other content each time that it is read from its start.
    struct Fickle(Cursor<Vec<u8>>);
    impl Read for Fickle {
        fn read(&mut self, bytes: &mut [u8]) -> std::io::Result<usize> {
            self.0.read(bytes)
        }
    }
    impl Seek for Fickle {
        fn seek(&mut self, to: SeekFrom) -> std::io::Result<u64> {
            self.0.get_mut().rotate_left(if to == SeekFrom::Start(0) { 9 } else { 0 });
            self.0.seek(to)
        }
    }
    let mut safe = Vec::new();
    let error = scrubber().scrub_to(Fickle(Cursor::new(log(2).into())), &mut safe).unwrap_err();
    assert!(error.to_string().contains("has changed") && safe.is_empty());
}
