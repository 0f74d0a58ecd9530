name: hubspot
rules:
  - id: hubspot-private-app-token
    description: Access token of a private app.
    secret: token
    pattern: 'pat-(?:na|eu|ap)[0-9]-[0-9a-f]{8}-[0-9a-f-]{27,}'
    reference: https://developers.hubspot.com/docs/api/private-apps
    examples:
      - 'rejected pat-na1-f8a46fd3-423e-4df2-bb33-fbb1d8ec66c4 as expired'
      - 'rejected pat-eu1-a9fbf964-7341-4e41-afcf-0951376042d4 as expired'
    counterexamples: ['pat-eu1-rotation-job']
