name: stripe
rules:
  - id: stripe-secret-key
    description: Secret or restricted key, live or test. Clerk and Paystack keys have the same shape.
    secret: key
    pattern: '[sr]k_(?:live|test)_[A-Za-z0-9]{20,}'
    reference: https://docs.stripe.com/keys
    examples:
      - 'rejected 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 as expired'
      - 'rejected sk_test_aXQvxx9uYgb7neVykLwtlct2 as expired'
      - 'rejected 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 as expired'
    counterexamples:
      - 'pk_live_OtwbwxidC6nAfk6lK6IjH9Ts'
      - 'sk_test_connection_timeout'

  - id: stripe-organization-key
    description: Organization key.
    secret: key
    pattern: 'sk_org_(?:live_|test_)?[A-Za-z0-9]{20,}'
    reference: https://docs.stripe.com/keys
    examples: ['rejected sk_org_qA4EsjudDettah4n4cwnPVJvdr8hV16jumNZEPeyWNH8o5VLwOfwYdkNjdNRrfjm as expired']
    counterexamples: ['sk_org_unit_name']

  - id: stripe-webhook-secret
    description: Webhook signing secret. Svix and Standard Webhooks secrets have the same shape.
    secret: key
    pattern: 'whsec_[A-Za-z0-9+/]{24,}={0,2}'
    reference: https://docs.stripe.com/keys
    examples: ['rejected whsec_K2GcGKYjXb518fy7H6R8xgRRTdetJ1BB as expired']
    counterexamples: ['var.whsec_signing_secret']
