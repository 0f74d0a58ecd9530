name: braintree
rules:
  - id: braintree-access-token
    description: Access token.
    secret: token
    pattern: 'access_token\$(?:production|sandbox)\$[a-z0-9]{16}\$[0-9a-f]{32,}'
    reference: https://developer.paypal.com/braintree/docs
    examples: ['rejected access_token$production$fbhpqstukc5qsfn4$0599d5e7cf4032c1d03c4401b6bef558 as expired']
    counterexamples: ['access_token$production$merchant']
