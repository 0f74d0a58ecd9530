name: confluent
rules:
  - id: confluent-api-secret
    description: Confluent Cloud API secret.
    secret: key
    pattern: 'cflt[A-Za-z0-9+/]{60,}'
    reference: https://docs.confluent.io/cloud/current/using/api-keys.html
    examples: ['rejected cfltL9x94Mts0aVryVFjzNI6MS6pA03W8eGdfVeTpUhAyu40tQbFlvQPEqY5Uguz as expired']
    counterexamples: ['cflt_managed_id']
