name: cloudflare
rules:
  - id: cloudflare-api-token
    description: User or account API token.
    secret: token
    pattern: 'cf[ua]t_[A-Za-z0-9]{40,}'
    reference: https://developers.cloudflare.com/fundamentals/api/get-started/token-formats
    examples:
      - 'rejected cfut_P8esWa9QHqibpF8FwZ3L9RdwXcSqRs1DNungWgR323d5686f as expired'
      - 'rejected cfat_Yh7pxsJsGw3CAmWH55tzyMlzIaRsIvgTZPHExPNTe8697c3f as expired'
    counterexamples: ['cfat_rotation_schedule']

  - id: cloudflare-global-key
    description: Global API key.
    secret: key
    pattern: 'cfk_[A-Za-z0-9]{40,}'
    reference: https://developers.cloudflare.com/fundamentals/api/get-started/token-formats
    examples: ['rejected cfk_3HEIZHBrfaSwwFaDLZC3fCg5Dogj4XRz6FzKOdlsa3e2e535 as expired']
    counterexamples: ['helm_release.cfk_operator']

  - id: cloudflare-origin-ca-key
    description: Origin CA key.
    secret: key
    pattern: 'v1\.0-[0-9a-f]{24}-[0-9a-f]{100,}'
    reference: https://developers.cloudflare.com/fundamentals/api/get-started/ca-keys/
    examples: ['rejected v1.0-96643d94b790d270cb7861ad-821123087600e68c2a3cb29ca381bbe5dd4226bafe7469c1adddc5e276cc81fe224b6efeeda6415b25231e7e48ad461846a76996062960d290d6ba9df7e9c59f53b050bb3593113dcf as expired']
    counterexamples: ['release v1.0-eefc8d0d86c2']
