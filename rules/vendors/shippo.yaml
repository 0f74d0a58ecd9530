name: shippo
rules:
  - id: shippo-api-token
    description: API token.
    secret: token
    pattern: 'shippo_(?:live|test)_[0-9a-f]{40,}'
    reference: https://docs.goshippo.com/
    examples: ['rejected shippo_live_8aafa0eb90eda3f1eba496e1db35cf428c44f2c4 as expired']
    counterexamples: ['shippo_test_mode_enabled']
