name: secrets
description: Secrets that their key, their place or their shape gives away.
rules:
  - id: private-key
    secret: private-key
    block:
      begin: '(?:-----|---- )BEGIN[ +](?:[A-Z0-9]+[ +])*(?:PRIVATE[ +]KEY(?: BLOCK)?|Static key V1) ?-{4,5}'
      end: '-{4,5} ?END[ +]'
    reference: https://www.rfc-editor.org/rfc/rfc7468
    examples: ["-----BEGIN EC PRIVATE KEY-----\nMHcCAQEEIN3OhTfxGD3wrEwCyfN8Oc35LqYXLFEGAbVn2T7h66YW72BIZfXxlf4f\n-----END EC PRIVATE KEY-----"]
    counterexamples: ["-----BEGIN PRIVATE KEY-----\nError: the key is cut short"]
  - id: json-web-token
    secret: token
    pattern: 'eyJ[A-Za-z0-9_-]{10,}\.[A-Za-z0-9_-]*(?:\.[A-Za-z0-9_-]*){1,3}[A-Za-z0-9_-]'
    reference: https://www.rfc-editor.org/rfc/rfc7519
    examples: ['got eyJhbGciOiJIUzI1NiJ9.eyJzdWIiOiJ4In0.q7Vn2kXw9ZbT4mRc1LpYd8']
  - id: password-hash
    secret: password-hash
    pattern: '(?:\$2[abxy]\$[0-9]{2}|\$[156y]\$[A-Za-z0-9./=]{2,}|\$apr1|\$argon2(?:id|i|d)|\$pbkdf2-sha[0-9]+|\$scrypt|pbkdf2_sha256|SCRAM-SHA-256)\$[A-Za-z0-9./+=,:$]{16,}|\{SSHA[0-9]*\}[A-Za-z0-9+/=]{20,}'
    examples: ['ann:$6$Qx7vTz1k$3mVb9ZrW2pLq8YdN5cHs0JfK4gXe']
  - id: url-password
    secret: password
    shape: url-password
    examples: ['postgres://app:k9/Rv2@uTq7@db.acme.com:5432/orders', 'https://4af5ef9e2dcbcbbed213fcd1e6b7bf39@sentry.io/14',
               'https://4af5ef9e2dcbcbbed213fcd1e6b7bf39:@localhost/api']
    counterexamples: ['https://acme.com:8443/users/ann@acme.com', 'postgres://app:${PASSWORD}@db/x']
  - id: go-dsn-password
    secret: password
    pattern: '[A-Za-z0-9_.@-]+:([^\s"]+)@(?:tcp|unix|cloudsql)\('
    examples: ['dsn app:Wq7-plum!x@tcp(127.0.0.1:3306)/shop']
  - id: authorization-header
    description: The scheme stays. A signed request's parameters are fields of their own.
    secret: token
    field: ['*authorization', '*authorization_header', '*auth_header', '*_authentication']
    pattern: '^(?:[A-Za-z][A-Za-z0-9-]* +)?(?:[A-Za-z_]+="?)?([^\s"]{6,})"?$'
    unless: '^(?:(?i:bearer|negotiate|digest|[a-z]+_[a-z]+|[a-z]+|[A-Z0-9]+-HMAC-SHA[0-9]+)|Microsoft\..*|.*/aws4_request,?)$'
    examples: ['Authorization: Bearer k3v9x0q2m7', '"Authorization": ["Token token=u8Zk31xq"]']
    counterexamples: ['Authorization: Bearer ***', 'authorization = "AWS_IAM"']
  - id: authorization-word
    description: After a scheme, a plain word is the credential too.
    secret: token
    confidence: guess
    field: '*authorization'
    pattern: '^(?i:bearer|basic|token) ([A-Za-z_]{6,})$'
    unless: '^[A-Z_]+_[A-Z_]+$'
    unless_ordinary: true
    examples: ['Authorization: Bearer swordfish']
    counterexamples: ['Authorization: Bearer token', 'Authorization: Bearer YOUR_KEY']
  - id: authorization-scheme
    secret: token
    pattern: '(?:[Bb]earer|BEARER|Basic|SSWS|Negotiate|NTLM) ([A-Za-z0-9._~+/|:-]{8,}=*)'
    confidence: guess
    unless: '^(?:[A-Za-z][a-z]{2,})+(?:[-_./][A-Za-z]+)*[.:=]?$|^[A-Z_]+$'
    examples: ['sent Bearer k3v9x0q2m7 to the API']
    counterexamples: ['Basic authentication is off', 'send a Bearer token instead']
  - id: cookie
    description: The names of cookies stay.
    secret: cookie
    field: [cookie, cookies, '*_cookie', '*cookie_header']
    except: ['*set_cookie']
    pattern: '(?:^|[; ])[^=; ]+="?([^;" ]{4,})|^([^=; ]{12,}=*)$'
    examples: ['Cookie: theme=dark; sid=k3v9x0q2m7']
  - id: set-cookie
    secret: cookie
    field: '*set_cookie'
    pattern: '(?:^|, ?)[^=;, ]+="?([^;" ]{4,})'
    examples: ['Set-Cookie: sid=k3v9x0q2m7; Path=/; HttpOnly']
  - id: curl-cookie
    secret: cookie
    prefix: '(?:Added|Replaced) cookie [^= ]+='
    examples: ['* Added cookie sid="k3v9x0q2m7" for domain']
  - id: password-field
    secret: password
    field: ['*password', '*passwords', '*passwd', '*passphrase', '*_pass', '*pwd', '*_pw', '*_pswd', '*_psw', '*passcode', '*_pin',
            '*passwort', '*kennwort', '*wachtwoord', '*contrasena', '*_senha', '*mot_de_passe', '*pasword', '*passwrd', '*passowrd', '*_phash',
            '*_psk', '*psksecret', '*bind_credential', '*bind_credentials', password_d, password_o, '*shared_key', '*shared_key.key', '*pre_share_key', token_code, '*shared_secret', '*bindpw', '*rootpw', '*bindpass', '*storepass', '*keypass', '*dbpass', sshpass,
            '*requirepass', masterauth, '*password_hash', '*password_wo', '*password_data', '*password_plain*', '*password_value',
            '*password_b64', '*password_base64', '*bcrypt_hash', '*community_string', '*snmp_community', '*_ro_community', '*_only_community', '*key_unlock', '*tacacs_server*.key', '*tacacs*.attributes.key', '*radius_server*.key', '*radius*.attributes.key',
            '*_rw_community', '*_otp', '*totp', '*_mnemonic', '*bgp_md5',
            '*unicode_pwd', '*recovery_code', '*recovery_codes', '*backup_codes', '*question.answer', '*security_answer', '*secret_answer']
    except: ['*_ask_pass', '*askpass', '*proxy_pass', '*fastcgi_pass', '*first_pass', '*second_pass', '*_has_password', '*change_password', '*require_password',
             '*random_password', no_password, image_phash, 'update_password', '*oldpwd']
    unless: '^(?:[0-9]{1,3}|~?/[a-z]+(?:/[A-Za-z0-9_.@ -]+)+/?|/[a-z]+|[A-Z]:\\.*|arn:aws.*|(?:env|file):.*|fd:[0-9]+|stdin|[0-9]{1,4},? [A-Z]+[:=] ?[0-9].*)$'
    unless_after: '--- PASS: '
    examples: ['db_password = "amber kettle, 9 Winds"', '{"adminPass":"x7!kq"}', 'PGPASSWORD=Tr0ub4dor psql', '<Password>a&amp;b9z</Password>']
    counterexamples: ['password = var.db_password', 'password = ""', 'Password: false', 'invalid password: must contain a digit', 'PWD=/home/runner/work',
                      'PASS: 412 FAIL: 1 SKIP: 37', '--- PASS: TestAccBucket_basic (41.07s)', 'passwd: password updated successfully', 'Password: types.String']
  - id: token-field
    secret: token
    field: ['*token', '*secret_string', '*secret_value', '*secret_text', '*secret_data', '*secret_binary', '*secret_string_wo', '*client_secret',
            '*_api_secret', '*admin_secret', 'x_*_secret', '*app_secret', '*jwt_secret', '*webhook_secret', '*signing_secret', '*session_secret', '*_jwt', '*_bearer', '*_pat', '*_assertion',
            '*saml_response', '*_auth', '*session_id', '*sessid', '*_ticket', token.id, '*plaintext_value', '*code_verifier',
            '*device_code', '*auth_code', '*authorization_code', '*activation_code', '*external_id', '*_sas', '*auth_user_info', '*auth_string', '*secure_value', secrets.value, '*_api_tokens']
    except: ['*next*token', '*page_token', '*pagination_token', '*continuation_token', '*idempotency_token', '*request_token', '*skip_token',
             '*sync_token', '*retry_token', '*change_token', '*lock_token', '*creation_token', '*cancellation_token', '*starting_token', '*delta_token',
             '*unexpected_token', '*public_key_token', pat]
    unless_unquoted: '^(?:[A-Z][a-z]+){2,}$'
    unless: '^(?:.{1,5}|[A-Z]+(?:_[A-Z]+)+|arn:aws.*|[.~]{0,2}/(?:[a-z.]+|Users)(?:/[A-Za-z0-9_.@ -]+)+|https?://[^@?]*|terraform-[0-9a-f]{26})$'
    unless_ordinary: true
    examples: ['X-Auth-Token: k3v9x0q2m7', 'client_secret=8aTBA%2BAjX&scope=x', "\"token\": {\n  \"id\": \"7143bf9a1ef8e2eb\"\n}", 'VAULT_TOKEN=swordfish']
    counterexamples: ['"NextToken": "k3v9x0q2m7"', 'token_type = "Bearer"', 'max_tokens = 4096', 'ClientToken=terraform-20250914083127604100000003',
                      'clientCredentialsToken: received HTTP status 401 with response: denied']
  - id: secret-field
    description: A key that holds a secret as often as a secret's name. One or two plain words are a name.
    secret: token
    field: ['*secret', '*_credential', '*_credentials', '*_creds']
    except: ['*existing_secret', issecret, '*allow_credentials', '*pull_secret']
    unless_after: 'checksum/secret"? *[:=] "?'
    unless: '^(?:.{1,5}|[a-z]+(?:[- /][a-z]+)?|[A-Z]+(?:_[A-Z]+)*|(?:[A-Z][a-z]+)+|arn:aws.*|projects/.*|[.~]{0,2}/(?:[a-z.]+|Users)(?:/[A-Za-z0-9_.@ -]+)+|[A-Za-z0-9_./-]+\.(?:json|pem|key|txt|ya?ml)|https?://[^@?]*|[A-Z0-9*]{16,}/[0-9]{8}/.*|(?:id|type|src)=.*)$'
    unless_ordinary: true
    examples: ['"secret": "anNwM<7Ay6n"']
    counterexamples: ['secret: grafana-admin', 'reading secret: AccessDeniedException']
  - id: plain-secret
    description: A quoted word under `secret`, where a name would have a dash in it.
    secret: password
    confidence: guess
    field: '*secret'
    pattern: '^[A-Za-z]{6,}$'
    unless_ordinary: true
    examples: ['secret = "swordfish"']
  - id: plaintext-field
    description: What is sent to be encrypted, or comes back decrypted.
    secret: password
    confidence: guess
    field: '*_plaintext'
    unless_ordinary: true
    examples: ['{"plaintext": "YW1iZXI="}']
  - id: key-field
    secret: key
    field: ['*api_key', '*api_keys', '*secret_key', '*access_key', '*private_key', '*account_key', '*auth_key', '*app_key', '*application_key',
            '*license_key', '*licence_key', '*encryption_key', '*encrypt_key', '*signing_key', '*master_key', '*client_key', '*primary_key', '*secondary_key',
            '*subscription_key', '*functions_key', '*function_key', '*integration_key', '*routing_key', '*service_key', '*instrumentation_key', '*ingest_key',
            '*deploy_key', '*admin_key', '*unseal_key', '*recovery_key', '*root_key', '*session_key', '*cookie_key', '*hmac_key', '*gossip_key', '*tls_key',
            '*storage_key', '*workspace_key', '*activation_key', '*registration_key', '*consumer_key', '*customer_key', '*sdk_key', '*write_key',
            '*product_key', '*certificate_key', '*key_data', '*key_material', '*secret_key_base', '*private_key_pem*', '*private_key_openssh',
            '*unseal_keys_*', '*recovery_keys_*', 'keys_base', '*keytab', '*_priv_key', '*privacy_key', '*_pfx', '*pfx_blob', '*_salt', '*_pepper']
    except: ['*public_key_data', 'ssh_keys.key_data', 'public_keys.key_data']
    unless_ordinary: true
    unless: '^(?:.{1,5}|arn:aws.*|projects/.*|alias/.*|(?:env|file):.*|fd:[0-9]+|ssh-(?:rsa|ed25519) .*|[.~]{0,2}/(?:[a-z.]+|Users)(?:/[A-Za-z0-9_.@ -]+)+|[A-Za-z0-9_./-]+\.(?:json|pem|key|p8|p12|pfx))$'
    examples: ['Dd-Api-Key: b01be0b033', 'AccountName=x;AccountKey=37Sr8Uq+A==;EndpointSuffix=y', 'Unseal Key 1: k3v9x0q2m7',
               'encryption_key = "fd:3a:9c:11:be:47:02:e8"']
    counterexamples: ['private_key = file("id_rsa")', 'primary_key = "order_id"']
  - id: access-key-id
    secret: access-key-id
    field: '*access_key_id'
    unless: '^.{1,7}$'
    examples: ['AccessKeyId=LTAI5tk3v9x0q2']
  - id: secret-id
    description: An AppRole's or an ACL token's secret id. Elsewhere the key holds a secret's name.
    secret: token
    field: ['*secret_id', client_token]
    pattern: '^[0-9a-f]{8}(?:-[0-9a-f]{4}){3}-[0-9a-f]{12}$'
    examples: ['"secret_id": "da864a52-1531-f3e9-c4a1-fa71c174bd51"']
    counterexamples: ['"SecretId": "prod/orders/db"']
  - id: secret-word-in-key
    description: A key with a secret word in its middle, and a value that is more than words.
    secret: token
    field: ['*password_*', '*passwd_*', '*_pass_*', '*_pwd_*', '*token_*', '*secret_*', '*api_key_*', '*access_key_*', '*private_key_*']
    except: ['*_id', '*_ids', '*_name', '*_names', '*_arn', '*_arns', '*_path', '*_file', '*_dir', '*_url', '*_uri', '*_endpoint', '*_type', '*_version', '*_versions',
             '*_at', '*_time', '*_date', '*_ttl', '*expir*', '*_policy', '*_policies', '*_length', '*_ref', '*_prefix', '*_format', '*_method', '*_algorithm',
             '*_accessor', '*_cidrs', '*fingerprint*', '*_sha', '*_md', '*_last_*', '*_description', '*_duration', '*_validity', '*_period', '*_lifetime', '*_lifespan',
             '*_count', '*_hint', '*_user', '*_username', '*_status', '*_header', '*cert_hash', '*_regex', '*_pattern', '*_issuer', '*_audience', '*_scope', '*_scopes', '*_alg']
    pattern: '^[^ ]*(?:[A-Za-z][^ ]*[0-9]|[0-9][^ ]*[A-Za-z])[^ ]*$'
    unless: '^(?:.{1,7}|[a-z0-9]{1,12}(?:[-_./:]+[a-z0-9]{1,12})+|arn:.*|https?://.*|/.*|[0-9hms.]+)$'
    examples: ['DB_PASSWORD_REPLICA=Wq7-plum!x']
    counterexamples: ['password_policy = "strict-2024"', 'TOKEN_TTL=3600']
  - id: any-key
    description: A UUID, or a word of letters and digits, under a key that only says `key`.
    secret: key
    confidence: guess
    field: '*_key'
    except: [key, '*public_key', '*idempotency_key', '*kms_key', '*partition_key', '*cache_key', '*host_key', '*_sort_key', '*object_key', '*gpg_key', '*lock_key']
    pattern: '^(?:[0-9a-fA-F]{8}(?:-[0-9a-fA-F]{4}){3}-[0-9a-fA-F]{12}|[A-Za-z0-9!#$%&*+=?@^~]{10,})$'
    unless: '^(?:[A-Za-z]+[0-9]?|[0-9]+)$'
    examples: ['PARTNER_KEY=da864a52-1531-f3e9-c4a1-fa71c174bd51']
  - id: signature
    description: The signature of a request or of a signed URL.
    secret: signature
    confidence: guess
    field: ['*signature', sig, '*_hmac']
    pattern: '^(?:sha[0-9]+=)?([^ ]{16,})$'
    unless: '^(?:https?://.*|[A-Za-z_.-]+)$'
    examples: ['https://x.blob.core.windows.net/a?sp=r&sig=w1RQI77qBn3R%2FSFFZoA6']
    counterexamples: ['Signature=*****']
  - id: query-key
    description: A key or a code in a URL's query.
    secret: token
    pattern: '[?&](?:key|code)=([A-Za-z0-9_%.~/+-]{16,}=*)'
    unless: '^[a-z_./%F2-]+$'
    examples: ['https://fn.acme.com/api/run?code=k3v9x0q2m7w4z8r1t6y5']
  - id: secret-in-sentence
    secret: password
    prefix: '(?:[Pp]assword|[Pp]assphrase|[Tt]oken|[Ss]ecret|API key|api key)(?: (?:for|of) (?:[^ ]+ ){0,3}?[^ ]+)? (?:(?:is |was |has been )?(?:set|reset|changed) to|is ?:?|was:?|will be:?) +|[Pp]assword (?:(?:for|of) (?:user |the )?[^ ]+|\([a-z ]+\)): +|with (?:the )?(?:password|token|passphrase) +|(?:password|secret|token)s\[[^\]]*\] is |passwords\.[A-Za-z0-9_-]+ is '
    confidence: guess
    unless_unquoted: &next-word '^(?:[A-Za-z][a-z]{1,12}|[a-z]+_[a-z_]+|[a-z-]+(?:/[a-z_-]+)+|(?:us|eu|ap|sa|ca|af|me|il|cn)-(?:east|west|north|south|central)[a-z]*-[0-9]|[0-9]{1,3}|[a-z0-9]+://[^@]*)[.,;]?$'
    unless: '^(?i:expired|invalid|incorrect|wrong|unavailable|missing|revoked|valid|bearer|basic)$'
    examples: ['var.db_password is "amber kettle 9"', 'Password for ann: Wq7-plum!x', 'Password (shown once): plum4kettle',
               'The password for ann is plum4kettle and is temporary', 'the password is "password1"']
    counterexamples: ['the password is required', 'var.token is a string', 'the token is "expired"']
  - id: password-ending-sentence
    description: A plain word counts too if the line ends with it, and it does not end as English describes things.
    secret: password
    confidence: guess
    pattern: '(?:(?:with|and|using) (?:the )?password|[Pp]assword(?: (?:for|of) [^ ]+)? (?:is:?|(?:is |was |has been )?(?:set|reset|changed) to)|[Pp]assword (?:for [^ ]+|\([a-z ]+\)):) ([A-Za-z]{7,})\.?(?:$|["''](?:[ ,}\]]|$))'
    unless: '(?:ed|ing|ble|ive|[ae]nt|[ae]n[ct][ey]|ful|less|al|ly|ous|[ao]ry|ion|ity|ic|ure|ect|ete|ate|ise|en|own|text)s?$'
    unless_ordinary: true
    examples: ['Created account alee with password swordfish', 'the password is swordfish.', '{"msg": "Password for ann: swordfish"}']
    counterexamples: ['the password is outdated', 'the password is insufficient', 'logging in with password fallback enabled']
  - id: prompt-and-answer
    description: The answer in a map from prompts to answers, as Ansible's `expect` has one.
    secret: password
    confidence: guess
    prefix: '[Pp]ass(?:word|phrase)(?: (?:for|of|again)\b[^"'']{0,60}|[:?] ?)["'']: |\(\?i\)[^"'']{0,60}[Pp]ass(?:word|phrase)["'']: '
    unless_unquoted: '.'
    unless_ordinary: true
    examples: ['"Choose a password for the operator": "swordfish"', "{'New password:': 'swordfish'}", '"(?i)password": "swordfish"']
  - id: secret-after-to
    description: Apart from the rule above, since a sentence may have both `to` and `is`.
    secret: password
    prefix: '(?:[Pp]assword|[Pp]assphrase|[Tt]oken|[Ss]ecret|API key|api key)(?: (?:for|of) (?:[^ ]+ ){0,3}?[^ ]+)? to +'
    confidence: guess
    unless_unquoted: *next-word
    unless_ordinary: true
    examples: ["set the password to 'swordfish'", 'set the password of ann to plum4kettle which is new']
    counterexamples: ['sent the token to us-east-1']
  - id: rejected-value
    description: What a provider's validation says that it got.
    secret: password
    prefix: '(?:length of "?[a-z0-9_.]+)?(?:password|passphrase|secret|token)"?\)? (?:to|must|can|cannot|may|should) .*?,? got:? |conflicts with [a-z0-9_.]*(?:password|secret|token|_key|sensitive_[a-z0-9_]+) \('
    confidence: guess
    unless_unquoted: '^[0-9]{1,3}$'
    unless_ordinary: true
    examples: ['expected length of password to be in the range (20 - 128), got swordfish', 'expected length of adminpassword to be 15, got swordfish',
               'conflicts with admin_password ("swordfish")']
    counterexamples: ['"password" must have 12 characters, got 8', 'expected type of token to be string, got number']
  - id: rejected-before-name
    description: What a validation quotes before it says of what.
    secret: password
    confidence: guess
    pattern: 'Value ''(.+?)'' at ''[A-Za-z0-9.]*(?i:password|passphrase|secret|secretstring|secretkey|authtoken|accesstoken|sessiontoken|refreshtoken|apikey)'' failed'
    unless_ordinary: true
    examples: ["Value 'swordfish' at 'masterUserPassword' failed to satisfy constraint"]
    counterexamples: ["Value 'Enterprize' at 'edition' failed"]
  - id: stray-part
    description: A sign or a space in a password cuts a URL, a connection string or an argument, and the parser quotes a part.
    secret: password
    confidence: guess
    pattern: 'invalid port ":([^"]*[A-Za-z][^"]*)" after host|missing "=" after "([^"]+)"|invalid key/value pair "([^"]+)"|data: key "([^"]+)" has no value|for dict arg: \[([^ ]+)\]'
    unless_ordinary: true
    examples: ['invalid port ":swordfish" after host', 'missing "=" after "swordfish" in connection info string', 'invalid key/value pair "swordfish"',
               'failed parsing --set data: key "swordfish" has no value', 'Bad syntax for dict arg: [swordfish].']
    counterexamples: ['invalid port ":8080:80" after host', 'invalid port ":${PORT}" after host', 'data: key "image.tag" has no value']
  - id: rejected-header
    description: An HTTP client quotes a header that it refuses. That is mostly a token with a line break at its end.
    secret: token
    confidence: guess
    pattern: '(?:[Ii]nvalid header (?:field )?value|Illegal header value) b?["''](?:Bearer |Basic |[Tt]oken )?([^ "''\\]{8,})'
    unless_ordinary: true
    examples: ['invalid header field value "Bearer swordfish\n" for key Authorization', "Invalid header value b'swordfish\\r'"]
  - id: quoted-password
    description: The word after `password`, as in SQL and in many configuration files.
    secret: password
    prefix: '(?:PASSWORD|\b[Pp]assword|[Pp]assphrase|IDENTIFIED (?:WITH [A-Za-z0-9_'']+ )?BY|identified (?:with [a-z0-9_'']+ )?by|requirepass|storePassword|keyPassword|ConvertTo-SecureString(?: -String| -AsPlainText| -Force)*) +'
    unless_unquoted: '^(?:[A-Za-z][a-z]{0,12}|[A-Z_]+|[0-9]{1,3}|[-=:({\[].*|[a-z_.]+=.*|[a-z]*[_/-][a-z_/-]*)[.,;)!]?$'
    unless_after: '(?:[_./]|--?)[Pp]ass(?:word|phrase) +'
    examples: ["CREATE USER app IDENTIFIED BY 'tR9;mule walks'", "ALTER ROLE app PASSWORD 'swordfish'", "CREATE USER app WITH PASSWORD ':mule9walks'"]
    counterexamples: ['password authentication failed', 'PASSWORD EXPIRE NEVER', "CREATE ROLE \"{{name}}\" WITH LOGIN PASSWORD '{{password}}'"]
  - id: password-in-call
    description: The string that source code hands to a setter, or after a user to a login.
    secret: password
    confidence: guess
    prefix: '(?:(?:[Ss]et|[Ww]ith)_?|\.)[Pp]assword\(|PASSWORD\(|(?:(?:Set|set|HTTP)?BasicAuth|HTTPDigestAuth|basic_auth|UserPassword|UsernamePasswordCredentials?|NetworkCredential|\.login)\([^,()]{1,64}, *'
    unless_unquoted: '.'
    unless_ordinary: true
    examples: ['source.setPassword("swordfish");', 'request.SetBasicAuth(user, "swordfish")', "SET PASSWORD = PASSWORD('swordfish')"]
    counterexamples: ['request.SetBasicAuth(user, secret9)']
  - id: password-below-keyword
    description: The same in a statement that is broken over lines.
    secret: password
    below: '(?:\bPASSWORD|IDENTIFIED (?:WITH [A-Za-z0-9_'']+ )?BY|identified by|with password)(?: =)? *(?:$|"[,}])'
    unless_unquoted: '.'
    unless_ordinary: true
    examples: ["CREATE USER app WITH PASSWORD\n  'swordfish';"]
    counterexamples: ["ALTER USER app PASSWORD\n  EXPIRE NEVER"]
  - id: generated-id
    description: The id of a random string is the string.
    secret: password
    confidence: guess
    pattern: 'random_(?:password\.[^ ]+|(?:string|id|uuid)\.[^ ]*(?:(?:pass|pwd|secret|token)[^ ]*|keys?(?:[_\[-][^ ]*)?)): (?:[A-Z][A-Za-z0-9. ]+\[id=([^ ]{6,}?)\](?:[\s",]|$)|Importing from ID "(.+)"\.\.\.)'
    examples: ['random_password.db: Importing from ID "swordfish"...', 'random_string.db_password: Creation complete after 0s [id=plum(4]kettle]']
    counterexamples: ['random_password.db: Creation complete after 0s [id=none]', 'random_string.keyvault_suffix: Refreshing state... [id=k3v9x0]']
  - id: imported-id
    description: A random password is imported by its value.
    secret: password
    prefix: 'import (?:-[^ ]+ (?:[^ ]+\.tfvars )?)*["'']?(?:module\.[^ ]+\.)?random_password\.[^ ]+ '
    examples: ['tofu import random_password.db swordfish']
  - id: imported-in-plan
    secret: password
    prefix: '\(imported from '
    above: 'resource "random_password"'
    examples: ["# (imported from \"swordfish\")\n~ resource \"random_password\" \"db\" {"]
    counterexamples: ["# (imported from \"swordfish\")\n~ resource \"aws_vpc\" \"db\" {"]
  - id: community-with-rights
    description: A plain word is a community or a key too, if the command's next keyword follows.
    secret: password
    pattern: 'snmp(?:-server)? community ([A-Za-z]+) (?:authorization|clients|view|group|ro|rw)\b|isakmp key ([A-Za-z]+) (?:address|hostname) |auth (?:md5|sha[0-9-]*) ([A-Za-z]+) priv '
    unless: '^(?:public|private)$'
    examples: ['set snmp community swordfish authorization read-only', 'crypto isakmp key swordfish address 0.0.0.0']
  - id: configuration-command
    description: A secret after its keyword, as network devices and many daemons are configured.
    secret: password
    confidence: guess
    prefix: '(?:requirepass|login [^ ]+ password|IDENTIFIED BY|[Cc]ommunity [Ss]tring +:|set passwd|set psksecret|set secret|set auth-pwd|set priv-pwd|masterauth|auth_pass|rootpw(?: --[a-z]+)*|bindpw|r[ow]community|snmp-server community|snmp community|authentication-key|authentication-password|privacy-password|encrypted-password|password-encrypt|ascii-text|key-string|wpa-psk|pre-shared-key(?: (?:address|hostname) (?:[^ ]+ ){1,2}key)?|isakmp key|(?:tacacs|radius)-server (?:host [^ ]+ )?key|enable secret|secret [05789]|key 7|password [0567]|message-digest-key [0-9]+ md5|auth (?:md5|sha[0-9-]*)|priv (?:aes[- ]?[0-9]+|3?des))(?: (?:ENC|ascii|ascii-text|local|remote|[05-9]))* +'
    unless_unquoted: '^(?:[=:]|[({\[][^)}\]]*[)}\]]*$|-[a-z>-]*$)'
    examples: ['snmp-server community swordfish RO', 'machine acme.com login ann password swordfish', 'set authentication-key "amber kettle"', 'enable secret 0 Wq7plum',
               'snmp-server user ann auth sha Wq7plum', 'priv aes-128 Wq7plum', 'pre-shared-key address 0.0.0.0 key swordfish']
    counterexamples: ['the pre-shared-key is missing']
  - id: password-line
    description: A line of nothing but `password` and a word, as in `.netrc`.
    secret: password
    confidence: guess
    pattern: '\b(?:password|passphrase) +([^ "]{4,})(?:"?$|"[,}])'
    unless_after: '[^ \t] ?(?:password|passphrase) +'
    unless: '^(?:\[\]|\*|[a-z]+\.[A-Z])|\([0-9]+\),?$'
    unless_ordinary: true
    examples: ['  password swordfish']
    counterexamples: ['Error: password mismatched', 'password required', '  password []byte']
  - id: key-line
    description: The `key` of a server, in the block that a network device indents by a space or two.
    secret: password
    confidence: guess
    pattern: ' key (?:[0-7] )?([^ "]{6,})$'
    unless_after: '(?:[^ ] *|  ) key (?:[0-7] )?'
    unless_ordinary: true
    examples: [' key swordfish']
    counterexamples: ['unknown key swordfish']
  - id: community-field
    description: An SNMP community. One of BGP is numbers.
    secret: password
    confidence: guess
    field: [community, '*community_name', '*snmp*community.name', '*_trap_community', '*_read_community', '*_write_community']
    unless: '^(?:[0-9:. ]+|no-[a-z]+|.*[ /].*)$'
    unless_ordinary: true
    examples: ['"community": "swordfish"']
    counterexamples: ['community = "65000:100"', 'community: public']
  - id: login-field
    description: A user and a password in one value, as people write them down.
    secret: password
    confidence: guess
    field: ['*login', '*credentials', '*creds']
    pattern: '^[^ ]+ [/|] ([^ ]{4,})$'
    unless_ordinary: true
    examples: ['admin_login = "ann / swordfish"']
  - id: login-in-sentence
    secret: password
    confidence: guess
    pattern: '(?:[Cc]redentials|[Ll]ogin)(?: are| is| with)?:? [A-Za-z][^ ]* / ([^ ]{3,}[^ .,])'
    unless_ordinary: true
    unless: '^(?:[A-Z]+(?:_[A-Z]+)+|[0-9.]+m?s)$'
    examples: ['Sign in with the credentials admin / swordfish.']
    counterexamples: ['login name / password']
  - id: password-list
    description: The `user:password` lines that cloud-init hands to `chpasswd`.
    secret: password
    field: chpasswd.list
    pattern: '^[^: ]+:(.+)$'
    unless: '^(?:R|RANDOM)$'
    examples: ["chpasswd:\n  list: |\n    ann:swordfish"]
  - id: pgpass-line
    secret: password
    pattern: '[A-Za-z0-9.*-]:(?:5432|6432|5439):[A-Za-z0-9_*-]+:[A-Za-z0-9_.@-]+:([^\s"\\]{4,})'
    examples: ['db.acme.com:5432:*:orders_rw:swordfish']
  - id: helper-output
    description: What Terragrunt's `run_cmd` printed. It mostly fetches a secret.
    secret: password
    confidence: guess
    pattern: 'run_cmd(?:, cached)? output: \[(.+)\]'
    unless_ordinary: true
    examples: ['run_cmd output: [quartz-nomad-fifty]']
  - id: typed-answer
    description: What a terminal echoes after Terraform has asked for a variable.
    secret: password
    confidence: guess
    pattern: 'Enter a value: +([^ ].*[^ ])'
    unless: '^(?:[0-9/-]{10}[T ]|\{"@|[\xe2]|Error|(?:us|eu|ap|sa|ca|af|me|il|cn)-(?:east|west|north|south|central)[a-z]*-[0-9][a-z]?$|.*: (?:Creating|Modifying|Destroying|Refreshing|Reading))'
    unless_ordinary: true
    examples: ['  Enter a value: my dog has 3 legs']
    counterexamples: ['  Enter a value: yes']
  - id: complex-word
    description: A word with upper and lower case, a digit and a sign, as password policies demand.
    secret: password
    shape: complex-word
    confidence: guess
    examples: ['unlock release.jks Summer2024!', '"yuki@Sapporo1972"']
    counterexamples: ['lang/go#1.22.1', 'Apply complete!', 'Action=RunInstances&MaxCount=1']
  - id: login-and-password
    description: '`user:password` as `chpasswd` and cloud-init take it.'
    secret: password
    confidence: guess
    pattern: '(?:(?:root|admin|ubuntu|centos|debian|ec2-user):|echo (?:-n )?["'']?[a-z][a-z0-9_.-]+:)([^\s:/"''\\]{6,})(?:["''\\]|$)'
    unless_after: '(?:[:/.=@-]|FROM |(?:image"? ?[:=]|pull|container:) ["'']?)(?:root|admin|ubuntu|centos|debian):'
    unless: '^(?:[a-z]{1,9}(?:[_-][a-z]{1,7})?|enterprise|(?:[0-9]{1,6}|[0-9]+\.[0-9.]+)(?:-[a-z0-9]+)?|[a-z]+-[0-9]+(?:-[a-z]+)?)$'
    examples: ['  root:baguette2023']
    counterexamples: ['FROM ubuntu:22.04-slim', 'FROM debian:experimental', 'chown root:docker']
  - id: sensitive-variable
    description: The value of a variable that the working folder's configuration marks as sensitive.
    secret: sensitive
    shape: sensitive
