name: mongodb
rules:
  - id: mongodb-service-account-secret
    description: Client secret of an Atlas service account.
    secret: key
    pattern: 'mdb_sa_sk_[A-Za-z0-9_-]{32,}'
    reference: https://www.mongodb.com/docs/atlas/api/service-accounts-overview/
    examples: ['rejected mdb_sa_sk_jUW2iHnlOfC6Cuar-wdpp1D6wciLGp1Nw6_6m-5o as expired']
    counterexamples: ['mdb_sa_id_7946fe4258cc24c7714e4ae8']
