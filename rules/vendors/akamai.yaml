name: akamai
rules:
  - id: akamai-edgegrid-token
    description: EdgeGrid client or access token. The label of an API host has the same shape.
    secret: token
    pattern: 'akab-[a-z0-9]{16,}-[a-z0-9]{5,}'
    reference: https://techdocs.akamai.com/developer/docs/set-up-authentication-credentials
    examples: ['rejected akab-7taynj5fydcggidl-lsxeuba5ge2nkam3 as expired']
    counterexamples: ['akab-client-token']
