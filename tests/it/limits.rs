//! Inputs at and past the limits. Quadratic work on any of them would outlast the harness.

use std::io::Write;

use base64::Engine;
use base64::engine::general_purpose::STANDARD;

use crate::harness::{SECRET, Sandbox, TOKEN, scrub};

#[test]
fn megabytes_of_one_sign_hide_nothing_after_them() {
    let sandbox = Sandbox::new();
    for unit in [
        "{",
        "\\",
        "\"",
        "a:",
        "password=",
        "password=\"",
        "<a>",
        "\"a\":{",
        "://",
        "%41",
        "eyJ-",
        "a:\n",
        "\"echo \",",
        "| password ",
        "{Name:a,",
    ] {
        sandbox.write(
            "raw",
            format!("{}\nplain line\nplain line\npassword={SECRET}\n", unit.repeat(2_000_000 / unit.len())),
        );
        let safe = sandbox.start("exec tfscrub raw").finish().exits(0).out;
        assert!(safe.contains("plain line\npassword=REDACTED_") && !safe.contains(SECRET), "{unit}");
    }
}

#[test]
fn a_long_value_goes_whole_after_many_overlapping_ones() {
    for key in ["password=", "--password ", "username="] {
        let safe = scrub(&format!("x {}a {key}{}quince end", "kind=".repeat(3000), "plum-".repeat(40)));
        assert!(!safe.contains("plum") && !safe.contains("quince") && safe.ends_with(" end"), "{key}");
    }
}

