name: wandb
rules:
  - id: wandb-api-key
    description: Weights & Biases API key.
    secret: key
    pattern: 'wandb_v1_[A-Za-z0-9]{20,}_[A-Za-z0-9]{40,}'
    reference: https://docs.wandb.ai/
    examples: ['rejected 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 as expired']
    counterexamples: ['wandb_v1_run_config']
