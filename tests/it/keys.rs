//! Keys, and the pseudonyms that a key must give for ever.

use std::os::unix::fs::PermissionsExt;

use crate::harness::{KEY, Sandbox, scrub};

/// Worked out apart from the product, from the construction in `docs/pseudonyms.md`.
#[test]
fn known_answers() {
    let answers = [
        ("password = \"a&b c9\"", "password = \"REDACTED_password_49c5dedb\""),
        ("?password=a%26b+c9", "?password=REDACTED_password_49c5dedb"),
        ("username: ALee", "username: anon-user-b0a2c71c"),
        ("db1.corp.acme.com", "anon-host-442cb9ec.anon-84d7702b.example"),
        ("alee@acme.com", "anon-user-b0a2c71c@anon-84d7702b.example"),
        ("acme-state.s3.eu-west-1.amazonaws.com", "anon-bucket-237eb20c.s3.eu-west-1.amazonaws.com"),
        ("10.4.16.7", "240.27.151.7"),
        ("172.20.1.9", "241.30.145.9"),
        ("192.168.1.1", "242.75.141.1"),
        ("100.64.3.2", "243.232.154.2"),
        ("52.14.9.201", "245.6.127.201"),
        ("ip-10-4-16-7", "ip-240-27-151-7"),
        ("2a05:d018:7c3:e901::4b2e", "3fff:91c:4cbf:53fd:15fc:1b59:592a:c53a"),
        ("fe80::f816:3eff:fe5d:19e2", "fe80::3fff:16e1:358d:5b56"),
        ("fa:16:3e:5d:19:e2", "02:00:5e:80:e2:00"),
    ];
    for (log, safe) in answers {
        assert_eq!(scrub(log), safe);
    }
}

#[test]
fn twenty_first_runs_agree_on_one_private_key() {
    let sandbox = Sandbox::new();
    let script = "unset TFSCRUB_KEY; for i in $(seq 20); do echo 10.1.2.3 | XDG_CONFIG_HOME=$PWD/config tfscrub & done | sort -u; ls -A config/tfscrub";
    let done = sandbox.run(script).exits(0);
    assert_eq!((done.out.lines().count(), done.out.lines().last(), &*done.err), (2, Some("key"), ""));
    assert_eq!(sandbox.path("config/tfscrub/key").metadata().unwrap().permissions().mode() & 0o777, 0o600);
}

#[test]
fn a_bad_key_is_an_error_and_is_never_replaced() {
    for content in ["", "not a key", &KEY[1..]] {
        let sandbox = Sandbox::new();
        sandbox.write("config/tfscrub/key", content);
        assert_eq!(
            sandbox
                .run("echo a | TFSCRUB_KEY= XDG_CONFIG_HOME=$PWD/config tfscrub")
                .says("64 hex digits")
                .out,
            ""
        );
        assert_eq!(sandbox.read("config/tfscrub/key"), content);
    }
    Sandbox::new().run("TFSCRUB_KEY=short tfscrub").exits(2).says("TFSCRUB_KEY");
}

#[test]
fn without_a_writable_home_the_key_is_fresh() {
    let sandbox = Sandbox::new();
    let run = || {
        sandbox
            .write("file", "")
            .run("echo password=hunter2x | TFSCRUB_KEY= XDG_CONFIG_HOME=$PWD/file tfscrub")
            .exits(0)
            .says("this run only")
            .out
    };
    assert_ne!(run(), run());
}

#[test]
fn a_key_file_and_the_variable_agree_and_the_key_itself_goes() {
    let sandbox = Sandbox::new();
    let safe = sandbox
        .write("key", format!("\u{feff}{}\r\n", KEY.to_uppercase()))
        .run("echo 10.1.2.3 $TFSCRUB_KEY | TFSCRUB_KEY= tfscrub --key-file key")
        .exits(0)
        .out;
    assert!(safe.starts_with(&format!("{} REDACTED_", scrub("10.1.2.3"))), "{safe}");
    sandbox.run("TFSCRUB_KEY=$(tfscrub keygen) tfscrub").exits(0);
}
