//! The filter's inputs and outputs.

use serde_json::{Value, json};

use crate::harness::{Chopped, SECRET, Sandbox, scrub, scrubber};

#[test]
fn every_other_byte_stays() {
    let log = b"caf\xe9 \xff\xfe\r\nstray \0 byte\r\x1b[31mred\x1b[0m\n\n\ttab and no last newline";
    assert_eq!(Sandbox::new().write("raw", log).run("cat raw | tfscrub").exits(0).bytes, log);
}

#[test]
fn utf16_appended_to_utf8_is_scanned() {
    let tail = format!("password={SECRET}\n").encode_utf16().flat_map(u16::to_le_bytes).collect::<Vec<u8>>();
    let sandbox = Sandbox::new();
    let done = sandbox
        .write("raw", ["plain line\n".repeat(1000).into_bytes(), tail].concat())
        .run("tfscrub raw | tr -d '\\0'")
        .exits(0);
    assert!(done.out.contains("password=REDACTED_password_"));
}

#[test]
fn what_is_not_text_is_refused_by_name() {
    let sandbox = Sandbox::new();
    sandbox.write("zip", b"PK\x03\x04rest").write("nuls", "p\0a\0s\0s\0w\0o\0r\0d\0");
    for (script, name) in [
        ("echo x | gzip | tfscrub", "gzip"),
        ("tfscrub zip", "zip archive"),
        ("tfscrub < nuls", "mostly NUL"),
    ] {
        assert_eq!(sandbox.run(script).exits(2).says(name).out, "");
    }
}

#[test]
fn the_input_is_never_written_over() {
    let sandbox = Sandbox::new();
    sandbox.write("raw", "password=hunter2x\n");
    for script in [
        "tfscrub raw -o raw",
        "tfscrub raw >> raw",
        "tfscrub -o ./raw < raw",
        "tfscrub raw --report raw",
        "tfscrub raw --map raw",
    ] {
        sandbox.run(script).exits(2).says("input");
        assert_eq!(sandbox.read("raw"), "password=hunter2x\n");
    }
}

#[test]
fn no_output_takes_the_place_of_a_key_a_state_or_another_output() {
    let sandbox = Sandbox::new();
    sandbox.write("key", crate::harness::KEY).write("terraform.tfstate", "{}").write("old", "kept");
    sandbox.run("tfscrub --key-file key -o key").exits(2).says("would be written over");
    sandbox.run("tfscrub run -o terraform.tfstate -- true").exits(125).says("would be written over");
    sandbox.run("tfscrub --map new --report new").exits(2).says("two outputs");
    sandbox.run("tfscrub run -o old -- no-such-command").exits(127);
    assert_eq!(
        ["key", "terraform.tfstate", "old"].map(|name| sandbox.read(name)),
        [crate::harness::KEY, "{}", "kept"]
    );
}

#[test]
fn a_log_that_is_piped_back_onto_itself_loses_nothing() {
    let (sandbox, log) = (Sandbox::new(), "from 10.1.2.3\n".repeat(400_000));
    sandbox.write("log", &log).run("exec 3< log; cat <&3 | tfscrub -o log").exits(0);
    assert!(sandbox.read("log") == scrub(&log));
}

#[test]
fn a_missing_file_or_a_folder_stops_the_run_before_any_output() {
    let sandbox = Sandbox::new();
    sandbox.write("a", "text\n").write("old", "kept");
    sandbox.run("tfscrub a missing -o old").exits(2).says("cannot read missing");
    sandbox.run("tfscrub .").exits(2).says("sanitize");
    assert_eq!(sandbox.read("old"), "kept");
}

#[test]
fn a_secret_that_one_file_names_goes_from_all() {
    let sandbox = Sandbox::new();
    let (first, second) = (format!("saw {SECRET}\n"), format!("password: {SECRET}\n"));
    assert_eq!(
        sandbox.write("a", &first).write("b", &second).run("tfscrub a b").exits(0).out,
        scrub(&(first + &second))
    );
}

#[test]
fn json_stays_valid_around_numbers() {
    let log = json!({ "AccountId": 730_518_264_493_u64, "all": [1, 730_518_264_493_u64], "inner": json!({ "pin": 83_920_114 }).to_string() });
    for text in [log.to_string(), format!("{log:#}")] {
        let safe: Value = serde_json::from_str(&scrub(&text)).unwrap();
        assert!(safe["AccountId"].as_str().unwrap().starts_with("anon-account-"));
        assert_eq!(safe["all"], json!([1, safe["AccountId"]]));
        let inner: Value = serde_json::from_str(safe["inner"].as_str().unwrap()).unwrap();
        assert!(inner["pin"].as_str().unwrap().starts_with("REDACTED_password_"));
    }
}

