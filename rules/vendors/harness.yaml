name: harness
rules:
  - id: harness-api-key
    description: Personal or service account API key.
    secret: key
    pattern: '[ps]at\.[A-Za-z0-9_-]{22}\.[0-9a-f]{24}\.[A-Za-z0-9]{20,}'
    reference: https://developer.harness.io/docs/platform/automation/api/add-and-manage-api-keys/
    examples:
      - 'rejected pat.i9gExT_5Ldt8Vwrbeca2qI.b8c6d2f1417f02fecedc6350.qHwO39Jtgxorddv9BHlL as expired'
      - 'rejected sat.wRm-LHUKkCIcQ7nvm3mKya.2c229961aa35910e117926b2.imTWD0620YFB6sQ9EKnF as expired'
    counterexamples: ['github_token.pat.value']
