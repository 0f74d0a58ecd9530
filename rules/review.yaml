name: review
description: How `tfscrub review` ranks what stays in a log.
vocabulary:
  jargon:
    - '[vV]?[0-9]+(?:[._-][0-9]+)*(?:[a-z]{1,3}[0-9.]*)*(?:[-+_][a-z0-9.]+)?|go1[0-9.]+|[0-9-]+T[0-9.+Z-]*|[0-9.]+(?:Z|[+-][0-9]{4})|0x[0-9a-f]+'
    - '(?:var|local|module|data|output|provider|plugin|terraform|tofu|each|meta|root|cty|tftypes|schema|http|rpc|botocore|awscli|urllib3)\.[A-Za-z_].*'
    - '[a-z][a-z0-9]*(?:_[a-z0-9]+)+\.[A-Za-z_].*|(?:aws|azurerm|azuread|google|openstack|kubernetes|vault|github|tf|terraform)_[a-z0-9_]+'
    - 'terraform-(?:provider|plugin)-.*|(?:[a-z0-9]+\.)+[A-Za-z]*[A-Z][A-Za-z0-9.]*|[A-Za-z0-9_.-]+\.(?:go|tf|py|js|rb|sh|hcl|lock|exe|so)|[a-z0-9-]+@v[0-9].*'
    - '(?:[a-z]{2}-(?:gov-)?[a-z]+-[0-9][a-z]?|(?i:x-|content-|accept-|amz-|aws4|aws-sdk|tls_|ecdhe-).*|(?:[A-Z][a-z]+-)+[A-Z][a-z]+)'
    - '(?:[a-z]+|GO[A-Z]+)#[a-z0-9.]+|[a-z0-9]+-2[45][0-9](?:-[0-9]+){3}.*|terraform-[0-9a-f]{26}|[A-Za-z]+_20[0-9]{6}\..*|[A-Z]{2,7}[0-9]{0,3}|(?:[A-Z]+[a-z]+[0-9]?)+(?:-[a-z]+)?\.[A-Z].*'
  telling_keys:
    - 'pass|pwd|secret|token|key|auth|cred|cookie|session|sig|bearer|basic|value$'
    - 'user|login|owner|who|mail|name$|home|account|tenant|project|subscription|org|bucket|host|server|domain|role|^-[a-z]$'
  routine_keys:
    - 'req(?:uest)?_?-?id|trans_id|trace|audit|invocation|id[-_]2|etag|hash|sha|checksum|digest|fingerprint|version|caller|module|rpc|agent|type$|date|time|length|lineage|header\.server$|^md$|target$|encryption'
