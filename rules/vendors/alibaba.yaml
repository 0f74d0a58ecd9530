name: alibaba
rules:
  - id: alibaba-access-key-id
    description: AccessKey id.
    secret: access-key-id
    pattern: 'LTAI[A-Za-z0-9]{12,}'
    reference: https://www.alibabacloud.com/help/en/ram/user-guide/create-an-accesskey-pair
    examples: ['rejected LTAI5tFWdYkkWEmLAMTKP1ze as expired']
    counterexamples: ['LTAI****************']

  - id: alibaba-sts-access-key-id
    description: Temporary AccessKey id.
    secret: access-key-id
    confidence: guess
    pattern: 'STS\.N[A-Za-z0-9]{22,}'
    reference: https://alibabacloud.com/help/en/ram/api-assumerole
    examples: ['rejected STS.NTKWyZKpe5FeClKy2O3Ilcrvu as expired']
    counterexamples:
      - 'STS.AssumeRoleWithWebIdentity'
      - 'STS.NewFromConfig'

  - id: alibaba-sts-token
    description: STS security token.
    secret: token
    pattern: 'CAIS[A-Za-z0-9+/]{200,}={0,2}'
    reference: https://alibabacloud.com/help/en/ram/api-assumerole
    examples: ['rejected CAISuKdEOorPWoNIEv6bZY9xT2GxyJMmbwl0FqAq1Q43MY4YZrJJEEBOeWIdE3Cw1f3jZ///1xNajZYsKT+nDlUTEr/E1g+XOmz1Yh2kD3ETXAHV99H0j6WeAk24BKDD3+UXB75nboTBn931KVWRiASDxnjDnqXOFUlzuyN3dbu+rU9UY5cs0A6Kmn0JJkK903RI3cJwNHvGgCyQWTO2aIJoFlVxWad= as expired']
    counterexamples: ['CAISecurityToken']
