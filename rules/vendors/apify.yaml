name: apify
rules:
  - id: apify-api-token
    description: API token.
    secret: token
    pattern: 'apify_api_[A-Za-z0-9]{36,}'
    reference: https://docs.apify.com/platform/integrations/api
    examples: ['rejected apify_api_cmp6zFLdIrMiJ2bYmj13C7BCHbRJJVcjEwAj as expired']
    counterexamples: ['var.apify_api_token']
