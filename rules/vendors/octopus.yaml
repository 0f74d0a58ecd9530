name: octopus
rules:
  - id: octopus-api-key
    description: Octopus Deploy API key.
    secret: key
    confidence: guess
    pattern: 'API-[A-Z0-9]{25,}'
    reference: https://octopus.com/docs/octopus-rest-api/how-to-create-an-api-key
    examples: ['rejected API-IGVY179KTIOU92OMO4AJ109I0E05BZA as expired']
    counterexamples: ['X-API-VERSION']
