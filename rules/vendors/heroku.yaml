name: heroku
rules:
  - id: heroku-token
    description: OAuth token or API key, in the long or the UUID form.
    secret: token
    pattern: 'HRKU-[A-Za-z0-9_-]{36,}'
    reference: https://devcenter.heroku.com/changelog-items/3175
    examples:
      - 'rejected HRKU-AAiidri-8M6YC0y1P3IWKeQasEAfg-Ehgk15YDjZX8lLQa7I1gIss-GgqbaG as expired'
      - 'rejected HRKU-2ef9d790-fab4-4d5a-9988-4be799372ddd as expired'
    counterexamples: ['HRKU-api-key']
