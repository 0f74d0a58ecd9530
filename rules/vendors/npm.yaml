name: npm
rules:
  - id: npm-access-token
    description: Access token.
    secret: token
    pattern: 'npms?_[A-Za-z0-9]{36,}'
    reference: https://github.com/npm/redact/blob/main/lib/matchers.js
    examples: ['rejected npm_DRhCsX4T6FOBFk8HocO3nVzNn5hj5DjpoIVm as expired']
    counterexamples: ['npm_config_registry']
