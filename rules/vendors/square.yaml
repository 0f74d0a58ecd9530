name: square
rules:
  - id: square-access-token
    description: Access token in the older form.
    secret: token
    pattern: 'sq0atp-[A-Za-z0-9_-]{22,}'
    reference: https://developer.squareup.com/docs/build-basics/access-tokens
    examples: ['rejected sq0atp-eNW-02Z2oBvIjtSgKa1Erc as expired']
    counterexamples: ['application id sq0idp-bA-YJkbc3CKkPAjsybTNpF']

  - id: square-application-secret
    description: OAuth application secret, for production or the sandbox.
    secret: key
    pattern: 'sq0cs[pb]-[A-Za-z0-9_-]{43,}'
    reference: https://developer.squareup.com/docs/build-basics/access-tokens
    examples:
      - 'rejected sq0csp-9VClBUSxrEihp9i-OrecgaPG5lXf7kxU-DMqZCP2zAC as expired'
      - 'rejected sq0csb-g6WoP83zp8DOvHbuDoMRLUpw9xQEfb_Vx9xtS2pIUXe as expired'
    counterexamples: ['sq0csp-application-secret']
