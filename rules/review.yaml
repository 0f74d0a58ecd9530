name: review
description: How `tfscrub review` ranks what stays in a log.
vocabulary:
  jargon:
    - '[vV]?[0-9]+(?:[._-][0-9]+)*(?:[a-z]{1,3}[0-9.]*)*(?:[-+_][a-z0-9.]+)?|go1[0-9.]+|[0-9-]+T[0-9.+Z-]*|[0-9.]+(?:Z|[+-][0-9]{4})|0x[0-9a-f]+'
    - '(?:var|local|module|data|output|provider|plugin|terraform|tofu|each|meta|root|cty|tftypes|schema|http|rpc|botocore|awscli|urllib3)\.[A-Za-z_].*'
    - '[a-z][a-z0-9]*(?:_[a-z0-9]+)+\.[A-Za-z_].*|(?:aws|azurerm|azuread|google|openstack|kubernetes|vault|github|tf|terraform)_[a-z0-9_]+'
    - 'terraform-(?:provider|plugin)-.*|(?:[a-z0-9]+\.)+[A-Za-z]*[A-Z][A-Za-z0-9.]*|[A-Za-z0-9_.-]+\.(?:go|tf|py|js|rb|sh|hcl|lock|exe|so)|[a-z0-9-]+@v[0-9].*'
    - '(?:[a-z]{2}-(?:gov-)?[a-z]+-[0-9][a-z]?|(?i:x-|content-|accept-|amz-|aws4|aws-sdk|tls_|ecdhe-).*|(?:[A-Z][a-z]+-)+[A-Z][a-z]+|[A-Z]+(?:_[A-Z0-9]+)+)'
  telling_keys:
    - 'pass|pwd|secret|token|key|auth|cred|cookie|session|sig|bearer|basic|value$'
    - 'user|login|owner|who|mail|name$|home|account|tenant|project|subscription|org|bucket|host|server|domain|role|^-[a-z]$'
  routine_keys:
    - 'req(?:uest)?_?-?id|trans_id|trace|audit|invocation|id[-_]2|etag|hash|sha|checksum|digest|fingerprint|version|caller|module|rpc|agent|type$|date|time|length|lineage'
