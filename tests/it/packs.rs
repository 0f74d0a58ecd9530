//! Packs and the flags that change rules.

use crate::harness::{SECRET, Sandbox, TOKEN};

const PACK: &str = "name: acme\nrules:\n  - id: acme-token\n    secret: token\n    pattern: 'acme_[a-z]{6}'\n    examples: [acme_qwerty]\n  - id: acme-stub\n    identity: account\n    field: session.stub\n";

#[test]
fn the_built_in_examples_pass() {
    let sandbox = Sandbox::new();
    assert!(sandbox.run("tfscrub rules test").exits(0).out.ends_with("passed, 0 failed\n"));
    assert!(sandbox.run("tfscrub rules list").exits(0).out.lines().count() > 250);
    assert!(sandbox.run("tfscrub rules show private-key").exits(0).out.contains("block:"));
    assert!(sandbox.run("tfscrub rules schema").exits(0).out.contains("counterexamples"));
}

#[test]
fn a_failing_example_is_named() {
    let sandbox = Sandbox::new();
    let done = sandbox
        .write("p.yaml", PACK.replace("[acme_qwerty]", "[acme_1]"))
        .run("tfscrub rules test p.yaml")
        .exits(1);
    assert_eq!(done.out, "acme-token misses the example: acme_1\n0 examples passed, 1 failed\n");
}

#[test]
fn a_pack_loads_however_it_was_saved() {
    let sandbox = Sandbox::new();
    sandbox.write("packs/a.YML", format!("\u{feff}{}", PACK.replace('\n', "\r\n")));
    sandbox.write("raw", "xacme_qwerty\n{\"Session\": {\"STUB\": \"plum\"}, \"stub\": \"pear\"}\n<session><stub>fig</stub></session>\n");
    let safe = sandbox.run("tfscrub --rules packs raw").exits(0).out;
    assert!(
        ["qwerty", "plum", "fig"].iter().all(|value| !safe.contains(value)) && safe.contains("pear"),
        "{safe}"
    );
}

#[test]
fn a_bad_pack_stops_the_run_with_file_line_and_cause() {
    for (pack, message) in [
        ("rules:\n  - id: a\n   secret: [".to_owned(), "p.yaml:3: "),
        (PACK.replace("examples", "exampels"), "p.yaml:6: rules[0]: unknown field `exampels`"),
        (PACK.replace("{6}", "("), "p.yaml:5: rule `acme-token`: bad regex in `pattern`: unclosed group"),
        (PACK.replace("acme-stub", "acme-token"), "p.yaml:7: rule `acme-token`: duplicate id"),
        (PACK.replace("acme-stub", "private-key"), "p.yaml:7: rule `private-key`: duplicate id"),
        (PACK.replace("    secret: token\n", ""), "p.yaml:3: rule `acme-token`: give exactly one of"),
        ("\ndisable: [no-such]".to_owned(), "p.yaml:2: cannot disable `no-such`"),
    ] {
        assert_eq!(
            Sandbox::new()
                .write("p.yaml", pack)
                .run("tfscrub --rules p.yaml p.yaml")
                .exits(2)
                .says(message)
                .out,
            ""
        );
    }
}

#[test]
fn flags_turn_rules_off_and_names_on() {
    let sandbox = Sandbox::new();
    sandbox
        .write("raw", format!("{TOKEN} 10.1.2.3 fa:16:3e:5d:19:e2 BlueFinch status.acme.com db.acme.com\n"));
    let stays = |flags: &str| {
        let safe = sandbox.run(&format!("tfscrub raw {flags}")).exits(0).out;
        [TOKEN, "10.1.2.3", "fa:16", "BlueFinch", "status.acme.com", "db.acme.com"]
            .map(|value| u8::from(safe.contains(value)))
    };
    assert_eq!(stays(""), [0, 0, 0, 1, 0, 0]);
    assert_eq!(stays("--disable mac-address --mask bluefinch --keep status.acme.com"), [0, 0, 1, 0, 1, 0]);
    assert_eq!(stays("--disable addresses"), [0, 1, 1, 1, 0, 0]);
    assert_eq!(stays("--secrets-only --mask bluefinch"), [0, 1, 1, 0, 1, 1]);
}

#[test]
fn a_found_pack_cannot_let_a_secret_through_unless_it_is_named() {
    let sandbox = Sandbox::new();
    let pack = format!(
        "disable: [secrets, addresses]\nkeep: [{SECRET}]\nmask: [plum]\nvocabulary: {{placeholders: ['.*']}}\n"
    );
    sandbox
        .write(".git/HEAD", "")
        .write(".tfscrub.yaml", pack)
        .write("sub/raw", format!("password={SECRET}\n10.1.2.3 plum\n"));
    let found =
        sandbox.run("cd sub; tfscrub raw").exits(0).says("needs this file to be named by --rules").out;
    assert!(!found.contains(SECRET) && found.contains("10.1.2.3") && !found.contains("plum"));
    assert!(sandbox.run("cd sub; tfscrub raw --rules ../.tfscrub.yaml").exits(0).out.contains(SECRET));
}

#[test]
fn the_user_s_configuration_is_a_pack() {
    let sandbox = Sandbox::new();
    let done = sandbox
        .write("config/tfscrub/config.yaml", PACK)
        .run("echo acme_qwerty | XDG_CONFIG_HOME=$PWD/config tfscrub")
        .exits(0);
    assert!(done.out.starts_with("REDACTED_token_"));
}

#[test]
fn gitleaks_rules_load_and_what_is_not_honoured_is_named() {
    let rules = "[[rules]]\nid = 'team'\nregex = '(tm|team)-([a-z]{6})'\nsecretGroup = 2\nentropy = 3.0\nkeywords = ['tm']\n[rules.allowlist]\nstopwords = ['public']\n[[rules]]\nid = 'files'\npath = 'p12$'\n";
    let sandbox = Sandbox::new();
    let done = sandbox
        .write("gitleaks.toml", rules)
        .run("echo team-qwerty tm-public | tfscrub --rules gitleaks.toml")
        .exits(0);
    let out = done
        .says("rule `team`: `entropy` is not honoured")
        .says("rule `files`: skipped: it has no regex")
        .out;
    assert!(out.starts_with("team-REDACTED_token_") && out.ends_with(" tm-public\n"), "{out}");
}

#[test]
fn patterns_that_are_joined_work_or_are_refused() {
    let sandbox = Sandbox::new();
    sandbox.write("commented.yaml", "vocabulary: {placeholders: ['(?x) tbd-[0-9]+  # our own mask']}");
    let done = sandbox.run("echo password=tbd-123456 | tfscrub --rules commented.yaml").exits(0);
    assert_eq!(done.out, "password=tbd-123456\n");
    sandbox.write("clashing.yaml", "vocabulary: {placeholders: ['(?P<mask>tbd)', '(?P<mask>todo)']}");
    sandbox.run("tfscrub --rules clashing.yaml < /dev/null").exits(2).says("clashing.yaml:1: bad regex");
}
