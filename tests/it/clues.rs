//! A clue finds a password of any make.

use crate::harness::scrub;

/// `§` stands for the password.
const PLACES: &[&str] = &[
    "db_password = \"§\"",
    "CREATE USER app IDENTIFIED BY '§';",
    "the password is \"§\"",
    "machine acme.com login ann password §",
    "requirepass §",
    "sshpass -p § ssh",
    "psql --password '§' -h localhost",
    "mysql -p§",
    "{\"passwords\": [\"§\"]}",
    "command = [\n    \"--requirepass\",\n  - \"a former one\",\n  + \"§\",\n]",
    "args:\n  - --password\n  - §",
    "cmd = [\n  \"ipmitool\",\n  \"-P\",\n  \"§\",\n]",
    "postgres://józef:§@localhost/shop",
    "+ echo §\n+ docker login --password-stdin",
    "$ terraform output -raw db_password\n§",
    "define( 'DB_PASSWORD', '§' );",
    "tool --password \\\n  § --force",
    "<config>&lt;ike&gt;\n  &lt;pre_shared_key&gt;§&lt;/pre_shared_key&gt;",
    "user_data = <<-EOT\n  chpasswd:\n    list: |\n      root:R\n      ann:§\nEOT",
    "user_data = <<-EOT\n  +   password: |\n  +     first row\n  +     §\nEOT",
    "kind: Secret\ndata:\n-   feed: a-former-one\n+   feed: §",
    "storePassword '§'",
    "Driver={x};Uid=sa;Pwd={a;b}}§};Encrypt=no",
    "[\"mysql\", \"-p'§'\"]",
    "secret_key = '''§'''",
    "password = \"\"\"\nfirst row\n§\"\"\"",
    "password = '''\n§\n'''",
    "<entry key=\"ldap.password\">§</entry>",
    "password: <\n  raw: \"§\"\n>",
    "values = [\n  ~ <<-EOT\n      +   password: >-\n      +     §\n    EOT,\n]",
    "passwords = [\n  + <<-EOT\n        §\n    EOT,\n]",
    "Content-Disposition: form-data; name=\"password\"\r\nContent-Type: text/plain\r\n\r\n§\r\n--x",
    "| id | password | note |\n|----|----|----|\n| 1 | a former one | x |\n| 10:15:00 | § | y |",
    " usename | passwd \n---------+--------\n postgres | §",
    "+----+----+\n|  MasterUserPassword |  §  |\n+----+----+",
    "CALL mysql.rds_set_external_master('localhost', 3306, 'root', '§', 'bin.1', 4, 0)",
    "| password | None |\n| adminPass | § |",
    "| id | user |\n|---|---|\n| 1 | root |\n\n| id | password |\n|---|---|\n| 1 | § |",
    "post(data=\"\"\"\nhello\n\"\"\", password=\"§\")",
    "a=1;password={cipher}§;b=2",
    "Driver={x};Odbc={Uid=ann;Pwd=§};",
    "+ terraform output -raw db_password\n§+ echo done",
    "@(\n  \"--password\"\n  \"§\"\n)",
    "https://用户:§@acme.com/x",
    "Driver={x};Uid=ann;Pwd={§};Encrypt=yes;",
    "Driver={x};Pwd={a=§;b}",
    "| id | password |\n+====+====+\n| 1 | a former one |\n+----+----+\n| 2 | § |",
    "| id | password |\n|-|-|\n| 1 | § |",
    "<entry key=\"password\"><![CDATA[§]]></entry>",
    "password: \"\"\"\n§\n\"\"\"",
    "10:15:00 [DEBUG] provider.a: x:\n  password=\n  | first row\n  | § and more",
    "CREATE USER app WITH PASSWORD\n  '§';",
    "command:\n  - redis-cli\nargs:\n  - -a\n  - §",
    "command = [\"redis-cli\"]\nargs = [\"-a\", \"§\"]",
    "  Command:\n    redis-cli\n    -a\n    §",
    "  Args:\n    --password\n    §",
    "docker login \\\n  -u $(whoami) \\\n  localhost -p §",
    "mysql \\\n  shop \\\n  -p§",
    "10:15:00 [DEBUG] provider.a: x:\n  password=\n  | first\n  token=\n  | §",
    "password: ${{ secrets.X || '§' }}",
    "PASSWORD=$(echo -n \"§\" | base64)",
    "{Name:db,Password:Xk7,Plum9:§}",
    "&Repository{Name:x,Password:§,Insecure:false,}",
    "password = process.env.PW || \"§\"",
    "password = format(\"%s-%s\", \"§\", var.env)",
    "password = base64encode(lower(\"§\"))",
    "password = join(\"\", [\"§\", var.x])",
    "Password: to.Ptr(\"§\"),",
    "db_password: \"{{ lookup('env', 'PW') | default('§', true) }}\"",
    "password: {{ .Values.pw | default \"§\" | quote }}",
    "password: {{ \"§\" | b64enc }}",
    "docker login -p=§",
    "postgres://app:k9@Tz?§@localhost/shop",
    r#"psexec -p k9\"§ setup.exe"#,
    "mysql -pk9=§",
    "token=§ status code: 401",
    "['mysql', '-p', '-k3Wd:x]§']",
    // The string has escapes, and its clue is outside it.
    r#"echo "§\"x" | docker login --password-stdin"#,
    r#"echo "ann:§\n" | chpasswd"#,
    r#"random_password.db: Importing from ID "x\\§"..."#,
    // The prefix is of no known kind.
    "[job-3] password: |\n[job-3]   §",
    "<14.2> web01 app: password: >-\n<14.7> web01 app:   first row\n<15.0> web01 app:   §",
    // The line above awaits a value.
    "- --enable-auth\ndbPassword: §",
    "++ terraform output -raw db_password\n+ DB_PASSWORD=§",
    // The clue looks like a collector's prefix.
    "Jan 02 10:15:00 DB_PASSWORD=§",
    "Jan 02 10:15:00 mysql -p§",
    "Jan 02 10:15:00 ~ a = <<-EOT\nJan 02 10:15:00       name: DB_PASSWORD\nJan 02 10:15:00     - value: §\nJan 02 10:15:00   EOT",
    "Jan 02 10:15:00 password = <<EOT\nJan 02 10:15:00 §\nJan 02 10:15:00 EOT",
    "Jan 02 10:15:00 name  = \"DB_PASSWORD\"\nJan 02 10:15:00 value = \"§\"",
    "Step #1 db_password: §",
    "==> db_password: ok\n    db_password: §",
    "deploy\tRun mysql -p§\t2027-01-02T10:15:00.6596340Z hi",
    // Only the first line of a message has the prefix.
    "Jan 02 10:15:00 web app[12]: password: |\n    first row\n    §",
    "==> amazon-ebs: passwords = [\n  \"§\",\n]",
    "10:15:00 [DEBUG] provider.a: passwords = [\n \"a former one\",\n]\n10:15:00 [DEBUG] provider.a: passwords = [\n \"§\",\n]",
    "10:15:00 [DEBUG] password=\"first\n§\"",
    "10:15:00 [DEBUG] provider.a: POST /api/2.0/secrets/put\n> {\n>   \"string_value\": \"§\"\n> }",
    "10:15:00 [DEBUG] provider.a: password: |\na: Still creating...\n10:15:00 [DEBUG] provider.a:   §",
    "10:15:00 [DEBUG] provider.a: configured:\n  password=\n  | §\n   region=x",
    "10:15:00 [DEBUG] provider.a: x:\n  password=\n  | -----§",
    "10:15:00 [DEBUG] provider.a: kind: Secret\ndata:\n  feed: §",
    "10:15:00 [DEBUG] provider.a: name: DB_PASSWORD\nvalue: §",
    "Jan 02 10:15:00 web app[12]: passwords = [\nJan 02 10:15:00 web app[12]:   \"x\",\n  \"§\",\n]",
    // Something else stands before or between.
    "passwords = [\n{\"time\":\"1\",\"message\":\"§\"}\n]",
    "if a &lt; b then password=\"§\"",
    "level=info name=DB_PASSWORD msg=\"x\" value=§",
    "level=info cmd=\"a msg=\" password=\"§\"",
    "{\"a\":\"the password is \\\"§\\\"\"}",
];

