//! Manners in a pipe, and earlier sightings.

use crate::harness::{Live, SECRET, Sandbox, eventually, scrub};

/// Sends a bare sighting, and waits until it is in `safe`.
fn sighted(sandbox: &Sandbox, script: &str) -> Live {
    let mut live = sandbox.write("safe", "").start(script);
    live.send(format!("saw {SECRET} early\n"));
    assert!(eventually(|| sandbox.read("safe").contains("early")));
    live
}

fn log() -> String {
    format!("saw {SECRET} early\npassword={SECRET}\n")
}

#[test]
fn earlier_sightings_are_repaired_under_any_redirection() {
    for (script, before, after) in [
        ("tfscrub > safe", "", ""),
        ("tfscrub -o safe", "", ""),
        ("echo old > safe; tfscrub >> safe; echo new >> safe", "old\n", "new\n"),
        ("{ echo old; tfscrub; echo new >&2; } > safe 2>&1", "old\n", "new\n"),
    ] {
        let sandbox = Sandbox::new();
        let mut live = sighted(&sandbox, script);
        live.send(format!("password={SECRET}\n"));
        live.finish().exits(0);
        assert_eq!(sandbox.read("safe"), format!("{before}{}{after}", scrub(&log())), "{script}");
    }
}

#[test]
fn a_repair_that_shortens_the_file_leaves_no_hole() {
    let (sandbox, long) = (Sandbox::new(), "plum quince ".repeat(2) + "and a much longer tail of words");
    let mut live = sandbox.write("safe", "").start("{ tfscrub; echo new; } > safe");
    live.send(format!("saw {long} early\n"));
    assert!(eventually(|| sandbox.read("safe").contains("early")));
    live.send(format!("password = \"{long}\"\n"));
    live.finish().exits(0);
    assert_eq!(sandbox.read("safe"), scrub(&format!("saw {long} early\npassword = \"{long}\"\nnew\n")));
}

#[test]
fn another_writer_s_lines_stay_where_they_are() {
    let sandbox = Sandbox::new();
    let mut live = sighted(&sandbox, "tfscrub >> safe");
    sandbox.run("echo foreign 10.1.2.3 >> safe").exits(0);
    live.send(format!("password={SECRET}\n"));
    live.finish().exits(0);
    let clue = scrub(&format!("password={SECRET}\n"));
    assert_eq!(
        sandbox.read("safe"),
        format!("saw {} early\nforeign 10.1.2.3\n{clue}", "*".repeat(SECRET.len()))
    );
}

#[test]
fn a_sighting_that_escaped_into_a_pipe_is_named() {
    let sandbox = Sandbox::new();
    let mut live = sighted(&sandbox, "tfscrub | cat > safe");
    live.send(format!("password={SECRET}\n"));
    assert!(!live.finish().exits(3).says("on line 1;").err.contains(SECRET));
}

#[test]
fn lines_and_prompts_appear_while_the_input_is_open_but_half_a_secret_does_not() {
    let mut live = Sandbox::new().start("cd /; exec tfscrub");
    live.send("first\n  \x1b[1mEnter a value:\x1b[0m \x1b[0m");
    live.out.awaits("Enter a value:");
    live.send("yes\nsecond\nghp_Zq7Xk2Lm9Vb4");
    live.out.awaits("second\n");
    std::thread::sleep(std::time::Duration::from_millis(400));
    assert!(!live.out.text().contains("ghp_"));
    live.send("Nc8Rt1Wy6Hs3Jd5Fg0PaUeIo\nPassword: ");
    live.out.awaits("Password: ");
    live.send(format!("{SECRET}\n"));
    let out = live.finish().exits(0).out;
    assert!(
        out.starts_with("first\n  \x1b[1mEnter a value:\x1b[0m \x1b[0myes\nsecond\nREDACTED_token_"),
        "{out}"
    );
    assert!(out.contains("\nPassword: REDACTED_password_"), "{out}");
}

#[test]
fn the_first_interrupt_keeps_reading_and_the_second_leaves() {
    for (signal, code) in [("INT", 130), ("TERM", 143)] {
        let sandbox = Sandbox::new();
        let mut live = sandbox.start("exec tfscrub");
        live.send("one\n");
        live.out.awaits("one");
        live.signal(signal);
        live.send("two\n");
        live.out.awaits("two");
        live.send("three\npassword=half");
        live.out.awaits("three");
        live.signal(signal);
        assert!(eventually(|| live.has_ended()));
        assert_eq!(live.finish().exits(code).out, "one\ntwo\nthree\n");
    }
}

#[test]
fn a_failure_is_told_at_once_and_the_writer_is_spared() {
    let sandbox = Sandbox::new();
    let mut live = sandbox.start("ulimit -f 1; exec tfscrub > safe");
    live.send("plain line\n".repeat(1000));
    live.err.awaits("cannot write the output");
    // Far more than a pipe holds, so this would block or fail if nobody read it.
    live.send("plain line\n".repeat(1_000_000));
    live.finish().exits(2);
}

#[test]
fn a_closed_reader_ends_it_quietly() {
    let done = Sandbox::new().run("yes | tfscrub | head -n 1; echo ${PIPESTATUS[1]}");
    assert_eq!((&*done.out, &*done.err), ("y\n0\n", ""));
}

#[test]
fn buffering_leaves_no_legible_text_on_disk() {
    let sandbox = Sandbox::new();
    let mut live = sandbox.start("mkdir tmp; echo $$ > pid; TMPDIR=tmp exec tfscrub --buffer");
    live.send(format!("saw {SECRET} early\n").repeat(600_000));
    if cfg!(target_os = "linux") {
        let spools =
            "for fd in /proc/$(cat pid)/fd/*; do case $(readlink $fd) in $PWD/tmp/*) cat $fd;; esac; done";
        assert!(eventually(|| sandbox.run(spools).bytes.len() > 4 << 20));
        assert!(!sandbox.run(spools).out.contains(SECRET));
    }
    assert_eq!(live.out.text(), "");
    live.send(format!("password={SECRET}\n"));
    assert!(!live.finish().exits(0).out.contains(SECRET));
    assert_eq!(sandbox.run("ls tmp").out, "");
}

#[test]
fn a_redirected_prompt_shows_on_the_terminal_with_only_secrets_hidden() {
    let sandbox = Sandbox::new();
    let plan = format!(
        "Terraform used the selected providers\n  + account_id = \"730518264493\"\n  + password = \"{SECRET}\"\n2027-01-02T10:00:00.000Z [TRACE] noise\n\n  Enter a value: "
    );
    let mut live = sandbox.write("plan", plan).start_on_terminal(
        "{ cat plan; read answer; echo got $answer; } | TF_LOG_PATH=raw.log tfscrub > safe",
    );
    live.out.awaits("Enter a value: ");
    live.send("yes\n");
    live.out.awaits("replaced 1 secret (password 1) and 1 identity (account 1)");
    let screen = live.finish().exits(0).out;
    assert!(
        screen.contains("730518264493")
            && screen.contains("raw log to raw.log")
            && !screen.contains(SECRET)
            && !screen.contains("noise"),
        "{screen}"
    );
    assert!(
        sandbox.read("safe").ends_with("Enter a value: got yes\n")
            && !sandbox.read("safe").contains("730518264493")
    );
}
