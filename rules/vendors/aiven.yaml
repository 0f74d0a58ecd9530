name: aiven
rules:
  - id: aiven-service-password
    description: Generated password of a service user, also on managed databases that Aiven runs for others.
    secret: password
    pattern: 'AVNS_[A-Za-z0-9_-]{15,}'
    reference: https://aiven.io/docs/
    examples: ['rejected AVNS_Na9mDino97JsjWW1U2E as expired']
    counterexamples: ['AVNS_PASSWORD']
