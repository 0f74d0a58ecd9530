//! Real applies. They need `tofu` on the path, and no provider: `cargo test -- --ignored`.

use serde_json::Value;

use crate::harness::{SECRET, Sandbox, TOKEN, eventually};

fn project(command: &str) -> Sandbox {
    let sandbox = Sandbox::new();
    let configuration = format!(
        r#"variable "phrase" {{ sensitive = true }}
resource "terraform_data" "first" {{
  input = {{ address = "10.44.18.27", token = "{TOKEN}" }}
}}
resource "terraform_data" "second" {{
  depends_on = [terraform_data.first]
  provisioner "local-exec" {{ command = "echo ${{nonsensitive(var.phrase)}}; {command}" }}
}}
"#
    );
    sandbox
        .write("main.tf", configuration)
        .write("terraform.tfvars", format!("phrase = \"{SECRET}\"\n"))
        .run("tofu init")
        .exits(0);
    sandbox
}

#[track_caller]
fn assert_safe(log: &str) {
    assert!(log.contains("[TRACE]") && log.contains("(local-exec)"));
    assert!([SECRET, TOKEN, "10.44.18.27"].iter().all(|value| !log.contains(value)));
}

#[track_caller]
fn assert_saved_and_unlocked(sandbox: &Sandbox) {
    let state: Value = serde_json::from_str(&sandbox.read("terraform.tfstate")).unwrap();
    assert_eq!(state["resources"][0]["name"], "first");
    assert!(!sandbox.path(".terraform.tfstate.lock.info").exists());
}

const WAITS: &str = "touch started; exec sleep 60";

#[test]
#[ignore = "needs OpenTofu"]
fn a_trace_of_an_apply_is_safe() {
    let sandbox = project("true");
    sandbox.run("TF_LOG=TRACE tofu apply -auto-approve 2>&1 | tee raw | tfscrub > safe").exits(0);
    assert!(sandbox.read("raw").contains(SECRET) && sandbox.read("raw").contains(TOKEN));
    assert_safe(&sandbox.read("safe"));
    assert_eq!(sandbox.read("safe").lines().count(), sandbox.read("raw").lines().count());
}

#[test]
#[ignore = "needs OpenTofu"]
fn both_recipes_show_the_plan_and_take_an_answer() {
    for script in [
        "TF_LOG=TRACE tofu apply 2>&1 | tfscrub > safe",
        "TF_LOG_PATH=raw tfscrub run --trace -o safe -- tofu apply",
    ] {
        let sandbox = project("true");
        let mut live = sandbox.start_on_terminal(script);
        live.out.awaits("Enter a value:");
        let screen = live.out.text();
        assert!(
            screen.contains("10.44.18.27")
                && screen.contains("2 to add")
                && !screen.contains(TOKEN)
                && !screen.contains("[TRACE]"),
            "{screen}"
        );
        live.send("yes\n");
        live.out.awaits("tfscrub: replaced");
        assert!(!live.finish().exits(0).out.contains(SECRET));
        assert_safe(&sandbox.read("safe"));
        assert!(sandbox.read("safe").contains("Apply complete!") && !sandbox.path("raw").exists());
    }
}

#[test]
#[ignore = "needs OpenTofu"]
fn ctrl_c_leaves_the_state_saved_and_unlocked() {
    for script in [
        "TF_LOG=TRACE tofu apply -auto-approve 2>&1 | tfscrub > safe",
        "tfscrub run --trace -o safe -- tofu apply -auto-approve",
    ] {
        let sandbox = project(WAITS);
        let mut live = sandbox.start_on_terminal(&format!("trap : INT; {script}"));
        assert!(eventually(|| sandbox.path("started").exists()));
        live.send("\x03");
        live.out.awaits("tfscrub: replaced");
        assert_ne!(live.finish().code, 0);
        assert_saved_and_unlocked(&sandbox);
        let log = sandbox.read("safe");
        assert_safe(&log);
        assert!(log.contains("Gracefully shutting down") && !log.contains("Two interrupts"));
    }
}

#[test]
#[ignore = "needs OpenTofu"]
fn run_passes_on_the_detailed_exit_code() {
    project("true").run("tfscrub run -- tofu plan -detailed-exitcode").exits(2);
}
