name: tavily
rules:
  - id: tavily-api-key
    description: API key.
    secret: key
    pattern: 'tvly-(?:dev-|prod-)?(?:[A-Za-z0-9]{4,8}-)?[A-Za-z0-9]{32,}'
    reference: https://docs.tavily.com/
    examples:
      - 'rejected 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 as expired'
      - 'rejected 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 as expired'
    counterexamples: ['tvly-dev-search-agent']
