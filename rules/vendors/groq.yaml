name: groq
rules:
  - id: groq-api-key
    description: API key.
    secret: key
    pattern: 'gsk_[A-Za-z0-9]{48,}'
    reference: https://console.groq.com/docs/quickstart
    examples: ['rejected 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 as expired']
    counterexamples: ['gsk_render_node_new']
