name: langsmith
rules:
  - id: langsmith-api-key
    description: Personal token or service key.
    secret: key
    pattern: 'lsv2_(?:pt|sk)_[0-9a-f]{32}_[0-9a-f]{10,}'
    reference: https://docs.smith.langchain.com/
    examples:
      - 'rejected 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 as expired'
      - 'rejected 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 as expired'
    counterexamples: ['lsv2_sk_workspace_key']
