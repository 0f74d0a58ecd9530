name: infracost
rules:
  - id: infracost-api-key
    description: API key.
    secret: key
    pattern: 'ico-[A-Za-z0-9]{32,}'
    reference: https://www.infracost.io/docs/
    examples: ['rejected ico-M2UnWHKydIwKJFQ0yMXIJXYiJGn70Wmg as expired']
    counterexamples: ['ico-chevron-down']
