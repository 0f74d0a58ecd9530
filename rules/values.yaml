name: values
description: What is no value, how values are wrapped and paired, and what waits for the user.
vocabulary:
  placeholders:
    # Signs, and the dots, blocks and full-width signs of Unicode. The letters of other scripts are neither.
    - '(?:[^A-Za-z0-9\x80-\xff]|\xc2[\x80-\xbf]|\xe2[\x80-\xbf]{2}|\xef\xbc[\x81-\x8f])*'
    - '(?i:true|false|null|nil|none|undefined|yes|no|on|off|n/a|unset|empty|unknown|required|optional|enabled|disabled|auto|0|string)'
    - '[\[<(*_]*(?i:redacted|masked|hidden|sensitive|filtered|removed|omitted|scrubbed|secure|x{3,}|[a-z_ ]+_(?:redacted|hidden))[\]>)*_]*'
    - '\[(?i:secret|password|token)\]|\(Sensitive value\)|VALUE_SPECIFIED_IN_NO_LOG_PARAMETER|NOT_LOGGING_PARAMETER|DATA\+OMITTED|\$encrypted\$|\$__[a-z]+\{[^}]+\}'
    - '[A-Za-z0-9/+_.-]{0,8}\*{4,}[A-Za-z0-9/+_.-]{0,4}'
    # A format with no text of its own.
    - '(?:(?:%[sdv]|\$\{[a-z_][A-Za-z0-9_.]*\})[-_.:/@ ]?){2,}'
    - '\([a-z -]+\)|<[A-Za-z][A-Za-z _-]*>'
    - '\$\{[^}]+\}\}?|\$\([^)]+\)|\{\{.*\}\}|\$(?:env:)?[A-Z_]+|%[A-Z_]+%|%[-+#]?[a-z]|\{[a-z_]*\}'
    - 'hmac-sha256:[0-9a-f]+|74D93920-ED28-11EE-BEB1-[0-9A-F]+|74D93920-ED28-11E3-BEB1-[0-9A-F]+'
    - '[0-9]{4}-[0-9]{2}-[0-9]{2}(?:[T ][0-9:.]+ ?[-+A-Z0-9: ]*)?'
  expressions:
    - '(?:var|local|data|module|each|self|count|path|ephemeral|dependency|secrets|env|this|args|config|settings|os|process)\.[A-Za-z_].*'
    - '[a-z][a-z0-9]*_[a-z0-9_]+\.[A-Za-z_][A-Za-z0-9_-]*(?:\[[^\]]*\])?\.[a-z_].*'
    - '[a-z_][a-z0-9_.:]*\(.*[)\[{(]|[a-z_][a-z_.]*\((?:[A-Za-z_]*|&[a-z].*|.*(?:[ ."''(,\[]|\)[^A-Za-z0-9]).*)|\$[a-z_][A-Za-z_]*'
    # Commands that fetch a value.
    - '\$\((?:kubectl|aws|az|gcloud|vault|cat|terraform|tofu|openssl|sops|op)(?: .*)?|(?:New-Object|Get-Credential|Get-Content|Read-Host)(?: .*)?'
    # A name in Go. Without a sign or a telling word, it may as well be a password.
    - '(?:[(*&]|\[\])+[a-z][a-z0-9]*\.[A-Z][A-Za-z]*(?:[({)].*)?|[a-z][a-z0-9]*\.[A-Z][A-Za-z]*[({)].*|[a-z][a-z0-9]{0,3}\.[A-Z][A-Za-z]*'
    - '[a-z][a-z0-9]*\.(?:[A-Z][A-Za-z]*)?(?:Pass|Pw|Login|Token|Secret|Key|Cred|Auth|Name|User|Id|ID|Str|Value|Type|Null|Bool|Int|Data|Any|Option|Config|List|Map|Object|Err)[A-Za-z]*'
    - '\(\*[a-z.]+\)\(.*|0x[0-9a-f]{8,12}|map\[.*|\[\].*|<nil>.*|\((?:sensitive|known|write-only|ephemeral)\b.*'
    - '(?:[A-Z][a-z]+)+(?:Exception|Error|Denied|NotFound|Failed|Invalid|Expired)\b.*'
    - '(?i:string|str|bool|number|int|object|any|bytes)|new(?: [A-Z][A-Za-z.]*\(.*)?'
    - '\([A-Z][A-Za-z]+-[A-Z].*'
    # The fields that follow a log record's message.
    - '(?:@[a-z]+|[a-z]+[._][a-z0-9_.]+|timestamp|error|err)=.*'
    # The package that starts the next cause in a chain of Go's errors.
    - 'net/(?:http|url)(?::.*)?|(?:mssql|pq|googleapi|x509)(?:: .*)?'
    # The start of a sentence.
    - 'password (?:updated|changed|unchanged|expiry|is|has|does|for|must) .*'
    - '(?i:a|an|the|is|are|was|were|has|have|does|did|do|not|no|must|should|can|cannot|could|will|may|to|for|of|in|on|at|if|and|or|with|from|when|this|that|it|you|your|please|invalid|missing|failed|unable|error|expected|unexpected|received|required|context|operation|access|permission|value|attribute|argument|only|one|all|too|using|found|creating|creation|reading|read|refreshing|modifying|modifications|destroying|destruction|still|provisioning|importing|import|opening|closing|preparing|drift|plan|planned|inconsistent|conflicts|unauthorized|forbidden|authentication|status|rpc|get|post|put|dial|open|unknown|bad)(?:[ :,].*|\.\.\..*)?'
  samples:
    - '(?i:.*(?:example|sample|dummy|placeholder|changeme|change_me|your[-_]|my[-_]?(?:pass|secret|token)|xxxxx|\.\.\.|12345678|abcdefg|foobar|redacted).*)'
  names:
    - '(?i:.*(?:fake|mock|\btest|test\b|_test|test_).*)'
    - '.*(?:\$\{|\$\(|\{\{|%[sdv(]|\{[a-z_0-9]*\}|\\[dswDSW]|\[\^|\(\?|://|::|\[[aA0]-[zZ9]| \|\| |\[-1\]).*'
    - '_*(?:[A-Za-z]+[0-9]{0,3}[_.]+)+[A-Za-z]+[0-9]{0,3}|[&*$@][A-Za-z_.]+[0-9]?|(?:[A-Za-z]+[,.:]? ){3,}.*|(?:application|text)/.*'
    - '[a-z]*(?:[A-Z][a-z]{2,})+[0-9]{1,3}(?:[A-Z][a-z]{2,})+'
    - '[A-Za-z_]+\$[0-9]{1,2}|\$\$[A-Z_]+|[0-9]+(?:_[a-z0-9]+)+|(?:[a-z_]+\.){2,}[A-Za-z0-9_]+|(?i:(?:sha|md|aes|utf|x)-?[0-9]+)|(?:[A-Z]+-)+[A-Z]*[0-9]+'
    - '.*(?:===|!==| && |\{%|<%|/\*).*|[A-Za-z0-9]*[a-z0-9](?:Password|Token|Secret|Key)[A-Za-z]*'
  wrappers: [value, raw, values, old, new, default, constant_value, plaintext, plain_text, secure_value,
             '*string_val', '*_string', '*string_value', sensitive, nonsensitive, some, tolist, tostring, base64encode, jsonencode, yamlencode, trimspace, chomp, coalesce, try,
             optional, bcrypt, base64decode, urlencode, toset, '*list_val', 'secret_str']
  lookups: [lookup, get, getenv, get_env, env, fetch]
  transforms: [format, sprintf, join, concat, substr, lower, upper, title, trim, trimprefix, trimsuffix, md, sha, base64sha, hashpw, crypt, 'b64encode',
               '*_ptr', '*_pointer', to, of, value_of, byte, secret, password, '*_plain_text']
  command_keys: [command, args, entrypoint, cmd, argv]
  pair_names: [name, key, parameter_key, parameter_name, variable_name, variable, option_name, attribute_name,
               env_name, header_name, property_name, field_name, setting_name, label, header, property, path, macro, question]
  pair_values: [value, values, parameter_value, variable_value, option_value, attribute_value, string_value,
                header_value, property_value, field_value, setting_value, default_value, current_value]
  request_starts: ['\b(?:GET|PUT|POST|PATCH|DELETE|HEAD) (?:/|http)', 'Sending HTTP Request', 'HTTP Request Sent']
  prompts:
    - 'Enter a value: '
    - '(?i:password|passphrase|username|code|token)(?: for [^:]*(?:://[^ ]*)?| \([^)]*\))?: ?$'
    - '(?i:\[y/n\]|\(y/n\)|\(yes/no[^)]*\))[?:]? ?$'
  plan_starts:
    - '^(?:Terraform|OpenTofu) (?:used the selected providers|detected the following changes)'
    - '^An execution plan has been generated'
