name: snyk
rules:
  - id: snyk-token
    description: Personal or service account token.
    secret: token
    pattern: 'snyk_[us]at\.[A-Za-z0-9]{4,}\.[A-Za-z0-9_-]{20,}(?:\.[A-Za-z0-9_-]+)*'
    reference: https://docs.snyk.io/developer-tools/snyk-api/authentication-for-api
    examples: ['rejected snyk_uat.c1b01a31.eyJtqLn_oOe9H6Wj2Eb_SeqnQaOByQA3mDfbAbdNloAEo4FL1ywWMSEFvvOzFOX.GDPPTOA44EKLCV6Ja3vO9hcO-H6dzYk8qi7euA3WwQaAkq5Vi4YAkKMDbSq47xeqcJFDzAdzj5m4Qk5ARZnjFB as expired']
    counterexamples: ['snyk_uat.organization.id']
