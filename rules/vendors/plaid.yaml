name: plaid
rules:
  - id: plaid-access-token
    description: Access token of an Item.
    secret: token
    pattern: 'access-(?:sandbox|development|production)-[0-9a-f]{8}-[0-9a-f-]{27,}'
    reference: https://plaid.com/docs/api/
    examples: ['rejected access-production-de06c706-5c2f-4328-b851-c3ee66eb4d9d as expired']
    counterexamples: ['access-production-readonly']
