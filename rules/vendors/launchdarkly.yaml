name: launchdarkly
rules:
  - id: launchdarkly-key
    description: API access token or server-side SDK key.
    secret: key
    confidence: guess
    pattern: '(?:api|sdk)-[0-9a-f]{8}-[0-9a-f]{4}-4[0-9a-f]{3}-[0-9a-f]{4}-[0-9a-f]{12}\b'
    reference: https://launchdarkly.com/docs/api
    examples:
      - 'rejected api-a6168832-bf7d-4dc5-9be8-09b59dccca48 as expired'
      - 'rejected sdk-ab054360-ffda-4a80-8a8f-c2c8b489f1f9 as expired'
    counterexamples: ['api-gateway-4c168a9e-07ec-454b-9377-cf85565c9c33']
