name: axiom
rules:
  - id: axiom-token
    description: API or personal token.
    secret: token
    pattern: 'xa[ap]t-[0-9a-f]{8}-[0-9a-f-]{27,}'
    reference: https://axiom.co/docs/reference/tokens
    examples:
      - 'rejected xaat-6fb3ee17-ae63-4a3f-b0a9-d576b3624e5b as expired'
      - 'rejected xapt-1a818841-3c77-4b4e-b391-f879e7bf2db2 as expired'
    counterexamples: ['xaat-ingest-token']
