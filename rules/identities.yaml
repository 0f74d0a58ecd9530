name: identities
description: Users, people, accounts and buckets.
rules:
  - id: email-address
    identity: email
    shape: email
    # The names of SSH's algorithms.
    unless: '^[a-z0-9-]*(?:sha[0-9]|poly1305|-gcm|-etm|-cert-v|25519|kex-|zlib|umac|hostkeys|sessions).*'
    examples: ['owner ann.lee@acme.com']
    counterexamples: ['git@github.com:hashicorp/terraform.git', 'grpc@v1.71.0/server.go']
  - id: url-user
    description: The user in a URL, or before the `@` of a machine.
    identity: user
    shape: url-user
    examples: ['postgres://orders_rw:x@localhost/shop', 'alee@build-07:~$ tofu plan']
    counterexamples: ['uses: actions/checkout@release-4']
  - id: user-field
    identity: user
    field: ['*user_name', '*user', '*usr', user_d, user_o, '*_admin', '*_admins', '*_members', '*_users', '*user_names', '*_login', '*login_name', '*logname', '*_user_id', '*unique_id', user.id, user.name, user.login, users.name, '*user_principal_name', upn,
            '*sam_account_name', '*mail_nickname', '*_author', '*_actor', '*_committer', '*created_by', '*updated_by', '*modified_by', '*triggered_by',
            '*requested_by', '*requested_for', who, '*assumed_role_id', role_id, '*principal_id', '*_user.name', '*_user.display_name', '*role_session_name', '*author_name', '*committer_name']
    except: [admin, '*as_user', '*last_login', aws_iam_user, '*per_user']
    pattern: '^(?:[^ ]+|[A-Z\x80-\xff][^ ]* (?:[a-z]{1,3} )*[A-Z\x80-\xff][^ ]*(?: [A-Z][^ ]*)?)$'
    unless: '^(?:system:.*|all(?:Authenticated)?Users|Microsoft .*|aws-(?:go|sdk)-.*|terraform-[0-9]+|.*[({=].*)$'
    examples: ['"username": "orders_rw"', 'Who:       alee@build-07', 'User Id=orders_rw;Password=x']
    counterexamples: ['username = "admin"', 'user = var.db_user']
  - id: uid-field
    identity: user
    field: uid
    pattern: '^[A-Za-z][A-Za-z._-]{1,24}[0-9]{0,7}$'
    examples: ['Server=x;Uid=orders_rw;Pwd=y']
    counterexamples: ['uid: c3a29176-7f91-4de7-a04f-763d1b829c12']
  - id: person-field
    identity: user
    field: ['*first_name', '*last_name', '*given_name', '*family_name', '*surname', '*middle_name', '*real_name', '*contact_name', '*owner_name',
            'user.display_name', 'author.name', 'committer.name', gecos, '*_phone', '*phone_number']
    examples: ['"firstName": "Annika"']
  - id: author-field
    identity: user
    field: ['*_author', '*_committer', '*_owner', '*_by']
    pattern: '^([^<@]+[^ <@]) <'
    examples: ['CI_COMMIT_AUTHOR=Annika Lind <al@acme.com>']
  - id: full-name
    identity: user
    field: full_name
    pattern: '^[^ /]+ [^/]+$'
    examples: ['full_name = "Annika Lind"']
    counterexamples: ['"full_name": "hashicorp/terraform"']
  - id: user-as-index
    description: The key of a resource that is made for each user.
    identity: user
    pattern: '(?:_user|_membership|_member|_collaborator|_login_profile|_access_key)\.[A-Za-z0-9_-]+\[\\?"([A-Za-z][A-Za-z0-9._-]+)\\?"\]'
    unless_ordinary: true
    examples: ['github_membership.all["alee"]: Creating...']
  - id: person-in-record
    description: The name in a record that has a login or an e-mail address.
    identity: user
    field: [name, '*display_name', full_name, cn]
    beside: {field: [login, '*email', mail, '*email_address', user_name, '*user_principal_name'], pattern: '^[^ ]{3,}$'}
    pattern: '^[A-Z\x80-\xff][^ ]+(?: [a-z]{1,3})*(?: [A-Z\x80-\xff][^ ]*){1,2}$'
    examples: ['{"name": "Pieter van der Sloot", "login": "pvds"}']
    counterexamples: ['{"name": "Main Office", "type": "site"}']
  - id: person-with-address
    identity: user
    pattern: '(?:Author|Commit|Committer|From|Signed-off-by|Co-authored-by|Maintainer): +([^<>@"]{3,60}?) <|(?:[Rr]equested|[Cc]reated|[Aa]pproved|[Ss]tarted|[Tt]riggered|[Oo]wned|[Mm]odified|[Ll]ocked) by (?:user )?([A-Z][a-z\x80-\xff]+ [A-Z][a-z\x80-\xff-]+)'
    examples: ['Author: Annika Lind <al@acme.com>']
  - id: user-in-sentence
    identity: user
    prefix: '(?:(?:for|with|as) user(?: ?name| ID)?:?|pg_hba\.conf [a-z ]+ host [^ ]+ user|[Ll]ogged in as|forbidden: User|[Ll]ogin failed for|[Ii]nvalid user|(?:TO|FROM|FOR) USER|OWNER TO|login user|\] password for|\(user|[Aa]uthenticated as|[Ss]tarted by user|[Cc]reated (?:user|account)|snmp-server user|(?:CREATE|ALTER|DROP) (?:USER|ROLE|LOGIN)(?: IF (?:NOT )?EXISTS)?|net user|Accepted (?:publickey|password) for|[Ll]ocked by:?) +'
    unless: '^system:(?:anonymous|unauthenticated|kube-[a-z-]+)$'
    examples: ['password authentication failed for user "orders_rw"', 'ALTER USER RPT_LOADER SET x']
    counterexamples: ['waiting for user input', 'forbidden: User "system:anonymous"']
  - id: database-account
    description: A user in MySQL's `'user'@'host'`.
    identity: user
    pattern: '(?:USER|TO|FOR|FROM|user|for|to) [''`]([A-Za-z][A-Za-z0-9._-]+)[''`]@[''`]'
    examples: ["GRANT SELECT ON shop.* TO 'orders_rw'@'%'"]
  - id: home-folder
    identity: user
    pattern: '(?:/home/|/Users/|\\Users\\+|\\users\\+)([A-Za-z0-9_\x80-\xff][A-Za-z0-9_.@~\x80-\xff-]*[A-Za-z0-9\x80-\xff](?: [A-Z][a-z]+\b)?)'
    unless_after: '(?:v[0-9]|scim|api|://[^/ ]+)/(?:Users|home)/'
    examples: ['/home/alee/.terraformrc', 'C:\Users\annika.lind\AppData']
    counterexamples: ['/home/runner/work']
  - id: user-in-path
    identity: user
    pattern: '(?::user/(?:[A-Za-z0-9_.-]+/)*|:assumed-role/[A-Za-z0-9_+=,.@-]+/|:federated-user/|/users/|/userpass/login/|/ldap/login/|/_security/user/)([0-9a-f]{24,32}\b|[A-Za-z][A-Za-z0-9_+.@-]*[A-Za-z0-9])'
    unless: '^(?:aws-(?:go|sdk)-.*|i-[0-9a-f]+|botocore-session-.*|[0-9a-f-]{36}|search|list|count|profile|create|update|delete|current|lookup)$'
    examples: ['arn:aws:iam::123456789012:user/ops/alee', 'GET /api/v3/users/alee', '/v3/users/5f62c3121817dd4f24283a7192ba7121/x']
  - id: directory-user
    identity: user
    pattern: '(?i:uid=|cn=)([^,="\\]{2,64}), ?(?i:ou|cn)='
    unless: '^(?i:users|groups|accounts|computers|builtin|configuration|schema|services|domain .*)$'
    examples: ['bind CN=Annika Lind,OU=Users,DC=acme,DC=com']
  - id: windows-account
    description: A user behind the name of a Windows domain.
    identity: user
    field: [obj, '*account_name', '*run_as*', identity, '*credential', '*account']
    pattern: '^[A-Za-z][A-Za-z0-9-]+\\[^\\ ]+$'
    examples: ['obj= "ACME\svc-sync"']
  - id: windows-login
    description: The same in PowerShell's credentials.
    identity: user
    pattern: 'PSCredential[ (]+(?:-ArgumentList )?\\?["'']([A-Za-z][A-Za-z0-9-]+\\+[A-Za-z0-9._-]+)'
    examples: ["New-Object PSCredential('ACME\\svc_sync', $p)"]
  - id: aws-account
    identity: account
    pattern: 'arn:aws[a-z-]*:[a-z0-9-]*:[a-z0-9-]*:([0-9]{12})\b|(?:[Aa]ccount(?: [Ii][Dd])?:? \(?|amazonaws\.com/|AWSLogs/)([0-9]{12})\b'
    examples: ['arn:aws:iam::730518264493:root']
    counterexamples: ['arn:aws:iam::aws:policy/ReadOnlyAccess', 'size = 536870912000']
  - id: aws-principal-id
    identity: user
    pattern: '(?:AIDA|AROA|AGPA|AIPA)[A-Z0-9]{16,17}\b'
    reference: https://docs.aws.amazon.com/IAM/latest/UserGuide/reference_identifiers.html
    examples: ['AROA3X42LBCDWLU0CYXDV:build']
  - id: account-field
    identity: account
    field: ['*account_id', '*account_ids', '*_uin', '*_account', '*account_name', '*account_number', '*account_alias', '*owner_id', '*subscription_id', '*_subscription', '*subscription_name',
            '*tenant_id', '*tenant_name', '*_tenant', '*_tenants', '*tenant_ids', '*subscription_ids', '*project_ids', '*client_ids', '*object_ids', tid, '*tenancy', '*tenancy_id', '*tenancy_ocid', '*project_id', '*project_name', '*project_number', project_ref, '*_project',
            '*organization', '*organisation', '*_org', '*org_id', '*org_name', '*organization_id', '*organization_name', '*customer_id', '*customer_uuid', '*account_uuid', '*client_id', '*_app_id', '*_owner',
            '*directory_id', chat_id, '*identity_store_id', '*folder_id', '*workspace_id', '*object_id', '*company', '*company_name', '*registry_id',
            tenant.id, tenant.name, project.id, '*_project.name', account.id, '*_account.name', organization.name, organization.login]
    except: ['*service_account', '*service_account_name', '*cognito*', 'google_project', '*_operation_id']
    pattern: '^(?:[^ ({=]+|[A-Z][^ ]*(?: [A-Z&][^ ]*){1,3})$'
    unless: '^(?:[0-]+|dedicated|AADSTS[0-9]+|BucketOwner.*|aws-marketplace|099720109477|137112412989|04b07795-8ddb-461a-bbee-02f9e1bf7b46)$'
    examples: ['<Account>730518264493</Account>', 'tenant_id = "e7fb2f80-9f40-4c6f-95f0-d64f244cc38e"', '"AccountId": 730518264493']
    counterexamples: ['project = var.project', 'instance_tenancy = "default"']
  - id: account-in-sentence
    identity: account
    pattern: '(?:[Aa]ccount|[Cc]ustomer|[Oo]rganization|[Tt]enant) (?:ID|id|number) #?([0-9]{6,})\b'
    examples: ['adding a site (account ID 2799745)']
  - id: azure-account
    identity: account
    pattern: '(?:/subscriptions/|/tenants/|/v1\.0/|/beta/|login\.microsoftonline\.com/|sts\.windows\.net/|login\.windows\.net/|[Ss]ubscription(?: [Ii][Dd])? ["''(]?|[Tt]enant(?: [Ii][Dd])? ["''(]?|(?:object|client) id ["'']|with identifier ["'']|to app ["''])([0-9a-fA-F]{8}(?:-[0-9a-fA-F]{4}){3}-[0-9a-fA-F]{12})'
    unless: '^[0-]+$'
    examples: ['/subscriptions/e7fb2f80-9f40-4c6f-95f0-d64f244cc38e/resourceGroups/x']
  - id: directory-object
    description: The claim that names who is calling. Elsewhere the key holds a commit, or an id of ASN.1.
    identity: account
    field: oid
    pattern: '^[0-9a-f]{8}(?:-[0-9a-f]{4}){3}-[0-9a-f]{12}$'
    examples: ['Caller: oid=4eb7ae52-89b4-446a-9039-15aa33c57678;iss=x']
    counterexamples: ['oid = "1.3.6.1.5.5.7"']
  - id: ibm-account
    description: The scope of a cloud resource name.
    identity: account
    pattern: 'crn:v1:(?:[a-z0-9.-]*:){4}a/([0-9a-f]{32})'
    examples: ['crn:v1:bluemix:public:kms:eu-de:a/5c1e07b9d2f34a68b0e97d41c6a28f35:x::']
  - id: azure-storage-account
    identity: account
    pattern: '/storageAccounts/([a-z0-9]{3,24})\b'
    examples: ['/providers/Microsoft.Storage/storageAccounts/stacme01']
  - id: google-project
    identity: account
    pattern: '(?:projects/|gcr\.io/|docker\.pkg\.dev/)([a-z][a-z0-9-]{4,28}[a-z0-9]|[0-9]{10,13})(?:[/"'' :,\]?\\]|$)|(?:organizations/|folders/|billingAccounts/|[Pp]roject [\["''#]?)([0-9A-F-]{10,20})\b'
    unless: '^(?:[a-z-]+-cloud|distroless|google-[a-z]+|k8s-[a-z-]+|cloud-builders|kaniko-project)$'
    unless_after: '(?:/(?:home|Users|srv|opt|var|mnt)/[^ ]*|~/)projects/'
    examples: ['POST /v1/projects/acme-pay-4821/secrets']
  - id: account-in-path
    description: A tenant's id after an API's version, or after `accounts`.
    identity: account
    pattern: '(?:/v[123](?:\.[01])?/(?:AUTH_)?|/accounts/|/projects?/|/tenants/|/groups/|/orgs/)([0-9a-f]{24}|[0-9a-f]{32})\b'
    examples: ['POST https://nova.acme.com/v2.1/358eee12e4682a316d943d17394fa612/servers']
  - id: alibaba-account
    identity: account
    pattern: 'acs:[a-z0-9]+:[a-z0-9*-]*:([0-9]{16})\b'
    examples: ['acs:ram:*:1739204857716302:role/deploy']
  - id: tencent-account
    identity: account
    pattern: 'qcs:[a-z0-9:*-]*:ui[nd]/([0-9]{6,})'
    examples: ['qcs::cvm:ap-guangzhou:uin/100028841937:instance/*']
  - id: oracle-account
    identity: account
    pattern: 'ocid1\.(?:tenancy|user|compartment)\.[a-z0-9]+\.\.([a-z0-9]{20,})|oraclecloud\.com/n/([a-z0-9]+)/'
    examples: ['ocid1.tenancy.oc1..aaaaaaaa7xq2k4mzb5w3n6rj2vtq7c4y']
  - id: repository-owner
    description: The owner of a repository that takes credentials to reach, or of a hosted workspace.
    identity: account
    pattern: '(?:@github\.com[:/]|@gitlab\.com[:/]|@bitbucket\.org[:/]|api\.github\.com/(?:repos|orgs)/|repo:|dev\.azure\.com/|app\.terraform\.io/(?:app/)?| in /builds/|/api/v2/organizations/)([A-Za-z0-9][A-Za-z0-9_-]+)'
    unless: '^(?:terraform-[a-z]+-modules|cloudposse|gruntwork-io|v[0-9]|_apis)$'
    unless_ordinary: true
    examples: ['git@github.com:bluefinch/stacks.git']
    counterexamples: ['https://github.com/hashicorp/terraform']
  - id: workflow-repository
    identity: account
    field: [github_repository, ci_project_path, repo, '*repo_full_name', '*head_repo', '*base_repo']
    pattern: '^([A-Za-z0-9_-]+)/[A-Za-z0-9_./-]+$'
    unless_ordinary: true
    examples: ['GITHUB_REPOSITORY=bluefinch/stacks']
  - id: bucket-field
    identity: bucket
    field: ['*_bucket', '*bucket_name', '*_bucket.name']
    pattern: '^[a-z0-9][a-z0-9._-]{2,}$'
    examples: ['tf_backend.s3.bucket=acme-tfstate']
  - id: bucket-in-path
    identity: bucket
    pattern: '(?:s3a?://|\bgs://|oss://|arn:aws[a-z-]*:s3:::|storage/v1/b/|S3 [Bb]ucket (?:[A-Za-z ]+ )?[("]|state (?:S3|GCS) bucket |[Bb]ucket (?:named |name )?["'']|Path: {3,})([a-z0-9][a-z0-9._-]{1,61}[a-z0-9])'
    unless: '\.tfstate$'
    examples: ['aws s3 cp x s3://acme-tfstate/x']
  - id: bucket-in-sentence
    description: Without quotes, only a name of several words is told from the sentence's next word.
    identity: bucket
    pattern: '(?:(?:to|of|in|from|for|on|the|ing) [Bb]ucket|storage\.[a-z]+\.[A-Za-z]+ access to) ([a-z][a-z0-9]*(?:[.-][a-z0-9]+)+)'
    unless_ordinary: true
    examples: ['no access to bucket quokka-exports.']
    counterexamples: ['an error in bucket configuration', 'for bucket server-side encryption']
  - id: bucket-resource
    description: The id that Terraform prints for a bucket.
    identity: bucket
    pattern: '_bucket(?:_[a-z_]+)?\.[^ ]+: [^\[\n]*\[id=([a-z0-9][a-z0-9._-]{2,62})[\],]'
    examples: ['aws_s3_bucket.logs: Refreshing state... [id=acme-logs]',
               'aws_s3_bucket.logs["{env}"]: Refreshing state... [id=acme-logs]']
  - id: user-resource
    description: The id that Terraform prints for a user.
    identity: user
    pattern: '_user\.[^ ]+: [^\[\n]*\[id=([A-Za-z][A-Za-z0-9._-]{2,62})[\],]'
    unless: '^[0-9a-f-]{20,}$'
    examples: ['aws_iam_user.ci: Creation complete after 1s [id=acme-ci]',
               'aws_iam_user.ci["{env}"]: Creation complete after 1s [id=acme-ci]']
  - id: name-with-password
    description: The name in a record that has a password.
    identity: user
    field: name
    beside: {field: [password, passwd, phash], pattern: '^.'}
    pattern: '^[A-Za-z_\x80-\xff][A-Za-z0-9._\x80-\xff-]+$'
    examples: ['{"name": "orders_rw", "password": "x"}']
  - id: path-style-bucket
    identity: bucket
    pattern: '(?:://s3[.-][a-z0-9.-]*amazonaws\.com|://storage\.googleapis\.com)/([a-z0-9][a-z0-9._-]{1,61}[a-z0-9])'
    unless: '^(?:doc|storage|upload|download|batch)$'
    examples: ['https://s3.eu-west-1.amazonaws.com/acme-tfstate/x']
    counterexamples: ['http://s3.amazonaws.com/doc/2006-03-01/']
  - id: masked-name
    description: A name given by `--mask` or `mask:`.
    identity: name
    shape: masked
