name: paypal
rules:
  - id: paypal-access-token
    description: OAuth access token.
    secret: token
    pattern: 'A21AA[A-Za-z0-9_-]{80,}'
    reference: https://developer.paypal.com/api/rest/authentication/
    examples: ['rejected A21AAHv7MNtE-TWOGq-51joorZSqjhsxRjcKsjwEn1O5kuspNxIM7neeclmHudFTVJjsETEC3WBz5GDrktnCCA0XoiUq3nMZa as expired']
    counterexamples: ['part number A21AA-1042']
