name: sumologic
rules:
  - id: sumologic-collector-url
    description: Code of an HTTP source.
    secret: webhook
    pattern: 'sumologic\.com/receiver/v1/(?:http|otlp|trace)/([A-Za-z0-9_-]{40,}={0,2})'
    reference: https://help.sumologic.com/docs/send-data/hosted-collectors/http-source/
    examples: ['posting to https://endpoint4.collection.sumologic.com/receiver/v1/http/ZaVnC4dhaVcNP7BcqaI-ojvTTJfvL39nDahJTUXThzkUKANXnaJn8mwdr77TbLVQIRVDxtkCUuhy-PSvyfOCZxDZJtrAkRqQ30z2kAFv1ZvhpK== failed']
    counterexamples: ['https://api.sumologic.com/api/v1/collectors']
