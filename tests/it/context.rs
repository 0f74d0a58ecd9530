//! What is learned from the environment and the working folder.

use crate::harness::Sandbox;

const VALUES: [&str; 7] =
    ["quince-one", "quince-two", "quince-three", "quince-four", "quince-five", "quince-six", "quinceuser"];

fn folder() -> Sandbox {
    let sandbox = Sandbox::new();
    let variables = "variable \"a\" {\n  sensitive = true\n  default = \"quince-one\"\n}\nvariable \"b\" {\n  sensitive = true\n  type = = broken\n}\nvariable \"c\" { sensitive = true }\nvariable \"d\" {}\n";
    sandbox.write("main.tf", format!("{variables}resource \"broken\" {{\n"));
    sandbox.write(
        "prod.auto.tfvars",
        "b = { inner = [\"quince-two\"] }\nd = \"pear-tree\"\noops = \"unclosed\n",
    );
    sandbox.write(".terraform/terraform.tfstate", r#"{"backend": {"config": {"password": "quince-four"}}}"#);
    sandbox.write("terraform.tfstate", r#"{"outputs": {"x": {"value": "quince-five", "sensitive": true}}}"#);
    sandbox.write("raw", format!("{} pear-tree admin short\n", VALUES.join(" ")));
    sandbox
}

const ENVIRONMENT: &str = "TF_VAR_c=quince-three TF_VAR_d=pear-tree DEPLOY_TOKEN=quince-six USER=quinceuser A_PASSWORD=admin B_PASSWORD=short";

#[test]
fn values_are_learned_even_from_a_broken_configuration() {
    let safe = folder().run(&format!("{ENVIRONMENT} tfscrub raw")).exits(0).out;
    assert!(!safe.contains("quince") && safe.ends_with(" pear-tree admin short\n"), "{safe}");
}

#[test]
fn no_context_learns_only_what_is_named() {
    let sandbox = folder();
    assert_eq!(
        sandbox.run(&format!("{ENVIRONMENT} tfscrub raw --no-context")).exits(0).out,
        sandbox.read("raw")
    );
    let safe = sandbox.run("tfscrub raw --no-context --learn terraform.tfstate").exits(0).out;
    assert_eq!(VALUES.map(|value| safe.contains(value)), [true, true, true, true, false, true, true]);
    sandbox.run("tfscrub raw --learn missing").exits(2).says("cannot learn from missing");
}

#[test]
fn a_sensitive_variable_goes_however_it_is_passed() {
    let sandbox = folder();
    sandbox.write("env/prod.tfvars", "c = \"quince-nine\"\n");
    sandbox.write("raw", "CLI args: []string{\"tofu\", \"-var\", \"c=quince seven\", \"-var=b=quince-eight\", \"-var\", \"d=pear-tree\"}\nquince-nine\n");
    let safe = sandbox.run("TF_CLI_ARGS_apply='-var-file=env/prod.tfvars' tfscrub raw").exits(0).out;
    assert!(!safe.contains("quince") && !safe.contains("seven") && safe.contains("d=pear-tree"), "{safe}");
    assert!(
        !sandbox
            .run("tfscrub run -- sh -c 'echo quince-ten' -var c=quince-ten")
            .exits(0)
            .out
            .contains("quince")
    );
}

#[test]
fn a_sensitive_value_is_learned_in_each_form_of_literal() {
    let sandbox = folder();
    let forms = "b = ({\n  \"k\" = [84629175, \"quince\\u0026one\"]\n  l = <<-EOT\n    quince-heredoc\n  EOT\n  m = \"quince$${x}\"\n  n = \"plum${x}tree9\"\n})\n";
    sandbox
        .write("prod.auto.tfvars", forms)
        .write("raw", "84629175 quince&one quince-heredoc quince${x} plum${x}tree9\n");
    let safe = sandbox.run("tfscrub raw").exits(0).out;
    assert!(safe.trim().split(' ').all(|word| word.starts_with("REDACTED_sensitive_")), "{safe}");
}

#[test]
fn run_follows_chdir() {
    let sandbox = folder();
    let safe = sandbox.run("mkdir other; cd other; tfscrub run -- sh -c 'cat ../raw' -chdir=..").exits(0).out;
    assert!(!safe.contains("quince-one") && !safe.contains("quince-five"), "{safe}");
}
