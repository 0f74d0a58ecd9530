name: newrelic
rules:
  - id: newrelic-user-key
    description: User key.
    secret: key
    pattern: 'NRAK-[A-Z0-9]{27,}'
    reference: https://docs.newrelic.com/docs/apis/intro-apis/new-relic-api-keys
    examples: ['rejected NRAK-MLDSIGR2O023R5OGCF5HF919KKV as expired']
    counterexamples: ['NRAK-MRT********']

  - id: newrelic-license-key
    description: Ingest license key, which ends in NRAL.
    secret: key
    pattern: '[A-Za-z0-9]{36}NRAL\b'
    reference: https://docs.newrelic.com/docs/apis/intro-apis/new-relic-api-keys
    examples:
      - 'rejected 722a968a1694c05cf9148020765f7ebdFFFFNRAL as expired'
      - 'rejected eu01xxf3de9418d2a14cb1bcdf7372f0FFFFNRAL as expired'
    counterexamples: ['license keys end in NRAL']

  - id: newrelic-legacy-key
    description: Admin, REST, Insights insert or Insights query key.
    secret: key
    pattern: 'NR(?:AA|RA|II|IQ)-[A-Za-z0-9_-]{27,}'
    reference: https://docs.newrelic.com/docs/apis/intro-apis/new-relic-api-keys
    examples:
      - 'rejected NRAA-2173714b59a0cb23ae1a5d47596 as expired'
      - 'rejected NRRA-49fb5377c5f14da664ca237a605845c6b755b61e07 as expired'
      - 'rejected NRII-JVV2wh5jbZVrxejCACPJTpq7d8bfWE4N as expired'
      - 'rejected NRIQ-Y2g5jepoi2AUPfOYBpDxUVx7jpE3_RoR as expired'
    counterexamples: ['browser key NRJS-112d45ee227a6f2bde9']
