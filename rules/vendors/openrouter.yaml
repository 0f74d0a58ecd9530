name: openrouter
rules:
  - id: openrouter-api-key
    description: API key.
    secret: key
    pattern: 'sk-or-v1-[0-9a-f]{64,}'
    reference: https://openrouter.ai/docs/api-reference/authentication
    examples: ['rejected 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 as expired']
    counterexamples: ['sk-or-v1-your-key']
