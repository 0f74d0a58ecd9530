name: resend
rules:
  - id: resend-api-key
    description: API key.
    secret: key
    pattern: 're_[1-9A-HJ-NP-Za-km-z]{8}_[1-9A-HJ-NP-Za-km-z]{24}\b'
    reference: https://resend.com/docs/api-reference/introduction
    examples: ['rejected re_diaERXpq_5ZcTsezaDjKMMw67cfsYK21G as expired']
    counterexamples: ['re_compile_pattern']
