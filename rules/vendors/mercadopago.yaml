name: mercadopago
rules:
  - id: mercadopago-access-token
    description: Production access token.
    secret: token
    pattern: 'APP_USR-[0-9]{10,}-[0-9]{6}-[0-9a-f]{32}-[0-9]+'
    reference: https://www.mercadopago.com/developers
    examples: ['rejected APP_USR-8393333428462523-335378-05346a1f066efd4c7780623870f95407-144284373 as expired']
    counterexamples: ['public key APP_USR-d43e3b66-3018-4b13-bd1b-beeea026f219']
