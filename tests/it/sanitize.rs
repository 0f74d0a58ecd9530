//! `tfscrub sanitize`.

use std::io::{Cursor, Read, Write};

use crate::harness::{SECRET, Sandbox, scrub};

fn zip(members: &[(&str, &[u8])]) -> Vec<u8> {
    let mut writer = zip::ZipWriter::new(Cursor::new(Vec::new()));
    for (name, content) in members {
        writer.start_file(*name, zip::write::SimpleFileOptions::default().unix_permissions(0o750)).unwrap();
        writer.write_all(content).unwrap();
    }
    writer.finish().unwrap().into_inner()
}

fn sighting() -> String {
    format!("saw {SECRET}\n")
}

fn safe_sighting() -> String {
    scrub(&format!("password={SECRET}\n")).replace("password=", "saw ")
}

#[test]
fn a_copy_has_every_text_scrubbed_alike_and_nothing_unread() {
    let sandbox = Sandbox::new();
    sandbox
        .write("in/.hidden/z", format!("password={SECRET}\n"))
        .write("in/.gitignore", "*")
        .write("in/10.1.2.3/a.sh", sighting())
        .write("outside", SECRET);
    sandbox
        .write("in/shot.png", b"\x89PNG")
        .write("in/core", [0; 64])
        .write("in/plan", zip(&[("tfplan", b"x")]));
    let done = sandbox.run("chmod 751 in/*/a.sh; ln -s ../outside in/link; tfscrub sanitize in -o out --allow-binary '*.png'").exits(0);
    done.says("left out: in/core: not text").says("left out: in/link").says("terraform show -json");
    let folder = scrub("10.1.2.3");
    assert_eq!(sandbox.read(&format!("out/{folder}/a.sh")), safe_sighting());
    assert_eq!(
        sandbox.run("cd out; find . ! -type d | sort; find . -perm 751").out,
        format!("./.gitignore\n./.hidden/z\n./{folder}/a.sh\n./shot.png\n./{folder}/a.sh\n")
    );
    sandbox.run("tfscrub sanitize in -o out").exits(2).says("not an empty folder");
}

#[test]
fn nested_archives_come_back_in_their_formats() {
    let sandbox = Sandbox::new();
    let long = format!("tree/{}/{SECRET}.log", "d".repeat(120));
    sandbox.write(&long, sighting()).write(
        "tree/inner.zip",
        zip(&[("clue", format!("password={SECRET}\n").as_bytes()), ("core", &[0; 64])]),
    );
    sandbox.run("mkdir in; tar czf in/a.tar.gz tree; tfscrub sanitize in -o out; rm -r tree; tar xzf out/a.tar.gz").exits(0).says("inner.zip/core");
    assert_eq!(sandbox.run("cat tree/d*/REDACTED_password_*.log").out, safe_sighting());
    let mut inner =
        zip::ZipArchive::new(std::fs::File::open(sandbox.path("tree/inner.zip")).unwrap()).unwrap();
    let mut clue = String::new();
    inner.by_name("clue").unwrap().read_to_string(&mut clue).unwrap();
    assert_eq!((inner.len(), clue), (1, scrub(&format!("password={SECRET}\n"))));
    assert_eq!(inner.by_index(0).unwrap().unix_mode().unwrap() & 0o777, 0o750);
}

#[test]
fn in_place_leaves_and_lists_what_it_must_not_rewrite() {
    let (sandbox, state) = (Sandbox::new(), format!("{{\"password\": \"{SECRET}\"}}"));
    sandbox
        .write("in/main.tf", "")
        .write("in/terraform.tfstate", &state)
        .write("in/logs/copy.tfstate", &state)
        .write("in/a.log", sighting());
    sandbox.write("in/core", [0; 64]).write("in/cut.gz", b"\x1f\x8b\x08\0\0").write("outside", sighting());
    let done = sandbox.run("ln -s ../outside in/link; tfscrub sanitize --in-place in").exits(3);
    done.says("left as it was: in/core").says("in/cut.gz").says("in/terraform.tfstate: the live state");
    assert_eq!(
        (sandbox.read("in/terraform.tfstate"), sandbox.read("in/logs/copy.tfstate")),
        (state.clone(), scrub(&state))
    );
    assert_eq!(
        (sandbox.read("in/a.log"), sandbox.read("outside"), sandbox.read("in/core").len()),
        (safe_sighting(), sighting(), 64)
    );
}

#[test]
fn in_place_leaves_a_file_that_is_still_being_written() {
    let (sandbox, log) = (Sandbox::new(), sighting().repeat(200_000));
    sandbox.write("in/log", &log);
    let script = "while [ ! -e stop ]; do echo more; done >> in/log &
        tfscrub sanitize --in-place in; status=$?; touch stop; wait; exit $status";
    sandbox.run(script).exits(3).says("still being written");
    assert!(sandbox.read("in/log").starts_with(&log));
}

#[test]
fn variables_the_map_and_the_key_are_neither_rewritten_nor_shared() {
    let sandbox = Sandbox::new();
    sandbox
        .write("in/main.tf", "")
        .write("in/a.tfvars", format!("password = \"{SECRET}\""))
        .write("in/key", crate::harness::KEY);
    sandbox
        .run("echo 10.1.2.3 | tfscrub --map in/names; cp -r in before; tfscrub sanitize --in-place in")
        .exits(3)
        .says("own map or key");
    assert_eq!(
        sandbox.run("diff -r in before && tfscrub sanitize in -o out && ls out").exits(0).out,
        "a.tfvars\nmain.tf\nnames.lock\n"
    );
}

#[test]
fn archives_past_the_limits_are_left_out() {
    let sandbox = Sandbox::new();
    let script = "mkdir in; echo a | gzip | gzip | gzip | gzip | gzip | gzip | gzip > in/deep.gz
        head -c 140000000 <(yes 'plain words of a line') | gzip -1 | gzip > in/bomb.gz; tfscrub sanitize in -o out; ls out";
    assert_eq!(
        sandbox
            .run(script)
            .exits(0)
            .says("nested more than 6 deep")
            .says("bomb.gz: it expands past the limit")
            .out,
        ""
    );
}
