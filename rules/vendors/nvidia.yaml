name: nvidia
rules:
  - id: nvidia-api-key
    description: NGC or API catalog key.
    secret: key
    pattern: 'nvapi-[A-Za-z0-9_-]{60,}'
    reference: https://docs.nvidia.com/ngc/
    examples: ['rejected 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 as expired']
    counterexamples: ['dxvk-nvapi-runtime']
