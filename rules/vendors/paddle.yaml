name: paddle
rules:
  - id: paddle-api-key
    description: API key.
    secret: key
    pattern: 'pdl_(?:live|sdbx)_apikey_[a-z0-9]{26}_[A-Za-z0-9_]{26,}'
    reference: https://developer.paddle.com/api-reference/about/authentication/
    examples: ['rejected pdl_live_apikey_01qzxz9tchztv43ichoccy5zhr_NOtNHq9cb9GHdHPrXPT6RC_tPD as expired']
    counterexamples: ['key id apikey_016qp1m2qyj9osv75vl3x0pcna']
