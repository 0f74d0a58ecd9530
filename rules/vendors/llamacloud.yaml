name: llamacloud
rules:
  - id: llamacloud-api-key
    description: API key.
    secret: key
    pattern: 'llx-[A-Za-z0-9]{48,}'
    reference: https://docs.cloud.llamaindex.ai/
    examples: ['rejected llx-ZkjxtrkFMHUJ9ndojaYZrAwrqXf1DNNjO1oRL8VkzNlINcUD as expired']
    counterexamples: ['llx-parser-service']
