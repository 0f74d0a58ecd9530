name: jina
rules:
  - id: jina-api-key
    description: API key.
    secret: key
    pattern: 'jina_[0-9a-f]{32}[A-Za-z0-9_-]{20,}'
    reference: https://jina.ai/
    examples: ['rejected jina_0ebd548b6a6efbf6bd792a1872771761b1SzL2JDm65kP9klWFLeR_5zIXUe as expired']
    counterexamples: ['jina_embeddings_v3']