#[test]
fn no_make_of_password_slips_through_a_clue() {
    for password in
        ["purplemonkeydish", "Zanzibarian", "84629175", "quokka_zither", "-k9Vq2xLm4", "паляниця", "青藤缓存"]
    {
        for place in PLACES.iter().chain(PLANS_AND_DIAGNOSTICS) {
            let safe = scrub(&place.replace('§', password));
            assert!(!safe.contains(password), "{safe}");
        }
    }
}

#[test]
fn a_clue_works_alike_with_windows_line_ends() {
    for place in PLACES.iter().chain(PLANS_AND_DIAGNOSTICS).filter(|place| !place.contains('\r')) {
        let log = place.replace('§', "purplemonkeydish");
        assert_eq!(scrub(&log.replace('\n', "\r\n")), scrub(&log).replace('\n', "\r\n"));
    }
}

/// As OpenTofu prints them, with `§` for the password.
const PLANS_AND_DIAGNOSTICS: &[&str] = &[
    "~ a = <<-EOT\n      args:\n        - --password\n    -   - a-former-one\n    +   - §\n  EOT",
    "~ a = <<-EOT\n      args:\n        - --password\n    -   - §\n    +   - a-later-one\n  EOT",
    "~ a = <<-EOT\n      serve --password \\\n    -   a-former-one\n    +   §\n  EOT",
    "~ a = <<-EOT\n      name: DB_PASSWORD\n      region: x\n    - value: a-former-one\n    + value: §\n  EOT",
    "~ a = <<-EOT\n    - password: |2+\n    -   §\n    + password: x\n  EOT",
    "+ a = <<-EOT\n      <password>\n        §\n      </password>\n  EOT",
    "+ password = jsonencode(\n      [\n        + \"§\",\n      ]\n  )",
    "~ passwords = [ # forces replacement\n    + \"§\",\n  ]",
    "~ passwords = [\n    ~ <<-EOT # forces replacement\n        - §\n      EOT,\n  ]",
    "provider produced an unexpected new value for this one: .admin_password: was\ncty.StringVal(\"x\"), but now cty.StringVal(\"§\").",
    "Error running command 'false --password §': exit status 1.",
    "Error running command 'serve --host localhost --region eu-west-1 --password\n§ --force': exit status 1.",
    "   3:   condition = output.db_password == \"§\"",
    "  21:   o = { password = base64encode(\"§\", 1) }",
    "  on main.tf line 3, in variable \"db_password\":\n   3:   default = \"§\"",
    "    │ var.m[\"password\"] is \"§\"",
    "    │ var.api_key is \"§\"",
    "    │ var.db_passwords[\"x\"] is \"§\"",
    "    │ var.passwords.admin is \"§\"",
    "   3:   condition = var.password != \"§\"",
    "  12:   password = var.env == \"prod\" ? \"§\" : var.password",
    "  12:   password = var.x != \"\" ? var.x : \"§\"",
    "  12:   password = lookup(var.settings, \"admin\", \"§\")",
    "  12:   password = get_env(\"PGPW\", \"§\")",
    "  12:   password = try(var.x, \"§\")",
    "│ produced an invalid new value for .variables[\"SMTP_PASS\"]: was\n│ cty.StringVal(\"§\"), but now",
    "~ password = {\n    - a = \"x\"\n  } -> \"§\"",
    "!     a = <<-EOT\n          name: DB_PASSWORD\n-         value: a-former-one\n+         value: §\n      EOT",
    "Error: refused\n\n  with a.b,\n\nThe service said, in answer to our request for users, that the password is\n\"§\" now.",
    "  12:   password = coalesce(var.x, \"§\", var.y)",
    "[ERROR] .spec[0].template[0].spec[0].container[0].env[0].db.password: was\n[INFO] provider.a: x\n[ERROR] cty.StringVal(\"§\"), but now null.",
    "The nightly job failed.  Check the login that we run as: dbtool --password\n[DEBUG] x\n§ --host x",
    "Error: refused\n\nIn a wide terminal a row goes on for much longer than it does without one, up to dbtool --password\n§ --host x",
    "  Error: refused\n\n  The service said, in answer to our request for users, that the password is\n  \"§\" now.",
    r#"{"context":"output \"db_password\"","code":"\tvalue = var.x ? \"x\" : \"§\" # for now"}"#,
    r#"{"context":"variable \"db_password\"","code":"  default = \"§\""}"#,
    r#"{"values":[{"traversal":"var.m[\"password\"]","statement":"is \"§\""}]}"#,
];

