name: ory
rules:
  - id: ory-api-key
    description: Project or workspace API key.
    secret: key
    pattern: 'ory_(?:pat|apikey|wak)_[A-Za-z0-9]{24,}'
    reference: https://github.com/ory/docs/blob/master/docs/security-compliance/token-formats.mdx
    examples:
      - 'rejected ory_pat_pdNhKztJRLeSypUBqG6055oKNYMOG9P0 as expired'
      - 'rejected ory_wak_46MFmZzxGKyyuF1aAfiq86ikkyNNSUJc as expired'
    counterexamples: ['var.ory_pat_secret_name']

  - id: ory-token
    description: OAuth token or code, or session or logout token.
    secret: token
    pattern: 'ory_(?:at|rt|ac|st|lo)_(?:[A-Za-z0-9_-]{40,}\.[A-Za-z0-9_-]{40,}|[A-Za-z0-9]{32,})'
    reference: https://github.com/ory/docs/blob/master/docs/security-compliance/token-formats.mdx
    examples:
      - 'rejected ory_at_1TQyadzw9b0kThXcrhC9PRwH4wPeOhBVC6bX-0OvDOe.RuSWpXIk33Beoi0gtPbyIyHIjjxFEra9gJoNT6elyK4 as expired'
      - 'rejected ory_st_uP8FxItW6HeZw491sTw65llqyqIsSAHa as expired'
    counterexamples: ['ory_at_lifespan_in_seconds']
