name: databricks
rules:
  - id: databricks-personal-token
    description: Personal access token.
    secret: token
    pattern: 'dapi[0-9a-f]{32,}(?:-[0-9]+)?'
    reference: https://docs.databricks.com/aws/en/dev-tools/auth/pat
    examples:
      - 'rejected dapif426c58d2fa2d49152fc256bb733bee0 as expired'
      - 'rejected dapi1deabd9ae26217fb5f14ab907d4e13fd-3 as expired'
    counterexamples: ['dapi_gateway_endpoint']

  - id: databricks-oauth-secret
    description: OAuth secret of a service principal.
    secret: key
    pattern: 'dose[0-9a-f]{32,}'
    reference: https://docs.databricks.com/aws/en/dev-tools/auth/oauth-m2m
    examples: ['rejected dose26a9dd1f417f3dc91afe89e9333d1f5d as expired']
    counterexamples: ['dosesAdministeredPerDay']
