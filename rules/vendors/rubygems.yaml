name: rubygems
rules:
  - id: rubygems-api-key
    description: API key.
    secret: key
    pattern: 'rubygems_[0-9a-f]{48,}'
    reference: https://github.com/rubygems/guides/blob/main/api-key-scopes.md
    examples: ['rejected rubygems_f814b5e6da9e9781699a160059bda49a389b22646b37aefc as expired']
    counterexamples: ['rubygems_mfa_required']
