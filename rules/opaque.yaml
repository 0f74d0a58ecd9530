name: opaque
description: Strings that look random go, unless they are known to be harmless.
rules:
  - id: opaque-string
    secret: opaque
    shape: opaque
    confidence: guess
    learn: false
    examples: ['blob 05RwMvmJ94bdhWL1Q21aiiV4BZbx', 'cookie_seed=fa9bbc38975933c761cf7e8da86a9aefa1813da7']
    counterexamples: ['AmazonEC2ContainerRegistryPullOnly', 'c3a29176-7f91-4de7-a04f-763d1b829c12', 'ami-0c7d41e9b35f28a60']
  - id: unexamined
    description: Text that is nested, compressed or encoded past the limits.
    secret: unexamined
    shape: unexamined
    confidence: guess
    learn: false
    examples: ['user_data H4sIAAAAAAAAA0tJTcwtSC0uVkjOzytJzStR']
  - id: request-id
    harmless: request-id
    field: ['*request_id', '*requestid', '*req_id', '*_id_2', '*host_id', '*trace_id', '*span_id', traceparent, '*trace_context', '*_trace',
            '*correlation_id', '*transaction_id', '*trans_id', '*activity_id', '*operation_id', '*invocation_id', '*audit_id',
            '*audit_ids', '*error_id', '*event_id', '*message_id', '*_cf_id', '*_ray', '*msedge_ref', '*azure_ref', '*uploadid',
            '*version_id', '*node_id', '*key_id', kid, '*lease_id', '*run_id', '*idempotency_*', '*idempotency_token', client_token,
            '*request_token', '*next_token', '*page_token', '*continuation_token', '*skip_token', '*_marker', '*cursor', '*nonce',
            'caller_reference', boundary, req]
    except: ['*access_key_id', id]
    examples: ['x_amzn_requestid=A2g3aZLwXJK8UDBQDa3CzfGmgNsOb8et92jpuKBcFTjG']
  - id: checksum
    harmless: checksum
    field: ['*hash', '*hashes', '*sha', '*_sha_*', '*shasum', '*sha256sum', '*sha256*', '*sha512*', '*md', '*md5*', '*checksum*', '*_sum', '*digest*',
            '*etag', '*_match', '*fingerprint*', '*thumbprint*', '*serial', '*serial_number', '*commit*', '*revision', '*_rev', '*_ref', '*version',
            '*_crc*', h1, zh, integrity, '*public_key', '*_oid', x5t]
    except: ['*hmac*key*']
    examples: ['source_code_hash = "sfM0VcI8MT4cVWNF/KxtyzxzYdySIWamdlGTCIYTFo4="']
    counterexamples: ['seed = "sfM0VcI8MT4cVWNF/KxtyzxzYdySIWamdlGTCIYTFo4="']
  - id: resource-id
    description: An id that is hex, in one letter case, or too short to be a key.
    harmless: resource-id
    field: ['*_id', '*_ids', '*_uid', '*_uuid', '*_guid', '*_arn', '*_name', '*_sid', ocid, '*_link', '*_href', '*accessor']
    pattern: '^(?:[0-9a-z]+|[0-9A-Z]+|.{0,27})$'
    examples: ['"id": "055f51dd56e842b290c1c22689e97422"', '[id=00u4kq7Zp2XbV9mRt5d7]']
    counterexamples: ['[id=pu8OJdZM8dhz36NqGqa76GBPacVGaJH7]']
  - id: ulid
    description: A sortable id, whose first characters are a time in this century.
    harmless: request-id
    prefix: '[\[(/ ]'
    pattern: '^0[1-3][0-9A-HJKMNP-TV-Z]{24}$'
    reference: https://github.com/ulid/spec
    examples: ['run 01HX4T7Q9ZK2M8RWB5N3C6VDEF started']
  - id: bare-digest
    description: A commit or a SHA-256 digest in running text.
    harmless: checksum
    prefix: '(?:^|[^=:\s]\s+|[(\[/@#.-]|(?:got|expected|want|actual|was|at|is|to|from):?\s+["'']?)'
    pattern: '^(?:[0-9a-f]{40}|[0-9A-F]{40}|[0-9a-f]{64})$'
    examples: ['HEAD is now at 7f88752bdab334560cd4e22da83e82f15fbda855']
  - id: id-in-path
    description: A hex id as a part of a path or of a name, or a short id of any kind in a path.
    harmless: resource-id
    prefix: '[A-Za-z0-9][/_-]'
    pattern: '^(?:[0-9a-f]{24,32}|[0-9A-F]{24,32})$'
    examples: ['GET /v2/images/055f51dd56e842b290c1c22689e97422']
  - id: short-id-in-path
    harmless: resource-id
    prefix: '(?:[a-z]s/|\b(?:run|ws|org|plan|apply|cv|sv|prj|var|team|pol|mod)-)'
    pattern: '^[A-Za-z0-9]{16,22}$'
    examples: ['GET /api/v1/apps/0oa4kq7Zp2XbV9mRt5d7', 'run-CZcmD7eagjhyX0vN']
  - id: cache-folder
    harmless: checksum
    prefix: '\.terragrunt-cache/(?:[A-Za-z0-9_-]+/)?'
    examples: ['./.terragrunt-cache/qZY5HDpgk5CiVIdjoInUme8yZmT/main.tf']
  - id: weak-etag
    harmless: checksum
    prefix: 'W/\\*"'
    examples: ['Etag: W/"4d86ae32952eb95ffaf10bb0293d385b"']
  - id: oracle-resource-id
    harmless: resource-id
    prefix: 'ocid1\.[a-z0-9]+\.[a-z0-9]+\.[a-z0-9-]*\.'
    examples: ['ocid1.vcn.oc1.phx.amaaaaaa7xq2k4mzb5w3n6rj2vtq7c4y5hd3kx6pzw2f4b7gq3m5c2tn6r']
