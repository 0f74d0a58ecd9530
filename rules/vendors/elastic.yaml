name: elastic
rules:
  - id: elastic-cloud-api-key
    description: Elastic Cloud API key.
    secret: key
    pattern: 'essu_[A-Za-z0-9+/]{60,}={0,2}'
    reference: https://www.elastic.co/docs/deploy-manage/api-keys/elastic-cloud-api-keys
    examples: ['rejected essu_kAHwlsbjD8mNnhFG07poA0dkYj09eSylE9lvOwryqnvDxIlZjJBgKHP092AkH5e6RsKzMwKbbM2t1hAxkh16eJnfXBj= as expired']
    counterexamples: ['essu_deployment_id']