#[test]
fn a_quoted_block_ends_with_its_diagnostic() {
    let log =
        "   1: variable \"passwords\" {\n\nError: Invalid value\n\n   9: variable \"quokka_zither\" {\n";
    assert_eq!(scrub(log), log);
}

#[test]
fn a_fallback_may_sound_like_a_key() {
    assert!(!scrub("password = lookup(var.a, \"b\", \"quokkasecret\")").contains("quokka"));
    assert!(scrub("password = config.get('a', 'quokka_password')").contains("quokka"));
}

#[test]
fn a_passphrase_may_start_like_a_sentence() {
    for line in [
        "env = [\"ADMIN_PASSWORD=no worries at all\"]",
        "+DBPassword=no worries at all",
        "map[PASSWORD:no worries at all]",
    ] {
        assert!(!scrub(line).contains("worries"), "{line}");
    }
}

#[test]
fn a_password_may_look_like_code() {
    for password in ["larkspur.Tide", "plum(tree9", "moss(Anvil)3318"] {
        assert!(!scrub(&format!("password: {password}")).contains(password), "{password}");
    }
}

#[test]
fn a_generated_password_goes_whole_without_quotes() {
    for password in
        ["4Jk[q8uAzN=rMc3=", "NStW{kdTxbYqT:vM", "=ofZhx=$Rx6q>OCF", "Kh])07gMf-+6Ad)+", "9{LRSQbs)g>b"]
    {
        for place in ["x password=§ y=1", "{Name:a Password:§ Port:1}", "postgres://app:§@localhost/a"] {
            let (safe, (lead, rest)) = (scrub(&place.replace('§', password)), place.split_once('§').unwrap());
            let pseudonym = safe.strip_circumfix(lead, rest).expect(&safe);
            assert!(pseudonym.starts_with("REDACTED_") && pseudonym.len() == 26, "{safe}");
        }
    }
}

