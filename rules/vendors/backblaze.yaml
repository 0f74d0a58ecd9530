name: backblaze
rules:
  - id: backblaze-application-key
    description: B2 application key.
    secret: key
    confidence: guess
    pattern: 'K00[0-9][A-Za-z0-9+/]{27,}'
    reference: https://www.backblaze.com/docs/cloud-storage-application-keys
    examples: ['rejected K004i4QIJoT/vkPqQSU3J2tc3zwCtAh as expired']
    counterexamples: ['K004_bucket_policy']
