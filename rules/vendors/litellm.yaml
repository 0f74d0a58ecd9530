name: litellm
rules:
  - id: litellm-virtual-key
    description: Virtual key of 22 base64url characters. A capital among the first 16 tells it from a hyphenated name.
    secret: key
    confidence: guess
    pattern: 'sk-(?:[a-z0-9_-]{0,3}[A-Z][A-Za-z0-9_-]{18,}|[a-z0-9_-]{4,9}[A-Z][A-Za-z0-9_-]{12,}|[a-z0-9_-]{10,15}[A-Z][A-Za-z0-9_-]{6,})'
    reference: https://docs.litellm.ai/docs/proxy/virtual_keys
    examples:
      - 'rejected sk-bVWtRFYq-wCZQluy_pz32rQ as expired'
      - 'rejected sk-1yd_ayKAlA8bDum-TotC9g as expired'
      - 'rejected sk-65fong-hcl5gT5KnSJecrw as expired'
    counterexamples:
      - 'sk-learn-pipeline-testing'
      - 'locale sk-SK'