#[test]
fn json_stays_valid_around_a_secret_with_signs_at_its_ends() {
    for secret in ["quince-91\"", "\"quince-91", "quince-91\\", "\\quince-91"] {
        let safe: Value =
            serde_json::from_str(&scrub(&json!({ "password": secret, "note": secret }).to_string())).unwrap();
        assert_eq!(safe["note"], safe["password"]);
        assert!(safe["note"].as_str().unwrap().starts_with("REDACTED_"));
    }
}

#[test]
fn a_secret_goes_from_sparse_binary_data_and_from_twice_escaped_dashes() {
    let binary = format!("{}{SECRET}", "\0".repeat(99));
    let base64 = base64::Engine::encode(&base64::engine::general_purpose::STANDARD, &binary);
    for spelling in [base64, hex::encode(binary), SECRET.replace('-', "%252D")] {
        assert!(scrub(&format!("password={SECRET}\nsaw {spelling}")).contains("saw REDACTED_"));
    }
}

#[test]
fn a_secret_goes_that_an_escaped_line_break_cuts() {
    for (line_break, sign) in
        ["\\n", "%0A", "\\\\n", "%5Cn", "&#10;"].into_iter().flat_map(|own| [(own, "_"), (own, "")])
    {
        let safe = scrub(&format!(
            "password=mellow{sign}tangerine42\nbad value mellow{sign}tange{line_break}rine42 given"
        ));
        assert!(!safe.contains("mellow") && !safe.contains("rine42"), "{safe}");
    }
}

#[test]
fn a_secret_goes_whose_only_word_is_cut() {
    let safe = scrub("password=x7!jdaYdiv\nsaw x7%21jdaY%5Cndiv here");
    assert!(!safe.contains("jdaY") && !safe.contains("div"), "{safe}");
}

#[test]
fn a_secret_goes_from_hex_that_starts_in_another_script_and_is_as_long_as_a_digest() {
    let digits = hex::encode(format!("пароль = {SECRET} "));
    assert_eq!(digits.len(), 64);
    assert!(scrub(&format!("password={SECRET}\nsaw {digits}")).contains("saw REDACTED_"));
}

#[test]
fn a_secret_goes_from_thrice_escaped_words() {
    let safe = scrub(&format!("password={SECRET}\nsaw%252520{}%252520here", SECRET.replace('-', "%25252D")));
    assert!(!safe.contains("amber") && !safe.contains("kettle"), "{safe}");
}

#[test]
fn an_escaped_secret_goes_whole_when_its_start_is_a_secret_too() {
    let safe =
        scrub("password=Plum5#tree\n{\"pin\": \"Plum5#tree\\\"quince\"}\n\"saw Plum5#tree\\\"quince here\"");
    assert!(!safe.contains("Plum") && !safe.contains("quince"), "{safe}");
}

#[test]
fn a_piece_of_a_secret_on_another_line_changes_nothing() {
    let log = format!(
        "password={SECRET}\nx%2Daccess%2Dgit%3A%2F%2Fx%2Daccess%00password%3Dqui%2Egit%20{}%20\nsaw {SECRET}\n",
        SECRET.replace('-', "%2D")
    );
    let mut cut = Vec::new();
    scrubber().scrub_to(Chopped(std::io::Cursor::new(log.as_bytes()), &[16], 0), &mut cut).unwrap();
    assert_eq!(String::from_utf8(cut).unwrap(), scrub(&log));
}

#[test]
fn a_dump_goes_if_a_secret_spans_its_rows() {
    let dump = "00000000  7b 22 70 61 73 73 77 6f  72 64 22 3a 22 71 75 69  |{\"password\":\"qui|\n00000010  6e 63 65 2d 6a 61 6d 22  7d                       |nce-jam\"}|\n";
    let safe = scrub(&format!("{dump}saw quince-jam\n"));
    assert!(!safe.contains("qui") && !safe.contains("nce-jam") && !safe.contains("6a 61 6d"), "{safe}");
}

#[test]
fn the_report_has_findings_and_no_values() {
    let sandbox = Sandbox::new();
    let safe = sandbox
        .write("raw", format!("a\npassword={SECRET} host=10.1.2.3\n"))
        .run("tfscrub raw --report r.json")
        .exits(0)
        .out;
    let report: Value = serde_json::from_str(&sandbox.read("r.json")).unwrap();
    let pseudonym = safe.split(['=', ' ']).nth(1).unwrap();
    assert_eq!(report["version"], 1);
    assert_eq!(
        report["findings"][0],
        json!({ "line": 2, "rule": "password-field", "class": "secret", "kind": "password", "pseudonym": pseudonym })
    );
    assert!(!report.to_string().contains(SECRET) && !report.to_string().contains("10.1.2.3"));
}

#[test]
fn completions_and_the_manual_name_the_commands() {
    for script in ["tfscrub completions bash", "tfscrub completions powershell", "tfscrub man"] {
        assert!(Sandbox::new().run(script).exits(0).out.contains("sanitize"));
    }
}