#[test]
fn the_part_of_a_password_that_a_shell_runs_goes() {
    assert!(
        !scrub("+ export PGPASSWORD=Lw83hzQp&vN4kTTe9rb\nline 4: vN4kTTe9rb: command not found")
            .contains("vN4k")
    );
}

#[test]
fn a_password_in_capitals_is_no_usage_text() {
    assert!(!scrub("args: [--password SWORDFISH]").contains("SWORDFISH"));
}

#[test]
fn a_user_goes_from_the_line_below_its_flag() {
    assert!(scrub("cmd:\n- ipmitool\n- -U\n- rackops\n").contains("\n- anon-user-"));
}

#[test]
fn what_follows_a_clue_without_a_value_stays() {
    for log in [
        "args = [\n  \"--password\",\n  \"--verbose\",\n]",
        "cmd = [\n  \"mkdir\",\n  \"-p\",\n  \"build\",\n]",
        "use --password\ninstead",
        "{password=\n } -> \"",
        "password: \"{{ pw | password_hash('sha512') }}\"",
        "token = format(\"Bearer %s\", var.a)",
        "private_key = file(format(\"%s/quokka_zither\", path.module))",
        "api_key = secret(\"QUOKKA_API_KEY\")",
        "usage: tool [--password PASSWORD] [--tenant TENANT]",
        "Error: unable to create user: mssql: Incorrect syntax",
        "unknown flag \"--password\"\nUsage: tool",
        "add_argument(\n  \"--password\",\n  type=str,\n)",
        "[\n  \"--password\",\n  {\"Ref\": \"DbPassword\"}\n]",
        "| id | password |\n|---|---|\n| 1 | `null` |\n\n| id | name |\n|---|---|\n| 2 | quokka_zither |",
        "| username | api_token |",
        "a.b (local-exec): + password=<<EOT\nApply complete! Resources: 1 added.",
        "| auth_type | password |\n| region | quokka_zither |",
        "\"\"\"Ask for the password: \"\"\"\n  quokka = zither()",
        "<input name=\"password\"> Quokka zither<br>",
        "cat password | base64\necho quokka_zither | wc",
        "password = '''\n'''\nquokka_zither",
        "- --client-cert-auth\nlivenessProbe:",
        "packages = [\n  \"mysql\",\n]\ndocker run \\\n  -p 8080:80 \\\n  nginx",
        "password = \"••••••\"",
        "[job-3] password = <<EOT\n[job-3] EOT\n[job-3] quokka_zither",
        "[job-3] password: |\n[job-3] quokka: zither",
        "password = format(\"%s-%s\", var.a, var.b[\"quokka_zither\"])",
        "password = load(a).toString('quokka_zither')",
        "password: \"{{ lookup('env', 'QUOKKA_ZITHER') }}\"",
        "password = var.env == \"quokka_zither\" ? var.a[\"quokka_zither\"] : lookup(var.b, \"db_password\")",
        "password = try(lookup(merge(var.a, var.b), \"quokka_zither\"), var.c[var.d ? \"quokka_zither\" : 1])",
        "mysql \\\n  shop\ndocker run -p 8080:80 nginx",
        "  Args:\n    --password\n  State: quokka_zither",
        "apt-get install mysql &&\\\n  mkdir -p build",
        "command: |\n  mysql shop\n  mkdir -p build",
        "- command:\n  - mysql\n- args:\n  - -p\n  - \"8080\"",
        "Warning: slow\n+ mysql --batch --skip-column-names --execute 'select 1' shop\n+ mkdir -p build",
        "password = replace(var.x, \"/\", \"quokka_zither\")",
        "│ module.secrets.kms_key_id is \"quokka_zither\"",
        "{\"value\":\"quokka_zither\",\"isCaseSensitive\":true}",
        "- name: DB_PASSWORD\n  \"quokka_zither\": {}",
        "passwords = [\n{\"@level\":\"info\",\"@message\":\"quokka_zither\"}",
        "{\"password\": null, \"note\" : \"quokka_zither\"}",
        "packages:\n  - mysql\ndocker run \\\n  -p 8080:80 \\\n  nginx",
    ] {
        assert_eq!(scrub(log), log);
    }
}

#[test]
fn a_value_ends_with_its_command_or_its_string() {
    assert!(scrub("&Repository{Password:plum,4,Insecure:false,}").ends_with(",Insecure:false,}"));
    let script = "$Password = ConvertTo-SecureString \"plum4Kettle\" -AsPlainText -Force\n$Region = 1";
    assert!(scrub(script).ends_with("\n$Region = 1"));
    assert!(scrub("++ PGPASSWORD=plum4Kettle psql shop").ends_with(" psql shop"));
    assert!(scrub(r#"{"a":"wrong passphrase 'x9z","b":1}"#).ends_with(r#"","b":1}"#));
}

#[test]
fn a_finding_in_an_escaped_diagnostic_takes_no_more_than_itself() {
    let log = format!(r#""│ {} \"x\" at 10.1.2.3 \"y\"\n│ went wrong""#, "a".repeat(50));
    assert!(scrub(&log).ends_with(r#".3 \"y\"\n│ went wrong""#));
}
