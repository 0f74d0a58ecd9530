name: pagerduty
rules:
  - id: pagerduty-oauth-token
    description: Scoped OAuth token.
    secret: token
    pattern: 'pd(?:us|eu)\+_[A-Za-z0-9_-]{30,}'
    reference: https://developer.pagerduty.com/docs/authentication
    examples:
      - 'rejected pdus+_BFchtyMA_59b4baba-bd88-40b9-8b6a-066b5969e311 as expired'
      - 'rejected pdeu+_YKrnsSYg_b73cb348-0930-4dcc-b49a-914d731d3068 as expired'
    counterexamples: ['pdus+_token']

  - id: pagerduty-integration-url
    description: Integration key in an events URL.
    secret: webhook
    pattern: 'events\.(?:eu\.)?pagerduty\.com/(?:integration|x-ere)/([A-Za-z0-9]{32,})'
    reference: https://support.pagerduty.com/main/docs/services-and-integrations
    examples: ['posting to https://events.pagerduty.com/integration/3b0813348287568caa3b919d40a88bad/enqueue failed']
    counterexamples: ['https://events.pagerduty.com/v2/enqueue']
