name: mailersend
rules:
  - id: mailersend-api-token
    description: API token.
    secret: token
    pattern: 'mlsn\.[0-9a-f]{60,}'
    reference: https://developers.mailersend.com/
    examples: ['rejected mlsn.a4879fc7d8f25ee77453576594d546411d33ab9bea2c4014e39e6dad35ecd730 as expired']
    counterexamples: ['module.mlsn.domain_id']