#[test]
fn values_in_too_many_brackets_are_replaced_and_told() {
    let line = format!(r#"{}{{"token":{{"id":"plum tree"}}}}{}"#, "[".repeat(300), "]".repeat(300));
    let done = Sandbox::new().write("raw", line).run("tfscrub raw").exits(0).says("past the limits");
    assert!(done.out.contains(r#"{"token":{"id":"REDACTED_unexamined_"#), "{}", done.out);
}

#[test]
fn marks_reach_across_a_deep_value() {
    let deep = format!("\"deep\": {}{}", "[\n".repeat(300), "]\n".repeat(300));
    let values = format!("{{\n\"a\": \"plum tree\",\n{deep},\n\"z\": \"pear tree\"\n}}");
    let marks = "\"after_sensitive\": {\"a\": true, \"z\": true}";
    assert!(!scrub(&format!("\"change\": {{\n\"after\": {values},\n{marks}\n}}\n")).contains("tree"));
}

#[test]
fn in_a_file_a_mark_reaches_back_further_than_lines_are_held() {
    let filler = format!("\"note\": \"{}\",\n", "plain-words.".repeat(100)).repeat(20_000);
    // A value this short is not learned, so only its own finding can take it.
    let plan = format!(
        "\"change\": {{\n\"after\": {{\"input\": \"q7x\"}},\n{filler}\"after_sensitive\": {{\"input\": true}}\n}}\n"
    );
    let sandbox = Sandbox::new();
    let done = sandbox
        .write("raw", plan)
        .run("tfscrub sanitize raw -o out; head -2 out/raw; tfscrub raw | sed -n 2p");
    assert_eq!(done.exits(0).out.matches("{\"input\": \"REDACTED_sensitive_").count(), 2);
}

#[test]
fn documents_that_were_cut_short_do_not_hide_values_for_ever() {
    let notes = "\"note\": \"pear tree\",\n".repeat(1000);
    let safe = scrub(&format!("{}{notes}\"token\": {{\n\"id\": \"plum tree\"\n", "\"a\": {\n".repeat(500)));
    assert!(safe.contains("\"note\": \"pear tree\",\n\"token\": {\n\"id\": \"REDACTED_token_"));
}

#[test]
fn a_learned_value_goes_however_deeply_it_is_escaped() {
    let mut text = "saw plum\"kettle&9 at 10.2.3.4".to_owned();
    for _ in 0..12 {
        text = serde_json::json!({ "a": text }).to_string();
        let safe = scrub(&format!("password = 'plum\"kettle&9'\n{text}"));
        assert!(!safe.contains("kettle"), "{safe}");
        serde_json::from_str::<serde_json::Value>(safe.lines().last().unwrap()).unwrap();
    }
}

#[test]
fn an_outline_counts_only_under_deep_escaping() {
    assert!(!scrub("password = 'qxzwombat9<'\nsaw qxzwombat9&amp;amp;amp;amp;lt;").contains("wombat"));
    let path = r"C:\quokka\modules\production.tf";
    assert!(scrub(&format!("password = 'quokka-prod'\n{path}")).ends_with(path));
}

#[test]
fn a_clue_reaches_across_each_break_of_a_long_diagnostic() {
    let words = "and so on ".repeat(5);
    let rows: String =
        (0..10_000).map(|number| format!("│ \"q{number}\" {words}the password is\n")).collect();
    assert_eq!(scrub(&rows).matches("\"q").count(), 1);
}

#[test]
fn an_open_value_outlasts_many_writers_and_long_lines() {
    let many: String = (0..500).map(|number| format!("app-{number} | a = [\n")).collect();
    let closed: String = (0..200).map(|number| format!("app-{number} | password=***\n")).collect();
    for between in [many, closed, format!("app-1 | {}\n", "plain words ".repeat(50_000))] {
        assert!(!scrub(&format!("db_1 | password: |\n{between}db_1 |   quokka_zither")).contains("quokka"));
    }
}

#[test]
fn an_indented_secret_of_any_length_goes() {
    let safe = scrub(&format!("password: |\n{}port: 5432\n", "  plum tree\n".repeat(2500)));
    assert!(!safe.contains("plum") && safe.ends_with("\nport: 5432\n"));
}

#[test]
fn a_value_goes_whose_mark_comes_after_too_many_others() {
    let marks: String = (0..100_000).map(|number| format!(r#""k{number}":true,"#)).collect();
    let plan = format!(
        r#"{{"change":{{"after":{{"input":"plum tree"}},"after_sensitive":{{{marks}"input":true}}}}}}"#
    );
    assert!(!scrub(&plan).contains("plum"));
}

#[test]
fn many_secrets_may_share_a_word_that_ends_every_line() {
    let secrets: String = (0..40).map(|number| format!("password=quince{number}x@plum.tree\n")).collect();
    let (sandbox, rest) = (Sandbox::new(), "\"a\\\"b\" plum\n".repeat(100_000));
    let safe = sandbox.write("raw", secrets + &rest).start("exec tfscrub raw").finish().exits(0).out;
    assert!(!safe.contains("quince") && safe.ends_with(&rest));
}

#[test]
fn a_secret_goes_from_padded_lines_and_behind_the_number_of_a_step() {
    let padded = format!("{}\n", " ".repeat(300));
    for (cut, gap) in [(9, &*padded), (3, &padded), (9, "\n#12: "), (9, "\n\n")] {
        let (head, rest) = SECRET.split_at(cut);
        let safe = scrub(&format!("password={SECRET}\nsaw {head}{gap}{rest}\n"));
        assert_eq!(safe.matches("REDACTED_password_").count(), 3, "{safe}");
    }
}

#[test]
fn a_sign_at_the_end_of_a_line_is_no_part_of_the_secret_below() {
    assert!(scrub("password=\"$-4911-%bc\"\nsaw \\\n$-4911-%bc\n4911%\n").contains("saw \\\nREDACTED_"));
    assert!(scrub("password=\"-quince-one\"\nsaw \\\n-quince-one\none\n").contains("saw \\\nREDACTED_"));
}

#[test]
fn a_wrapped_secret_goes_alike_whatever_line_stands_above_it() {
    let escaped = format!("0\\ntoe%1D9%0{}toe%1D9% x", "\\0".repeat(48));
    for log in ["saw s>q\nt}\nher", &escaped] {
        let below = |above: &str| {
            let safe = scrub(&format!("{above}{log}\n\n\n\npassword=\"s>qt}}her\""));
            safe[above.len()..].to_owned()
        };
        assert_eq!(below("+\n"), below(""));
        assert!(!below("").contains("her"));
    }
    assert!(scrub("a\nleet\nPass:\"leet\\``\n`\n").ends_with("\n`\n"));
}

#[test]
fn text_among_binary_bytes_is_no_checksum_and_no_word() {
    let (padded, zeros) = (format!("{:0<64}", hex::encode(SECRET)), "0".repeat(40));
    assert!(!scrub(&format!("saw {padded}")).contains(&padded));
    assert_eq!(scrub(&zeros), zeros);
    let spoken = STANDARD.encode(format!("\x1bq\0BFjjjjjj\0\0jjjjjjjjj%\u{fffd}\x04s {SECRET} "));
    assert!(!scrub(&format!("password={SECRET}\n{spoken}")).contains(&spoken));
    for filler in ["Z", "\x01"] {
        let like_words = STANDARD.encode(format!("{}\0\0\0\0\x08 {SECRET} ", filler.repeat(43)));
        assert!(!scrub(&like_words).contains(&like_words));
    }
}

#[test]
fn a_wrapped_secret_that_looks_escaped_keeps_its_pseudonym() {
    let safe = scrub("password: \"quince%21tree-7\"\nsaw quince%21tr\nee-7\n");
    assert_eq!(safe.matches(safe.split('"').nth(1).unwrap()).count(), 3, "{safe}");
}

#[test]
fn one_value_a_million_times_goes_from_many_lines_and_from_one() {
    for end in ["\n", " "] {
        let (sandbox, last) = (Sandbox::new(), format!("\npassword={SECRET}\n"));
        sandbox.write("raw", format!("{SECRET}{end}").repeat(1_000_000) + &last);
        sandbox.start("cat raw | tfscrub > safe").finish().exits(0);
        let pseudonym = scrub(&last).trim().replace("password=", "");
        assert!(sandbox.read("safe") == format!("{pseudonym}{end}").repeat(1_000_000) + &scrub(&last));
    }
}

#[test]
fn one_line_of_fifty_megabytes_passes() {
    let (sandbox, filler) = (Sandbox::new(), "plain words ".repeat(50_000_000 / 24));
    let safe =
        sandbox.write("raw", format!("{filler}{TOKEN} {filler}")).run("cat raw | tfscrub").exits(0).out;
    assert!(safe == format!("{filler}{} {filler}", scrub(TOKEN)));
}

#[test]
fn a_line_past_the_limit_loses_its_end_and_leaks_nothing() {
    let (sandbox, filler) = (Sandbox::new(), "plain é words. ".repeat(16 << 20));
    let marks =
        r#""sensitive_attributes":[[{"type":"get_attr","value":"a"}],[{"type":"get_attr","value":"z"}]]"#;
    let state = format!(
        r#"{{"instances":[{{"attributes":{{"a":"plum tree","log":"{filler}","z":"pear tree"}},{marks}}}]}}"#
    );
    sandbox.write("raw", state + "\nnext line\n");
    let done = sandbox
        .run("cat raw | tfscrub > safe; head -c 99 safe; tail -c 999 safe")
        .exits(0)
        .says("past the limits");
    assert!(!done.out.contains("tree") && done.out.ends_with("\nnext line\n"), "{}", done.out);
    sandbox.run("tfscrub sanitize --in-place raw").exits(3).says("a line is too long");
}

#[test]
fn a_state_on_one_long_line_keeps_its_marks_and_its_columns() {
    let filler = r#"{"note":"a},{"},"#.repeat(50_000);
    let start = format!(r#"{{"instances":[{{"attributes":{{"input":"plum tree","list":[{filler}{{"a":""#);
    let state = format!(
        r#"{start}{TOKEN}"}}]}},"sensitive_attributes":[[{{"type":"get_attr","value":"input"}}]]}}]}}"#
    );
    let sandbox = Sandbox::new();
    let safe = sandbox.write("state", &state).run("cat state | tfscrub > safe; cat safe").exits(0).out;
    assert!(!safe.contains("plum tree") && safe.contains(&filler) && safe == scrub(&state));
    assert!(
        sandbox.run("tfscrub check state").exits(1).out.starts_with(&format!("state:1:{}:", start.len() + 1))
    );
}

#[test]
fn a_clue_far_behind_its_value_counts_or_is_an_error() {
    let (sandbox, filler) =
        (Sandbox::new(), format!("\"note\": \"{}\",\n", "plain ".repeat(999)).repeat(3500));
    sandbox.write("plan", format!("{{\"value\": \"Plum-Kettle-4471\",\n{filler}\"sensitive\": true}}\n"));
    sandbox.run("tfscrub check plan").exits(2).says("before its clue");
    assert!(sandbox.run("tfscrub sanitize plan -o out; head -1 out/plan").exits(0).out.contains("REDACTED"));
}

#[test]
fn what_never_closes_does_not_swallow_the_log() {
    let rest = "aws_instance.web: Creating...\nApply complete! Resources: 1 added.\n".repeat(50);
    for start in [
        "password = \"quince-one\n",
        "-----BEGIN RSA PRIVATE KEY-----\nMHcCAQEEIN3OhTfxGD3wrEwCyfN8Oc35LqYXLFEG\n",
        "password: |\n  quince-one\n",
    ] {
        let safe = scrub(&format!("{start}{rest}"));
        assert!(safe.ends_with(&rest) && !safe.contains("quince") && !safe.contains("MHcC"), "{safe}");
    }
}

#[test]
fn a_million_distinct_secrets_are_all_remembered() {
    let value = |number: u32| format!("quince{number:06}x");
    let log: String = (0..1_000_000)
        .map(|number| format!("saw {}\npassword={}\n", value(999_999 - number), value(number)))
        .collect();
    let sandbox = Sandbox::new();
    sandbox.write("raw", log).start("cat raw | tfscrub > safe").finish().exits(0);
    assert!(!sandbox.read("safe").contains("quince") && sandbox.read("safe").lines().count() == 2_000_000);
}

#[test]
fn what_is_past_a_limit_of_decoding_is_replaced_and_told() {
    let mut bomb = flate2::write::GzEncoder::new(Vec::new(), flate2::Compression::best());
    bomb.write_all("plain line\n".repeat(500_000).as_bytes()).unwrap();
    let onion = (0..14).fold(format!("a harmless text around {SECRET}"), |inner, _| {
        format!("layer {}", STANDARD.encode(inner))
    });
    for line in [format!("layer {}", STANDARD.encode(bomb.finish().unwrap())), onion] {
        let sandbox = Sandbox::new();
        let done = sandbox.write("raw", line).run("tfscrub raw").exits(0).says("past the limits");
        assert!(done.out.starts_with("layer REDACTED_unexamined_") && done.out.len() < 40, "{}", done.out);
    }
}
