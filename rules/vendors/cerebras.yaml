name: cerebras
rules:
  - id: cerebras-api-key
    description: API key.
    secret: key
    pattern: 'csk-[a-z0-9]{48,}'
    reference: https://inference-docs.cerebras.ai/
    examples: ['rejected csk-kf2xdwg3xcvxkfwjkhdixspaqltfv3d9nxid2rk8u3uakzr4 as expired']
    counterexamples: ['csk-cluster-autoscaler']
