name: runpod
rules:
  - id: runpod-api-key
    description: API key.
    secret: key
    pattern: 'rpa_[A-Za-z0-9]{40,}'
    reference: https://docs.runpod.io/get-started/api-keys
    examples: ['rejected rpa_7LGL6CNHYM3D27PZ8V03X9CXK1SKL0A94DVRCOVGemkvbe as expired']
    counterexamples: ['rpa_bot_worker_count']
