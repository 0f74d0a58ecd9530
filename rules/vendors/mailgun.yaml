name: mailgun
rules:
  - id: mailgun-private-key
    description: Private API key in the older form.
    secret: key
    confidence: guess
    pattern: 'key-[0-9a-f]{32}\b'
    reference: https://documentation.mailgun.com/
    examples: ['rejected key-a28cb09be8d8935f95d162195d3da2fc as expired']
    counterexamples: ['key pair key-02fc1d5bf4fd30868']
