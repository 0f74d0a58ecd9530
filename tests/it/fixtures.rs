//! The labelled logs: nothing leaks, nothing is destroyed, and every way in gives the same output.

use std::fs;
use std::io::Cursor;

use serde_json::Value;

use crate::harness::{Chopped, Sandbox, fixtures, scrubber};

/// The provider drops the line break between this setting and the password before it.
const GLUED_TO_A_SECRET: &str = "ssl_mode = require";

#[test]
fn labels_hold() {
    let (scrubber, mut faults) = (scrubber(), Vec::new());
    for log in fixtures() {
        let raw = fs::read(&log).unwrap();
        let (input, output) =
            (String::from_utf8_lossy(&raw), String::from_utf8_lossy_owned(scrubber.scrub(&raw).unwrap()));
        let labels: Value =
            serde_json::from_slice(&fs::read(log.with_extension("labels.json")).unwrap()).unwrap();
        let list = |key: &str| labels[key].as_array().cloned().unwrap_or_default();
        let mut innocent = input.to_string();
        for label in [list("secret"), list("identity")].concat() {
            let value = label["value"].as_str().unwrap();
            innocent = innocent.replace(value, "\0");
            let is_whole =
                |(at, _): (usize, &str)| !output[at + value.len()..].starts_with(char::is_alphanumeric);
            faults.extend(
                (label["unscored"].is_null() && output.match_indices(value).any(is_whole))
                    .then(|| format!("{}: leaks {value}", log.display())),
            );
        }
        for text in list("keep").iter().filter_map(Value::as_str).filter(|&text| text != GLUED_TO_A_SECRET) {
            faults.extend(
                (output.matches(text).count() < innocent.matches(text).count())
                    .then(|| format!("{}: destroys {text}", log.display())),
            );
        }
        assert_eq!(input.lines().count(), output.lines().count(), "{}", log.display());
        for (before, after) in input.lines().zip(output.lines()).chain([(&*input, &*output)]) {
            assert!(
                serde_json::from_str::<Value>(before).is_err()
                    || serde_json::from_str::<Value>(after).is_ok(),
                "{after}"
            );
        }
    }
    assert_eq!(faults, [""; 0]);
}

#[test]
fn no_collector_of_logs_hides_a_clue() {
    let json = |line: &str| serde_json::to_string(line).unwrap();
    let collectors: [&dyn Fn(&str) -> String; 12] = [
        &|line| format!("    amazon-ebs.base: {line}"),
        &|line| format!("runner-1  | {line}"),
        &|line| format!("2027-01-02T10:15:00.659634012Z stdout F {line}"),
        &|line| format!("2027-01-02T10:15:00.659634Z 01O {line}"),
        &|line| format!("Jan  2 10:15:00 localhost cloud-init[1234]: {line}"),
        &|line| format!("[   12.345678] cloud-init[1234]: {line}"),
        &|line| format!("10:15:00.659 STDOUT [live/app] terraform: {line}"),
        &|line| format!("deploy\tApply\t2027-01-02T10:15:00.6596340Z {line}"),
        &|line| format!("Step #2 - \"apply\": {line}"),
        &|line| format!("time=2027-01-02T10:15:00Z level=info msg={}", json(line)),
        &|line| format!(r#"{{"log":{},"stream":"stdout"}}"#, json(&format!("{line}\n"))),
        &|line| {
            let message = json(&format!("null_resource.a: (local-exec): {line}"));
            format!(r#"{{"@message":{message},"hook":{{"output":{}}},"type":"progress"}}"#, json(line))
        },
    ];
    let scrubber = scrubber();
    let scrub = |log: &str| String::from_utf8(scrubber.scrub(log.as_bytes()).unwrap()).unwrap();
    for log in fixtures().iter().filter(|log| log.metadata().unwrap().len() < 40_000) {
        let input = String::from_utf8_lossy_owned(fs::read(log).unwrap());
        let labels: Value =
            serde_json::from_slice(&fs::read(log.with_extension("labels.json")).unwrap()).unwrap();
        let secrets =
            labels["secret"].as_array().into_iter().flatten().filter_map(|own| own["value"].as_str());
        let plain = scrub(&input);
        let gone: Vec<&str> = secrets.filter(|secret| !plain.contains(secret)).collect();
        for collect in collectors {
            let lines: Vec<String> = input.lines().map(collect).collect();
            let output = scrub(&format!("==> amazon-ebs.base: Provisioning\n{}", lines.join("\n")));
            assert_eq!(gone.iter().find(|&secret| output.contains(secret)), None, "{}", lines[0]);
            let is_broken =
                |line: &&str| line.starts_with('{') && serde_json::from_str::<Value>(line).is_err();
            assert_eq!(output.lines().find(is_broken), None);
        }
    }
}

#[test]
fn a_file_a_pipe_and_any_cut_give_the_same_output() {
    let (sandbox, scrubber) = (Sandbox::new(), scrubber());
    for log in fixtures() {
        let raw = fs::read(&log).unwrap();
        let expected = scrubber.scrub(&raw).unwrap();
        sandbox.write("raw", &raw);
        for script in [
            "tfscrub --no-context raw",
            "cat raw | tfscrub --no-context > safe; cat safe",
            "cat raw | tfscrub --no-context --buffer",
        ] {
            assert!(sandbox.run(script).exits(0).bytes == expected, "{}: {script}", log.display());
        }
        let mut cut = Vec::new();
        scrubber.scrub_to(Chopped(Cursor::new(&raw), &[1, 97, 13, 301], 0), &mut cut).unwrap();
        assert!(cut == expected, "{}: cut", log.display());
    }
}

#[test]
fn scrubbing_twice_equals_scrubbing_once_and_passes_check() {
    let (sandbox, scrubber) = (Sandbox::new(), scrubber());
    for log in fixtures() {
        let once = scrubber.scrub(&fs::read(&log).unwrap()).unwrap();
        let (first, second) = (String::from_utf8_lossy(&once), scrubber.scrub(&once).unwrap());
        for (before, after) in first.lines().zip(String::from_utf8_lossy(&second).lines()) {
            assert_eq!(before, after, "{}", log.display());
        }
        sandbox.write(log.file_name().unwrap().to_str().unwrap(), &once);
    }
    sandbox.run("tfscrub check --identities .").exits(0);
}

#[test]
fn crlf_a_bom_and_utf16_change_nothing_else() {
    let scrubber = scrubber();
    let scrub = |bytes: &[u8]| String::from_utf8(scrubber.scrub(bytes).unwrap()).unwrap();
    for (log, text) in
        fixtures().iter().filter_map(|log| Some((log, fs::read_to_string(log).ok()?.replace('\r', ""))))
    {
        let clean = scrub(text.as_bytes());
        let utf16: Vec<u8> = format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_le_bytes).collect();
        assert!(
            scrub(text.replace('\n', "\r\n").as_bytes()) == clean.replace('\n', "\r\n"),
            "{}: CRLF",
            log.display()
        );
        assert!(
            scrub(format!("\u{feff}{text}").as_bytes()) == format!("\u{feff}{clean}"),
            "{}: BOM",
            log.display()
        );
        assert!(scrub(&utf16) == clean, "{}: UTF-16", log.display());
    }
}
