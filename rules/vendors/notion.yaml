name: notion
rules:
  - id: notion-token
    description: Integration token.
    secret: token
    pattern: 'ntn_[0-9]{8}[A-Za-z0-9]{35,}'
    reference: https://developers.notion.com/docs/authorization
    examples: ['rejected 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 as expired']
    counterexamples: ['ntn_database_id']
