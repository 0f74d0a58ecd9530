name: healthchecks
rules:
  - id: healthchecks-ping-url
    description: UUID or ping key of a check.
    secret: webhook
    pattern: 'hc-ping\.com/([A-Za-z0-9_-]{22,})'
    reference: https://healthchecks.io/docs/http_api/
    examples: ['posting to https://hc-ping.com/318acc9a-8dc2-4450-ab73-65bf60110da0/fail failed']
    counterexamples: ['https://hc-ping.com/${var.check}']
