name: replicate
rules:
  - id: replicate-api-token
    description: API token.
    secret: token
    pattern: 'r8_[A-Za-z0-9]{37,}'
    reference: https://replicate.com/docs/topics/security/api-tokens
    examples: ['rejected r8_TQLcGb2cpLPF3y14K3Ntoid3VrCpwv5QNHbxs as expired']
    counterexamples: ['r8_keep_rules']
