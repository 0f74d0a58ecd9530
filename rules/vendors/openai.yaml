name: openai
rules:
  - id: openai-api-key
    description: Project, service account or admin key.
    secret: key
    pattern: 'sk-(?:proj|svcacct|admin|None)-[A-Za-z0-9_-]{40,}'
    reference: https://platform.openai.com/docs/api-reference/authentication
    examples:
      - 'rejected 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 as expired'
      - 'rejected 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 as expired'
      - 'rejected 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 as expired'
    counterexamples: ['sk-proj-training-pipeline']

  - id: openai-compatible-key
    description: Any sk- key with 20 or more letters and digits in a row, as older OpenAI keys and those of DeepSeek, Moonshot and many gateways are.
    secret: key
    pattern: 'sk-(?:[a-z0-9]{1,12}-){0,2}[A-Za-z0-9]{20}[A-Za-z0-9_-]*'
    reference: https://platform.openai.com/docs/api-reference/authentication
    examples:
      - 'rejected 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 as expired'
      - 'rejected sk-b829d5384e4ed49bf301288f660f60f5 as expired'
      - 'rejected sk-live-YQubb8seQH9uwa9xoRC9xC8A as expired'
    counterexamples:
      - 'sk-learn-pipeline-for-tests'
      - 'sk-ecdsa-sha2-nistp256@openssh.com'
