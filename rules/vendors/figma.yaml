name: figma
rules:
  - id: figma-personal-token
    description: Personal access token.
    secret: token
    pattern: 'figd_[A-Za-z0-9_-]{40,}'
    reference: https://www.figma.com/developers/api
    examples: ['rejected figd_6M2lsh3UterHFfaRroMA9IPLtMLObNC1gfy8fmd9 as expired']
    counterexamples: ['figd_design_tokens']
