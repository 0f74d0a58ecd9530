name: containers
description: Values that another field, a request or Terraform itself says are secret.
rules:
  - id: marked-sensitive
    description: An output or a variable with its flag set.
    secret: sensitive
    field: [value, value.*, default, default.*, secret_value, pattern]
    beside: {field: [sensitive, secret, 'is*secret', is_sensitive, is_value_sensitive, secure, secured, is_secure, masked, concealed], pattern: '^[Tt]rue$'}
    examples: ['{"value": "amber kettle", "type": "string", "sensitive": true}']
    counterexamples: ['{"value": "amber kettle", "sensitive": false}']
  - id: marked-output-change
    secret: sensitive
    field: [before, after]
    beside: {field: [before_sensitive, after_sensitive], pattern: '^true$'}
    examples: ['{"before": null, "after": "amber kettle", "after_sensitive": true}']
  - id: marked-in-state
    secret: sensitive
    field: instances.attributes.*
    marked_by: sensitive_attributes
    examples:
      - '{"instances": [{"attributes": {"input": "amber kettle"}, "sensitive_attributes": [[{"type": "get_attr", "value": "input"}]]}]}'
      - '{"instances": [{"attributes": {"input": {"value": ["amber kettle"]}}, "sensitive_attributes": [[{"type": "get_attr", "value": "input"}, {"type": "index", "value": {"value": 0}}]]}]}'
    counterexamples: ['{"instances": [{"attributes": {"input": "amber kettle"}, "sensitive_attributes": []}]}']
  - id: marked-in-values
    secret: sensitive
    field: resources.values.*
    marked_by: sensitive_values
    examples: ['{"resources": [{"values": {"a": [{"b": "plain"}, {"b": "amber kettle"}]}, "sensitive_values": {"a": [{}, {"b": true}]}}]}']
  - id: marked-before-change
    secret: sensitive
    field: change.before.*
    marked_by: before_sensitive
    examples: ['{"change": {"before": {"a": ["amber kettle"]}, "before_sensitive": {"a": [true]}}}']
  - id: marked-after-change
    secret: sensitive
    field: change.after.*
    marked_by: after_sensitive
    examples: ['{"change": {"after": {"a": "amber kettle"}, "after_sensitive": {"a": true}}}']
  - id: marked-variable
    secret: sensitive
    field: variables.*
    marked_by: configuration.root_module.variables
    examples: ['{"variables": {"a": {"value": "amber kettle"}}, "configuration": {"root_module": {"variables": {"a": {"sensitive": true}}}}}']
  - id: generated-password
    secret: password
    field: [instances.attributes.result, values.result, change.after.result, change.before.result]
    beside: {field: type, pattern: '^random_password$'}
    examples: ['{"type": "random_password", "instances": [{"attributes": {"result": "Wq7-plum!x"}}]}']
  - id: imported-password
    description: The id in the `import` block of a random password.
    secret: password
    field: id
    beside: {field: to, pattern: '(?:^|\.)random_password\.'}
    examples: ["import {\n  to = random_password.db\n  id = \"swordfish\"\n}"]
  - id: secure-parameter
    description: A parameter whose type says that it is secret.
    secret: password
    field: [value, default_value]
    beside: {field: [type, vtype], pattern: '^(?i:secure_?string|secret|secret_?(?:text|string|key)|password|concealed|secure|secured|sensitive)$'}
    examples: ['{"Name": "/orders/feed", "Type": "SecureString", "Value": "amber kettle"}']
    counterexamples: ['{"Type": "String", "Value": "amber kettle"}']
  - id: secret-text
    secret: password
    field: text
    beside: {field: type, pattern: '^secret_text$'}
    examples: ['{"name": "FEED", "text": "amber kettle", "type": "secret_text"}']
  - id: diagnostic-value
    description: What a diagnostic in JSON tells of an expression with a secret's name.
    secret: password
    field: statement
    beside: {field: traversal, pattern: &secret-name '(?i:pass(?:wd|word|phrase)?|pwd|secret|token|(?:api|access|secret|private)_?key)s?(?:$|\\"|\[)'}
    pattern: '^is "(.+)"$'
    examples: ['{"traversal": "var.db_password", "statement": "is \"swordfish\""}']
    counterexamples: ['{"traversal": "var.secret_name", "statement": "is \"swordfish\""}', '{"traversal": "var.token", "statement": "is a string"}']
  - id: diagnostic-source
    description: The source that it quotes from the block of such a variable or output.
    secret: password
    field: code
    beside: {field: context, pattern: *secret-name}
    pattern: '(?:^\s*(?:default|value) *=| [?:]) "((?:[^"\\]|\\.)+)"'
    examples: ['{"context": "variable \"db_password\"", "code": "  default = \"swordfish\""}']
    counterexamples: ['{"context": "variable \"region\"", "code": "  default = \"eu-west-1\""}']
  - id: kubernetes-secret
    secret: password
    field: [data.*, binary_data.*]
    beside: {field: [kind, type], pattern: '^(?:Secret|Opaque|kubernetes\.io/[a-z-]+)$'}
    except: [namespace]
    examples: ["data:\n  feed: YW1iZXI=\nkind: Secret"]
    counterexamples: ["data:\n  feed: amber-kettle\nkind: ConfigMap"]
  - id: secret-container
    description: A map in which every value is secret.
    secret: password
    field: ['string_data.*', 'kubernetes_secret*.data.*', 'data.data.*', '*secure_json_data.*', '*protected_settings.*', '*secure_environment_variables.*',
            '*secret_environment_variables.*', '*sensitive_environment.*', '*secret_string.*', 'data_json.*', '*passwords.*', 'payload.data.*']
    examples: ['{"data": {"data": {"feed": "amber kettle"}, "metadata": {}}}']
    counterexamples: ['{"data": {"data": {"pool_size": "12"}}}']
  - id: vault-lease
    description: What Vault reads from a version 1 store, or makes on demand.
    secret: password
    field: data.*
    beside: {field: lease_duration, pattern: '^[1-9]'}
    examples: ['{"lease_duration": 2764800, "data": {"feed": "amber kettle"}}']
    counterexamples: ['{"lease_duration": 0, "data": {"path": "auth/approle"}}']
  - id: vault-write
    secret: password
    request: '(?:PUT|POST|PATCH) (?:https?://[^/ ]+)?/v1/(?:[^ ]+/data|secrets?|kv[^/ ]*|cubbyhole)/'
    field: data.*
    examples: ["PUT /v1/apps/data/orders HTTP/1.1\n\n{\"data\": {\"feed\": \"amber kettle\"}}"]
  - id: login-call
    description: The arguments of a remote call that logs in.
    secret: password
    field: params
    beside: {field: method, pattern: '^(?:[a-z_]+\.)?(?i:login|auth|authenticate)(?:_[a-z_]+)?$'}
    unless_ordinary: true
    examples: ['{"method": "auth.login", "params": ["root", "swordfish"]}']
  - id: secret-payload
    description: Google Secret Manager's payload.
    secret: password
    field: payload.data
    examples: ['{"payload": {"data": "YW1iZXI="}}']
  - id: secret-store-value
    description: The value that a request puts into, or gets from, a store of secrets.
    secret: password
    request: '\b(?:PUT|POST|PATCH|GET) [^ ]*/(?:secrets?/|variables\b|vars\b)'
    field: [value, payload, string_value, bytes_value]
    examples: ["PUT /secrets/feed?api-version=7.4 HTTP/1.1\n\n{\"value\": \"amber kettle\"}"]
    counterexamples: ["PUT /tags/feed HTTP/1.1\n\n{\"value\": \"amber kettle\"}"]
  - id: key-vault-secret
    secret: password
    field: value
    beside: {field: id, pattern: '\.vault\.[a-z.]+/secrets/'}
    examples: ['{"value": "amber kettle", "id": "https://kv1.vault.azure.net/secrets/feed/1"}']
  - id: private-json-web-key
    secret: private-key
    field: [d, p, q, dp, dq, qi, k]
    beside: {field: kty, pattern: '^.'}
    examples: ['{"kty": "oct", "k": "k3v9x0q2m7"}']
