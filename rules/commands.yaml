name: commands
description: Short flags and positional arguments of common clients. Long flags are fields.
rules:
  - id: password-flag
    secret: password
    flag: -p
    command: [mysql, mysqldump, mysqladmin, mariadb, docker login, podman login, buildah login, skopeo login, helm login, oras login, crane login,
              az login, service-principal, az create, oc login, cf login, mongo, mongosh, mongodump, mongorestore, cqlsh, rabbitmqadmin, useradd, usermod, 7z, vault login, influx,
              certutil, psexec, beeline, cypher-shell, twine upload, rar, unrar]
    unless: &port-or-path '^(?:(?:[0-9.]+:)?[0-9]{2,5}:[0-9]{2,5}(?:/tcp|/udp)?|[.~]?/[a-z]+(?:/[A-Za-z0-9_.-]+)+/?)$'
    examples: ['mysql -u app -pWq7-plum!x shop', '["docker", "login", "-u", "ann", "-p", "amber kettle"]', 'mysql -p84629175', 'mysql -h bastion-ssh -pswordfish']
    counterexamples: ['mkdir -p build/out', 'docker run --name mysql -p 3306:3306 mysql', 'mysql -p -h127.0.0.1', 'vault login -path=okta']
  - id: sshpass-flag
    description: The same flag after `ssh` is that command's port.
    secret: password
    flag: -p
    command: sshpass
    unless: *port-or-path
    unless_after: ' (?:ssh|mkdir)(?: -[A-Za-z]+(?: [^ -][^ ]*)?)* -p ?'
    examples: ['sshpass -p -k9Vq2xLm4 ssh']
    counterexamples: ['sshpass -e ssh -o BatchMode=no -p 2222 localhost']
  - id: capital-password-flag
    secret: password
    flag: [-P, -N]
    command: [sqlcmd, bcp, isql, ipmitool, mosquitto_pub, mosquitto_sub, zip, unzip, ssh-keygen]
    unless: *port-or-path
    examples: ['sqlcmd -U sa -P Wq7-plum!x']
  - id: redis-password-flag
    secret: password
    flag: -a
    command: [redis-cli, valkey-cli]
    examples: ['redis-cli -a Wq7-plum!x ping']
  - id: bind-password-flag
    secret: password
    flag: -w
    command: [ldapsearch, ldapadd, ldapmodify, ldapdelete, ldappasswd, ldapwhoami, ipa-client-install, security]
    examples: ['ldapsearch -x -w Wq7-plum!x']
  - id: snmp-password-flag
    secret: password
    flag: [-c, -A, -X]
    command: [snmpwalk, snmpbulkwalk, snmpget, snmpgetnext, snmpbulkget, snmpset, snmptable, snmptrap, net-snmp-create-v3-user]
    unless: '^(?:public|private)$'
    examples: ['snmpwalk -v3 -a SHA -A swordfish -x AES']
    counterexamples: ['snmpget -v2c -c public']
  - id: oracle-login
    description: '`user/password@service`, as Oracle''s clients take it.'
    secret: password
    pattern: '(?:(?:sqlplus|sqlldr|expdp|impdp|rman target|dgmgrl) (?:-[A-Za-z]+ )*|jdbc:oracle:(?:thin|oci):)[A-Za-z][A-Za-z0-9_#$]*/(?:\\?"([^ "\\,:\]}][^"\\]*)\\?"|([^ @"\\]+))'
    unless: '^[$&][a-z_]+$|\.sql$'
    examples: ['sqlplus -s ann/swordfish@orders', 'sqlplus ann/"sword@fish"@orders']
    counterexamples: ['sqlplus / as sysdba', 'sqlplus -s scripts/run.sql', '["sqlplus a/",1]']
  - id: password-file
    description: What `echo` writes to a file that is named after a secret.
    secret: password
    confidence: guess
    pattern: '(?:echo (?:-[ne] )?|printf (?:''%s'' |%s )?)(?:''([^''=:]+)''|"([^"=:]+)"|([^ "''=:]+)) *> *[^ >]*(?:pass(?:wd|word|phrase)?|secret|token)s?(?:file|key|value)?(?:[0-9._-][^ /]*)?(?:[ ";]|$)'
    unless: '^\$[a-z_]+$'
    examples: ['echo swordfish > .vault_pass']
    counterexamples: ['echo done > /run/secrets/status', 'echo green > passed.log', 'echo "$db_password" > secret.txt']
  - id: openssl-password-flag
    secret: password
    flag: [-passin, -passout]
    command: openssl
    pattern: '^(?:pass:)?(.+)$'
    unless: '^(?:env|file|fd):|^stdin$'
    examples: ['openssl pkey -passout pass:Wq7-plum!x']
  - id: dns-key-flag
    secret: key
    flag: -y
    command: [nsupdate, dig]
    pattern: ':([^:]+)$'
    examples: ['nsupdate -y hmac-sha256:zone:k3v9x0q2m7']
  - id: user-and-password-flag
    secret: password
    flag: [-u, -U, --user, --proxy-user, --creds]
    command: [curl, etcdctl, skopeo, podman, smbclient]
    pattern: '^[^:%]*[:%](.+)$'
    examples: ["curl -u 'ann:amber kettle' https://acme.com"]
  - id: secret-value-flag
    secret: password
    flag: [--value, --body, -b, --data, --payload]
    command: [secret set, secret create, secret update, secrets set, secrets create, put-parameter, variable set]
    examples: ["az keyvault secret set -n feed --value 'amber kettle'"]
  - id: secret-literal-argument
    secret: password
    prefix: '(?:--from-literal[= ]["'']?[A-Za-z0-9_.-]+=|vault kv (?:put|patch) (?:-[^ ]+ )*[^ ]+ [A-Za-z0-9_.-]+=|config set --secret [^ ]+ )'
    examples: ['kubectl create secret generic feed --from-literal=feed=Wq7-plum']
  - id: cookie-flag
    secret: cookie
    flag: [-b]
    command: curl
    pattern: '[^=; ]+=([^; ]{4,})'
    examples: ["curl -b 'sid=k3v9x0q2m7' https://acme.com"]
  - id: password-argument
    secret: password
    prefix: '(?:htpasswd -[a-zA-Z]*b[a-zA-Z]* [^ ]+ [^ ]+|net user [^ ]+|rabbitmqctl (?:-[a-z-]+ (?:[^ ]+ )?)*(?:add_user|change_password) [^ ]+|net use [^/]*/user:[^ ]+|reset-admin-password|user set password [0-9]+|wpa_passphrase [^ ]+|openssl passwd(?: -salt [^ ]+| -[a-z0-9]+)+|mc (?:alias set|config host add) [^ ]+ [^ ]+ [^ ]+|schtasks .* /[Rr][Pp]|reg(?:\.exe)? add .* /v [A-Za-z]*Password (?:/t [A-Z_]+ )?/d|signtool .* /p|vault (?:login|operator unseal)|bw (?:unlock|login [^ ]+)|rds_set_external_(?:master|source)[a-z_]* ?\((?:[^,]*,){3}|configure set [a-z_.]*(?:secret_access_key|session_token)|::add-mask:|(?:issecret=true|setvariable variable=[A-Za-z_.]*(?i:pwd|password|secret|token)\b)[^\]]*)[ :\]]'
    unless: '^[-/][a-z-]+(?:[=:].*)?$'
    examples: ['net user ann Wq7-plum!x /add', '::add-mask::Wq7-plum!x', 'reg add Winlogon /v DefaultPassword /t REG_SZ /d swordfish /f',
               'net use z: \\files\it /user:ann swordfish']
  - id: piped-password
    description: A password that `echo` pipes to a command that reads one.
    secret: password
    pattern: 'echo (?:-[ne] )?(?:["'']?[A-Za-z0-9_.-]+:([^|]+?)["'']? *\| *(?:sudo )?chpasswd|["'']?([^|]+?)["'']? *\| *(?:sudo -S|(?:sudo )?passwd --stdin|kinit|realm join|(?:sudo )?cryptsetup|vault login -(?: |$)|[^|;]*--(?:password-stdin|with-token)))'
    examples: ["echo 'ann:amber kettle' | chpasswd", 'echo Wq7-plum!x | docker login --password-stdin']
  - id: here-string-password
    description: One that the shell hands to such a command.
    secret: password
    prefix: '(?:kinit|sudo -S|passwd --stdin|realm join|cryptsetup|vault login -|--password-stdin|--with-token)[^<|;&]*<<< ?'
    unless: '^\$[a-z_0-9]+$'
    examples: ['kinit ann <<< swordfish']
    counterexamples: ['gh auth login --with-token <<< "$token"']
  - id: echoed-password
    description: One that `echo` gives, or hands to an encoder, for a variable.
    secret: password
    pattern: '(?:PASSWORD|password|PASS|SECRET|TOKEN)(?:_B64|_BASE64)?=["'']?\$\((?:echo|printf) (?:-n )?(?:''([^''%]+)''|"([^"$%]+)"|([^ "''$%|)-][^ |)]*))'
    examples: ['DB_PASSWORD="$(echo -n swordfish | base64)"']
    counterexamples: ['TOKEN=$(echo "$reply" | jq -r .token)']
  - id: traced-password
    description: The same in a shell's trace, which has each command of a pipe on a line of its own.
    secret: password
    prefix: '\+ (?:echo (?:-[ne] )?|printf (?:''%s(?:\\n)?'' |%s ))'
    above: '\+ (?:sudo -S|(?:sudo )?passwd --stdin|kinit|realm join|(?:sudo )?cryptsetup .*[ =]-$|vault login -$|.*--password-stdin|.*--with-token)'
    examples: ["+ echo swordfish\n+ sudo -S true"]
    counterexamples: ["+ echo finished\n+ sudo true"]
  - id: printed-output
    description: What `terraform output` prints for a name that tells of a secret.
    secret: password
    confidence: guess
    below: '(?:terraform|tofu|terragrunt) (?:with args \[)?output (?:-[a-z-]+ )*[A-Za-z0-9_-]*(?:password|passphrase|secret|token)\]?(?:$|"[,}])'
    unless_unquoted: '^.{1,5}$|:$|^(?:##\[|\[command\]|::|\./|[A-Z]+_[A-Z_]+=.)'
    unless_ordinary: true
    examples: ["$ tofu output -raw db_password\nswordfish",
               "TestDb 2027-01-02T10:15:00Z logger.go:66: Running command tofu with args [output -json token]\nTestDb 2027-01-02T10:15:00Z logger.go:66: \"swordfish\""]
    counterexamples: ["$ tofu output db_password\nError: no such output", "tofu output -raw db_password\n##[endgroup]"]
  - id: console-answer
    description: What `terraform console` prints for such an expression.
    secret: password
    below: '> (?:nonsensitive\(.+\)|(?:var|local)\.[A-Za-z0-9_.]*(?:password|passphrase|secret|token))$'
    unless_unquoted: '.'
    examples: ["> nonsensitive(var.smtp)\n\"swordfish\""]
    counterexamples: ["> var.db_password\n(sensitive value)"]
  - id: login-line
    description: A line of nothing but `login` and a word, as in `.netrc`.
    identity: user
    pattern: '\blogin +([A-Za-z][A-Za-z0-9._-]+)$'
    unless_after: '[^ \t] ?login +'
    unless_ordinary: true
    examples: ['  login alee']
    counterexamples: ['docker login quokka', 'login failed']
  - id: user-argument
    identity: user
    pattern: '(?:machine [^ ]+ login|htpasswd -[a-zA-Z]+ [^ ]+|mc alias set [^ ]+ [^ ]+|rabbitmqctl add_user) ([A-Za-z][A-Za-z0-9._-]+)|username ([A-Za-z][A-Za-z0-9._-]+) (?:privilege|secret|password|role)|(?:(?:sqlplus|sqlldr|expdp|impdp) (?:-[A-Za-z]+ )*|jdbc:oracle:(?:thin|oci):)([A-Za-z][A-Za-z0-9_]+)/|echo ["'']?([A-Za-z][A-Za-z0-9._-]+):[^|]+\| *(?:sudo )?chpasswd|(?:--entity-type users --entity-name|ssh -l|/v DefaultUserName (?:/t [A-Z_]+ )?/d) ([A-Za-z][A-Za-z0-9._-]+)'
    unless_ordinary: true
    examples: ['machine acme.com login alee password x']
  - id: user-before-hash
    description: A line of `htpasswd` or `shadow`.
    identity: user
    pattern: '\b([A-Za-z][A-Za-z0-9._-]+):\$(?:apr1|2[abxy]|[156y])\$'
    unless: '(?i)pass|hash|pwd|secret|token'
    unless_ordinary: true
    examples: ['alee:$apr1$Qx7vTz1k$3mVb9ZrW2pLq8YdN5cHs0J']
  - id: pgpass-user
    identity: user
    pattern: '[A-Za-z0-9.*-]:(?:5432|6432|5439):[A-Za-z0-9_*-]+:([A-Za-z0-9_.@-]+):[^\s"\\]{4,}'
    examples: ['db.acme.com:5432:*:orders_rw:swordfish']
  - id: go-dsn-user
    identity: user
    pattern: '([A-Za-z0-9_.@-]+):[^\s"]+@(?:tcp|unix|cloudsql)\('
    examples: ['dsn orders_rw:x@tcp(127.0.0.1:3306)/shop']
  - id: azure-account-flag
    identity: account
    flag: [-t, -s]
    command: [az login, az account, service-principal]
    examples: ['az account set -s 4eb7ae52-89b4-446a-9039-15aa33c57678']
  - id: user-flag
    identity: user
    flag: [-u, -U, --user]
    command: [mysql, mysqldump, mysqladmin, mariadb, psql, pg_dump, pg_restore, sqlcmd, mongo, mongosh, curl, login, ipmitool, ansible, ansible-playbook, cqlsh,
              snmpwalk, snmpbulkwalk, snmpget, snmpset, psexec, cypher-shell, realm join, smbclient]
    pattern: '^[^:% ]+'
    examples: ['psql -U orders_rw', 'curl -u ann.lee:x']
