name: discord
rules:
  - id: discord-webhook
    description: Id and token of a webhook.
    secret: webhook
    pattern: 'discord(?:app)?\.com/api/(?:v[0-9]+/)?webhooks/([0-9]{15,}/[A-Za-z0-9_-]{40,})'
    reference: https://discord.com/developers/docs/resources/webhook
    examples:
      - 'posting to https://discord.com/api/webhooks/1654872462372323589/z7K9BHt4mUUFlK7xKgFgnGYpOLwyhOrBWGv9HdPcQWs-TJQSigatcHDf4OWMz2eEc7Bs failed'
      - 'posting to https://discordapp.com/api/v10/webhooks/1469281667586990306/L2Hi4H1c7h9zSvHaM9tXLVnh7pZeAaAcRIw8dO_lWgCAOSsIHRQ4-cfkMIn60oU72tjK failed'
    counterexamples: ['https://discord.com/api/webhooks/1882655087035186531']
