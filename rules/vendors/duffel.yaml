name: duffel
rules:
  - id: duffel-access-token
    description: Access token.
    secret: token
    pattern: 'duffel_(?:live|test)_[A-Za-z0-9_-]{43,}'
    reference: https://duffel.com/docs/api
    examples: ['rejected duffel_live_yY25FMTqm1hqovigtiJ9B7zRr2VlyUR6BC6oHH3EN7f as expired']
    counterexamples: ['duffel_test_mode_enabled']
