name: stytch
rules:
  - id: stytch-project-secret
    description: Project secret.
    secret: key
    pattern: 'secret-(?:live|test)-[A-Za-z0-9_-]{35}='
    reference: https://stytch.com/docs/api/authentication
    examples: ['rejected secret-live-5QfhuwHK-D56aaKdRW11xDMXLMEomppSexQ= as expired']
    counterexamples: ['secret-test-database-password-rotation-lambda']
