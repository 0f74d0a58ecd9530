name: cockroachdb
rules:
  - id: cockroachdb-api-key
    description: CockroachDB Cloud API key.
    secret: key
    pattern: 'CCDB1_[A-Za-z0-9]{20,}_[A-Za-z0-9]{36,}'
    reference: https://www.cockroachlabs.com/docs/cockroachcloud/cloud-api
    examples: ['rejected CCDB1_0trVqMav4tr814mYCM0cKI_mGOKDOwe7slTfMMqdQiMmKIARcbnqrSJmrZbOEyI as expired']
    counterexamples: ['CCDB1_cluster_name']
