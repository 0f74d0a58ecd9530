name: planetscale
rules:
  - id: planetscale-token
    description: Service token or OAuth token.
    secret: token
    pattern: 'pscale_(?:tkn|oauth)_[A-Za-z0-9_-]{32,}'
    reference: https://planetscale.com/docs/api/service-tokens
    examples:
      - 'rejected pscale_tkn_xffoKzDdyfyKplIiX-FtCwRaEf7ZAvhwBq3VuF9Hd1K as expired'
      - 'rejected pscale_oauth_Vzi-I-GMrMjbD8yyb2GhtKiZaMcVA4fgf5jcLsCYnDj as expired'
    counterexamples: ['var.pscale_tkn_name']

  - id: planetscale-password
    description: Database branch password.
    secret: password
    pattern: 'pscale_pw_[A-Za-z0-9_-]{32,}'
    reference: https://planetscale.com/docs/api/service-tokens
    examples: ['rejected pscale_pw_73c868k_iugeTyOEvshVnIiH9jw4fatdcZR5VZfUboO as expired']
    counterexamples: ['var.pscale_pw_role']
