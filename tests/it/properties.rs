//! Seeded properties.

use std::io::{Cursor, Write};
use std::net::{Ipv4Addr, Ipv6Addr};
use std::sync::LazyLock;

use base64::Engine;
use base64::engine::general_purpose::STANDARD;
use proptest::prelude::*;
use proptest::strategy::ValueTree;
use proptest::test_runner::{RngSeed, TestRunner};
use tfscrub::Scrubber;

use crate::harness::{Chopped, Sandbox, eventually, scrubber};

static SCRUBBER: LazyLock<Scrubber> = LazyLock::new(scrubber);

fn scrub(log: &str) -> String {
    String::from_utf8(SCRUBBER.scrub(log.as_bytes()).unwrap()).unwrap()
}

fn config(cases: u32) -> ProptestConfig {
    ProptestConfig {
        cases,
        rng_seed: RngSeed::Fixed(2027),
        failure_persistence: None,
        ..ProptestConfig::default()
    }
}

fn json(text: &str) -> String {
    serde_json::to_string(text).unwrap()
}

fn percent(text: &str) -> String {
    text.bytes()
        .map(
            |byte| {
                if byte.is_ascii_alphanumeric() {
                    char::from(byte).to_string()
                } else {
                    format!("%{byte:02X}")
                }
            },
        )
        .collect()
}

fn xml(text: &str) -> String {
    text.replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;").replace('"', "&#34;")
}

fn shell(text: &str) -> String {
    format!("'{}'", text.replace('\'', r"'\''"))
}

fn gzip(text: &str) -> Vec<u8> {
    let mut packed = flate2::write::GzEncoder::new(Vec::new(), flate2::Compression::fast());
    packed.write_all(text.as_bytes()).unwrap();
    packed.finish().unwrap()
}

fn go_bytes(text: &str) -> String {
    text.bytes().map(|byte| format!("{byte:#x}")).collect::<Vec<_>>().join(", ")
}

/// Ways in which a log gives a secret away.
const DIALECTS: &[fn(&str) -> String] = &[
    |s| format!("{{\"db\":{{\"password\":{}}}}}", json(s)),
    |s| format!("body={}", json(&format!("{{\"clientSecret\":{}}}", json(s)))),
    |s| {
        format!(
            "{{\"@level\":\"debug\",\"@message\":{},\"@module\":\"p\"}}",
            json(&format!(" \"api_key\": {},", json(s)))
        )
    },
    |s| format!("  \x1b[33m~\x1b[0m admin_password = \"old-1x\" \x1b[33m->\x1b[0m {}", json(s)),
    |s| format!("  | <Login><Password>{}</Password></Login>", xml(s)),
    |s| format!("GET /login?user=root&password={}&page=2 HTTP/1.1", percent(s)),
    |s| format!("dial postgres://root:{}@localhost/db", percent(s)),
    |s| format!("+ mysql -u root -p{} shop", shell(s)),
    |s| format!("+ tool --password {} --verbose", shell(s)),
    |s| format!("args: []string{{\"tofu\", \"-var\", {}}}", json(&format!("db_password={s}"))),
    |s| format!("DB_PASSWORD={s}"),
    |s| format!("db:\n  password: {s}\n  port: 5432"),
    |s| format!("X-Api-Key: {s}"),
    |s| format!("&main.Config{{Port:5432, Password:{}}}", json(s)),
    |s| format!("Data:map[string][]uint8{{\"password\":[]uint8{{{}}}}}", go_bytes(s)),
    |s| format!("CREATE ROLE admin PASSWORD '{}'", s.replace('\'', "''")),
    |s| format!("{{\"value\": {}, \"name\": \"DB_PASSWORD\"}}", json(s)),
    |s| {
        format!(
            "[DEBUG] provider.a: \"token\": {{\n[DEBUG] provider.b: }}\n[DEBUG] provider.a:  \"id\": {}\n[DEBUG] provider.a: }}",
            json(s)
        )
    },
    |s| format!("{{\n \"value\": {},\n \"type\": \"string\",\n \"sensitive\": true\n}}", json(s)),
    |s| {
        format!(
            "user_data = \"{}\"",
            STANDARD.encode(gzip(&format!("#!/bin/sh\nexport DB_PASSWORD={}\n", shell(s))))
        )
    },
];

