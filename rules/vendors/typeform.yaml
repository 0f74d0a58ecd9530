name: typeform
rules:
  - id: typeform-personal-token
    description: Personal access token.
    secret: token
    pattern: 'tfp_[A-Za-z0-9]{40,}_[A-Za-z0-9]{10,}'
    reference: https://www.typeform.com/developers/get-started/personal-access-token/
    examples: ['rejected tfp_5Y7C1fD725LLVAzQS3dnxR1WtzQzsbdyX27FmbdnUPgT_JWcs1hVG1vt5wH as expired']
    counterexamples: ['tfp_provider_schema']
