name: zapier
rules:
  - id: zapier-webhook
    description: Path of a catch hook.
    secret: webhook
    pattern: 'hooks\.zapier\.com/hooks/catch/([0-9]+/[A-Za-z0-9]{5,})'
    reference: https://help.zapier.com/
    examples: ['posting to https://hooks.zapier.com/hooks/catch/65333208/doqa238/ failed']
    counterexamples: ['https://hooks.zapier.com/hooks/catch/${var.zap}']
