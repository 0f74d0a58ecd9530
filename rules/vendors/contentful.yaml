name: contentful
rules:
  - id: contentful-personal-token
    description: Personal access token.
    secret: token
    pattern: 'CFPAT-[A-Za-z0-9_-]{43,}'
    reference: https://www.contentful.com/developers/docs/references/authentication/
    examples: ['rejected CFPAT-0wMljdG_GZ5xrIcl5Gm1HWgIqFXZZly0siy46Kxir0n as expired']
    counterexamples: ['CFPAT-your-token']
