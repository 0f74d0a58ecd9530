name: perplexity
rules:
  - id: perplexity-api-key
    description: API key.
    secret: key
    pattern: 'pplx-[A-Za-z0-9]{40,}'
    reference: https://docs.perplexity.ai/
    examples: ['rejected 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 as expired']
    counterexamples: ['pplx-70b-online']
