name: elevenlabs
rules:
  - id: elevenlabs-api-key
    description: API key.
    secret: key
    pattern: 'sk_[0-9a-f]{48,}'
    reference: https://elevenlabs.io/docs/api-reference/authentication
    examples: ['rejected sk_425f938e45cf11aaef95bce0004e85485e594a8b9876951e as expired']
    counterexamples: ['sk_buff_head']
