name: render
rules:
  - id: render-api-key
    description: API key.
    secret: key
    pattern: 'rnd_[A-Za-z0-9]{28,}'
    reference: https://render.com/docs/api
    examples: ['rejected rnd_TH1x86R6xzBz6DTonXZBiA9LTgyr as expired']
    counterexamples: ['random_id.rnd_bucket_suffix']
