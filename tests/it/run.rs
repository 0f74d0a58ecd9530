//! `tfscrub run`.

use crate::harness::{SECRET, Sandbox, scrub};

#[test]
fn both_streams_are_scrubbed_and_the_status_is_the_command_s() {
    let script = format!(
        "echo typed | tfscrub run -- sh -c 'cat; echo key $TFSCRUB_KEY; echo password={SECRET}; echo 10.1.2.3 >&2; exit 2'"
    );
    let done = Sandbox::new().run(&script).exits(2);
    assert_eq!(
        (done.out, done.err),
        (scrub(&format!("typed\nkey\npassword={SECRET}\n")), scrub("10.1.2.3\n"))
    );
}

#[test]
fn its_own_failures_have_statuses_of_their_own() {
    let sandbox = Sandbox::new();
    sandbox.run("tfscrub run -- no-such-command").exits(127);
    sandbox.write("plain", "").run("tfscrub run -- ./plain").exits(126);
    sandbox.run("tfscrub run --rules missing.yaml -- true").exits(125);
    sandbox.run("tfscrub run --no-such-flag -- true").exits(125);
    sandbox.run("tfscrub run -- sh -c 'kill -9 $$'").exits(137);
    sandbox
        .run("ulimit -f 1; tfscrub run -o safe -- sh -c 'seq 99999; touch done' | tail -n 1")
        .exits(125)
        .says("exited with 0");
    assert!(sandbox.path("done").exists());
}

const COUNTER: &str =
    "trap 'echo interrupt' INT TERM; echo ready; while [ ! -e stop ]; do sleep 0.05 & wait; done; echo end";

#[test]
fn each_interrupt_reaches_the_command_once() {
    let sandbox = Sandbox::new();
    let live = sandbox.write("counter", COUNTER).start("exec tfscrub run -- sh counter");
    live.out.awaits("ready");
    for (count, to_group) in [false, true, true, false].into_iter().enumerate() {
        if to_group {
            live.signal_group("INT")
        } else {
            live.signal("TERM")
        }
        live.out.awaits(&"interrupt\n".repeat(count + 1));
        std::thread::sleep(std::time::Duration::from_millis(400));
    }
    sandbox.write("stop", "");
    assert_eq!(live.finish().exits(0).out, format!("ready\n{}end\n", "interrupt\n".repeat(4)));
}

#[test]
#[cfg(target_os = "linux")]
fn an_interrupt_is_not_doubled_when_the_machine_is_slow() {
    let sandbox = Sandbox::new();
    let live = sandbox.write("counter", COUNTER).start("echo $$ > pid; exec tfscrub run -- sh counter");
    live.out.awaits("ready");
    // The first child witnesses signals to the group. Stopped, it is as slow as can be.
    let script = "read pid < pid; read witness _ < /proc/$pid/task/$pid/children
        kill -STOP $witness; sleep 0.1; kill -INT -- -$pid; sleep 0.6; kill -CONT $witness; sleep 0.3; touch stop";
    sandbox.run(script).exits(0);
    assert_eq!(live.finish().exits(0).out, "ready\ninterrupt\nend\n");
}

#[test]
fn trace_keeps_the_log_off_the_screen_and_the_raw_log_off_the_disk() {
    let sandbox = Sandbox::new();
    sandbox.write(
        "tool",
        format!("echo \"$TF_LOG password={SECRET}\" >> $TF_LOG_PATH; sleep 0.3; echo plan 10.1.2.3 {SECRET}"),
    );
    let screen = sandbox
        .start_on_terminal("TF_LOG_PATH=raw tfscrub run -q --trace -o safe -- sh tool")
        .finish()
        .exits(0)
        .out;
    let safe = scrub(&format!("TRACE password={SECRET}\nplan 10.1.2.3 {SECRET}\n"));
    assert_eq!(screen.trim_end(), format!("plan 10.1.2.3 {}", safe.split_whitespace().last().unwrap()));
    assert!(sandbox.read("safe") == safe && !sandbox.path("raw").exists());
}
