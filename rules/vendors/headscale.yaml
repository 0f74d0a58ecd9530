name: headscale
rules:
  - id: headscale-key
    description: API or pre-authentication key.
    secret: key
    pattern: 'hskey-(?:api|auth)-[A-Za-z0-9_-]{12}-[A-Za-z0-9_-]{64,}'
    reference: https://github.com/juanfont/headscale/blob/main/hscontrol/db/api_key.go
    examples:
      - 'rejected hskey-api-cf9H_5weRM3N-MmKozQuNYmeDMtBoNLkz60a6bYf_9dNvHgXMLpaxiLTfvSVAkVUkRV7Kq76a2Ixg as expired'
      - 'rejected hskey-auth-jAyxdgU7zEOt-f9wBxEwhU5nIzTQIYIiRivzLxpTkS5OwoWS02llFDV5HqLkVYfF1Id1SWlDbmvNX as expired'
    counterexamples: ['hskey-api-RPTTSI84AaMf-***']
