//! `tfscrub check`.

use serde_json::{Value, json};

use crate::harness::{Sandbox, TOKEN};

const GIT: &str = "git init -q .; git config user.name a; git config user.email a@example.com;";

#[test]
fn code_and_guesses_are_no_findings() {
    let code = "password: String,\ntoken = get_token()\nsecret = os.environ[\"SECRET\"]\napi_key = var.api_key\npassword = \"${PASSWORD}\"\nid = \"05RwMvmJ94bdhWL1Q21aiiV4BZbx\"\nhost = \"10.1.2.3\"\n";
    let sandbox = Sandbox::new();
    sandbox.write("code", code).run("tfscrub check code").exits(0);
    assert_eq!(
        sandbox.run("tfscrub check --identities < code").exits(1).out,
        "-:7:9: ipv4-address: host = \"[identity]\"\n"
    );
}

#[test]
fn folders_honour_ignores_and_allow_comments() {
    let sandbox = Sandbox::new();
    for name in [".env", "ignored/a", "testdata/a", ".git/config"] {
        sandbox.write(name, format!("{TOKEN}\n{TOKEN} # tfscrub:allow\n"));
    }
    sandbox
        .write(".gitignore", "ignored/")
        .write(".tfscrub.yaml", "ignore: ['testdata/**']")
        .write("image", b"\x89PNG");
    assert_eq!(sandbox.run("tfscrub check").exits(1).out, ".env:1:1: github-personal-token: [secret]\n");
    sandbox.run("cd testdata; tfscrub check a").exits(0);
    sandbox.run("tfscrub check missing").exits(2).says("cannot check missing");
}

#[test]
fn no_format_holds_a_secret_or_lets_text_become_a_command() {
    let sandbox = Sandbox::new();
    sandbox.write("a,b:\n::warning::é", format!("é \x07 100% {TOKEN} password='pear tree'\n"));
    let print = |format: &str| sandbox.run(&format!("tfscrub check . --format {format}")).exits(1).out;
    for out in ["text", "json", "sarif", "github"].map(print) {
        assert!(!out.contains(TOKEN) && !out.contains("pear") && !out.contains('\x07'), "{out}");
    }
    assert_eq!(print("text").lines().count(), 1);
    assert!(
        print("github").starts_with("::error file=a%2Cb%3A%0A%3A%3Awarning%3A%3Aé,line=1,col=10,")
            && print("github").contains("100%25")
    );
    let found: Value = serde_json::from_str(&print("json")).unwrap();
    assert_eq!(
        (&found["findings"][0]["path"], &found["findings"][0]["column"]),
        (&json!("a,b:\n::warning::é"), &json!(10))
    );
    let sarif: Value = serde_json::from_str(&print("sarif")).unwrap();
    assert_eq!(
        sarif["runs"][0]["results"][0]["locations"][0]["physicalLocation"]["artifactLocation"]["uri"],
        "a%2Cb%3A%0A%3A%3Awarning%3A%3A%C3%A9"
    );
}

#[test]
fn staged_reads_the_index_from_the_first_commit_on() {
    let sandbox = Sandbox::new();
    sandbox.write("sub/ä b.tf", format!("a\n{TOKEN}\n")).run(&format!("{GIT} git add .")).exits(0);
    sandbox.write("sub/ä b.tf", "clean now").write("unstaged", TOKEN);
    assert_eq!(
        sandbox.run("tfscrub check --staged").exits(1).out,
        "sub/ä b.tf:2:1: github-personal-token: [secret]\n"
    );
    assert!(sandbox.run("cd sub; tfscrub check --staged").exits(1).out.starts_with("ä b.tf:2:1:"));
    Sandbox::new().run("tfscrub check --staged").exits(2).says("not a git repository");
}

#[test]
fn staged_reports_added_lines_only_even_after_a_rename() {
    let (sandbox, old) =
        (Sandbox::new(), format!("{}{TOKEN}\n\"token\": {{\n}}\n", "plain line\n".repeat(20)));
    sandbox
        .write("old", &old)
        .run(&format!("{GIT} git add .; git commit -qm a; git mv old new; tfscrub check --staged"))
        .exits(0);
    sandbox.write("new", old.replace("{\n", "{\n\"id\": \"7143bf9a1ef8e2eb4645e6c8edc5a132\"\n")); // tfscrub:allow
    assert_eq!(
        sandbox.run("git add .; tfscrub check --staged").exits(1).out,
        "new:23:8: token-field: \"id\": \"[secret]\"\n"
    );
}