/// Ways in which it stands with no clue at all.
const SPELLINGS: &[fn(&str) -> String] = &[
    |s| format!("saw {s} here"),
    |s| format!("glued{s}in"),
    |s| json(&json(s)),
    |s| percent(&percent(s)),
    |s| percent(&percent(&percent(&format!("saw {s}")))),
    |s| xml(&percent(&json(&format!("saw\n{s}")))),
    |s| format!("<a>{}</a>", xml(s)),
    |s| shell(s),
    |s| STANDARD.encode(format!("a {s} b")),
    |s| STANDARD.encode(format!("ab {s} b")),
    |s| STANDARD.encode(format!("abc {s} b")),
    |s| hex::encode(format!("a {s}")),
    |s| format!("[]byte{{{}}}", go_bytes(&format!("a {s}"))),
    |s| format!("{}\x1b[4m{}\x1b[0m", &s[..4], &s[4..]),
    |s| format!("saw {}\n│ {} here", &s[..5], &s[5..]),
];

#[test]
fn json_stays_valid() {
    let long_list = format!(r#"{{"AccountId":730518264493,"a":[{}]}}"#, ["730518264493"; 1000].join(", "));
    for document in [
        &long_list,
        r#"{"AccountId":730518264493,"a":[null,730518264493,true,730518264493,{},730518264493]}"#,
        r#"{"AccountId": 730518264493, "a": [[730518264493], 730518264493, "b", 730518264493]}"#,
        r#"{"a":"no password ","password":"730518264493x"}"#,
        r#"{"a": ["with password "], "b": {"password": "730518264493x"}}"#,
        r#"{"AccountId":730518264493,"a":"true, 730518264493, x","b":"got [null, 730518264493]"}"#,
        r#"{"a":"CREATE USER admin PASSWORD ',730518264493x'"}"#,
        r#"{"AccountId":730518264493,"a":",730518264493, 12"}"#,
        r#"{"a":["--password"],"password":"730518264493x"}"#,
    ] {
        for document in [document.to_owned(), json(document)] {
            let safe = scrub(&document);
            let mut parsed = serde_json::from_str::<serde_json::Value>(&safe).expect(&safe);
            if let Some(inner) = parsed.as_str() {
                parsed = serde_json::from_str(inner).expect(&safe);
            }
            assert!(parsed.is_object() && !safe.contains("730518264493"), "{safe}");
        }
    }
}

#[test]
fn a_finding_that_runs_over_strings_leaves_their_quotes() {
    for document in [
        r#"{"Fn::Join":["echo ",{"Ref":"730518264493x"}," | docker login --password-stdin"]}"#,
        r#"{"password":":730518264493","port":730518264493}"#,
        r#"[[730518264493], {"AccountId":730518264493}]"#,
    ] {
        let safe = scrub(document);
        assert!(serde_json::from_str::<serde_json::Value>(&safe).is_ok(), "{safe}");
        assert!(!safe.contains("730518264493"), "{safe}");
    }
}

#[test]
fn signs_on_neighbouring_lines_count_alike_however_the_input_is_cut() {
    let log = "password=\"\"\"\n0%2conf`\n`\nw -ket\n\"\"\"\nrequirepass lum`%1c&tree\nplum%lum`%1c&tree\n";
    for log in [log.to_owned(), format!("{0}{log}{0}", "plain words\n".repeat(1000))] {
        for size in (8..30).chain(12_000..12_040) {
            let mut cut = Vec::new();
            SCRUBBER.scrub_to(Chopped(Cursor::new(log.as_bytes()), &[size], 0), &mut cut).unwrap();
            assert_eq!(String::from_utf8(cut).unwrap(), scrub(&log));
        }
    }
}

#[test]
fn few_random_strings_pass_for_words_or_for_code() {
    let mut runner = TestRunner::deterministic();
    let (lower, upper): (String, String) = (('a'..='z').collect(), ('A'..='Z').collect());
    let password = format!("{lower}{upper}!@#$%&*()-_=+[]{{}}<>:?");
    for (letters, fewest) in [(lower, 990), (upper, 990), (password, 930)] {
        let make =
            prop::collection::vec(prop::sample::select(Vec::from_iter(letters.chars().chain('0'..='9'))), 32);
        let line = |_| format!("saw {}\n", String::from_iter(make.new_tree(&mut runner).unwrap().current()));
        let safe = scrub(&(0..1000).map(line).collect::<String>());
        assert!(safe.lines().filter(|line| line.contains("REDACTED_")).count() >= fewest, "{letters}");
    }
    let names = "saw ec2metadatav1disabled wasm32wasipreview1threads tls12cryptoinfoaesgcm256 ^[a-zA-Z0-9_]{8,64}$ %Y-%m-%dT%H:%M:%SZ (*v1.PodOS)(nil)";
    assert_eq!(scrub(names), names);
}

/// A secret, and its two halves, which no escaping touches.
fn secret() -> impl Strategy<Value = (String, [String; 2])> {
    ("[qxz][a-z]{4}[0-9]", "[&<>\"'\\\\/%+ $é!]{1,3}", "[qxz][a-z]{4}[0-9]")
        .prop_map(|(one, signs, other)| (format!("{one}{signs}{other}"), [one, other]))
}

fn log_with(secret: &str, dialect: usize, spelling: usize) -> String {
    let sighting = SPELLINGS[spelling](secret);
    format!("{sighting}\nplain line\n{}\nplain line\n{sighting}\n", DIALECTS[dialect](secret))
}

proptest! {
    #![proptest_config(config(3000))]

    #[test]
    fn a_planted_secret_never_survives((secret, halves) in secret(), dialect in 0..DIALECTS.len(), spelling in 0..SPELLINGS.len()) {
        let log = log_with(&secret, dialect, spelling);
        let safe = scrub(&log);
        prop_assert!(halves.iter().all(|half| !safe.contains(half)), "{log}\n{safe}");
        prop_assert!(!safe.contains(&SPELLINGS[spelling](&secret)), "{log}\n{safe}");
        prop_assert_eq!(safe.lines().count(), log.lines().count());
        prop_assert_eq!(safe.matches("plain line").count(), 2);
        prop_assert_eq!(scrub(&safe), safe);
    }

    /// No other rule knows the halves, and forty more secrets start alike.
    #[test]
    fn a_learned_secret_goes_wherever_lines_break_it(
        start in prop::sample::select(vec!["", "plum.tree-"]),
        own in "[qxz][a-z]{8}[&<\"%][qxz][a-z]{8}[&<\"%]([qxz][a-z]{9}[.]){0,5}q7",
        escape in prop::sample::select(vec![str::to_owned as fn(&str) -> String, json, percent, xml]),
        first: prop::sample::Index,
        width in 24..80usize,
    ) {
        let secret = format!("{start}{own}");
        let others = (0..if start.is_empty() { 0 } else { 40 }).map(|number| format!("{start}{number}-quince"));
        let clues: String = others.chain([secret.clone()]).map(|own| format!("password = {}\n", json(&own))).collect();
        let spelled = escape(&secret).trim_matches('"').to_owned();
        let (head, rest) = spelled.as_bytes().split_at(1 + first.index(spelled.len() - 1));
        let rows: Vec<_> = [head].into_iter().chain(rest.chunks(width)).map(String::from_utf8_lossy).collect();
        let safe = scrub(&format!("{clues}saw {} here\n", rows.join("\n  | ")));
        let (clues, sighting) = safe.split_once("saw ").unwrap();
        let pseudonym = clues.rsplit('"').nth(1).unwrap();
        // A backslash that ends a line may be a shell's, and stays.
        prop_assert_eq!(sighting.replace("\\\n", "\n"), format!("{} here\n", vec![pseudonym; rows.len()].join("\n  | ")), "{:?}", rows);
    }

    #[test]
    fn a_learned_secret_goes_under_any_mix_of_escapings(
        secret in "([a-f0-9][&<\"'%\\\\ é-]{1,2}){0,2}[qxz][a-z]{4}([&<\"'%\\\\ é-]{1,2}[a-f0-9]{1,2}){0,2}[&<\"'% ][qxz][a-z]{4}9",
        layers in prop::collection::vec(prop::sample::select(vec![json as fn(&str) -> String, percent, xml, shell]), 4..8),
    ) {
        let spelled = layers.iter().fold(format!("saw {secret} here"), |text, escape| escape(&text));
        let safe = scrub(&format!("password = {}\n{spelled}\n", json(&secret)));
        prop_assert!(secret.split(|c: char| !c.is_ascii_alphanumeric()).all(|word| word.len() < 5 || !safe.contains(word)), "{safe}");
    }

    #[test]
    fn a_short_secret_goes_wherever_a_line_breaks_it(secret in "[qxz][0-9][a-z]{3,12}[0-9]", cut: prop::sample::Index) {
        let (head, rest) = secret.split_at(1 + cut.index(secret.len() - 1));
        let safe = scrub(&format!("password={secret}\nsaw {head}\n{rest} here\n"));
        prop_assume!(safe.contains("password=REDACTED") && scrub(&format!("password={secret}\n{secret}")).matches("REDACTED").count() == 2);
        prop_assert_eq!(safe.matches("REDACTED_password_").count(), 3, "{} {}", head, rest);
    }

    #[test]
    fn cuts_change_nothing((secret, _) in secret(), dialect in 0..DIALECTS.len(), spelling in 0..SPELLINGS.len(), cuts in prop::collection::vec(1..40usize, 1..5)) {
        let (log, mut cut) = (log_with(&secret, dialect, spelling), Vec::new());
        SCRUBBER.scrub_to(Chopped(Cursor::new(log.as_bytes()), &cuts, 0), &mut cut).unwrap();
        prop_assert_eq!(String::from_utf8(cut).unwrap(), scrub(&log));
    }

    #[test]
    fn ipv4_pseudonyms_keep_subnets(first in prop::sample::select(vec![10u8, 52, 81]), one: [u8; 3], other: [u8; 3], length in 8..=24u32) {
        let real = [one, other].map(|[b, c, d]| Ipv4Addr::new(first, b, c, d));
        let fake = real.map(|address| scrub(&address.to_string()).parse::<Ipv4Addr>().unwrap());
        let shared = |[one, other]: [Ipv4Addr; 2]| (one.to_bits() ^ other.to_bits()).leading_zeros();
        prop_assert_eq!(shared(fake), shared(real));
        prop_assert!(fake[0].octets()[0] >= 240 && fake[0].octets()[3] == one[2]);
        let network = |address: Ipv4Addr| format!("{}/{length}", Ipv4Addr::from(address.to_bits() & !(u32::MAX >> length)));
        prop_assert_eq!(scrub(&network(real[0])), network(fake[0]));
    }

    #[test]
    fn ipv6_pseudonyms_keep_subnets(subnets: [u32; 2], host in 1..u64::MAX, length in 32..=64u32) {
        let real = subnets.map(|subnet| Ipv6Addr::from(0x2a05_d018 << 96 | u128::from(subnet) << 64 | u128::from(host)));
        let fake = real.map(|address| scrub(&address.to_string()).parse::<Ipv6Addr>().unwrap());
        let shared = |[one, other]: [Ipv6Addr; 2]| (one.to_bits() ^ other.to_bits()).leading_zeros();
        prop_assert_eq!(shared(fake), shared(real));
        prop_assert!(fake[0].segments()[0] == 0x3fff && fake[0].octets()[8..] != real[0].octets()[8..]);
        let network = |address: Ipv6Addr| format!("{}/{length}", Ipv6Addr::from(address.to_bits() & !(u128::MAX >> length)));
        prop_assert_eq!(scrub(&network(real[0])), network(fake[0]));
    }
}

proptest! {
    #![proptest_config(config(40))]

    /// The first part is in the file before the rest is sent, so the repair has to do the work.
    #[test]
    fn a_pipe_that_stalls_anywhere_gives_the_same_file((secret, _) in secret(), dialect in 0..DIALECTS.len(), spelling in 0..SPELLINGS.len(), cut: prop::sample::Index) {
        let (sandbox, log) = (Sandbox::new(), format!("start\n{}", log_with(&secret, dialect, spelling)));
        let (first, rest) = log.as_bytes().split_at(6 + cut.index(log.len() - 6));
        let mut live = sandbox.write("safe", "").start("exec tfscrub --no-context > safe");
        live.send(first);
        prop_assert!(eventually(|| sandbox.read("safe").matches('\n').count() == first.split(|&byte| byte == b'\n').count() - 1));
        live.send(rest);
        live.finish().exits(0);
        prop_assert_eq!(sandbox.read("safe"), scrub(&log));
    }
}
