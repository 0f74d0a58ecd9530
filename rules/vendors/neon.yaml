name: neon
rules:
  - id: neon-api-key
    description: API key.
    secret: key
    pattern: 'napi_[a-z0-9]{56,}'
    reference: https://neon.com/docs/manage/api-keys
    examples: ['rejected napi_7hk1peo5yat53o5odo9n7fz3ebeozyobrihd93xejiot95q4dna0gsdv6nh2tqol as expired']
    counterexamples: ['napi_create_threadsafe_function']

  - id: neon-password
    description: Generated password of a Postgres role.
    secret: password
    confidence: guess
    pattern: 'npg_[A-Za-z0-9]{12}\b'
    reference: https://neon.com/docs/manage/roles
    examples: ['rejected npg_XRpHDvC60NGt as expired']
    counterexamples: ['npg_connection_pool']
