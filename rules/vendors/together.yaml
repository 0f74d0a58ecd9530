name: together
rules:
  - id: together-api-key
    description: API key.
    secret: key
    pattern: 'tgp_v1_[A-Za-z0-9_-]{43,}'
    reference: https://docs.together.ai/
    examples: ['rejected tgp_v1_SVyVij2g2bHAreolIsC5I0RiV7B-Bs8oaC8EHuth2m4 as expired']
    counterexamples: ['tgp_v1_api_key']
