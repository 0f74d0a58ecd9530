name: xata
rules:
  - id: xata-api-key
    description: API key.
    secret: key
    pattern: 'xau_[A-Za-z0-9]{32,}'
    reference: https://xata.io/docs
    examples: ['rejected xau_n56Zfe3cTFDGuc5vugaMEYbDynDavfKEM as expired']
    counterexamples: ['xau_usd_spot_price']
