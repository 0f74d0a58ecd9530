name: datastax
rules:
  - id: datastax-astra-token
    description: Astra application token.
    secret: token
    pattern: 'AstraCS:[A-Za-z0-9]{20,}:[0-9a-f]{64,}'
    reference: https://docs.datastax.com/en/astra-db-serverless/administration/manage-application-tokens.html
    examples: ['rejected AstraCS:faxyGHpKDMHXqhtuxwUUnSuX:a9deb2238f460af62a74a983049b9e7e37a499a2e3b612608f7e701b6ac664e8 as expired']
    counterexamples: ['AstraCS:client:secret']
