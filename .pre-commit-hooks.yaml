- id: tfscrub
  name: tfscrub (no secrets)
  description: Stops a commit that holds a secret.
  language: rust
  entry: tfscrub check
  types: [text]
  require_serial: true
- id: tfscrub-logs
  name: tfscrub (scrub logs)
  description: Replaces the secrets and identities in *.log files with pseudonyms.
  language: rust
  entry: tfscrub sanitize --in-place
  files: '(?i)\.log$'
  require_serial: true
