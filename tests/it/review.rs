//! `review`, `--map` and `reveal`.

use std::os::unix::fs::PermissionsExt;

use crate::harness::{SECRET, Sandbox, eventually, fixtures, scrub};

const LOG: &str = "username=alee on db1.acme.com, 10.4.17.9 in 10.4.16.0/20 via fa:16:3e:5d:19:e2\nip-10-4-17-9 2a05:d018:7c3:e901::4b2e in 2a05:d018:7c3:e900::/56\n";

#[test]
fn review_shows_identities_and_leftovers_but_no_secret_and_no_control_code() {
    let sandbox = Sandbox::new();
    sandbox.write(
        "raw",
        format!(
            "{LOG}password={SECRET}\nworkspace = \"bluefinch-prod\"\nusername=\"a\\u001b]0;b\\u0007c\"\n"
        ),
    );
    let screen = sandbox.run("tfscrub review raw").exits(0).out;
    assert!(
        screen.contains("alee")
            && screen.contains("REDACTED_password_")
            && screen.contains("--mask bluefinch-prod"),
        "{screen}"
    );
    assert!(!screen.contains(SECRET) && !screen.contains(['\x1b', '\x07']));
    let again = sandbox.run("tfscrub raw | tfscrub review").exits(0).out;
    assert!(
        again.contains("(scrubbed before)") && again.contains("bluefinch-prod") && !again.contains("alee"),
        "{again}"
    );
    for (setting, is_coloured) in [("", true), ("NO_COLOR=1", false)] {
        let screen = sandbox
            .start_on_terminal(&format!("TERM=xterm {setting} tfscrub review raw"))
            .finish()
            .exits(0)
            .out;
        assert_eq!(screen.contains("\x1b["), is_coloured);
    }
}

#[test]
fn the_leftovers_fit_one_screen() {
    let sandbox = Sandbox::new();
    for log in fixtures() {
        let screen = sandbox.run(&format!("tfscrub review '{}'", log.display())).exits(0).out;
        assert!(screen.split("Still in the log").nth(1).unwrap().lines().count() <= 25);
    }
}

#[test]
fn reveal_undoes_identities_and_never_secrets() {
    let sandbox = Sandbox::new();
    let secret = format!("password={SECRET}\n");
    let back = sandbox
        .write("raw", format!("{LOG}{secret}"))
        .run("tfscrub raw --map map > safe; tfscrub reveal --map map safe")
        .exits(0)
        .out;
    assert_eq!(back, format!("{LOG}{}", scrub(&secret)));
    assert!(!sandbox.read("map").contains(SECRET));
    assert_eq!(sandbox.path("map").metadata().unwrap().permissions().mode() & 0o777, 0o600);

    let unseen = "try 10.4.17.1, or route 10.4.0.0/16 to acme.com.\n";
    assert_eq!(
        sandbox.write("reply", scrub(unseen)).run("tfscrub reveal --map map reply").exits(0).out,
        unseen
    );
}

#[test]
fn a_name_that_proves_to_be_a_secret_stays_out_of_the_map() {
    let sandbox = Sandbox::new();
    let mut live = sandbox.write("safe", "").start("tfscrub --map map > safe");
    live.send(format!("username={SECRET}\n"));
    assert!(eventually(|| sandbox.read("safe").contains("anon-user-")));
    live.send(format!("password={SECRET}\n"));
    live.finish().exits(0);
    assert!(!sandbox.read("map").contains(SECRET));
}

#[test]
fn runs_at_once_lose_nothing_of_a_map() {
    let script = "for i in $(seq 20); do echo username=quince$i | tfscrub --map map & done | cat > safe; tfscrub reveal --map map safe | grep -c quince";
    assert_eq!(Sandbox::new().run(script).exits(0).out, "20\n");
}

#[test]
fn version_1_of_the_map_opens_and_a_foreign_file_is_left_alone() {
    let sandbox = Sandbox::new();
    sandbox.write("map", r#"{"version": 1, "identities": {"244.1.2.3": ["52.1.2.3", "81.9.9.3"]}}"#);
    assert_eq!(
        sandbox.run("echo 244.1.2.3 | tfscrub reveal --map map").exits(0).out,
        "{52.1.2.3|81.9.9.3}\n"
    );
    for (content, message) in [("notes", "not a map"), (r#"{"version": 2}"#, "newer tfscrub")] {
        sandbox.write("map", content).run("tfscrub --map map").exits(2).says(message);
        assert_eq!(sandbox.read("map"), content);
    }
}
