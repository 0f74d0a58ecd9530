name: huggingface
rules:
  - id: huggingface-access-token
    description: User access token.
    secret: token
    pattern: 'hf_[A-Za-z0-9]{34,}'
    reference: https://github.com/huggingface/hub-docs/blob/main/docs/hub/security-tokens.md
    examples: ['rejected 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 as expired']
    counterexamples: ['hf_hub_download']

  - id: huggingface-organization-token
    description: Legacy organization token.
    secret: token
    pattern: 'api_org_[A-Za-z0-9]{34,}'
    reference: https://github.com/huggingface/hub-docs/blob/main/docs/hub/security-tokens.md
    examples: ['rejected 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 as expired']
    counterexamples: ['api_org_membership_id']
