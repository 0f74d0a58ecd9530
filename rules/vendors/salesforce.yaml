name: salesforce
rules:
  - id: salesforce-access-token
    description: Session id or access token, which starts with the org id.
    secret: token
    pattern: '00D[A-Za-z0-9]{12}![A-Za-z0-9_.]{60,}'
    reference: https://developer.salesforce.com/docs
    examples: ['rejected 00DiVfPsZrIqk3W!AQZikg7yCpGpJ4mavCd1lwJt9lBJINoxxMEbDwKcpm.DzFHeljwLW21mn6ZLTLSxlbfoLMTLQ_YdDorLxfQ7S1OTceKCUnb1 as expired']
    counterexamples: ['org id 00D9JazYrRtv6zP']

  - id: salesforce-refresh-token
    description: OAuth refresh token.
    secret: token
    pattern: '5Aep[A-Za-z0-9_.]{60,}={0,2}'
    reference: https://developer.salesforce.com/docs
    examples: ['rejected 5Aep861JIQL13j7ls6KKc1ld1uX25TkPGLmx2VHqSb4G94U.XaVBR9QKCPruQXZcdNfELatfKd60xzGwtIj0Y7Z as expired']
    counterexamples: ['5Aep861...']
