name: shopify
rules:
  - id: shopify-access-token
    description: Admin API access token of a public, custom or private app.
    secret: token
    pattern: 'shp(?:at|ca|pa|ua)_[0-9A-Fa-f]{32,}'
    reference: https://shopify.dev/docs/apps/build/authentication-authorization
    examples:
      - 'rejected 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 as expired'
      - 'rejected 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 as expired'
    counterexamples: ['var.shpat_token_name']

  - id: shopify-app-secret
    description: Shared secret of an app.
    secret: key
    pattern: 'shpss_[0-9A-Fa-f]{32,}'
    reference: https://shopify.dev/docs/apps/build/authentication-authorization
    examples: ['rejected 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 as expired']
    counterexamples: ['var.shpss_secret_name']
