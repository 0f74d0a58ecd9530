name: upcloud
rules:
  - id: upcloud-api-token
    description: API token.
    secret: token
    pattern: 'ucat_[A-Z0-9]{26,}'
    reference: https://upcloud.com/docs/guides/getting-started-upcloud-api/
    examples: ['rejected ucat_01BBQA463GZ24AZBOQ43UTR4S0 as expired']
    counterexamples: ['ucat_token_name']
