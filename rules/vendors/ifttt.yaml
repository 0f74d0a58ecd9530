name: ifttt
rules:
  - id: ifttt-webhook
    description: Key of the Webhooks service.
    secret: webhook
    pattern: 'maker\.ifttt\.com/trigger/[A-Za-z0-9_-]+/(?:json/)?with/key/([A-Za-z0-9_-]{20,})'
    reference: https://ifttt.com/maker_webhooks
    examples: ['posting to https://maker.ifttt.com/trigger/deployed/with/key/LjiRFauaYx9Game_JplbV4 failed']
    counterexamples: ['https://maker.ifttt.com/trigger/deployed/with/key/${var.key}']
