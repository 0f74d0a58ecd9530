name: linear
rules:
  - id: linear-token
    description: API key or OAuth token.
    secret: token
    pattern: 'lin_(?:api|oauth)_[A-Za-z0-9]{40,}'
    reference: https://linear.app/developers/graphql
    examples:
      - 'rejected lin_api_GrXMeXbYbg6jK2BgqowDf7VALyg5M7PJZOzN9mTJ as expired'
      - 'rejected lin_oauth_390a4d07464a87b95ed3ed1ada74156364b6dd210699f882a2cf0ae68fa7e4e7 as expired'
    counterexamples: ['lin_api_gateway_url']
